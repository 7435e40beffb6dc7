//! The pseudocode of each method, with the current line lit and the mistake marked.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, centred_window},
        theme::{ACCENT, BAD, PLAIN},
    },
    trace::{Method, Mistake, Program, Step, Stepper},
};

/// The room for the longest line, in ASCII too, and for the longest listing.
pub const WIDTH: usize = 40;
pub const HEIGHT: usize = 9;

struct CodeLine {
    text: String,
    /// Whether a step is this line's.
    runs: fn(Step) -> bool,
    wrong: bool,
}

/// Every range is written `a ≤ x ≤ b`, since `a..b` leaves out `b` in many languages.
fn listing(program: Program) -> Vec<CodeLine> {
    let mut lines = counting(program);
    lines.extend(total(program));
    lines.extend(answer(program));
    lines
}

fn line(runs: fn(Step) -> bool, text: impl Into<String>) -> CodeLine {
    CodeLine { text: text.into(), runs, wrong: false }
}

impl CodeLine {
    fn wrong_if(self, wrong: bool) -> Self {
        Self { wrong: self.wrong || wrong, ..self }
    }
}

fn counting(program: Program) -> Vec<CodeLine> {
    use Mistake::*;
    let (k, last, makes) = (program.sides, program.last_face(), |mistake| program.makes(mistake));
    let start = |text: String| line(|step| step == Step::Start, text);
    let dice = |then: &str| {
        let first = 1 + usize::from(program.starts_with_a_die());
        line(|step| matches!(step, Step::NextDie(_)), format!("for {first} ≤ i ≤ n:{then}"))
    };
    let sums = |then: &str| {
        line(|step| matches!(step, Step::Clear(_)), format!("  for i ≤ s ≤ {k}i{then}"))
    };
    let faces =
        |guard: &str| line(|_| false, format!("    for 1 ≤ d ≤ {last}{guard}:")).wrong_if(last < k);
    let add = |text: &str| {
        let narrow = program.count_bits().map(|bits| format!("  (int{bits})"));
        let text = format!("      {text}{}", narrow.as_deref().unwrap_or_default());
        line(|step| matches!(step, Step::Add { .. }), text).wrong_if(narrow.is_some())
    };
    let swap = |new: &str| line(|step| step == Step::Swap, format!("  old, new = new, {new}"));
    let first_die = |row: &str| {
        let last = program.last_face_of_first_die();
        start(format!("for 1 ≤ s ≤ {last}: {row}[s] = 1")).wrong_if(last < k)
    };
    match program.method {
        Method::FullTable => vec![
            start("f[0][0] = 1".into()),
            dice(""),
            sums(": f[i][s] = 0"),
            faces(" if d ≤ s"),
            add("f[i][s] += f[i-1][s-d]"),
        ],
        Method::TwoRows => vec![
            if program.starts_with_a_die() { first_die("old") } else { start("old[0] = 1".into()) },
            dice(if makes(WrongRow) { " new = zeros" } else { "" }),
            sums(if makes(Uncleared) { ":" } else { ": new[s] = 0" }).wrong_if(makes(Uncleared)),
            faces(if program.is_guarded() { " if s-d ≥ i-1" } else { " if d ≤ s" }),
            add("new[s] += old[s-d]"),
            swap(if makes(Uncleared) || makes(WrongRow) { "old" } else { "zeros" })
                .wrong_if(makes(Uncleared)),
        ],
        Method::OneRow => vec![
            first_die("f"),
            dice(""),
            sums(if makes(Forwards) { ", up: f[s] = 0" } else { ", down: f[s] = 0" })
                .wrong_if(makes(Forwards)),
            faces(if makes(Stale) { " if s-d ≥ 1" } else { " if s-d ≥ i-1" })
                .wrong_if(makes(Stale)),
            add("f[s] += f[s-d]"),
        ],
        Method::Probabilities => vec![
            start("old = {0: 1.0}".into()),
            dice(""),
            line(|_| false, "  for each s in old:"),
            faces(""),
            add(&format!("new[s+d] += old[s] * (1/{k})")),
            swap("{}"),
        ],
    }
}

fn total(program: Program) -> Option<CodeLine> {
    let k = program.sides;
    let (text, wrong) = match program.mistake {
        _ if program.method == Method::Probabilities => return None,
        Some(Mistake::SaturatedTotal) => (format!("total = (int) pow({k}, n)"), true),
        Some(Mistake::WrongTotal) => (format!("total = {k}^(n-1)"), true),
        _ => match program.total_bits() {
            Some(bits) => (format!("total = {k}^n  (int{bits})"), true),
            None => (format!("total = {k}^n"), false),
        },
    };
    Some(line(|step| step == Step::Total, text).wrong_if(wrong))
}

fn answer(program: Program) -> [CodeLine; 2] {
    use Mistake::*;
    let k = program.sides;
    let cell = match (program.method, program.makes(WrongRow)) {
        (Method::FullTable, false) => "f[n][s]",
        (Method::FullTable, true) => "f[n-1][s]",
        (Method::OneRow, _) => "f[s]",
        (_, false) => "old[s]",
        (_, true) => "new[s]",
    };
    let chance = match program.mistake {
        Some(Flat) => format!("1 / ({}n+1)", k - 1),
        Some(IntegerDivision) => format!("{cell} // total"),
        _ if program.method == Method::Probabilities => cell.into(),
        _ => format!("{cell} / total"),
    };
    let index = if program.makes(NoOffset) { "s" } else { "s-n" };
    [
        line(|_| false, format!("for n ≤ s ≤ {k}n:")),
        line(|step| matches!(step, Step::Answer(_)), format!("  ans[{index}] = {chance}"))
            .wrong_if(matches!(
                program.mistake,
                Some(NoOffset | WrongRow | IntegerDivision | Flat)
            )),
    ]
}

/// A short `area` scrolls to the line that runs, or at the end to the first that is wrong.
pub fn draw(stepper: &Stepper, canvas: &mut Canvas, mut area: Rect) {
    let (listing, last) = (listing(stepper.machine().program), stepper.machine().last);
    let current = listing.iter().position(|line| (line.runs)(last)).filter(|_| !stepper.is_done());
    let focus = current.or_else(|| listing.iter().position(|line| line.wrong)).unwrap_or(0);
    for index in centred_window(listing.len(), area.height.into(), focus) {
        let line = &listing[index];
        let (marker, style) = match (Some(index) == current, line.wrong) {
            (true, true) => ("▶ ", BAD),
            (true, false) => ("▶ ", ACCENT),
            (false, true) => ("✗ ", BAD),
            (false, false) => ("  ", PLAIN),
        };
        canvas.line(area.take_top(1), &[span(marker, style), span(&line.text, style)]);
    }
}
