//! A range of sums: `7`, `<300`, `>=10`, `5..9`.

use std::{fmt, ops::RangeInclusive};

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
    /// As in `5<x<9`. At least one end is left out.
    Inside([RangeEnd<N>; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RangeEnd<N> {
    pub number: N,
    pub is_left_out: bool,
}

impl<N> RangeEnd<N> {
    fn closed(number: N) -> Self {
        Self { number, is_left_out: false }
    }

    fn open(number: N) -> Self {
        Self { number, is_left_out: true }
    }
}

impl SumRange {
    pub fn sums(self) -> RangeInclusive<i64> {
        let (low, high) = self.ends();
        let low = low.map_or(i64::MIN, |end| end.number.saturating_add(end.is_left_out.into()));
        let high = high.map_or(i64::MAX, |end| end.number.saturating_sub(end.is_left_out.into()));
        low..=high
    }
}

impl<N: Copy + Ord + fmt::Display> SumRange<N> {
    /// The numbers from one to the other, in either order.
    pub fn spanning(a: N, b: N) -> Self {
        if a == b { Self::Exactly(a) } else { Self::Between(a.min(b), a.max(b)) }
    }

    /// Its lower and its upper end, where it has them.
    pub fn ends(self) -> (Option<RangeEnd<N>>, Option<RangeEnd<N>>) {
        let (closed, open) = (|n| Some(RangeEnd::closed(n)), |n| Some(RangeEnd::open(n)));
        match self {
            Self::Exactly(number) => (closed(number), closed(number)),
            Self::AtLeast(low) => (closed(low), None),
            Self::AtMost(high) => (None, closed(high)),
            Self::Above(low) => (open(low), None),
            Self::Below(high) => (None, open(high)),
            Self::Between(low, high) => (closed(low), closed(high)),
            Self::Inside([low, high]) => (Some(low), Some(high)),
        }
    }

    /// The range from this lower bound to that upper one, if they are such bounds and in order.
    pub fn and(self, upper: Self) -> Option<Self> {
        let ((Some(low), None), (None, Some(high))) = (self.ends(), upper.ends()) else {
            return None;
        };
        if low.is_left_out || high.is_left_out {
            (low.number < high.number).then_some(Self::Inside([low, high]))
        } else {
            (low.number <= high.number).then(|| Self::spanning(low.number, high.number))
        }
    }

    /// The numbers at its ends as they are written, whether or not they belong to it.
    pub fn written(self) -> (Option<N>, Option<N>) {
        let (low, high) = self.ends();
        (low.map(|end| end.number), high.map(|end| end.number))
    }

    pub fn map<M>(self, convert: impl Fn(N) -> M) -> SumRange<M> {
        match self {
            Self::Exactly(number) => SumRange::Exactly(convert(number)),
            Self::AtLeast(low) => SumRange::AtLeast(convert(low)),
            Self::AtMost(high) => SumRange::AtMost(convert(high)),
            Self::Above(low) => SumRange::Above(convert(low)),
            Self::Below(high) => SumRange::Below(convert(high)),
            Self::Between(low, high) => SumRange::Between(convert(low), convert(high)),
            Self::Inside(ends) => {
                SumRange::Inside(ends.map(|end| RangeEnd {
                    number: convert(end.number),
                    is_left_out: end.is_left_out,
                }))
            }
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
fn chain<N: Copy + fmt::Display>(
    [low, high]: [RangeEnd<N>; 2],
    name: &str,
    included: &str,
    left_out: &str,
) -> String {
    let sign = |end: RangeEnd<N>| if end.is_left_out { left_out } else { included };
    format!("{}{}{name}{}{}", low.number, sign(low), sign(high), high.number)
}

impl<N: Copy + fmt::Display> fmt::Display for SumRange<N> {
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
