//! What the groups of a part-dealt roll have added so far, packed into one number.

use std::ops::Range;

use crate::dice::{DiceGroup, Pool};

/// Each kept die adds its worth above the least that it could add, times its group's stride.
pub(super) struct Packing<'a> {
    pool: &'a Pool,
    strides: Vec<i64>,
}

impl<'a> Packing<'a> {
    /// A flat pool needs only one total. In any other each group has a digit of its own, until the
    /// roll is whole and its formula can be worked out. None if those digits don't fit.
    pub fn of(pool: &'a Pool) -> Option<Self> {
        if pool.is_flat() {
            return Some(Self {
                pool,
                strides: pool.groups().map(|group| group.signed(1)).collect(),
            });
        }
        let mut next = 1i64;
        let strides = pool.groups().map(|group| {
            let after = next.checked_mul(width(group) + 1)?;
            Some(std::mem::replace(&mut next, after))
        });
        Some(Self { pool, strides: strides.collect::<Option<_>>()? })
    }

    /// What the dice of these ranks add, in the `index`th group, when they show `face`.
    pub fn added(&self, index: usize, group: &DiceGroup, face: i64, ranks: Range<u64>) -> i64 {
        let kept = group.kept_ranks();
        let dice = ranks.end.min(kept.end).saturating_sub(ranks.start.max(kept.start));
        (group.worth(face) - group.die.lowest()) * dice as i64 * self.strides[index]
    }

    /// What one kept die of the `index`th group adds at its highest.
    pub fn widest(&self, index: usize, group: &DiceGroup) -> i64 {
        (group.die.highest() - group.die.lowest()) * self.strides[index]
    }

    /// The sum of a whole roll.
    pub fn sum(&self, mut packed: i64) -> i64 {
        let least = |group: &DiceGroup| group.kept() as i64 * group.die.lowest();
        if self.pool.is_flat() {
            return self.pool.sum_by(|group| group.signed(least(group))) + packed;
        }
        self.pool.sum_by(|group| {
            let digit = packed % (width(group) + 1);
            packed /= width(group) + 1;
            group.signed(least(group) + digit)
        })
    }
}

/// From the least to the most that a group adds.
fn width(group: &DiceGroup) -> i64 {
    group.most() - group.least()
}
