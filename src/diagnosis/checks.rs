//! Runs the self-checks on a program's output.

use dashu_int::IBig;
use dashu_ratio::Relaxed;

use super::{Diagnosis, EntryKind};
use crate::{
    distribution::Distribution,
    trace::{Approximation, CheckResult, CheckedList, KnownFacts, SelfCheck},
};

impl Diagnosis {
    /// The result of each check that the right answer would pass.
    pub fn checks(&self, truth: &Distribution) -> Vec<CheckResult> {
        let entries =
            self.listed(truth).into_iter().map(|(_, entry)| self.precision.of_entry(entry));
        let list = CheckedList { entries: entries.collect(), total: self.total() };
        let (total_check, total) = match self.output.kind {
            EntryKind::Counts => (SelfCheck::CountsTotal, truth.total().clone().into()),
            EntryKind::Chances => (SelfCheck::ChancesTotal, Relaxed::ONE),
        };
        let right = KnownFacts {
            length: truth.sum_count(),
            total,
            first: self.expected(truth.lowest(), truth),
            last: self.expected(truth.highest(), truth),
        };
        let ways = || truth.counts().map(|(_, ways)| ways);
        let is_symmetric = ways().eq(ways().rev());
        [SelfCheck::Length, total_check, SelfCheck::Symmetry, SelfCheck::Ends]
            .into_iter()
            .filter(|&check| check != SelfCheck::Symmetry || is_symmetric)
            .map(|check| check.run(&list, &right))
            .collect()
    }

    /// None if any entry is not a whole number.
    pub fn total_count(&self) -> Option<IBig> {
        self.output.entries.values().map(|entry| entry.count()).sum()
    }

    /// Chances are added as floats, because an exact sum of unlike fractions can grow very long.
    pub fn float_total(&self) -> f64 {
        self.output.entries.values().map(|entry| entry.to_f64()).sum()
    }

    fn total(&self) -> Approximation {
        let slacks = self.output.entries.values().map(|entry| self.precision.slack(entry));
        if self.output.kind == EntryKind::Counts {
            let slack: IBig = slacks.map(|slack| slack.round()).sum();
            return Approximation {
                value: self.total_count().map(Into::into),
                slack: slack.into(),
            };
        }
        let slack: f64 = slacks.map(|slack| slack.to_f64().value() + f64::EPSILON).sum();
        Approximation {
            value: self.float_total().try_into().ok(),
            slack: slack.try_into().unwrap_or_default(),
        }
    }
}
