//! The spreadsheet: a row for each sum, a column for each group, and their totals.

use ratatui::{
    layout::{Position, Rect},
    style::Style,
};

use super::{Focus, TallyView, group_name, record::Spot};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::{TakeFromEdge, window},
        session::{Session, Viewpoint},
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

/// What a column holds.
enum Holding {
    Sums,
    Group(usize),
    /// Every group added up.
    All(Tally),
    Expected,
}

struct SheetColumn {
    holding: Holding,
    title: String,
    width: usize,
}

impl SheetColumn {
    fn new(holding: Holding, title: String, widest_number: usize) -> Self {
        Self { holding, width: text::width(&title).max(widest_number), title }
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
        let titles = sheet.take_top(1);
        let rows = usize::from(sheet.height).saturating_sub(1).max(1);
        let spacing = usize::from(session.sum_count() * 2 < rows);
        let lit = self.lit_group(session);
        for (column, place) in places(&columns, titles) {
            let is_lit = matches!(column.holding, Holding::Group(group) if Some(group) == lit);
            put(canvas, place, &column.title, if is_lit { ACCENT.bold() } else { MUTED });
            if let Holding::Group(group) = column.holding {
                canvas.clickable(place, Target::Group(group));
            }
        }
        let (shown, first_row) = (Vec::from_iter(session.sums_around_cursor(rows)), sheet);
        for &sum in &shown {
            sheet.take_top(spacing);
            let row = sheet.take_top(1);
            canvas.clickable(row, Target::Sum(sum));
            canvas.line(row, &[span(if sum == session.sum() { "▶" } else { "" }, ACCENT)]);
            for (column, place) in places(&columns, row) {
                self.draw_cell(&column.holding, sum, session, canvas, place);
            }
        }
        table::mark_more(&shown, session.sum_range(), canvas, first_row);
        sheet.take_top(spacing);
        for (column, place) in places(&columns, sheet.take_top(1)) {
            let (words, style) = match &column.holding {
                Holding::Sums => (t!(canvas.wording, "sheet-total"), MUTED),
                Holding::Group(at) => {
                    (grouped(self.groups(session).get(*at).map_or(0, |g| g.tally.rolls())), STRONG)
                }
                Holding::All(all) => (grouped(all.rolls()), STRONG),
                Holding::Expected => continue,
            };
            put(canvas, place, &words, style);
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

    /// As many groups as fit in `room`, with their names if all of those do.
    fn sheet_columns(&self, session: &Session, room: usize) -> Vec<SheetColumn> {
        let (wording, groups, sums) =
            (session.wording(), self.groups(session), session.sum_range());
        let width = |sum: i64| text::width(&session.row_name(sum, Viewpoint::default()));
        let digits = width(*sums.start()).max(width(*sums.end()));
        let first = SheetColumn::new(
            Holding::Sums,
            t!(wording, "sum"),
            digits.max(wording.width(&t!(wording, "sheet-total"))),
        );
        let mut last = Vec::new();
        if groups.len() > 1 {
            let all: Tally = groups.iter().flat_map(|group| group.tally.counts()).collect();
            let digits = grouped(all.rolls()).len().max(NARROWEST);
            last.push(SheetColumn::new(Holding::All(all), t!(wording, "sheet-all"), digits));
        }
        let mut room = room.saturating_sub(first.width + GAP + width_of(&last));

        let lit = self.lit_group(session);
        let count = groups.len().max(lit.map_or(1, |lit| lit + 1));
        let column = |at: usize, is_short: bool| {
            let digits =
                groups.get(at).map_or(0, |group| grouped(group.tally.rolls()).len()).max(NARROWEST);
            // Names that are cut short may all look alike, as `Table 1` and `Table 2` would.
            let title = match group_name(groups, at, wording) {
                name if !is_short => text::cut(&name, LONGEST_NAME, "…"),
                name if text::width(&name) <= digits + 1 => name,
                _ => format!("#{}", at + 1),
            };
            SheetColumn::new(Holding::Group(at), wording.plain(&title), digits)
        };
        let mut middle: Vec<SheetColumn> = (0..count).map(|at| column(at, false)).collect();
        if width_of(&middle) > room {
            middle = (0..count).map(|at| column(at, true)).collect();
            let widest = middle.iter().map(|column| column.width + GAP).max().unwrap_or(1);
            let fitting = (room / widest).max(1);
            let shown = window(count, fitting, lit.unwrap_or(0), fitting - 1);
            if shown.start > 0 {
                middle[shown.start].mark_more("‹", "");
            }
            if shown.end < count {
                middle[shown.end - 1].mark_more("", "›");
            }
            middle = middle.drain(shown).collect();
        }
        room = room.saturating_sub(width_of(&middle));
        let picture = observed::picture(session, &self.shown);
        let expected = SheetColumn::new(
            Holding::Expected,
            t!(wording, "expected"),
            observed::expected_width(picture),
        );
        let is_about_all = self.focus == Focus::Together && middle.len() == count;
        if !picture.hidden && is_about_all && expected.width + GAP <= room {
            room -= expected.width + GAP;
            last.push(expected);
        }
        let mut columns: Vec<SheetColumn> = [first].into_iter().chain(middle).chain(last).collect();
        // Spare room is shared with the chart, whose bars run together if it is too narrow.
        if room / 2 >= columns.len() {
            columns.iter_mut().skip(1).for_each(|column| column.width += 1);
        }
        columns
    }

    fn draw_cell(
        &self,
        holding: &Holding,
        sum: i64,
        session: &Session,
        canvas: &mut Canvas,
        place: Rect,
    ) {
        let style = if sum == session.sum() { ACCENT.bold() } else { PLAIN };
        let sums = session.dice_to_roll().row_of(sum);
        let group = match holding {
            Holding::Sums => {
                return put(canvas, place, &session.row_name(sum, Viewpoint::default()), style);
            }
            Holding::All(all) => return put(canvas, place, &grouped(all.count_in(sums)), style),
            Holding::Expected => {
                return put(
                    canvas,
                    place,
                    &observed::expected(observed::picture(session, &self.shown), sum),
                    MUTED,
                );
            }
            Holding::Group(group) => *group,
        };
        canvas.clickable(place, Target::Count { group, sum });
        let count = self.groups(session).get(group).map_or(0, |group| group.tally.count_in(sums));
        let typo = self.cell().and_then(|cell| cell.typos.get(&Spot { group, sum }));
        let is_open = sum == session.sum() && self.cell().is_some_and(|cell| cell.group == group);
        let typed = self
            .typing
            .as_ref()
            .map(|typing| &typing.text)
            .filter(|text| is_open && !text.is_empty());
        let (words, style) = match (typed, typo) {
            // The blank is for the caret.
            (Some(typed), _) => (format!("{typed} "), PLAIN),
            (_, Some(typo)) => (format!("✗{typo}"), BAD.bold()),
            _ if count == 0 => ("·".into(), MUTED),
            _ => (grouped(count), style),
        };
        put(canvas, place, &words, if is_open { LIT_TILE } else { style });
        if typed.is_some() && !place.is_empty() {
            canvas.drawn.caret = Some(Position::new(place.right() - 1, place.y));
        }
    }
}

/// Each column, with its part of `row`.
fn places(columns: &[SheetColumn], mut row: Rect) -> impl Iterator<Item = (&SheetColumn, Rect)> {
    row.take_left(MARKER - GAP);
    columns.iter().map(move |column| {
        row.take_left(GAP);
        (column, row.take_left(column.width))
    })
}

/// Writes at the right of `place`. Text that is too long shows its end, after a mark.
fn put(canvas: &mut Canvas, place: Rect, words: &str, style: Style) {
    let (width, wording) = (usize::from(place.width), canvas.wording);
    let words = text::cut_start(&wording.plain(words), width, &wording.plain("…"));
    canvas.put(place, 0, 0, &text::pad_left(&words, width), style);
}
