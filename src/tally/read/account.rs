//! Says how a file was read, and what in it was not.

use super::{FileColumn, Holds, Layout, Role, Source, follow::Follower, listed};
use crate::language::{Message, msg};

/// `remarks` are the lines of the notes that were not totals.
pub fn account(follower: &Follower, source: &Source, remarks: &[u64]) -> Vec<Message> {
    let Follower { table, reading, notes, tallies, .. } = follower;
    let id = match reading.layout() {
        Layout::Sums => "read-sums",
        Layout::Faces if reading.has(Role::Total) => "read-faces-and-sum",
        Layout::Faces => "read-faces",
        _ if !reading.has(Role::Sum) => "read-in-order",
        _ if reading.is_across => "read-across",
        _ => "read-down",
    };
    let first = table.turned_from.first().unwrap_or(&table.body[0].line);
    let last = table.turned_from.last().unwrap_or(&notes.last_line);
    let lines = if first < last { "read-lines" } else { "read-line" };
    let mut account =
        vec![msg!(id, rolls = tallies.rolls()), msg!(lines, first = first, last = last)];
    if let Source::Sheet(_, of_sheet) = source {
        account.extend_from_slice(of_sheet);
    }
    let mut list = |id, names: Vec<String>| {
        let sentence = msg!(id, count = names.len(), names = listed(&names));
        account.extend((!names.is_empty()).then_some(sentence));
    };
    let groups = tallies.groups.iter().enumerate().filter(|_| tallies.groups.len() > 1);
    let groups = groups.map(|(at, it)| format!("{} ({})", it.label(at), it.tally.rolls()));
    list("read-groups", groups.collect());
    let skipped = reading.with(Role::Skip).map(|at| &table.columns[at]);
    let skipped = skipped.filter(|column| column.holds != Holds::Nothing).map(FileColumn::label);
    list(if reading.is_across { "read-rows-left-out" } else { "read-left-out" }, skipped.collect());
    let lines = table.titles.iter().chain(remarks.iter().filter(|_| !reading.is_across));
    list("read-skipped", lines.map(u64::to_string).collect());
    let has_totals =
        reading.has(Role::Total) || remarks.len() < notes.totals.len() + notes.remarks.len();
    account.extend(has_totals.then(|| msg!("read-totals")));
    account.extend(reading.last_line.map(|line| msg!("read-no-further", line = line)));
    let has_bad_letters = table.headings().contains(char::REPLACEMENT_CHARACTER);
    account.extend(has_bad_letters.then(|| msg!("read-bad-letters")));
    account
}
