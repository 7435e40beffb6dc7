//! Each horse's exact chance of winning.
//!
//! A horse with w ways out of T wins a race to k steps if it takes its last step after m steps by
//! the others, none of whom has k. Let e(w) = Σ (wx)ʳ/r! for r < k: the exponential series, cut off
//! below the finish. If cₘ is the coefficient of xᵐ in the product of the other horses' series, then
//!
//! ```text
//! P(it wins) = wᵏ/(k−1)! · Σ cₘ · (k−1+m)!/Tᵏ⁺ᵐ
//! ```
//!
//! Every series is multiplied by (k−1)!, to keep to whole numbers. The product of them all is made
//! once, and each horse's own series is divided out of it.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::longest;
use crate::{
    count::{
        Halt, Stop,
        cost::{self, Cost},
    },
    dice::Pool,
    distribution::{Distribution, Probability, plan},
};

/// The chance of each possible sum, from the lowest up.
pub fn chances(dice: &Distribution, finish: u64, stop: &Stop) -> Result<Vec<Probability>, Halt> {
    let (steps, horses) = (finish as usize, dice.sum_count());
    let mut all = vec![UBig::ONE];
    for (_, ways) in dice.counts() {
        all = product(&all, &series(&ways, steps), stop)?;
    }
    let factorial: UBig = (1..finish).map(UBig::from).product();
    // Each horse's series has a factor (k−1)! too many. One of them is the (k−1)! above the line.
    let total = factorial.pow(horses - 1) * dice.total().pow(longest(horses, finish) as usize);
    let mut by_ways: BTreeMap<UBig, UBig> = BTreeMap::new();
    let chance = |(_, ways): (i64, UBig)| {
        if !by_ways.contains_key(&ways) {
            let others = quotient(&all, &series(&ways, steps), stop)?;
            // `orders` is (k−1+m)!/(k−1)!, and Horner's rule supplies the powers of T.
            let (mut wins, mut orders) = (UBig::ZERO, UBig::ONE);
            for (coefficient, rolls) in others.iter().zip(finish..) {
                wins = wins * dice.total() + coefficient * &orders;
                orders *= rolls;
            }
            by_ways.insert(ways.clone(), wins * ways.pow(steps));
        }
        Ok(Probability { ways: by_ways[&ways].clone(), total: total.clone() })
    };
    dice.counts().map(chance).collect()
}

/// The coefficients of (k−1)! · e(w).
fn series(ways: &UBig, steps: usize) -> Vec<UBig> {
    let mut terms = vec![(1..steps).map(UBig::from).product::<UBig>()];
    for r in 1..steps {
        terms.push(&terms[r - 1] * ways / r);
    }
    terms
}

fn product(long: &[UBig], short: &[UBig], stop: &Stop) -> Result<Vec<UBig>, Halt> {
    let mut terms = vec![UBig::ZERO; long.len() + short.len() - 1];
    for (at, a) in long.iter().enumerate() {
        stop.check()?;
        terms[at..].iter_mut().zip(short).for_each(|(term, b)| *term += a * b);
    }
    Ok(terms)
}

/// Undoes [`product`], from the lowest term up.
fn quotient(whole: &[UBig], factor: &[UBig], stop: &Stop) -> Result<Vec<UBig>, Halt> {
    let mut terms: Vec<UBig> = Vec::new();
    for term in &whole[..=whole.len() - factor.len()] {
        stop.check()?;
        let known: UBig = terms.iter().rev().zip(&factor[1..]).map(|(a, b)| a * b).sum();
        terms.push((term - known) / &factor[0]);
    }
    Ok(terms)
}

/// What [`chances`] takes, and reducing them, if every horse has its own number of ways.
pub fn cost(pool: &Pool, horses: usize, finish: u64) -> Result<Cost, Halt> {
    let (steps, terms) = (finish as f64, longest(horses, finish) as f64);
    let roll_bits = plan(pool).map_err(|error| error.halt)?.size().bits;
    let series_bits = steps * (steps.log2() + roll_bits);
    let bits = horses as f64 * steps * steps.log2() + terms * roll_bits;
    cost::check_bits(bits)?;
    let (long, short) = (cost::limbs(bits), cost::limbs(series_bits));
    let orders = cost::limbs(terms * terms.log2());
    let each = terms * (steps * cost::multiply(long, short) + cost::multiply(long, orders)) / 2.0;
    let memory = Cost::memory((2.0 * terms + 3.0 * horses as f64) * cost::number_bytes(long));
    Ok(Cost::work(each + cost::reduce(long)) * horses as f64 + memory)
}
