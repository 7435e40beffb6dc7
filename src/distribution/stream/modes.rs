//! Finds the likeliest sums, as the counts go by.

use std::{cmp::Ordering, ops::RangeInclusive};

/// The likeliest sums. Every face of a fair die is one, so they are kept as runs.
pub struct Modes {
    /// Ascending. Within a run the sums are `spacing` apart.
    runs: Vec<RangeInclusive<i64>>,
    spacing: i64,
}

impl Modes {
    /// The likeliest of some ascending sums. Each comes with anything by which `compare` can order
    /// its ways, so that a stored row need not copy them.
    pub fn among<Ways>(
        counts: impl Iterator<Item = (i64, Ways)>,
        compare: impl Fn(&Ways, &Ways) -> Ordering,
        spacing: i64,
    ) -> Self {
        let (mut modes, mut most) = (Self { runs: Vec::new(), spacing }, None);
        for (sum, ways) in counts {
            let order = most.as_ref().map_or(Ordering::Greater, |most| compare(&ways, most));
            if order.is_gt() {
                modes.runs.clear();
                most = Some(ways);
            }
            if order.is_ge() {
                modes.push(sum..=sum);
            }
        }
        modes
    }

    /// If only the lower half of a symmetric row went by, `mirror` is its two ends added up.
    pub(super) fn mirrored(mut self, mirror: Option<i64>) -> Self {
        if let Some(ends) = mirror {
            for run in self.runs.clone().into_iter().rev() {
                self.push(ends - run.end()..=ends - run.start());
            }
        }
        self
    }

    pub fn lowest(&self) -> i64 {
        *self.runs[0].start()
    }

    pub fn sums(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.runs.iter().flat_map(move |run| {
            (0..self.len_of(run)).map(move |step| run.start() + step * self.spacing)
        })
    }

    pub fn count(&self) -> usize {
        self.runs.iter().map(|run| self.len_of(run) as usize).sum()
    }

    fn len_of(&self, run: &RangeInclusive<i64>) -> i64 {
        (run.end() - run.start()) / self.spacing + 1
    }

    fn push(&mut self, run: RangeInclusive<i64>) {
        match self.runs.last_mut() {
            Some(last) if *run.start() <= last.end() + self.spacing => {
                *last = *last.start()..=*run.end();
            }
            _ => self.runs.push(run),
        }
    }
}
