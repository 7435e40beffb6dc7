//! The least and the greatest of a measure over any range of sums, without a pass over them all.
//!
//! A bar may stand for a million sums, and any one of them may be the highest. So one pass finds
//! the extremes of each block of sums, of each pair of blocks, and so on. A range is then a few of
//! those, and a few sums at each end.

use std::{
    f64::consts::LOG10_2,
    ops::{Range, RangeInclusive},
    sync::OnceLock,
};

use super::{
    Distribution, Mode,
    normal::{Area, Bell},
};
use crate::count::log2;

/// The sums in a block.
const BLOCK: usize = 32;

/// A number for each possible sum.
#[derive(Clone, Copy, Debug)]
pub enum SumMeasure {
    /// The base-10 logarithm of its chance.
    Chance,
    /// Exact minus normal.
    Difference(Mode),
    /// The base-10 logarithm of exact ÷ normal.
    Ratio(Mode),
}

impl SumMeasure {
    fn mode(self) -> Mode {
        match self {
            Self::Chance => Mode::Exactly,
            Self::Difference(mode) | Self::Ratio(mode) => mode,
        }
    }

    /// Its value at `sum`, where the logarithm of the chance is `exact`.
    pub fn at(self, sum: i64, exact: f64, bell: Option<&Bell>) -> f64 {
        let normal = |mode: Mode| bell.map_or(exact, |bell| mode.normal(bell, bell.z(sum, 0.0)));
        match self {
            Self::Chance => exact,
            Self::Difference(mode) => 10f64.powf(exact) - 10f64.powf(normal(mode)),
            Self::Ratio(mode) => exact - normal(mode),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Extremes {
    pub least: f64,
    pub greatest: f64,
}

impl Extremes {
    /// Of no values at all.
    const NONE: Self = Self { least: f64::INFINITY, greatest: f64::NEG_INFINITY };

    pub fn with(self, value: f64) -> Self {
        self.join(Self { least: value, greatest: value })
    }

    fn join(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), greatest: self.greatest.max(other.greatest) }
    }
}

/// A tree for each measure, made when it is first needed. In the second half of a tree are the
/// extremes of each block, and node `i` of the first half joins nodes `2i` and `2i + 1`.
#[derive(Default)]
pub(super) struct Trees {
    chance: OnceLock<Vec<Extremes>>,
    /// By mode.
    difference: [OnceLock<Vec<Extremes>>; 3],
    ratio: [OnceLock<Vec<Extremes>>; 3],
}

impl Distribution {
    /// Of the possible sums in a range. If there are none, both are infinite.
    pub(crate) fn extremes(&self, measure: SumMeasure, sums: RangeInclusive<i64>) -> Extremes {
        let Range { start, end } = self.listed_indices(sums);
        let (first, last) = (start.div_ceil(BLOCK), end / BLOCK);
        if first >= last {
            return self.scan(measure, start..end);
        }
        let ends = [start..first * BLOCK, last * BLOCK..end].map(|end| self.scan(measure, end));
        let (tree, mut found) = (self.tree(measure), ends[0].join(ends[1]));
        let (mut left, mut right) = (tree.len() / 2 + first, tree.len() / 2 + last);
        while left < right {
            if left % 2 == 1 {
                found = found.join(tree[left]);
            }
            if right % 2 == 1 {
                found = found.join(tree[right - 1]);
            }
            (left, right) = (left.div_ceil(2), right / 2);
        }
        found
    }

    /// Makes the passes over the row that the usual pictures need, so that no key waits for them.
    pub(crate) fn prepare_pictures(&self) {
        self.summary();
        self.tree(SumMeasure::Chance);
        self.tree(SumMeasure::Difference(Mode::Exactly));
    }

    fn tree(&self, measure: SumMeasure) -> &[Extremes] {
        let tree = match measure {
            SumMeasure::Chance => &self.trees.chance,
            SumMeasure::Difference(mode) => &self.trees.difference[mode as usize],
            SumMeasure::Ratio(mode) => &self.trees.ratio[mode as usize],
        };
        tree.get_or_init(|| {
            let blocks = self.row.len().div_ceil(BLOCK);
            let mut tree = vec![Extremes::NONE; 2 * blocks];
            self.visit(measure, 0..self.row.len(), |index, value| {
                let block = &mut tree[blocks + index / BLOCK];
                *block = block.with(value);
            });
            for node in (1..blocks).rev() {
                tree[node] = tree[2 * node].join(tree[2 * node + 1]);
            }
            tree
        })
    }

    fn scan(&self, measure: SumMeasure, indices: Range<usize>) -> Extremes {
        let mut found = Extremes::NONE;
        self.visit(measure, indices, |_, value| found = found.with(value));
        found
    }

    /// Hands `take` each index and its value. A cumulative chance is added up from its own tail.
    fn visit(&self, measure: SumMeasure, indices: Range<usize>, mut take: impl FnMut(usize, f64)) {
        let (row, mode, bell) = (&self.row, measure.mode(), self.summary().bell.as_ref());
        let total = log2(row.total());
        let chance = |log2_ways: f64| Area((log2_ways - total) * LOG10_2);
        let mut so_far = match mode {
            Mode::Exactly => Area::NONE,
            Mode::AtLeast => chance(log2(&row.ways_in(indices.end..row.len()))),
            Mode::AtMost => chance(log2(&row.ways_in(0..indices.start))),
        };
        for step in 0..indices.len() {
            let index =
                if mode == Mode::AtLeast { indices.end - 1 - step } else { indices.start + step };
            let own = chance(row.log2_ways(index));
            so_far = if mode == Mode::Exactly { own } else { so_far.plus(own) };
            take(index, measure.at(row.sum(index), so_far.0, bell));
        }
    }
}
