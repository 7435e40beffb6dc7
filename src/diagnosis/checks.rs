//! Runs the self-checks on a program's output.

use dashu_int::IBig;

use super::{Diagnosis, EntryKind};
use crate::trace::{Approximation, CheckResult, CheckedList, KnownFacts, SelfCheck};

impl Diagnosis {
    /// The result of each check that the right answer would pass.
    pub fn checks(&self) -> Vec<CheckResult> {
        let (truth, kind) = (&self.truth, self.output.kind);
        let entries = self.listed().into_iter().map(|(_, entry)| self.precision.of_entry(entry));
        let list = CheckedList { entries: entries.collect(), total: self.total() };
        let right = KnownFacts {
            length: truth.sum_count(),
            total: kind.of(truth.total().clone(), truth.total()),
            first: self.expected(truth.lowest()),
            last: self.expected(truth.highest()),
        };
        let total = match kind {
            EntryKind::Counts => SelfCheck::CountsTotal,
            EntryKind::Chances => SelfCheck::ChancesTotal,
        };
        let ways = || truth.counts().map(|(_, ways)| ways);
        let symmetry = ways().eq(ways().rev()).then_some(SelfCheck::Symmetry);
        let checks =
            [SelfCheck::Length, total].into_iter().chain(symmetry).chain([SelfCheck::Ends]);
        checks.map(|check| check.run(&list, &right)).collect()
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
        let slacks = self.output.entries.values().map(|entry| self.precision.of_entry(entry).slack);
        let (value, slack) = if self.output.kind == EntryKind::Counts {
            let slack: IBig = slacks.map(|slack| slack.round()).sum();
            (self.total_count().map(Into::into), slack.into())
        } else {
            let slack: f64 = slacks.map(|slack| slack.to_f64().value() + f64::EPSILON).sum();
            (self.float_total().try_into().ok(), slack.try_into().unwrap_or_default())
        };
        Approximation { value, slack }
    }
}
