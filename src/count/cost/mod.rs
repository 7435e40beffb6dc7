//! Predicts time and memory before anything is allocated, so that too much is refused at once.
//!
//! The methods of counting know nothing of their cost. It is all here:
//!
//! | Module | Predicts |
//! |---|---|
//! | [`size`] | How many sums a row can have, and how large its counts are |
//! | [`rows`] | Holding a row, and adding dice or another row to it |
//! | [`recurrences`] | Running a recurrence, whether its counts are stored or streamed |
//! | [`keeping`] | Dice that are kept or dropped |
//! | [`formulas`] | Products, quotients and the other steps of a tree |
//!
//! The layers above each have a `cost` module too, which builds on this one. Every time is in
//! nanoseconds, on the machine that `docs/performance.md` names. The `limits` benchmark shows how
//! true the predictions still are.

mod formulas;
pub(super) mod keeping;
mod recurrences;
pub(super) mod rows;
pub(super) mod size;

use std::ops::{Add, Mul, RangeInclusive};

use super::{Halt, first_where};

pub const MAX_BYTES: u64 = 1 << 30;
pub const MAX_SECONDS: u64 = 10;
/// Past this, reducing a fraction or writing out a count is no longer instant.
pub const MAX_DIGITS: u64 = 100_000;

pub const LIMB_BITS: f64 = 64.0;
pub const LIMB_BYTES: f64 = 8.0;

/// What it takes to handle one big number, in nanoseconds or in bytes.
#[derive(Clone, Copy)]
pub struct Rate {
    pub fixed: f64,
    pub per_limb: f64,
}

impl Rate {
    pub fn at(self, limbs: f64) -> f64 {
        self.fixed + self.per_limb * limbs
    }
}

/// The time that some work takes, and the most memory that it holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub nanos: f64,
    pub bytes: f64,
}

impl Cost {
    pub fn seconds(self) -> f64 {
        self.nanos / 1e9
    }

    /// Whether it is within the limits.
    pub fn check(self) -> Result<(), Halt> {
        if self.bytes > MAX_BYTES as f64 {
            Err(Halt::Memory)
        } else if self.seconds() > MAX_SECONDS as f64 {
            Err(Halt::Time)
        } else {
            Ok(())
        }
    }

    /// Orders costs by time, with those that pass the memory limit last.
    pub fn rank(self) -> (bool, f64) {
        (self.bytes > MAX_BYTES as f64, self.nanos)
    }

    /// This work and then `next`, which reuses the memory.
    pub fn then(self, next: Self) -> Self {
        Self { nanos: self.nanos + next.nanos, bytes: self.bytes.max(next.bytes) }
    }

    /// The cost of keeping the result, once the work is done.
    pub fn held(self) -> Self {
        Self::memory(self.bytes)
    }

    pub fn time(nanos: f64) -> Self {
        Self { nanos, bytes: 0.0 }
    }

    pub fn memory(bytes: f64) -> Self {
        Self { nanos: 0.0, bytes }
    }
}

impl Add for Cost {
    type Output = Self;

    /// Both pieces of work, with both results held at once.
    fn add(self, other: Self) -> Self {
        Self { nanos: self.nanos + other.nanos, bytes: self.bytes + other.bytes }
    }
}

impl Mul<f64> for Cost {
    type Output = Self;

    /// The same work, so many times over in the same memory.
    fn mul(self, times: f64) -> Self {
        Self { nanos: self.nanos * times, bytes: self.bytes }
    }
}

/// Whether a count of so many bits is within [`MAX_DIGITS`].
pub fn check_bits(bits: f64) -> Result<(), Halt> {
    if bits * 2f64.log10() > MAX_DIGITS as f64 { Err(Halt::Digits) } else { Ok(()) }
}

/// The largest of `sizes` that `fits`, which is what a refusal offers instead. None if not even the
/// smallest does. A size is taken to fit whenever a larger one does.
pub fn largest_that_fits(sizes: RangeInclusive<u64>, fits: impl Fn(u64) -> bool) -> Option<u64> {
    let (smallest, largest) = sizes.into_inner();
    if smallest > largest || !fits(smallest) {
        return None;
    }
    Some(first_where(smallest, largest, |size| !fits(size + 1)))
}

/// The nanoseconds to multiply two numbers of so many limbs.
pub fn multiply(a: f64, b: f64) -> f64 {
    const NANOS_PER_CALL: f64 = 40.0;
    const NANOS_PER_LIMB_PRODUCT: f64 = 1.5;
    /// Up to this length, every limb of one number is multiplied by every limb of the other.
    const SCHOOLBOOK_LIMBS: f64 = 24.0;
    /// Longer numbers are split in halves, and the work for each limb grows by this power.
    const KARATSUBA_EXPONENT: f64 = 0.6;
    /// Huge numbers take a Fourier transform, with a pass for each doubling of their length.
    const LIMB_PRODUCTS_PER_PASS: f64 = 30.0;

    let (short, long) = (a.min(b), a.max(b));
    let by_halves = SCHOOLBOOK_LIMBS * (short / SCHOOLBOOK_LIMBS).powf(KARATSUBA_EXPONENT);
    let by_transform = LIMB_PRODUCTS_PER_PASS * short.max(2.0).log2();
    let per_limb = if short <= SCHOOLBOOK_LIMBS { short } else { by_halves.min(by_transform) };
    NANOS_PER_CALL + NANOS_PER_LIMB_PRODUCT * long * per_limb
}

/// The nanoseconds to raise a small number to a power that has so many limbs.
pub fn power(limbs: f64) -> f64 {
    /// It is found by squaring, and the last square is of half the length.
    const SHARE_OF_A_PRODUCT: f64 = 0.3;

    SHARE_OF_A_PRODUCT * multiply(limbs, limbs)
}

/// The nanoseconds to reduce a fraction of numbers of so many limbs, and to write it out.
pub fn reduce(limbs: f64) -> f64 {
    const PRODUCTS_PER_FRACTION: f64 = 40.0;

    PRODUCTS_PER_FRACTION * multiply(limbs, limbs)
}
