//! The exact answer to a question, and where in the distribution it lies.
//!
//! A chance on its own is cheaper than an answer that can be drawn: no row need be kept.

use std::{ops::RangeInclusive, sync::Arc};

use dashu_int::UBig;

use super::{
    Criteria, Question, Refusal, Region, Verdict,
    faces::Dealer,
    ways::{EVERY_SUM, Ways},
};
use crate::{
    count::Stop,
    dice::{Pool, SumRange},
    distribution::{Distribution, Exactness, LimitError, Probability, stream::Stream},
    language::msg,
};

/// The answer to a question. One that can be drawn has the ways [`BySum`] as its detail.
#[derive(Clone)]
pub(crate) struct Answer<Detail = BySum> {
    /// Its total is the ways that meet the condition.
    pub chance: Probability,
    /// The plain range that was asked, or the central interval that was found.
    pub range: Option<SumRange>,
    /// The ends of a central interval.
    pub interval: Option<Interval>,
    pub exactness: Exactness,
    detail: Detail,
}

/// The detail of an answer that is only printed, for which no row need be kept.
#[derive(Clone, Copy)]
pub(crate) struct ChanceOnly;

/// Where in the distribution an answer lies.
pub(crate) struct BySum {
    dice: Arc<Distribution>,
    criteria: Criteria,
    hits: Ways,
    allowed: Ways,
    region: Option<Region>,
}

#[derive(Clone, Copy)]
pub(crate) struct Interval {
    pub from: i64,
    pub to: i64,
}

impl<Detail> Answer<Detail> {
    fn with<Other>(self, detail: Other) -> Answer<Other> {
        let Self { chance, range, interval, exactness, .. } = self;
        Answer { chance, range, interval, exactness, detail }
    }

    /// The chance as a reduced fraction, if it is known exactly.
    pub fn fraction(&self) -> Option<String> {
        (self.exactness != Exactness::Digits).then(|| self.chance.to_string())
    }
}

impl Question {
    /// The answer, given the ways that are hits and the ways that the condition allows.
    pub(super) fn answered(
        &self,
        [hits, allowed]: [UBig; 2],
        range: Option<SumRange>,
        exactness: Exactness,
    ) -> Result<Answer<ChanceOnly>, Refusal> {
        if allowed.is_zero() {
            return Err(Refusal::Impossible);
        }
        let found = range.filter(|_| self.central().is_some()).map(SumRange::sums);
        let interval = found.map(|sums| Interval { from: *sums.start(), to: *sums.end() });
        let chance = Probability { ways: hits, total: allowed };
        Ok(Answer { chance, range, interval, exactness, detail: ChanceOnly })
    }

    /// What it asks of the rolls of `dice`, and the range of sums that it comes to, if any.
    pub(super) fn applied_to(
        &self,
        dice: &Arc<Distribution>,
    ) -> Result<(Option<SumRange>, Criteria), Refusal> {
        if let Some(share) = self.central() {
            let sums = share.interval(&dice.clone().into()).0;
            return Self::from(sums).applied_to(dice);
        }
        Ok((self.as_range(), self.criteria(dice.pool(), || Some(&dice.summary().moments))?))
    }

    pub fn answer(&self, dice: &Arc<Distribution>, stop: &Stop) -> Result<Answer, Refusal> {
        let pool = dice.pool();
        self.check(pool)?;
        let (range, criteria) = self.applied_to(dice)?;
        let choosing = |chosen: fn(Verdict) -> bool| {
            Ways::choosing(dice, |sum| chosen(criteria.judge(pool, &[], sum)), stop)
        };
        let [hits, allowed] = if self.looks_at_faces() {
            let (hits, allowed) = Dealer::by_sum(&criteria, pool)?.sort(dice.counts(), stop)?;
            [hits, allowed.unwrap_or_else(|| Ways::within(dice, EVERY_SUM))]
        } else if let Some(sums) = criteria.as_sums() {
            [sums, EVERY_SUM].map(|sums| Ways::within(dice, sums))
        } else {
            [
                choosing(|verdict| verdict == Verdict::Hit)?,
                choosing(|verdict| verdict != Verdict::Excluded)?,
            ]
        };
        let answer = if !pool.is_endless() {
            let ways = [hits.to(EVERY_SUM), allowed.to(EVERY_SUM)];
            self.answered(ways, range, Exactness::at_best(pool))?
        } else if self.is_conditional() {
            // Every number on screen is then among the rolls that this count allows.
            self.settled_by(dice, pool.good_digits())?.or(Err(msg!("too-rare-to-draw")))?
        } else {
            self.settled(dice, pool.good_digits(), stop)?
        };
        let region =
            range.map(Region::from).or_else(|| self.region(pool, || Some(&dice.summary().moments)));
        Ok(answer.with(BySum { dice: dice.clone(), criteria, hits, allowed, region }))
    }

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
        if let Some(share) = self.central() {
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
        if let Some(share) = self.central() {
            let (sums, ways) = share.interval(stream);
            return self.answered([ways, stream.total().clone()], Some(sums), exactness);
        }
        let criteria = self.criteria(stream.pool(), || Some(stream.moments()))?;
        let ways = match criteria.as_sums() {
            Some(sums) => [stream.ways(sums), stream.total().clone()],
            None => stream.ways_where(|sum| {
                let verdict = criteria.judge(stream.pool(), &[], sum);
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

impl Answer {
    /// The ways to these sums that meet both the event and the condition.
    pub fn hits(&self, sums: RangeInclusive<i64>) -> UBig {
        self.detail.hits.to(sums)
    }

    /// The ways to these sums that meet the condition.
    pub fn allowed(&self, sums: RangeInclusive<i64>) -> UBig {
        self.detail.allowed.to(sums)
    }

    /// The one range of sums that is asked about, or its two tails.
    pub fn region(&self) -> Option<&Region> {
        self.detail.region.as_ref()
    }

    pub fn is_conditional(&self) -> bool {
        self.detail.criteria.is_conditional()
    }

    /// The verdict on one roll. `faces` has every die thrown, the first one first.
    pub fn judge(&self, faces: &[i64], sum: i64) -> Verdict {
        self.detail.criteria.judge(self.detail.dice.pool(), faces, sum)
    }
}
