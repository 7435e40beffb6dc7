//! Questions that have no answer.

use super::{Position, Question};
use crate::{
    count::Halt,
    dice::Pool,
    distribution::LimitError,
    language::{Counted, Message},
};

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// No roll meets the condition.
    Impossible,
    /// The question is about a product, say, and the dice make something else.
    NotCounted(Counted),
    /// The question names a die that is not thrown.
    NoSuchDie(Position),
    /// The question is about the sum of dice that are not added. This notation adds them.
    NotAdded(String),
    /// The question was read for other dice, and for these it has several readings.
    Vague(Vec<Question>),
    /// The dice can't be counted, whatever is asked.
    Dice(LimitError),
    /// The question is too much for these dice, though not for those that `fit`.
    Limit { halt: Halt, fit: Option<Pool> },
    /// Any other cause, which its message states in full.
    Other(Message),
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self::Other(message)
    }
}

impl From<LimitError> for Refusal {
    fn from(error: LimitError) -> Self {
        Self::Dice(error)
    }
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        Self::Limit { halt, fit: None }
    }
}
