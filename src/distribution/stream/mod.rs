//! Answers that need each count only once, so that the row need never be stored.

mod modes;
mod ranks;
#[cfg(test)]
mod tests;

use std::{ops::RangeInclusive, sync::OnceLock};

use dashu_int::UBig;

pub use self::modes::Modes;
use self::ranks::Ranks;
use super::{Distribution, LimitError, limit, moments::Moments};
use crate::{
    count::{Halt, Spare, Stop, StreamPlan, Tree},
    dice::Pool,
};

/// The counts of a pool in order, whether they are stored or made as they are read.
pub trait Counts {
    fn pool(&self) -> &Pool;
    /// The ways to any sum at all.
    fn total(&self) -> &UBig;
    fn range(&self) -> RangeInclusive<i64>;
    /// Each possible sum, with its ways.
    fn ascending(&self) -> Box<dyn Iterator<Item = (i64, UBig)> + '_>;
    /// The ways to the likeliest sum.
    fn most_ways(&self) -> UBig;

    /// The lowest sum plus the highest, if only half of the row is read. That less any sum is
    /// a sum with the same ways.
    fn mirror(&self) -> Option<i64> {
        None
    }

    /// The counts from the lowest sum up, but only to the middle if there is a mirror.
    fn distinct_counts(&self) -> Box<dyn Iterator<Item = (i64, UBig)> + '_> {
        self.ascending()
    }

    /// The sums at two ascending ranks, and the ways to any sum from one to the other. With all
    /// the outcomes in order of their sums, the first has rank 1.
    fn between_ranks(&self, ranks: &[UBig; 2]) -> ([i64; 2], UBig) {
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
}

impl Counts for Distribution {
    fn pool(&self) -> &Pool {
        self.pool()
    }

    fn total(&self) -> &UBig {
        self.total()
    }

    fn range(&self) -> RangeInclusive<i64> {
        self.range()
    }

    fn ascending(&self) -> Box<dyn Iterator<Item = (i64, UBig)> + '_> {
        Box::new(self.counts())
    }

    fn most_ways(&self) -> UBig {
        self.ways_to(self.likeliest())
    }
}

impl Distribution {
    /// The memory that the counts take.
    pub(crate) fn bytes(&self) -> u64 {
        self.row.bytes()
    }
}

/// A pool that is within the limits for one pass over its counts. Each question is such a pass.
pub struct Stream {
    pool: Pool,
    total: UBig,
    source: CountSource,
}

enum CountSource {
    Made(Box<StreamPlan>, Box<OnceLock<Moments>>),
    /// For pools that no single recurrence counts, or not quickly.
    Stored(Box<Distribution>),
}

/// To save its memory, a row is streamed even if that takes so many times as long as storing it.
const MAX_SLOWDOWN: f64 = 2.0;

/// The plan that makes the counts as they are read, or None if the row is better stored.
fn choose(pool: &Pool) -> Result<Option<StreamPlan>, Halt> {
    let stored = Tree::new(pool).map(|tree| tree.cost());
    let Some(plan) = StreamPlan::new(pool) else { return stored.map(|_| None) };
    match (plan.check(), stored) {
        (Ok(made), Ok(stored)) if made.nanos > MAX_SLOWDOWN * stored.nanos => Ok(None),
        (Ok(_), _) => Ok(Some(plan)),
        (Err(_), Ok(_)) => Ok(None),
        // A row of far-apart faces is mostly gaps, which only the recurrence has to hold.
        (Err(Halt::Memory), Err(halt)) | (Err(halt), Err(_)) => Err(halt),
    }
}

impl Stream {
    pub fn new(pool: &Pool) -> Result<Self, LimitError> {
        let refusal = |halt| limit::refusal(pool, halt, |pool| choose(pool).is_ok());
        match choose(pool).map_err(refusal)? {
            Some(plan) => Ok(Self::made(pool, plan)),
            None => Ok(Distribution::count(pool, &Stop::default(), Spare::default())?.into()),
        }
    }

