//! Every pair of faces of two dice, with the selected sums lit.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use ratatui::{layout::Rect, style::Style};

use crate::{
    dice::{End, Group, Pool, SumRange},
    explorer::{
        canvas::{Canvas, Target, span},
        cut::{Cut, centred_window},
        session::Session,
        theme::{MUTED, PLAIN, STRONG},
    },
    language::{t, text},
    report::number,
};

/// A larger grid could only be seen a corner at a time, and the list tells more.
const MAX_FACES: u64 = 100;

pub fn suits(pool: &Pool) -> bool {
    pool.dice() == 2 && pool.groups().all(|group| group.die.face_count() <= MAX_FACES)
}

/// The two dice of a pool.
struct Pair<'a> {
    pool: &'a Pool,
    groups: [&'a Group; 2],
    faces: [Vec<(i64, &'a UBig)>; 2],
}

impl<'a> Pair<'a> {
    fn of(pool: &'a Pool) -> Self {
        let groups = [pool.first(), pool.groups().nth(1).unwrap_or(pool.first())];
        Self { pool, groups, faces: groups.map(|group| group.die.faces().collect()) }
    }

    fn sum(&self, row: usize, column: usize) -> i64 {
        let ([first, second], a, b) = (self.groups, self.faces[0][row].0, self.faces[1][column].0);
        self.pool.constant()
            + match first.kept_end() {
                None => first.signed(a) + second.signed(b),
                Some(End::Highest) => first.signed(a.max(b)),
                Some(End::Lowest) => first.signed(a.min(b)),
            }
    }

    /// The row and column of each pair whose sum is in `sums`.
    fn cells_in(&self, sums: RangeInclusive<i64>) -> impl Iterator<Item = (usize, usize)> {
        let cells = (0..self.faces[0].len())
            .flat_map(|row| (0..self.faces[1].len()).map(move |column| (row, column)));
        cells.filter(move |&(row, column)| sums.contains(&self.sum(row, column)))
    }

    /// `5`, or `5×3` for a face that counts three times.
    fn heading(&self, die: usize, index: usize) -> String {
        let (face, weight) = self.faces[die][index];
        let weight = number::elided(weight, 5, Default::default());
        if weight == "1" { face.to_string() } else { format!("{face}×{weight}") }
    }

    /// The narrowest cell that holds any sum or heading.
    fn cell_width(&self) -> usize {
        let last = self.faces.each_ref().map(|faces| faces.len() - 1);
        let corners = [(0, 0), (0, last[1]), (last[0], 0), (last[0], last[1])]
            .map(|(row, column)| self.sum(row, column).to_string());
        let headings =
            (0..2).flat_map(|die| (0..=last[die]).map(move |index| self.heading(die, index)));
        corners.into_iter().chain(headings).map(|cell| text::width(&cell) + 1).max().unwrap_or(0)
    }
}

pub fn least_width(pool: &Pool) -> usize {
    let pair = Pair::of(pool);
    (pair.faces[1].len() + 1) * (pair.cell_width() + 1) + 2
}

/// Whether the grid may be too tall for the screen.
pub fn scrolls(pool: &Pool) -> bool {
    pool.first().die.face_count() > 12
}

/// What the grid adds up to: for the question if there is one, and otherwise for the cursor.
fn title(pair: &Pair, session: &Session) -> String {
    let wording = session.wording;
    let question = session.question.unwrap_or(SumRange::Exactly(session.sum()));
    let [rows, columns] = pair.faces.each_ref().map(Vec::len);
    let count = pair.cells_in(question.sums()).count();
    match question {
        SumRange::Exactly(sum) => {
            t!(wording, "title-grid", count = count, pairs = rows * columns, sum = sum)
        }
        _ => t!(
            wording,
            "title-grid-asked",
            count = count,
            pairs = rows * columns,
            event = question.formula(&t!(wording, "sum"))
        ),
    }
}

fn caption(pair: &Pair, lit: &[(usize, usize)], session: &Session) -> String {
    let wording = session.wording;
    if !pair.pool.is_weighted() {
        return t!(wording, "grid-caption");
    }
    let weight = |&(row, column): &(usize, usize)| {
        number::elided(&(pair.faces[0][row].1 * pair.faces[1][column].1), 9, wording)
    };
    let terms: Vec<String> =
        lit.iter().take(8).map(weight).chain((lit.len() > 8).then(|| "…".into())).collect();
    let ways = number::count(&session.shown.ways_to(session.sum()), 24, wording);
    t!(wording, "grid-weighted", sum = session.sum(), terms = terms.join("+"), ways = ways)
}

/// A grid that doesn't fit shows the middle of the lit cells, `scrolled` so many rows.
pub fn draw(scrolled: isize, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (pair, wording, theme) = (Pair::of(session.shown.pool()), canvas.wording, canvas.theme);
    let [rows, columns] = pair.faces.each_ref().map(Vec::len);
    let lit: Vec<(usize, usize)> = pair.cells_in(session.sum()..=session.sum()).collect();
    let heading = area.take_top(1);
    if area.height > 8 {
        canvas.paragraph(&mut area, &caption(&pair, &lit, session), MUTED);
    }

    let narrowest = pair.cell_width();
    let width = (usize::from(area.width) / (columns + 1)).min(10).max(narrowest);
    let height =
        (usize::from(area.height).saturating_sub(1) / rows).clamp(1, (width / 2).clamp(1, 4));
    let focus = lit.get(lit.len() / 2).copied().unwrap_or_default();
    let shown_columns =
        centred_window(columns, (usize::from(area.width) / width).saturating_sub(1), focus.1);
    let shown_rows = centred_window(
        rows,
        usize::from(area.height).saturating_sub(1) / height,
        focus.0.saturating_add_signed(scrolled),
    );
    let mut grid =
        area.middle((shown_columns.len() + 1) * width, shown_rows.len() * height + 1 + height / 3);
    let top =
        grid.take_top(1 + usize::from(usize::from(grid.height) > shown_rows.len() * height + 1));
    let part = (shown_rows.len() < rows || shown_columns.len() < columns).then(|| {
        let seen = shown_rows.len() * shown_columns.len();
        span(t!(wording, "grid-in-view", count = seen), theme.key)
    });
    canvas.both_ends(heading, &[span(title(&pair, session), STRONG)], part.as_slice());
    if shown_rows.start > 0 || shown_columns.start > 0 {
        canvas.put(top, 0, 0, "…", STRONG);
    }

    let centred = |text: &str| {
        text::pad_right(
            &text::pad_left(text, (width - 1 + text::width(text)).div_ceil(2)),
            width - 1,
        )
    };
    for (x, column) in shown_columns.clone().enumerate() {
        canvas.put(top, (x + 1) * width, 0, &centred(&pair.heading(1, column)), theme.key);
    }
    for (y, row) in shown_rows.enumerate() {
        canvas.put(
            grid,
            0,
            y * height + (height - 1) / 2,
            &centred(&pair.heading(0, row)),
            theme.key,
        );
        for (x, column) in shown_columns.clone().enumerate() {
            let sum = pair.sum(row, column);
            let cell = grid.part((x + 1) * width, y * height, width - 1, height);
            let (ink, label) = match (sum == session.sum(), session.is_asked(sum)) {
                (true, _) if !theme.colour && session.question.is_some() && width > narrowest => {
                    (Some(theme.cursor), format!("▶{sum}"))
                }
                (true, _) => (Some(theme.cursor), sum.to_string()),
                (false, true) => (Some(theme.asked), sum.to_string()),
                (false, false) => (None, sum.to_string()),
            };
            tile(canvas, cell, &centred(&label), ink);
            canvas.clickable(cell, Target::Sum(sum));
        }
    }
}

/// A cell of the grid. A lit one is a solid tile, with a gap below it if it is tall enough.
fn tile(canvas: &mut Canvas, cell: Rect, label: &str, ink: Option<Style>) {
    let (width, height) = (usize::from(cell.width), usize::from(cell.height));
    let middle = height.saturating_sub(1) / 2;
    let Some(ink) = ink else {
        return canvas.put(cell, 0, middle, label, PLAIN);
    };
    let solid = if height.is_multiple_of(2) { height.saturating_sub(1) } else { height };
    (0..solid).for_each(|row| canvas.put(cell, 0, row, &" ".repeat(width), ink.reversed()));
    canvas.put(cell, 0, middle, label, ink.reversed().bold());
}
