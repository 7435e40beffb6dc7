//! A chance on its own, which is cheaper than an answer that can be drawn: no row need be kept.

use std::sync::Arc;

use serde::Serialize;

use super::{Answer, Question, Refusal, Verdict, faces::Dealer, refusal::share, ways::EVERY_SUM};
use crate::{
    count::Stop,
    dice::{Pool, SumRange},
    distribution::{Distribution, LimitError, Probability, stream::Stream},
};

#[derive(Clone)]
pub(crate) struct Reading {
    /// Its total is the ways that meet the condition.
    pub chance: Probability,
    /// The plain range that was asked, or the central interval that was found.
    pub range: Option<SumRange>,
    /// The ends of a central interval.
    pub interval: Option<Interval>,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Interval {
    pub from: i64,
    pub to: i64,
}

impl Question {
    fn reading(&self, chance: Probability, range: Option<SumRange>) -> Reading {
        let found = range.filter(|_| matches!(self, Self::Central(_))).map(SumRange::sums);
        let interval = found.map(|sums| Interval { from: *sums.start(), to: *sums.end() });
        Reading { chance, range, interval }
    }

    /// The chance for a pool that has not been counted.
    pub fn read(&self, pool: &Pool) -> Result<Reading, Refusal> {
        if self.ignores_the_sum() {
            self.read_faces(pool, &Stop::default())
        } else if self.looks_at_faces() {
            self.check(pool)?;
            self.read_from(&Arc::new(Distribution::of(pool)?), &Stop::default())
        } else {
            self.read_stream(&self.stream(pool)?)
        }
    }

    /// The counts of `pool`, if reading as many as the question needs is within the limits.
    pub fn stream(&self, pool: &Pool) -> Result<Stream, LimitError> {
        match self.as_range() {
            Some(range) => Stream::for_range(pool, range.sums()),
            None => Stream::new(pool),
        }
    }

    /// The chance of a question about the sum alone.
    pub fn read_stream(&self, stream: &Stream) -> Result<Reading, Refusal> {
        if let Self::Central(percent) = self {
            let ([from, to], ways) = stream.between_ranks(&percent.ranks(stream.total()));
            let chance = share(ways, stream.total().clone())?;
            return Ok(self.reading(chance, Some(SumRange::spanning(from, to))));
        }
        let range = self.as_range();
        let [hits, allowed] = match range {
            Some(range) => [stream.ways(range.sums()), stream.total().clone()],
            None => {
                self.check_stream(stream)?;
                stream.ways_where(|sum| {
                    let verdict = self.verdict_on(sum);
                    [verdict == Verdict::Hit, verdict != Verdict::Excluded]
                })
            }
        };
        Ok(self.reading(share(hits, allowed)?, range))
    }

    /// The chance of a question that ignores the sum, which needs no distribution.
    fn read_faces(&self, pool: &Pool, stop: &Stop) -> Result<Reading, Refusal> {
        self.check_reading(pool)?;
        let total = pool.groups().map(|group| group.shown().total().pow(group.count as usize));
        let [hits, allowed] = Dealer::of_faces(self, pool)?.sort([(0, total.product())], stop)?;
        Ok(self.reading(share(hits.to(EVERY_SUM), allowed.to(EVERY_SUM))?, None))
    }

    /// The chance for a pool that has been counted.
    pub fn read_from(&self, dice: &Arc<Distribution>, stop: &Stop) -> Result<Reading, Refusal> {
        if self.ignores_the_sum() {
            return self.read_faces(dice.pool(), stop);
        }
        let Answer { chance, range, .. } = self.answer(dice, stop)?;
        Ok(self.reading(chance, range))
    }
}
