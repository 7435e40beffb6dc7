//! Keeping the highest m of n dice, by throwing the kept ones one at a time.
//!
//! Sort the rolls by t, the lowest kept face, and by j < m, the number of dice above it. The
//! j dice are any row of the faces above t, the other m − j kept dice all show t, and so with
//! A(x) for the faces above t, measured from t:
//!
//! ```text
//! row = Σ over t of x^(m·t) · Σ over j < m of C(n, j) · S(n − j) · A(x)^j
//! ```
//!
//! S(N) counts the rolls of N dice that show t or less, with at most r = n − m of them less.
//! With w for the weight of t and B for the weight below it, S(r) = (B + w)^r and
//!
//! ```text
//! S(N) = (B + w) · S(N−1) − C(N−1, r) · B^(r+1) · w^(N−1−r)
//! ```
//!
//! which takes away the rolls whose last die is one too many below t. Horner's rule sums over j.

use dashu_base::Sign;
use dashu_int::UBig;

use super::Highest;
use crate::{
    count::{
        Halt, Stop,
        cells::Cells,
        cost::{self, Cost},
        faces::PlacedDie,
        limbs, log2,
        multinomial::multinomial,
        places::{self, PlaceSet},
        size::RowSize,
        sliding::{SlidingDie, SlidingSize},
    },
    dice::Run,
};

/// The cost of counting a row of this size.
pub fn cost(dice: &Highest, row: RowSize) -> Cost {
    let (one, kept, limbs) = (SlidingSize::of(&dice.faces), dice.kept as f64, row.limbs());
    let start = RowSize::single(row.bits - (kept - 1.0) * one.die.bits);
    // The lowest face's case is the largest. An average face has half of the others above it.
    let largest = start.plus(one.die.times(kept - 1.0));
    let horner = one.cost(start, kept - 1.0).work / 2.0 + largest.len * cost::add(limbs);
    let coefficients = cost::multiply(limbs, limbs) / 3.0 + kept * 2.0 * cost::LOOKUP;
    let bytes = 2.0 * largest.cell_bytes() + row.cell_bytes();
    Cost { work: one.die.len * (horner + coefficients), bytes }
        + places::adding_cost(largest, one.die, row)
}

pub fn count(dice: &Highest, stop: &Stop) -> Result<Cells, Halt> {
    let (n, m, r) = (dice.rolled, dice.kept, dice.rolled - dice.kept);
    let most_above = multinomial(&[m - 1, r + 1]);
    let [mut row, mut case, mut spare] = [(); 3].map(|()| Cells::default());
    let (mut below, mut below_power) = (UBig::ZERO, UBig::ZERO);
    for (face, weight) in dice.faces.each() {
        stop.check()?;
        let at_most = &below + weight;
        let mut one_too_many = below_power * below;
        below_power = at_most.pow(r as usize);
        let (mut few_below, mut choices) = (below_power.clone(), most_above.clone());
        // C(n, j) · S(n − j), from j = m − 1 down.
        let coefficients = (0..m).rev().map(|j| {
            few_below = &few_below * &at_most - &one_too_many;
            one_too_many = &one_too_many * weight * (n - j) / (n - j - r);
            let coefficient = &choices * &few_below;
            choices = &choices * j / (n - j + 1);
            coefficient
        });
        [case, spare] = horner(dice, face, coefficients, [case, spare], stop)?;
        if face == 0 {
            let die = PlaceSet::of(dice.faces.0.iter().map(|run| (run.low, run.high)));
            row = Cells::zeros(case.places().plus(&die, stop)?, dice.bits())?;
        }
        row.add_all(case.each().map(|(place, ways)| (m as i64 * face + place, ways)));
        below = at_most;
    }
    Ok(row)
}

/// Evaluates the polynomial in A with these coefficients, highest first. It reuses the memory of
/// two old rows, and returns the result and the row that is left over.
fn horner(
    dice: &Highest,
    face: i64,
    mut coefficients: impl Iterator<Item = UBig>,
    [old, mut spare]: [Cells; 2],
    stop: &Stop,
) -> Result<[Cells; 2], Halt> {
    let mut sum = Cells::single(&coefficients.next().unwrap_or_default(), old)?;
    if dice.kept == 1 {
        return Ok([sum, spare]);
    }
    let above = SlidingDie::new(&above(&dice.faces, face));
    for coefficient in coefficients {
        let (old, added) = (sum.bits() + above.bits(), log2(&coefficient));
        let bits = old.max(added) + (1.0 + (-(old - added).abs()).exp2()).log2();
        let mut new = above.add_to(&sum, bits, spare, stop)?;
        limbs::add(new.cell(0), Sign::Positive, coefficient.as_words());
        spare = std::mem::replace(&mut sum, new);
    }
    Ok([sum, spare])
}

/// A(x). The face itself stays, with no weight, as the place for each coefficient.
fn above(faces: &PlacedDie, face: i64) -> PlacedDie {
    let PlacedDie(mut runs) = faces.starting_at(face);
    runs[0].low = 1;
    runs.retain(|run| run.low <= run.high);
    runs.insert(0, Run::single(0, UBig::ZERO));
    PlacedDie(runs)
}
