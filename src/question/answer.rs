//! The exact answer to a question, and where in the distribution it lies.

use std::{ops::RangeInclusive, sync::Arc};

use dashu_int::UBig;

use super::{
    Criteria, Question, Refusal, Region, Verdict,
    faces::Dealer,
    ways::{EVERY_SUM, Ways},
};
use crate::{
    count::Stop,
    dice::SumRange,
    distribution::{Distribution, Exactness, Probability},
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
    pub(super) fn with<Other>(self, detail: Other) -> Answer<Other> {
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
        let found = range.filter(|_| matches!(self, Self::Central(_))).map(SumRange::sums);
        let interval = found.map(|sums| Interval { from: *sums.start(), to: *sums.end() });
        let chance = Probability { ways: hits, total: allowed };
        Ok(Answer { chance, range, interval, exactness, detail: ChanceOnly })
    }

    /// What it asks of the rolls of `dice`, and the range of sums that it comes to, if any.
    pub(super) fn applied_to(
        &self,
        dice: &Arc<Distribution>,
    ) -> Result<(Option<SumRange>, Criteria), Refusal> {
        if let Self::Central(share) = self {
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
            Ways::choosing(dice, |sum| chosen(criteria.judge(&[], sum)), stop)
        };
        let [hits, allowed] = if self.looks_at_faces() {
            let (hits, allowed) =
                Dealer::by_sum(&criteria, dice.pool())?.sort(dice.counts(), stop)?;
            [hits, allowed.unwrap_or_else(|| Ways::within(dice, EVERY_SUM))]
        } else if let Some(sums) = criteria.as_range() {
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
            self.settled_by(dice, pool.good_digits())?.ok_or(msg!("too-rare-to-draw"))?
        } else {
            self.settled(dice, pool.good_digits(), stop)?
        };
        let region =
            range.map(Region::from).or_else(|| self.region(pool, || Some(&dice.summary().moments)));
        Ok(answer.with(BySum { criteria, hits, allowed, region }))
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
        self.detail.criteria.judge(faces, sum)
    }
}
