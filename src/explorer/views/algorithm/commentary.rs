//! Says what the last step did, and at the end, what the checks make of the answer.

use dashu_ratio::Relaxed;
use ratatui::{layout::Rect, style::Style};

use super::cells::row_name;
use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        theme::{ACCENT, BAD, GOOD, MUTED, PLAIN},
        widgets::answers::draw_line,
    },
    language::{Wording, t},
    number,
    report::diagnosis::{self, CheckFinding},
    trace::{CallKind, Location, Machine, Method, SelfCheck, Step, Stepper, Value},
};

/// The columns of a number in a sentence: 2,176,782,336 with a sign.
const NUMBER: usize = 14;
/// The columns of the total of the counts, in the line of checks.
const TOTAL: usize = 11;

/// Two lines across the screen.
pub fn draw_brief(stepper: &Stepper, canvas: &mut Canvas, mut area: Rect) {
    let (machine, wording) = (stepper.machine(), canvas.wording);
    let verdict = verdict(stepper, wording).map(|(text, style)| span(text, style));
    if stepper.is_done() {
        canvas.line(area.take_top(1), verdict.as_slice());
        if machine.last == Step::GiveUp {
            return;
        }
        let mut checks = CheckFinding::of_run(machine, wording).into_iter().map(|finding| {
            // There is room for one number, and the total of the counts says the most.
            let is_total = finding.result.check == SelfCheck::CountsTotal;
            let total = number::integer(&machine.final_sum().trunc(), TOTAL);
            let text = if is_total { format!("{} {total}", finding.name) } else { finding.name };
            let (mark, style) = mark(finding.result.passed);
            vec![span(mark, style), span(text, PLAIN)]
        });
        return draw_line(canvas, area, checks.next().unwrap_or_default(), checks.collect());
    }
    let (arithmetic, words) = narrate(machine, wording);
    let mut parts = arithmetic.into_iter().map(|part| vec![span(part, ACCENT)]);
    draw_line(canvas, area.take_top(1), parts.next().unwrap_or_default(), parts.collect());
    canvas.line(area, &[verdict.filter(|_| machine.fault.is_some()).unwrap_or(span(words, PLAIN))]);
}

/// A panel beside the code, with the verdict at its foot.
pub fn draw_full(stepper: &Stepper, canvas: &mut Canvas, mut area: Rect) {
    let (machine, wording) = (stepper.machine(), canvas.wording);
    let mut foot = area.take_bottom(usize::from(area.height).saturating_sub(6));
    if let Some((verdict, style)) = verdict(stepper, wording) {
        canvas.paragraph(&mut foot, &verdict, style);
    }
    if let Some(mistake) = machine.program.mistake.filter(|_| machine.fault.is_some()) {
        let fix = diagnosis::fix(mistake, machine.program.sides, wording);
        if canvas.wrap(&fix, foot.width).len() <= foot.height.into() {
            canvas.paragraph(&mut foot, &fix, PLAIN);
        }
    }
    if stepper.is_done() {
        for CheckFinding { result, name, detail } in CheckFinding::of_run(machine, wording) {
            let (mark, style) = mark(result.passed);
            let line = [span(mark, style), span(name + "  ", PLAIN), span(detail, MUTED)];
            canvas.line(area.take_top(1), &line);
        }
        return;
    }
    let (arithmetic, words) = narrate(machine, wording);
    let mut above = area.take_top(3);
    arithmetic.iter().for_each(|line| canvas.paragraph(&mut above, line, ACCENT));
    canvas.paragraph(&mut area, &words, PLAIN);
}

pub fn mark(passed: bool) -> (&'static str, Style) {
    if passed { ("✓ ", GOOD) } else { ("✗ ", BAD) }
}

