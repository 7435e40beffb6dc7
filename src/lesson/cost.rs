//! Predicts the work that a lesson adds to counting its dice. See [`crate::count::cost`].

use crate::{
    count::cost::{self, Cost},
    dice::Pool,
    distribution::roller::effort,
    tally::fit::SAMPLES,
};

/// Writing out a number of so many limbs.
pub fn number(limbs: f64) -> Cost {
    const PRODUCTS_PER_NUMBER: f64 = 4.0;

    Cost::time(PRODUCTS_PER_NUMBER * cost::multiply(limbs, limbs))
}

/// Reducing a fraction of such numbers, and writing it out.
pub fn fraction(limbs: f64) -> Cost {
    Cost::time(cost::reduce(limbs))
}

/// Running a teaching program for so many steps.
pub fn running(steps: usize) -> Cost {
    const NANOS_PER_STEP: f64 = 200.0;

    Cost::time(steps as f64 * NANOS_PER_STEP)
}

/// Listing so many unordered rolls.
pub fn listing(rolls: usize) -> Cost {
    const NANOS_PER_ROLL: f64 = 1e4;

    Cost::time(rolls as f64 * NANOS_PER_ROLL)
}

/// Rolling `pool` so many times.
pub fn rolling(pool: &Pool, rolls: u64) -> Cost {
    const NANOS_PER_THROW: f64 = 20.0;

    Cost::time(rolls as f64 * effort(pool) as f64 * NANOS_PER_THROW)
}

/// Testing a tally against simulated samples, in each of which so many sums come up.
pub fn testing(sums: f64) -> Cost {
    const NANOS_PER_SUM: f64 = 40.0;

    Cost::time(SAMPLES as f64 * sums * NANOS_PER_SUM)
}
