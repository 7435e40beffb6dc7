//! Predicts time and memory before anything is allocated.
//!
//! The constants are nanoseconds on the machine named in `docs/performance.md`. The `limits`
//! benchmark counts the largest accepted pool of each kind, to show how true they still are.

use std::ops::{Add, Mul};

use super::{
    Halt,
    faces::{Faces, spacing},
    keep::Keep,
    limbs_in, log2,
    recurrence::Recurrence,
    rolling::is_dense,
};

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

    pub fn time(nanos: f64) -> Self {
        Self { nanos, bytes: 0.0 }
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

/// Multiplying numbers of so many limbs: by rows when one is short, and by halves beyond.
pub fn multiply(a: f64, b: f64) -> f64 {
    let (short, long) = (a.min(b), a.max(b));
    let per_limb = if short <= 24.0 { short } else { 24.0 * (short / 24.0).powf(0.6) };
    40.0 + 1.5 * long * per_limb
}

/// An upper bound on the unordered rolls of `dice` dice with `faces` faces.
pub fn multisets(dice: f64, faces: f64) -> f64 {
    let log = libm::lgamma(dice + faces) - libm::lgamma(dice + 1.0) - libm::lgamma(faces);
    // The logarithms cancel badly for a huge die, so no answer may be below the plain cases.
    log.exp().max(if dice >= 1.0 { faces } else { 1.0 }).min(1e30)
}

/// What the cost of adding a die depends on.
#[derive(Clone, Copy)]
pub struct DieSize {
    width: f64,
    spacing: f64,
    faces: f64,
    singles: f64,
    windows: f64,
    pub bits: f64,
    /// 0 if every weight is 1, so that nothing is multiplied.
    weight_limbs: f64,
}

impl DieSize {
    pub fn of(faces: &Faces) -> Self {
        let singles = faces.0.iter().filter(|run| run.len() == 1).count();
        let weights = faces.0.iter().filter(|run| !run.weight.is_one());
        Self {
            width: faces.width() as f64,
            spacing: spacing(&faces.0).max(1) as f64,
            faces: faces.count() as f64,
            singles: singles as f64,
            windows: (faces.0.len() - singles) as f64,
            bits: log2(&faces.total()),
            weight_limbs: weights.map(|run| limbs_in(&run.weight)).fold(0.0, f64::max),
        }
    }

    /// The top `share` of the faces.
    fn part(self, share: f64) -> Self {
        let gapless = self.faces * self.spacing > self.width;
        Self {
            width: if gapless { self.width * share } else { self.width },
            faces: (self.faces * share).ceil(),
            singles: (self.singles * share).ceil(),
            windows: (self.windows * share).ceil(),
            ..self
        }
    }
}

/// An upper bound on the size of a row.
#[derive(Clone, Copy)]
pub struct RowSize {
    width: f64,
    pub len: f64,
    pub bits: f64,
}

impl RowSize {
    /// One sum, with a count of so many bits.
    pub fn start(bits: f64) -> Self {
        Self { width: 0.0, len: 1.0, bits }
    }

    pub fn limbs(self) -> f64 {
        (self.bits / 64.0).floor() + 1.0
    }

    pub fn after(self, die: DieSize, count: f64) -> Self {
        let width = self.width + count * die.width;
        let sums = multisets(count, die.faces).min(count * die.width / die.spacing + 1.0);
        Self { width, len: (self.len * sums).min(width + 1.0), bits: self.bits + count * die.bits }
    }

    /// The row as separate big integers.
    fn bytes(self) -> f64 {
        self.len * (self.limbs() * 9.0 + BYTES_PER_SUM)
    }

    /// Moving the row between separate big integers and a strip.
    pub fn copy(self) -> Cost {
        Cost { nanos: self.len * (40.0 + 5.0 * self.limbs()), bytes: 2.0 * self.bytes() }
    }

    /// Adding `count` dice, one at a time. The cost is sampled at a few of the steps.
    pub fn rolling(self, die: DieSize, count: f64) -> Cost {
        let samples = count.min(8.0);
        let steps = (0..samples as u32).map(|sample| {
            let before = (count * (f64::from(sample) + 0.5) / samples).floor();
            self.after(die, before).step(die) * (count / samples)
        });
        let last = self.after(die, (count - 1.0).max(0.0)).step(die) * 0.0;
        steps.fold(last, Cost::then)
    }

    fn step(self, die: DieSize) -> Cost {
        let next = self.after(die, 1.0);
        let limbs = self.limbs();
        let weighing = if die.weight_limbs > 0.0 { multiply(limbs, die.weight_limbs) } else { 0.0 };
        let dense = is_dense(next.width + 1.0, self.len * die.faces);
        let (slots, lookup) = if dense { (next.width + 1.0, 0.0) } else { (next.len, 120.0) };
        let addition = lookup + weighing + 15.0 + 0.8 * limbs;
        let slides = (die.windows * (next.width + 1.0)).min(self.len * (die.faces - die.singles));
        let nanos = die.singles * self.len * addition
            + slides * (addition + 15.0 + 1.8 * limbs)
            + slots * 15.0
            + next.len * (30.0 + 0.8 * limbs);
        Cost { nanos: 200.0 + nanos, bytes: self.bytes() + next.bytes() + slots * 24.0 }
    }
}

/// Running a recurrence whose counts have up to `limbs`, without storing them.
pub fn recurrence(recurrence: &Recurrence, limbs: f64) -> Cost {
    let terms = recurrence.terms() as f64;
    Cost {
        nanos: recurrence.len() as f64 * (40.0 + 5.0 * terms + limbs * (2.0 + 0.7 * terms)),
        bytes: recurrence.memory() as f64 * (limbs + 2.0) * 8.0,
    }
}

/// Storing `stored` counts of a row that has `len`.
pub fn strips(stored: f64, len: f64, limbs: f64) -> Cost {
    Cost { nanos: stored * (10.0 + limbs), bytes: stored * limbs * 8.0 + len * BYTES_PER_SUM }
}

/// Packing `len` finished counts into a row.
pub fn row(len: f64, limbs: f64) -> Cost {
    Cost { nanos: len * (40.0 + 5.0 * limbs), bytes: len * (limbs * 8.0 + BYTES_PER_SUM) }
}

/// Finding a row's peak, bulk and bell, and its moments, which may have to come from its counts.
pub fn summary(len: f64, limbs: f64, moments_from_counts: bool) -> Cost {
    let moments = len * (300.0 + 10.0 * limbs) + 8.0 * limbs * limbs;
    Cost::time(1e5 + len * 80.0 + limbs * 5e3 + if moments_from_counts { moments } else { 0.0 })
}

/// Counting a group that keeps some dice, and the die that its row then is.
pub fn keep(keep: &Keep) -> (Cost, DieSize) {
    let die = DieSize::of(&keep.faces);
    let (rolled, kept) = (keep.rolled as f64, keep.kept as f64);
    let row = RowSize::start((rolled - kept) * die.bits).after(die, kept);
    let limbs = row.limbs();

    // Horner's rule starts from the dropped dice's share of the bits, and ends with all of them.
    let horner = [0.125, 0.375, 0.625, 0.875].map(|share| {
        let start = RowSize::start((rolled - kept) * die.bits + kept.min(rolled - kept));
        start.rolling(die.part(share), kept - 1.0) * (die.faces / 4.0)
    });
    let powers =
        200.0 + multiply(limbs, limbs) + kept * multiply(limbs, (rolled / 64.0).min(kept).max(4.0));
    let cost = horner.into_iter().fold(Cost::time(die.faces * powers), Cost::then) + row.copy();
    let size = DieSize {
        width: row.width,
        faces: row.len,
        singles: row.len,
        windows: 0.0,
        bits: row.bits,
        weight_limbs: limbs,
        ..die
    };
    (cost, size)
}
