//! Says how a file was read, and what in it was not.

use std::ops::RangeInclusive;

use super::{
    LISTED, listed,
    plan::{Plan, Shape},
    table::Column,
};
use crate::{
    language::{Message, msg},
    tally::Tallies,
};

/// The first few of some lines, and how many they are.
#[derive(Default)]
pub struct Lines {
    first: Vec<u64>,
    count: u64,
}

impl Lines {
    pub fn add(&mut self, line: u64) {
        self.count += 1;
        if self.first.len() <= LISTED {
            self.first.push(line);
        }
    }
}

pub fn account(
    plan: &Plan,
    tallies: &Tallies,
    lines: RangeInclusive<u64>,
    has_totals: bool,
    hidden_total: Option<String>,
    skipped: &Lines,
) -> Vec<Message> {
    let id = match plan.shape {
        Shape::Down { .. } => "read-down",
        Shape::Across { .. } => "read-across",
        Shape::InOrder => "read-in-order",
        Shape::Sums(_) => "read-sums",
        Shape::Faces { sum: None, .. } => "read-faces",
        Shape::Faces { .. } => "read-faces-and-sum",
    };
    let (first, last) = lines.into_inner();
    let mut account = vec![msg!(id, rolls = tallies.rolls())];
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
    if has_totals {
        account.push(msg!("read-totals"));
    }
    account.extend(hidden_total.map(|name| msg!("read-hidden-total", name = name)));
    let left_out: Vec<String> = plan.left_out.iter().map(Column::label).collect();
    if !left_out.is_empty() {
        account.push(msg!("read-left-out", count = left_out.len(), names = listed(&left_out)));
    }
    if skipped.count > 0 {
        account.push(msg!("read-skipped", count = skipped.count, lines = listed(&skipped.first)));
    }
    if groups.iter().any(|group| group.name.contains('\u{fffd}')) {
        account.push(msg!("read-bad-letters"));
    }
    account
}
