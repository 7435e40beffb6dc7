//! A pool, sorted by how its terms are counted.

use std::collections::HashMap;

use dashu_int::UBig;

use crate::{
    count::{
        Halt, cost,
        faces::{LikeDice, PlacedDie, Power, spacing},
        gcd,
        keep::KeepPlan,
    },
    dice::{DiceGroup, Pool, Run},
};

pub struct SortedDice {
    pub lowest: i64,
    pub spacing: i64,
    /// The highest place.
    pub width: i64,
    /// Dice that all count, with like dice together and the most numerous first.
    pub plain: Vec<LikeDice>,
    pub keeps: Vec<KeepPlan>,
    /// The outcomes of each group.
    totals: Vec<Power>,
}

impl SortedDice {
    /// It fails if the outcomes of one-faced dice alone have too many digits.
    pub fn of(pool: &Pool) -> Result<Self, Halt> {
        let spacing = pool.groups().map(|group| spacing(group.die.runs())).fold(0, gcd).max(1);
        let range: i64 = pool.groups().map(|group| group.most() - group.least()).sum();
        let (mut plain, mut keeps, mut certain) = (Vec::<LikeDice>::new(), Vec::new(), Vec::new());
        let mut seen = HashMap::new();
        let outcomes = |group: &DiceGroup| Power { base: group.die.total(), exponent: group.count };
        for group in pool.groups() {
            if group.die.face_count() == 1 {
                certain.push(outcomes(group));
            } else if let Some(end) = group.kept_end() {
                keeps.push(KeepPlan::new(group, end, spacing));
            } else {
                let faces = PlacedDie::of(&group.die, spacing);
                let faces = if group.negative { faces.mirrored() } else { faces };
                let index = *seen.entry(faces.clone()).or_insert(plain.len());
                match plain.get_mut(index) {
                    Some(LikeDice { count, .. }) => *count += group.count,
                    None => plain.push(LikeDice { faces, count: group.count }),
                }
            }
        }
        // One-faced dice only scale the counts, so one heavy die stands for them all.
        cost::check_bits(Power::bits(&certain))?;
        let scale = Power::product(&certain);
        if !scale.is_one() {
            plain.push(LikeDice { faces: PlacedDie(vec![Run::single(0, scale)]), count: 1 });
        }
        plain.sort_by_key(|like| std::cmp::Reverse(like.count));
        let totals = pool.groups().map(outcomes).collect();
        Ok(Self { lowest: pool.lowest(), spacing, width: range / spacing, plain, keeps, totals })
    }

    /// The number of dice and their sides, if the pool is only fair dice of one kind.
    pub fn as_fair(&self) -> Option<(u64, u64)> {
        let [LikeDice { faces, count }] = self.plain.as_slice() else { return None };
        let is_fair = *faces == PlacedDie::fair(faces.width());
        (is_fair && self.keeps.is_empty()).then(|| (*count, faces.count()))
    }

    pub fn highest(&self) -> i64 {
        self.lowest + self.width * self.spacing
    }

    /// The ways to any sum at all.
    pub fn total(&self) -> UBig {
        Power::product(&self.totals)
    }

    /// The size of that total, and so of any count.
    pub fn total_bits(&self) -> f64 {
        Power::bits(&self.totals)
    }
}
