//! The cost of the two ways to keep the highest dice. Each is judged from a few of the faces.

use super::{
    Cost, LIMB_BITS, Rate, multiply, power,
    rows::{SlidingSize, adding_places, cells},
    size::RowSize,
};
use crate::count::{
    faces::PlacedDie,
    keep::{self, Highest},
    log2, recurrence,
};

/// A few faces of a die, evenly spread.
struct FaceSample {
    faces: Vec<i64>,
    /// How many faces of the die each stands for.
    share: f64,
}

impl FaceSample {
    fn of(die: &PlacedDie) -> Self {
        const MAX_FACES: u64 = 16;

        let nth = |mut index: u64| {
            for run in &die.0 {
                if index < run.len() {
                    return run.low + index as i64;
                }
                index -= run.len();
            }
            0
        };
        let taken = die.count().min(MAX_FACES);
        let share = die.count() as f64 / taken as f64;
        Self { faces: (0..taken).map(|i| nth(((i as f64 + 0.5) * share) as u64)).collect(), share }
    }
}

/// The cost of [`keep::by_kept`], for a row of this size.
pub fn by_kept(dice: &Highest, size: RowSize) -> Cost {
    /// Each face sweeps its rows afresh, so they are never in the cache.
    const COLD_CACHE_SLOWDOWN: f64 = 1.35;
    const NANOS_PER_FACE: f64 = 200.0;
    /// Finding a coefficient takes a few multiplications, even by small numbers.
    const MIN_FACTOR_LIMBS: f64 = 4.0;

    let (rolled, kept, limbs) = (dice.rolled as f64, dice.kept as f64, size.limbs());
    let sample = FaceSample::of(&dice.faces);
    let faces = sample.faces.iter().filter(|_| dice.kept > 1);
    let cases = faces.map(|&face| horner(dice, face, limbs) * sample.share);
    let cases = cases.fold(Cost::default(), Cost::then) * COLD_CACHE_SLOWDOWN;

    let die = RowSize::of(&dice.faces);
    let coefficient = multiply(limbs, (rolled / LIMB_BITS).min(kept).max(MIN_FACTOR_LIMBS));
    let coefficients = Cost::time(die.len * (NANOS_PER_FACE + power(limbs) + kept * coefficient));
    // The lowest face's case is the largest, and Horner's rule holds two rows of it.
    let largest = die.times(kept - 1.0).with_bits(size.bits);
    let rows = cells(largest) + cells(largest) + cells(size);
    cases.then(adding_places(largest, die, size)) + coefficients + rows
}

/// Counting the rolls whose lowest kept face is `face`, and adding them to the row.
fn horner(dice: &Highest, face: i64, limbs: f64) -> Cost {
    const NANOS_TO_PREPARE_A_RUN: f64 = 50.0;
    const NANOS_TO_ADD: Rate = Rate { fixed: 8.0, per_limb: 0.8 };

    let (kept, dropped) = (dice.kept as f64, (dice.rolled - dice.kept) as f64);
    let die_bits = dice.bits() / dice.rolled as f64;
    let mut above = SlidingSize::of(&keep::by_kept::above(&dice.faces, face));
    // Horner's rule starts from the dropped dice's share of the bits, and ends with all.
    above.die.bits = die_bits;
    let start = RowSize::single((dropped + 1.0) * die_bits + kept.min(dropped));
    let preparing = NANOS_TO_PREPARE_A_RUN * dice.faces.0.len() as f64;
    let adding = above.die.times(kept - 1.0).len * NANOS_TO_ADD.at(limbs);
    above.steps(start, kept - 1.0) + Cost::time(preparing + adding)
}

/// The cost of [`keep::by_dropped`], which has a cell for every place. None if the die is too
/// irregular for the recurrence.
pub fn by_dropped(dice: &Highest) -> Option<Cost> {
    /// Adding a count at one place and subtracting it at another.
    const NANOS_TO_ADD: Rate = Rate { fixed: 15.0, per_limb: 1.5 };
    /// Fetching those cells from memory.
    const NANOS_PER_CELL_LIMB: f64 = 0.7;
    /// Finding a recurrence's first count, and scaling it.
    const PRODUCTS_TO_START: f64 = 2.0;

    if !recurrence::is_simple(&dice.faces) {
        return None;
    }
    let gapless = PlacedDie::fair(dice.faces.width());
    let size = RowSize::of(&gapless).times(dice.kept as f64).with_bits(dice.bits());
    let dropped = dice.rolled - dice.kept;
    let sample = FaceSample::of(&dice.faces);
    let mut work = Cost::default();
    for face in sample.faces {
        // A face has a plain count for each number of dice below it. The middle one stands for all.
        let (counts, below) = if face == 0 { (1, 0) } else { (dropped, dropped / 2) };
        // C(n, d) · B^d is at most (n · B)^d, and no count passes the total.
        let scale_bits = below as f64 * log2(&(dice.faces.total() * dice.rolled));
        let (mut row, _) = keep::by_dropped::power(dice, face, below, scale_bits)?;
        row.limbs = row.limbs.min(size.limbs() as usize);
        let limbs = row.limbs as f64;
        let adding = row.len as f64 * (NANOS_TO_ADD.at(limbs) + NANOS_PER_CELL_LIMB * size.limbs());
        let each = row.cost() + Cost::time(adding + PRODUCTS_TO_START * multiply(limbs, limbs));
        work = work.then(each * (counts as f64 * sample.share));
    }
    Some(work + cells(size))
}
