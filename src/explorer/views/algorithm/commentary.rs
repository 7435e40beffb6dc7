//! Says what the last step did, and at the end, what the checks make of the answer.

use dashu_ratio::Relaxed;
use ratatui::{layout::Rect, style::Style};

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
    trace::{Location, Machine, Method, SelfCheck, Step, Stepper, Value},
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

/// The name in the pseudocode of the cell for so many `dice`, which is `old` or `new`.
fn cell_name(machine: &Machine, dice: usize, sum: usize, row: &str) -> String {
    match machine.program.method {
        Method::FullTable => format!("f[{dice}][{sum}]"),
        Method::OneRow => format!("f[{sum}]"),
        Method::TwoRows | Method::Probabilities => format!("{row}[{sum}]"),
    }
}

fn place_name(place: Location) -> String {
    match place {
        Location::Cell { dice, sum } => format!("f({dice},{sum})"),
        Location::Total => "total".into(),
        Location::Answer(index) => format!("ans[{index}]"),
    }
}

/// The values that the last step, or else the cursor, and the first fault are about, whole.
pub fn numbers(machine: &Machine, cursor: i64) -> Vec<NamedNumber> {
    let (dice, old, new) = (machine.dice, machine.old_row(), machine.new_row());
    let cell =
        |dice, row, sum, name| (cell_name(machine, dice, sum, name), machine.value(row, sum));
    let mut values = match machine.last {
        Step::Add { sum, face } => {
            vec![cell(dice, new, sum, "new"), cell(dice - 1, old, sum - face, "old")]
        }
        Step::Answer(_) => vec![cell(dice, machine.final_row(), cursor as usize, "old")],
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
        Step::Start => (vec![], t!(wording, "step-start")),
        Step::NextDie(dice) => (vec![], t!(wording, "step-next-die", dice = dice)),
        Step::Clear(sum) => (
            vec![format!("{} = 0", cell_name(machine, dice, sum, "new"))],
            t!(wording, "step-clear", dice = dice, sum = sum),
        ),
        Step::Add { sum, face } => {
            let floats = machine.program.method == Method::Probabilities;
            let share = if floats { format!("/{}", machine.program.sides) } else { String::new() };
            let (to, from) = (
                cell_name(machine, dice, sum, "new"),
                cell_name(machine, dice - 1, sum - face, "old"),
            );
            let terms =
                [machine.before.clone(), machine.value(old, sum - face), machine.value(new, sum)];
            let equals = if terms.iter().all(|term| number::is_whole_value(term, NUMBER)) {
                "="
            } else {
                "≈"
            };
            let [before, added, after] = terms.each_ref().map(value);
            (
                vec![
                    format!("{to} += {from}{share}"),
                    format!("{before} + {added}{share} {equals} {after}"),
                ],
                t!(wording, "step-add", face = face, rest = sum - face, sum = sum),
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
    }
}

fn assignment(name: String, value: &Value) -> String {
    let equals = if number::is_whole_value(value, NUMBER) { "=" } else { "≈" };
    format!("{name} {equals} {}", number::value(value, NUMBER))
}
