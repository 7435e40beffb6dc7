//! Reads a program's output, compares it with the right answer, and looks for a known mistake.
//!
//! The text is split into [`lines`] of [`number`]s, [`layout`] finds the answer among them, and
//! [`output`] gives each sum its entry. Text that could be read in two ways is refused, because a
//! wrong verdict does more harm than none. A mistake is named only if running it prints the same.
//! Otherwise the [`pattern`] of the difference is described.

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

use std::{
    io::{self, Read},
    sync::Arc,
};

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use self::{
    number::power_of_ten,
    precision::{Approximation, Precision},
};
pub(crate) use self::{
    number::{Form, Printed},
    output::{EntryKind, PrintedAnswer},
    pattern::DifferencePattern,
    problem::{Case, MODULUS, ProblemFunction, ReturnForm},
    returned::ReturnedWays,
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

/// An online judge accepts a chance that is off by one unit in this decimal place.
const ONLINE_JUDGE_PLACES: i32 = 5;

#[derive(Clone)]
pub(crate) struct Diagnosis {
    pub truth: Arc<Distribution>,
    pub output: PrintedAnswer,
    /// That of the output's own digits.
    pub precision: Precision,
    /// Whether the verdict goes by an online judge's tolerance instead. That is too coarse for the
    /// self-checks: it would take any small chance for any other, even a negative one.
    is_for_online_judge: bool,
    /// The sums whose entries are wrong or missing, ascending.
    pub wrong: Vec<i64>,
    /// A program for each mistake that prints this output, the likeliest first.
    pub suspects: Vec<Program>,
    /// How a wrong output is related to the right one, the most telling way first.
    pub patterns: Vec<DifferencePattern>,
}

impl Diagnosis {
    /// The verdict on `text`, or why it can't be read.
    pub fn of(text: &str, truth: &Arc<Distribution>) -> Result<Self, Message> {
        let columns = output::read(text, truth)?.into_iter().map(|it| Self::new(it, truth, false));
        let first_wrong =
            columns.reduce(|first, second| if first.is_right() { second } else { first });
        first_wrong.ok_or(msg!("output-no-numbers"))
    }

    fn new(output: PrintedAnswer, truth: &Arc<Distribution>, is_for_online_judge: bool) -> Self {
        let (precision, truth) = (Precision::of(&output, truth.pool().dice()), truth.clone());
        let (wrong, suspects, patterns) = Default::default();
        let mut new =
            Self { truth, output, precision, is_for_online_judge, wrong, suspects, patterns };
        let missing = new.truth.sums().filter(|sum| !new.output.entries.contains_key(sum));
        let is_wrong = |&(sum, it): &_| !new.truth.is_possible(sum) || !new.is_right_for(sum, it);
        let mistaken = new.listed().into_iter().filter(is_wrong).map(|(sum, _)| sum);
        new.wrong = missing.chain(mistaken).collect();
        new.wrong.sort_unstable();
        if !new.is_right() {
            (new.suspects, new.patterns) = (new.find_suspects(), new.find_patterns());
        }
        new
    }

    pub fn is_right(&self) -> bool {
        self.wrong.is_empty()
    }

    /// The value of `entry`, and the most that the verdict lets it be off by.
    fn tolerated(&self, entry: &Printed) -> Approximation {
        match self.is_for_online_judge {
            true => {
                Approximation { value: entry.exact(), slack: power_of_ten(-ONLINE_JUDGE_PLACES) }
            }
            false => self.precision.of_entry(entry),
        }
    }

    fn is_right_for(&self, sum: i64, entry: &Printed) -> bool {
        self.tolerated(entry).could_be(&self.expected(sum))
    }

    /// Whether `entry` is right for `sum` to all the digits that the output has.
    pub fn is_right_as_printed(&self, sum: i64, entry: &Printed) -> bool {
        self.precision.of_entry(entry).could_be(&self.expected(sum))
    }

    /// The significant figures that show an entry to be wrong. None if entries must be exact.
    pub fn figures(&self) -> Option<usize> {
        let online = self.is_for_online_judge.then_some(ONLINE_JUDGE_PLACES as usize + 1);
        online.or(self.precision.figures())
    }

    /// The decimal places to which every chance was checked. None for counts and fractions.
    pub fn places(&self) -> Option<usize> {
        let slack = self.output.entries.values().map(|entry| self.tolerated(entry).slack).max()?;
        let is_rounded = self.output.kind == EntryKind::Chances && !slack.is_zero();
        let is_checked_to = |places: &usize| slack <= power_of_ten(-(*places as i32));
        is_rounded.then(|| (1..=f64::DIGITS as usize).take_while(is_checked_to).count())
    }

    /// The number of ways that the chance printed for `sum` stands for, if its digits can tell.
    pub fn ways_behind(&self, sum: i64) -> Option<UBig> {
        // With coarser digits, too many wrong values would fit some count by coincidence.
        const MARGIN: u8 = 20;

        let entry =
            self.output.entries.get(&sum).filter(|it| matches!(it.form, Form::Decimal { .. }))?;
        let (printed, total) = (self.tolerated(entry), self.truth.total());
        let is_fine = &printed.slack * total * UBig::from(MARGIN) < Relaxed::ONE;
        let ways = UBig::try_from((entry.exact()? * total).round()).ok()?;
        let fits = printed.could_be(&Relaxed::from_parts(ways.clone().into(), total.clone()));
        (is_fine && fits && !ways.is_zero() && ways <= *total).then_some(ways)
    }

    /// Each sum with its entry, leaving out any 0 that is printed for an impossible sum.
    pub fn listed(&self) -> Vec<(i64, &Printed)> {
        let says_impossible = |sum: i64, entry: &Printed| {
            let is_meant = self.output.labelled || self.truth.range().contains(&sum);
            is_meant && !self.truth.is_possible(sum) && entry.is_zero()
        };
        let entries = self.output.entries.iter().map(|(&sum, entry)| (sum, entry));
        entries.filter(|&(sum, entry)| !says_impossible(sum, entry)).collect()
    }

    /// What the entry for `sum` should be.
    fn expected(&self, sum: i64) -> Relaxed {
        self.output.kind.of(self.truth.ways_to(sum), self.truth.total())
    }

    /// Whether the output lists these `ways` and no more, as counts or as their share of them all.
    fn lists(&self, ways: &[UBig]) -> bool {
        let (entries, total) = (self.output.entries.values(), ways.iter().sum());
        let agree = |(entry, ways): (_, &UBig)| {
            self.tolerated(entry).could_be(&self.output.kind.of(ways.clone(), &total))
        };
        entries.len() == ways.len() && entries.zip(ways).all(agree)
    }
}
