//! Says how a file was read, and what in it was not.

use super::{
    Layout, Reading, Role, Source,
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
    source: &Source,
    table: &FileTable,
    reading: &Reading,
    tallies: &Tallies,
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
    let (first, last) = match &table.turned_from[..] {
        lines @ [first, ..] => (*first, lines[lines.len() - 1]),
        [] => (table.body[0].line, left_out.last_line),
    };
    account.push(match first < last {
        true => msg!("read-lines", first = first, last = last),
        false => msg!("read-line", line = first),
    });
    if let Source::Sheet(sheet) = source {
        account.extend(sheet.account.iter().cloned());
    }
    let groups = &tallies.groups;
    if groups.len() > 1 {
        let each = groups.iter().enumerate();
        let each = each.map(|(place, it)| format!("{} ({})", it.label(place), it.tally.rolls()));
        account.push(msg!("read-groups", count = groups.len(), names = listed(each)));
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
    account.extend(reading.last_line.map(|line| msg!("read-no-further", line = line)));
    if table.headings().contains(char::REPLACEMENT_CHARACTER) {
        account.push(msg!("read-bad-letters"));
    }
    account
}
