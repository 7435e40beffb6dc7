//! The limits on time and memory. Too much work is refused before any of it is done.
//!
//! Each algorithm states its [`Cost`] beside its code. Memory is an upper bound. Work is a rough
//! count of operations on one limb, and may be out by a factor of a few. `benches/compare limits`
//! runs the largest work of each kind that is accepted.

use std::ops::{Add, Mul, RangeInclusive};

use super::{Halt, first_where};

pub const MAX_BYTES: u64 = 1 << 30;
/// A processor does about a billion limb operations in a second, so this is about a minute.
const MAX_WORK: f64 = 6e10;
/// Past this, reducing a fraction or writing out a count is no longer instant.
pub const MAX_DIGITS: u64 = 100_000;

/// The work of starting on a number, however short it is.
const OVERHEAD: f64 = 20.0;
/// The work of finding or making one entry of a large table or tree.
pub const LOOKUP: f64 = 200.0;

/// The limb operations that something takes, and the most memory that it holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub work: f64,
    pub bytes: f64,
}

impl Cost {
    pub fn work(work: f64) -> Self {
        Self { work, bytes: 0.0 }
    }

    pub fn memory(bytes: f64) -> Self {
        Self { work: 0.0, bytes }
    }

    /// The same cost, if it is within the limits.
    pub fn check(self) -> Result<Self, Halt> {
        if self.bytes > MAX_BYTES as f64 {
            Err(Halt::Memory)
        } else if self.work > MAX_WORK {
            Err(Halt::Time)
        } else {
            Ok(self)
        }
    }

    /// Orders costs by their work, with those that pass the memory limit last.
    pub fn rank(self) -> (bool, f64) {
        (self.bytes > MAX_BYTES as f64, self.work)
    }

    /// This work and then `next`, which reuses the memory.
    pub fn then(self, next: Self) -> Self {
        Self { work: self.work + next.work, bytes: self.bytes.max(next.bytes) }
    }
}

impl Add for Cost {
    type Output = Self;

    /// Both pieces of work, with both results held at once.
    fn add(self, other: Self) -> Self {
        Self { work: self.work + other.work, bytes: self.bytes + other.bytes }
    }
}

impl Mul<f64> for Cost {
    type Output = Self;

    /// The same work, so many times over in the same memory.
    fn mul(self, times: f64) -> Self {
        Self { work: self.work * times, bytes: self.bytes }
    }
}

/// The work of adding or copying a number of so many limbs.
pub fn add(limbs: f64) -> f64 {
    OVERHEAD + limbs
}

/// The work of multiplying two numbers: limb by limb, by Karatsuba's method or by a Fourier
/// transform, whichever is least.
pub fn multiply(a: f64, b: f64) -> f64 {
    let (short, long) = (a.min(b), a.max(b));
    let per_limb = short.min(3.5 * short.powf(0.6)).min(30.0 * (short + 1.0).log2());
    OVERHEAD + 1.5 * long * per_limb
}

/// The work of reducing a fraction and writing it out.
pub fn reduce(limbs: f64) -> f64 {
    24.0 * multiply(limbs, limbs)
}

/// The mean of something that grows smoothly while its argument goes from 0 to 1 (Simpson's rule).
pub fn mean(at: impl Fn(f64) -> f64) -> f64 {
    (at(0.0) + 4.0 * at(0.5) + at(1.0)) / 6.0
}

/// The limbs in a count of so many bits.
pub fn limbs(bits: f64) -> f64 {
    super::limbs::enough_for(bits) as f64
}

/// The memory of a `UBig` in a list, with the room that it keeps for growing.
pub fn number_bytes(limbs: f64) -> f64 {
    32.0 + 9.0 * limbs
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
