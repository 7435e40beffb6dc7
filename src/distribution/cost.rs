//! Predicts what comparing and sampling take. See [`crate::count::cost`].

use crate::count::{
    cost::{Cost, multiply},
    tree::Tree,
};

/// Counting two rows, and pairing off their sums.
pub(super) fn pairing(first: &Tree, second: &Tree) -> Cost {
    /// One for the ways to be greater, and one for the ways to be equal.
    const PRODUCTS_PER_SUM: f64 = 2.0;

    let product = multiply(first.size().limbs(), second.size().limbs());
    first.cost() + second.cost() + Cost::time(first.size().len * PRODUCTS_PER_SUM * product)
}

/// Drawing one sample: a binomial for each common sum, and the other rolls one at a time.
pub(super) fn sample(common_sums: usize, rare_rolls: f64) -> Cost {
    const NANOS_PER_BINOMIAL: f64 = 70.0;
    const NANOS_PER_ROLL: f64 = 20.0;

    Cost::time(common_sums as f64 * NANOS_PER_BINOMIAL + rare_rolls * NANOS_PER_ROLL)
}
