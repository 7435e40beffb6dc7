//! Chooses the cheaper way to count a group that drops some dice.

use crate::{
    count::{
        Halt, Stop,
        cells::Cells,
        cost::{Cost, keeping, size::RowSize},
        faces::PlacedDie,
        keep::{Highest, by_dropped, by_kept},
    },
    dice::{DiceGroup, End},
};

/// A way to count a group that drops some dice.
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
        let cost = keeping::by_kept(&dice, size);
        let cheaper = keeping::by_dropped(&dice).filter(|other| other.rank() < cost.rank());
        Self { dice, mirrored, by_dropped: cheaper.is_some(), cost: cheaper.unwrap_or(cost), size }
    }

    pub fn count(&self, stop: &Stop) -> Result<Cells, Halt> {
        let count = if self.by_dropped { by_dropped::count } else { by_kept::count };
        let row = count(&self.dice, stop)?;
        Ok(if self.mirrored { row.mirrored() } else { row })
    }
}
