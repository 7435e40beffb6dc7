//! Answers that need each count only once, so that the row need never be stored.

mod modes;
mod ranks;
#[cfg(test)]
mod tests;

use std::{
    ops::RangeInclusive,
    sync::{Arc, OnceLock},
};

use dashu_int::UBig;
use itertools::Either::{Left, Right};

pub use self::modes::Modes;
use self::ranks::Ranks;
use super::{Distribution, LimitError, moments::Moments, within_limits};
use crate::{
    count::{
        Halt, Stop, StreamPlan, Tree,
        cost::{self, Cost},
    },
    dice::Pool,
};

/// The counts of a pool in order, whether they are stored or made as they are read. It is within
/// the limits for one pass over them, and each question is such a pass.
pub struct Stream {
    pool: Pool,
    total: UBig,
    source: CountSource,
}

enum CountSource {
    Made(Box<StreamPlan>, Box<OnceLock<Moments>>),
    /// For pools that no single recurrence counts, or not quickly, and for those already counted.
    Stored(Arc<Distribution>),
}

/// To save its memory, a row is streamed even if that takes so many times as long as storing it.
const MAX_SLOWDOWN: f64 = 2.0;

/// The plan that makes the counts as they are read, or None if the row is better stored.
///
/// `reading` is the cost of making the counts that are wanted. `each_sum` is the work that is then
/// done for a sum, by the limbs of its count.
fn choose(
    pool: &Pool,
    reading: impl Fn(&StreamPlan) -> Cost,
    each_sum: impl Fn(f64) -> f64,
) -> Result<Option<StreamPlan>, Halt> {
    let stored = Tree::new(pool).and_then(|tree| {
        (tree.cost() + Cost::work(tree.size().len * each_sum(tree.size().limbs()))).check()
    });
    let plan = (!pool.is_endless()).then(|| StreamPlan::new(pool)).flatten();
    let Some(plan) = plan else { return stored.map(|_| None) };
    let bits = plan.dice.total_bits();
    let made = reading(&plan) + Cost::work(plan.places() as f64 * each_sum(cost::limbs(bits)));
    match (made.check().and(cost::check_bits(bits)), stored) {
        (Ok(()), Ok(stored)) if made.work > MAX_SLOWDOWN * stored.work => Ok(None),
        (Ok(()), _) => Ok(Some(plan)),
        (Err(_), Ok(_)) => Ok(None),
        // A row of far-apart faces is mostly gaps, which only the recurrence has to hold.
        (Err(Halt::Memory), Err(halt)) | (Err(halt), Err(_)) => Err(halt),
    }
}

/// The cost of one pass over the distinct counts.
fn one_pass(plan: &StreamPlan) -> Cost {
    plan.cost_of_first(plan.distinct_places())
}

impl Stream {
    pub fn new(pool: &Pool) -> Result<Self, LimitError> {
        Self::for_every_sum(pool, |_| 0.0)
    }

    /// A stream for every sum of which some `work` will be done, by the limbs of its count.
    pub fn for_every_sum(pool: &Pool, work: impl Fn(f64) -> f64) -> Result<Self, LimitError> {
        Self::planned(pool, |pool| choose(pool, one_pass, &work))
    }

    /// The same, for a stream that is read from end to end and [written](Self::written).
    pub fn for_table(pool: &Pool, work: impl Fn(f64) -> f64) -> Result<Self, LimitError> {
        // The counts are made in binary and in decimal at once, and decimal limbs take more room.
        let reading = |plan: &StreamPlan| {
            let once = plan.cost_of_first(plan.places());
            once + once + once
        };
        Self::planned(pool, |pool| {
            let is_direct = StreamPlan::new(pool).is_some_and(|plan| plan.is_written_directly());
            let converting =
                |limbs| if is_direct { 0.0 } else { 2.0 * cost::multiply(limbs, limbs) };
            choose(pool, reading, |limbs| work(limbs) + converting(limbs))
        })
    }

    /// A stream that will be asked only for the [`ways`](Self::ways) to `sums`. Near an end of the
    /// row, that is within the limits for larger pools.
    pub fn for_range(pool: &Pool, sums: RangeInclusive<i64>) -> Result<Self, LimitError> {
        let ends = [sums.start().saturating_sub(1), *sums.end()];
        Self::planned(pool, |pool| choose(pool, |plan| plan.cost_up_to(ends), |_| 0.0))
    }

    /// A stream that will be asked only for the sums [between](Self::between_ranks) two tails,
    /// each with this chance. For one fair die, that reads no more than a tail's share of the row.
    pub fn for_tails(pool: &Pool, tail: f64) -> Result<Self, LimitError> {
        let reading = |pool: &Pool, plan: &StreamPlan| match pool.as_plain() {
            Some((1, sides)) => plan.cost_of_first((sides as f64 * tail) as usize + 1),
            _ => one_pass(plan),
        };
        Self::planned(pool, |pool| choose(pool, |plan| reading(pool, plan), |_| 0.0))
    }

    fn planned(
        pool: &Pool,
        choose: impl Fn(&Pool) -> Result<Option<StreamPlan>, Halt>,
    ) -> Result<Self, LimitError> {
        match within_limits(pool, choose)? {
            Some(plan) => Ok(Self::made(pool, plan)),
            None => Ok(Arc::new(Distribution::of(pool)?).into()),
        }
    }

