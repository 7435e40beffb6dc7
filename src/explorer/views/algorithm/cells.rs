//! The program's memory: its cells, the answer array, and a picture of the row being filled.

use ratatui::{layout::Rect, style::Style};

use super::commentary::{entry, spelled};
use crate::{
    count::log2,
    distribution::{
        bins::{Bins, Extent},
        decimal,
    },
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        cut::{Cut, window},
        session::Session,
        theme::{MUTED, PLAIN, STRONG, Theme},
        widgets::{histogram::Histogram, ruler::Ruler},
    },
    language::{t, text},
    report::number,
    trace::{Cell, Machine, Method, Place, Step, Stepper, Value},
};

const NAMES: usize = 6;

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
    fn dress(self, text: &str, theme: Theme) -> (String, Style) {
        match self {
            Self::Written => (format!("[{text}]"), theme.cursor.bold().reversed()),
            Self::Read => (format!("({text})"), theme.asked.bold()),
            Self::Wrong => (format!("✗{text} "), theme.bad.reversed()),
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
    let answer_rows = entries.div_ceil(entries_per_row(machine, area)).min(1 + spare / 2).min(4);
    let room = usize::from(area.height).saturating_sub(1 + answer_rows);
    let rows = machine.rows.len().min(if room >= 14 { room - 9 } else { room });

    // A finished run shows where it first went wrong, or else follows the cursor.
    let focus = match (machine.last, machine.fault.as_ref().map(|fault| fault.place)) {
        (_, Some(Place::Cell { sum, .. }))
            if stepper.is_done() && session.index() == session.shown.peak() =>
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
    draw_answer(stepper, session, canvas, area.take_top(answer_rows));
    if area.height >= 4 {
        draw_row(machine, canvas, area);
    }
}

/// Only then can a cell go stale: in the full table, each row stays true of its own dice.
fn reuses_rows(machine: &Machine) -> bool {
    machine.program.method != Method::FullTable
}

fn role(stepper: &Stepper, row: usize, sum: usize) -> Role {
    let machine = stepper.machine();
    let ((old, new), cell) = (machine.working_rows(), machine.rows[row][sum].as_ref());
    let is_wrong = |cell: &Cell| {
        machine
            .fault
            .as_ref()
            .is_some_and(|fault| fault.place == Place::Cell { dice: cell.dice, sum })
    };
    let reading =
        if machine.total.is_some() { machine.dice } else { machine.dice.saturating_sub(1) };
    match machine.last {
        Step::Add { sum: written, .. } | Step::Clear(written) if (row, sum) == (new, written) => {
            Role::Written
        }
        Step::Add { sum: written, face } if (row, sum) == (old, written - face) => Role::Read,
        Step::Answer(read) if (row, sum) == (machine.final_row(), read) && !stepper.is_done() => {
            Role::Read
        }
        _ if cell.is_some_and(is_wrong) => Role::Wrong,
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
    let (machine, wording, theme) = (stepper.machine(), canvas.wording, canvas.theme);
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
            if sum as i64 == session.sum() { ("▼", theme.cursor.bold()) } else { ("", MUTED) };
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
                (role, _) => {
                    role.dress(&spelled(&machine.value(row, sum), width - 2, wording), theme)
                }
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
        let (text, style) = role.dress(&t!(canvas.wording, id), canvas.theme);
        [span("  ", PLAIN), span(text, style.not_reversed().not_bold())]
    });
    canvas.right(area, &spans.collect::<Spans>());
}

fn entries_per_row(machine: &Machine, area: Rect) -> usize {
    let widest =
        machine.answer.iter().map(|value| entry(value).len()).fold("0.00000".len(), usize::max);
    (usize::from(area.width).saturating_sub(NAMES + 3) / (widest + 2)).max(1)
}

/// `ans = [0.02778, …]`, wrapped, and scrolled to the entry that matters.
fn draw_answer(stepper: &Stepper, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (machine, theme) = (stepper.machine(), canvas.theme);
    let (len, per_row) = (machine.answer.len(), entries_per_row(machine, area));
    let wrong = matches!(machine.fault.as_ref().map(|fault| fault.place), Some(Place::Answer(_)))
        .then_some(0);
    let current = if stepper.is_done() {
        machine.answer_index(session.sum() as usize)
    } else {
        len.saturating_sub(1)
    };
    let size = [span(t!(canvas.wording, "answer-length", length = len), MUTED)];
    canvas.put(area.take_left(NAMES), 0, 0, "ans", STRONG);
    if len == 0 {
        return canvas.line(area, &[span("[]", MUTED)]);
    }

    let room = (per_row * usize::from(area.height)).saturating_sub(2).max(1);
    let shown = window(len, room, wrong.unwrap_or(current), (room - 1) / 2);
    let entries: Vec<usize> = shown.clone().collect();
    for (row, indices) in entries.chunks(per_row).enumerate() {
        let mut line = vec![span(
            if row > 0 {
                " "
            } else if shown.start > 0 {
                "[… "
            } else {
                "["
            },
            PLAIN,
        )];
        for &index in indices {
            let (mark, style) = match index {
                _ if Some(index) == wrong => ("✗", theme.bad.reversed()),
                _ if index == current => ("", theme.cursor.bold().underlined()),
                _ => ("", PLAIN),
            };
            let after = if index + 1 == len {
                "]  "
            } else if index + 1 == shown.end {
                ", …]  "
            } else {
                ", "
            };
            line.extend([
                span(format!("{mark}{}", entry(&machine.answer[index])), style),
                span(after, PLAIN),
            ]);
        }
        let place = area.take_top(1);
        canvas.line(place, &line);
        if indices.last() == entries.last() {
            let after = place.part(canvas.width(&line), 0, usize::MAX, 1);
            canvas
                .line(if canvas.width(&size) <= after.width.into() { after } else { area }, &size);
        }
    }
}

/// The row that is being filled, as bars. A mistake shows in its shape.
fn draw_row(machine: &Machine, canvas: &mut Canvas, area: Rect) {
    let filling = matches!(machine.last, Step::NextDie(_) | Step::Clear(_) | Step::Add { .. });
    let row = &machine.rows[if filling || machine.program.method == Method::FullTable {
        machine.working_rows().1
    } else {
        0
    }];
    let height = |sum: i64| {
        let exact = usize::try_from(sum).ok().and_then(|sum| row.get(sum)?.as_ref()?.value.exact());
        let positive = exact
            .as_ref()
            .and_then(|exact| Some((exact.numerator().as_ubig()?, exact.denominator())));
        positive.map_or(0.0, |(top, bottom)| (log2(top) - log2(bottom)).exp2())
    };
    let sums = 0..=row.len() as i64 - 1;
    let extent = Extent { all: sums.clone(), wanted: sums, step: 1 };
    let ruler = Ruler::fitted(Bins::fit(&extent, area.width.into()), area.width.into());
    let mut histogram =
        Histogram::new(&ruler, 0, |slot| slot.sums.clone().map(height).sum::<f64>().log10());
    // The axis is that of the finished row, so that the bars grow into it.
    let (dice, sides) = (machine.dice, machine.program.sides);
    if let Some(Value::Ratio(ways, total)) =
        (dice > 0).then(|| machine.true_chance(dice, dice * (sides + 1) / 2))
    {
        let divisor =
            if machine.program.method == Method::Probabilities { total } else { 1.into() };
        histogram.reach = (ways.to_f64().value() / divisor.to_f64().value()).log10();
    }
    if let Step::Add { sum, .. } | Step::Clear(sum) = machine.last {
        histogram.cursor = Some((sum as i64, sum.to_string()));
    }
    histogram.draw(canvas, area);
}
