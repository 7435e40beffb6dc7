//! The pseudocode of each method, with the current line lit and the mistake marked.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, window},
        theme::{ACCENT, BAD, PLAIN},
    },
    trace::{CallKind, Machine, Method, Mistake, Program, Step},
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

fn line(runs: fn(Step) -> bool, text: impl Into<String>) -> CodeLine {
    CodeLine { text: text.into(), runs, wrong: false }
}

impl CodeLine {
    fn wrong_if(self, wrong: bool) -> Self {
        Self { wrong, ..self }
    }
}

/// Every range is written `a ≤ x ≤ b`, since `a..b` leaves out `b` in many languages, and a
/// power `pow`, since `^` is none in most. The names are those of the solutions that `code` prints.
fn listing(program: Program) -> Vec<CodeLine> {
    let counting = if program.method.is_recursive() { recursion(program) } else { loops(program) };
    counting.into_iter().chain(total(program)).chain(answer(program)).collect()
}

/// The note of a line whose integers have only so many `bits`.
fn narrow(bits: Option<u32>) -> String {
    bits.map(|bits| format!("  (int{bits})")).unwrap_or_default()
}

/// The first row, and the three loops: over the dice, the sums and the faces.
fn loops(program: Program) -> Vec<CodeLine> {
    use Mistake::*;
    let Program { method, sides: k, .. } = program;
    let (last, makes) = (program.last_face(), |mistake| program.makes(mistake));
    let (row, cell, added) = match method {
        Method::FullTable => ("ways[0]", "ways[i][s]", "ways[i-1][s-face]".into()),
        Method::OneRow => ("ways", "ways[s]", "ways[s-face]".into()),
        Method::TwoRows => ("row", "next[s]", "row[s-face]".into()),
        Method::Push => ("row", "next[s+face]", "row[s]".into()),
        _ => ("row", "next[s+face]", format!("row[s] / {k}")),
    };
    let (first_faces, bits) = (program.last_face_of_first_die(), program.count_bits());
    let (start, first_die, empty) = match method {
        Method::Probabilities => ("row = {0: 1.0}".into(), 1, "{}"),
        _ if program.starts_with_a_die() => {
            (format!("for 1 ≤ s ≤ {first_faces}: {row}[s] = 1"), 2, "zeros")
        }
        _ => (format!("{row}[0] = 1"), 1, "zeros"),
    };
    let clear = if makes(WrongRow) && method.swaps() { " next = zeros" } else { "" };
    let reset = if program.resets_cells() { format!(" {cell} = 0") } else { String::new() };
    let sums = match method {
        Method::Push => format!("i-1 ≤ s ≤ {last}(i-1):"),
        Method::Probabilities => "each s in row:".into(),
        Method::OneRow if makes(Forwards) => format!("i ≤ s ≤ {k}i, up:{reset}"),
        Method::OneRow => format!("i ≤ s ≤ {k}i, down:{reset}"),
        _ => format!("i ≤ s ≤ {k}i:{reset}"),
    };
    let guard = match program.mistake {
        _ if method.pushes() => "",
        _ if program.is_guarded() => " if s-face ≥ i-1",
        Some(Stale) => " if s-face ≥ 1",
        _ => " if face ≤ s",
    };
    let next = if makes(Uncleared) || makes(WrongRow) { "row" } else { empty };
    let swap = line(|step| step == Step::Swap, format!("  row, next = next, {next}"));
    let mut lines = vec![
        line(|step| step == Step::Start, start + &narrow(bits))
            .wrong_if(bits.is_some() || first_faces < k),
        line(|step| matches!(step, Step::NextDie(_)), format!("for {first_die} ≤ i ≤ n:{clear}")),
        line(|step| matches!(step, Step::Clear(_)), format!("  for {sums}"))
            .wrong_if(makes(Forwards) || !program.resets_cells()),
        line(|_| false, format!("    for 1 ≤ face ≤ {last}{guard}:"))
            .wrong_if(last < k || makes(Stale)),
        line(|step| matches!(step, Step::Add { .. }), format!("      {cell} += {added}")),
    ];
    lines.extend(method.swaps().then(|| swap.wrong_if(makes(Uncleared))));
    lines
}

fn recursion(program: Program) -> Vec<CodeLine> {
    use {CallKind::*, Step::Call};
    let (k, has_memo) = (program.sides, program.method == Method::Memo);
    let out_of_reach = format!("  if s < i or s > {k}i: return 0");
    let remembered = "  if (i,s) in memo: return memo[i,s]";
    let end = if has_memo { "  memo[i,s] = count; return count" } else { "  return count" };
    let mut lines = vec![
        line(|it| matches!(it, Step::Start | Call { kind: First | Repeated, .. }), "ways(i, s):"),
        line(|step| matches!(step, Call { kind: OutOfReach, .. }), out_of_reach),
        line(|step| matches!(step, Call { kind: NoDice, .. }), "  if i = 0: return 1"),
        line(|step| matches!(step, Call { kind: Remembered, .. }), remembered),
        line(|_| false, format!("  count = 0; for 1 ≤ face ≤ {k}:")),
        line(|_| false, "    count += ways(i-1, s-face)"),
        line(|step| matches!(step, Step::Return { .. }), end),
    ];
    lines.retain(|line| has_memo || line.text != remembered);
    lines
}

fn total(program: Program) -> Option<CodeLine> {
    let (k, bits) = (program.sides, program.total_bits());
    let (text, wrong) = match program.mistake {
        _ if program.method == Method::Probabilities => return None,
        Some(Mistake::SaturatedTotal) => (format!("total = (int) pow({k}, n)"), true),
        Some(Mistake::WrongTotal) => (format!("total = pow({k}, n-1)"), true),
        _ => (format!("total = pow({k}, n){}", narrow(bits)), bits.is_some()),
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
    let entry =
        line(|step| matches!(step, Step::Answer(_)), format!("  answer[{index}] = {chance}"));
    let wrong = matches!(program.mistake, Some(NoOffset | WrongRow | IntegerDivision | Flat));
    [line(|_| false, format!("for n ≤ s ≤ {k}n:")), entry.wrong_if(wrong)]
}

pub fn height(program: Program) -> usize {
    listing(program).len()
}

/// A short `area` scrolls to the line that runs, or at the end to the first that is wrong.
pub fn draw(machine: &Machine, canvas: &mut Canvas, mut area: Rect) {
    let (listing, last) = (listing(machine.program), machine.last);
    let current = listing.iter().position(|line| (line.runs)(last)).filter(|_| !machine.is_done());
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