    fn made(pool: &Pool, plan: StreamPlan) -> Self {
        Self {
            pool: pool.clone(),
            total: plan.dice.total(),
            source: CountSource::Made(Box::new(plan), Box::default()),
        }
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn range(&self) -> RangeInclusive<i64> {
        match &self.source {
            CountSource::Made(plan, _) => plan.dice.lowest..=plan.dice.highest(),
            CountSource::Stored(distribution) => distribution.range(),
        }
    }

    /// The lowest and the highest sum, where there is one.
    pub fn ends(&self) -> [Option<i64>; 2] {
        let [low, high] = match &self.source {
            CountSource::Made(plan, _) => [plan.dice.lowest, plan.dice.highest()],
            CountSource::Stored(stored) => [stored.row.lowest(), stored.row.highest()],
        };
        let ends = self.pool.doubt().map_or([Some(low), Some(high)], |doubt| doubt.ends());
        [ends[0].and(Some(low)), ends[1].and(Some(high))]
    }

    /// The largest step on which all the sums lie; 1 if there is only one.
    pub fn spacing(&self) -> i64 {
        match &self.source {
            CountSource::Made(plan, _) => plan.dice.spacing,
            CountSource::Stored(distribution) => distribution.spacing(),
        }
    }

    /// How many sums are possible, or a few more.
    pub fn most_sums(&self) -> u64 {
        match &self.source {
            CountSource::Made(plan, _) => plan.places() as u64,
            CountSource::Stored(distribution) => distribution.sum_count() as u64,
        }
    }

    pub fn total(&self) -> &UBig {
        &self.total
    }

    pub fn moments(&self) -> &Moments {
        match &self.source {
            CountSource::Made(_, moments) => moments.get_or_init(|| Moments::of_dice(&self.pool)),
            CountSource::Stored(distribution) => &distribution.summary().moments,
        }
    }

    /// The ways to a range of sums. Each of its ends is reached from the nearer end of the row.
    pub fn ways(&self, sums: RangeInclusive<i64>) -> UBig {
        match &self.source {
            _ if sums.is_empty() => UBig::ZERO,
            CountSource::Made(plan, _) => {
                let ends = [sums.start().saturating_sub(1), *sums.end()];
                let ways = plan.ways_up_to(ends, &Stop::default());
                let [before, up_to] = ways.expect("nobody else holds the stop");
                up_to - before
            }
            CountSource::Stored(distribution) => distribution.ways(sums),
        }
    }

    /// The ways to the sums for which each of `N` things holds.
    pub fn ways_where<const N: usize>(&self, holds: impl Fn(i64) -> [bool; N]) -> [UBig; N] {
        let mut found = [UBig::ZERO; N];
        for (sum, ways) in self.distinct_counts() {
            let twin = self.mirror().map(|ends| ends - sum).filter(|&twin| twin != sum);
            for holds in twin.into_iter().chain([sum]).map(&holds) {
                for (found, _) in found.iter_mut().zip(holds).filter(|(_, holds)| *holds) {
                    *found += &ways;
                }
            }
        }
        found
    }

    /// The likeliest sums, and the sum at each rank.
    pub fn modes_and_sums_at(&self, ranks: &[UBig]) -> (Modes, Vec<i64>) {
        let mut ranks = Ranks::new(ranks, &self.total, self.mirror());
        let counts = self.distinct_counts().inspect(|(sum, ways)| ranks.pass(*sum, ways));
        let modes = Modes::among(counts, UBig::cmp, self.spacing()).mirrored(self.mirror());
        (modes, ranks.found().iter().map(|found| found.sum).collect())
    }

    /// The sums at two ascending ranks, and the ways to any sum from one to the other. With all
    /// the outcomes in order of their sums, the first has rank 1.
    pub fn between_ranks(&self, ranks: &[UBig; 2]) -> ([i64; 2], UBig) {
        let mut ranks = Ranks::new(ranks, self.total(), self.mirror());
        for (sum, ways) in self.distinct_counts() {
            ranks.pass(sum, &ways);
            if !ranks.is_waiting() {
                break;
            }
        }
        let found = ranks.found();
        ([found[0].sum, found[1].sum], &found[1].up_to - &found[0].below)
    }

    /// The ways to the likeliest sum.
    pub fn most_ways(&self) -> UBig {
        self.distinct_counts().map(|(_, ways)| ways).max().unwrap_or_default()
    }

    /// The rows of a table, with the ways to each. That of an open end has many sums.
    pub fn rows(&self) -> impl Iterator<Item = (RangeInclusive<i64>, UBig)> {
        match &self.source {
            CountSource::Made(plan, _) => Left(plan.counts().map(|(sum, ways)| (sum..=sum, ways))),
            CountSource::Stored(it) => Right(it.counts().map(|(sum, ways)| (it.row_of(sum), ways))),
        }
    }

    /// The ways to each possible sum, in decimal digits.
    pub fn written(&self) -> impl Iterator<Item = String> {
        match &self.source {
            CountSource::Made(plan, _) => Left(plan.written()),
            CountSource::Stored(it) => Right(it.every_count().map(|(_, ways)| ways.to_string())),
        }
    }

    /// The lowest sum plus the highest, if only half of the row is read. That less any sum is
    /// a sum with the same ways.
    fn mirror(&self) -> Option<i64> {
        let CountSource::Made(plan, _) = &self.source else { return None };
        plan.is_symmetric().then(|| plan.dice.lowest + plan.dice.highest())
    }

    /// The counts from the lowest sum up, but only to the middle if there is a mirror.
    fn distinct_counts(&self) -> impl Iterator<Item = (i64, UBig)> {
        match &self.source {
            CountSource::Made(plan, _) => Left(plan.first_counts(plan.distinct_places())),
            CountSource::Stored(distribution) => Right(distribution.every_count()),
        }
    }
}

impl From<Arc<Distribution>> for Stream {
    fn from(distribution: Arc<Distribution>) -> Self {
        let (pool, total) = (distribution.pool().clone(), distribution.total().clone());
        Self { pool, total, source: CountSource::Stored(distribution) }
    }
}
