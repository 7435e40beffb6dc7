//! Questions that have no answer.

use crate::{count::Halt, dice::Pool, distribution::LimitError};

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// No roll meets the condition.
    Impossible,
    /// Faces are asked about, but the number of dice is not fixed.
    Explodes,
    /// So many dice would have sums past the limit.
    OutOfRange,
    /// The dice can't be counted, whatever is asked.
    Dice(LimitError),
    /// The question is too much for these dice, though not for those that `fit`.
    Limit { halt: Halt, fit: Option<Pool> },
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
