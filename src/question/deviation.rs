//! A distance from the mean, in standard deviations: `within 2 sd`, `at least 3 sd from the mean`.

use std::ops::RangeInclusive;

use dashu_ratio::Relaxed;
use strum::Display;

use super::{Decimal, Event, Sign};
use crate::{
    dice::SumRange,
    distribution::{moments::Moments, normal},
};

/// The sum's distance from its mean, on this `side`, has this `sign` to so many σ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deviation {
    pub sign: Sign,
    pub sigmas: Decimal,
    pub side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Side {
    Either,
    Above,
    Below,
}

impl Deviation {
    /// None unless it is a bound on a distance. `at most 2 sd above` could take in the sums below
    /// the mean or not, so one side has only its tail.
    pub(super) fn new(sign: Sign, sigmas: Decimal, side: Side) -> Option<Self> {
        let deviation = Self { sign, sigmas, side };
        let is_middle = side == Side::Either && sign.or_equal() == Sign::AtMost;
        (sigmas >= 0.into() && (is_middle || deviation.is_tail())).then_some(deviation)
    }

    pub fn is_tail(self) -> bool {
        self.sign.or_equal() == Sign::AtLeast
    }

    pub(super) fn opposite(self) -> Option<Self> {
        Self::new(self.sign.opposite(), self.sigmas, self.side)
    }

    /// The sums between the tails, found exactly: one may lie right on the edge.
    pub(super) fn middle(self, moments: &Moments) -> RangeInclusive<i64> {
        let sigmas = self.sigmas.ratio();
        let (mut low, mut high) = normal::within_ratio(moments, &sigmas).into_inner();
        if matches!(self.sign, Sign::AtLeast | Sign::Below) {
            let square = sigmas.sqr() * &moments.variance;
            let is_on_edge =
                |distance: Relaxed| distance >= Relaxed::ZERO && distance.sqr() == square;
            low += i64::from(is_on_edge(&moments.mean - Relaxed::from(low)));
            high -= i64::from(is_on_edge(Relaxed::from(high) - &moments.mean));
        }
        low..=high
    }

    pub(super) fn sums(self, moments: &Moments) -> Event<SumRange> {
        let (low, high) = self.middle(moments).into_inner();
        let middle = Event::from(SumRange::Between(low, high));
        match self.side {
            Side::Above => SumRange::Above(high).into(),
            Side::Below => SumRange::Below(low).into(),
            Side::Either if self.is_tail() => !middle,
            Side::Either => middle,
        }
    }
}
