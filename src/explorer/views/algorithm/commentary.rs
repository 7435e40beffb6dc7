//! Says what the last step did, and at the end, what the checks make of the answer.

use dashu_ratio::Relaxed;
use ratatui::layout::Rect;

use crate::{
    distribution::decimal,
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        theme::{ACCENT, BAD, GOOD, MUTED, PLAIN},
    },
    language::{Wording, t},
    report::number,
    trace::{Check, Machine, Method, Mistake, Place, Program, Step, Stepper, Value},
};

pub fn method(method: Method, wording: Wording) -> String {
    let id = match method {
        Method::FullTable => "method-full-table",
        Method::TwoRows => "method-two-rows",
        Method::OneRow => "method-one-row",
        Method::Probabilities => "method-probabilities",
    };
    t!(wording, id)
}

pub fn mistake(program: Program, mistake: Mistake, wording: Wording) -> String {
    let id = match mistake {
        Mistake::Forwards => "mistake-forwards",
        Mistake::Stale => "mistake-stale",
        Mistake::WrongTotal => "mistake-wrong-total",
        Mistake::NoOffset => "mistake-no-offset",
        Mistake::Int32 => "mistake-int32",
        Mistake::Int64 => "mistake-int64",
        Mistake::Uncleared => "mistake-uncleared",
        Mistake::WrongRow => "mistake-wrong-row",
        Mistake::SaturatedTotal => "mistake-saturated-total",
        Mistake::FiveFaces => "mistake-five-faces",
        Mistake::IntegerDivision => "mistake-integer-division",
        Mistake::Flat => "mistake-flat",
    };
    t!(wording, id, sides = program.sides)
}

/// A value in at most `columns`.
pub fn spelled(value: &Value, columns: usize, wording: Wording) -> String {
    let whole = |number, columns: usize| {
        let (sign, size) = number::signed(number);
        format!("{sign}{}", number::elided(&size, columns.saturating_sub(sign.len()), wording))
    };
    match value {
        Value::Whole(number) => whole(number, columns),
        Value::Ratio(count, total) => {
            format!("{}/{}", whole(count, columns / 2), whole(total, columns / 2))
        }
        Value::Float(float) => {
            let exact = Relaxed::try_from(*float).unwrap_or_default();
            let mut spellings = (2..=17).rev().map(|digits| number::significant(&exact, digits));
            spellings
                .find(|text| text.len() <= columns)
                .unwrap_or_else(|| number::significant(&exact, 1))
        }
    }
}

/// An entry of the answer to five places, as the problem asks, but never as 0 if it isn't.
pub fn entry(value: &Value) -> String {
    let Some(exact) = value.exact() else { return "÷0".into() };
    let (sign, size) = number::signed(exact.numerator());
    let tiny = !size.is_zero() && &size * 200_000u32 < *exact.denominator();
    let huge = size > exact.denominator() * 1000u32;
    format!(
        "{sign}{}",
        if tiny || huge {
            decimal::scientific(&size, exact.denominator(), 2)
        } else {
            decimal::fixed(&size, exact.denominator(), 5)
        }
    )
}

/// The name in the pseudocode of the cell for so many `dice`, which is `old` or `new`.
fn cell_name(machine: &Machine, dice: usize, sum: usize, row: &str) -> String {
    match machine.program.method {
        Method::FullTable => format!("f[{dice}][{sum}]"),
        Method::OneRow => format!("f[{sum}]"),
        Method::TwoRows | Method::Probabilities => format!("{row}[{sum}]"),
    }
}

fn place_name(place: Place) -> String {
    match place {
        Place::Cell { dice, sum } => format!("f({dice},{sum})"),
        Place::Total => "total".into(),
        Place::Answer(index) => format!("ans[{index}]"),
    }
}

/// The values that the last step and the first fault are about, whole.
pub fn numbers(machine: &Machine, wording: Wording) -> Vec<(String, String)> {
    let (old, new) = machine.working_rows();
    let mut values = Vec::new();
    if let Step::Add { sum, face } = machine.last {
        values.push((cell_name(machine, machine.dice, sum, "new"), machine.value(new, sum)));
        values.push((
            cell_name(machine, machine.dice - 1, sum - face, "old"),
            machine.value(old, sum - face),
        ));
    }
    values
        .extend(machine.fault.as_ref().map(|fault| (place_name(fault.place), fault.found.clone())));
    values.into_iter().map(|(name, value)| (name, spelled(&value, usize::MAX, wording))).collect()
}

