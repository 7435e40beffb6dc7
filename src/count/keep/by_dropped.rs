//! Dropping the lowest r of n dice, as a few plain counts.
//!
//! Sort the rolls by t, the highest dropped face, and by d < r, the number of dice below it.
//! The other n − d dice show t or more, and r − d of those that show t are dropped. Rolls in
//! which too few show t are taken away again, and they are the next face's rolls. With Q(t) for
//! the faces from t up, B(t) for the weight below t, and s for the face before t:
//!
//! ```text
//! row = Σ over t and d < r of C(n, d) · B(t)^d · Q(t)^(n−d) · (x^(−(r−d)·t) − x^(−(r−d)·s))
//! ```
//!
//! The lowest face has only d = 0, and nothing to take away. Dropping one die is therefore one
//! plain count for each face.

use dashu_base::Sign;
use dashu_int::UBig;

use super::Highest;
use crate::{
    count::{
        Halt, Stop,
        cells::Cells,
        cost::{self, Cost},
        faces::{LikeDice, Power},
        limbs, log2,
        places::PlaceSet,
        plain::PlainDice,
        recurrence::{self, Recurrence},
        walk::Walk,
    },
    dice::End,
};

/// None if the die is too irregular for the recurrence.
pub fn cost(dice: &Highest) -> Option<Cost> {
    /// The work of finding the terms of one recurrence.
    const STARTING: f64 = 30.0 * cost::LOOKUP;

    if !recurrence::is_simple(&dice.faces) {
        return None;
    }
    // The lowest face's count is the longest, and an average one is half as long.
    let (longest, _) = power(dice, 0, 0, 0.0)?;
    let (cells, limbs) = (dice.kept as f64 * dice.faces.width() as f64 + 1.0, longest.limbs as f64);
    let each = (longest.cost() + Cost::work(4.0 * cells * cost::add(limbs))) * 0.5;
    let counts = (dice.faces.count() - 1) as f64 * (dice.rolled - dice.kept) as f64 + 1.0;
    Some((each + Cost::work(STARTING)) * counts + Cost::memory(8.0 * cells * limbs))
}

pub fn count(dice: &Highest, stop: &Stop) -> Result<Cells, Halt> {
    let (n, m, r) = (dice.rolled, dice.kept as i64, dice.rolled - dice.kept);
    let width = m * dice.faces.width();
    let mut row = Cells::zeros(PlaceSet::of([(0, width)]), dice.bits())?;
    let (mut below, mut before) = (UBig::ZERO, None);
    for (face, weight) in dice.faces.each() {
        let mut scale = UBig::ONE;
        for d in 0..if before.is_some() { r } else { 1 } {
            let (mut power, spacing) = power(dice, face, d, log2(&scale)).ok_or(Halt::Time)?;
            power.first.push(Power { base: scale.clone(), exponent: 1 });
            let shifted = before.map(|before| (Sign::Negative, (r - d) as i64 * (face - before)));
            let mut walk = Walk::new(power);
            while let Some((place, count)) = walk.step() {
                stop.check()?;
                for (sign, shift) in shifted.into_iter().chain([(Sign::Positive, 0)]) {
                    let place = m * face + place as i64 * spacing + shift;
                    if place <= width {
                        limbs::add(row.cell(place as usize), sign, count);
                    }
                }
            }
            scale = scale * &below * (n - d) / (d + 1);
        }
        (below, before) = (below + weight, Some(face));
    }
    Ok(row.without_zeros())
}

/// The recurrence for Q(`face`)^(n−d), and its spacing. It stops at the row's end, as whatever
/// lands beyond that cancels out.
fn power(dice: &Highest, face: i64, d: u64, scale_bits: f64) -> Option<(Recurrence, i64)> {
    let (faces, count) = (dice.faces.starting_at(face), dice.rolled - d);
    let bits = scale_bits + log2(&faces.total()) * count as f64;
    let reach = faces.width() * dice.kept as i64;
    let plain = PlainDice::new(&[LikeDice { faces, count }], bits);
    Some((plain.recurrence(End::Lowest, (reach / plain.spacing) as usize + 1)?, plain.spacing))
}
