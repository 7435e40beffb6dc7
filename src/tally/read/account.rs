//! Says how a file was read, and what in it was not.

use super::{
    Layout, Reading, Role,
    column::{FileColumn, Holds},
    listed,
    notes::LeftOut,
    table::FileTable,
};
use crate::{
    language::{Message, msg},
    tally::Tallies,
};

pub fn account(
    table: &FileTable,
    reading: &Reading,
    tallies: &Tallies,
    last_line: u64,
    left_out: LeftOut,
) -> Vec<Message> {
    let id = match reading.layout() {
        Layout::Sums => "read-sums",
        Layout::Faces if reading.has(Role::Total) => "read-faces-and-sum",
        Layout::Faces => "read-faces",
        _ if !reading.has(Role::Sum) => "read-in-order",
        _ if reading.is_across => "read-across",
        _ => "read-down",
    };
    let mut account = vec![msg!(id, rolls = tallies.rolls())];
    let (first, last) = match table.turned_from.as_deref() {
        Some(lines @ [first, ..]) => (*first, lines[lines.len() - 1]),
        _ => (reading.first_line, last_line),
    };
    account.push(match first < last {
        true => msg!("read-lines", first = first, last = last),
        false => msg!("read-line", line = first),
    });
    let groups = &tallies.groups;
    if groups.len() > 1 {
        let each = (1..).zip(groups).map(|(number, group)| match group.name.as_str() {
            "" => format!("#{number} ({})", group.tally.rolls()),
            name => format!("{name} ({})", group.tally.rolls()),
        });
        let names = listed(&each.collect::<Vec<_>>());
        account.push(msg!("read-groups", count = groups.len(), names = names));
    }
    if left_out.has_totals {
        account.push(msg!("read-totals"));
    }
    let skipped = reading.with(Role::Skip).filter_map(|at| table.columns.get(at));
    let skipped = skipped.filter(|column| column.holds != Holds::Nothing);
    let skipped: Vec<String> = skipped.map(FileColumn::label).collect();
    if !skipped.is_empty() {
        let id = if reading.is_across { "read-rows-left-out" } else { "read-left-out" };
        account.push(msg!(id, count = skipped.len(), names = listed(&skipped)));
    }
    let lines: Vec<u64> = table.titles.iter().copied().chain(left_out.lines).collect();
    if !lines.is_empty() {
        account.push(msg!("read-skipped", count = lines.len(), lines = listed(&lines)));
    }
    if groups.iter().any(|group| group.name.contains(char::REPLACEMENT_CHARACTER)) {
        account.push(msg!("read-bad-letters"));
    }
    account
}
