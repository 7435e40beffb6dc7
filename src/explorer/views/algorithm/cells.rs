//! The program's cells, and the room that they leave for the answer and the bars.

use ratatui::{layout::Rect, style::Style};

use super::{NAMES, answer, bars, commentary::spelled};
use crate::{
    distribution::decimal,
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        layout::{TakeFromEdge, window},
        session::Session,
        theme::{ACCENT, BAD, BAR, MUTED, PLAIN, STRONG},
    },
    language::{t, text},
    report::number,
    trace::{Machine, Method, Place, Step, Stepper, Value},
};

/// The part that a cell plays in the last step. Each has a mark, so that none needs colour.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Written,
    Read,
    Wrong,
    /// Left over from fewer dice than are being read.
    Stale,
    Idle,
}

impl Role {
    fn dress(self, text: &str) -> (String, Style) {
        match self {
            Self::Written => (format!("[{text}]"), ACCENT.bold().reversed()),
            Self::Read => (format!("({text})"), BAR.bold()),
            Self::Wrong => (format!("✗{text} "), BAD.reversed()),
            Self::Stale => (format!("~{text} "), MUTED),
            Self::Idle => (format!("{text} "), PLAIN),
        }
    }
}

/// The sums, the working rows and a line of the answer.
pub fn least_rows(machine: &Machine) -> usize {
    2 + machine.rows.len().min(2)
}

pub fn draw(stepper: &Stepper, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let machine = stepper.machine();
    let spare = usize::from(area.height).saturating_sub(least_rows(machine));
    draw_legend(machine, canvas, area.take_top(usize::from(spare >= 1)));
    let entries = machine.program.dice * (machine.program.sides - 1) + 4;
    let answer_rows =
        entries.div_ceil(answer::entries_per_row(machine, area)).min(1 + spare / 2).min(4);
    let room = usize::from(area.height).saturating_sub(1 + answer_rows);
    let rows = machine.rows.len().min(if room >= 14 { room - 9 } else { room });

    // A finished run shows where it first went wrong, or else follows the cursor.
    let focus = match (machine.last, machine.fault.as_ref().map(|fault| fault.place)) {
        (_, Some(Place::Cell { sum, .. }))
            if stepper.is_done() && session.sum() == session.shown.likeliest() =>
        {
            sum
        }
        _ if stepper.is_done() => session.sum() as usize,
        (Step::Add { sum, .. } | Step::Clear(sum) | Step::Answer(sum), _) => sum,
        (Step::NextDie(_), _) if machine.program.method == Method::OneRow => {
            machine.dice * machine.program.sides
        }
        (Step::NextDie(dice), _) => dice,
        _ => machine.dice * (machine.program.sides + 1) / 2,
    };
    draw_grid(stepper, session, focus, canvas, area.take_top(1 + rows));
    area.take_top(usize::from(room > rows));
    answer::draw(stepper, session, canvas, area.take_top(answer_rows));
    if area.height >= 4 {
        bars::draw(machine, canvas, area);
    }
}

/// Only then can a cell go stale: in the full table, each row stays true of its own dice.
fn reuses_rows(machine: &Machine) -> bool {
    machine.program.method != Method::FullTable
}

fn role(stepper: &Stepper, row: usize, sum: usize) -> Role {
    let machine = stepper.machine();
    let ((old, new), cell) = (machine.working_rows(), machine.rows[row][sum].as_ref());
    let reading =
        if machine.total.is_some() { machine.dice } else { machine.dice.saturating_sub(1) };
    match machine.last {
        Step::Add { sum: written, .. } | Step::Clear(written) if (row, sum) == (new, written) => {
            Role::Written
        }
        Step::Add { sum: written, face } if (row, sum) == (old, written - face) => Role::Read,
        Step::Answer(read) if (row, sum) == (machine.answer_row(), read) && !stepper.is_done() => {
            Role::Read
        }
        _ if machine.is_wrong(row, sum) => Role::Wrong,
        _ if reuses_rows(machine) && cell.is_some_and(|cell| cell.dice < reading) => Role::Stale,
        _ => Role::Idle,
    }
}

