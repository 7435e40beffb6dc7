//! What a count of endless dice can be trusted for.
//!
//! The row of such a pool goes on to sums that are too rare to have been counted well. So only a
//! stretch of it is listed, and the last sum that is listed stands for all those beyond it too.
//! A question about rarer sums is answered by counting again, [deeper](Pool::deeper).

use std::ops::{Range, RangeInclusive};

use dashu_int::UBig;

use super::{Distribution, plan};
use crate::{
    count::{Row, log2},
    dice::Pool,
};

/// The listed sums leave out less than one roll in this many at each end.
const UNLISTED: u32 = 1_000_000;

/// A chance is this many digits better known than it is shown, so that it is rounded rightly.
const GUARD_DIGITS: usize = 3;

/// The most work for a deeper count that is only a search: a few seconds.
const MAX_SEARCH_WORK: f64 = 5e9;

/// The ways to a chance, or against it, when they are too few for this count to be trusted.
pub(crate) struct TooFew(UBig);

/// How much of a chance can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exactness {
    /// It is so many outcomes out of so many.
    Outcomes,
    /// Its reduced fraction is exact, but there are no outcomes to count.
    Fraction,
    /// Only its leading digits are known.
    Digits,
}

impl Exactness {
    /// That of a chance about which `pool` leaves no doubt.
    pub fn at_best(pool: &Pool) -> Self {
        if pool.has_outcomes() { Self::Outcomes } else { Self::Fraction }
    }

    /// That of the chance of a range of sums.
    pub fn of(pool: &Pool, sums: RangeInclusive<i64>) -> Self {
        match pool.doubt().is_some_and(|doubt| doubt.is_split_by(sums)) {
            true => Self::Digits,
            false => Self::at_best(pool),
        }
    }
}

/// Whether so many ways, given as a base-2 logarithm, have `digits` true digits.
fn has_true_digits(pool: &Pool, row: &Row, log2_ways: f64, digits: usize) -> bool {
    let log10_chance = (log2_ways - log2(row.total())) * 2f64.log10();
    log10_chance - (digits + GUARD_DIGITS) as f64 >= pool.log10_error()
}

/// Whether the sums go on below the row, and above it.
fn goes_on(pool: &Pool, row: &Row) -> [bool; 2] {
    let Some([low, high]) = pool.doubt().map(|doubt| doubt.ends()) else { return [false; 2] };
    [low.is_none_or(|low| low < row.lowest()), high.is_none_or(|high| high > row.highest())]
}

/// The indices of the sums that are listed.
pub(super) fn listed(pool: &Pool, row: &Row) -> Range<usize> {
    let (Some(doubt), len) = (pool.doubt(), row.len()) else { return 0..row.len() };
    let [median, _] = row.tails(|ways| ways * 2u8 >= *row.total());
    let [low, high] = row.tails(|ways| ways * UNLISTED >= *row.total());
    let is_trusted = |index: usize| {
        !doubt.contains(row.sum(index))
            || has_true_digits(pool, row, row.log2_ways(index), pool.good_digits())
    };
    // Going out from the median, the list ends where the rest is rare or a count is doubtful.
    let lowest = || (low..median).rfind(|&at| !is_trusted(at)).unwrap_or(low.saturating_sub(1));
    let highest = || (median..=high).find(|&at| !is_trusted(at)).unwrap_or((high + 1).min(len - 1));
    let [below, above] = goes_on(pool, row);
    (if below { lowest() } else { 0 })..(if above { highest() + 1 } else { len })
}

impl Distribution {
    /// Whether there are sums below those that are listed, and above them.
    pub(crate) fn goes_on(&self) -> [bool; 2] {
        goes_on(&self.pool, &self.row)
    }

    /// The sums that share a row of a table with `sum`: itself, or all from an open end outwards.
    pub(crate) fn row_of(&self, sum: i64) -> RangeInclusive<i64> {
        if self.lowest() < sum && sum < self.highest() {
            return sum..=sum;
        }
        let [below, above] = self.goes_on();
        let (is_first, is_last) = (below && sum <= self.lowest(), above && sum >= self.highest());
        match (is_first, is_last) {
            (true, true) => i64::MIN..=i64::MAX,
            (true, false) => i64::MIN..=self.lowest(),
            (false, true) => self.highest()..=i64::MAX,
            (false, false) => sum..=sum,
        }
    }

    /// Whether explosions that go further than the count could make `sum`.
    pub(super) fn is_within_reach(&self, sum: i64) -> bool {
        if self.range().contains(&sum) || !self.pool.doubt().is_some_and(|it| it.contains(sum)) {
            return false;
        }
        let step = self.pool.explosion_step();
        self.every_sum().any(|counted| counted.abs_diff(sum).is_multiple_of(step))
    }

    /// How well the chance of an event is known, when it may be in doubt and needs `digits`.
    ///
    /// `sides` are the ways for it and against it. No number that it turns on is past `horizon`, so
    /// a side that has no ways until well beyond that has none at all.
    pub(crate) fn settles(
        &self,
        sides: [&UBig; 2],
        horizon: u64,
        digits: usize,
    ) -> Result<Exactness, TooFew> {
        let fewer = sides[0].min(sides[1]);
        if !fewer.is_zero() {
            let is_known = has_true_digits(&self.pool, &self.row, log2(fewer), digits);
            return is_known.then_some(Exactness::Digits).ok_or_else(|| TooFew(fewer.clone()));
        }
        let in_doubt = self.pool.groups().filter(|group| group.doubt().is_some());
        let followed = in_doubt.map(|group| group.die.size() as u64);
        let followed = followed.fold(self.row.highest().abs_diff(self.row.lowest()), u64::min);
        let is_beyond = followed / 2 > horizon.saturating_add(self.likeliest().unsigned_abs());
        is_beyond.then_some(Exactness::Fraction).ok_or(TooFew(UBig::ZERO))
    }

    /// The dice that this count suggests for `digits` of a rare chance, if within the limits.
    /// A chance with no ways yet gives no clue to its depth, so the search for it is kept short.
    pub(crate) fn deeper_for(&self, TooFew(ways): TooFew, digits: usize) -> Option<Pool> {
        let deeper = self.pool.deeper()?;
        if ways.is_zero() {
            return (plan(&deeper).ok()?.cost().work <= MAX_SEARCH_WORK).then_some(deeper);
        }
        let leading_zeros = (log2(self.total()) - log2(&ways)) * 2f64.log10();
        deeper.good_to(leading_zeros as usize + digits).filter(|deeper| plan(deeper).is_ok())
    }

    /// The most ways by which two counts that are equal in truth can differ.
    pub(super) fn slack(&self) -> UBig {
        let digits = -self.pool.log10_error().ceil() as usize;
        self.total() * 2u8 / UBig::from(10u8).pow(digits)
    }
}
