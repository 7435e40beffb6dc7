//! The exact answer to a question, and where in the distribution it lies.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

use dashu_int::UBig;

use super::{
    Event, Question, Refusal, Subject, Verdict,
    faces::Dealer,
    refusal::share,
    ways::{EVERY_SUM, Ways},
};
use crate::{
    count::Stop,
    dice::SumRange,
    distribution::{Distribution, Probability},
};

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
            None if self.looks_at_faces() => {
                Dealer::by_sum(self, dice.pool())?.sort(dice.counts(), stop)?
            }
            None => [
                choosing(|verdict| verdict == Verdict::Hit)?,
                choosing(|verdict| verdict != Verdict::Excluded)?,
            ],
        };
        let chance = share(hits.to(EVERY_SUM), allowed.to(EVERY_SUM))?;
        let question = range.map_or_else(|| self.clone(), Self::from);
        Ok(Answer { chance, range, question, hits, allowed })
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
