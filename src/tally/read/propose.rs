//! The readings that are worth weighing: each layout, with and without its doubtful columns.

use super::{
    Layout, Reading, Role, Wishes,
    clue::Clue,
    column::{FileColumn, Holds, LONG_RUN, RUN},
    pattern::{explain, is_index},
    table::FileTable,
    weigh::{Scales, Weight},
};
use crate::distribution::Distribution;

/// So many columns are tried in any one role.
const MOST_TRIED: usize = 8;

pub fn readings(table: &FileTable, dice: &Distribution, wishes: &Wishes) -> Vec<(Reading, Weight)> {
    let tables = sum_columns(table, dice).map(|sums| (Role::Count, Some(sums)));
    let lists = [Role::Sum, Role::Die, Role::Count].map(|role| (role, None));
    let picked = picked(table, wishes);
    let mut found: Vec<(Reading, Weight)> = Vec::new();
    for (role, sums) in tables.chain(lists) {
        let explained = explain(table, sums, dice);
        let scales = Scales { table, dice, wishes, picked: &picked, role, sums, explained };
        for reading in variations(&scales) {
            if wishes.allow(&reading) && found.iter().all(|(old, _)| *old != reading) {
                found.extend(scales.weigh(&reading).map(|weight| (reading, weight)));
            }
        }
    }
    found
}

/// The column that `--column` names, or with `--layout sums` those that are headed as sums.
fn picked(table: &FileTable, wishes: &Wishes) -> Vec<usize> {
    if let Some(named) = wishes.column.as_ref().and_then(|name| table.column(name)) {
        return vec![named.at];
    }
    let is_wished = |column: &&FileColumn| {
        wishes.layout == Some(Layout::Sums) && matches!(column.clue, Clue::Sum | Clue::Total)
    };
    table.holding(Holds::Numbers).filter(is_wished).map(|column| column.at).collect()
}

/// The columns of numbers, but for one at the start that numbers the groups.
fn numbers(table: &FileTable) -> Vec<&FileColumn> {
    let mut numbers: Vec<&FileColumn> = table.holding(Holds::Numbers).collect();
    let before_last = numbers.len().saturating_sub(1).min(2);
    if let Some(at) = numbers[..before_last].iter().position(|column| column.clue == Clue::Group) {
        numbers.remove(at);
    }
    numbers
}

/// The columns that may be the sums of a table of counts. They come first or after the rows'
/// numbers, unless a heading or their order shows them elsewhere.
fn sum_columns<'a>(
    table: &'a FileTable,
    dice: &Distribution,
) -> impl Iterator<Item = &'a FileColumn> {
    let numbers = numbers(table);
    let is_led = numbers.first().is_some_and(|first| first.is_ordered());
    let is_numbered = numbers.first().is_some_and(|first| is_index(first, dice));
    // Among many columns, some short one is in order by luck.
    let least = if table.is_wide_block() { LONG_RUN } else { RUN };
    let is_likely = move |(place, column): &(usize, &FileColumn)| {
        let is_in_order = column.is_ordered() && column.wholes().count() >= least;
        *place <= usize::from(is_numbered) || column.clue == Clue::Sum || (is_in_order && !is_led)
    };
    numbers.into_iter().enumerate().filter(is_likely).map(|(_, column)| column).take(MOST_TRIED)
}

/// The ways to read a table in one layout: whole, without its doubtful columns, with one of them,
/// as far as one of them, and one column alone. In each, some column may be the total of the others.
fn variations(scales: &Scales) -> Vec<Reading> {
    let Scales { table, sums, picked, .. } = scales;
    if !picked.is_empty() {
        return vec![reading(scales, picked)];
    }
    let mut all: Vec<usize> = numbers(table).iter().map(|column| column.at).collect();
    all.retain(|at| sums.is_none_or(|sums| sums.at != *at));
    let doubtful = scales.doubtful(&reading(scales, &all));
    let plain: Vec<usize> = all.iter().copied().filter(|at| !doubtful.contains(at)).collect();
    // Columns that are worked out stand at the right.
    let tried = doubtful.iter().rev().take(MOST_TRIED);
    let first = sums.map_or(0, |sums| sums.at);
    let up_to = |end| all.iter().copied().filter(|at| (first..end).contains(at)).collect();
    let mut selections = vec![up_to(table.columns.len()), plain.clone()];
    for at in tried.clone() {
        selections.push([&plain[..], &[*at]].concat());
        selections.push(up_to(*at));
    }
    if scales.role == Role::Sum {
        selections.extend(all.iter().take(MOST_TRIED).map(|at| vec![*at]));
    }

    let ends = all.last().into_iter().chain(all.first());
    let totals = ends.chain(tried).filter(|_| scales.role != Role::Sum);
    let mut readings = Vec::new();
    for selection in selections {
        let unchecked = reading(scales, &selection);
        for total in totals.clone() {
            let mut checked = unchecked.clone();
            checked.roles[*total] = Role::Total;
            readings.push(checked);
        }
        readings.push(unchecked);
    }
    readings
}

/// The reading that finds its rolls in `columns`.
fn reading(scales: &Scales, columns: &[usize]) -> Reading {
    let Scales { table, role, sums, .. } = *scales;
    let mut roles = vec![Role::Skip; table.columns.len()];
    if let Some(labels) = labels(table, sums).filter(|_| role != Role::Count || sums.is_some()) {
        roles[labels.at] = Role::Group;
    }
    columns.iter().for_each(|at| roles[*at] = role);
    sums.iter().for_each(|sums| roles[sums.at] = Role::Sum);
    Reading::new(table, roles)
}

/// The column that says whose rolls a row holds. Times don't, nor words that only spell out a
/// table's sums.
fn labels<'a>(table: &'a FileTable, sums: Option<&FileColumn>) -> Option<&'a FileColumn> {
    let is_named = |column: &&FileColumn| match column.holds {
        Holds::Words => matches!(column.clue, Clue::Group | Clue::Die),
        _ => column.clue == Clue::Group,
    };
    let is_likely = |column: &&FileColumn| match sums {
        Some(sums) => column.clue == Clue::None && sums.has_repeats(),
        None => {
            let has_times = column.cells.iter().any(|cell| cell.is_time());
            column.at == 0 && table.header.is_none() && !has_times
        }
    };
    table.columns.iter().find(is_named).or_else(|| table.holding(Holds::Words).find(is_likely))
}
