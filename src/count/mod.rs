//! Counts the ways to each sum, exactly.
//!
//! Start with [`textbook`], the dynamic program as it is taught. The rest is the same idea, made
//! general and fast.
//!
//! A die is a polynomial whose coefficients are its weights, and the counts of a pool are the
//! coefficients of the product. Counting works on *places*: a sum's distance from the lowest,
//! in units of the pool's spacing. A big number is a list of *limbs*, its digits in base 2⁶⁴.
//!
//! | Method | Counts |
//! |---|---|
//! | [`textbook`] | Plain dice at classroom sizes |
//! | [`sliding`] | Any dice, one at a time |
//! | [`recurrence`] | Large pools, by going straight to the last row |
//! | [`de_moivre`] | One range of sums of fair dice |
//! | [`keep`] | Dice that are kept or dropped |
//! | [`tree`] | Products, quotients and other formulas |
//!
//! Each method states its [`cost`], and a [`FlatPlan`] picks the cheapest mix of them. The
//! recurrence hands out its counts one at a time, in a [`walk`]: a `FlatPlan` stores them in a
//! [`Row`], and a [`StreamPlan`] does not. For a table, the recurrence also runs in [`decimal`].

#[cfg(not(target_pointer_width = "64"))]
compile_error!("dicescope counts in 64-bit limbs, and needs a 64-bit target");

mod cells;
mod convolve;
pub(crate) mod cost;
mod de_moivre;
mod decimal;
mod faces;
mod keep;
mod limbs;
mod multinomial;
mod packed;
mod places;
mod plain;
mod plan;
pub(crate) mod reach;
mod recurrence;
pub(crate) mod rolls;
mod row;
mod size;
mod sliding;
#[cfg(test)]
mod tests;
mod textbook;
mod tree;
mod walk;

use std::sync::atomic::{AtomicBool, Ordering};

use dashu_int::UBig;

pub(crate) use faces::spacing;
pub(crate) use multinomial::multisets;
pub(crate) use packed::Spare;
pub(crate) use plan::{FlatPlan, StreamPlan, Tree};
pub(crate) use row::Row;

/// Why there is no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The counts would pass [`cost::MAX_BYTES`].
    Memory,
    /// Counting would take more than about a minute.
    Time,
    /// A single count would pass [`cost::MAX_DIGITS`].
    Digits,
    /// The system had no memory to give.
    NoRoom,
    /// Nobody wants it any more.
    Abandoned,
}

/// Raised by another thread to abandon a count.
#[derive(Debug, Default)]
pub(crate) struct Stop(AtomicBool);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Halt> {
        if self.0.load(Ordering::Relaxed) { Err(Halt::Abandoned) } else { Ok(()) }
    }
}

/// The base-2 logarithm of a number of any size; minus infinity for 0.
pub(crate) fn log2(number: &UBig) -> f64 {
    limbs::log2(number.as_words())
}

/// The greatest common divisor of two numbers that are not negative. With 0, it is the other.
pub(crate) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The first number in `low..high` for which `is_past` holds, or `high`. It must hold from
/// there on.
pub(crate) fn first_where(mut low: u64, mut high: u64, is_past: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if is_past(middle) { high = middle } else { low = middle + 1 }
    }
    low
}