pub fn draw(stepper: &Stepper, canvas: &mut Canvas, mut area: Rect) {
    let (machine, wording) = (stepper.machine(), canvas.wording);
    let room = usize::from(area.width);
    let verdict = match &machine.fault {
        Some(fault) => {
            let [found, expected] = [&fault.found, &fault.expected]
                .map(|value| spelled(value, room.saturating_sub(12).max(10), wording));
            Some((
                t!(
                    wording,
                    "first-wrong",
                    place = place_name(fault.place),
                    found = found,
                    expected = expected
                ),
                BAD,
            ))
        }
        None if machine.program.method == Method::Probabilities && machine.dice > 0 => {
            let error = number::significant(
                &Relaxed::try_from(machine.float_error(0)).unwrap_or_default(),
                2,
            );
            Some((t!(wording, "float-error", error = error), PLAIN))
        }
        None if stepper.is_done() && machine.program.mistake.is_some() => {
            Some((t!(wording, "mistake-unseen"), PLAIN))
        }
        None => None,
    };
    if let Some((verdict, style)) = verdict {
        let mut rows = area.take_bottom(canvas.wrap(&verdict, area.width).len());
        canvas.paragraph(&mut rows, &verdict, style);
    }
    if stepper.is_done() {
        let mut checks = machine.checks();
        // If they don't all fit, those that fail matter most.
        if checks.len() > area.height.into() {
            checks.sort_by_key(|(_, passed)| *passed);
        }
        for (check, passed) in checks {
            let (mark, style) = if passed { ("✓ ", GOOD) } else { ("✗ ", BAD) };
            canvas.line(
                area.take_top(1),
                &[span(mark, style), span(describe(machine, check, passed, wording), PLAIN)],
            );
        }
        return;
    }
    let (arithmetic, words) = narrate(machine, room, wording);
    arithmetic.iter().for_each(|line| canvas.paragraph(&mut area, line, ACCENT.bold()));
    area.take_top(usize::from(!arithmetic.is_empty() && area.height > 4));
    canvas.paragraph(&mut area, &words, if arithmetic.is_empty() { PLAIN } else { MUTED });
}

fn describe(machine: &Machine, check: Check, passed: bool, wording: Wording) -> String {
    let Program { dice, sides, .. } = machine.program;
    let (power, length) = (format!("{sides}^{dice}"), dice * (sides - 1) + 1);
    match check {
        Check::Total if passed => t!(wording, "check-total", power = power),
        Check::Total => t!(
            wording,
            "check-total-failed",
            power = power,
            found = spelled(&Value::Whole(machine.final_sum().trunc()), 9, wording)
        ),
        Check::Symmetric if passed => t!(wording, "check-symmetric"),
        Check::Symmetric => t!(wording, "check-symmetric-failed"),
        Check::Length if passed => t!(wording, "check-length", step = sides - 1, length = length),
        Check::Length => t!(wording, "check-length-failed", step = sides - 1, length = length),
        Check::Ends if passed => t!(wording, "check-ends", power = power),
        Check::Ends => t!(wording, "check-ends-failed", power = power),
        Check::AddsToOne if passed => t!(wording, "check-adds-to-one"),
        Check::AddsToOne => t!(wording, "check-adds-to-one-failed"),
    }
}

/// The last step as arithmetic, and in words.
fn narrate(machine: &Machine, room: usize, wording: Wording) -> (Vec<String>, String) {
    let (dice, (old, new)) = (machine.dice, machine.working_rows());
    let value = |value: &Value| spelled(value, (room / 3).max(9) - 2, wording);
    match machine.last {
        Step::Start if machine.program.starts_with_a_die() => {
            (vec![], t!(wording, "step-start-one-die"))
        }
        Step::Start => (vec![], t!(wording, "step-start")),
        Step::NextDie(dice) => (vec![], t!(wording, "step-next-die", dice = dice)),
        Step::Clear(sum) => (
            vec![format!("{} = 0", cell_name(machine, dice, sum, "new"))],
            t!(wording, "step-clear", dice = dice, sum = sum),
        ),
        Step::Add { sum, face } => {
            let share = if machine.program.method == Method::Probabilities {
                format!("/{}", machine.program.sides)
            } else {
                String::new()
            };
            let names = format!(
                "{} += {}{share}",
                cell_name(machine, dice, sum, "new"),
                cell_name(machine, dice - 1, sum - face, "old")
            );
            let values = format!(
                "{} + {}{share} = {}",
                value(&machine.before),
                value(&machine.value(old, sum - face)),
                value(&machine.value(new, sum))
            );
            (
                vec![names, values],
                t!(wording, "step-add", face = face, rest = sum - face, sum = sum),
            )
        }
        Step::Swap if machine.rows[1].iter().any(Option::is_some) => {
            (vec![], t!(wording, "step-swap-uncleared"))
        }
        Step::Swap => (vec![], t!(wording, "step-swap")),
        Step::Total => {
            let total = machine.total.iter().map(|total| {
                format!("total = {}", spelled(&Value::Whole(total.clone()), room - 8, wording))
            });
            (total.collect(), t!(wording, "step-total"))
        }
        Step::Answer(sum) => {
            let index = machine.answer_index(sum);
            let line =
                format!("ans[{index}] = {}", spelled(&machine.answer[index], room - 12, wording));
            (vec![line], t!(wording, "step-answer", sum = sum, index = index))
        }
    }
}
