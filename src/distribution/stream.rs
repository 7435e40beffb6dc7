//! Answers that need each count only once, so that the row need never be stored.

use std::{ops::RangeInclusive, sync::OnceLock};

use dashu_int::UBig;

use super::{Distribution, LimitError, Probability, moments::Moments, plan};
use crate::{count::cost::Cost, dice::Pool};

/// The counts of a pool in order, whether they are stored or made as they are read.
pub trait Counts {
    fn pool(&self) -> &Pool;
    /// The ways to any sum at all.
    fn total(&self) -> &UBig;
    fn range(&self) -> RangeInclusive<i64>;
    /// Each possible sum, with its ways.
    fn ascending(&self) -> Box<dyn Iterator<Item = (i64, UBig)> + '_>;
    /// The ways to the likeliest sum.
    fn most_ways(&self) -> UBig;
}

impl Counts for Distribution {
    fn pool(&self) -> &Pool {
        self.pool()
    }

    fn total(&self) -> &UBig {
        self.total()
    }

    fn range(&self) -> RangeInclusive<i64> {
        self.range()
    }

    fn ascending(&self) -> Box<dyn Iterator<Item = (i64, UBig)> + '_> {
        Box::new(self.counts())
    }

    fn most_ways(&self) -> UBig {
        self.counts().map(|(_, ways)| ways).max().unwrap_or_default()
    }
}

impl Distribution {
    /// The memory that the counts take.
    pub(crate) fn bytes(&self) -> u64 {
        self.row.bytes()
    }
}

/// A pool that is within the limits for one pass over its counts.
pub struct Stream {
    counted: Distribution,
    moments: OnceLock<Moments>,
}

impl Stream {
    pub fn new(pool: &Pool) -> Result<Self, LimitError> {
        Ok(Self { counted: Distribution::of(pool)?, moments: OnceLock::new() })
    }

    pub fn cost(pool: &Pool) -> Result<Cost, LimitError> {
        Ok(plan(pool)?.cost())
    }

    pub fn pool(&self) -> &Pool {
        self.counted.pool()
    }

    pub fn lowest(&self) -> i64 {
        self.counted.lowest()
    }

    pub fn highest(&self) -> i64 {
        self.counted.highest()
    }

    pub fn spacing(&self) -> i64 {
        self.counted.spacing()
    }

    pub fn total(&self) -> &UBig {
        self.counted.total()
    }

    pub fn share(&self, ways: UBig) -> Probability {
        self.counted.share(ways)
    }

    pub fn moments(&self) -> &Moments {
        &self.counted.summary().moments
    }

    pub fn counts(&self) -> impl Iterator<Item = (i64, UBig)> {
        self.counted.counts()
    }

    pub fn ways(&self, sums: RangeInclusive<i64>) -> UBig {
        self.counted.ways(sums)
    }

    pub fn ways_where<const N: usize>(&self, holds: impl Fn(i64) -> [bool; N]) -> [UBig; N] {
        let mut found = [UBig::ZERO; N];
        for (sum, ways) in self.counts() {
            for (found, _) in found.iter_mut().zip(holds(sum)).filter(|(_, holds)| *holds) {
                *found += &ways;
            }
        }
        found
    }

    pub fn sums_at(&self, ranks: &[UBig]) -> Vec<i64> {
        let at = |rank: &UBig| {
            let mut passed = UBig::ZERO;
            let reached = self.counts().find(|(_, ways)| {
                passed += ways;
                passed >= *rank
            });
            reached.map_or(self.highest(), |(sum, _)| sum)
        };
        ranks.iter().map(at).collect()
    }
}
