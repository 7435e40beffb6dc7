//! The checks that a student could have run on an output, knowing little of the right one.

use dashu_base::Abs;
use dashu_int::IBig;

use super::{Diagnosis, Kind};
use crate::distribution::Distribution;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Check {
    Length,
    Total,
    Symmetry,
    Ends,
}

impl Diagnosis {
    /// Each check that the right answer passes, and whether the output does.
    pub fn checks(&self, truth: &Distribution) -> Vec<(Check, bool)> {
        let entries = self.listed(truth);
        let mirrored = entries.iter().zip(entries.iter().rev()).all(|((_, left), (_, right))| {
            let slack = self.precision.slack(left).max(self.precision.slack(right));
            left.exact()
                .zip(right.exact())
                .is_some_and(|(left, right)| (left - right).abs() <= slack * IBig::from(2))
        });
        let ends = [(entries.first(), truth.lowest()), (entries.last(), truth.highest())];
        let ends = ends.into_iter().all(|(entry, sum)| {
            entry
                .is_some_and(|(_, entry)| self.precision.accepts(entry, &self.expected(sum, truth)))
        });
        let symmetric =
            truth.counts().zip(truth.counts().rev()).all(|(left, right)| left.1 == right.1);
        let checks = [
            Some((Check::Length, entries.len() == truth.sum_count())),
            Some((Check::Total, self.adds_up(truth))),
            symmetric.then_some((Check::Symmetry, mirrored)),
            Some((Check::Ends, ends)),
        ];
        checks.into_iter().flatten().collect()
    }

    pub fn total_count(&self) -> IBig {
        self.output.entries.values().filter_map(|entry| entry.count()).sum()
    }

    pub fn total_chance(&self) -> f64 {
        self.output.entries.values().map(|entry| entry.to_f64()).sum()
    }

    fn adds_up(&self, truth: &Distribution) -> bool {
        let slack = self
            .output
            .entries
            .values()
            .map(|entry| self.precision.slack(entry).to_f64().value() + f64::EPSILON);
        match self.output.kind {
            Kind::Counts => self.total_count() == IBig::from(truth.total().clone()),
            Kind::Chances => (self.total_chance() - 1.0).abs() <= slack.sum(),
        }
    }
}
