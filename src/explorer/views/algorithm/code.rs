//! The pseudocode of each method, with the current line lit and the mistake marked.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, window},
        theme::{ACCENT, BAD, PLAIN},
    },
    trace::{CallKind, Method, Mistake, Program, Step, Stepper},
};

/// The room for the longest line, in ASCII too, and for the longest listing with no recursion.
pub const WIDTH: usize = 44;
pub const HEIGHT: usize = 9;

struct CodeLine {
    text: String,
    /// Whether a step is this line's.
    runs: fn(Step) -> bool,
    wrong: bool,
}

/// Every range is written `a ≤ x ≤ b`, since `a..b` leaves out `b` in many languages, and a
/// power `pow`, since `^` is none in most. The names are those of the solutions that `code` prints.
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
    let start = |text: &str| {
        let narrow = program.count_bits().map(|bits| format!("  (int{bits})"));
        let text = format!("{text}{}", narrow.as_deref().unwrap_or_default());
        line(|step| step == Step::Start, text).wrong_if(narrow.is_some())
    };
    let first_row = |row: &str| match program.last_face_of_first_die() {
        _ if !program.starts_with_a_die() => start(&format!("{row}[0] = 1")),
        last => start(&format!("for 1 ≤ s ≤ {last}: {row}[s] = 1")).wrong_if(last < k),
    };
    let dice = |then: &str| {
        let first = 1 + usize::from(program.starts_with_a_die());
        line(|step| matches!(step, Step::NextDie(_)), format!("for {first} ≤ i ≤ n:{then}"))
    };
    let faces = |guard: &str| {
        line(|_| false, format!("    for 1 ≤ face ≤ {last}{guard}:")).wrong_if(last < k)
    };
    let add = |text: &str| line(|step| matches!(step, Step::Add { .. }), format!("      {text}"));
    let swap = |next: &str| line(|step| step == Step::Swap, format!("  row, next = next, {next}"));
    let guard = match program.mistake {
        _ if program.is_guarded() => " if s-face ≥ i-1",
        Some(Stale) => " if s-face ≥ 1",
        _ => " if face ≤ s",
    };
    let reset = |before: &str, cell: &str| {
        let then = if program.resets_cells() { format!(" {cell} = 0") } else { String::new() };
        let text = format!("  for i ≤ s ≤ {k}i{before}:{then}");
        line(|step| matches!(step, Step::Clear(_)), text).wrong_if(!program.resets_cells())
    };
    match program.method {
        Method::Recursion | Method::Memo => recursion(program),
        Method::FullTable => vec![
            start("ways[0][0] = 1"),
            dice(""),
            reset("", "ways[i][s]"),
            faces(guard),
            add("ways[i][s] += ways[i-1][s-face]"),
        ],
        Method::TwoRows => vec![
            first_row("row"),
            dice(if makes(WrongRow) { " next = zeros" } else { "" }),
            reset("", "next[s]"),
            faces(guard),
            add("next[s] += row[s-face]"),
            swap(if makes(Uncleared) || makes(WrongRow) { "row" } else { "zeros" })
                .wrong_if(makes(Uncleared)),
        ],
        Method::OneRow => vec![
            first_row("ways"),
            dice(""),
            reset(if makes(Forwards) { ", up" } else { ", down" }, "ways[s]")
                .wrong_if(makes(Forwards)),
            faces(guard).wrong_if(makes(Stale)),
            add("ways[s] += ways[s-face]"),
        ],
        Method::Push => vec![
            first_row("row"),
            dice(""),
            line(|_| false, format!("  for i-1 ≤ s ≤ {last}(i-1):")),
            faces(""),
            add("next[s+face] += row[s]"),
            swap("zeros"),
        ],
        Method::Probabilities => vec![
            start("row = {0: 1.0}"),
            dice(""),
            line(|_| false, "  for each s in row:"),
            faces(""),
            add(&format!("next[s+face] += row[s] / {k}")),
            swap("{}"),
        ],
    }
}

fn recursion(program: Program) -> Vec<CodeLine> {
    use CallKind::*;
    let (k, has_memo) = (program.sides, program.method == Method::Memo);
    let lines = [
        Some(line(
            |step| matches!(step, Step::Start | Step::Call { kind: First | Repeated, .. }),
            "ways(i, s):",
        )),
        Some(line(
            |step| matches!(step, Step::Call { kind: OutOfReach, .. }),
            format!("  if s < i or s > {k}i: return 0"),
        )),
        Some(line(|step| matches!(step, Step::Call { kind: NoDice, .. }), "  if i = 0: return 1")),
        has_memo.then(|| {
            let runs = |step| matches!(step, Step::Call { kind: Remembered, .. });
            line(runs, "  if (i,s) in memo: return memo[i,s]")
        }),
        Some(line(|_| false, format!("  count = 0; for 1 ≤ face ≤ {k}:"))),
        Some(line(|_| false, "    count += ways(i-1, s-face)")),
        Some(line(
            |step| matches!(step, Step::Return { .. }),
            if has_memo { "  memo[i,s] = count; return count" } else { "  return count" },
        )),
    ];
    lines.into_iter().flatten().collect()
}

fn total(program: Program) -> Option<CodeLine> {
    let k = program.sides;
    let (text, wrong) = match program.mistake {
        _ if program.method == Method::Probabilities => return None,
        Some(Mistake::SaturatedTotal) => (format!("total = (int) pow({k}, n)"), true),
        Some(Mistake::WrongTotal) => (format!("total = pow({k}, n-1)"), true),
        _ => match program.total_bits() {
            Some(bits) => (format!("total = pow({k}, n)  (int{bits})"), true),
            None => (format!("total = pow({k}, n)"), false),
        },
    };
    Some(line(|step| step == Step::Total, text).wrong_if(wrong))
}

fn answer(program: Program) -> [CodeLine; 2] {
    use Mistake::*;
    let k = program.sides;
    let cell = match (program.method, program.makes(WrongRow)) {
        (Method::FullTable, false) => "ways[n][s]",
        (Method::FullTable, true) => "ways[n-1][s]",
        (Method::OneRow, _) => "ways[s]",
        (Method::Recursion | Method::Memo, _) => "ways(n, s)",
        (_, false) => "row[s]",
        (_, true) => "next[s]",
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
        line(|step| matches!(step, Step::Answer(_)), format!("  answer[{index}] = {chance}"))
            .wrong_if(matches!(
                program.mistake,
                Some(NoOffset | WrongRow | IntegerDivision | Flat)
            )),
    ]
}

pub fn height(program: Program) -> usize {
    listing(program).len()
}

/// A short `area` scrolls to the line that runs, or at the end to the first that is wrong.
pub fn draw(stepper: &Stepper, canvas: &mut Canvas, mut area: Rect) {
    let (listing, last) = (listing(stepper.machine().program), stepper.machine().last);
    let current = listing.iter().position(|line| (line.runs)(last)).filter(|_| !stepper.is_done());
    let focus = current.or_else(|| listing.iter().position(|line| line.wrong)).unwrap_or(0);
    // The first lines stay for as long as they can, so that a function is seen whole.
    let room = usize::from(area.height);
    for index in window(listing.len(), room, focus, room.saturating_sub(1)) {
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
