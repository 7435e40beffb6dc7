//! Questions that have no answer.

use super::{Position, Test};
use crate::{count::Halt, dice::Pool, distribution::LimitError, language::Counted};

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// No roll meets the condition.
    Impossible,
    /// Faces are asked about, but the number of dice is not fixed.
    Explodes,
    /// The result is not a sum of dice, so it has no average.
    NoAverage,
    /// The question is about a product, say, and the dice make something else.
    NotCounted(Counted),
    /// The question names a die that is not thrown.
    NoSuchDie(Position),
    /// `two sixes` could be exactly two or at least two, since another number of dice is thrown.
    BareCount { dice: i64, test: Test },
    /// `one even and the other odd` leaves some dice out, or has too few.
    NotTwoDice,
    /// `a 6` could be a face of these dice, or their sum.
    SumOrFace(i64),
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
