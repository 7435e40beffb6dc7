//! De Moivre's formula: the ways for fair dice to make at most one sum, without the sums before it.
//!
//! If n dice had no highest face, C(n + p, n) rolls would have at most p pips above the lowest sum.
//! Rolls in which i dice pass their k sides are taken away again, by inclusion and exclusion:
//!
//! ```text
//! ways = Σ over i of (−1)ⁱ · C(n, i) · C(n + p − i·k, n)
//! ```

use dashu_base::Sign;
use dashu_int::UBig;

use super::{
    Halt, Stop,
    limbs::{self, Product},
    multinomial::multinomial,
};

/// The formula has a term for every k sums, so with fewer sides the recurrence is as quick.
pub const FEWEST_SIDES: u64 = 5;

/// The ways to the first so many `places` of the row.
pub fn ways_to_first(places: u64, dice: u64, sides: u64, stop: &Stop) -> Result<UBig, Halt> {
    let mut passing = places.saturating_sub(1) / sides;
    let limbs = multinomial(&[passing, dice - passing]).as_words().into();
    let mut term = Term { limbs, times: 1, over: 1 };
    // The ways are at most sidesⁿ. A sum that is negative on the way there wraps round.
    let mut ways = vec![0; limbs::enough_for(dice as f64 * (sides as f64).log2())];
    for pips in 0..places {
        stop.check()?;
        if pips + passing * sides + 1 == places {
            let sign = if passing.is_multiple_of(2) { Sign::Positive } else { Sign::Negative };
            limbs::add(&mut ways, sign, term.worked_out());
            term.scale(passing, dice - passing + 1);
            passing = passing.saturating_sub(1);
        }
        term.scale(dice + pips + 1, pips + 1);
    }
    Ok(UBig::from_words(&ways))
}

/// A large number, `times` one small number and `over` another. It is always whole.
struct Term {
    limbs: Vec<u64>,
    times: u64,
    over: u64,
}

impl Term {
    /// Small factors are gathered for as long as they fit, so that one pass serves for several.
    fn scale(&mut self, times: u64, over: u64) {
        if self.times.saturating_mul(times).max(self.over.saturating_mul(over)) > i64::MAX as u64 {
            self.worked_out();
        }
        (self.times, self.over) = (self.times * times, self.over * over);
    }

    fn worked_out(&mut self) -> &[u64] {
        self.limbs.resize(limbs::trimmed(&self.limbs).len() + 1, 0);
        let product = Product { factor: self.times as i64, limbs: &self.limbs };
        let (mut quotient, twos) = (vec![0; self.limbs.len()], self.over.trailing_zeros());
        limbs::sum_and_divide([product].into_iter(), self.over >> twos, &mut quotient);
        limbs::shift_right(&quotient, twos, &mut self.limbs);
        (self.times, self.over) = (1, 1);
        &self.limbs
    }
}
