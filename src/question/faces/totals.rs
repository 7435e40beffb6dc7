//! What the groups of a part-dealt roll have added so far, packed into one number.
//!
//! Each kept die adds its worth above the least that it could add, times its group's stride. A flat
//! pool needs only one total. In any other each group has a digit of its own, until the roll is
//! whole and its formula can be worked out.

use std::ops::{Range, RangeInclusive};

use super::Seat;
use crate::dice::{DiceGroup, Pool};

/// The stride of each group. None if their digits don't fit.
pub(super) fn strides(pool: &Pool) -> Option<Vec<i64>> {
    if pool.is_flat() {
        return Some(pool.groups().map(|group| group.signed(1)).collect());
    }
    let mut next = 1i64;
    let strides = pool.groups().map(|group| {
        let after = next.checked_mul(width(group) + 1)?;
        Some(std::mem::replace(&mut next, after))
    });
    strides.collect()
}

impl Seat<'_> {
    /// What the dice of these ranks in its group add when they show `face`.
    pub(super) fn added(&self, face: i64, ranks: Range<u64>) -> i64 {
        let kept = self.group.kept_ranks();
        let dice = ranks.end.min(kept.end).saturating_sub(ranks.start.max(kept.start));
        (self.group.worth(face) - self.group.die.lowest()) * dice as i64 * self.stride
    }

    /// The least and the most that one kept die adds. One that is subtracted adds less than 0.
    pub(super) fn one_die_adds(&self) -> RangeInclusive<i64> {
        let widest = (self.group.die.highest() - self.group.die.lowest()) * self.stride;
        widest.min(0)..=widest.max(0)
    }
}

/// The sum of a whole roll.
pub(super) fn sum(pool: &Pool, mut packed: i64) -> i64 {
    let least = |group: &DiceGroup| group.kept() as i64 * group.die.lowest();
    if pool.is_flat() {
        return pool.sum_by(|group| group.signed(least(group))) + packed;
    }
    pool.sum_by(|group| {
        let digit = packed % (width(group) + 1);
        packed /= width(group) + 1;
        group.signed(least(group) + digit)
    })
}

/// From the least to the most that a group adds.
fn width(group: &DiceGroup) -> i64 {
    group.most() - group.least()
}
