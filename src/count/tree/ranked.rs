//! Keeping the middle of a roll, or counting the successes among the dice that are kept.
//!
//! A sorted roll is built from its lowest face up. When j dice are placed, k of the other n − j
//! show the next face in C(n − j, k) · weightᵏ ways, and take the ranks j to j + k. Once the kept
//! ranks are full, the dice that are left may show any higher face.

use dashu_int::UBig;

use super::sums::{Sums, SumsBounds, WaysAtSums};
use crate::{
    count::{
        Halt, Stop,
        cost::{self, Cost},
        log2, multisets,
    },
    dice::{DiceGroup, FaceTest},
};

/// What a kept die adds and what it weighs, from the lowest face up. When successes are
/// counted, the die acts as three faces: those below the test, those that pass, and those above.
fn faces(group: &DiceGroup) -> Box<dyn Iterator<Item = (i64, UBig)> + '_> {
    let die = group.shown();
    let Some(test) = group.success() else {
        return Box::new(die.faces().map(|(face, weight)| (face, weight.clone())));
    };
    let below = die.weight_where(FaceTest::AtMost(test.faces().start().saturating_sub(1)));
    let passing = die.weight_where(test);
    let above = die.total() - &below - &passing;
    Box::new([(0, below), (1, passing), (0, above)].into_iter())
}

/// How many faces [`faces`] gives.
fn face_count(group: &DiceGroup) -> f64 {
    if group.is_summed() { group.die.face_count() as f64 } else { 3.0 }
}

/// Bounds on the row when so many of the kept ranks are filled.
pub fn bounds(group: &DiceGroup, filled: u64) -> SumsBounds {
    let faces = [group.die.lowest(), group.die.highest()];
    let [a, b] = faces.map(|face| filled as i64 * group.signed(face));
    let len = multisets(filled as f64, face_count(group)).min(a.abs_diff(b) as f64 + 1.0);
    SumsBounds {
        lowest: a.min(b),
        highest: a.max(b),
        len,
        bits: group.count as f64 * log2(&group.die.total()),
    }
}

pub fn cost(group: &DiceGroup) -> Cost {
    let faces = face_count(group);
    let (dice, kept, size) = (group.count as f64, group.kept() as f64, bounds(group, group.kept()));
    let multiplying = cost::multiply(size.limbs() / 2.0, size.limbs() / 2.0);
    // For each number of dice that are placed, the face goes to any number of the others.
    let ranks = group.kept_ranks().end as f64;
    let factors = faces * ranks * (dice - ranks / 2.0) * multiplying;
    // Each pair of kept ranks spreads a row, of a quarter of the longest on average.
    let longest = bounds(group, group.kept() - 1).len;
    let products = faces * (kept * (kept + 1.0) / 2.0) * longest / 4.0;
    let unfinished = SumsBounds { len: longest * kept / 2.0 + dice, ..size };
    size.adding_cost(products, multiplying) + unfinished.adding_cost(0.0, 0.0) + Cost::work(factors)
}

pub fn count(group: &DiceGroup, stop: &Stop) -> Result<Sums, Halt> {
    let ranks = group.kept_ranks();
    let (dice, low, high) = (group.count as usize, ranks.start as usize, ranks.end as usize);
    // By the number of dice placed. The last row has the finished rolls.
    let sizes = (0..=ranks.end).map(|placed| bounds(group, placed.saturating_sub(ranks.start)));
    let mut rows: Vec<WaysAtSums> = sizes.map(WaysAtSums::new).collect();
    rows[0].add(0, UBig::ONE);
    let mut above = group.die.total();
    for (face, weight) in faces(group).filter(|(_, weight)| !weight.is_zero()) {
        above -= &weight;
        let next_power = |power: &UBig| Some(power * &above);
        let higher: Vec<UBig> =
            std::iter::successors(Some(UBig::ONE), next_power).take(dice - high + 1).collect();
        for placed in (0..high).rev() {
            let (done, ahead) = rows.split_at_mut(placed + 1);
            let sums = done[placed].so_far();
            let mut spread = |to: usize, factor: &UBig| {
                let added = to.saturating_sub(placed.max(low)) as i64 * group.signed(face);
                for &(sum, ways) in &sums {
                    ahead[to - placed - 1].add(sum + added, ways * factor);
                }
            };
            let (mut choices, mut finishing) = (UBig::ONE, UBig::ZERO);
            for to in placed + 1..=dice {
                stop.check()?;
                choices = choices * &weight * (dice - to + 1) / (to - placed);
                match to < high {
                    true => spread(to, &choices),
                    false => finishing += &choices * &higher[dice - to],
                }
            }
            spread(high, &finishing);
        }
    }
    Ok(rows.swap_remove(high).finish())
}
