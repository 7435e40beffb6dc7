//! The spreadsheet: a row for each sum, a column for each group, and their totals.

use ratatui::{
    layout::{Position, Rect},
    text::Span,
};

use super::{Focus, TallyView, group_name, record::Spot};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::{TakeFromEdge, window},
        session::Session,
        theme::{ACCENT, BAD, LIT_TILE, MUTED, PLAIN, STRONG},
        widgets::{observed, table},
    },
    language::{t, text},
    number::grouped,
    tally::Tally,
};

/// The columns for the cursor's mark.
const MARKER: usize = 2;
const GAP: usize = 1;
/// The columns that a group takes at least, and that its name may take.
const NARROWEST: usize = 4;
const LONGEST_NAME: usize = 10;
/// A narrower screen has room for the spreadsheet or the chart, but not both.
const LEAST_FOR_BOTH: u16 = 50;
/// The most that the spreadsheet takes beside the chart.
const SIXTEENTHS_OF_THE_WIDTH: usize = 9;

struct SheetColumn<'a> {
    title: String,
    width: usize,
    /// What it has in the row of a sum.
    cell: Box<dyn Fn(i64) -> Span<'static> + 'a>,
    foot: Span<'static>,
    group: Option<usize>,
}

impl<'a> SheetColumn<'a> {
    /// It is wide enough for its title and its foot, and for so many `digits`.
    fn new(
        title: String,
        digits: usize,
        foot: Span<'static>,
        cell: impl Fn(i64) -> Span<'static> + 'a,
    ) -> Self {
        let width = text::width(&title).max(foot.width()).max(digits);
        Self { title, width, cell: Box::new(cell), foot, group: None }
    }

    /// Shows that there are more groups before or after this one.
    fn mark_more(&mut self, before: &str, after: &str) {
        self.title = format!("{before}{}{after}", self.title);
        self.width = self.width.max(text::width(&self.title));
    }
}

fn width_of(columns: &[SheetColumn]) -> usize {
    columns.iter().map(|column| column.width + GAP).sum()
}

impl TallyView {
    /// Takes the spreadsheet off the right of `area`.
    pub(super) fn draw_spreadsheet(&self, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
        let room = match usize::from(area.width) {
            width if area.width >= LEAST_FOR_BOTH => width * SIXTEENTHS_OF_THE_WIDTH / 16,
            width if self.cell().is_some() => width,
            _ => return,
        };
        let columns = self.sheet_columns(session, room.saturating_sub(MARKER));
        let mut sheet = area.take_right(MARKER + width_of(&columns));
        area.take_right(1);
        let (dice, rows) =
            (session.dice_to_roll(), usize::from(sheet.height).saturating_sub(2).max(1));
        let sums = Vec::from_iter(dice.sums_around(session.sum(), rows));
        let pitch = 1 + usize::from(dice.sum_count() * 2 < rows);
        let row = |place: Rect, index: usize| place.part(0, index * pitch, usize::MAX, 1);
        for (index, &sum) in (1..).zip(&sums) {
            canvas.clickable(row(sheet, index), Target::Sum(sum));
            canvas.text(row(sheet, index), if sum == session.sum() { "▶" } else { "" }, ACCENT);
        }
        table::mark_more(&sums, dice.range(), canvas, sheet.part(0, 1, MARKER, rows));
        sheet.take_left(MARKER);
        for SheetColumn { title, width, cell, foot, group } in columns {
            let place = sheet.take_left(width);
            sheet.take_left(GAP);
            let is_lit = group.is_some() && group == self.lit_group(session);
            put(canvas, row(place, 0), span(title, if is_lit { ACCENT.bold() } else { MUTED }));
            for (index, &sum) in (1..).zip(&sums) {
                put(canvas, row(place, index), cell(sum));
            }
            put(canvas, row(place, sums.len() + 1), foot);
            let Some(group) = group else { continue };
            canvas.clickable(row(place, 0), Target::Group(group));
            for (index, &sum) in (1..).zip(&sums) {
                let place = row(place, index);
                canvas.clickable(place, Target::Count { group, sum });
                if self.typed_in(group, sum, session).is_some_and(|it| !it.is_empty())
                    && !place.is_empty()
                {
                    canvas.drawn.caret = Some(Position::new(place.right() - 1, place.y));
                }
            }
        }
    }

    /// The group that is being typed in, or else is in view.
    fn lit_group(&self, session: &Session) -> Option<usize> {
        match (self.cell(), self.focus) {
            (Some(cell), _) => Some(cell.group),
            (_, Focus::Group(index)) => Some(index),
            _ => self.typing.as_ref().map(|_| self.receiver(session)),
        }
    }

    /// None unless this is the open cell.
    fn typed_in(&self, group: usize, sum: i64, session: &Session) -> Option<&str> {
        let is_open = self.cell()?.group == group && sum == session.sum();
        self.typing.as_ref().filter(|_| is_open).map(|typing| &typing.text[..])
    }

