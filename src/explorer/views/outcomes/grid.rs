//! Every pair of faces of two dice, and what can be counted off them.

use dashu_int::UBig;
use ratatui::layout::Rect;

use super::{
    amount, named_sum,
    tiles::{SumLabels, Tiles},
    ways_in_words,
};
use crate::{
    dice::{DieKind, Pool},
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        session::Revealed,
        theme::{KEY, MUTED, PLAIN},
    },
    figure::grid::{Grid, Shade},
    language::t,
    number, report,
};

pub fn of(session: &Revealed) -> Option<Grid> {
    Grid::asked(session.pool(), session.answer(), Some(session.sum()), session.wording())
}

/// Whether the grid may be too tall for the screen.
pub fn scrolls(pool: &Pool) -> bool {
    pool.first().shown().face_count() > 12
}

/// What can be counted off the grid.
pub fn title(grid: &Grid, session: &Revealed) -> String {
    let (wording, count) = (session.wording(), grid.shaded(Shade::Lit).count());
    let pairs = number::grouped(count + grid.shaded(Shade::Plain).count());
    match session.question().filter(|_| session.answer().is_some()) {
        None => t!(wording, "title-grid", count = count, pairs = pairs, sum = named_sum(session)),
        Some(question) => {
            let id =
                if question.is_conditional() { "title-grid-given" } else { "title-grid-asked" };
            t!(
                wording,
                id,
                count = count,
                pairs = pairs,
                event = report::question::formula(question, wording)
            )
        }
    }
}

/// How the lit pairs add up, if some count more than once.
pub fn weighing(grid: &Grid, session: &Revealed) -> Option<String> {
    if !grid.is_weighted() {
        return None;
    }
    let weights = grid
        .shaded(Shade::Lit)
        .map(|(row, column)| &grid.faces[0][row].1 * &grid.faces[1][column].1);
    let weights: Vec<UBig> = weights.collect();
    let terms = weights.iter().take(8).map(|weight| amount(weight, 9, session));
    let terms: Vec<String> = terms.chain((weights.len() > 8).then(|| "…".into())).collect();
    let terms = if terms.is_empty() { "0".into() } else { terms.join("+") };
    let id = if session.pool().has_outcomes() { "grid-weighted" } else { "grid-chances" };
    let ways = ways_in_words(&weights.iter().sum(), 24, session);
    let terms = match &weights[..] {
        [_] => grid.shaded(Shade::Lit).map(|(row, column)| product(grid, row, column)).collect(),
        _ => terms,
    };
    Some(t!(session.wording(), id, terms = terms, ways = ways))
}

/// `0.7×0.3`, or `3×1`.
fn product(grid: &Grid, row: usize, column: usize) -> String {
    let factor = |die: usize, face: usize| match grid.weight_label(die, &grid.faces[die][face].1) {
        label if label.is_empty() => "1".to_owned(),
        label => label.trim_start_matches('×').to_owned(),
    };
    format!("{}×{}", factor(0, row), factor(1, column))
}

/// The columns that the grid would like in `area`.
pub fn width(grid: &Grid, mut area: Rect) -> usize {
    area.take_top(1);
    Tiles::fitting(grid, area).size(grid.counts())[0] + 2
}

pub fn draw(grid: &Grid, scrolled: isize, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let heading = area.take_top(1);
    if let Some(weighing) = weighing(grid, session) {
        canvas.paragraph(&mut area, &weighing, MUTED);
    }
    // With a question the lit tiles are its own, so the cursor needs another mark.
    let labels = SumLabels::Shown { underlined: session.question().map(|_| session.sum()) };
    let in_view = Tiles::fitting(grid, area).draw(scrolled, labels, canvas, area);
    draw_heading(grid, title(grid, session), in_view, canvas, heading);
}

/// The grid with its sums left for the class to fill in.
pub fn draw_blank(pool: &Pool, scrolled: isize, canvas: &mut Canvas, mut area: Rect) {
    let Some(grid) = Grid::asked(pool, None, None, canvas.wording) else { return };
    let heading = area.take_top(1);
    let in_view = Tiles::fitting(&grid, area).draw(scrolled, SumLabels::Hidden, canvas, area);
    draw_heading(&grid, t!(canvas.wording, "title-grid-hidden"), in_view, canvas, heading);
}

fn draw_heading(grid: &Grid, title: String, in_view: usize, canvas: &mut Canvas, area: Rect) {
    let wording = canvas.wording;
    let are_dice = grid.dice.iter().all(|die| die.kind() == DieKind::Die);
    let caption = if are_dice { "grid-caption" } else { "grid-caption-any" };
    let aside = match in_view < grid.counts().iter().product() {
        true => span(t!(wording, "grid-in-view", count = in_view), KEY),
        false => span(t!(wording, caption), MUTED),
    };
    canvas.both_ends(area, &[span(title, PLAIN)], &[aside]);
}
