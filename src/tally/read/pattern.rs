//! Columns whose own numbers show that they hold no rolls.

use std::{f64::consts::TAU, ops::Range};

use super::{
    clue::Clue,
    table::{Holds, Survey},
};
use crate::distribution::Distribution;

/// A pattern is trusted if real counts would match it less often than this.
const LUCK: f64 = 1e-6;
/// Clocks count seconds since 1970, which have been above this since 2001.
const EARLIEST_TIME: i64 = 1_000_000_000;
/// Spreadsheets count days since 1900. These are the years 2000 to 2099.
const DAYS: Range<i64> = 36_526..73_051;
/// Rolls and their counts hardly ever come in order for so many rows.
pub const LONG_RUN: usize = 6;
/// Fewer rows than this match almost any formula.
const LEAST_ROWS: usize = 3;

/// Only so many columns at the right of a table are taken to be worked out from the others.
const MOST_WORKED_OUT: usize = 40;

/// Whether a column is something other than rolls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Explained {
    No,
    /// It has a pattern that real rolls could match by luck.
    Perhaps,
    Surely,
}

/// Whether the column numbers the rows.
pub fn is_index(column: &Survey, dice: &Distribution) -> bool {
    column.run_start().is_some_and(|start| {
        matches!(start, 0 | 1) || column.clue == Clue::Index || start > dice.highest()
    })
}

/// Looks at `column` among the table's `columns`. In a table of counts, `sums` is one of them,
/// and `chances` has the chance of each.
pub fn explain(
    column: &Survey,
    columns: &[Survey],
    sums: Option<&Survey>,
    chances: &[f64],
    dice: &Distribution,
) -> Explained {
    let is_moment = |time| time > EARLIEST_TIME || DAYS.contains(&time);
    let is_time =
        sums.is_none() && column.wholes().all(|time| is_moment(time) && !dice.is_possible(time));
    if is_index(column, dice) && sums.is_none_or(|sums| sums.at > column.at) {
        // Sums may run 1, 2, 3 as well, but then they are tried as sums.
        let could_be_rolls = sums.is_none() && luck(column) > LUCK;
        return if could_be_rolls { Explained::Perhaps } else { Explained::Surely };
    }
    let others: Vec<&Survey> = (columns.iter())
        .filter(|other| other.holds == Holds::Numbers && other.at != column.at)
        .filter(|other| sums.is_none_or(|sums| sums.at != other.at))
        .filter(|other| sums.is_none_or(|sums| sums.at < other.at) || !is_index(other, dice))
        .collect();
    let is_worked_out = column.cells.len() >= LEAST_ROWS
        && (follows_from_earlier(column, &others, sums)
            || sums.is_some_and(|sums| sums.cells == column.cells)
            || (sums.is_some() && is_expected(column, &others, chances)));
    let always_rises = column.cells.len() >= LONG_RUN && values(column).is_sorted_by(|a, b| a < b);
    let is_suspect =
        (sums.is_some() && always_rises) || combines_others(column, &others, sums.is_none());
    let is_zero = values(column).all(|value| value == 0.0);
    match (is_worked_out || (is_time && column.clue != Clue::Count))
        && !is_zero
        && !others.is_empty()
    {
        true if luck(column) < LUCK => Explained::Surely,
        true => Explained::Perhaps,
        false if is_suspect && !is_zero && !others.is_empty() => Explained::Perhaps,
        false => Explained::No,
    }
}

fn values(column: &Survey) -> impl Iterator<Item = f64> {
    column.cells.iter().map(|cell| cell.value().unwrap_or(0.0))
}

/// Whether the column is these numbers, rounded.
fn matches(column: &Survey, exact: impl Iterator<Item = f64>) -> bool {
    column.cells.iter().zip(exact).all(|(cell, exact)| {
        let rounding = if cell.whole().is_some() { 0.5 } else { 0.05 };
        (cell.value().unwrap_or(0.0) - exact).abs() <= rounding + 1e-9
    })
}

