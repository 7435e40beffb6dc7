//! The number that is shown for a sum: the sum itself, or its average per die.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{PLACES, brief, fixed};
use crate::{
    distribution::stream::Modes,
    language::{Counted, Wording, t},
};

/// More likeliest sums than this are given as a range, if they are one.
const SHORT_LIST: usize = 3;
/// More than this are never all listed.
const LONG_LIST: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readout {
    #[default]
    Sum,
    /// The sum divided by so many dice.
    Average(u64),
}

impl Readout {
    pub fn divisor(self) -> u64 {
        match self {
            Self::Sum => 1,
            Self::Average(dice) => dice,
        }
    }

    /// `wording`, with the word for what is read out.
    pub fn wording(self, wording: Wording) -> Wording {
        match self {
            Self::Sum => wording,
            Self::Average(_) => Wording { counted: Counted::Average, ..wording },
        }
    }

    /// The decimal places that tell neighbouring averages apart, or fewer if those are exact.
    fn places(self) -> u32 {
        let enough = self.divisor().saturating_sub(1).checked_ilog10().map_or(0, |log| log + 1);
        let most = enough.max(PLACES as u32);
        (0..most).find(|&places| 10u64.pow(places).is_multiple_of(self.divisor())).unwrap_or(most)
    }

    fn divided(self, number: &Relaxed) -> Relaxed {
        number / UBig::from(self.divisor())
    }

    /// `106`, or `3.53`. Every sum gets as many places, so that they line up.
    pub fn value(self, sum: i64) -> String {
        match self {
            Self::Sum => sum.to_string(),
            Self::Average(_) => fixed(&self.divided(&sum.into()), self.places() as usize),
        }
    }

    /// The name of a row of a table: a value, or `≥ 49` for one that is open at an end.
    pub fn row(self, sums: RangeInclusive<i64>) -> String {
        match sums.into_inner() {
            (i64::MIN, i64::MAX) => "…".into(),
            (i64::MIN, high) => format!("≤ {}", self.value(high)),
            (low, i64::MAX) => format!("≥ {}", self.value(low)),
            (sum, _) => self.value(sum),
        }
    }

    /// A value for an equation, which must not round in silence: `106/30 ≈ 3.53`.
    pub fn exact_value(self, sum: i64) -> String {
        let (divisor, value) = (self.divisor(), self.value(sum));
        let is_exact = i128::from(sum) * 10i128.pow(self.places()) % i128::from(divisor) == 0;
        if is_exact { value } else { format!("{sum}/{divisor} ≈ {value}") }
    }

    /// The mean or σ of what is read out, given that of the sum.
    pub fn statistic(self, of_the_sum: &Relaxed) -> String {
        brief(&self.divided(of_the_sum))
    }

    /// The likeliest values: `10, 11`, `1 to 6`, or the first few and the last of many.
    pub fn modes(self, modes: &Modes, wording: Wording) -> String {
        let (count, mut sums) = (modes.count(), modes.sums());
        let listed = |most: usize| {
            modes.sums().take(most).map(|sum| self.value(sum)).collect::<Vec<_>>().join(", ")
        };
        let low = sums.next().unwrap_or_default();
        let high = sums.next_back().unwrap_or(low);
        let is_unbroken = high.abs_diff(low) + 1 == count as u64;
        let (low, high, wording) = (self.value(low), self.value(high), self.wording(wording));
        if is_unbroken && count > SHORT_LIST {
            t!(wording, "sum-range", low = low, high = high)
        } else if count > LONG_LIST {
            t!(wording, "sums-between", count = count, first = listed(SHORT_LIST), high = high)
        } else {
            listed(count)
        }
    }
}
