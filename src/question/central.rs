//! The central interval: `95%`.

use std::fmt;

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::Decimal;
use crate::{dice::SumRange, distribution::stream::Stream};

/// A percentage above 0 and up to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CentralShare(Decimal);

impl CentralShare {
    pub(super) const MAX_PLACES: usize = 15;

    pub(super) fn new(percent: Decimal) -> Option<Self> {
        let places = percent.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let is_share = percent > 0.into() && percent <= 100.into();
        (is_share && places <= Self::MAX_PLACES).then_some(Self(percent))
    }

    /// The chance of each tail.
    pub(super) fn tail(self) -> Relaxed {
        (Relaxed::from(100) - self.0.ratio()) / Relaxed::from(200)
    }

    /// From the largest sum with at most a tail below it to the smallest with at most a tail above,
    /// and the ways to any of those sums.
    pub(super) fn interval(self, counts: &Stream) -> (SumRange, UBig) {
        let (_, tail) = (self.tail() * counts.total()).floor().into_parts();
        let ([from, to], ways) = counts.between_ranks(&[&tail + 1u8, counts.total() - tail]);
        (SumRange::spanning(from, to), ways)
    }
}

impl fmt::Display for CentralShare {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
