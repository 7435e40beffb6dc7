//! Runs the self-checks on a program's output.

use dashu_int::IBig;
use dashu_ratio::Relaxed;

use super::{Diagnosis, EntryKind, Precision};
use crate::{
    distribution::Distribution,
    trace::{Approximation, CheckResult, CheckedList, KnownFacts, SelfCheck},
};

impl Diagnosis {
    /// The result of each check that the right answer would pass.
    pub fn checks(&self, truth: &Distribution) -> Vec<CheckResult> {
        let precision = self.as_printed(truth);
        let entries = self.listed(truth).into_iter().map(|(_, entry)| precision.of_entry(entry));
        let list = CheckedList { entries: entries.collect(), total: self.total(&precision) };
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

    /// The precision of the output's own digits. An online judge's is coarser: it would take any
    /// small chance for any other, even a negative one.
    pub fn as_printed(&self, truth: &Distribution) -> Precision {
        Precision::of(&self.output, truth.pool().dice())
    }

    /// None if any entry is not a whole number.
    pub fn total_count(&self) -> Option<IBig> {
        self.output.entries.values().map(|entry| entry.count()).sum()
    }

    /// Chances are added as floats, because an exact sum of unlike fractions can grow very long.
    pub fn float_total(&self) -> f64 {
        self.output.entries.values().map(|entry| entry.to_f64()).sum()
    }

    fn total(&self, precision: &Precision) -> Approximation {
        let slacks = self.output.entries.values().map(|entry| precision.slack(entry));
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
