//! A table of the sums around the cursor. Only the rows in view are ever formatted.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        cut::{Cut, centred_window},
        session::Session,
        theme::{MUTED, PLAIN},
    },
    language::{t, text},
};

const MARKER: usize = 2;
const GAP: usize = 2;

/// The text of a cell, from the index of its sum and the columns that it may take.
type Cell<'a> = Box<dyn Fn(usize, usize) -> String + 'a>;

pub struct Column<'a> {
    title: String,
    /// It is shown only if it can be this wide.
    width: usize,
    /// It takes spare room up to this.
    widest: usize,
    /// When room is short, the highest go first.
    rank: u8,
    cell: Cell<'a>,
}

impl<'a> Column<'a> {
    pub fn new(
        title: String,
        width: usize,
        rank: u8,
        cell: impl Fn(usize, usize) -> String + 'a,
    ) -> Self {
        let width = width.max(text::width(&title));
        Self { title, width, widest: width, rank, cell: Box::new(cell) }
    }

    pub fn growing_to(self, widest: usize) -> Self {
        Self { widest: widest.max(self.width), ..self }
    }
}

pub struct Table<'a> {
    session: &'a Session,
    columns: Vec<Column<'a>>,
    /// Room that no column needs.
    spare: usize,
}

impl<'a> Table<'a> {
    /// The sums, and as many of `columns` as fit in `room`.
    pub fn new(session: &'a Session, columns: Vec<Column<'a>>, room: usize) -> Self {
        let row = session.shown.row();
        let width = row.lowest().to_string().len().max(row.highest().to_string().len());
        let sums = Column::new(t!(session.wording, "sum"), width, 0, |index, _| {
            row.sum(index).to_string()
        });
        let mut table =
            Self { session, columns: [sums].into_iter().chain(columns).collect(), spare: 0 };
        while table.width() > room && !table.columns.is_empty() {
            let least = table.columns.iter().map(|column| column.rank).max();
            table.columns.retain(|column| Some(column.rank) != least);
        }
        let mut spare = room.saturating_sub(table.width());
        for column in &mut table.columns {
            let more = spare.min(column.widest - column.width);
            column.width += more;
            spare -= more;
        }
        Self { spare, ..table }
    }

    /// The same table, as wide as its room whatever it holds.
    pub fn filling_its_room(mut self) -> Self {
        self.columns.iter_mut().take(1).for_each(|sums| sums.width += self.spare);
        self
    }

    fn width(&self) -> usize {
        MARKER + self.columns.iter().map(|column| column.width + GAP).sum::<usize>() - GAP
    }

    /// Takes its room off the right of `area`. With nothing but the sums, it stays away.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        if self.columns.len() < 2 {
            return;
        }
        let (session, theme) = (self.session, canvas.theme);
        let mut area = canvas.side_panel(area, self.width());
        let line = |cell: &dyn Fn(&Column) -> String| {
            let cells =
                self.columns.iter().map(|column| text::pad_left(&cell(column), column.width));
            cells.collect::<Vec<_>>().join(&" ".repeat(GAP))
        };
        canvas.put(area.take_top(1), MARKER, 0, &line(&|column| column.title.clone()), MUTED);

        let (len, rows) = (session.shown.sum_count(), usize::from(area.height));
        let spacing = if len * 2 <= rows { 1 } else { 0 };
        for index in centred_window(len, rows, session.shown.nearest(session.sum())) {
            let sum = session.shown.row().sum(index);
            let (marker, style) = match (sum == session.sum(), session.is_asked(sum)) {
                (true, _) => ("▶ ", theme.cursor.bold()),
                (false, true) => ("━ ", theme.asked),
                (false, false) => ("  ", PLAIN),
            };
            area.take_top(spacing);
            let place = area.take_top(1);
            canvas.line(
                place,
                &[
                    span(marker, style),
                    span(line(&|column| (column.cell)(index, column.width)), style),
                ],
            );
            canvas.clickable(place, Target::Sum(sum));
        }
    }
}

/// The widest that a chance of these dice is, as a percentage.
pub fn chance_width(session: &Session) -> usize {
    let rarest = session.shown.share(1u8.into()).percent(crate::report::number::PLACES);
    if rarest.ends_with('%') { "99.99%".len() } else { rarest.len() }
}
