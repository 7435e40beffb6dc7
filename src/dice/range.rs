//! The signs that compare two numbers, and a range of sums: `7`, `<300`, `>=10`, `5..9`.

use std::{fmt, ops::RangeInclusive};

use strum::{Display, VariantArray};

/// It displays as the name by which a message selects its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Sign {
    Equal,
    Unequal,
    AtLeast,
    AtMost,
    Above,
    Below,
}

impl Sign {
    /// As it is typed in a question.
    pub fn spelling(self) -> &'static str {
        ["=", "!=", ">=", "<=", ">", "<"][self as usize]
    }

    /// As it is printed in a formula.
    pub fn symbol(self) -> &'static str {
        ["=", "≠", "≥", "≤", ">", "<"][self as usize]
    }

    pub fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::AtLeast => left >= right,
            Self::AtMost => left <= right,
            Self::Above => left > right,
            Self::Below => left < right,
        }
    }

    /// The sign that says the same with its two sides swapped.
    pub fn turned(self) -> Self {
        match self {
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::AtLeast,
            Self::Above => Self::Below,
            Self::Below => Self::Above,
            Self::Equal | Self::Unequal => self,
        }
    }

    /// The sign that holds just where this one doesn't.
    pub fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::AtLeast => Self::Below,
            Self::AtMost => Self::Above,
            Self::Above => Self::AtMost,
            Self::Below => Self::AtLeast,
        }
    }

    /// `>=` for `>`, and `<=` for `<`.
    pub fn or_equal(self) -> Self {
        match self {
            Self::Above => Self::AtLeast,
            Self::Below => Self::AtMost,
            Self::Equal | Self::Unequal | Self::AtLeast | Self::AtMost => self,
        }
    }
}

/// Which sums are asked about. With decimals for its numbers, it is a range of averages.
///
/// `Below(300)` and `AtMost(299)` hold the same sums, but the normal curve tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SumRange<N = i64> {
    Exactly(N),
    AtLeast(N),
    AtMost(N),
    Above(N),
    Below(N),
    Between(N, N),
    /// The lower and the upper bound of `5<x<9`. At least one leaves its number out.
    Inside([(Sign, N); 2]),
}

impl SumRange {
    pub fn sums(self) -> RangeInclusive<i64> {
        match self {
            Self::Exactly(sum) => sum..=sum,
            Self::AtLeast(low) => low..=i64::MAX,
            Self::AtMost(high) => i64::MIN..=high,
            Self::Above(low) => low.saturating_add(1)..=i64::MAX,
            Self::Below(high) => i64::MIN..=high.saturating_sub(1),
            Self::Between(low, high) => low..=high,
            Self::Inside([(lower, low), (upper, high)]) => {
                low + i64::from(lower == Sign::Above)..=high - i64::from(upper == Sign::Below)
            }
        }
    }
}

impl<N: Copy + Ord + fmt::Display> SumRange<N> {
    /// The numbers from one to the other, in either order.
    pub fn spanning(a: N, b: N) -> Self {
        if a == b { Self::Exactly(a) } else { Self::Between(a.min(b), a.max(b)) }
    }

    /// The numbers within one bound, or a lower and then an upper one, if they are such a range.
    pub fn within(bounds: &[(Sign, N)]) -> Option<Self> {
        use Sign::{Above, AtLeast, AtMost, Below, Equal};
        Some(match *bounds {
            [(Equal, number)] => Self::Exactly(number),
            [(AtLeast, low)] => Self::AtLeast(low),
            [(AtMost, high)] => Self::AtMost(high),
            [(Above, low)] => Self::Above(low),
            [(Below, high)] => Self::Below(high),
            [(AtLeast, low), (AtMost, high)] if low <= high => Self::spanning(low, high),
            [(AtLeast | Above, low), (AtMost | Below, high)] if low < high => {
                Self::Inside([bounds[0], bounds[1]])
            }
            _ => return None,
        })
    }

    /// The one or two bounds that it is [within](Self::within), as they are written.
    pub fn bounds(self) -> Vec<(Sign, N)> {
        match self {
            Self::Exactly(number) => vec![(Sign::Equal, number)],
            Self::AtLeast(low) => vec![(Sign::AtLeast, low)],
            Self::AtMost(high) => vec![(Sign::AtMost, high)],
            Self::Above(low) => vec![(Sign::Above, low)],
            Self::Below(high) => vec![(Sign::Below, high)],
            Self::Between(low, high) => vec![(Sign::AtLeast, low), (Sign::AtMost, high)],
            Self::Inside(bounds) => bounds.into(),
        }
    }

    /// The question as it goes inside `P( )`, with `sum` as the name of the sum.
    pub fn formula(self, sum: &str) -> String {
        let bounds = self.bounds();
        let ((lower, low), (sign, number)) = (bounds[0], bounds[bounds.len() - 1]);
        let last = format!("{sum} {} {number}", sign.symbol());
        if bounds.len() == 1 { last } else { format!("{low} {} {last}", lower.turned().symbol()) }
    }
}

impl<N: Copy + Ord + fmt::Display> fmt::Display for SumRange<N> {
    /// As it is typed in a question.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self, self.bounds()[0]) {
            (Self::Exactly(sum), _) => write!(f, "{sum}"),
            (Self::Between(low, high), _) => write!(f, "{low}..{high}"),
            (Self::Inside([_, (upper, high)]), (lower, low)) => {
                write!(f, "{low}{}x{}{high}", lower.turned().spelling(), upper.spelling())
            }
            (_, (sign, number)) => write!(f, "{}{number}", sign.spelling()),
        }
    }
}
