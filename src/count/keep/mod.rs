//! Keeping the highest m of n dice, without listing rolls.
//!
//! The work of [`by_kept`] grows with the dice that are kept, and that of [`by_dropped`] with
//! those that are dropped. Keeping the lowest is the mirror image.

pub(super) mod by_dropped;
pub(super) mod by_kept;

use super::{faces::PlacedDie, log2};

/// The highest `kept` of `rolled` dice.
pub struct Highest {
    pub faces: PlacedDie,
    pub rolled: u64,
    pub kept: u64,
}

impl Highest {
    /// The size of the total.
    pub fn bits(&self) -> f64 {
        log2(&self.faces.total()) * self.rolled as f64
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        count::Stop,
        dice::testing::{pool, seeded},
    };

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn both_ways_agree(
            faces in prop::collection::vec((0..14i64, 0..4i64, 0..5usize), 1..4),
            kept in 1..30u64,
            dropped in 1..6u64,
        ) {
            let weights = ["1", "1", "2", "1000003", "100000000000000000000000000000"];
            let runs = faces.iter().map(|&(low, more, weight)| format!("{low}..{}:{}", low + more, weights[weight]));
            let pool = pool(&format!("d{{{}}}", runs.collect::<Vec<_>>().join(",")));
            let dice = Highest { faces: PlacedDie::of(&pool.first().die, 1), rolled: kept + dropped, kept };
            let [a, b] = [by_kept::count, by_dropped::count].map(|count| count(&dice, &Stop::default()).unwrap());
            prop_assert!(a.each().eq(b.each()) && a.places().len() == b.places().len());
        }
    }
}