/// Whether it follows from a column to its left, or from the first few added up.
fn follows_from_earlier(column: &Survey, others: &[&Survey], sums: Option<&Survey>) -> bool {
    let (earlier, later) = others.split_at(others.partition_point(|other| other.at < column.at));
    let mut together = vec![0.0; column.cells.len()];
    later.len() < MOST_WORKED_OUT
        && earlier.iter().any(|base| {
            let own: Vec<f64> = values(base).collect();
            together.iter_mut().zip(&own).for_each(|(total, value)| *total += value);
            follows_from(column, &own, sums) || follows_from(column, &together, sums)
        })
}

/// Whether each row works it out from the first few other columns, as a subtotal or a maximum is.
fn combines_others(column: &Survey, others: &[&Survey], is_log: bool) -> bool {
    const FORMULAS: [fn(&[f64]) -> f64; 7] = [
        |row| row.iter().sum(),
        |row| row.iter().sum::<f64>() / row.len() as f64,
        |row| row.iter().product(),
        |row| row.iter().copied().fold(f64::MIN, f64::max),
        |row| row.iter().copied().fold(f64::MAX, f64::min),
        |row| (row[0] - row[1]).abs(),
        |row| row[0] - row[1],
    ];
    let is_made_from = |sources: &[&Survey]| {
        let row = |at: usize| -> Vec<f64> {
            sources.iter().map(|source| source.cells[at].value().unwrap_or(0.0)).collect()
        };
        let rows = || (0..column.cells.len()).map(row);
        FORMULAS.iter().any(|formula| matches(column, rows().map(|row| formula(&row))))
    };
    let earlier = others.partition_point(|other| other.at < column.at);
    let is_near_end = others.len() - earlier < MOST_WORKED_OUT;
    let may_lead = is_log && earlier == 0 && column.cells.len() > LEAST_ROWS;
    let sources = if may_lead { others } else { &others[..earlier] };
    let mut widths = [2, 3, sources.len()].into_iter();
    column.cells.len() > 1
        && is_near_end
        && widths.any(|width| width > 1 && sources.get(..width).is_some_and(is_made_from))
}

/// Whether it is the running total or mean of `base`, or its counts as percentages or times
/// their sums.
fn follows_from(column: &Survey, base: &[f64], sums: Option<&Survey>) -> bool {
    let total: f64 = base.iter().sum();
    let running = || running_total(base.iter().copied());
    let has_fraction = || column.cells.iter().any(|cell| cell.is_plainly_fraction());
    matches(column, running())
        || (matches(column, running().zip(1..).map(|(total, rows)| total / f64::from(rows)))
            && has_fraction())
        || sums.is_some_and(|sums| {
            matches(column, base.iter().map(|count| 100.0 * count / total))
                || matches(column, base.iter().zip(values(sums)).map(|(count, sum)| count * sum))
        })
}

fn running_total(values: impl Iterator<Item = f64>) -> impl Iterator<Item = f64> {
    values.scan(0.0, |total, value| {
        *total += value;
        Some(*total)
    })
}

/// Whether it is the chances times 100, or times the rolls of some column or of the first few.
fn is_expected(column: &Survey, others: &[&Survey], chances: &[f64]) -> bool {
    let each = others.iter().map(|other| other.total);
    let so_far = running_total(each.clone());
    let mut rolls = each.chain(so_far).chain([100.0, column.total]);
    rolls.any(|rolls| matches(column, chances.iter().map(|chance| chance * rolls)))
}

/// About how often real counts would be exactly these, if they tended to be. A count near n hits
/// n with a chance of about 1/√(2πn), and one of them is taken to be free.
fn luck(column: &Survey) -> f64 {
    let chances = || values(column).map(|count| (1.0 + TAU * count.abs()).sqrt().recip());
    chances().product::<f64>() / chances().fold(1.0, f64::min)
}
