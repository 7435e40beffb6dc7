//! The program's cells and its answer. Every wrong number is marked, and a wrong cell has the
//! right number under it.

use dashu_base::UnsignedAbs;
use dashu_int::{IBig, UBig};
use ratatui::{layout::Rect, style::Style};

use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        layout::{TakeFromEdge, centred_window, window},
        session::Revealed,
        theme::{ACCENT, BAD, GOOD, LIT_TILE, MUTED, PLAIN, TILE},
    },
    language::{t, text},
    number,
    trace::{Machine, Method, Step, Value},
};

/// The columns for the name of a row.
const NAMES: usize = 8;
/// The columns on either side of a number, for its marks.
const MARKS: usize = 2;
/// The columns of an entry of the answer: its mark, a sign, `0.02778` and a comma.
const ENTRY: usize = 10;
const BRACKETS: usize = 3;

/// The part that a cell plays in the last step: the marks around its number, so that none needs
/// colour, and its style.
#[derive(Clone, Copy, PartialEq)]
struct CellRole(&'static str, &'static str, Style);

const WRITTEN: CellRole = CellRole("[", "]", LIT_TILE);
const READ: CellRole = CellRole("(", ")", TILE);
const WRONG: CellRole = CellRole("✗", " ", BAD);
/// Left over from fewer dice than are being read.
const STALE: CellRole = CellRole("~", " ", MUTED);
const IDLE: CellRole = CellRole("", " ", PLAIN);

