//! A table of the sums around the cursor. Only the rows in view are ever formatted.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::TakeFromEdge,
        session::{Revealed, Session},
        theme::{ACCENT, MUTED, PLAIN},
    },
    language::{t, text},
    question::Verdict,
};

const MARKER: usize = 2;
/// The width of the table on a classroom's 80 columns.
const NARROW: usize = 25;
/// A narrower screen is all chart.
const LEAST_SCREEN: usize = 50;

/// The text of a cell, from its sum and the columns that it may take.
type CellText<'a> = Box<dyn Fn(i64, usize) -> String + 'a>;

pub struct TableColumn<'a> {
    title: String,
    width: usize,
    /// It takes spare room up to this.
    widest: usize,
    is_optional: bool,
    cell: CellText<'a>,
}

impl<'a> TableColumn<'a> {
    pub fn new(title: String, width: usize, cell: impl Fn(i64, usize) -> String + 'a) -> Self {
        let width = width.max(text::width(&title));
        Self { title, width, widest: width, is_optional: false, cell: Box::new(cell) }
    }

    pub fn growing_to(self, widest: usize) -> Self {
        Self { widest: widest.max(self.width), ..self }
    }

    /// Shown only where there is room once the others have grown.
    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

/// The rows of a table that are in view, each known by a number.
pub struct Rows {
    pub shown: Vec<(i64, Verdict)>,
    /// The first row of all, and the last.
    pub ends: RangeInclusive<i64>,
    pub cursor: i64,
    pub on_click: fn(i64) -> Target,
}

/// How many rows fit under the titles.
pub fn room(area: Rect) -> usize {
    usize::from(area.height).saturating_sub(1)
}

/// Takes a table of the session's sums and `columns` off the right of `area`.
pub fn draw(session: &Session, columns: Vec<TableColumn>, canvas: &mut Canvas, area: &mut Rect) {
    let dice = session.dice_to_roll();
    let (ends, name) = (dice.range(), |sum| session.row_name(sum));
    let width = text::width(&name(*ends.start())).max(text::width(&name(*ends.end())));
    let names =
        TableColumn::new(t!(session.cursor_wording(), "sum"), width, move |sum, _| name(sum));
    let sums = dice.sums_around(session.sum(), room(*area));
    let shown = sums.map(|sum| (sum, session.verdict_on(sum))).collect();
    let rows = Rows { shown, ends, cursor: session.sum(), on_click: Target::Sum };
    draw_rows(rows, [names].into_iter().chain(columns).collect(), canvas, area);
}

/// The table's width depends on the screen's, and on its numbers only if they need more, so that
/// the chart beside it keeps its size.
pub fn draw_rows(rows: Rows, columns: Vec<TableColumn>, canvas: &mut Canvas, area: &mut Rect) {
    let screen = usize::from(area.width);
    let (optional, mut columns): (Vec<_>, Vec<_>) =
        columns.into_iter().partition(|column| column.is_optional);

    let tight = |columns: &[TableColumn]| {
        MARKER + columns.iter().map(|column| column.width + 1).sum::<usize>() - 1
    };
    let share = if screen < 96 { NARROW } else { (screen * 36 / 100).min(52) };
    let width = share.max(tight(&columns));
    if screen < LEAST_SCREEN || width > screen * 2 / 3 {
        return;
    }
    for at in 0..columns.len() {
        // Digits may not take the room of a second blank between the columns of a wide table.
        let kept = if share > NARROW { columns.len() - 1 } else { 0 };
        let spare = (width - tight(&columns)).saturating_sub(kept);
        columns[at].width = columns[at].widest.min(columns[at].width + spare);
    }
    for column in optional {
        if tight(&columns) + columns.len() + column.width < width {
            columns.push(column);
        }
    }
    let gap = (1 + (width - tight(&columns)) / (columns.len() - 1).max(1)).min(5);
    let line = |cell: &dyn Fn(&TableColumn) -> String| {
        let cells = columns.iter().map(|column| text::pad_left(&cell(column), column.width));
        cells.collect::<Vec<_>>().join(&" ".repeat(gap))
    };

    let titles = line(&|column| column.title.clone());
    let mut area = area.take_right(width).take_right(MARKER + text::width(&titles));
    canvas.put(area.take_top(1), MARKER, 0, &titles, MUTED);
    let (spacing, first_row) = (usize::from(rows.shown.len() * 2 <= area.height.into()), area);
    for &(sum, verdict) in &rows.shown {
        let (marker, style) = match (sum == rows.cursor, verdict) {
            (true, _) => ("▶ ", ACCENT.bold()),
            (false, Verdict::Hit) => ("• ", PLAIN),
            (false, Verdict::Miss) => ("  ", PLAIN),
            (false, Verdict::Excluded) => ("  ", MUTED),
        };
        area.take_top(spacing);
        let place = area.take_top(1);
        let cells = line(&|column| (column.cell)(sum, column.width));
        canvas.line(place, &[span(marker, ACCENT), span(cells, style)]);
        canvas.clickable(place, (rows.on_click)(sum));
    }
    let shown: Vec<i64> = rows.shown.iter().map(|(sum, _)| *sum).collect();
    mark_more(&shown, rows.ends, canvas, first_row);
}

/// Marks the first and the last of the rows that are `shown` in `area`, if others lie beyond them.
pub fn mark_more(shown: &[i64], ends: RangeInclusive<i64>, canvas: &mut Canvas, area: Rect) {
    if shown.first().is_some_and(|first| first > ends.start()) {
        canvas.put(area, MARKER - 1, 0, "▲", MUTED);
    }
    if shown.last().is_some_and(|last| last < ends.end()) {
        canvas.put(area, MARKER - 1, shown.len() - 1, "▼", MUTED);
    }
}

/// The widest that the chance of one sum is: `99.99%`, or the rarest with its exponent.
pub fn chance_width(session: &Revealed) -> usize {
    /// The powers of ten between a chance and its percentage.
    const PERCENT: f64 = 2.0;
    match -session.shown.share(1u8.into()).log10() {
        ..4.0 => "99.99%".len(),
        exponent => "1.00e-%".len() + (exponent - PERCENT).ceil().log10() as usize + 1,
    }
}
