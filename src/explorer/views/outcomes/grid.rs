//! Every pair of faces of two dice, as tiles with dice along their edges, and what can be counted
//! off them.

use dashu_int::UBig;
use ratatui::layout::Rect;

use super::{amount, named_sum, ways_in_words};
use crate::{
    dice::DieKind,
    distribution::roller::Landed,
    explorer::{
        canvas::{Canvas, Target, span},
        layout::{TakeFromEdge, centred_window, middle},
        session::{Revealed, Session},
        theme::{DIE, KEY, LIT_TILE, MUTED, PLAIN, TILE},
        widgets::die::DieSize,
    },
    figure::grid::{Grid, Pair},
    language::{t, text},
    number,
    question::Verdict,
    report,
};

/// The rows of a tile and of the dice beside it, from the finest to the tightest. Where the rows
/// are too low for pips with air between them, the dice of both edges show their numbers.
const SIZES: [(usize, usize); 5] = [(5, 5), (4, 3), (3, 1), (2, 1), (1, 1)];

/// The most terms that are written out, when the lit pairs are added up.
const MOST_TERMS: usize = 8;

/// While the answer is hidden, nothing is lit.
pub fn of(session: &Session) -> Option<Grid> {
    let revealed = session.revealed();
    let (answer, cursor) = revealed.map_or((None, None), |it| (it.answer(), Some(it.sum())));
    Grid::asked(session.pool(), answer, cursor, session.wording())
}

/// What can be counted off the grid.
pub fn title(grid: &Grid, session: &Revealed) -> String {
    let (wording, count) = (session.wording(), grid.judged(Verdict::Hit).count());
    let pairs = number::grouped(count + grid.judged(Verdict::Miss).count());
    let Some(question) = session.question().filter(|_| session.answer().is_some()) else {
        return t!(wording, "title-grid", count = count, pairs = pairs, sum = named_sum(session));
    };
    let id = if question.is_conditional() { "title-grid-given" } else { "title-grid-asked" };
    let event = report::question::formula(question, wording);
    t!(wording, id, count = count, pairs = pairs, event = event)
}

/// How the lit pairs add up, if some count more than once.
pub fn weighing(grid: &Grid, session: &Revealed) -> Option<String> {
    let weight = |die: usize, face: usize| &grid.faces[die][face].1;
    let factor = |die, face| match grid.weight_label(die, weight(die, face)) {
        label if label.is_empty() => "1".to_owned(),
        label => label.trim_start_matches('×').to_owned(),
    };
    let lit: Vec<_> = grid.judged(Verdict::Hit).collect();
    let weights: Vec<UBig> = lit.iter().map(|&(row, it)| weight(0, row) * weight(1, it)).collect();
    let terms = weights.iter().take(MOST_TERMS).map(|weight| amount(weight, 9, session));
    let terms = match lit[..] {
        [] => "0".into(),
        [(row, column)] => format!("{}×{}", factor(0, row), factor(1, column)),
        _ => Vec::from_iter(terms).join("+") + if lit.len() > MOST_TERMS { "+…" } else { "" },
    };
    let id = if session.pool().has_outcomes() { "grid-weighted" } else { "grid-chances" };
    let ways = ways_in_words(&weights.iter().sum(), 24, session);
    grid.is_weighted().then(|| t!(session.wording(), id, terms = terms, ways = ways))
}

/// The columns that the grid would like in `area`.
pub fn width(grid: &Grid, mut area: Rect) -> usize {
    area.take_top(1);
    Tiles::fitting(grid, area).size(grid.counts())[0] + 2
}

/// While the answer is hidden, the sums are left for the class to fill in.
pub fn draw(grid: &Grid, scrolled: isize, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (heading, revealed, wording) = (area.take_top(1), session.revealed(), canvas.wording);
    if let Some(weighing) = revealed.as_ref().and_then(|session| weighing(grid, session)) {
        canvas.paragraph(&mut area, &weighing, MUTED);
    }
    let in_view = Tiles::fitting(grid, area).draw(scrolled, session, canvas, area);
    let title = revealed.map_or(t!(wording, "title-grid-hidden"), |session| title(grid, &session));
    let are_dice = grid.dice.iter().all(|die| die.kind() == DieKind::Die);
    let aside = match in_view < grid.counts().iter().product() {
        true => span(t!(wording, "grid-in-view", count = in_view), KEY),
        false if are_dice => span(t!(wording, "grid-caption"), MUTED),
        false => span(t!(wording, "grid-caption-any"), MUTED),
    };
    canvas.both_ends(heading, &[span(title, PLAIN)], &[aside]);
}

/// How a grid is set out. Each size includes the gap after it.
struct Tiles<'a> {
    grid: &'a Grid,
    /// The columns and rows of one tile.
    tile: [usize; 2],
    /// None where there is only room for the faces as numbers.
    die: Option<DieSize>,
    /// The columns of the faces at the left, and the rows of those on top.
    edge: [usize; 2],
    /// The same for their weights.
    weights: [usize; 2],
}

