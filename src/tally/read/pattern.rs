//! What a column's own numbers show: that it lists the sums, or that it holds no rolls.

use std::{
    collections::{HashMap, HashSet},
    f64::consts::TAU,
};

use super::{
    column::FileColumn,
    select::{Selector, Verdict},
};
use crate::{distribution::Distribution, tally::MAX_GROUPS};

/// A pattern is trusted if real rolls would match it less often than this.
pub const LUCK: f64 = 1e-3;
/// A formula must be rarer still, since many are tried.
const FORMULA_LUCK: f64 = 1e-6;
/// Fewer rows than this match almost any formula.
const LEAST_ROWS: usize = 3;

/// What a spreadsheet may work out from the other cells of a row.
const FORMULAS: [fn(&[f64]) -> f64; 7] = [
    |row| row.iter().sum(),
    |row| row.iter().sum::<f64>() / row.len() as f64,
    |row| row.iter().product(),
    |row| row.iter().copied().fold(f64::MIN, f64::max),
    |row| row.iter().copied().fold(f64::MAX, f64::min),
    |row| (row[0] - row[1]).abs(),
    |row| row[0] - row[1],
];

/// At most how often real rolls would never repeat within a group, as a table's sums don't, and
/// be in order too if these are. None if the column does repeat, or few of its numbers are sums.
pub fn luck_of_listing(
    column: &FileColumn,
    groups: Option<&FileColumn>,
    dice: &Distribution,
) -> Option<f64> {
    let is_ordered = column.wholes().is_sorted() || column.wholes().is_sorted_by(|a, b| a > b);
    let mut seen = HashMap::<String, HashSet<i64>>::new();
    let (mut group, mut luck) = (String::new(), if is_ordered { 2.0 } else { 1.0 });
    for (row, cell) in column.cells.iter().enumerate() {
        let label = groups.map(|groups| &groups.cells[row]).filter(|label| !label.is_blank());
        group = label.map_or(group, |label| label.to_string().to_lowercase());
        let Some(sum) = cell.whole() else { continue };
        let sums = seen.entry(group.clone()).or_default();
        luck *= (1.0 - sums.len() as f64 / dice.sum_count() as f64).max(0.0);
        sums.insert(sum).then_some(())?;
        luck /= if is_ordered { sums.len() as f64 } else { 1.0 };
    }
    let possible = column.wholes().filter(|sum| dice.is_possible(*sum)).count();
    (possible * 2 > column.cells.len()).then_some(luck)
}

/// Whether its numbers never repeat, or mostly count up, for longer than rolls are likely to.
pub fn lists_sums(column: &FileColumn, dice: &Distribution) -> bool {
    let steps = || column.wholes().zip(column.wholes().skip(1));
    let rises = steps().filter(|(a, b)| a.checked_add(1) == Some(*b)).count();
    (rises >= 5 && rises * 4 >= steps().count() * 3)
        || luck_of_listing(column, None, dice).is_some_and(|luck| luck < 0.02)
}

/// Whether its numbers are sorted or lie close together, as ages and classes do, by more than luck.
pub fn is_unlike_rolls(column: &FileColumn, dice: &Distribution) -> bool {
    let (Some(low), Some(high)) = (column.wholes().min(), column.wholes().max()) else {
        return false;
    };
    let rows = column.wholes().count();
    let is_narrow = dice.probability(low..=high).to_f64().powi(rows as i32) < LUCK;
    (is_narrow && rows >= LEAST_ROWS) || (rows >= 8 && column.wholes().is_sorted())
}

