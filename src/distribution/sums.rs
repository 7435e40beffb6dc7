//! A distribution seen by its sums, so that nothing above needs to know how a row is stored.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::Distribution;

impl Distribution {
    pub(crate) fn lowest(&self) -> i64 {
        self.row.lowest()
    }

    pub(crate) fn highest(&self) -> i64 {
        self.row.highest()
    }

    pub(crate) fn range(&self) -> RangeInclusive<i64> {
        self.lowest()..=self.highest()
    }

    /// The largest step on which all the sums lie; 1 if there is only one.
    pub(crate) fn spacing(&self) -> i64 {
        self.row.spacing()
    }

    /// The ways to any sum at all.
    pub(crate) fn total(&self) -> &UBig {
        self.row.total()
    }

    /// How many sums are possible.
    pub(crate) fn sum_count(&self) -> usize {
        self.row.len()
    }

    pub(crate) fn is_possible(&self, sum: i64) -> bool {
        !self.indices(sum..=sum).is_empty()
    }

    /// The ways to exactly `sum`.
    pub(crate) fn ways_to(&self, sum: i64) -> UBig {
        self.ways(sum..=sum)
    }

    /// The possible sums in a range, ascending.
    pub(crate) fn sums_in(
        &self,
        sums: RangeInclusive<i64>,
    ) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        self.indices(sums).map(|index| self.row.sum(index))
    }

    /// Each possible sum, ascending, with its ways.
    pub(crate) fn counts(&self) -> impl DoubleEndedIterator<Item = (i64, UBig)> {
        (0..self.row.len()).map(|index| (self.row.sum(index), self.row.ways(index)))
    }

    /// The lowest of the likeliest sums.
    pub(crate) fn likeliest(&self) -> i64 {
        self.row.sum(self.peak())
    }

    /// The possible sum that is nearest to `sum`, the lower on a tie.
    pub(crate) fn nearest_sum(&self, sum: i64) -> i64 {
        self.row.sum(self.nearest(sum))
    }

    /// The possible sum that is `steps` on from `sum`, or the last one that way.
    pub(crate) fn step(&self, sum: i64, steps: isize) -> i64 {
        self.row.sum(self.nearest(sum).saturating_add_signed(steps).min(self.row.len() - 1))
    }
}
