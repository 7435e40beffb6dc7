//! The work that several views want.

use std::sync::Arc;

use super::{Counter, Task, counter::Refused};
use crate::{
    count::{Halt, Stop},
    dice::Pool,
    distribution::{
        Distribution,
        odds::{Percent, odds},
    },
    number,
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

/// The chances that the first sum is greater, equal and less.
pub struct CompareDice(pub [Arc<Distribution>; 2]);

impl PartialEq for CompareDice {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| Arc::ptr_eq(a, b))
    }
}

impl Task for CompareDice {
    type Output = Result<[Percent; 3], Halt>;

    fn run(&self, _: &mut Counter, stop: &Stop) -> Self::Output {
        odds(&self.0[0], &self.0[1], number::PLACES, stop)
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

impl Task for Ask {
    type Output = Result<Answer, Refusal>;

    fn run(&self, _: &mut Counter, stop: &Stop) -> Self::Output {
        self.question.answer(&self.dice, stop)
    }
}