    /// A stream that will be asked only for the [`ways`](Self::ways) to `sums`. Near an end of the
    /// row, that is within the limits for larger pools.
    pub fn for_range(pool: &Pool, sums: RangeInclusive<i64>) -> Result<Self, LimitError> {
        Self::new(pool).or_else(|error| {
            let Some(plan) = StreamPlan::new(pool) else { return Err(error) };
            match plan.check_up_to([sums.start().saturating_sub(1), *sums.end()]) {
                Ok(()) => Ok(Self::made(pool, plan)),
                Err(Halt::Digits) => Err(LimitError { halt: Halt::Digits, ..error }),
                Err(_) => Err(error),
            }
        })
    }

    /// A stream that will be asked only for the sums [between](Counts::between_ranks) two tails,
    /// each with this chance. For one fair die, that reads no more than a tail's share of the row.
    pub fn for_tails(pool: &Pool, tail: f64) -> Result<Self, LimitError> {
        let short_read = |pool: &Pool| {
            let (1, sides) = pool.as_plain()? else { return None };
            let places = (sides as f64 * tail) as usize + 1;
            StreamPlan::new(pool).filter(|plan| plan.check_first(places).is_ok())
        };
        Self::new(pool).or_else(|LimitError { halt, .. }| {
            let fits = |pool: &Pool| choose(pool).is_ok() || short_read(pool).is_some();
            let plan = short_read(pool).ok_or_else(|| limit::refusal(pool, halt, fits))?;
            Ok(Self::made(pool, plan))
        })
    }

    fn made(pool: &Pool, plan: StreamPlan) -> Self {
        Self {
            pool: pool.clone(),
            total: plan.total(),
            source: CountSource::Made(Box::new(plan), Box::default()),
        }
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn lowest(&self) -> i64 {
        *self.range().start()
    }

    pub fn highest(&self) -> i64 {
        *self.range().end()
    }

    /// The largest step on which all the sums lie; 1 if there is only one.
    pub fn spacing(&self) -> i64 {
        match &self.source {
            CountSource::Made(plan, _) => plan.spacing(),
            CountSource::Stored(distribution) => distribution.spacing(),
        }
    }

    /// How many sums are possible, or a few more.
    pub fn most_sums(&self) -> u64 {
        match &self.source {
            CountSource::Made(..) => ((self.highest() - self.lowest()) / self.spacing()) as u64 + 1,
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
}

impl From<Distribution> for Stream {
    fn from(distribution: Distribution) -> Self {
        let (pool, total) = (distribution.pool().clone(), distribution.total().clone());
        Self { pool, total, source: CountSource::Stored(Box::new(distribution)) }
    }
}

impl Counts for Stream {
    fn pool(&self) -> &Pool {
        &self.pool
    }

    fn total(&self) -> &UBig {
        &self.total
    }

    fn range(&self) -> RangeInclusive<i64> {
        match &self.source {
            CountSource::Made(plan, _) => plan.lowest()..=plan.highest(),
            CountSource::Stored(distribution) => distribution.range(),
        }
    }

    fn ascending(&self) -> Box<dyn Iterator<Item = (i64, UBig)> + '_> {
        match &self.source {
            CountSource::Made(plan, _) => Box::new(plan.counts()),
            CountSource::Stored(distribution) => distribution.ascending(),
        }
    }

    fn most_ways(&self) -> UBig {
        self.distinct_counts().map(|(_, ways)| ways).max().unwrap_or_default()
    }

    fn mirror(&self) -> Option<i64> {
        let is_halved = matches!(&self.source, CountSource::Made(plan, _) if plan.is_symmetric());
        is_halved.then(|| self.lowest() + self.highest())
    }

    fn distinct_counts(&self) -> Box<dyn Iterator<Item = (i64, UBig)> + '_> {
        match &self.source {
            CountSource::Made(plan, _) => Box::new(plan.distinct_counts()),
            CountSource::Stored(distribution) => distribution.ascending(),
        }
    }
}
