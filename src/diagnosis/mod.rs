//! Reads a program's output, compares it with the right answer, and looks for a known mistake.
//!
//! The text is split into [`lines`] of [`number`]s, [`layout`] finds the answer among them, and
//! [`output`] gives each sum its entry. Text that could be read in two ways is refused, because a
//! wrong verdict does more harm than none. A mistake is named only if running it prints the same.
//! Otherwise the [`pattern`] of the difference is described.

mod checks;
mod layout;
mod lines;
mod number;
mod output;
mod pattern;
mod precision;
mod problem;
mod returned;
mod suspects;
mod symptom;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use dashu_int::UBig;
use dashu_ratio::Relaxed;

pub(crate) use self::{
    number::{Form, Printed},
    output::{EntryKind, PrintedAnswer},
    pattern::DifferencePattern,
    precision::Precision,
    problem::{Case, MODULUS, ProblemFunction, ReturnForm},
    returned::ReturnedWays,
    symptom::Symptom,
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
    /// How a wrong output is related to the right one, the most telling way first.
    pub patterns: Vec<DifferencePattern>,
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
        Self::held_to(Precision::of(&output, truth.pool().dice()), output, truth)
    }

    fn held_to(precision: Precision, output: PrintedAnswer, truth: &Distribution) -> Self {
        let suspects = Some(Vec::new());
        let mut new = Self { output, precision, wrong: Vec::new(), suspects, patterns: Vec::new() };
        let missing = truth.sums().filter(|sum| !new.output.entries.contains_key(sum));
        let mistaken = new.listed(truth).into_iter().filter(|&(sum, entry)| {
            !truth.is_possible(sum) || !new.precision.accepts(entry, &new.expected(sum, truth))
        });
        new.wrong = missing.chain(mistaken.map(|(sum, _)| sum)).collect();
        new.wrong.sort_unstable();
        if !new.is_right() {
            new.suspects = new.find_suspects(truth);
            new.patterns = new.find_patterns(truth);
        }
        new
    }

    pub fn is_right(&self) -> bool {
        self.wrong.is_empty()
    }

    /// The decimal places to which every chance was checked. None for counts and fractions.
    pub fn places(&self) -> Option<usize> {
        let slack = self.output.entries.values().map(|entry| self.precision.slack(entry)).max()?;
        let is_rounded = self.output.kind == EntryKind::Chances && !slack.is_zero();
        let is_checked_to = |places: &usize| slack <= number::power_of_ten(-(*places as i32));
        is_rounded.then(|| (1..=f64::DIGITS as usize).take_while(is_checked_to).count())
    }

    /// The number of ways that the chance printed for `sum` stands for, if its digits can tell.
    pub fn ways_behind(&self, sum: i64, truth: &Distribution) -> Option<UBig> {
        let entry =
            self.output.entries.get(&sum).filter(|it| matches!(it.form, Form::Decimal { .. }))?;
        // With coarser digits, too many wrong values would fit some count by coincidence.
        const MARGIN: u8 = 20;
        let is_fine =
            self.precision.slack(entry) * truth.total() * UBig::from(MARGIN) < Relaxed::ONE;
        let ways = UBig::try_from((entry.exact()? * truth.total()).round()).ok()?;
        let chance = Relaxed::from_parts(ways.clone().into(), truth.total().clone());
        (is_fine
            && (UBig::ONE..=truth.total().clone()).contains(&ways)
            && self.precision.accepts(entry, &chance))
        .then_some(ways)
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
