//! A chance on its own, which is cheaper than an answer that can be drawn: no row need be kept.

use std::sync::Arc;

use dashu_int::UBig;

use super::{Answer, ChanceOnly, Question, Refusal, Verdict, faces::Dealer, ways::EVERY_SUM};
use crate::{
    count::Stop,
    dice::Pool,
    distribution::{Distribution, Exactness, LimitError, stream::Stream},
};

impl Question {
    /// The chance for a pool that has not been counted.
    pub fn chance(&self, pool: &Pool) -> Result<Answer<ChanceOnly>, Refusal> {
        self.chance_to(pool.good_digits(), pool)
    }

    /// The same, where endless dice are followed far enough for so many significant digits.
    pub fn chance_to(&self, digits: usize, pool: &Pool) -> Result<Answer<ChanceOnly>, Refusal> {
        if pool.is_endless() {
            self.endless_chance(pool, digits)
        } else if self.ignores_the_sum() {
            self.chance_of_faces(pool, &Stop::default())
        } else if self.looks_at_faces() {
            self.check(pool)?;
            self.chance_in(&Arc::new(Distribution::of(pool)?), &Stop::default())
        } else {
            // A question that doesn't suit the dice is refused before they are counted.
            self.criteria(pool, || None)?;
            self.chance_in_stream(&self.stream(pool)?)
        }
    }

    /// The counts of `pool`, if reading as many as the question needs is within the limits.
    pub fn stream(&self, pool: &Pool) -> Result<Stream, LimitError> {
        if let Self::Central(share) = self {
            return Stream::for_tails(pool, share.tail().to_f64().value());
        }
        match self.as_range() {
            Some(range) => Stream::for_range(pool, range.sums()),
            None => {
                let work = self.criteria(pool, || None).map_or(0.0, |it| it.verdict_work());
                Stream::for_every_sum(pool, |_| work)
            }
        }
    }

    /// The chance of a question about the sum alone.
    pub fn chance_in_stream(&self, stream: &Stream) -> Result<Answer<ChanceOnly>, Refusal> {
        if stream.pool().is_endless() {
            return self.chance(stream.pool());
        }
        let exactness = Exactness::at_best(stream.pool());
        if let Self::Central(share) = self {
            let (sums, ways) = share.interval(stream);
            return self.answered([ways, stream.total().clone()], Some(sums), exactness);
        }
        let criteria = self.criteria(stream.pool(), || Some(stream.moments()))?;
        let ways = match criteria.as_range() {
            Some(sums) => [stream.ways(sums), stream.total().clone()],
            None => stream.ways_where(|sum| {
                let verdict = criteria.judge(&[], sum);
                [verdict == Verdict::Hit, verdict != Verdict::Excluded]
            }),
        };
        self.answered(ways, self.as_range(), exactness)
    }

    /// The chance of a question that ignores the sum, which needs no distribution.
    fn chance_of_faces(&self, pool: &Pool, stop: &Stop) -> Result<Answer<ChanceOnly>, Refusal> {
        self.check_chance(pool)?;
        let totals = pool.groups().map(|group| group.shown().total().pow(group.count as usize));
        let (total, criteria): (UBig, _) = (totals.product(), self.criteria(pool, || None)?);
        let (hits, allowed) =
            Dealer::of_faces(&criteria, pool)?.sort([(0, total.clone())], stop)?;
        let ways = [hits.to(EVERY_SUM), allowed.map_or(total, |ways| ways.to(EVERY_SUM))];
        self.answered(ways, None, Exactness::at_best(pool))
    }

    /// The chance for a pool that has been counted.
    pub fn chance_in(
        &self,
        dice: &Arc<Distribution>,
        stop: &Stop,
    ) -> Result<Answer<ChanceOnly>, Refusal> {
        if dice.pool().is_endless() {
            self.check(dice.pool())?;
            return self.settled(dice, dice.pool().good_digits(), stop);
        }
        if self.ignores_the_sum() {
            return self.chance_of_faces(dice.pool(), stop);
        }
        Ok(self.answer(dice, stop)?.with(ChanceOnly))
    }
}
