//! Draws one face of a die, by rejection, so that none is favoured by even one part in 2⁶⁴.

use chacha20::rand_core::Rng;
use dashu_base::BitTest;
use dashu_int::UBig;

use crate::dice::Die;

/// Turns a number below the die's total weight into a face.
pub enum Picker {
    /// The total, and for each run the weight before it, its own weight and its lowest face.
    Small(u64, Vec<(u64, u64, i64)>),
    Large(UBig, Vec<(UBig, UBig, i64)>),
}

impl Picker {
    pub fn new(die: &Die) -> Self {
        let mut total = UBig::ZERO;
        let mut runs = Vec::new();
        for run in die.runs() {
            runs.push((total.clone(), run.weight.clone(), run.low));
            total += &run.weight * run.len();
        }
        let small = |number: &UBig| u64::try_from(number).ok();
        let small_runs =
            runs.iter().map(|(before, weight, low)| Some((small(before)?, small(weight)?, *low)));
        match (small(&total), small_runs.collect()) {
            (Some(total), Some(runs)) => Self::Small(total, runs),
            _ => Self::Large(total, runs),
        }
    }

    pub fn pick(&self, rng: &mut impl Rng) -> i64 {
        match self {
            Self::Small(total, runs) => {
                let drawn = small_below(*total, rng);
                let (before, weight, low) = runs[runs.partition_point(|run| run.0 <= drawn) - 1];
                low + ((drawn - before) / weight) as i64
            }
            Self::Large(total, runs) => {
                let drawn = large_below(total, rng);
                let (before, weight, low) = &runs[runs.partition_point(|run| run.0 <= drawn) - 1];
                low + i64::try_from((drawn - before) / weight).expect("a run is shorter than i64")
            }
        }
    }
}

/// Lemire's method: the top half of a product, with the uneven remainder rejected.
fn small_below(total: u64, rng: &mut impl Rng) -> u64 {
    loop {
        let product = u128::from(rng.next_u64()) * u128::from(total);
        if product as u64 >= total || product as u64 >= total.wrapping_neg() % total {
            return (product >> 64) as u64;
        }
    }
}

fn large_below(total: &UBig, rng: &mut impl Rng) -> UBig {
    loop {
        let limbs: Vec<u64> = total.as_words().iter().map(|_| rng.next_u64()).collect();
        let mut drawn = UBig::from_words(&limbs);
        drawn.clear_high_bits(total.bit_len());
        if drawn < *total {
            return drawn;
        }
    }
}
