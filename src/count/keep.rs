//! Keeping the highest m of n dice, without listing rolls.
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

use dashu_int::UBig;

use super::{
    Halt, Stop,
    faces::Faces,
    multinomial::multinomial,
    rolling::{Cells, NewRow, add_die},
};
use crate::dice::{End, Group, Run};

pub struct Keep {
    /// Turned so that the highest places are the ones kept.
    pub faces: Faces,
    pub rolled: u64,
    pub kept: u64,
    /// Whether the row must be turned back.
    mirrored: bool,
}

impl Keep {
    pub fn new(group: &Group, end: End, spacing: i64) -> Self {
        let faces = Faces::of(&group.die, spacing);
        Self {
            faces: if end == End::Lowest { faces.mirrored() } else { faces },
            rolled: group.count,
            kept: group.kept(),
            mirrored: (end == End::Lowest) != group.negative,
        }
    }

    /// The group's row, as a die with very heavy faces.
    pub fn count(&self, stop: &Stop) -> Result<Faces, Halt> {
        let (n, m) = (self.rolled, self.kept);
        let additions = super::cost::multisets(m as f64, self.faces.count() as f64);
        let mut row = NewRow::new(m as i64 * self.faces.width(), additions);
        let most_above = multinomial(&[m - 1, n - m + 1]);
        let mut below = UBig::ZERO;
        for (lowest_kept, weight) in self.faces.each() {
            stop.check()?;
            for (place, ways) in self.case(lowest_kept, weight, &below, &most_above, stop)? {
                row.add(m as i64 * lowest_kept + place, &ways, &UBig::ONE);
            }
            below += weight;
        }
        let runs = row.finish().into_iter().map(|(place, ways)| Run::single(place, ways));
        let faces = Faces(runs.collect());
        Ok(if self.mirrored { faces.mirrored() } else { faces })
    }

    /// The rolls whose lowest kept face is `face`. `most_above` is C(n, m − 1).
    fn case(
        &self,
        face: i64,
        weight: &UBig,
        below: &UBig,
        most_above: &UBig,
        stop: &Stop,
    ) -> Result<Cells, Halt> {
        let (n, r) = (self.rolled, self.rolled - self.kept);
        let above = if self.kept > 1 { self.faces.above(face) } else { Faces(Vec::new()) };
        let at_most = below + weight;
        let mut few_below = at_most.pow(r as usize);
        let mut one_too_many = below.pow(r as usize + 1);
        let mut choices = most_above.clone();
        let mut cells = Cells::new();
        for j in (0..self.kept).rev() {
            let rest = n - j;
            few_below = few_below * &at_most - &one_too_many;
            one_too_many = one_too_many * weight * rest / (rest - r);
            if !cells.is_empty() {
                cells = add_die(&cells, &above, stop)?;
            }
            cells.insert(0, (0, &choices * &few_below));
            choices = choices * j / (rest + 1);
        }
        Ok(cells)
    }
}
