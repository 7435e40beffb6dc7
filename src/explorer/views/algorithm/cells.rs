//! The program's cells. Every wrong one is marked, with the right number under it.

use std::ops::Range;

use dashu_base::UnsignedAbs;
use dashu_int::{IBig, UBig};
use ratatui::{layout::Rect, style::Style};

use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        layout::{TakeFromEdge, window},
        session::Revealed,
        theme::{ACCENT, BAD, GOOD, LIT_TILE, MUTED, PLAIN, TILE},
    },
    language::{t, text},
    number,
    trace::{Machine, Method, Step, Stepper, Value},
};

/// The columns for the name of a row.
pub const NAMES: usize = 8;
/// The columns on either side of a number, for its marks.
const MARKS: usize = 2;

/// The part that a cell plays in the last step. Each has a mark, so that none needs colour.
#[derive(Clone, Copy, PartialEq)]
enum CellRole {
    Written,
    Read,
    Wrong,
    /// Left over from fewer dice than are being read.
    Stale,
    Idle,
}

impl CellRole {
    fn marked(self, text: &str) -> (String, Style) {
        match self {
            Self::Written => (format!("[{text}]"), LIT_TILE),
            Self::Read => (format!("({text})"), TILE),
            Self::Wrong => (format!("✗{text} "), BAD),
            Self::Stale => (format!("~{text} "), MUTED),
            Self::Idle => (format!("{text} "), PLAIN),
        }
    }

    fn of(stepper: &Stepper, row: usize, sum: usize) -> Self {
        let machine = stepper.machine();
        let (old, new) = (machine.old_row(), machine.new_row());
        let cell = machine.rows[row][sum].as_ref();
        let reading = machine.dice.saturating_sub(usize::from(machine.total.is_none()));
        match machine.last {
            Step::Add { sum: at, .. } | Step::Clear(at) if (row, sum) == (new, at) => Self::Written,
            Step::Add { sum: at, face } if (row, sum) == (old, at - face) => Self::Read,
            Step::Answer(at) if (row, sum) == (machine.answer_row(), at) && !stepper.is_done() => {
                Self::Read
            }
            _ if machine.is_wrong(row, sum) => Self::Wrong,
            _ if reuses_rows(machine) && cell.is_some_and(|cell| cell.dice < reading) => {
                Self::Stale
            }
            _ => Self::Idle,
        }
    }
}

/// Only then can a cell go stale: in the full table, each row stays true of its own dice.
fn reuses_rows(machine: &Machine) -> bool {
    machine.program.method != Method::FullTable
}

/// What the pseudocode, and the code that `code` prints, call a row of [`Machine::rows`].
pub fn row_name(method: Method, row: usize) -> String {
    match method {
        _ if method.keeps_every_row() => format!("ways[{row}]"),
        _ if method.swaps() => ["row", "next"][row].into(),
        _ => "ways".into(),
    }
}

/// The rows that the sums, all the cells and the right numbers take.
pub fn rows(machine: &Machine) -> usize {
    2 + machine.rows.len()
}

/// The columns of the grid: which sums are in view, and how wide each is.
struct CellColumns {
    sums: Range<usize>,
    width: usize,
}

impl CellColumns {
    fn of(stepper: &Stepper, session: &Revealed, room: usize) -> Self {
        let machine = stepper.machine();
        let (length, sides) = (machine.rows[0].len(), machine.program.sides);
        // A running step reads the `sides` cells before the one that it writes.
        let in_view = if stepper.is_done() { 5 } else { sides + 1 };
        let (least, most) = digits(machine, session);
        let fitting = (room / in_view).clamp(least + MARKS, most + MARKS);
        let width = fitting.max(length.to_string().len() + MARKS).max((room / length).min(9));
        let columns = room / width;
        let last = columns.saturating_sub(1);
        let before = if stepper.is_done() { last / 2 } else { sides.clamp(last / 2, last) };
        Self { sums: window(length, columns, focus(stepper, session), before), width }
    }

    /// Writes a row's name, and at the right of each column what `cell` says of its sum.
    fn draw_row(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        name: &str,
        cell: impl Fn(usize) -> (String, Style),
    ) {
        canvas.put(area, 0, 0, name, MUTED);
        for (column, sum) in self.sums.clone().enumerate() {
            let (text, style) = cell(sum);
            let end = NAMES + (column + 1) * self.width;
            canvas.put(area, end.saturating_sub(canvas.wording.width(&text)), 0, &text, style);
        }
    }
}

