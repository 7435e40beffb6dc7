//! A range of sums: `7`, `<300`, `>=10`, `5..9`.

use std::{fmt, ops::RangeInclusive};

/// Which sums are asked about.
///
/// `Below(300)` and `AtMost(299)` hold the same sums, but the normal curve tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SumRange {
    Exactly(i64),
    AtLeast(i64),
    AtMost(i64),
    Above(i64),
    Below(i64),
    Between(i64, i64),
    /// As in `5<x<9`. At least one end is left out, and some sum lies inside.
    Inside([RangeEnd; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RangeEnd {
    number: i64,
    is_left_out: bool,
}

impl SumRange {
    /// The sums from one to the other, in either order.
    pub fn spanning(a: i64, b: i64) -> Self {
        if a == b { Self::Exactly(a) } else { Self::Between(a.min(b), a.max(b)) }
    }

    pub fn sums(self) -> RangeInclusive<i64> {
        match self {
            Self::Exactly(sum) => sum..=sum,
            Self::AtLeast(sum) => sum..=i64::MAX,
            Self::AtMost(sum) => i64::MIN..=sum,
            Self::Above(sum) => sum.saturating_add(1)..=i64::MAX,
            Self::Below(sum) => i64::MIN..=sum.saturating_sub(1),
            Self::Between(low, high) => low..=high,
            Self::Inside([low, high]) => {
                low.number + i64::from(low.is_left_out)..=high.number - i64::from(high.is_left_out)
            }
        }
    }

    /// The sums from this lower bound to that upper one, if they are such bounds and have any.
    pub fn and(self, upper: Self) -> Option<Self> {
        let closed = |number| RangeEnd { number, is_left_out: false };
        let open = |number| RangeEnd { number, is_left_out: true };
        let both = match (self, upper) {
            (Self::AtLeast(low), Self::AtMost(high)) if low <= high => Self::spanning(low, high),
            (Self::AtLeast(low), Self::Below(high)) => Self::Inside([closed(low), open(high)]),
            (Self::Above(low), Self::AtMost(high)) => Self::Inside([open(low), closed(high)]),
            (Self::Above(low), Self::Below(high)) => Self::Inside([open(low), open(high)]),
            _ => return None,
        };
        Some(both).filter(|both| !both.sums().is_empty())
    }

    /// The numbers at its ends as they are written, whether or not they belong to it.
    pub fn written(self) -> (Option<i64>, Option<i64>) {
        match self {
            Self::Exactly(sum) => (Some(sum), Some(sum)),
            Self::AtLeast(sum) | Self::Above(sum) => (Some(sum), None),
            Self::AtMost(sum) | Self::Below(sum) => (None, Some(sum)),
            Self::Between(low, high) => (Some(low), Some(high)),
            Self::Inside([low, high]) => (Some(low.number), Some(high.number)),
        }
    }

    /// The question as it goes inside `P( )`, with `sum` as the name of the sum.
    pub fn formula(self, sum: &str) -> String {
        match self {
            Self::Exactly(n) => format!("{sum} = {n}"),
            Self::AtLeast(n) => format!("{sum} ≥ {n}"),
            Self::AtMost(n) => format!("{sum} ≤ {n}"),
            Self::Above(n) => format!("{sum} > {n}"),
            Self::Below(n) => format!("{sum} < {n}"),
            Self::Between(low, high) => format!("{low} ≤ {sum} ≤ {high}"),
            Self::Inside(ends) => chain(ends, sum, " ≤ ", " < "),
        }
    }
}

/// `name` between two ends, with the sign for an end that is included or for one that is not.
fn chain([low, high]: [RangeEnd; 2], name: &str, included: &str, left_out: &str) -> String {
    let sign = |end: RangeEnd| if end.is_left_out { left_out } else { included };
    format!("{}{}{name}{}{}", low.number, sign(low), sign(high), high.number)
}

impl fmt::Display for SumRange {
    /// As it is typed in a question.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(sum) => write!(f, "{sum}"),
            Self::AtLeast(sum) => write!(f, ">={sum}"),
            Self::AtMost(sum) => write!(f, "<={sum}"),
            Self::Above(sum) => write!(f, ">{sum}"),
            Self::Below(sum) => write!(f, "<{sum}"),
            Self::Between(low, high) => write!(f, "{low}..{high}"),
            Self::Inside(ends) => f.write_str(&chain(*ends, "x", "<=", "<")),
        }
    }
}
