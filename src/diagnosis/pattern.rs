//! Describes how a wrong output differs from the right one, whatever the bug behind it is.

use dashu_ratio::RBig;

use super::{Diagnosis, Printed};
use crate::{dice::Pool, distribution::Distribution};

/// The longest output that is compared with the answer for another number of dice.
const LONGEST_OTHER_ANSWER: usize = 6000;

/// A way in which a whole output is related to the right one.
#[derive(Clone, Debug, PartialEq)]
pub enum DifferencePattern {
    /// It is the right answer for this number of dice.
    OtherN(u64),
    /// It is right up to this sum, and has nothing but zeros after it, if anything.
    CutShort(i64),
    /// Each right value stands this many sums too high.
    Shifted(i64),
    /// Each entry is this many times the right one.
    Scaled(RBig),
}

impl DifferencePattern {
    /// As JSON spells it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::OtherN(_) => "other-n",
            Self::CutShort(_) => "cut-short",
            Self::Shifted(_) => "shifted",
            Self::Scaled(_) => "scaled",
        }
    }
}

impl Diagnosis {
    /// The pattern of a wrong output that no known mistake prints.
    pub fn pattern(&self) -> Option<&DifferencePattern> {
        self.patterns.first().filter(|_| self.suspects.iter().flatten().next().is_none())
    }

    /// Every pattern that fits, the most telling first. With one die, several may.
    pub(super) fn find_patterns(&self, truth: &Distribution) -> Vec<DifferencePattern> {
        [
            self.other_n(truth).map(DifferencePattern::OtherN),
            self.last_before_cut(truth).map(DifferencePattern::CutShort),
            self.shift(truth).map(DifferencePattern::Shifted),
            self.factor(truth).map(DifferencePattern::Scaled),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The length of an answer says how many dice it could be for.
    fn other_n(&self, truth: &Distribution) -> Option<u64> {
        let (dice, sides) = truth.pool().as_plain()?;
        let entries = &self.output.entries;
        let other = (entries.len() as u64 - 1).checked_div(sides as u64 - 1)?;
        if other == 0 || other == dice || entries.len() > LONGEST_OTHER_ANSWER {
            return None;
        }
        let other_truth = Distribution::of(&Pool::plain(other, sides)).ok()?;
        let is_right =
            |(entry, sum)| self.precision.accepts(entry, &self.expected(sum, &other_truth));
        let fits = entries.len() == other_truth.sum_count()
            && entries.values().zip(other_truth.sums()).all(is_right);
        fits.then_some(other)
    }

    fn last_before_cut(&self, truth: &Distribution) -> Option<i64> {
        let first_wrong = *self.wrong.first()?;
        let is_blank_after = self.output.entries.range(first_wrong..).all(|(_, it)| is_blank(it));
        let last_right = truth.sums().take_while(|&sum| sum < first_wrong).last()?;
        let has_values = self.output.entries.values().any(|entry| !is_blank(entry));
        (is_blank_after && has_values && truth.is_possible(first_wrong)).then_some(last_right)
    }

    /// Values that move past an end may be lost, or come round to the other end, as they do with
    /// a negative index in Python.
    fn shift(&self, truth: &Distribution) -> Option<i64> {
        let entries = &self.output.entries;
        let filled = || entries.iter().filter(|(_, entry)| !is_blank(entry));
        let (&peak, _) = filled().rev().max_by(|a, b| a.1.to_f64().total_cmp(&b.1.to_f64()))?;
        let length = truth.highest().checked_sub(truth.lowest())?.checked_add(1)?;
        let fits = |shift: i64| {
            let has_value_of =
                |entry, sum: i64| self.precision.accepts(entry, &self.expected(sum, truth));
            let is_moved = |(sum, entry): (&i64, _)| match sum.checked_sub(shift) {
                Some(from) if truth.range().contains(&from) => has_value_of(entry, from),
                Some(from) => {
                    let round = from.saturating_add(shift.signum() * length);
                    is_blank(entry) || has_value_of(entry, round)
                }
                None => false,
            };
            shift != 0 && filled().count() * 2 > truth.sum_count() && entries.iter().all(is_moved)
        };
        [
            filled().next()?.0.checked_sub(truth.lowest()),
            filled().next_back()?.0.checked_sub(truth.highest()),
            peak.checked_sub(truth.likeliest()),
        ]
        .into_iter()
        .flatten()
        .find(|&shift| fits(shift))
    }

    /// The simplest fraction that every entry allows, given the digits that it has.
    fn factor(&self, truth: &Distribution) -> Option<RBig> {
        let listed = self.listed(truth);
        if !listed.iter().map(|(sum, _)| *sum).eq(truth.sums()) {
            return None;
        }
        let precision = self.as_printed(truth);
        let (mut lows, mut highs) = (Vec::new(), Vec::new());
        for (sum, entry) in listed {
            let (value, slack, right) =
                (entry.exact()?, precision.slack(entry), self.expected(sum, truth));
            lows.push((&value - &slack) / &right);
            highs.push((value + slack) / right);
        }
        let low = lows.into_iter().max()?.canonicalize();
        let high = highs.into_iter().min()?.canonicalize();
        let allows = |factor: &RBig| (&low..=&high).contains(&factor);
        if low > high || allows(&RBig::ZERO) || allows(&RBig::ONE) {
            return None;
        }
        // Counts in place of chances, or the reverse, are likelier than a simpler fraction nearby.
        let total = RBig::from(truth.total().clone());
        let usual = [RBig::ONE / &total, total].into_iter().find(allows);
        usual.or_else(|| Some(RBig::simplest_in(low, high)))
    }
}

/// Whether an entry is what an array holds where nothing was written.
fn is_blank(entry: &Printed) -> bool {
    entry.is_zero() || entry.is_null()
}
