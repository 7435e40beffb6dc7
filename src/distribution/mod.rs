//! The exact distribution of a sum, and what can be asked of it.
//!
//! ```
//! use dicescope::distribution::Distribution;
//!
//! let three_dice = Distribution::of(&"3d6".parse()?)?;
//! let ten = three_dice.probability(10..=10);
//! assert_eq!(ten.ways(), "27");
//! assert_eq!(ten.to_string(), "1/8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod compare;
pub(crate) mod decimal;
mod endless;
mod extremes;
pub(crate) mod league;
mod limit;
mod mode;
pub(crate) mod moments;
pub(crate) mod normal;
pub(crate) mod odds;
pub(crate) mod poisson;
mod probability;
pub(crate) mod roller;
pub(crate) mod samples;
pub(crate) mod stream;
mod sums;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    ops::{Bound, Range, RangeBounds, RangeInclusive},
    sync::OnceLock,
};

use dashu_int::UBig;
use dashu_ratio::Relaxed;

pub(crate) use endless::{Exactness, TooFew};
pub(crate) use extremes::{Extremes, SumMeasure};
pub use limit::LimitError;
pub(crate) use limit::{cut_down, plan, within_limits};
pub(crate) use mode::Mode;
pub use probability::Probability;

use self::{moments::Moments, normal::Bell, stream::Modes};
use crate::{
    count::{Halt, Row, Spare, Stop, Tree},
    dice::Pool,
};

/// The bulk of a distribution leaves out less than one part in this many at each end.
const TAIL: u32 = 1000;

/// How many ways a pool has to each of its sums.
///
/// An explosion with no depth has no last sum. It is followed until a die goes on less than once in
/// 10¹⁶ rolls, so a chance that depends on rolls beyond that is off by as little.
pub struct Distribution {
    pool: Pool,
    row: Row,
    /// The indices of the sums that a table lists. Only endless dice leave any out.
    listed: Range<usize>,
    summary: OnceLock<Summary>,
    blocks: extremes::Blocks,
}

/// What takes a pass over the row to find, and is wanted for every picture of it.
pub(crate) struct Summary {
    pub moments: Moments,
    pub sd: Relaxed,
    /// The sums within 1σ of the mean, and within 2σ.
    pub within: [RangeInclusive<i64>; 2],
    pub modes: Modes,
    pub bulk: RangeInclusive<i64>,
    /// None if the sum never varies.
    pub bell: Option<Bell>,
}

impl Distribution {
    /// Counts the ways to each sum of `pool`.
    ///
    /// # Errors
    ///
    /// A pool that would take more than about 1 GiB or a minute is refused at once.
    ///
    /// ```
    /// use dicescope::distribution::Distribution;
    ///
    /// assert!(Distribution::of(&"1000d6".parse()?).is_ok());
    /// assert!(Distribution::of(&"1000000d6".parse()?).is_err());
    /// # Ok::<(), dicescope::dice::ParseError>(())
    /// ```
    pub fn of(pool: &Pool) -> Result<Self, LimitError> {
        plan(pool)?;
        Ok(Self::count(pool, &Stop::default(), Spare::default())?)
    }

    /// Counts into `spare` memory, until `stop` is raised.
    pub(crate) fn count(pool: &Pool, stop: &Stop, spare: Spare) -> Result<Self, Halt> {
        let row = Tree::new(pool)?.count(stop, spare)?;
        let listed = endless::listed(pool, &row);
        let (summary, blocks) = Default::default();
        Ok(Self { pool: pool.clone(), row, listed, summary, blocks })
    }

