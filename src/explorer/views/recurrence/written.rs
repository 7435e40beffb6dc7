//! The addition behind the cursor's bar, written out with real numbers.

use ratatui::layout::Rect;

use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        theme::{ACCENT, MUTED, PLAIN},
    },
    figure::convolution::OneMoreDie,
};

/// More terms than this fit no screen, and those in the middle are left out.
const MOST_TERMS: usize = 60;
/// The terms before the last in a title.
const TERMS_IN_A_TITLE: usize = 5;

/// The rolls whose last die shows one face.
struct Term {
    /// `8×f(2,4)`, and `8×3`.
    spellings: [String; 2],
    is_zero: bool,
}

pub struct Addition {
    /// `f(3,10)`, and `27`.
    result: [String; 2],
    /// From the left of the window. If some are left out, they come before the last.
    terms: Vec<Term>,
    is_whole: bool,
}

/// What each face adds, from the left of the window: all, or the first few and the last.
fn shifts(step: &OneMoreDie) -> Vec<i64> {
    let mut shifts = step.terms();
    let last = shifts.next_back();
    shifts.take(MOST_TERMS - 1).chain(last).collect()
}

/// `f(2,4)` for a number of ways, and `p(2,4)` for a chance.
fn cell(letter: char, dice: u64, sum: i64) -> String {
    format!("{letter}({dice},{sum})")
}

/// The counts of the window, for the list of every digit.
pub fn numbers(step: &OneMoreDie) -> Vec<NamedNumber> {
    let sums = shifts(step).into_iter().map(|shift| step.cursor - shift);
    let dice = step.before.pool().dice();
    sums.map(|sum| NamedNumber::new(cell('f', dice, sum), step.before.ways_to(sum))).collect()
}

impl Addition {
    pub fn new(step: &OneMoreDie) -> Self {
        let (letter, dice) = (if step.in_chances { 'p' } else { 'f' }, step.after.pool().dice());
        let term = |shift: i64| {
            let (from, ways) = (step.cursor - shift, step.before.ways_to(step.cursor - shift));
            let factor = step.factor(shift).filter(|factor| factor != "1");
            let factor = factor.map(|factor| factor + "×").unwrap_or_default();
            let is_zero = ways.is_zero();
            let spellings = [cell(letter, dice - 1, from), step.old_amount(ways)];
            Term { spellings: spellings.map(|words| format!("{factor}{words}")), is_zero }
        };
        let total = step.new_amount(step.after.ways_to(step.cursor));
        Self {
            result: [cell(letter, dice, step.cursor), total],
            terms: shifts(step).into_iter().map(term).collect(),
            is_whole: step.terms().nth(MOST_TERMS).is_none(),
        }
    }

    /// The sign between rounded numbers is not that between whole ones.
    fn equals(&self) -> &'static str {
        if self.result[1].contains(['e', '%']) { " ≈ " } else { " = " }
    }

    /// The first `count` terms and the last, in one of their two spellings.
    fn added(&self, spelling: usize, count: usize) -> Spans {
        let (head, last) = self.terms.split_at(self.terms.len() - 1);
        let written = |term: &Term| {
            span(&term.spellings[spelling], if term.is_zero { MUTED } else { ACCENT })
        };
        let gap = (count < head.len() || !self.is_whole).then(|| span("…", PLAIN));
        let parts = head.iter().take(count).map(written).chain(gap).chain(last.iter().map(written));
        parts.flat_map(|part| [span(" + ", PLAIN), part]).skip(1).collect()
    }

    /// `f(3,4) = 0 + 0 + 0 + 0 + 1 + 2 = 3`.
    pub fn in_a_line(&self) -> String {
        let terms: String =
            self.added(1, TERMS_IN_A_TITLE).into_iter().map(|it| it.content).collect();
        let ([cell, total], equals) = (&self.result, self.equals());
        format!("{cell}{equals}{terms}{equals}{total}")
    }

    /// The cells in one line and their numbers in the next, or only the numbers if there is one row.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let ([cell, total], equals) = (&self.result, self.equals());
        let mut write = |name: &str, sign: &str, spelling: usize, end: Spans, row: Rect| {
            let start = [span(name, ACCENT.bold()), span(sign, PLAIN)];
            let line = |count| [&start[..], &self.added(spelling, count), &end].concat();
            let mut lines = (0..self.terms.len()).rev().map(line);
            let fitting = lines.find(|line| canvas.width(line) <= row.width.into());
            canvas.line(row, &fitting.unwrap_or_else(|| line(0)));
        };
        let (numbers, result) =
            (area.take_bottom(1), vec![span(equals, PLAIN), span(total, ACCENT.bold())]);
        write(cell, " = ", 0, Vec::new(), area);
        let name = if area.is_empty() { cell.clone() } else { " ".repeat(cell.len()) };
        write(&name, equals, 1, result, numbers);
    }
}
