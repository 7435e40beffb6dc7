//! Predicts time and memory before anything is allocated.
//!
//! Each way of counting predicts its own cost, in nanoseconds on the machine that is named in
//! `docs/performance.md`. The `limits` benchmark shows how true the predictions still are.

use std::ops::{Add, Mul};

use super::Halt;

pub const MAX_BYTES: u64 = 1 << 30;
pub const MAX_SECONDS: u64 = 10;
/// Past this, reducing a fraction or writing out a count is no longer instant.
pub const MAX_DIGITS: u64 = 100_000;

/// What a possible sum takes beside its limbs: its index, its place, a tally of rolls.
const BYTES_PER_SUM: f64 = 48.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub nanos: f64,
    pub bytes: f64,
}

impl Cost {
    pub fn seconds(self) -> f64 {
        self.nanos / 1e9
    }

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

    /// Its memory alone: work that is done already, and whose result is still held.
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

pub fn check_bits(bits: f64) -> Result<(), Halt> {
    if bits * 2f64.log10() > MAX_DIGITS as f64 { Err(Halt::Digits) } else { Ok(()) }
}

/// Multiplying numbers of so many limbs: by rows when one is short, by halves beyond, and by a
/// Fourier transform when both are huge.
pub fn multiply(a: f64, b: f64) -> f64 {
    let (short, long) = (a.min(b), a.max(b));
    let per_limb = if short <= 24.0 { short } else { 24.0 * (short / 24.0).powf(0.6) };
    40.0 + 1.5 * long * per_limb.min(30.0 * short.max(2.0).log2())
}

/// An upper bound on the unordered rolls of `dice` dice with `faces` faces.
pub fn multisets(dice: f64, faces: f64) -> f64 {
    if dice <= 1.0 || faces <= 1.0 {
        return if dice < 1.0 { 1.0 } else { faces };
    }
    let log = libm::lgamma(dice + faces) - libm::lgamma(dice + 1.0) - libm::lgamma(faces);
    // The logarithms cancel badly for a huge die, so no answer may be below the plain cases.
    log.exp().max(faces).max(dice + 1.0).min(1e30)
}

/// Storing `stored` counts of a row that has `len`. Fresh pages are most of it.
pub fn storing(stored: f64, len: f64, limbs: f64) -> Cost {
    Cost { nanos: stored * (20.0 + 3.0 * limbs), bytes: stored * limbs * 8.0 + len * BYTES_PER_SUM }
}

/// Finding a row's peak, bulk and bell, and its moments, which may have to come from its counts.
pub fn summary(len: f64, limbs: f64, moments_from_counts: bool) -> Cost {
    let moments = len * (300.0 + 10.0 * limbs) + 80.0 * limbs.powf(1.6);
    Cost::time(1e5 + len * 80.0 + limbs * 5e3 + if moments_from_counts { moments } else { 0.0 })
}
