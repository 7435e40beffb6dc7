//! A pool, sorted by how its terms are counted.

use std::collections::HashMap;

use dashu_int::UBig;

use super::{
    faces::{PlacedDie, spacing},
    gcd,
    keep::KeepPlan,
    log2,
};
use crate::dice::Pool;

pub struct SortedDice {
    pub lowest: i64,
    pub spacing: i64,
    /// The highest place.
    pub width: i64,
    /// Dice that all count, with like dice together and the most numerous first.
    pub plain: Vec<(PlacedDie, u64)>,
    pub keeps: Vec<KeepPlan>,
    /// The weights of one-faced dice, and how many there are. They only scale the counts.
    certain: Vec<(UBig, u64)>,
    /// The total weight of each group's die, and how many there are.
    totals: Vec<(UBig, u64)>,
}

impl SortedDice {
    pub fn of(pool: &Pool) -> Self {
        let spacing = pool.groups().map(|group| spacing(group.die.runs())).fold(0, gcd).max(1);
        let range: i64 = pool.groups().map(|group| group.most() - group.least()).sum();
        let (mut dice, mut keeps, mut certain) =
            (Vec::<(PlacedDie, u64)>::new(), Vec::new(), Vec::new());
        let mut seen = HashMap::new();
        for group in pool.groups() {
            if group.die.face_count() == 1 {
                certain.push((group.die.total(), group.count));
            } else if let Some(end) = group.kept_end() {
                keeps.push(KeepPlan::new(group, end, spacing));
            } else {
                let faces = PlacedDie::of(&group.die, spacing);
                let faces = if group.negative { faces.mirrored() } else { faces };
                let index = *seen.entry(faces.clone()).or_insert(dice.len());
                match dice.get_mut(index) {
                    Some((_, count)) => *count += group.count,
                    None => dice.push((faces, group.count)),
                }
            }
        }
        dice.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let totals = pool.groups().map(|group| (group.die.total(), group.count)).collect();
        Self {
            lowest: pool.lowest(),
            spacing,
            width: range / spacing,
            plain: dice,
            keeps,
            certain,
            totals,
        }
    }

    pub fn highest(&self) -> i64 {
        self.lowest + self.width * self.spacing
    }

    /// The ways to any sum at all.
    pub fn total(&self) -> UBig {
        product(&self.totals)
    }

    pub fn total_bits(&self) -> f64 {
        bits(&self.totals)
    }

    /// The factor that one-faced dice put on every count.
    pub fn scale(&self) -> UBig {
        product(&self.certain)
    }

    pub fn scale_bits(&self) -> f64 {
        bits(&self.certain)
    }
}

fn product(powers: &[(UBig, u64)]) -> UBig {
    let powers = powers.iter().filter(|(base, _)| !base.is_one());
    powers.map(|(base, power)| base.pow(*power as usize)).product()
}

fn bits(powers: &[(UBig, u64)]) -> f64 {
    powers.iter().map(|(base, power)| log2(base) * *power as f64).sum()
}
