//! Keeping the highest m of n dice, without listing rolls.
//!
//! The work of [`by_kept`] grows with the dice that are kept, and that of [`by_dropped`] with
//! those that are dropped. Keeping the lowest is the mirror image.

mod by_dropped;
mod by_kept;

use super::{Halt, Stop, cells::Cells, cost::Cost, faces::PlacedDie, log2, size::RowSize};
use crate::dice::{DiceGroup, End};

/// The highest `kept` of `rolled` dice.
struct Highest {
    faces: PlacedDie,
    rolled: u64,
    kept: u64,
}

impl Highest {
    /// The size of the total.
    fn bits(&self) -> f64 {
        log2(&self.faces.total()) * self.rolled as f64
    }
}

/// The cheaper way to count a group that drops some dice.
pub struct KeepPlan {
    dice: Highest,
    /// Whether the row must be mirrored once it is counted.
    mirrored: bool,
    by_dropped: bool,
    pub cost: Cost,
    pub size: RowSize,
}

impl KeepPlan {
    pub fn new(group: &DiceGroup, end: End, spacing: i64) -> Self {
        let faces = PlacedDie::of(&group.die, spacing);
        let faces = if end == End::Lowest { faces.mirrored() } else { faces };
        let mirrored = (end == End::Lowest) != group.negative;
        let die = RowSize::of(&if mirrored { faces.mirrored() } else { faces.clone() });
        let dice = Highest { faces, rolled: group.count, kept: group.kept() };
        // Any m faces can be the highest m, so the sums are those of m plain dice.
        let size = die.times(dice.kept as f64).with_bits(dice.bits());
        let cost = by_kept::cost(&dice, size);
        let cheaper = by_dropped::cost(&dice).filter(|other| other.rank() < cost.rank());
        Self { dice, mirrored, by_dropped: cheaper.is_some(), cost: cheaper.unwrap_or(cost), size }
    }

    pub fn count(&self, stop: &Stop) -> Result<Cells, Halt> {
        let count = if self.by_dropped { by_dropped::count } else { by_kept::count };
        let row = count(&self.dice, stop)?;
        Ok(if self.mirrored { row.mirrored() } else { row })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dice::testing::{pool, seeded};

    proptest! {
        #![proptest_config(seeded(30))]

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
