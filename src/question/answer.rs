//! The exact answer to a question, and where in the distribution it lies.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

use dashu_int::UBig;

use super::{
    Event, Question, Refusal, Subject, Verdict,
    faces::Dealer,
    facts::Watch,
    refusal::{share, within_limits},
    ways::{STRIDE, Ways},
};
use crate::{
    count::{Halt, Stop, cost::Cost},
    dice::{Pool, SumRange},
    distribution::{Distribution, Probability, plan},
};

const EVERY_SUM: RangeInclusive<i64> = i64::MIN..=i64::MAX;

pub(crate) struct Answer {
    /// Its total is the ways that meet the condition.
    pub chance: Probability,
    /// The plain range that was asked, or the central interval that was found.
    pub range: Option<SumRange>,
    /// For a central interval, the question is its range.
    question: Question,
    hits: Ways,
    allowed: Ways,
}

impl Question {
    /// What [`answer`](Self::answer) will cost, once the pool is counted.
    pub fn check(&self, pool: &Pool) -> Result<Cost, Refusal> {
        within_limits(pool, |pool| {
            if self.looks_at_faces() {
                return Ok(Dealer::new(pool, &self.watch()?, true).cost());
            }
            if self.as_range().is_some() || matches!(self, Self::Central(_)) {
                return Ok(Cost::default());
            }
            let row = plan(pool)?.size();
            let nanos = 2.0 * row.len * (self.nanos_per_sum() + 200.0 + 2.0 * row.limbs());
            let bytes = row.len * (24.0 + (24.0 + 8.0 * row.limbs()) / STRIDE as f64);
            Ok(Cost { nanos, bytes })
        })
    }

    pub fn answer(&self, dice: &Arc<Distribution>, stop: &Stop) -> Result<Answer, Refusal> {
        self.check(dice.pool())?;
        let range = match self {
            Self::Central(percent) => Some(percent.interval(dice)),
            Self::Chance { .. } => self.as_range(),
        };
        let choosing = |chosen: fn(Verdict) -> bool| {
            Ways::choosing(dice, |sum| chosen(self.verdict_on(sum)), stop)
        };
        let [hits, allowed] = match range {
            Some(range) => [range.sums(), EVERY_SUM].map(|sums| Ways::within(dice, sums)),
            None if self.looks_at_faces() => self.by_faces(dice, stop)?,
            None => [
                choosing(|verdict| verdict == Verdict::Hit)?,
                choosing(|verdict| verdict != Verdict::Excluded)?,
            ],
        };
        let chance = share(hits.to(EVERY_SUM), allowed.to(EVERY_SUM))?;
        let question = range.map_or_else(|| self.clone(), Self::from);
        Ok(Answer { chance, range, question, hits, allowed })
    }

    /// What [`chance_of_faces`](Self::chance_of_faces) will cost.
    pub(super) fn check_faces(&self, pool: &Pool) -> Result<Cost, Refusal> {
        within_limits(pool, |pool| Ok(Dealer::new(pool, &self.watch()?, false).cost()))
    }

    /// The chance of a question that ignores the sum, which needs no distribution.
    pub(super) fn chance_of_faces(&self, pool: &Pool, stop: &Stop) -> Result<Probability, Refusal> {
        self.check_faces(pool)?;
        let watch = self.watch()?;
        let total =
            pool.groups().map(|group| group.die.total().pow(group.count as usize)).product();
        let [hits, allowed] = self.sort(&Dealer::new(pool, &watch, false), [(0, total)], stop)?;
        share(hits.to(EVERY_SUM), allowed.to(EVERY_SUM))
    }

    fn watch(&self) -> Result<Watch, Halt> {
        Watch::of(self).ok_or(Halt::Memory)
    }

    fn by_faces(&self, dice: &Distribution, stop: &Stop) -> Result<[Ways; 2], Halt> {
        self.sort(&Dealer::new(dice.pool(), &self.watch()?, true), dice.counts(), stop)
    }

    /// Of `all` the ways to each sum, those that are hits, and those that the condition allows.
    fn sort(
        &self,
        dealer: &Dealer,
        all: impl IntoIterator<Item = (i64, UBig)>,
        stop: &Stop,
    ) -> Result<[Ways; 2], Halt> {
        let (watch, counted) = (self.watch()?, dealer.count(stop)?);
        let (mut hits, mut allowed) = (Vec::new(), Vec::new());
        for (sum, mut settled) in all {
            stop.check()?;
            let mut by_verdict = [UBig::ZERO; 3];
            let verdict = |facts| self.verdict(|atom| watch.holds(atom, facts, sum)) as usize;
            for (facts, ways) in counted.iter().filter_map(|(f, sums)| Some((*f, sums.get(&sum)?)))
            {
                by_verdict[verdict(facts)] += ways;
                settled -= ways;
            }
            by_verdict[verdict(watch.settled())] += settled;
            let [_, miss, hit] = by_verdict;
            allowed.push((sum, miss + &hit));
            hits.push((sum, hit));
        }
        Ok([hits, allowed].map(Ways::listed))
    }
}

impl Answer {
    /// The ways to these sums that meet both the event and the condition.
    pub fn hits(&self, sums: RangeInclusive<i64>) -> UBig {
        self.hits.to(sums)
    }

    /// The ways to these sums that meet the condition.
    pub fn allowed(&self, sums: RangeInclusive<i64>) -> UBig {
        self.allowed.to(sums)
    }

    pub fn is_conditional(&self) -> bool {
        self.question.is_conditional()
    }

    /// The verdict on one roll. `faces` has every die thrown, the first one first.
    pub fn judge(&self, faces: &[i64], sum: i64) -> Verdict {
        let distinct = || faces.iter().collect::<BTreeSet<_>>().len();
        self.question.verdict(|atom| match *atom {
            Event::Is(Subject::Sum, test) => test.passes(sum),
            Event::Is(Subject::Any, test) => faces.iter().any(|&face| test.passes(face)),
            Event::Is(Subject::All, test) => faces.iter().all(|&face| test.passes(face)),
            Event::Is(Subject::First, test) => faces.first().is_some_and(|&face| test.passes(face)),
            Event::Same => distinct() <= 1,
            _ => distinct() == faces.len(),
        })
    }
}
