//! Says what the last step did, and at the end, what the checks make of the answer.

use dashu_ratio::Relaxed;
use ratatui::{layout::Rect, style::Style, text::Span};

use super::cells::row_name;
use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        theme::{ACCENT, BAD, GOOD, MUTED, PLAIN},
    },
    language::{Wording, t},
    number,
    report::diagnosis::{self, CheckFinding, SelfCheck},
    trace::{CallKind, Machine, Method, Step, Value, WrongValue},
};

/// The columns of a number in a sentence: 2,176,782,336 with a sign.
const NUMBER: usize = 14;
/// The columns of the total of the counts, in the line of checks.
const TOTAL: usize = 11;

/// Two lines across the screen.
pub fn draw_brief(machine: &Machine, canvas: &mut Canvas, mut area: Rect) {
    let (first, wording) = (area.take_top(1), canvas.wording);
    let verdict = verdict(machine, wording).map(|(text, style)| span(text, style));
    if !machine.is_done() {
        canvas.parts(first, arithmetic(machine).into_iter().map(|part| vec![span(part, ACCENT)]));
        let fault = verdict.filter(|_| machine.fault.is_some());
        return canvas.line(area, &[fault.unwrap_or(span(words(machine, wording), PLAIN))]);
    }
    canvas.line(first, verdict.as_slice());
    if machine.last != Step::GiveUp {
        let checks = CheckFinding::of_run(machine, wording).into_iter().map(|finding| {
            // There is room for one number, and the total of the counts says the most.
            let is_total = finding.check == SelfCheck::CountsTotal;
            let total = number::integer(&machine.final_sum().trunc(), TOTAL);
            let name = finding.check.name(wording);
            let text = if is_total { format!("{name} {total}") } else { name };
            vec![mark(finding.passed), span(text, PLAIN)]
        });
        canvas.parts(area, checks);
    }
}

/// A panel beside the code, with the verdict at its foot.
pub fn draw_full(machine: &Machine, canvas: &mut Canvas, mut area: Rect) {
    let wording = canvas.wording;
    let mut foot = area.take_bottom(usize::from(area.height).saturating_sub(6));
    if let Some((verdict, style)) = verdict(machine, wording) {
        canvas.paragraph(&mut foot, &verdict, style);
    }
    if let Some(mistake) = machine.program.mistake.filter(|_| machine.fault.is_some()) {
        let fix = diagnosis::fix(mistake, machine.program.sides, wording);
        if canvas.wrap(&fix, foot.width).len() <= foot.height.into() {
            canvas.paragraph(&mut foot, &fix, PLAIN);
        }
    }
    if machine.is_done() {
        for CheckFinding { check, passed, detail } in CheckFinding::of_run(machine, wording) {
            let line = [mark(passed), span(check.name(wording) + "  ", PLAIN), span(detail, MUTED)];
            canvas.line(area.take_top(1), &line);
        }
    } else {
        canvas.paragraph(&mut area.take_top(3), &arithmetic(machine).join("\n"), ACCENT);
        canvas.paragraph(&mut area, &words(machine, wording), PLAIN);
    }
}

pub fn mark(passed: bool) -> Span<'static> {
    if passed { span("✓ ", GOOD) } else { span("✗ ", BAD) }
}

/// How the run stands against the engine.
fn verdict(machine: &Machine, wording: Wording) -> Option<(String, Style)> {
    Some(match &machine.fault {
        Some(WrongValue { place, found, expected }) => {
            let [found, expected] = [found, expected].map(|value| number::value(value, NUMBER));
            (t!(wording, "first-wrong", place = place, found = found, expected = expected), BAD)
        }
        None if machine.last == Step::GiveUp => {
            let [made, all] = [machine.tree.made.into(), machine.program.calls()];
            let [made, all] = [made, all].map(|calls| number::count(&calls, NUMBER));
            (t!(wording, "run-given-up", made = made, all = all), BAD)
        }
        None if machine.is_done() && machine.program.mistake.is_some() => {
            (t!(wording, "mistake-unseen"), PLAIN)
        }
        None if machine.program.method == Method::Probabilities && machine.dice > 0 => {
            let error = Relaxed::try_from(machine.float_error(0)).unwrap_or_default();
            (t!(wording, "float-error", error = number::significant(&error, 2)), MUTED)
        }
        None if machine.is_done() => (t!(wording, "run-exact"), PLAIN),
        None => return None,
    })
}

/// The name of a cell in the pseudocode.
fn cell_name(machine: &Machine, row: usize, sum: usize) -> String {
    match machine.program.method {
        method if method.is_recursive() => format!("ways({row},{sum})"),
        method => format!("{}[{sum}]", row_name(method, row)),
    }
}

