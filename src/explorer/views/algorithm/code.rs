//! The pseudocode of each method, with the current line lit and the mistake marked.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        theme::{ACCENT, BAD, PLAIN},
    },
    language::Wording,
    trace::{Method, Mistake, Program, Step, Stepper},
};

pub struct Line {
    text: String,
    /// Whether a step is this line's.
    runs: fn(Step) -> bool,
    wrong: bool,
}

/// Every range is written `a ≤ x ≤ b`, since `a..b` leaves out `b` in many languages.
pub fn listing(program: Program) -> Vec<Line> {
    let mut lines = counting(program);
    lines.extend(total(program));
    lines.extend(answer(program));
    lines
}

fn line(runs: fn(Step) -> bool, text: impl Into<String>) -> Line {
    Line { text: text.into(), runs, wrong: false }
}

impl Line {
    fn wrong_if(self, wrong: bool) -> Self {
        Self { wrong, ..self }
    }
}

fn counting(program: Program) -> Vec<Line> {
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
    let faces = |guard: &str| {
        line(|_| false, format!("    for 1 ≤ d ≤ {last}{guard}:")).wrong_if(makes(FiveFaces))
    };
    let add = |text: &str| line(|step| matches!(step, Step::Add { .. }), format!("      {text}"));
    let swap = |new: &str| line(|step| step == Step::Swap, format!("  old, new = new, {new}"));
    match program.method {
        Method::FullTable => vec![
            start("f[0][0] = 1".into()),
            dice(""),
            sums(": f[i][s] = 0"),
            faces(" if d ≤ s"),
            add("f[i][s] += f[i-1][s-d]"),
        ],
        Method::TwoRows => vec![
            start(match program.starts_with_a_die() {
                true => format!("for 1 ≤ s ≤ {k}: old[s] = 1"),
                false => "old[0] = 1".into(),
            }),
            dice(if makes(WrongRow) { " new = zeros" } else { "" }),
            sums(if makes(Uncleared) { ":" } else { ": new[s] = 0" }).wrong_if(makes(Uncleared)),
            faces(" if d ≤ s"),
            add("new[s] += old[s-d]"),
            swap(if makes(Uncleared) || makes(WrongRow) { "old" } else { "zeros" })
                .wrong_if(makes(Uncleared)),
        ],
        Method::OneRow => vec![
            start(format!("for 1 ≤ s ≤ {k}: f[s] = 1")),
            dice(""),
            sums(if makes(Forwards) { ", up: f[s] = 0" } else { ", down: f[s] = 0" })
                .wrong_if(makes(Forwards)),
            faces(if makes(Stale) { " if s-d ≥ 1" } else { " if s-d ≥ i-1" })
                .wrong_if(makes(Stale) || makes(FiveFaces)),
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

fn total(program: Program) -> Option<Line> {
    let k = program.sides;
    let (text, wrong) = match program.mistake {
        _ if program.method == Method::Probabilities => return None,
        Some(Mistake::Int32) => (format!("int32 total = {k}^n"), true),
        Some(Mistake::Int64) => (format!("int64 total = {k}^n"), true),
        Some(Mistake::SaturatedTotal) => (format!("total = (int) pow({k}, n)"), true),
        Some(Mistake::WrongTotal) => (format!("total = {k}^(n-1)"), true),
        _ => (format!("total = {k}^n"), false),
    };
    Some(line(|step| step == Step::Total, text).wrong_if(wrong))
}

fn answer(program: Program) -> [Line; 2] {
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

pub fn width(listing: &[Line], wording: Wording) -> usize {
    2 + listing.iter().map(|line| wording.width(&line.text)).max().unwrap_or(0)
}

pub fn draw(listing: &[Line], stepper: &Stepper, canvas: &mut Canvas, mut area: Rect) {
    let current = listing.iter().position(|line| (line.runs)(stepper.machine().last)).unwrap_or(0);
    for (index, line) in
        listing.iter().enumerate().skip((current + 1).saturating_sub(area.height.into()))
    {
        let (marker, style) = match (index == current, line.wrong) {
            (true, true) => ("▶ ", BAD),
            (true, false) => ("▶ ", ACCENT.bold()),
            (false, true) => ("✗ ", BAD),
            (false, false) => ("  ", PLAIN),
        };
        canvas.line(area.take_top(1), &[span(marker, style), span(&line.text, style)]);
    }
}
