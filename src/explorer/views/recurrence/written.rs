//! The addition behind the cursor's bar, written out with real numbers, and for coins as Pascal's
//! triangle.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::{TakeFromEdge, centred_window},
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

/// What each face adds, from the left of the window: all, or the first few and the last.
fn shifts(step: &OneMoreDie) -> Vec<i64> {
    let mut shifts = step.terms();
    let last = shifts.next_back();
    shifts.take(MOST_TERMS - 1).chain(last).collect()
}

/// `f(2,4)` for a number of ways, and `p(2,4)` for a chance.
fn cell(is_chance: bool, row: &Distribution, sum: i64) -> String {
    format!("{}({},{sum})", if is_chance { 'p' } else { 'f' }, row.pool().dice())
}

/// The counts of the window, for the list of every digit.
pub fn numbers(step: &OneMoreDie) -> Vec<NamedNumber> {
    let sums = shifts(step).into_iter().map(|shift| step.cursor - shift);
    sums.map(|it| NamedNumber::new(cell(false, step.before, it), step.before.ways_to(it))).collect()
}

/// The terms from the left of the window, as cells such as `8×f(2,4)`, or as numbers such as `8×3`.
fn terms(step: &OneMoreDie, as_cells: bool) -> Spans {
    let term = |shift: i64| {
        let (from, ways) = (step.cursor - shift, step.before.ways_to(step.cursor - shift));
        let factor = step.factor(shift).filter(|factor| factor != "1").map(|factor| factor + "×");
        let style = if ways.is_zero() { MUTED } else { ACCENT };
        let name = cell(step.in_chances, step.before, from);
        let amount = if as_cells { name } else { step.old_amount(ways) };
        span(factor.unwrap_or_default() + &amount, style)
    };
    shifts(step).into_iter().map(term).collect()
}

/// The first `count` of the `terms`, and the last.
fn added(step: &OneMoreDie, terms: &[Span<'static>], count: usize) -> Spans {
    let (head, last) = terms.split_at(terms.len() - 1);
    let gap = step.terms().nth(count + 1).map(|_| span("…", PLAIN));
    let parts = head.iter().take(count).chain(&gap).chain(last);
    parts.flat_map(|part| [span(" + ", PLAIN), part.clone()]).skip(1).collect()
}

/// `f(3,10)`, the sign after it, and `27`. Rounded numbers are only about equal.
fn result(step: &OneMoreDie) -> (String, &'static str, String) {
    let total = step.new_amount(step.after.ways_to(step.cursor));
    let equals = if total.contains(['e', '%']) { " ≈ " } else { " = " };
    (cell(step.in_chances, step.after, step.cursor), equals, total)
}

/// `f(3,4) = 0 + 0 + 0 + 0 + 1 + 2 = 3`.
pub fn in_a_line(step: &OneMoreDie) -> String {
    let terms = added(step, &terms(step, false), TERMS_IN_A_TITLE);
    let (cell, equals, total) = result(step);
    format!("{cell}{equals}{}{equals}{total}", Line::from(terms))
}

/// The cells in one line and their numbers in the next, or only the numbers if there is one row.
pub fn draw(step: &OneMoreDie, canvas: &mut Canvas, mut area: Rect) {
    let (cell, equals, total) = result(step);
    let mut write = |name: &str, sign: &str, terms: Spans, end: &[Span<'static>], row: Rect| {
        let start = [span(name, ACCENT.bold()), span(sign, PLAIN)];
        let line = |count| [&start[..], &added(step, &terms, count), end].concat();
        let mut lines = (0..terms.len()).rev().map(line);
        let fitting = lines.find(|line| canvas.width(line) <= row.width.into());
        canvas.line(row, &fitting.unwrap_or_else(|| line(0)));
    };
    let (numbers, end) = (area.take_bottom(1), [span(equals, PLAIN), span(total, ACCENT.bold())]);
    write(&cell, " = ", terms(step, true), &[], area);
    let name = if area.is_empty() { cell.clone() } else { " ".repeat(cell.len()) };
    write(&name, equals, terms(step, false), &end, numbers);
}

/// Takes the triangle off the right of `area`, if the pool is a few coins. The ways to so many
/// `heads` are lit, and so are the two entries that add up to them.
pub fn draw_triangle(pool: &Pool, heads: i64, canvas: &mut Canvas, area: &mut Rect) {
    let room = usize::from(area.width).saturating_sub(LEAST_FOR_THE_PICTURE);
    if pool.counted() != Counted::Heads || pool.dice() > MOST_COINS || room < LEAST_COLUMNS {
        return;
    }
    let (coins, heads) = (pool.dice() as usize, heads as usize);
    let choose = |n: usize, k: usize| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
    // Each row is set half a cell to the left of the one above.
    let half_cell = choose(coins, coins / 2).to_string().len() / 2 + 1;
    let whole_width = 2 * half_cell * (coins + 1);
    let mut panel = canvas.side_panel(area, whole_width.clamp(LEAST_COLUMNS, room));
    let width = usize::from(panel.width);
    canvas.centred(panel.take_top(2), &[span(t!(canvas.wording, "pascal"), PLAIN)]);
    // A triangle that is too wide is seen around the lit entry.
    let hidden = centred_window(whole_width, width, (2 * heads + 1) * half_cell).start;
    let margin = width.saturating_sub(whole_width) / 2;
    for tosses in (coins + 1).saturating_sub(panel.height.into())..=coins {
        let line = panel.take_top(1);
        for index in 0..=tosses {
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
                    canvas.centred(cell, &[span(choose(tosses, index).to_string(), style)]);
                }
                Some(_) => canvas.put(line, width - 1, 0, "…", MUTED),
                None => canvas.put(line, 0, 0, "…", MUTED),
            }
        }
    }
}
