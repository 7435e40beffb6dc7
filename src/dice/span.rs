//! A stretch of sums that may go on for ever, and what arithmetic makes of one.

use std::ops::RangeInclusive;

use super::{MAX_SUM, Operator, Run};

/// Stands for "no end". Divided by any divisor that can be typed, it is still past every sum.
const ENDLESS: i128 = 1 << 125;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    low: i128,
    high: i128,
}

impl From<RangeInclusive<i64>> for Span {
    /// An end that is as far out as a sum can be is no end.
    fn from(sums: RangeInclusive<i64>) -> Self {
        Self::new((*sums.start()).into(), (*sums.end()).into())
    }
}

impl Span {
    fn new(low: i128, high: i128) -> Self {
        let limit = i128::from(MAX_SUM);
        Self {
            low: if low <= -limit { -ENDLESS } else { low.min(limit) },
            high: if high >= limit { ENDLESS } else { high.max(-limit) },
        }
    }

    pub fn point(sum: i64) -> Self {
        Self::from(sum..=sum)
    }

    /// None if there are no runs.
    pub(super) fn of_runs(runs: &[Run]) -> Option<Self> {
        runs.iter().map(|run| Self::from(run.low..=run.high)).reduce(Self::hull)
    }

    /// Its lower and its upper end, where it has them.
    pub fn ends(self) -> [Option<i64>; 2] {
        [self.low, self.high].map(|end| end.try_into().ok())
    }

    pub fn contains(self, sum: i64) -> bool {
        (self.low..=self.high).contains(&sum.into())
    }

    pub fn is_inside(self, sums: RangeInclusive<i64>) -> bool {
        let sums = Self::from(sums);
        sums.low <= self.low && self.high <= sums.high
    }

    /// Whether it has any of `sums`.
    pub fn meets(self, sums: RangeInclusive<i64>) -> bool {
        let sums = Self::from(sums);
        self.low.max(sums.low) <= self.high.min(sums.high)
    }

    /// Whether it has some of `sums`, and some others too.
    pub fn is_split_by(self, sums: RangeInclusive<i64>) -> bool {
        self.meets(sums.clone()) && !self.is_inside(sums)
    }

    /// The smallest span that holds both.
    pub(super) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// What the two have in common, if that leaves room for two different sums.
    pub(super) fn within(self, other: Self) -> Option<Self> {
        let common = Self { low: self.low.max(other.low), high: self.high.min(other.high) };
        (common.low < common.high).then_some(common)
    }

    pub(super) fn plus(self, other: Self) -> Self {
        self.joined(Operator::Plus, other)
    }

    pub(super) fn times(self, other: Self) -> Self {
        self.joined(Operator::Times, other)
    }

    /// Where the result lies, for any one sum from each. The extremes are at the corners.
    pub(super) fn joined(self, operator: Operator, other: Self) -> Self {
        let apply = |a: i128, b: i128| match operator {
            Operator::Plus => a + b,
            Operator::Minus | Operator::Distance => a - b,
            Operator::Times => a.saturating_mul(b),
            Operator::Over => a.div_euclid(b),
            Operator::Max => a.max(b),
            Operator::Min => a.min(b),
        };
        let corners = [self.low, self.high].map(|a| [apply(a, other.low), apply(a, other.high)]);
        let corners = corners.as_flattened().iter().copied();
        let (low, high) =
            (corners.clone().fold(ENDLESS, i128::min), corners.fold(-ENDLESS, i128::max));
        match operator {
            Operator::Distance => Self::new(0.clamp(low, high).abs(), high.max(-low)),
            _ => Self::new(low, high),
        }
    }
}
