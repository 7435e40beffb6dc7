//! The pseudocode of each method, with the current line lit and the mistake marked.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, span},
        cut::Cut,
        theme::PLAIN,
    },
    trace::{Method, Mistake, Program, Step, Stepper},
};

pub struct Line {
    text: String,
    /// Whether a step is this line's.
    runs: fn(Step) -> bool,
    wrong: bool,
}

pub fn listing(program: Program) -> Vec<Line> {
    use Mistake::*;
    let k = program.sides;
    let line = |runs, text: String| Line { text, runs, wrong: false };
    // A line that a mistake changes: the mistake, its text, and the right text.
    let either = |runs, mistake, wrong: String, right: String| match program.makes(mistake) {
        true => Line { text: wrong, runs, wrong: true },
        false => line(runs, right),
    };
    let start: fn(Step) -> bool = |step| step == Step::Start;
    let die: fn(Step) -> bool = |step| matches!(step, Step::NextDie(_));
    let clear: fn(Step) -> bool = |step| matches!(step, Step::Clear(_));
    let add: fn(Step) -> bool = |step| matches!(step, Step::Add { .. });
    let swap: fn(Step) -> bool = |step| step == Step::Swap;
    let never: fn(Step) -> bool = |_| false;

    let (mut lines, finished) = match program.method {
        Method::FullTable => (
            vec![
                line(start, "f[0][0] = 1".into()),
                line(die, "for i in 1..n:".into()),
                line(clear, format!("  for s in i..{k}i: f[i][s] = 0")),
                line(never, format!("    for d in 1..min({k}, s):")),
                line(add, "      f[i][s] += f[i-1][s-d]".into()),
            ],
            "f[n][s]",
        ),
        Method::TwoRows => (
            vec![
                line(start, "old[0] = 1".into()),
                line(die, "for i in 1..n:".into()),
                line(clear, format!("  for s in i..{k}i: new[s] = 0")),
                line(never, format!("    for d in 1..min({k}, s):")),
                line(add, "      new[s] += old[s-d]".into()),
                line(swap, "  old, new = new, zeros".into()),
            ],
            "old[s]",
        ),
        Method::OneRow => (
            vec![
                line(start, format!("f[1..{k}] = 1")),
                line(die, "for i in 2..n:".into()),
                either(
                    clear,
                    Forwards,
                    format!("  for s in i up to {k}i: f[s] = 0"),
                    format!("  for s in {k}i down to i: f[s] = 0"),
                ),
                either(
                    never,
                    Stale,
                    format!("    for d in 1..{k} while s-d >= 1:"),
                    format!("    for d in 1..{k} while s-d >= i-1:"),
                ),
                line(add, "      f[s] += f[s-d]".into()),
            ],
            "f[s]",
        ),
        Method::Probabilities => (
            vec![
                line(start, "old = {0: 1.0}".into()),
                line(die, "for i in 1..n:".into()),
                line(never, "  for each s in old:".into()),
                line(never, format!("    for d in 1..{k}:")),
                line(add, format!("      new[s+d] += old[s] * (1/{k})")),
                line(swap, "  old, new = new, {}".into()),
            ],
            "old[s]",
        ),
    };
    let mut entry = finished.to_owned();
    if program.method != Method::Probabilities {
        entry += "/total";
        let total: fn(Step) -> bool = |step| step == Step::Total;
        lines.push(match program.mistake {
            Some(Int32) => Line { text: format!("int32 total = {k}^n"), runs: total, wrong: true },
            Some(Int64) => Line { text: format!("int64 total = {k}^n"), runs: total, wrong: true },
            _ => either(total, WrongTotal, format!("total = {k}^(n-1)"), format!("total = {k}^n")),
        });
    }
    let answer = |index| format!("for s in n..{k}n: ans[{index}] = {entry}");
    lines.push(either(
        |step| matches!(step, Step::Answer(_)),
        NoOffset,
        answer("s"),
        answer("s-n"),
    ));
    lines
}

pub fn width(listing: &[Line]) -> usize {
    2 + listing.iter().map(|line| line.text.len()).max().unwrap_or(0)
}

pub fn draw(listing: &[Line], stepper: &Stepper, canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    let current = listing.iter().position(|line| (line.runs)(stepper.machine().last)).unwrap_or(0);
    for (index, line) in
        listing.iter().enumerate().skip((current + 1).saturating_sub(area.height.into()))
    {
        let (marker, style) = match (index == current, line.wrong) {
            (true, true) => ("▶ ", theme.bad),
            (true, false) => ("▶ ", theme.cursor.bold()),
            (false, true) => ("✗ ", theme.bad),
            (false, false) => ("  ", PLAIN),
        };
        canvas.line(area.take_top(1), &[span(marker, style), span(&line.text, style)]);
    }
}