fn draw_grid(
    stepper: &Stepper,
    session: &Session,
    focus: usize,
    canvas: &mut Canvas,
    mut area: Rect,
) {
    let (machine, wording) = (stepper.machine(), canvas.wording);
    let (len, sides, room) = (
        machine.rows[0].len(),
        machine.program.sides,
        usize::from(area.width).saturating_sub(NAMES),
    );
    let digits = machine.rows.iter().flatten().flatten().map(|cell| match &cell.value {
        Value::Whole(count) => {
            decimal::digits(&number::signed(count).1) + number::signed(count).0.len()
        }
        _ => 9,
    });
    // Cells are as wide as their numbers, as long as a whole window of them stays in view.
    let needed = digits.fold(len.to_string().len(), usize::max) + 2;
    let in_view = if stepper.is_done() { 5 } else { sides + 1 };
    let width = needed.min((room / in_view).max(10)).max((room / len).min(6));
    let columns = room / width;
    // A running step reads the `sides` cells before the one that it writes.
    let last = columns.saturating_sub(1);
    let before = if stepper.is_done() { last / 2 } else { sides.clamp(last / 2, last) };
    let sums = window(len, columns, focus, before);

    let header = area.take_top(1);
    canvas.put(header, 0, 0, if sums.start > 0 { "s   ‹" } else { "s" }, MUTED);
    for (column, sum) in sums.clone().enumerate() {
        let (mark, style) =
            if sum as i64 == session.sum() { ("▼", ACCENT.bold()) } else { ("", MUTED) };
        let more = if sum + 1 == sums.end && sums.end < len { "›" } else { " " };
        let place = header.part(NAMES + column * width, 0, width, 1);
        canvas.put(place, 0, 0, &text::pad_left(&format!("{mark}{sum}{more}"), width), style);
        canvas.clickable(Rect { height: area.height + 1, ..place }, Target::Sum(sum as i64));
    }
    let wrong_row = match machine.fault.as_ref().map(|fault| fault.place) {
        Some(Place::Cell { dice, .. }) if stepper.is_done() => dice,
        _ => machine.dice,
    };
    let height = usize::from(area.height);
    for row in window(machine.rows.len(), height, wrong_row, height.saturating_sub(1)) {
        let line = area.take_top(1);
        let name = match machine.program.method {
            Method::FullTable => format!("f[{row}]"),
            Method::OneRow => "f".into(),
            Method::TwoRows | Method::Probabilities => ["old", "new"][row].into(),
        };
        canvas.put(line, 0, 0, &name, STRONG);
        for (column, sum) in sums.clone().enumerate() {
            let (text, style) = match (role(stepper, row, sum), &machine.rows[row][sum]) {
                (Role::Idle, None) => ("· ".into(), MUTED),
                (role, _) => role.dress(&spelled(&machine.value(row, sum), width - 2, wording)),
            };
            canvas.put(
                line,
                NAMES + ((column + 1) * width).saturating_sub(wording.width(&text)),
                0,
                &text,
                style,
            );
        }
    }
}

fn draw_legend(machine: &Machine, canvas: &mut Canvas, area: Rect) {
    let roles =
        [(Role::Written, "role-written"), (Role::Read, "role-read"), (Role::Stale, "role-stale")];
    let roles = roles.into_iter().filter(|&(role, _)| role != Role::Stale || reuses_rows(machine));
    let spans = roles.flat_map(|(role, id)| {
        let (text, style) = role.dress(&t!(canvas.wording, id));
        [span("  ", PLAIN), span(text, style.not_reversed().not_bold())]
    });
    canvas.right(area, &spans.collect::<Spans>());
}
