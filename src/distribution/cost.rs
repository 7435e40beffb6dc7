//! Predicts what comparing and sampling take. See [`crate::count::cost`].

use crate::count::{
    Tree,
    cost::{Cost, multiply},
};

/// Pairing off the sums of two rows that have been counted.
pub(super) fn pairing(first: &Tree, second: &Tree) -> Cost {
    let (first, second) = (first.size(), second.size());
    let sums_within = |low: i64, high: i64| {
        let span = high.min(first.highest) as f64 - low.max(first.lowest) as f64 + 1.0;
        span.clamp(0.0, first.len)
    };
    // A sum takes one product if it can beat the second pool, and one if it can tie with it.
    let products =
        sums_within(second.lowest, i64::MAX) + sums_within(second.lowest, second.highest);
    Cost::time(products * multiply(first.limbs(), second.limbs()))
}

/// Drawing one sample: a binomial for each common sum, and the other rolls one at a time.
pub(super) fn sample(common_sums: usize, rare_rolls: f64) -> Cost {
    const NANOS_PER_BINOMIAL: f64 = 70.0;
    const NANOS_PER_ROLL: f64 = 20.0;

    Cost::time(common_sums as f64 * NANOS_PER_BINOMIAL + rare_rolls * NANOS_PER_ROLL)
}