impl<'a> Tiles<'a> {
    /// The largest that fit in `area` whole, or else the smallest.
    fn fitting(grid: &'a Grid, area: Rect) -> Self {
        let [columns, rows] = [area.width, area.height].map(usize::from);
        let [down, across] = [0, 1].map(|die| {
            let labels = grid.faces[die].iter().map(|(_, weight)| grid.weight_label(die, weight));
            labels.map(|label| text::width(&label)).max().unwrap_or(0)
        });
        let cells = (0..grid.counts()[1])
            .flat_map(|row| (0..grid.counts()[0]).map(move |column| grid.label(row, column)));
        let faces = grid.every_face().map(|(kind, face)| kind.face(face, grid.wording));
        let least = 1 + faces.chain(cells).map(|it| text::width(&it)).fold(across, usize::max);
        let sized = |(rows, die_rows): (usize, usize)| {
            let die = (die_rows > 1).then(|| DieSize::fitting(grid.every_face(), die_rows));
            let edge = die.map_or([least + 1 + 2 * (rows - 1), rows], |die| {
                [die.width + 1, die.height + usize::from(rows.is_multiple_of(2))]
            });
            let shared = columns.saturating_sub(edge[0] + down) / grid.counts()[0];
            let width = shared.min(2 * rows + 3).max(least).max(die.map_or(0, |die| die.width));
            Self { grid, tile: [width, rows], die, edge, weights: [down, usize::from(across > 0)] }
        };
        let fits = |[width, height]: [usize; 2]| width <= columns && height <= rows;
        let largest = SIZES.into_iter().map(sized).find(|it| fits(it.size(grid.counts())));
        largest.unwrap_or_else(|| sized((1, 1)))
    }

    /// The columns and rows that so many tiles across and down take.
    fn size(&self, counts: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|way| self.weights[way] + self.edge[way] + counts[way] * self.tile[way])
    }

    /// A grid that doesn't fit shows the middle of the lit tiles, `scrolled` so many rows. Gives
    /// how many tiles are in view.
    fn draw(&self, scrolled: isize, session: &Session, canvas: &mut Canvas, area: Rect) -> usize {
        let (grid, [width, height]) = (self.grid, self.tile);
        let lit: Vec<_> = grid.judged(Verdict::Hit).collect();
        let (row, column) = lit.get(lit.len() / 2).copied().unwrap_or_default();
        let focus = [column, row.saturating_add_signed(scrolled)];
        let [across, down] = [(0, area.width), (1, area.height)].map(|(way, room)| {
            let room = usize::from(room).saturating_sub(self.size([0, 0])[way]);
            centred_window(grid.counts()[way], room / self.tile[way], focus[way])
        });
        let [columns, rows] = self.size([across.len(), down.len()]);
        let (mut area, [_, top]) = (middle(area, columns, rows), self.size([0, 0]));
        let (weights, edge) = (area.take_left(self.weights[0]), area.take_left(self.edge[0]));

        for (x, (face, weight)) in grid.faces[1][across.clone()].iter().enumerate() {
            let mut place = area.part(x * width, 0, width, top);
            let weight = span(grid.weight_label(1, weight), PLAIN);
            canvas.centred(place.take_top(self.weights[1]), &[weight]);
            self.draw_face(1, *face, canvas, place);
        }
        for (row, y) in down.clone().zip((top..).step_by(height)) {
            let (face, weight) = &grid.faces[0][row];
            self.draw_face(0, *face, canvas, edge.part(0, y, self.edge[0] - 1, height));
            canvas.put(weights, 0, y + (height - 1) / 2, &grid.weight_label(0, weight), PLAIN);
            for (x, column) in across.clone().enumerate() {
                let cell = area.part(x * width + 1, y, width - 1, height);
                draw_pair(grid.pairs[row][column], grid.label(row, column), session, canvas, cell);
            }
        }
        across.len() * down.len()
    }

    /// The first column of `place` is the gap before it.
    fn draw_face(&self, die: usize, face: i64, canvas: &mut Canvas, mut place: Rect) {
        let kind = self.grid.dice[die].kind();
        if let Some(size) = self.die {
            place.take_left(usize::from(place.width).saturating_sub(size.width) / 2);
            return size.draw(
                Landed { face, kept: true, negative: false, kind },
                canvas,
                &mut place,
            );
        }
        place.take_left(1);
        let (body, style) = match self.tile[1] {
            1 => (place, KEY),
            _ => (canvas.tile(place, true, DIE), DIE.bold()),
        };
        canvas.centred(body, &[span(kind.face(face, canvas.wording), style)]);
    }
}

fn draw_pair(pair: Pair, label: String, session: &Session, canvas: &mut Canvas, cell: Rect) {
    // Tiles of one row would run together, and without colour only the lit ones can be solid.
    let are_solid = canvas.has_colour() && cell.height > 1;
    let (label, style) = match pair.verdict {
        Verdict::Hit => (label, LIT_TILE.bold()),
        Verdict::Miss => (label, if are_solid { TILE } else { PLAIN }),
        // Grey is not enough to tell what is ruled out from a plain number.
        Verdict::Excluded => (if are_solid { label } else { "·".into() }, MUTED),
    };
    let body = if style.bg.is_some() { canvas.tile(cell, true, style) } else { cell };
    let row = body.part(0, usize::from(body.height).saturating_sub(1) / 2, usize::MAX, 1);
    if session.revealed().is_none() {
        return canvas.centred(row, &[span("?", style)]);
    }
    // With a question the lit tiles are its own, so the cursor needs another mark.
    let is_underlined = session.question().is_some() && pair.sum == session.sum();
    canvas.centred(row, &[span(label, if is_underlined { style.underlined() } else { style })]);
    canvas.clickable(cell, Target::Sum(pair.sum));
}
