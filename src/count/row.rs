//! A finished row: the possible sums, ascending, and the ways to each.

use std::{cmp::Ordering, ops::Range};

use dashu_int::UBig;

use super::{
    Halt,
    cost::{self, Cost},
    first_where, gcd, limbs,
    packed::{PackedCounts, Spare},
};

/// The counts of a pool, by index: index 0 is the lowest sum, and impossible sums have none.
pub(crate) struct Row {
    /// The counts from the lowest sum up.
    front: PackedCounts,
    /// The rest, from the highest sum down. A symmetric row reads `front` again instead.
    back: Option<PackedCounts>,
    len: usize,
    lowest: i64,
    highest: i64,
    spacing: i64,
    total: UBig,
}

impl Row {
    /// A row whose highest place is `width`. If `front` ends short of it and there is no `back`,
    /// the row is symmetric and `front` reaches its middle.
    pub(super) fn new(
        front: PackedCounts,
        back: Option<PackedCounts>,
        lowest: i64,
        spacing: i64,
        width: i64,
        total: UBig,
    ) -> Self {
        let last = front.place(front.len() - 1);
        let len = match &back {
            Some(back) => front.len() + back.len(),
            None if last == width => front.len(),
            None => 2 * front.len() - usize::from(2 * last == width),
        };
        Self { front, back, len, lowest, highest: lowest + width * spacing, spacing, total }
    }

    /// The row of these ascending sums, each with ways above zero. There is at least one.
    pub(super) fn from_cells(cells: Vec<(i64, UBig)>, spare: &mut Spare) -> Result<Self, Halt> {
        let (lowest, highest) = (cells[0].0, cells[cells.len() - 1].0);
        let spacing = cells.iter().fold(0, |spacing, (sum, _)| gcd(sum - lowest, spacing)).max(1);
        let limbs = cells.iter().map(|(_, ways)| ways.as_words().len()).sum();
        let mut counts = PackedCounts::new(limbs, spare)?;
        for (sum, ways) in cells {
            counts.push((sum - lowest) / spacing, ways.as_words());
        }
        let total = counts.sum_of_first(counts.len());
        Ok(Self::new(counts, None, lowest, spacing, (highest - lowest) / spacing, total))
    }

    /// The cost of storing so many `counts` of a row that has so many `sums`.
    pub(super) fn storing_cost(counts: f64, sums: f64, limbs: f64) -> Cost {
        /// What a sum takes beside its limbs: its index, its place, a tally of rolls.
        const BYTES_PER_SUM: f64 = 48.0;

        // Most of the work is the first write to each page of memory.
        let work = 3.0 * counts * cost::add(limbs);
        Cost { work, bytes: 8.0 * counts * limbs + BYTES_PER_SUM * sums }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        self.back.iter().chain([&self.front]).map(PackedCounts::bytes).sum()
    }

    /// How many sums are possible.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn lowest(&self) -> i64 {
        self.lowest
    }

    pub fn highest(&self) -> i64 {
        self.highest
    }

    /// The largest step on which all the sums lie; 1 if there is only one.
    pub fn spacing(&self) -> i64 {
        self.spacing
    }

    /// The ways to any sum at all.
    pub fn total(&self) -> &UBig {
        &self.total
    }

    fn back(&self) -> &PackedCounts {
        self.back.as_ref().unwrap_or(&self.front)
    }

    pub fn sum(&self, index: usize) -> i64 {
        match index < self.front.len() {
            true => self.lowest + self.spacing * self.front.place(index),
            false => self.highest - self.spacing * self.back().place(self.len - 1 - index),
        }
    }

    /// The ways in base 2⁶⁴, least significant first, with no leading zero.
    pub fn limbs(&self, index: usize) -> &[u64] {
        match index < self.front.len() {
            true => self.front.limbs(index),
            false => self.back().limbs(self.len - 1 - index),
        }
    }

    pub fn ways(&self, index: usize) -> UBig {
        UBig::from_words(self.limbs(index))
    }

    pub fn log2_ways(&self, index: usize) -> f64 {
        limbs::log2(self.limbs(index))
    }

    /// How the ways at one index compare with those at another.
    pub fn compare(&self, a: usize, b: usize) -> Ordering {
        let (a, b) = (self.limbs(a), self.limbs(b));
        a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
    }

    /// How many possible sums are less than `sum`: the index of the first that is not.
    pub fn count_below(&self, sum: i64) -> usize {
        // Most rows have every sum between their ends.
        if self.highest - self.lowest == self.len as i64 - 1 {
            return (sum.clamp(self.lowest, self.highest + 1) - self.lowest) as usize;
        }
        first_where(0, self.len as u64, |index| self.sum(index as usize) >= sum) as usize
    }

    /// The ways to the sums at these indices.
    pub fn ways_in(&self, indices: Range<usize>) -> UBig {
        if indices.len() <= 32 {
            let mut sums = limbs::ColumnSums::default();
            indices.for_each(|index| sums.add(self.limbs(index)));
            return sums.total();
        }
        self.ways_before(indices.end) - self.ways_before(indices.start)
    }

    /// Reading in from each end, the index at which the ways so far are first enough, or else the
    /// far end.
    pub fn tails(&self, is_enough: impl Fn(&UBig) -> bool) -> [usize; 2] {
        let last = self.len as u64 - 1;
        let low = first_where(0, last, |at| is_enough(&self.ways_in(0..at as usize + 1)));
        let high = first_where(0, last, |at| !is_enough(&self.ways_in(at as usize + 1..self.len)));
        [low as usize, high as usize]
    }

    fn ways_before(&self, index: usize) -> UBig {
        match index <= self.front.len() {
            true => self.front.sum_of_first(index),
            false => &self.total - self.back().sum_of_first(self.len - index),
        }
    }

    /// Gives up the row's memory for the next count.
    pub fn into_spare(self) -> Spare {
        Spare(self.back.into_iter().chain([self.front]).map(PackedCounts::into_buffer).collect())
    }
}
