//! The exact distribution of a sum of dice.

mod count;
pub mod dice;
pub mod distribution;
mod language;
mod lesson;
mod report;
mod trace;
