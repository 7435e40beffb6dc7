//! Counts the ways to each sum, exactly.
//!
//! A die is a polynomial whose coefficients are its weights, and the counts of a pool are the
//! coefficients of the product. Counting works on *places*: a sum's distance from the lowest,
//! in units of the pool's spacing.
//!
//! A [`Plan`] predicts the cost of each way to get there and takes the cheapest:
//! [`rolling`] adds one die at a time, [`recurrence`] goes straight to the last row, and
//! [`keep`] handles dice that are kept or dropped. The recurrence hands out its counts one at a
//! time, in a [`walk`]: a `Plan` stores them in a [`Row`], and a [`StreamPlan`] does not.

#[cfg(not(target_pointer_width = "64"))]
compile_error!("dicescope counts in 64-bit limbs, and needs a 64-bit target");

mod cells;
mod convolve;
pub(crate) mod cost;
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
mod rolling;
pub(crate) mod rolls;
mod row;
mod size;
mod sorted;
mod stream;
#[cfg(test)]
mod tests;
pub(crate) mod tree;
mod walk;

use std::sync::atomic::{AtomicBool, Ordering};

use dashu_base::BitTest;
use dashu_int::UBig;

pub(crate) use packed::Spare;
pub(crate) use plan::Plan;
pub(crate) use row::Row;
pub(crate) use stream::StreamPlan;

/// Why there is no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The counts would pass [`cost::MAX_BYTES`].
    Memory,
    /// Counting would pass [`cost::MAX_SECONDS`].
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

    #[inline]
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

/// The 64-bit limbs that `number` takes, as a cost.
fn limbs_in(number: &UBig) -> f64 {
    number.bit_len().div_ceil(64) as f64
}