/// The values that the last step, or else the cursor, and the first fault are about, whole.
pub fn numbers(machine: &Machine, cursor: i64) -> Vec<NamedNumber> {
    let cell = |row, sum| (cell_name(machine, row, sum), machine.value(row, sum));
    let mut values = match machine.last {
        Step::Add { sum, face } => {
            vec![cell(machine.new_row(), sum), cell(machine.old_row(), sum - face)]
        }
        Step::Answer(_) => vec![cell(machine.final_row(), cursor as usize)],
        Step::Return { dice, sum } => vec![cell(dice, sum)],
        _ => Vec::new(),
    };
    values.extend(machine.fault.clone().map(|fault| (fault.place.to_string(), fault.found)));
    values
        .iter()
        .map(|(name, value)| NamedNumber::new(name.clone(), number::full_value(value)))
        .collect()
}

/// What the last step did, in words.
fn words(machine: &Machine, wording: Wording) -> String {
    let (dice, method) = (machine.dice, machine.program.method);
    match machine.last {
        Step::Start if machine.program.starts_with_a_die() => t!(wording, "step-start-one-die"),
        Step::Start if method.is_recursive() => t!(wording, "step-define"),
        Step::Start => t!(wording, "step-start"),
        Step::NextDie(dice) => t!(wording, "step-next-die", dice = dice),
        Step::Clear(sum) => t!(wording, "step-clear", dice = dice, sum = sum),
        Step::Add { sum, face } => {
            let id = if method.pushes() { "step-push" } else { "step-add" };
            t!(wording, id, face = face, rest = sum - face, sum = sum)
        }
        Step::Swap if machine.rows[1].iter().all(Option::is_none) => t!(wording, "step-swap"),
        Step::Swap => t!(wording, "step-swap-uncleared"),
        Step::Total => t!(wording, "step-total"),
        Step::Answer(sum) => {
            t!(wording, "step-answer", sum = sum, index = machine.answer_index(sum))
        }
        Step::Call { dice, sum, kind } => {
            let id = match kind {
                CallKind::OutOfReach if dice == 0 => "call-no-dice",
                CallKind::OutOfReach => "call-out-of-reach",
                CallKind::NoDice => "step-start",
                CallKind::First => "call-first",
                CallKind::Repeated => "call-repeated",
                CallKind::Remembered => "call-remembered",
            };
            t!(wording, id, dice = dice, sum = sum)
        }
        Step::Return { .. } if method == Method::Memo => t!(wording, "return-kept"),
        Step::Return { .. } => t!(wording, "return-lost"),
        Step::GiveUp => String::new(),
    }
}

/// The same as arithmetic, if there is any.
fn arithmetic(machine: &Machine) -> Vec<String> {
    let (old, new) = (machine.old_row(), machine.new_row());
    let assigned = |name: &str, value: &Value| {
        vec![format!("{name} {} {}", equals(&[value]), number::value(value, NUMBER))]
    };
    match (machine.last, &machine.total, machine.tree.present()) {
        (Step::Clear(sum), ..) => vec![format!("{} = 0", cell_name(machine, new, sum))],
        (Step::Add { sum, face }, ..) => {
            let floats = machine.program.method == Method::Probabilities;
            let share = if floats { format!("/{}", machine.program.sides) } else { String::new() };
            let (to, from) = (cell_name(machine, new, sum), cell_name(machine, old, sum - face));
            let terms =
                [&machine.before, &machine.value(old, sum - face), &machine.value(new, sum)];
            let [before, added, after] = terms.map(|value| number::value(value, NUMBER));
            let numbers = format!("{before} + {added}{share} {} {after}", equals(&terms));
            vec![format!("{to} += {from}{share}"), numbers]
        }
        (Step::Total, Some(total), _) => assigned("total", &Value::Whole(total.clone())),
        (Step::Answer(sum), ..) => {
            let index = machine.answer_index(sum);
            assigned(&format!("answer[{index}]"), &machine.answer[index])
        }
        (_, _, Some(call)) => {
            let name = format!("ways({},{})", call.dice, call.sum);
            call.value.clone().map_or(vec![name.clone()], |it| assigned(&name, &Value::Whole(it)))
        }
        _ => Vec::new(),
    }
}

/// The sign of an equation between `values`, some of which may have to be rounded.
fn equals(values: &[&Value]) -> &'static str {
    if values.iter().all(|value| number::is_whole_value(value, NUMBER)) { "=" } else { "≈" }
}
