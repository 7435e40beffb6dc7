//! Draws one face of a die, by rejection, so that none is favoured by even one part in 2⁶⁴.

use chacha20::rand_core::Rng;
use dashu_base::BitTest;
use dashu_int::UBig;

use crate::dice::Die;

/// Turns a number below the die's total weight into a face.
pub enum Picker {
    Small { total: u64, runs: Vec<PlacedRun<u64>> },
    Large { total: UBig, runs: Vec<PlacedRun<UBig>> },
}

/// Consecutive faces of equal weight, and where they start among all the weights of the die.
pub struct PlacedRun<Weight> {
    before: Weight,
    weight: Weight,
    low: i64,
}

impl Picker {
    pub fn new(die: &Die) -> Self {
        let mut total = UBig::ZERO;
        let mut runs = Vec::new();
        for run in die.runs() {
            runs.push(PlacedRun {
                before: total.clone(),
                weight: run.weight.clone(),
                low: run.low,
            });
            total += &run.weight * run.len();
        }
        let small = |number: &UBig| u64::try_from(number).ok();
        let small_runs = runs.iter().map(|run| {
            Some(PlacedRun {
                before: small(&run.before)?,
                weight: small(&run.weight)?,
                low: run.low,
            })
        });
        match (small(&total), small_runs.collect()) {
            (Some(total), Some(runs)) => Self::Small { total, runs },
            _ => Self::Large { total, runs },
        }
    }

    pub fn pick(&self, rng: &mut impl Rng) -> i64 {
        match self {
            Self::Small { total, runs } => {
                let drawn = small_below(*total, rng);
                let run = &runs[runs.partition_point(|run| run.before <= drawn) - 1];
                run.low + ((drawn - run.before) / run.weight) as i64
            }
            Self::Large { total, runs } => {
                let drawn = large_below(total, rng);
                let run = &runs[runs.partition_point(|run| run.before <= drawn) - 1];
                let step = (drawn - &run.before) / &run.weight;
                run.low + i64::try_from(step).expect("a run is shorter than i64")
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
