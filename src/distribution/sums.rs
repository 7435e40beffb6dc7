//! A distribution seen by its sums, so that nothing above needs to know how a row is stored.
//!
//! Of endless dice, these methods give the sums that are [listed](super::endless), unless they say
//! otherwise. The ways to a range take in every sum that was counted.

use std::ops::{Range, RangeInclusive};

use dashu_int::UBig;

use super::Distribution;
use crate::count::log2;

impl Distribution {
    pub(crate) fn lowest(&self) -> i64 {
        self.row.sum(self.listed.start)
    }

    pub(crate) fn highest(&self) -> i64 {
        self.row.sum(self.listed.end - 1)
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
        self.listed.len()
    }

    /// How many possible sums are lower than `sum`.
    pub(crate) fn sums_below(&self, sum: i64) -> usize {
        self.row.count_below(sum).clamp(self.listed.start, self.listed.end) - self.listed.start
    }

    pub(crate) fn is_possible(&self, sum: i64) -> bool {
        !self.indices(sum..=sum).is_empty() || self.is_within_reach(sum)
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
        self.listed_indices(sums).map(|index| self.row.sum(index))
    }

    pub(super) fn listed_indices(&self, sums: RangeInclusive<i64>) -> Range<usize> {
        self.indices(self.lowest().max(*sums.start())..=self.highest().min(*sums.end()))
    }

    /// Every sum that was counted, listed or not.
    pub(crate) fn every_sum(&self) -> impl DoubleEndedIterator<Item = i64> {
        (0..self.row.len()).map(|index| self.row.sum(index))
    }

    /// The same, each with its ways.
    pub(crate) fn every_count(&self) -> impl Iterator<Item = (i64, UBig)> {
        (0..self.row.len()).map(|index| (self.row.sum(index), self.row.ways(index)))
    }

    /// Up to `count` possible sums, with `sum` as near to their middle as it can be.
    pub(crate) fn sums_around(&self, sum: i64, count: usize) -> impl Iterator<Item = i64> {
        let first = self.nearest(sum).saturating_sub(count / 2);
        let first = first.min(self.listed.end.saturating_sub(count)).max(self.listed.start);
        (first..self.listed.end).take(count).map(|index| self.row.sum(index))
    }

    /// Up to `count` of the possible sums in a range, evenly spread over them.
    pub(crate) fn spread_over(
        &self,
        sums: RangeInclusive<i64>,
        count: usize,
    ) -> impl ExactSizeIterator<Item = i64> {
        let indices = self.listed_indices(sums);
        let count = count.min(indices.len());
        (0..count)
            .map(move |at| self.row.sum(indices.start + (2 * at + 1) * indices.len() / (2 * count)))
    }

    /// The base-10 logarithm of the chance of the possible sum nearest to `sum`, for pictures.
    pub(crate) fn log10_chance(&self, sum: i64) -> f64 {
        (self.row.log2_ways(self.nearest(sum)) - log2(self.total())) * 2f64.log10()
    }

    /// The chance of a range, for pictures. A few floats add up faster than their long counts.
    pub(crate) fn rough_chance(&self, sums: RangeInclusive<i64>) -> f64 {
        const FEW: usize = 8;
        let (indices, total) = (self.indices(sums), log2(self.total()));
        match indices.len() <= FEW {
            true => indices.fold(0.0, |sum, at| sum + (self.row.log2_ways(at) - total).exp2()),
            false => (log2(&self.row.ways_in(indices)) - total).exp2(),
        }
    }

    /// Each possible sum, ascending, with the ways to its [row](Self::row_of). They add up to the
    /// total.
    pub(crate) fn counts(&self) -> impl DoubleEndedIterator<Item = (i64, UBig)> {
        self.listed.clone().map(|index| {
            let sum = self.row.sum(index);
            let is_end = index == self.listed.start || index + 1 == self.listed.end;
            (sum, if is_end { self.ways(self.row_of(sum)) } else { self.row.ways(index) })
        })
    }

    /// The lowest of the likeliest sums.
    pub(crate) fn likeliest(&self) -> i64 {
        self.summary().modes.lowest()
    }

    /// The possible sum that is nearest to `sum`, the lower on a tie.
    pub(crate) fn nearest_sum(&self, sum: i64) -> i64 {
        self.row.sum(self.nearest(sum))
    }

    /// The possible sum that is `steps` on from `sum`, or the last one that way.
    pub(crate) fn step(&self, sum: i64, steps: isize) -> i64 {
        let index = self.nearest(sum).saturating_add_signed(steps);
        self.row.sum(index.clamp(self.listed.start, self.listed.end - 1))
    }
}
