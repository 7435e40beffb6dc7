//! The work that several views want.

use std::sync::Arc;

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{Counter, Task, counter::Refused};
use crate::{
    count::{Halt, Stop},
    dice::Pool,
    distribution::{
        Distribution, compare::Contender, moments::mean_and_sd, odds::odds, stream::Modes,
    },
    number::{self, Readout},
    question::{Answer, Question, Refusal},
};

#[derive(PartialEq)]
pub struct Count(pub Pool);

impl Task for Count {
    type Output = Result<Arc<Distribution>, Refused>;

    fn run(&self, counter: &mut Counter, stop: &Stop) -> Self::Output {
        counter.count(&self.0, stop)
    }
}

/// The chances that the first dice give more than the second, as much, and less.
pub struct CompareDice {
    pub dice: [Arc<Distribution>; 2],
    /// What is compared of each.
    pub readouts: [Readout; 2],
}

impl PartialEq for CompareDice {
    fn eq(&self, other: &Self) -> bool {
        self.readouts == other.readouts
            && self.dice.iter().zip(&other.dice).all(|(a, b)| Arc::ptr_eq(a, b))
    }
}

impl Task for CompareDice {
    type Output = Result<[String; 3], Halt>;

    fn run(&self, _: &mut Counter, stop: &Stop) -> Self::Output {
        let side =
            |at: usize| Contender { dice: &self.dice[at], divisor: self.readouts[at].divisor() };
        odds(side(0), side(1), number::PLACES, stop)
    }
}

pub struct Ask {
    pub dice: Arc<Distribution>,
    pub question: Question,
}

impl PartialEq for Ask {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.dice, &other.dice) && self.question == other.question
    }
}

pub struct AskResult {
    pub answer: Result<Answer, Refusal>,
    /// Of the rolls that meet the question's condition, if it has one.
    pub restricted: Option<RestrictedSummary>,
}

pub struct RestrictedSummary {
    pub mean: Relaxed,
    pub sd: Relaxed,
    pub modes: Modes,
}

impl Task for Ask {
    type Output = AskResult;

    fn run(&self, _: &mut Counter, stop: &Stop) -> AskResult {
        let answer = self.question.answer(&self.dice, stop);
        let conditional = answer.as_ref().ok().filter(|answer| answer.is_conditional());
        let restricted = conditional.and_then(|answer| {
            let sums = || self.dice.every_sum().take_while(|_| stop.check().is_ok());
            let counts = || sums().map(|sum| (sum, answer.allowed(sum..=sum)));
            let [mean, sd] = mean_and_sd(counts())?;
            let modes = Modes::among(counts(), UBig::cmp, self.dice.spacing());
            Some(RestrictedSummary { mean, sd, modes })
        });
        AskResult { answer, restricted }
    }

    /// A plain range takes microseconds, unless endless dice have to be counted again for it.
    fn at_once(&self) -> Option<AskResult> {
        let is_quick = self.question.as_range().is_some() && !self.dice.pool().is_endless();
        is_quick.then(|| self.run(&mut Counter::holding([]), &Stop::default()))
    }
}
