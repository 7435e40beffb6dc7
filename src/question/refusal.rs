//! Questions that have no answer.

use super::{Position, Question};
use crate::{count::Halt, dice::Pool, distribution::LimitError, language::Counted};

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// No roll meets the condition.
    Impossible,
    /// Faces are asked about, but the number of dice is not fixed.
    Explodes,
    /// Endless dice would have to be followed further than the limits allow.
    TooFarOut,
    /// The condition or the event lies beyond the sums of endless dice that a picture has.
    TooRareToDraw,
    /// Every sum of endless dice is wanted, and there is no last one.
    NoLastSum,
    /// The result is not a sum of dice, so it has no average.
    NoAverage,
    /// The question is about a product, say, and the dice make something else.
    NotCounted(Counted),
    /// The question is about heads or tails, and no coin is thrown.
    NoCoins,
    /// The question takes a coin for a die, or a die for a coin.
    CoinOrDie,
    /// The question names a die that is not thrown.
    NoSuchDie(Position),
    /// The question speaks of so many dice, and fewer are thrown.
    TooFewDice(i64),
    /// The question is about the sum of dice that are not added. This notation adds them.
    NotAdded(String),
    /// `one even and the other odd` leaves some dice out, or has too few.
    NotTwoDice,
    /// The question was read for other dice, and for these it has several readings.
    Vague(Vec<Question>),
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
