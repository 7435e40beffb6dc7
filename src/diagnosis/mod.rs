//! Reads a program's output, compares it with the right answer, and looks for a known mistake.
//!
//! The text is split into [`lines`] of [`number`]s, [`layout`] finds the answer among them, and
//! [`output`] gives each sum its entry. Text that could be read in two ways is refused, because a
//! wrong verdict does more harm than none. A mistake is named only if running it prints the same.

mod checks;
mod layout;
mod lines;
mod number;
mod output;
mod precision;
mod suspects;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use dashu_ratio::Relaxed;

pub(crate) use self::{
    number::{Form, Printed},
    output::{EntryKind, PrintedAnswer},
    precision::Precision,
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
    trace::Program,
};

/// The most output that is read, in bytes.
pub(crate) const MAX_BYTES: usize = 16 << 20;

/// All the text that `source` holds, or None as soon as that is more than [`MAX_BYTES`].
pub(crate) fn read_text(source: impl Read) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_BYTES).then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    pub output: PrintedAnswer,
    pub precision: Precision,
    /// The sums whose entries are wrong or missing, ascending.
    pub wrong: Vec<i64>,
    /// A program for each mistake that prints this output, the likeliest first.
    /// None if the mistakes can't be run with these dice.
    pub suspects: Option<Vec<Program>>,
}

impl Diagnosis {
    /// The verdict on `text`, or why it can't be read.
    pub fn of(text: &str, truth: &Distribution) -> Result<Self, Message> {
        let columns = output::read(text, truth)?.into_iter().map(|output| Self::new(output, truth));
        let first_wrong =
            columns.reduce(|first, second| if first.is_right() { second } else { first });
        first_wrong.ok_or(msg!("output-no-numbers"))
    }

    fn new(output: PrintedAnswer, truth: &Distribution) -> Self {
        let precision = Precision::of(&output, truth.pool().dice());
        let mut new = Self { output, precision, wrong: Vec::new(), suspects: Some(Vec::new()) };
        let missing = truth.sums().filter(|sum| !new.output.entries.contains_key(sum));
        let mistaken = new.listed(truth).into_iter().filter(|&(sum, entry)| {
            !truth.is_possible(sum) || !new.precision.accepts(entry, &new.expected(sum, truth))
        });
        new.wrong = missing.chain(mistaken.map(|(sum, _)| sum)).collect();
        new.wrong.sort_unstable();
        if !new.is_right() {
            new.suspects = new.find_suspects(truth);
        }
        new
    }

    pub fn is_right(&self) -> bool {
        self.wrong.is_empty()
    }

    /// Each sum with its entry, leaving out any 0 that is printed for an impossible sum.
    pub fn listed(&self, truth: &Distribution) -> Vec<(i64, &Printed)> {
        let says_impossible = |sum: i64, entry: &Printed| {
            (self.output.labelled || truth.range().contains(&sum))
                && !truth.is_possible(sum)
                && entry.is_zero()
        };
        let entries = self.output.entries.iter().map(|(&sum, entry)| (sum, entry));
        entries.filter(|&(sum, entry)| !says_impossible(sum, entry)).collect()
    }

    /// What the entry for `sum` should be.
    pub fn expected(&self, sum: i64, truth: &Distribution) -> Relaxed {
        match self.output.kind {
            EntryKind::Counts => truth.ways_to(sum).into(),
            EntryKind::Chances => {
                Relaxed::from_parts(truth.ways_to(sum).into(), truth.total().clone())
            }
        }
    }
}
