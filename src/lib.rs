//! The exact distribution of a sum of dice.
//!
//! This is the engine of the `dicescope` terminal explorer. Parse a [`dice::Pool`], count its
//! [`distribution::Distribution`], and ask for exact chances:
//!
//! ```
//! use dicescope::{dice::Pool, distribution::Distribution};
//!
//! let pool: Pool = "4d6dl1".parse()?;
//! let eighteen = Distribution::of(&pool)?.probability(18..);
//! assert_eq!(eighteen.to_string(), "7/432");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(test), warn(clippy::unwrap_used))]

mod cli;
mod count;
mod diagnosis;
pub mod dice;
pub mod distribution;
mod explorer;
mod figure;
mod language;
mod lesson;
mod named;
mod number;
mod question;
mod regex;
mod report;
mod tally;
mod trace;

pub use cli::run;
