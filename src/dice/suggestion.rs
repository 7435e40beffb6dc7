//! The dice that a message may offer in place of a mistake.

use super::{Pool, parse};

/// A longer suggestion would bury the message.
const LONGEST: usize = 120;

/// The pool that `text` spells, if it is short enough to be offered.
pub(super) fn suggestion(text: &str) -> Option<Pool> {
    parse::pool(text).ok().filter(|pool| pool.to_string().len() <= LONGEST)
}

/// The pool that `text` spells with some letter. A part of some longer text that is only a number was
/// hardly meant as so many six-sided dice.
pub(super) fn written_dice(text: &str) -> Option<Pool> {
    suggestion(text).filter(|_| text.contains(char::is_alphabetic))
}