/// The fewest and the most columns for a number. They are sized for the largest final
/// count, so that the columns do not shift during a run.
fn digits(machine: &Machine, session: &Revealed) -> (usize, usize) {
    if machine.program.method == Method::Probabilities {
        return ("0.02778".len(), "1.2346e-24".len());
    }
    let counts = || {
        let cells = machine.rows.iter().flatten().flatten();
        cells.filter_map(
            |cell| if let Value::Whole(count) = &cell.value { Some(count) } else { None },
        )
    };
    let peak = session.shown.ways_to(session.shown.likeliest());
    let largest = counts().max().map_or(UBig::ZERO, UnsignedAbs::unsigned_abs).max(peak);
    let sign = usize::from(counts().any(|count| *count < IBig::ZERO));
    let (least, most) = number::widths(&largest).into_inner();
    (least + sign, most + sign)
}

/// The one sum that the cells, the bars and the answer all mark: the one that the last step wrote.
/// At the end it is the first wrong one, or else the cursor's, which a click or a lesson may set.
pub fn lit_sum(stepper: &Stepper, session: &Revealed) -> Option<usize> {
    let machine = stepper.machine();
    if !stepper.is_done() {
        return match machine.last {
            Step::Add { sum, .. } | Step::Clear(sum) | Step::Answer(sum) => Some(sum),
            _ => None,
        };
    }
    let is_cursor_unmoved = session.sum() == session.shown.likeliest();
    let first_wrong =
        (0..machine.rows[0].len()).find(|&sum| machine.is_wrong(machine.final_row(), sum));
    first_wrong.filter(|_| is_cursor_unmoved).or(Some(session.sum() as usize))
}

/// The sum to keep in view.
fn focus(stepper: &Stepper, session: &Revealed) -> usize {
    if let Some(sum) = lit_sum(stepper, session) {
        return sum;
    }
    let machine = stepper.machine();
    match machine.last {
        Step::NextDie(dice) if machine.program.method == Method::OneRow => {
            dice * machine.program.sides
        }
        Step::NextDie(dice) => dice,
        _ => machine.dice * (machine.program.sides + 1) / 2,
    }
}

pub fn draw(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (machine, length) = (stepper.machine(), stepper.machine().rows[0].len());
    let grid = CellColumns::of(stepper, session, usize::from(area.width).saturating_sub(NAMES));
    let lit = lit_sum(stepper, session);
    for (column, sum) in grid.sums.clone().enumerate() {
        let strip = area.part(NAMES + column * grid.width, 0, grid.width, usize::MAX);
        canvas.clickable(strip, Target::Sum(sum as i64));
    }
    grid.draw_row(
        canvas,
        area.take_top(1),
        if grid.sums.start > 0 { "s     ‹" } else { "s" },
        |sum| {
            let (mark, style) = if Some(sum) == lit { ("▼", ACCENT) } else { ("", MUTED) };
            let more = if sum + 1 == grid.sums.end && sum + 1 < length { "›" } else { " " };
            (format!("{mark}{sum}{more}"), style)
        },
    );

    let corrects =
        machine.program.mistake.is_some() && usize::from(area.height) > machine.rows.len().min(2);
    let height = usize::from(area.height) - usize::from(corrects);
    let spelled = |value: &Value| number::value(value, grid.width - MARKS);
    for row in window(machine.rows.len(), height, machine.dice, height.saturating_sub(1)) {
        let name = row_name(machine.program.method, row);
        grid.draw_row(canvas, area.take_top(1), &name, |sum| {
            match (CellRole::of(stepper, row, sum), &machine.rows[row][sum]) {
                (CellRole::Idle, None) => ("· ".into(), MUTED),
                (role, _) => role.marked(&spelled(&machine.value(row, sum))),
            }
        });
    }
    // The right numbers are those of the newest row.
    let newest = (0..machine.rows.len())
        .rfind(|&row| machine.rows[row].iter().flatten().any(|cell| cell.dice == machine.dice));
    let wrong = |sum: usize| {
        newest
            .filter(|&row| machine.is_wrong(row, sum))
            .and_then(|row| machine.rows[row][sum].as_ref())
    };
    if corrects && grid.sums.clone().any(|sum| wrong(sum).is_some()) {
        let name = text::cut(&t!(canvas.wording, "entry-right"), NAMES, "");
        grid.draw_row(canvas, area.take_top(1), &name, |sum| {
            let right = wrong(sum).map(|cell| spelled(&machine.true_value(cell.dice, sum)) + " ");
            (right.unwrap_or_default(), GOOD)
        });
    }
}

pub fn draw_legend(machine: &Machine, canvas: &mut Canvas, area: Rect) {
    let roles = [
        Some((CellRole::Written, "role-written")),
        Some((CellRole::Read, "role-read")),
        reuses_rows(machine).then_some((CellRole::Stale, "role-stale")),
        machine.program.mistake.map(|_| (CellRole::Wrong, "role-wrong")),
    ];
    let spans = roles.into_iter().flatten().map(|(role, id)| {
        let (text, style) = role.marked(&t!(canvas.wording, id));
        span(format!("  {text}"), Style { fg: style.bg.or(style.fg), ..PLAIN })
    });
    canvas.right(area, &spans.collect::<Spans>());
}