    /// As many groups as fit in `room`, with their names if all of those do.
    fn sheet_columns<'a>(&'a self, session: &'a Session, room: usize) -> Vec<SheetColumn<'a>> {
        let (wording, groups, dice) =
            (session.wording(), self.groups(session), session.dice_to_roll());
        let name = |sum: i64| session.row_name(sum);
        let digits = text::width(&name(dice.lowest())).max(text::width(&name(dice.highest())));
        let total = span(t!(wording, "sheet-total"), MUTED);
        let names = move |sum| number(name(sum), sum, session);
        let mut columns = vec![SheetColumn::new(t!(wording, "sum"), digits, total, names)];
        if groups.len() > 1 {
            let all: Tally = groups.iter().flat_map(|group| group.tally.counts()).collect();
            let total = span(grouped(all.rolls()), STRONG);
            let count = move |sum| number(grouped(all.count_in(dice.row_of(sum))), sum, session);
            columns.push(SheetColumn::new(t!(wording, "sheet-all"), NARROWEST, total, count));
        }

        let (lit, for_groups) = (self.lit_group(session), room.saturating_sub(width_of(&columns)));
        let count = groups.len().max(lit.map_or(1, |lit| lit + 1));
        let column = |at: usize, is_short: bool| {
            let total = grouped(groups.get(at).map_or(0, |group| group.tally.rolls()));
            // Names that are cut short may all look alike, as `Table 1` and `Table 2` would.
            let title = match group_name(groups, at, wording) {
                name if !is_short => text::cut(&name, LONGEST_NAME, "…"),
                name if text::width(&name) <= total.len().max(NARROWEST) + 1 => name,
                _ => format!("#{}", at + 1),
            };
            let cell = move |sum| self.count_cell(at, sum, session);
            let column =
                SheetColumn::new(wording.plain(&title), NARROWEST, span(total, STRONG), cell);
            SheetColumn { group: Some(at), ..column }
        };
        let mut middle: Vec<SheetColumn> = (0..count).map(|at| column(at, false)).collect();
        if width_of(&middle) > for_groups {
            middle = (0..count).map(|at| column(at, true)).collect();
            let widest = middle.iter().map(|column| column.width + GAP).max().unwrap_or(1);
            let fitting = (for_groups / widest).max(1);
            let shown = window(count, fitting, lit.unwrap_or(0), fitting - 1);
            if shown.start > 0 {
                middle[shown.start].mark_more("‹", "");
            }
            if shown.end < count {
                middle[shown.end - 1].mark_more("", "›");
            }
            middle = middle.drain(shown).collect();
        }
        let is_about_all = self.focus == Focus::Together && middle.len() == count;
        columns.splice(1..1, middle);

        let picture = observed::picture(session, &self.shown);
        let (title, digits) = (t!(wording, "expected"), observed::expected_width(picture));
        let expected = move |sum| span(picture.expected(sum), MUTED);
        let expected = SheetColumn::new(title, digits, Span::default(), expected);
        if !picture.hidden && is_about_all && width_of(&columns) + expected.width + GAP <= room {
            columns.push(expected);
        }
        // Spare room is shared with the chart, whose bars run together if it is too narrow.
        if room.saturating_sub(width_of(&columns)) / 2 >= columns.len() {
            columns.iter_mut().skip(1).for_each(|column| column.width += 1);
        }
        columns
    }

    fn count_cell(&self, group: usize, sum: i64, session: &Session) -> Span<'static> {
        let sums = session.dice_to_roll().row_of(sum);
        let count = self.groups(session).get(group).map_or(0, |group| group.tally.count_in(sums));
        let stored = match self.cell().and_then(|cell| cell.typos.get(&Spot { group, sum })) {
            Some(typo) => span(format!("✗{typo}"), BAD.bold()),
            None if count == 0 => span("·", MUTED),
            None => number(grouped(count), sum, session),
        };
        match self.typed_in(group, sum, session) {
            None => stored,
            Some("") => stored.style(LIT_TILE),
            // The blank is for the caret.
            Some(typed) => span(format!("{typed} "), LIT_TILE),
        }
    }
}

/// A number in the row of `sum`, which is lit if the cursor is there.
fn number(digits: String, sum: i64, session: &Session) -> Span<'static> {
    span(digits, if sum == session.sum() { ACCENT.bold() } else { PLAIN })
}

/// Writes at the right of `place`. Text that is too long shows its end, after a mark.
fn put(canvas: &mut Canvas, place: Rect, words: Span) {
    let (width, wording) = (usize::from(place.width), canvas.wording);
    let text = text::cut_start(&wording.plain(&words.content), width, &wording.plain("…"));
    canvas.put(place, 0, 0, &text::pad_left(&text, width), words.style);
}
