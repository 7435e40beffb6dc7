//! Sorts the wrong outputs that match no mistake and have no pattern, so that each gets a hint.

use dashu_base::Abs;
use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{Diagnosis, EntryKind, Printed};
use crate::distribution::Distribution;

/// An entry is nearly right if it is off by less than one part in this many.
const NEARLY: u32 = 100;

/// What is amiss with an output that has no pattern, or else with its first wrong entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    AllZeros,
    /// The entries are the right ones, in another order.
    Reordered,
    Missing,
    /// It is for a sum that can't be rolled.
    Extra,
    NotANumber,
    Negative,
    /// A count that isn't whole.
    Fractional,
    /// Every wrong entry is close, as if it had been rounded on the way.
    Imprecise,
    TooSmall,
    TooLarge,
}

impl Diagnosis {
    fn is_reordered(&self, truth: &Distribution) -> bool {
        let mut entries: Vec<&Printed> = self.output.entries.values().collect();
        if entries.len() != truth.sum_count() {
            return false;
        }
        let mut sums: Vec<i64> = truth.sums().collect();
        entries.sort_by_cached_key(|entry| entry.exact());
        sums.sort_by_cached_key(|&sum| truth.ways_to(sum));
        let mut pairs = entries.into_iter().zip(sums);
        pairs.all(|(entry, sum)| self.precision.accepts(entry, &self.expected(sum, truth)))
    }

    pub fn symptom(&self, truth: &Distribution) -> Option<Symptom> {
        let &sum = self.wrong.first()?;
        if self.output.entries.values().all(Printed::is_zero) {
            return Some(Symptom::AllZeros);
        }
        if self.is_reordered(truth) {
            return Some(Symptom::Reordered);
        }
        let Some(entry) = self.output.entries.get(&sum) else { return Some(Symptom::Missing) };
        let as_printed = self.as_printed(truth);
        let is_close = |sum: &i64| {
            let Some(entry) = self.output.entries.get(sum) else { return false };
            let right = self.expected(*sum, truth);
            let error = entry.exact().map(|value| (value - &right).abs());
            as_printed.accepts(entry, &right)
                || error.is_some_and(|error| error * UBig::from(NEARLY) < right)
        };
        let is_count = self.output.kind == EntryKind::Counts;
        // A float holds every whole number up to 2²⁴, so smaller counts are never rounded.
        let could_be_rounded =
            !is_count || truth.ways_to(sum) >> f32::MANTISSA_DIGITS as usize > UBig::ZERO;
        Some(match entry.exact() {
            _ if !truth.is_possible(sum) => Symptom::Extra,
            None => Symptom::NotANumber,
            Some(value) if value < Relaxed::ZERO => Symptom::Negative,
            Some(_) if is_count && entry.count().is_none() => Symptom::Fractional,
            Some(_) if could_be_rounded && self.wrong.iter().all(is_close) => Symptom::Imprecise,
            Some(value) if value < self.expected(sum, truth) => Symptom::TooSmall,
            Some(_) => Symptom::TooLarge,
        })
    }
}
