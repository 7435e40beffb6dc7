//! The exact distribution of a sum of dice.

mod count;
pub mod dice;
mod language;
