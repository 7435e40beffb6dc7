//! The dynamic program, as it is taught.
//!
//! Let f(n, s) be the number of ways for n dice to make the sum s. The last die shows some face,
//! and the dice before it must make the rest:
//!
//! ```text
//! f(0, 0) = 1
//! f(n, s) = f(n−1, s−1) + f(n−1, s−2) + … + f(n−1, s−sides)
//! ```
//!
//! Row n reads only row n − 1, so two rows are enough. This is what counts plain dice at
//! classroom sizes, and the faster methods are tested against it.

use dashu_int::UBig;

/// The ways to make each sum, indexed by the sum, with `dice` dice numbered from 1 to `sides`.
pub fn count(dice: usize, sides: usize) -> Vec<UBig> {
    // With no dice, there is one way to make 0.
    let mut previous = vec![UBig::ONE];
    for n in 1..=dice {
        let mut current = vec![UBig::ZERO; n * sides + 1];
        for sum in n..=n * sides {
            for face in 1..=sides {
                if face <= sum && sum - face < previous.len() {
                    current[sum] += &previous[sum - face];
                }
            }
        }
        previous = current;
    }
    previous
}
