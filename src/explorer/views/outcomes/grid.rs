//! Every pair of faces of two dice, and what can be counted off them.

use dashu_int::UBig;
use ratatui::layout::Rect;

use super::tiles::Tiles;
use crate::{
    dice::Pool,
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        session::Session,
        theme::{KEY, MUTED, PLAIN},
    },
    figure::grid::{Grid, Shade},
    language::t,
    number, report,
};

pub fn of(session: &Session) -> Option<Grid> {
    match session.is_hidden() {
        true => Grid::asked(session.shown.pool(), None, None),
        false => Grid::asked(session.shown.pool(), session.answer(), Some(session.sum())),
    }
}

/// Whether the grid may be too tall for the screen.
pub fn scrolls(pool: &Pool) -> bool {
    pool.first().shown().face_count() > 12
}

/// What can be counted off the grid.
pub fn title(grid: &Grid, session: &Session) -> String {
    let (wording, count) = (session.wording, grid.shaded(Shade::Lit).count());
    let pairs = number::grouped(count + grid.shaded(Shade::Plain).count());
    match session.question.as_ref().filter(|_| session.answer().is_some()) {
        _ if session.is_hidden() => t!(wording, "title-grid-hidden"),
        None => t!(wording, "title-grid", count = count, pairs = pairs, sum = session.sum()),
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
pub fn weighing(grid: &Grid, session: &Session) -> Option<String> {
    if session.is_hidden() || grid.faces.iter().flatten().all(|(_, weight)| weight.is_one()) {
        return None;
    }
    let weights = grid
        .shaded(Shade::Lit)
        .map(|(row, column)| &grid.faces[0][row].1 * &grid.faces[1][column].1);
    let weights: Vec<UBig> = weights.collect();
    let terms = weights.iter().take(8).map(|weight| number::count(weight, 9));
    let terms: Vec<String> = terms.chain((weights.len() > 8).then(|| "…".into())).collect();
    let ways = number::count(&weights.iter().sum(), 24);
    let terms = if terms.is_empty() { "0".into() } else { terms.join("+") };
    Some(t!(
        session.wording,
        "grid-weighted",
        terms = terms,
        ways = t!(session.wording, "way-count", ways = ways)
    ))
}

/// The columns that the grid would like in `area`.
pub fn width(grid: &Grid, mut area: Rect) -> usize {
    area.take_top(1);
    Tiles::fitting(grid, area).size(grid.counts())[0] + 2
}

pub fn draw(grid: &Grid, scrolled: isize, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (wording, heading) = (canvas.wording, area.take_top(1));
    if let Some(weighing) = weighing(grid, session) {
        canvas.paragraph(&mut area, &weighing, MUTED);
    }
    let in_view = Tiles::fitting(grid, area).draw(scrolled, session, canvas, area);
    let aside = match in_view < grid.counts().iter().product() {
        true => span(t!(wording, "grid-in-view", count = in_view), KEY),
        false => span(t!(wording, "grid-caption"), MUTED),
    };
    canvas.both_ends(heading, &[span(title(grid, session), PLAIN)], &[aside]);
}
