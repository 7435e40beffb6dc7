//! What an output says of each sum.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{layout, lines, number::Printed};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
};

/// A column of chances that adds up to this much is in percent, even if some of them are wrong.
const PERCENT_TOTALS: Range<f64> = 50.0..200.0;
/// The most numbers that a row usually has for one sum: the sum, its count and its chance.
const USUAL_COLUMNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    Counts,
    Chances,
}

impl EntryKind {
    /// The entry for so many `ways` out of a `total`.
    pub fn of(self, ways: UBig, total: &UBig) -> Relaxed {
        match self {
            Self::Counts => ways.into(),
            Self::Chances => Relaxed::from_parts(ways.into(), total.clone()),
        }
    }
}

/// One column of an output.
#[derive(Clone, Debug, PartialEq)]
pub struct PrintedAnswer {
    pub kind: EntryKind,
    /// Whether the sums were printed. If not, the first entry is for the lowest sum.
    pub labelled: bool,
    pub entries: BTreeMap<i64, Printed>,
}

/// The column of counts, the column of chances, or both.
pub fn read(text: &str, truth: &Distribution) -> Result<Vec<PrintedAnswer>, Message> {
    if text.trim().is_empty() {
        return Err(msg!("output-empty"));
    }
    let lines = lines::scan(text)?;
    if let [line] = &lines[..]
        && line.items.len() == 1
        && truth.sum_count() > 1
    {
        let dice = truth.pool().to_string();
        let needs_quotes = dice.contains(|c: char| !c.is_ascii_alphanumeric());
        let dice = if needs_quotes { format!("'{dice}'") } else { dice };
        return Err(msg!("output-one-number", dice = dice, sum = truth.likeliest()));
    }
    let records = layout::records(&lines, truth)?;
    let column = |index: usize| records.iter().map(|record| record[index].clone()).collect();
    let mut columns: Vec<Vec<Printed>> = (0..records[0].len()).map(column).collect();
    let labels = take_labels(&mut columns, truth)?;
    // Labels that count from 0 in `ans[0] = …`, or under "index", are indices and not sums.
    let are_indices = |labels: &Vec<i64>| {
        labels.iter().copied().eq(0..truth.sum_count() as i64)
            && ["[0]", "index", "Index", "下标"].iter().any(|sign| text.contains(sign))
    };
    let labels = labels.filter(|labels| !are_indices(labels));
    let sums = labels.clone().unwrap_or_else(|| sums_in_order(records.len(), truth));

    columns.sort_by_cached_key(|column| is_running_total(column, truth));
    let mut outputs: Vec<PrintedAnswer> = Vec::new();
    for mut column in columns {
        // The percent sign may be in a heading only.
        if text.contains('%')
            && PERCENT_TOTALS.contains(&column.iter().map(Printed::to_f64).sum())
            && kind(&column) == EntryKind::Chances
        {
            column = column.into_iter().map(Printed::percent).collect();
        }
        let kind = kind(&column);
        // A second column of one kind is something else, such as a running total.
        if outputs.iter().all(|output| output.kind != kind)
            && (outputs.is_empty() || !accumulates(&column))
        {
            let entries = sums.iter().copied().zip(column).collect();
            outputs.push(PrintedAnswer { kind, labelled: labels.is_some(), entries });
        }
    }
    Ok(outputs)
}

fn accumulates(column: &[Printed]) -> bool {
    let values: Vec<f64> = column.iter().map(Printed::to_f64).collect();
    values.is_sorted() && values.first() < values.last()
}

/// Whether a column rises to the whole, or falls from it, as "at most" and "at least" do.
fn is_running_total(column: &[Printed], truth: &Distribution) -> bool {
    let wholes = [Relaxed::ONE, truth.total().clone().into()];
    let is_whole =
        |end: Option<&Printed>| end.and_then(Printed::exact).is_some_and(|it| wholes.contains(&it));
    let reversed: Vec<Printed> = column.iter().rev().cloned().collect();
    [column, &reversed].iter().any(|column| accumulates(column) && is_whole(column.last()))
}

/// Whole numbers are counts, unless they are all 0, 0.0 or 1.0, which are chances gone wrong.
fn kind(column: &[Printed]) -> EntryKind {
    let is_count = |number: &Printed| number.count().is_some() && !number.text.ends_with('%');
    let cannot_be_a_chance = |number: &Printed| match number.is_whole() && column.len() > 1 {
        true => !number.is_zero(),
        false => number.to_f64().abs() > 1.0,
    };
    if column.iter().all(|number| is_count(number) || number.is_null())
        && column.iter().any(cannot_be_a_chance)
    {
        EntryKind::Counts
    } else {
        EntryKind::Chances
    }
}

/// How much a column of whole numbers looks like the sums. Earlier signs weigh more.
fn likeness(column: &[i64], truth: &Distribution) -> impl Ord + use<> {
    let distinct: BTreeSet<_> = column.iter().copied().collect();
    let span = distinct.last().zip(distinct.first()).map(|(high, low)| high.abs_diff(*low));
    let is_consecutive = distinct.len() > 1 && span == Some(distinct.len() as u64 - 1);
    let possible = distinct.iter().filter(|&&sum| truth.is_possible(sum)).count();
    (distinct.len(), is_consecutive, possible)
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
    let Some((at, sums)) = candidates.rev().max_by_key(|(_, sums)| likeness(sums, truth)) else {
        return Err(msg!("output-no-sums", count = columns.len()));
    };
    let mut seen = BTreeSet::new();
    if let Some(sum) = sums.iter().find(|&&sum| !seen.insert(sum)) {
        return Err(msg!("output-repeated", sum = sum));
    }
    // If the rows are wide and there are too few of them, each may hold several sums.
    if columns.len() > USUAL_COLUMNS && sums.len() * 2 <= truth.sum_count() + 1 {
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
