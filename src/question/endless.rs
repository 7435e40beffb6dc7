//! Questions about endless dice, which are counted as deep as the question and its digits need.

use std::{iter, sync::Arc};

use dashu_int::UBig;

use super::{Answer, ChanceOnly, Criteria, Question, Refusal, Test, criteria::Criterion};
use crate::{
    count::{Spare, Stop},
    dice::{MAX_SUM, Pool, Span},
    distribution::{Distribution, Exactness, TooFew},
    language::msg,
};

/// For the sake of an exact fraction, dice are followed until they have this many faces in all.
const MOST_FACES_FOR_A_FRACTION: u64 = 20_000;

impl Question {
    /// The chance for endless dice that have not been counted, to so many significant digits.
    pub(super) fn endless_chance(
        &self,
        pool: &Pool,
        digits: usize,
    ) -> Result<Answer<ChanceOnly>, Refusal> {
        self.check(pool)?;
        let exact = self.criteria(pool, || None)?.deep_enough_for_a_fraction(pool);
        let dice = exact.and_then(|deep| Distribution::of(&deep).ok());
        let dice = dice.map_or_else(|| Distribution::of(pool), Ok)?;
        self.settled(&dice.into(), digits, &Stop::default())
    }

    /// The chance from this count of endless dice, or else from a deeper one.
    pub(super) fn settled(
        &self,
        dice: &Arc<Distribution>,
        digits: usize,
        stop: &Stop,
    ) -> Result<Answer<ChanceOnly>, Refusal> {
        let mut dice = dice.clone();
        loop {
            let deeper = match self.settled_by(&dice, digits)? {
                Ok(answer) => return Ok(answer),
                Err(ways) => dice.deeper_for(ways, digits).ok_or(msg!("too-far-out"))?,
            };
            self.check(&deeper).or(Err(msg!("too-far-out")))?;
            dice = Distribution::count(&deeper, stop, Spare::default())?.into();
        }
    }

    /// The chance from this count of endless dice, if that is deep enough for `digits`.
    pub(super) fn settled_by(
        &self,
        dice: &Arc<Distribution>,
        digits: usize,
    ) -> Result<Result<Answer<ChanceOnly>, TooFew>, Refusal> {
        let (pool, (range, criteria)) = (dice.pool(), self.applied_to(dice)?);
        if self.central().is_some_and(|it| it.tail().is_zero()) && dice.goes_on() != [false; 2] {
            return Err(msg!("no-last-sum").into());
        }
        let mut by_verdict = [UBig::ZERO; 3];
        for (sum, ways) in dice.every_count() {
            by_verdict[criteria.judge(pool, &[], sum) as usize] += ways;
        }
        let [_, misses, hits] = by_verdict;
        let exactness = match criteria.is_unmoved_by(pool.doubt()) {
            true => Ok(Exactness::Fraction),
            false => dice.settles([&hits, &misses], criteria.horizon(), digits),
        };
        let ways = [hits.clone(), hits + misses];
        Ok(match exactness {
            Ok(exactness) => Ok(self.answered(ways, range, exactness)?),
            Err(too_few) => Err(too_few),
        })
    }
}

impl Criteria {
    /// The simple tests that are put to the sum.
    fn tests(&self) -> impl Iterator<Item = &Test> {
        self.atoms().into_iter().flat_map(|criterion| match criterion {
            Criterion::Sum(Test::Joined(tests)) => tests.atoms(),
            Criterion::Sum(test) => vec![test],
            _ => Vec::new(),
        })
    }

    /// Whether every sum that is in doubt gets the same verdict, so that the count is exact.
    fn is_unmoved_by(&self, doubt: Option<Span>) -> bool {
        doubt.is_none_or(|doubt| self.tests().all(|test| test.is_constant_on(doubt)))
    }

    /// A size beyond which the verdicts hold nothing new.
    fn horizon(&self) -> u64 {
        let (furthest, period) = (self.tests().map(Test::furthest), self.tests().map(Test::period));
        furthest.max().unwrap_or(0).saturating_add(period.fold(1, u64::saturating_mul))
    }

    /// The dice followed past every sum that is asked about, if they can be, and cheaply.
    fn deep_enough_for_a_fraction(&self, pool: &Pool) -> Option<Pool> {
        let far_out = match pool.doubt()?.ends() {
            [Some(_), None] => MAX_SUM - 1..=MAX_SUM,
            [None, Some(_)] => -MAX_SUM..=1 - MAX_SUM,
            _ => return None,
        };
        let is_cheap = |pool: &Pool| {
            let faces =
                pool.groups().map(|group| group.count.saturating_mul(group.die.face_count()));
            faces.fold(0, u64::saturating_add) <= MOST_FACES_FOR_A_FRACTION
        };
        let first = self.is_unmoved_by(Some(far_out.into())).then(|| pool.clone());
        let is_exact = |pool: &Pool| self.is_unmoved_by(pool.doubt());
        let next = |pool: &Pool| (is_cheap(pool) && !is_exact(pool)).then(|| pool.deeper())?;
        iter::successors(first, next).take_while(is_cheap).find(is_exact)
    }
}

impl Test {
    fn is_constant_on(&self, sums: Span) -> bool {
        match self {
            Self::In(range) => !sums.is_split_by(range.sums()),
            Self::Not(number) => !sums.contains(*number),
            Self::Factor(number) => !sums.meets(1..=*number),
            _ => false,
        }
    }

    /// The size of the largest number that it compares with.
    fn furthest(&self) -> u64 {
        let numbers = match self {
            Self::In(range) => Span::from(range.sums()).ends(),
            Self::Not(number) | Self::Factor(number) => [Some(*number), None],
            _ => [None; 2],
        };
        numbers.into_iter().flatten().map(i64::unsigned_abs).max().unwrap_or(0)
    }

    fn period(&self) -> u64 {
        if let Self::Multiple(of) = self { of.unsigned_abs() } else { 1 }
    }
}
