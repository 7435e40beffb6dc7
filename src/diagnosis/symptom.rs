//! Sorts the wrong outputs that match no mistake and have no pattern, so that each gets a hint.

use dashu_base::Abs;
use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{Diagnosis, EntryKind, Printed};
use crate::language::{Message, msg};

/// An entry is nearly right if it is off by less than one part in this many.
const NEARLY: u32 = 100;

impl Diagnosis {
    /// What is amiss with the whole output, or else with its first wrong entry.
    pub fn symptom(&self) -> Option<Message> {
        let (truth, entries, &sum) = (&self.truth, &self.output.entries, self.wrong.first()?);
        let is_count = self.output.kind == EntryKind::Counts;
        // A float holds every whole number up to 2²⁴, so smaller counts are never rounded.
        let could_be_rounded =
            !is_count || truth.ways_to(sum) >> f32::MANTISSA_DIGITS as usize > UBig::ZERO;
        let id = match entries.get(&sum).map(Printed::exact) {
            _ if entries.values().all(Printed::is_zero) => "symptom-all-zeros",
            _ if self.is_reordered() => "symptom-reordered",
            None => "symptom-missing",
            _ if !truth.is_possible(sum) => "symptom-extra",
            Some(None) => "symptom-not-a-number",
            Some(Some(value)) if value < Relaxed::ZERO => "symptom-negative",
            _ if is_count && entries[&sum].count().is_none() => "symptom-fractional",
            _ if could_be_rounded && self.wrong.iter().all(|&it| self.is_close(it)) => {
                "symptom-imprecise"
            }
            _ if truth.pool().as_plain().is_none() => "symptom-other-dice",
            _ if truth.pool().dice() == 1 => "symptom-one-die",
            Some(Some(value)) if value < self.expected(sum) => "symptom-too-small",
            _ => "symptom-too-large",
        };
        Some(msg!(id, lowest = truth.lowest(), highest = truth.highest()))
    }

    /// Whether the entries are the right ones, in another order.
    fn is_reordered(&self) -> bool {
        let mut entries: Vec<&Printed> = self.output.entries.values().collect();
        if entries.len() != self.truth.sum_count() {
            return false;
        }
        let mut sums: Vec<i64> = self.truth.sums().collect();
        entries.sort_by_cached_key(|entry| entry.exact());
        sums.sort_by_cached_key(|&sum| self.truth.ways_to(sum));
        sums.into_iter().zip(entries).all(|(sum, entry)| self.is_right_for(sum, entry))
    }

    /// Whether the entry for `sum` could have been rounded on the way.
    fn is_close(&self, sum: i64) -> bool {
        let Some(entry) = self.output.entries.get(&sum) else { return false };
        let right = self.expected(sum);
        let error = entry.exact().map(|value| (value - &right).abs() * UBig::from(NEARLY));
        self.is_right_as_printed(sum, entry) || error.is_some_and(|error| error < right)
    }
}
