//! The central interval: `95%`.

use std::fmt;

use dashu_int::UBig;

use super::Decimal;
use crate::{
    dice::SumRange,
    distribution::{decimal, stream::Counts},
};

/// A percentage above 0 and up to 100: `units` / 10^`places`, with no zeros at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CentralShare {
    units: u64,
    places: u32,
}

pub(super) struct CentralInterval {
    pub sums: SumRange,
    /// The ways to any of them.
    pub ways: UBig,
}

impl CentralShare {
    pub(super) const MAX_PLACES: u32 = 15;

    pub(super) fn new(percent: Decimal) -> Option<Self> {
        let digits = percent.to_string();
        let (whole, decimals) = digits.split_once('.').unwrap_or((&digits, ""));
        let places = u32::try_from(decimals.len()).ok().filter(|&n| n <= Self::MAX_PLACES)?;
        let units = format!("{whole}{decimals}").parse().ok()?;
        (1..=100 * 10u64.pow(places)).contains(&units).then_some(Self { units, places })
    }

    /// The chance of each tail, near enough to predict a cost.
    pub(super) fn tail(self) -> f64 {
        let all = 100 * 10u64.pow(self.places);
        (all - self.units) as f64 / (2 * all) as f64
    }

    /// With all the outcomes in order of their sums and numbered from 1, the first and the last
    /// that are in neither tail.
    fn ranks(self, total: &UBig) -> [UBig; 2] {
        let all = 100 * 10u64.pow(self.places);
        let tail = total * (all - self.units) / (2 * all);
        [&tail + 1u8, total - tail]
    }

    /// From the largest sum with at most a tail below it to the smallest with at most a tail above.
    pub(super) fn interval(self, counts: &impl Counts) -> CentralInterval {
        let ([from, to], ways) = counts.between_ranks(&self.ranks(counts.total()));
        CentralInterval { sums: SumRange::spanning(from, to), ways }
    }
}

impl fmt::Display for CentralShare {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", decimal::with_point(&self.units.into(), self.places as usize))
    }
}
