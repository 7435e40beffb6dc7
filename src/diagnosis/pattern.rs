//! Describes how a wrong output differs from the right one, whatever the bug behind it is.

use dashu_ratio::RBig;

use super::{Approximation, Diagnosis, Printed};
use crate::{dice::Pool, distribution::Distribution};

/// The longest output that is compared with the answer for another number of dice.
const LONGEST_OTHER_ANSWER: usize = 6000;

/// A way in which a whole output is related to the right one. JSON has its name.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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

impl Diagnosis {
    /// The pattern of a wrong output that no known mistake prints.
    pub fn pattern(&self) -> Option<&DifferencePattern> {
        self.patterns.first().filter(|_| self.suspects.is_empty())
    }

    /// Every pattern that fits, the most telling first. With one die, several may.
    pub(super) fn find_patterns(&self) -> Vec<DifferencePattern> {
        let patterns = [
            self.other_n().map(DifferencePattern::OtherN),
            self.last_before_cut().map(DifferencePattern::CutShort),
            self.shift().map(DifferencePattern::Shifted),
            self.factor().map(DifferencePattern::Scaled),
        ];
        patterns.into_iter().flatten().collect()
    }

    /// The length of an answer says how many dice it could be for.
    fn other_n(&self) -> Option<u64> {
        let (dice, sides) = self.truth.pool().as_plain()?;
        let entries = &self.output.entries;
        let other = (entries.len() as u64 - 1).checked_div(sides as u64 - 1)?;
        if other == 0 || other == dice || entries.len() > LONGEST_OTHER_ANSWER {
            return None;
        }
        let answer = Distribution::of(&Pool::plain(other, sides)).ok()?;
        self.lists(&Vec::from_iter(answer.counts().map(|(_, ways)| ways))).then_some(other)
    }

    fn last_before_cut(&self) -> Option<i64> {
        let first_wrong = *self.wrong.first()?;
        let is_blank_after = self.output.entries.range(first_wrong..).all(|(_, it)| is_blank(it));
        let last_right = self.truth.sums().take_while(|&sum| sum < first_wrong).last()?;
        let has_values = self.output.entries.values().any(|entry| !is_blank(entry));
        (is_blank_after && has_values && self.truth.is_possible(first_wrong)).then_some(last_right)
    }

    /// Values that move past an end may be lost, or come round to the other end, as they do with
    /// a negative index in Python.
    fn shift(&self) -> Option<i64> {
        let entries = &self.output.entries;
        let filled = || entries.iter().filter(|(_, entry)| !is_blank(entry));
        let (&peak, _) = filled().rev().max_by(|a, b| a.1.to_f64().total_cmp(&b.1.to_f64()))?;
        let length = self.truth.highest().checked_sub(self.truth.lowest())?.checked_add(1)?;
        let fits = |shift: i64| {
            let is_moved = |(sum, entry): (&i64, _)| match sum.checked_sub(shift) {
                Some(from) if self.truth.range().contains(&from) => self.is_right_for(from, entry),
                Some(from) => {
                    let round = from.saturating_add(shift.signum() * length);
                    is_blank(entry) || self.is_right_for(round, entry)
                }
                None => false,
            };
            shift != 0
                && filled().count() * 2 > self.truth.sum_count()
                && entries.iter().all(is_moved)
        };
        let shifts = [
            filled().next()?.0.checked_sub(self.truth.lowest()),
            filled().next_back()?.0.checked_sub(self.truth.highest()),
            peak.checked_sub(self.truth.likeliest()),
        ];
        shifts.into_iter().flatten().find(|&shift| fits(shift))
    }

    /// The simplest fraction that every entry allows, given the digits that it has.
    fn factor(&self) -> Option<RBig> {
        let listed = self.listed();
        if !listed.iter().map(|(sum, _)| *sum).eq(self.truth.sums()) {
            return None;
        }
        let (mut lows, mut highs) = (Vec::new(), Vec::new());
        for (sum, entry) in listed {
            let Approximation { value, slack } = self.precision.of_entry(entry);
            let (value, right) = (value?, self.expected(sum));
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
        let total = RBig::from(self.truth.total().clone());
        let usual = [RBig::ONE / &total, total].into_iter().find(allows);
        usual.or_else(|| Some(RBig::simplest_in(low, high)))
    }
}

/// Whether an entry is what an array holds where nothing was written.
fn is_blank(entry: &Printed) -> bool {
    entry.is_zero() || entry.is_null()
}
