//! A distance from the mean, in standard deviations: `within 2 sd`, `at least 3 sd from the mean`.

use strum::Display;

use super::{Decimal, Sign};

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
}
