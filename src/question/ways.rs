//! Some of the ways to each sum, kept so that any stretch of sums adds up quickly.

use std::{ops::RangeInclusive, sync::Arc};

use dashu_int::UBig;

use crate::{
    count::{Halt, Stop},
    distribution::Distribution,
};

pub(super) const EVERY_SUM: RangeInclusive<i64> = i64::MIN..=i64::MAX;

/// A running total is kept at every so many runs: a copy for each would double the memory.
pub(super) const STRIDE: usize = 16;

pub(super) enum Ways {
    /// Every way to the sums in some ascending runs, with the ways before each [`STRIDE`] of them.
    Whole { of: Arc<Distribution>, runs: Vec<RangeInclusive<i64>>, before: Vec<UBig> },
    /// Ascending sums, each with the ways to it and to those before it.
    Running(Vec<(i64, UBig)>),
}

impl Ways {
    pub fn within(of: &Arc<Distribution>, sums: RangeInclusive<i64>) -> Self {
        Self::Whole { of: of.clone(), runs: vec![sums], before: vec![UBig::ZERO] }
    }

    /// Every way to the sums that are `chosen`.
    pub fn choosing(
        of: &Arc<Distribution>,
        chosen: impl Fn(i64) -> bool,
        stop: &Stop,
    ) -> Result<Self, Halt> {
        let (mut runs, mut start) = (Vec::new(), None);
        for sum in of.every_sum() {
            stop.check()?;
            match chosen(sum) {
                true => start = start.or(Some(sum)),
                false => runs.extend(start.take().map(|start| start..=sum - 1)),
            }
        }
        runs.extend(start.map(|start| start..=i64::MAX));
        let (mut before, mut total) = (vec![UBig::ZERO], UBig::ZERO);
        for stride in runs.chunks_exact(STRIDE) {
            stop.check()?;
            stride.iter().for_each(|run| total += of.ways(run.clone()));
            before.push(total.clone());
        }
        Ok(Self::Whole { of: of.clone(), runs, before })
    }

    /// So many ways to each of these ascending sums.
    pub fn listed(mut ways: Vec<(i64, UBig)>) -> Self {
        let mut total = UBig::ZERO;
        for (_, ways) in &mut ways {
            total += &*ways;
            ways.clone_from(&total);
        }
        Self::Running(ways)
    }

    pub fn to(&self, sums: RangeInclusive<i64>) -> UBig {
        let (low, high) = (*sums.start(), *sums.end());
        match self {
            _ if low > high => UBig::ZERO,
            Self::Whole { of, runs, before } => {
                let start = runs.partition_point(|run| *run.end() < low);
                let end = runs.partition_point(|run| *run.start() <= high);
                let add_up = |runs: &[RangeInclusive<i64>]| -> UBig {
                    runs.iter()
                        .map(|run| of.ways(low.max(*run.start())..=high.min(*run.end())))
                        .sum()
                };
                // The strides that lie wholly between the first run and the last, which may be cut.
                let (from, to) = (start / STRIDE + 1, end.saturating_sub(1) / STRIDE);
                if from >= to {
                    return add_up(&runs[start..end]);
                }
                let ends = add_up(&runs[start..from * STRIDE]) + add_up(&runs[to * STRIDE..end]);
                ends + &before[to] - &before[from]
            }
            Self::Running(totals) => {
                let of_first =
                    |count: usize| totals[..count].last().map_or(UBig::ZERO, |last| last.1.clone());
                of_first(totals.partition_point(|&(sum, _)| sum <= high))
                    - of_first(totals.partition_point(|&(sum, _)| sum < low))
            }
        }
    }
}
