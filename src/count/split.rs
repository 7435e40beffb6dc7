//! The ways to a sum below, at and above zero, without storing the row.

use dashu_int::UBig;

use super::{
    Halt, Stop,
    cost::Cost,
    leap::{Half, Leap},
    parts::Parts,
};
use crate::dice::Pool;

/// The recurrence from the nearer end of a row as far as the sum 0.
pub(crate) struct Split {
    parts: Parts,
    leap: Leap,
    /// None if every sum is on one side of zero.
    half: Option<Half>,
    from_top: bool,
}

impl Split {
    /// None unless one recurrence counts the whole pool.
    pub fn new(pool: &Pool) -> Option<Self> {
        let parts = Parts::of(pool);
        if !parts.keeps.is_empty() {
            return None;
        }
        let highest = parts.lowest + parts.width * parts.spacing;
        let from_top = highest < -parts.lowest;
        let distance = if from_top { highest } else { -parts.lowest };
        let leap = Leap::new(&parts.dice, parts.total_bits());
        let half = match distance {
            ..0 => None,
            _ => Some(leap.half((distance / parts.spacing) as usize + 1, from_top)?),
        };
        Some(Self { parts, leap, half, from_top })
    }

    pub fn cost(&self) -> Cost {
        self.half.as_ref().map_or(Cost::default(), |half| self.leap.cost_of(half))
    }

    /// The ways to a sum above zero, at zero and below zero.
    pub fn count(&self, stop: &Stop) -> Result<[UBig; 3], Halt> {
        let (walked, last) = match &self.half {
            Some(half) => self.leap.sum(half, &self.parts.scale(), stop)?,
            None => (UBig::ZERO, UBig::ZERO),
        };
        let zero = if self.parts.lowest % self.parts.spacing == 0 { last } else { UBig::ZERO };
        let (near, far) = (&walked - &zero, self.parts.total() - &walked);
        Ok(if self.from_top { [near, zero, far] } else { [far, zero, near] })
    }
}
