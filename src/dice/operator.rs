//! What can be done with the results of two pools.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    /// Division by a positive constant, rounded down.
    Over,
    Max,
    Min,
    /// `abs(x)` is the distance of `x` from the empty pool.
    Distance,
}

impl Operator {
    /// A pool's limit on its sums keeps this from overflowing.
    pub fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Plus => a + b,
            Self::Minus => a - b,
            Self::Times => a * b,
            Self::Over => a.div_euclid(b),
            Self::Max => a.max(b),
            Self::Min => a.min(b),
            Self::Distance => (a - b).abs(),
        }
    }

    /// No result is further from 0 than this, if the operands are no further than `a` and `b`.
    pub(super) fn size(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Plus | Self::Minus | Self::Distance => a.checked_add(b),
            Self::Times => a.checked_mul(b),
            Self::Over => Some((a + b - 1) / b),
            Self::Max | Self::Min => Some(a.max(b)),
        }
    }

    pub(super) fn spelling(self) -> &'static str {
        match self {
            Self::Plus => "+",
            Self::Minus => "-",
            Self::Times => "*",
            Self::Over => "/",
            Self::Max => "max",
            Self::Min => "min",
            Self::Distance => "abs",
        }
    }

    /// Whether it is written before its operands, as in `max(a,b)`.
    pub(super) fn is_function(self) -> bool {
        matches!(self, Self::Max | Self::Min | Self::Distance)
    }
}