    /// The possible sums, ascending. Those of endless dice stop where the rest are very rare.
    ///
    /// ```
    /// use dicescope::distribution::Distribution;
    ///
    /// let even = Distribution::of(&"2d{0,2}".parse()?)?;
    /// assert!(even.sums().eq([0, 2, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sums(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        self.listed.clone().map(|index| self.row.sum(index))
    }

    /// The chance that the sum is in a range.
    ///
    /// ```
    /// use dicescope::distribution::Distribution;
    ///
    /// let two_dice = Distribution::of(&"2d6".parse()?)?;
    /// assert_eq!(two_dice.probability(5..=9).to_string(), "2/3");
    /// assert_eq!(two_dice.probability(..2).to_string(), "0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn probability(&self, sums: impl RangeBounds<i64>) -> Probability {
        self.share(self.ways(sums))
    }

    pub(crate) fn pool(&self) -> &Pool {
        &self.pool
    }

    /// The memory that the counts take.
    pub(crate) fn bytes(&self) -> u64 {
        self.row.bytes()
    }

    pub(crate) fn into_spare(self) -> Spare {
        self.row.into_spare()
    }

    /// So many ways, out of the total.
    pub(crate) fn share(&self, ways: UBig) -> Probability {
        Probability { ways, total: self.row.total().clone() }
    }

    pub(crate) fn ways(&self, sums: impl RangeBounds<i64>) -> UBig {
        self.row.ways_in(self.indices(sums))
    }

    /// Where in the row the possible sums of a range are.
    fn indices(&self, sums: impl RangeBounds<i64>) -> Range<usize> {
        // No sum is near the ends of i64, so saturating changes nothing.
        let below = |sum: i64| self.row.count_below(sum);
        let start = match sums.start_bound() {
            Bound::Included(&sum) => below(sum),
            Bound::Excluded(&sum) => below(sum.saturating_add(1)),
            Bound::Unbounded => 0,
        };
        let end = match sums.end_bound() {
            Bound::Included(&sum) => below(sum.saturating_add(1)),
            Bound::Excluded(&sum) => below(sum),
            Bound::Unbounded => self.row.len(),
        };
        start..end.max(start)
    }

    /// The index of the possible sum that is nearest to `sum`, the lower on a tie.
    fn nearest(&self, sum: i64) -> usize {
        let above = self.row.count_below(sum).clamp(self.listed.start, self.listed.end - 1);
        let candidates = above.saturating_sub(1).max(self.listed.start)..=above;
        candidates.min_by_key(|&index| self.row.sum(index).abs_diff(sum)).unwrap_or(above)
    }

    pub(crate) fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| {
            let moments = Moments::of(&self.pool, &self.row);
            let [low, high] = self.tails(|ways| ways * TAIL >= *self.total());
            Summary {
                sd: moments.sd(),
                within: [1, 2].map(|sigmas| normal::within(&moments, sigmas)),
                modes: self.find_modes(),
                bulk: low..=high,
                bell: Bell::over(&self.row, &moments),
                moments,
            }
        })
    }

    fn find_modes(&self) -> Modes {
        let indices = (0..self.row.len()).map(|index| (self.row.sum(index), index));
        let modes = Modes::among(indices, |&a, &b| self.row.compare(a, b), self.row.spacing());
        if !self.pool.doubt().is_some_and(|doubt| doubt.contains(modes.lowest())) {
            return modes;
        }
        // Counts that are in doubt tie if they are closer than the doubt.
        let least = self.ways_to(modes.lowest()) - self.slack();
        let levelled = self.every_count().map(|(sum, ways)| (sum, ways >= least));
        Modes::among(levelled, bool::cmp, self.row.spacing())
    }

    /// Reading in from each end, the sum at which the ways so far are first enough.
    pub(crate) fn tails(&self, is_enough: impl Fn(&UBig) -> bool) -> [i64; 2] {
        self.row.tails(is_enough).map(|index| self.row.sum(index))
    }
}

/// The chance that some explosion stops only because of its written depth, if any has one.
///
/// A roll that is rerolled does not count. The pool is within the limits.
pub(crate) fn cut_off(pool: &Pool) -> Option<Probability> {
    let chances = pool.groups().filter_map(|group| {
        Some([group.uncut()?, group.shown().total()].map(|ways| ways.pow(group.count as usize)))
    });
    let [ways, total] = chances.reduce(|[a, b], [c, d]| [a * c, b * d])?;
    Some(Probability { ways, total }.complement())
}

impl fmt::Debug for Distribution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Distribution({})", self.pool)
    }
}