/// How the run stands against the engine.
fn verdict(stepper: &Stepper, wording: Wording) -> Option<(String, Style)> {
    let machine = stepper.machine();
    Some(match &machine.fault {
        Some(fault) => {
            let [found, expected] =
                [&fault.found, &fault.expected].map(|value| number::value(value, NUMBER));
            let place = place_name(fault.place);
            (t!(wording, "first-wrong", place = place, found = found, expected = expected), BAD)
        }
        None if machine.last == Step::GiveUp => {
            let [made, all] = [machine.tree.made.into(), machine.program.calls()];
            let [made, all] = [made, all].map(|calls| number::count(&calls, NUMBER));
            (t!(wording, "run-given-up", made = made, all = all), BAD)
        }
        None if stepper.is_done() && machine.program.mistake.is_some() => {
            (t!(wording, "mistake-unseen"), PLAIN)
        }
        None if machine.program.method == Method::Probabilities && machine.dice > 0 => {
            let error = Relaxed::try_from(machine.float_error(0)).unwrap_or_default();
            (t!(wording, "float-error", error = number::significant(&error, 2)), MUTED)
        }
        None if stepper.is_done() => (t!(wording, "run-exact"), PLAIN),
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

fn place_name(place: Location) -> String {
    match place {
        Location::Cell { dice, sum } => format!("f({dice},{sum})"),
        Location::Total => "total".into(),
        Location::Answer(index) => format!("answer[{index}]"),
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
    values
        .extend(machine.fault.as_ref().map(|fault| (place_name(fault.place), fault.found.clone())));
    values
        .into_iter()
        .map(|(name, value)| NamedNumber::new(name, number::full_value(&value)))
        .collect()
}

/// The last step as arithmetic, and in words.
fn narrate(machine: &Machine, wording: Wording) -> (Vec<String>, String) {
    let (dice, old, new) = (machine.dice, machine.old_row(), machine.new_row());
    let value = |value: &Value| number::value(value, NUMBER);
    match machine.last {
        Step::Start if machine.program.starts_with_a_die() => {
            (vec![], t!(wording, "step-start-one-die"))
        }
        Step::Start if machine.program.method.is_recursive() => {
            (vec![], t!(wording, "step-define"))
        }
        Step::Start => (vec![], t!(wording, "step-start")),
        Step::NextDie(dice) => (vec![], t!(wording, "step-next-die", dice = dice)),
        Step::Clear(sum) => (
            vec![format!("{} = 0", cell_name(machine, new, sum))],
            t!(wording, "step-clear", dice = dice, sum = sum),
        ),
        Step::Add { sum, face } => {
            let floats = machine.program.method == Method::Probabilities;
            let share = if floats { format!("/{}", machine.program.sides) } else { String::new() };
            let (to, from) = (cell_name(machine, new, sum), cell_name(machine, old, sum - face));
            let terms =
                [machine.before.clone(), machine.value(old, sum - face), machine.value(new, sum)];
            let equals = if terms.iter().all(|term| number::is_whole_value(term, NUMBER)) {
                "="
            } else {
                "≈"
            };
            let words = if machine.program.method.pushes() { "step-push" } else { "step-add" };
            let [before, added, after] = terms.each_ref().map(value);
            (
                vec![
                    format!("{to} += {from}{share}"),
                    format!("{before} + {added}{share} {equals} {after}"),
                ],
                t!(wording, words, face = face, rest = sum - face, sum = sum),
            )
        }
        Step::Swap if machine.rows[1].iter().any(Option::is_some) => {
            (vec![], t!(wording, "step-swap-uncleared"))
        }
        Step::Swap => (vec![], t!(wording, "step-swap")),
        Step::Total => {
            let total = machine
                .total
                .iter()
                .map(|total| assignment("total".into(), &Value::Whole(total.clone())));
            (total.collect(), t!(wording, "step-total"))
        }
        Step::Answer(sum) => {
            let index = machine.answer_index(sum);
            let line = assignment(place_name(Location::Answer(index)), &machine.answer[index]);
            (vec![line], t!(wording, "step-answer", sum = sum, index = index))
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
            (present_call(machine), t!(wording, id, dice = dice, sum = sum))
        }
        Step::Return { .. } => {
            let has_memo = machine.program.method == Method::Memo;
            (
                present_call(machine),
                t!(wording, if has_memo { "return-kept" } else { "return-lost" }),
            )
        }
        Step::GiveUp => (vec![], String::new()),
    }
}

/// `ways(2,7)`, with its value once it has returned.
fn present_call(machine: &Machine) -> Vec<String> {
    let line = machine.tree.present().map(|call| {
        let name = format!("ways({},{})", call.dice, call.sum);
        let value = call.value.clone().map(Value::Whole);
        value.map_or(name.clone(), |value| assignment(name, &value))
    });
    line.into_iter().collect()
}

fn assignment(name: String, value: &Value) -> String {
    let equals = if number::is_whole_value(value, NUMBER) { "=" } else { "≈" };
    format!("{name} {equals} {}", number::value(value, NUMBER))
}
