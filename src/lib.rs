//! The exact distribution of a sum of dice.

pub mod dice;
mod language;