/// What each of the selector's columns holds, going by its numbers alone.
pub fn explain(&Selector { ref columns, sums, dice, .. }: &Selector) -> Vec<Verdict> {
    /// Only so many columns at the right are taken to be worked out from the others.
    const MOST_WORKED_OUT: usize = 40;
    let mut rolls: Vec<Vec<f64>> = Vec::new();
    let explain = |(place, column): (usize, &&FileColumn)| {
        let values = column.values();
        let may_number = sums.is_none_or(|sums| column.at < sums.at);
        if may_number && (column.numbers_rows(2) || is_clock(column)) {
            return if values.len() > LEAST_ROWS { Verdict::Other } else { Verdict::Patterned };
        }
        let is_tried =
            (2..MAX_GROUPS).contains(&columns.len()) && place + MOST_WORKED_OUT >= columns.len();
        let is_worked_out = is_tried && {
            let expected =
                sums.map(|sums| expected(&rolls, values.iter().sum(), &sums.values(), dice));
            let mut formulas =
                worked_out(&rolls, sums).into_iter().chain(expected.into_iter().flatten());
            formulas.any(|exact| matches(column, &exact))
        };
        let is_sure = luck_of_counts(&values) < FORMULA_LUCK;
        rolls.push(values);
        match is_worked_out {
            true if is_sure => Verdict::Other,
            true => Verdict::Patterned,
            false => Verdict::Rolls,
        }
    };
    columns.iter().enumerate().map(explain).collect()
}

/// Whether it rises through numbers as large as a spreadsheet's days or a clock's seconds.
fn is_clock(column: &FileColumn) -> bool {
    const YEAR_2000: i64 = 36_526;
    column.wholes().next() >= Some(YEAR_2000) && column.wholes().is_sorted()
}

/// Whether the column is these numbers, rounded. A column of zeros is a group that never began.
fn matches(column: &FileColumn, exact: &[f64]) -> bool {
    let is_near = |(value, exact): (&f64, &f64)| (value - exact).abs() <= 0.5 + 1e-9;
    column.values().iter().zip(exact).all(is_near)
        && column.wholes().count() >= LEAST_ROWS
        && column.wholes().any(|number| number != 0)
}

/// The columns that a spreadsheet might add after the `earlier` ones.
fn worked_out(earlier: &[Vec<f64>], sums: Option<&FileColumn>) -> Vec<Vec<f64>> {
    let mut formulas: Vec<Vec<f64>> = Vec::new();
    let widths = (2..=earlier.len()).filter(|width| *width <= 3 || width + 3 >= earlier.len());
    for sources in widths.map(|width| &earlier[..width]) {
        let row = |at| sources.iter().map(|source| source[at]).collect();
        let rows: Vec<Vec<f64>> = (0..sources[0].len()).map(row).collect();
        formulas.extend(FORMULAS.map(|formula| rows.iter().map(|row| formula(row)).collect()));
    }
    let row_totals: Vec<Vec<f64>> = formulas.iter().step_by(FORMULAS.len()).cloned().collect();
    for base in earlier.iter().chain(&row_totals) {
        let (running, total) = (running_total(base), base.iter().sum::<f64>());
        let percent = |counts: &[f64]| counts.iter().map(|count| 100.0 * count / total).collect();
        if let Some(sums) = sums {
            let points = base.iter().zip(sums.values()).map(|(count, sum)| count * sum);
            formulas.extend([percent(base), percent(&running), points.collect()]);
        } else {
            formulas.push(running.iter().zip(1..).map(|(sum, n)| sum / f64::from(n)).collect());
        }
        formulas.push(running);
    }
    formulas
}

fn running_total(values: &[f64]) -> Vec<f64> {
    let add = |total: &mut f64, value: &f64| {
        *total += value;
        Some(*total)
    };
    values.iter().scan(0.0, add).collect()
}

/// The sums again, and their chances times 100, or times this column's `own` rolls, or those of an
/// earlier one, or of the first few.
fn expected(earlier: &[Vec<f64>], own: f64, sums: &[f64], dice: &Distribution) -> Vec<Vec<f64>> {
    let chance = |sum: &f64| dice.probability(*sum as i64..=*sum as i64).to_f64();
    let chances: Vec<f64> = sums.iter().map(chance).collect();
    let each: Vec<f64> = earlier.iter().map(|column| column.iter().sum()).collect();
    let rolls = running_total(&each).into_iter().chain(each).chain([own, 100.0]);
    let counts = rolls.map(|rolls| chances.iter().map(|chance| chance * rolls).collect());
    counts.chain([sums.to_vec()]).collect()
}

/// About how often real counts would be exactly these, if they tended to be. A count near n hits
/// n with a chance of about 1/√(2πn), and one of them is taken to be free.
fn luck_of_counts(counts: &[f64]) -> f64 {
    let chances = || counts.iter().map(|count| (1.0 + TAU * count.abs()).sqrt().recip());
    chances().product::<f64>() / chances().fold(1.0, f64::min)
}
