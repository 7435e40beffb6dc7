//! What a column's own numbers show: that it lists the sums, or that it holds no rolls.

use std::{
    collections::{HashMap, HashSet},
    f64::consts::TAU,
};

use itertools::Itertools;

use super::{
    FileColumn,
    select::{Selector, Verdict},
};
use crate::{distribution::Distribution, tally::MAX_GROUPS};

/// A pattern is trusted if real rolls would match it less often than this.
pub const LUCK: f64 = 1e-3;
/// A formula must be rarer still, since many are tried.
const FORMULA_LUCK: f64 = 1e-6;
/// A formula or a total needs this many rows that match it, and a total as many for each slip.
pub const LEAST_ROWS: usize = 3;
/// A spreadsheet's days and a clock's seconds are at least this large.
const YEAR_2000: i64 = 36_526;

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

impl FileColumn {
    /// At most how often real rolls would never repeat within a group, as a table's sums don't, and
    /// be in order too if these are. None if the column does repeat, or few of its numbers are sums.
    pub fn luck_of_listing(&self, groups: Option<&Self>, dice: &Distribution) -> Option<f64> {
        let is_ordered = self.wholes().is_sorted() || self.wholes().is_sorted_by(|a, b| a > b);
        let mut seen = HashMap::<String, HashSet<i64>>::new();
        let (mut group, mut luck) = (String::new(), if is_ordered { 2.0 } else { 1.0 });
        for (row, cell) in self.cells.iter().enumerate() {
            let label = groups.map(|groups| &groups.cells[row]).filter(|label| !label.is_blank());
            group = label.map_or(group, |label| label.to_string().to_lowercase());
            let Some(sum) = cell.whole() else { continue };
            let sums = seen.entry(group.clone()).or_default();
            luck *= (1.0 - sums.len() as f64 / dice.sum_count() as f64).max(0.0);
            sums.insert(sum).then_some(())?;
            luck /= if is_ordered { sums.len() as f64 } else { 1.0 };
        }
        let possible = self.wholes().filter(|sum| dice.is_possible(*sum)).count();
        (possible * 2 > self.cells.len()).then_some(luck)
    }

    /// Whether its numbers never repeat, or mostly count up, for longer than rolls would.
    pub fn lists_sums(&self, dice: &Distribution) -> bool {
        let rises = self.wholes().tuple_windows().filter(|&(a, b)| a < b && a + 1 == b).count();
        (rises >= 5 && rises * 4 >= (self.wholes().count() - 1) * 3)
            || self.luck_of_listing(None, dice).is_some_and(|luck| luck < 0.02)
    }

    /// Whether its numbers are sorted or close together, as ages are, by more than luck.
    pub fn is_unlike_rolls(&self, dice: &Distribution) -> bool {
        let Some((low, high)) = self.wholes().minmax().into_option() else { return false };
        let rows = self.wholes().count();
        let is_narrow = dice.probability(low..=high).to_f64().powi(rows as i32) < LUCK;
        (is_narrow && rows >= LEAST_ROWS) || (rows >= 8 && self.wholes().is_sorted())
    }
}

/// What each of the selector's columns holds, going by its numbers alone.
pub fn explain(selector @ Selector { columns, sums, .. }: &Selector) -> Vec<Verdict> {
    /// Only so many columns at the right are taken to be worked out from the others.
    const MOST_WORKED_OUT: usize = 40;
    let mut rolls: Vec<Vec<f64>> = Vec::new();
    let explain = |(place, column): (usize, &&FileColumn)| {
        let values = column.values();
        let may_number = sums.is_none_or(|sums| column.at < sums.at);
        let is_clock = column.wholes().next() >= Some(YEAR_2000) && column.wholes().is_sorted();
        if may_number && (column.numbers_rows(2) || is_clock) {
            return if values.len() > LEAST_ROWS { Verdict::Other } else { Verdict::Patterned };
        }
        let is_rounded = |(value, exact): (&f64, f64)| (value - exact).abs() <= 0.5 + 1e-9;
        let matches = |exact: Vec<f64>| values.iter().zip(exact).all(is_rounded);
        // A column of zeros is a group that never began.
        let is_worked_out = (2..MAX_GROUPS).contains(&columns.len())
            && place + MOST_WORKED_OUT >= columns.len()
            && column.wholes().count() >= LEAST_ROWS
            && column.wholes().any(|number| number != 0)
            && worked_out(&rolls, values.iter().sum(), selector).into_iter().any(matches);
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

/// The columns that a spreadsheet might add after the `earlier` ones. Expected counts may be for a
/// hundred rolls, the new column's `own` rolls, those of an earlier one, or of the first few.
fn worked_out(earlier: &[Vec<f64>], own: f64, selector: &Selector) -> Vec<Vec<f64>> {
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
        if let Some(sums) = selector.sums {
            let points = base.iter().zip(sums.values()).map(|(count, sum)| count * sum);
            formulas.extend([percent(base), percent(&running), points.collect()]);
        } else {
            formulas.push(running.iter().zip(1..).map(|(sum, n)| sum / f64::from(n)).collect());
        }
        formulas.push(running);
    }
    let Some(sums) = selector.sums.map(FileColumn::values) else { return formulas };
    let chance = |sum: &f64| selector.dice.rough_chance(*sum as i64..=*sum as i64);
    let chances: Vec<f64> = sums.iter().map(chance).collect();
    let each: Vec<f64> = earlier.iter().map(|column| column.iter().sum()).collect();
    let rolls = running_total(&each).into_iter().chain(each).chain([own, 100.0]);
    formulas.extend(rolls.map(|rolls| chances.iter().map(|chance| chance * rolls).collect()));
    formulas.into_iter().chain([sums]).collect()
}

fn running_total(values: &[f64]) -> Vec<f64> {
    let mut totals = values.to_vec();
    (1..totals.len()).for_each(|row| totals[row] += totals[row - 1]);
    totals
}

/// About how often real counts would be exactly these, if they tended to be. A count near n hits
/// n with a chance of about 1/√(2πn), and one of them is taken to be free.
fn luck_of_counts(counts: &[f64]) -> f64 {
    let chances = || counts.iter().map(|count| (1.0 + TAU * count.abs()).sqrt().recip());
    chances().product::<f64>() / chances().fold(1.0, f64::min)
}
