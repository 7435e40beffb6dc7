//! A number in the memory of a running program.

use dashu_base::Abs;
use dashu_int::IBig;
use dashu_ratio::RBig;

/// A float counts as right if it is off by no more than one part in this many.
const FLOAT_PRECISION: u32 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Whole(IBig),
    Float(f64),
    /// A count over a total. The total is 0 if it overflowed far enough.
    Ratio(IBig, IBig),
}

impl Value {
    /// None after a division by zero.
    pub fn exact(&self) -> Option<RBig> {
        match self {
            Self::Whole(whole) => Some(whole.clone().into()),
            Self::Float(float) => RBig::try_from(*float).ok(),
            Self::Ratio(_, total) if total.is_zero() => None,
            Self::Ratio(count, total) => {
                Some(RBig::from_parts_signed(count.clone(), total.clone()))
            }
        }
    }

    /// For placing pixels. A division by zero gives infinity or NaN.
    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Whole(whole) => whole.to_f64().value(),
            Self::Float(float) => *float,
            Self::Ratio(count, total) => count.to_f64().value() / total.to_f64().value(),
        }
    }

    /// Whether this is the number `right`. Floats are always a little off, which is no fault.
    pub fn agrees_with(&self, right: &Self) -> bool {
        if self == right {
            return true;
        }
        let (Some(found), Some(right)) = (self.exact(), right.exact()) else { return false };
        match self {
            Self::Float(_) => (found - &right).abs() * IBig::from(FLOAT_PRECISION) <= right.abs(),
            _ => found == right,
        }
    }

    /// The exact sum. None if any of the values is a division by zero.
    pub fn sum(values: &[Self]) -> Option<RBig> {
        values.iter().try_fold(RBig::ZERO, |sum, value| Some(sum + value.exact()?))
    }
}
