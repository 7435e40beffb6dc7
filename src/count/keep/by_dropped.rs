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
        faces::Faces,
        limbs, log2,
        places::Places,
        plain::PlainDice,
        recurrence::{self, Recurrence},
        size::RowSize,
        walk::Walk,
    },
    dice::End,
};

pub fn count(dice: &Highest, stop: &Stop) -> Result<Cells, Halt> {
    let (n, m, r) = (dice.rolled, dice.kept as i64, dice.rolled - dice.kept);
    let width = m * dice.faces.width();
    let mut row = Cells::zeros(Places::of([(0, width)]), dice.bits())?;
    let (mut below, mut before) = (UBig::ZERO, None);
    for (face, weight) in dice.faces.each() {
        let mut scale = UBig::ONE;
        for d in 0..if before.is_some() { r } else { 1 } {
            let (power, spacing) = power(dice, face, d, log2(&scale)).ok_or(Halt::Time)?;
            let shifted = before.map(|before| (Sign::Negative, (r - d) as i64 * (face - before)));
            let mut walk = Walk::new(power, &scale);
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
    let plain = PlainDice::new(&[(faces, count)], bits);
    Some((plain.recurrence(End::Lowest, (reach / plain.spacing) as usize + 1)?, plain.spacing))
}

/// The cost, with a cell for every place. None if the die is too irregular for the recurrence.
pub fn cost(dice: &Highest) -> Option<Cost> {
    if !recurrence::is_simple(&dice.faces) {
        return None;
    }
    let gapless = Faces::fair(dice.faces.width());
    let size = RowSize::of(&gapless).times(dice.kept as f64).with_bits(dice.bits());
    let dropped = dice.rolled - dice.kept;
    let (faces, share) = dice.faces.sample();
    let mut work = Cost::default();
    for face in faces {
        let (counts, d) = if face == 0 { (1, 0) } else { (dropped, dropped / 2) };
        // C(n, d) · B^d is at most (n · B)^d, and no count passes the total.
        let scale_bits = d as f64 * log2(&(dice.faces.total() * dice.rolled));
        let (mut power, _) = power(dice, face, d, scale_bits)?;
        power.limbs = power.limbs.min(size.limbs() as usize);
        let limbs = power.limbs as f64;
        let adding = power.len as f64 * (15.0 + 1.5 * limbs + 0.7 * size.limbs());
        let each = power.cost() + Cost::time(adding + 2.0 * cost::multiply(limbs, limbs));
        work = work.then(each * (counts as f64 * share));
    }
    Some(work + Cells::cost(size))
}
