//! What an output says of each sum.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    layout::{self, Record},
    lines,
    number::Printed,
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Counts,
    Chances,
}

/// One column of an output.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    pub kind: Kind,
    /// Whether the sums were printed. If not, the first entry is for the lowest sum.
    pub labelled: bool,
    pub entries: BTreeMap<i64, Printed>,
}

/// The column of counts, the column of chances, or both.
pub fn read(text: &str, truth: &Distribution) -> Result<Vec<Output>, Message> {
    if text.trim().is_empty() {
        return Err(msg!("output-empty"));
    }
    let lines = lines::scan(text)?;
    let records = layout::records(&lines, truth)?;
    let mut columns = columns(&records);
    let labels = take_labels(&mut columns, truth)?;
    // Labels that count from 0 in `ans[0] = …`, or under "index", are places in a list.
    let are_places = |labels: &Vec<i64>| {
        labels.iter().copied().eq(0..truth.sum_count() as i64)
            && ["[0]", "index", "Index", "下标"].iter().any(|sign| text.contains(sign))
    };
    let labels = labels.filter(|labels| !are_places(labels));
    let sums = labels.clone().unwrap_or_else(|| sums_in_order(records.len(), truth));

    let mut outputs: Vec<Output> = Vec::new();
    for mut column in columns {
        // The percent sign may be in a heading only.
        if text.contains('%')
            && (50.0..200.0).contains(&total(&column))
            && kind(&column) == Kind::Chances
        {
            column = column.into_iter().map(Printed::percent).collect();
        }
        let kind = kind(&column);
        // A second column of one kind is something else, such as a running total.
        if outputs.iter().all(|output| output.kind != kind)
            && (outputs.is_empty() || !accumulates(&column))
        {
            let entries = sums.iter().copied().zip(column).collect();
            outputs.push(Output { kind, labelled: labels.is_some(), entries });
        }
    }
    Ok(outputs)
}

fn columns(records: &[Record]) -> Vec<Vec<Printed>> {
    let column = |index: usize| records.iter().map(|record| record[index].clone()).collect();
    (0..records[0].len()).map(column).collect()
}

fn total(column: &[Printed]) -> f64 {
    column.iter().map(Printed::to_f64).sum()
}

fn accumulates(column: &[Printed]) -> bool {
    let values: Vec<f64> = column.iter().map(Printed::to_f64).collect();
    values.is_sorted() && values.first() < values.last()
}

/// Whole numbers are counts. But zeros are what is left of chances, and so is `1.0` throughout.
fn kind(column: &[Printed]) -> Kind {
    let is_count = |number: &Printed| number.count().is_some() && !number.text.ends_with('%');
    let proves_it = |number: &Printed| match number.is_whole() && column.len() > 1 {
        true => !number.is_zero(),
        false => number.to_f64().abs() > 1.0,
    };
    if column.iter().all(is_count) && column.iter().any(proves_it) {
        Kind::Counts
    } else {
        Kind::Chances
    }
}

/// Removes the column of sums, and any whole numbers before it, such as the n of `f(n, s)`.
fn take_labels(
    columns: &mut Vec<Vec<Printed>>,
    truth: &Distribution,
) -> Result<Option<Vec<i64>>, Message> {
    if columns.len() == 1 {
        return Ok(None);
    }
    let labels =
        |column: &Vec<Printed>| column.iter().map(Printed::label).collect::<Option<Vec<_>>>();
    let candidates =
        columns.iter().enumerate().filter_map(|(at, column)| Some((at, labels(column)?)));
    // The sums differ from each other, and more of them can be rolled than of any other column.
    let merit = |(_, sums): &(usize, Vec<i64>)| {
        let distinct: BTreeSet<_> = sums.iter().copied().collect();
        let span = distinct.last().zip(distinct.first()).map(|(high, low)| high.abs_diff(*low));
        let is_run = span == Some(distinct.len() as u64 - 1) && distinct.len() > 1;
        (distinct.len(), is_run, distinct.iter().filter(|&&sum| truth.is_possible(sum)).count())
    };
    let Some((at, sums)) = candidates.rev().max_by_key(merit) else {
        return Err(msg!("output-no-sums", count = columns.len()));
    };
    let mut seen = BTreeSet::new();
    if let Some(sum) = sums.iter().find(|&&sum| !seen.insert(sum)) {
        return Err(msg!("output-repeated", sum = sum));
    }
    // Too few wide rows may be several sums side by side.
    if columns.len() > 3 && sums.len() * 2 <= truth.sum_count() + 1 {
        return Err(msg!("output-no-sums", count = columns.len()));
    }
    let after = columns.split_off(at + 1);
    columns.pop();
    if !after.is_empty() {
        columns.retain(|column| labels(column).is_none());
    }
    columns.extend(after);
    Ok(Some(sums))
}

/// The sums that a list of `length` entries is about. It may leave gaps out, or hold zeros there.
fn sums_in_order(length: usize, truth: &Distribution) -> Vec<i64> {
    let span = truth.highest().abs_diff(truth.lowest());
    let steps = |from: i64, step: i64| {
        (0..).map(move |index: i64| from.saturating_add(index.saturating_mul(step)))
    };
    match [1, truth.spacing()].into_iter().find(|&step| span / step as u64 == length as u64 - 1) {
        Some(step) => steps(truth.lowest(), step).take(length).collect(),
        None => truth.sums().chain(steps(truth.highest(), 1).skip(1)).take(length).collect(),
    }
}