fn role(machine: &Machine, row: usize, sum: usize) -> CellRole {
    let cell = machine.rows[row][sum].as_ref();
    let reading = machine.dice.saturating_sub(usize::from(machine.total.is_none()));
    match machine.last {
        step if (row, Some(sum)) == (machine.new_row(), step.cell()) => WRITTEN,
        Step::Add { sum: at, face } if (row, sum) == (machine.old_row(), at - face) => READ,
        Step::Answer(at) if (row, sum) == (machine.answer_row(), at) && !machine.is_done() => READ,
        _ if machine.is_wrong(row, sum) => WRONG,
        _ if reuses_rows(machine) && cell.is_some_and(|cell| cell.dice < reading) => STALE,
        _ => IDLE,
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

/// The fewest and the most columns for a cell. They are sized for the largest final count, so that
/// the columns do not shift during a run.
fn widths(machine: &Machine, session: &Revealed) -> [usize; 2] {
    if machine.program.method == Method::Probabilities {
        return ["0.02778", "1.2346e-24"].map(|number| number.len() + MARKS);
    }
    let (mut largest, mut sign): (UBig, _) = (session.shown.ways_to(session.shown.likeliest()), 0);
    for cell in machine.rows.iter().flatten().flatten() {
        if let Value::Whole(count) = &cell.value {
            largest = largest.max(count.unsigned_abs());
            sign = sign.max(usize::from(*count < IBig::ZERO));
        }
    }
    let digits = number::widths(&largest);
    [digits.start(), digits.end()].map(|digits| sign + digits + MARKS)
}

/// The one sum that the cells, the bars and the answer all mark: the one that the last step wrote.
/// At the end it is the first wrong one, or else the cursor's, which a click or a lesson may set.
pub fn lit_sum(machine: &Machine, session: &Revealed) -> Option<usize> {
    if !machine.is_done() {
        return if let Step::Answer(sum) = machine.last { Some(sum) } else { machine.last.cell() };
    }
    let is_cursor_unmoved = session.sum() == session.shown.likeliest();
    let first_wrong =
        (0..machine.rows[0].len()).find(|&sum| machine.is_wrong(machine.final_row(), sum));
    first_wrong.filter(|_| is_cursor_unmoved).or(Some(session.sum() as usize))
}

pub fn draw(machine: &Machine, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (program, length, lit) =
        (machine.program, machine.rows[0].len(), lit_sum(machine, session));
    let room = usize::from(area.width).saturating_sub(NAMES);
    // A running step reads a cell for each face, before the one that it writes.
    let in_view = if machine.is_done() { 5 } else { program.sides + 1 };
    let [least, most] = widths(machine, session);
    let fitting = (room / in_view).clamp(least, most);
    let width = fitting.max(length.to_string().len() + MARKS).max((room / length).min(9));
    let focus = lit.unwrap_or(match machine.last {
        Step::NextDie(dice) if program.method == Method::OneRow => dice * program.sides,
        Step::NextDie(dice) => dice,
        _ => machine.dice * (program.sides + 1) / 2,
    });
    let last = (room / width).saturating_sub(1);
    let before = if machine.is_done() { last / 2 } else { program.sides.clamp(last / 2, last) };
    let sums = window(length, room / width, focus, before);

    let corrects =
        program.mistake.is_some() && usize::from(area.height) > 1 + machine.rows.len().min(2);
    let height = usize::from(area.height).saturating_sub(1 + usize::from(corrects));
    let right = text::cut(&t!(canvas.wording, "entry-right"), NAMES, "");
    let mut draw_row = |name: &str, cell: &dyn Fn(usize) -> (String, Style)| {
        let row = area.take_top(1);
        canvas.put(row, 0, 0, name, MUTED);
        for (column, sum) in sums.clone().enumerate() {
            let ((text, style), end) = (cell(sum), NAMES + (column + 1) * width);
            canvas.put(row, end.saturating_sub(canvas.wording.width(&text)), 0, &text, style);
            canvas.clickable(row.part(end - width, 0, width, 1), Target::Sum(sum as i64));
        }
    };
    draw_row(if sums.start > 0 { "s     ‹" } else { "s" }, &|sum| {
        let (mark, style) = if Some(sum) == lit { ("▼", ACCENT) } else { ("", MUTED) };
        let more = if sum + 1 == sums.end && sum + 1 < length { "›" } else { " " };
        (format!("{mark}{sum}{more}"), style)
    });
    let spelled = |value: Value| number::value(&value, width - MARKS);
    for row in window(machine.rows.len(), height, machine.dice, height.saturating_sub(1)) {
        draw_row(&row_name(program.method, row), &|sum| match role(machine, row, sum) {
            IDLE if machine.rows[row][sum].is_none() => ("· ".into(), MUTED),
            CellRole(open, close, style) => {
                (format!("{open}{}{close}", spelled(machine.value(row, sum))), style)
            }
        });
    }
    // The right numbers are those of the newest row.
    let newest = (0..machine.rows.len())
        .rfind(|&row| machine.rows[row].iter().flatten().any(|cell| cell.dice == machine.dice));
    let correction = |sum: usize| {
        let row = newest.filter(|&row| corrects && machine.is_wrong(row, sum))?;
        Some(spelled(machine.true_value(machine.rows[row][sum].as_ref()?.dice, sum)) + " ")
    };
    if sums.clone().any(|sum| correction(sum).is_some()) {
        draw_row(&right, &|sum| (correction(sum).unwrap_or_default(), GOOD));
    }
}

pub fn draw_legend(machine: &Machine, canvas: &mut Canvas, area: Rect) {
    let mut roles = vec![(WRITTEN, "role-written"), (READ, "role-read")];
    roles.extend(reuses_rows(machine).then_some((STALE, "role-stale")));
    roles.extend(machine.program.mistake.map(|_| (WRONG, "role-wrong")));
    let spans = roles.into_iter().map(|(CellRole(open, close, style), id)| {
        let text = format!("  {open}{}{close}", t!(canvas.wording, id));
        span(text, Style { fg: style.bg.or(style.fg), ..PLAIN })
    });
    canvas.right(area, &spans.collect::<Spans>());
}

/// `answer [0.02778, …]`, wrapped, and scrolled to the entry that matters.
pub fn draw_answer(machine: &Machine, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let length = machine.answer.len();
    canvas.put(area.take_left(NAMES), 0, 0, "answer", PLAIN);
    if length == 0 {
        return canvas.text(area, "[]", MUTED);
    }
    // In a wrong program, the lit sum may have no entry.
    let lit = lit_sum(machine, session).filter(|&sum| sum >= machine.dice);
    let current = lit.map(|sum| machine.answer_index(sum));
    let per_row = (usize::from(area.width).saturating_sub(BRACKETS) / ENTRY).max(1);
    let shown = centred_window(length, per_row * usize::from(area.height), current.unwrap_or(0));
    for first in shown.clone().step_by(per_row) {
        let opening = match first {
            0 => "[",
            _ if first == shown.start => "…",
            _ => " ",
        };
        let mut line = vec![span(opening, MUTED)];
        for index in first..shown.end.min(first + per_row) {
            let (mark, style) =
                if machine.is_wrong_entry(index) { ("✗", BAD) } else { ("", PLAIN) };
            let style =
                if Some(index) == current { ACCENT.patch(style).underlined() } else { style };
            let entry = format!("{mark}{}", number::answer_entry(&machine.answer[index]));
            let after = match index + 1 {
                next if next == length => " ]",
                next if next == shown.end => ", …",
                _ => ",",
            };
            let indent = " ".repeat((ENTRY - 1).saturating_sub(text::width(&entry)));
            line.extend([span(indent, PLAIN), span(entry, style), span(after, MUTED)]);
        }
        canvas.line(area.take_top(1), &line);
    }
}
