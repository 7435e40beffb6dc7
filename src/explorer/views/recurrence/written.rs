//! The addition behind the cursor's bar, written out with real numbers, and for coins as Pascal's
//! triangle.

use std::iter;

use ratatui::{layout::Rect, text::Span};

use crate::{
    dice::Pool,
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        theme::{ACCENT, KEY, MUTED, PLAIN},
    },
    figure::convolution::OneMoreDie,
    language::{Counted, t},
};

/// More terms than this fit no screen, and those in the middle are left out.
const MOST_TERMS: usize = 60;
/// The terms before the last in a title.
const TERMS_IN_A_TITLE: usize = 5;
/// With more coins, the numbers leave room for too little of the triangle.
const MOST_COINS: u64 = 20;
/// The columns that the picture beside it keeps.
const LEAST_FOR_THE_PICTURE: usize = 50;
/// The least columns in which the title and a few entries fit.
const LEAST_COLUMNS: usize = 22;

pub struct Addition {
    /// `f(3,10)`, and `27`.
    result: [String; 2],
    /// From the left of the window, each as `8×f(2,4)` and as `8×3`.
    terms: Vec<[Span<'static>; 2]>,
    /// Whether no terms are left out before the last.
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
            let style = if ways.is_zero() { MUTED } else { ACCENT };
            [cell(letter, dice - 1, from), step.old_amount(ways)]
                .map(|it| span(format!("{factor}{it}"), style))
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
        let written = |term: &[Span<'static>; 2]| term[spelling].clone();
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

/// Takes the triangle off the right of `area`, if the pool is a few coins. The ways to so many
/// `heads` are lit, and so are the two entries that add up to them.
pub fn draw_triangle(pool: &Pool, heads: i64, canvas: &mut Canvas, area: &mut Rect) {
    let room = usize::from(area.width).saturating_sub(LEAST_FOR_THE_PICTURE);
    if pool.counted() != Counted::Heads || pool.dice() > MOST_COINS || room < LEAST_COLUMNS {
        return;
    }
    let (coins, heads) = (pool.dice() as usize, heads as usize);
    let next = |row: &Vec<u64>| {
        let inner = row.windows(2).map(|pair| pair[0] + pair[1]);
        Some(iter::once(1).chain(inner).chain([1]).collect())
    };
    let rows: Vec<Vec<u64>> = iter::successors(Some(vec![1]), next).take(coins + 1).collect();

    // Each row is set half a cell to the left of the one above.
    let half_cell = rows[coins][coins / 2].to_string().len() / 2 + 1;
    let whole_width = 2 * half_cell * (coins + 1);
    let mut panel = canvas.side_panel(area, whole_width.clamp(LEAST_COLUMNS, room));
    let width = usize::from(panel.width);
    canvas.centred(panel.take_top(2), &[span(t!(canvas.wording, "pascal"), PLAIN)]);
    // A triangle that is too wide is seen around the lit entry.
    let hidden = ((2 * heads + 1) * half_cell).saturating_sub(width / 2);
    let hidden = hidden.min(whole_width.saturating_sub(width));
    let margin = width.saturating_sub(whole_width) / 2;
    let first = rows.len().saturating_sub(usize::from(panel.height));
    for (tosses, row) in rows.iter().enumerate().skip(first) {
        let line = panel.take_top(1);
        for (index, ways) in row.iter().enumerate() {
            let style = match coins - tosses {
                0 if index == heads => ACCENT.bold(),
                1 if index == heads || index + 1 == heads => KEY.bold(),
                0 => PLAIN,
                _ => MUTED,
            };
            let start = (coins - tosses + 2 * index) * half_cell + margin;
            match start.checked_sub(hidden) {
                Some(start) if start + 2 * half_cell <= width => {
                    let cell = line.part(start, 0, 2 * half_cell, 1);
                    canvas.centred(cell, &[span(ways.to_string(), style)]);
                }
                Some(_) => canvas.put(line, width - 1, 0, "…", MUTED),
                None => canvas.put(line, 0, 0, "…", MUTED),
            }
        }
    }
}
