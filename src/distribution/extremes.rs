//! The least and the greatest of a measure over any range of sums, without a pass over them all.
//!
//! A bar may stand for a million sums, and any one of them may be the highest. So one pass finds
//! the extremes of each block of sums. A range is then some blocks, and a few sums at each end.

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

/// The extremes of each block, for each measure. They are found when they are first needed.
#[derive(Default)]
pub(super) struct Blocks {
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
        let blocks = self.blocks(measure)[first..last].iter().copied();
        blocks.chain(ends).fold(Extremes::NONE, Extremes::join)
    }

    /// Makes the passes over the row that the usual pictures need, so that no key waits for them.
    pub(crate) fn prepare_pictures(&self) {
        self.summary();
        self.blocks(SumMeasure::Chance);
        self.blocks(SumMeasure::Difference(Mode::Exactly));
    }

    fn blocks(&self, measure: SumMeasure) -> &[Extremes] {
        let blocks = match measure {
            SumMeasure::Chance => &self.blocks.chance,
            SumMeasure::Difference(mode) => &self.blocks.difference[mode as usize],
            SumMeasure::Ratio(mode) => &self.blocks.ratio[mode as usize],
        };
        blocks.get_or_init(|| {
            let mut blocks = vec![Extremes::NONE; self.row.len().div_ceil(BLOCK)];
            self.visit(measure, 0..self.row.len(), |index, value| {
                blocks[index / BLOCK] = blocks[index / BLOCK].with(value);
            });
            blocks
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
