//! Columns whose own numbers show that they hold no rolls.

use std::{f64::consts::TAU, ops::Range};

use super::{
    clue::Clue,
    column::{FileColumn, Holds},
    table::FileTable,
};
use crate::distribution::Distribution;

/// A pattern is trusted if real counts would match it less often than this.
const LUCK: f64 = 1e-6;
/// Clocks count seconds since 1970, which have been above this since 2001.
const EARLIEST_TIME: i64 = 1_000_000_000;
/// Spreadsheets count days since 1900. These are the years 2000 to 2099.
const DAYS: Range<i64> = 36_526..73_051;
/// Fewer rows than this match almost any formula.
const LEAST_ROWS: usize = 3;
/// Only so many columns at the right of a table are taken to be worked out from the others.
const MOST_WORKED_OUT: usize = 40;

/// What a spreadsheet may work out from the other cells of a row, besides their sum and mean.
const FORMULAS: [fn(&[f64]) -> f64; 5] = [
    |row| row.iter().product(),
    |row| row.iter().copied().fold(f64::MIN, f64::max),
    |row| row.iter().copied().fold(f64::MAX, f64::min),
    |row| (row[0] - row[1]).abs(),
    |row| row[0] - row[1],
];

/// Whether a column is something other than rolls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Explained {
    No,
    /// It has a pattern that real rolls could match by luck.
    Perhaps,
    Surely,
}

/// Whether the column numbers the rows.
pub fn is_index(column: &FileColumn, dice: &Distribution) -> bool {
    let starts_rows = |start| start == 0 || start == 1 || start > dice.highest();
    column.counts_up(2)
        && (column.clue == Clue::Index || column.wholes().next().is_some_and(starts_rows))
}

/// Looks at each column of `table`, given the column of `sums` if it is a table of counts.
pub fn explain(
    table: &FileTable,
    sums: Option<&FileColumn>,
    dice: &Distribution,
) -> Vec<Explained> {
    let mut explained = vec![Explained::No; table.columns.len()];
    let mut mark = |column: &FileColumn| {
        let is_sure = luck(&column.values()) < LUCK;
        explained[column.at] = if is_sure { Explained::Surely } else { Explained::Perhaps };
    };
    let (mut columns, mut values) = (Vec::new(), Vec::new());
    for column in table.holding(Holds::Numbers) {
        let is_moment = |time| time > EARLIEST_TIME || DAYS.contains(&time);
        let is_time = column.cells.iter().all(|cell| cell.whole().is_some_and(is_moment))
            && column.wholes().is_sorted();
        match sums {
            Some(sums) if column.at == sums.at => {}
            Some(sums) if column.at < sums.at && is_index(column, dice) => mark(column),
            None if is_time || is_index(column, dice) => mark(column),
            _ => {
                columns.push(column);
                values.push(column.values());
            }
        }
    }
    if table.rows() < LEAST_ROWS || columns.len() < 2 {
        return explained;
    }
    for place in (0..columns.len()).rev().take(MOST_WORKED_OUT) {
        let mut formulas = worked_out(&values[..place], sums);
        formulas.extend(sums.map(|sums| expected(&values, sums, dice)).unwrap_or_default());
        if formulas.iter().any(|exact| matches(columns[place], exact)) {
            mark(columns[place]);
        } else if sums.is_none() {
            // In a log, all that is worked out stands to the right of the rolls.
            break;
        }
    }
    explained
}

/// Whether the column is these numbers, rounded. A column of zeros is a group that never began.
fn matches(column: &FileColumn, exact: &[f64]) -> bool {
    let is_near = column.cells.iter().zip(exact).all(|(cell, exact)| {
        let rounding = if cell.whole().is_some() { 0.5 } else { 0.05 };
        (cell.value().unwrap_or(0.0) - exact).abs() <= rounding + 1e-9
    });
    let numbers = column.cells.iter().filter(|cell| cell.is_number()).count();
    is_near && numbers >= LEAST_ROWS && column.values().iter().any(|value| *value != 0.0)
}

/// The columns that a spreadsheet might add after the `earlier` ones.
fn worked_out(earlier: &[Vec<f64>], sums: Option<&FileColumn>) -> Vec<Vec<f64>> {
    let (mut formulas, added) = (across_rows(earlier), first_few_added(earlier));
    for (totals, columns) in added.iter().zip(1..).skip(1) {
        formulas.push(totals.clone());
        formulas.push(totals.iter().map(|total| total / f64::from(columns)).collect());
    }
    for base in earlier.iter().chain(&added) {
        let total: f64 = base.iter().sum();
        let percent = |counts: &[f64]| counts.iter().map(|count| 100.0 * count / total).collect();
        let running = running_total(base);
        match sums {
            Some(sums) => {
                let points = base.iter().zip(sums.values()).map(|(count, sum)| count * sum);
                formulas.extend([percent(base), percent(&running), points.collect()]);
            }
            None => {
                let means = running.iter().zip(1..).map(|(total, rows)| total / f64::from(rows));
                formulas.push(means.collect());
            }
        }
        formulas.push(running);
    }
    formulas
}

/// Each formula of the first two `columns`, of the first three, and of all.
fn across_rows(columns: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let mut formulas = Vec::new();
    for sources in [2, 3, columns.len().max(2)].iter().filter_map(|width| columns.get(..*width)) {
        let row = |at| sources.iter().map(|source| source[at]).collect();
        let rows: Vec<Vec<f64>> = (0..sources[0].len()).map(row).collect();
        formulas.extend(FORMULAS.map(|formula| rows.iter().map(|row| formula(row)).collect()));
    }
    formulas
}

/// The first column, the first two added up, the first three, and so on.
fn first_few_added(columns: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let mut added = columns.to_vec();
    for at in 1..added.len() {
        added[at] = added[at - 1].iter().zip(&columns[at]).map(|(a, b)| a + b).collect();
    }
    added
}

fn running_total(values: &[f64]) -> Vec<f64> {
    let mut total = 0.0;
    let add = |value: &f64| {
        total += value;
        total
    };
    values.iter().map(add).collect()
}

/// The sums again, and their chances times 100, or times the rolls of a column or the first few.
fn expected(columns: &[Vec<f64>], sums: &FileColumn, dice: &Distribution) -> Vec<Vec<f64>> {
    let chance = |sum: &f64| dice.probability(*sum as i64..=*sum as i64).to_f64();
    let chances: Vec<f64> = sums.values().iter().map(chance).collect();
    let each: Vec<f64> = columns.iter().map(|column| column.iter().sum()).collect();
    let rolls = running_total(&each).into_iter().chain(each).chain([100.0]);
    let counts = rolls.map(|rolls| chances.iter().map(|chance| chance * rolls).collect());
    counts.chain([sums.values()]).collect()
}

/// About how often real counts would be exactly these, if they tended to be. A count near n hits
/// n with a chance of about 1/√(2πn), and one of them is taken to be free.
fn luck(counts: &[f64]) -> f64 {
    let chances = || counts.iter().map(|count| (1.0 + TAU * count.abs()).sqrt().recip());
    chances().product::<f64>() / chances().fold(1.0, f64::min)
}
