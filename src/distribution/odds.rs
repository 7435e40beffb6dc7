//! One counted pool against another, to the digits that a screen shows.
//!
//! The exact chances are sums of products of huge counts. Here the same sums are made of the
//! counts' leading bits. No term is negative, so each result is right to a known share of
//! itself, however small it is. Only if that leaves a digit in doubt is anything counted.

use std::ops::{AddAssign, Mul};

use dashu_int::UBig;

use super::{
    Probability,
    compare::{Comparison, Contender, Contest, beats},
};
use crate::count::{Halt, Stop};

/// The rows of endless dice may not be deep enough for a result of less than one roll in this many.
const RARE: u32 = 1000;

/// How often the first value is greater, equal and less, as the exact chances' percentages.
pub fn odds(
    first: Contender,
    second: Contender,
    places: usize,
    stop: &Stop,
) -> Result<[String; 3], Halt> {
    let [greater, equal] = beats::<Rough>(first, second, Rough::of, stop)?;
    let [less, _] = beats::<Rough>(second, first, Rough::of, stop)?;
    let ways = [greater, equal, less].map(Rough::whole);
    let total = first.dice.total() * second.dice.total();
    let percent = |ways| Probability { ways, total: total.clone() }.percent(places);
    let is_endless = first.dice.pool().is_endless() || second.dice.pool().is_endless();
    let is_too_rare = is_endless && ways.iter().any(|ways| ways * RARE < total);
    let is_certain = ways.iter().filter(|ways| !ways.is_zero()).count() == 1;
    // A term passes through at most one addition for each sum of either row, and a few more
    // roundings. Each is off by at most 2⁻⁵³; twice that is allowed.
    let roundings = first.dice.sum_count() + second.dice.sum_count() + 16;
    let rounded = ways.map(|ways| {
        if ways.is_zero() || is_certain {
            return Some(percent(if ways.is_zero() { ways } else { total.clone() }));
        }
        let error = ((&ways * roundings) >> 52) + 1u8;
        let least = if ways > error { &ways - &error } else { UBig::ONE };
        let most = (ways + error).min(&total - 1u8);
        let [least, most] = [least, most].map(percent);
        (least == most).then_some(least)
    });
    if !is_too_rare && let [Some(greater), Some(equal), Some(less)] = rounded {
        return Ok([greater, equal, less]);
    }
    let Comparison { greater, equal, less, .. } = if first.divisor == second.divisor {
        let contest = Contest::new(first.dice.pool(), second.dice.pool());
        contest.map_err(|error| error.halt)?.run(Some([first.dice, second.dice]), stop)?
    } else {
        Comparison::by_pairing(first, second, stop)?
    };
    Ok([greater, equal, less].map(|chance| chance.percent(places)))
}

/// One limb's worth.
const BASE: f64 = (1u128 << 64) as f64;

/// `leading` · 2⁶⁴^`limbs`: a float whose range has no end. `leading` is 0, or from 1 to 2⁶⁴.
#[derive(Clone, Copy, Default)]
struct Rough {
    leading: f64,
    limbs: usize,
}

impl Rough {
    fn of(count: &[u64]) -> Self {
        let leading = match *count {
            [] => return Self::default(),
            [only] => only as f64,
            [.., next, top] => top as f64 + next as f64 / BASE,
        };
        Self { leading, limbs: count.len() - 1 }
    }

    fn carried(leading: f64, limbs: usize) -> Self {
        match leading > BASE {
            true => Self { leading: leading / BASE, limbs: limbs + 1 },
            false => Self { leading, limbs },
        }
    }

    fn is_zero(self) -> bool {
        self.leading == 0.0
    }

    /// Rounded down.
    fn whole(self) -> UBig {
        let fraction_bits = 60;
        let leading = (self.leading * (1u64 << fraction_bits) as f64) as u128;
        (UBig::from(leading) << (64 * self.limbs)) >> fraction_bits
    }
}

impl AddAssign<&Self> for Rough {
    fn add_assign(&mut self, other: &Self) {
        let (large, small) =
            if self.limbs >= other.limbs { (*self, *other) } else { (*other, *self) };
        let scale = [1.0, 1.0 / BASE].get(large.limbs - small.limbs).copied().unwrap_or(0.0);
        *self = Self::carried(large.leading + small.leading * scale, large.limbs);
    }
}

impl Mul for &Rough {
    type Output = Rough;

    fn mul(self, other: Self) -> Rough {
        match self.is_zero() || other.is_zero() {
            true => Rough::default(),
            false => Rough::carried(self.leading * other.leading, self.limbs + other.limbs),
        }
    }
}

#[cfg(test)]
mod tests {
    use dashu_ratio::RBig;
    use proptest::prelude::*;

    use super::*;
    use crate::{
        dice::{
            Pool,
            testing::{brute_force, pool, seeded, small_pools},
        },
        distribution::Distribution,
    };

    fn agrees_with_the_exact_chances(first: &Pool, second: &Pool) -> [String; 3] {
        let stop = Stop::default();
        let [a, b] = [first, second].map(|pool| Distribution::of(pool).unwrap());
        let shown = odds(Contender::sums(&a), Contender::sums(&b), 2, &stop).unwrap();
        let exact = Contest::new(first, second).unwrap().run(None, &stop).unwrap();
        let exact = [exact.greater, exact.equal, exact.less].map(|chance| chance.percent(2));
        assert_eq!(shown, exact, "{first} against {second}");
        shown
    }

    #[test]
    fn ties_certainties_and_chances_far_below_f64_round_as_the_exact_ones_do() {
        let shown = |first, second| agrees_with_the_exact_chances(&pool(first), &pool(second));
        assert_eq!(shown("500d6+2500", "500d6"), [">99.99%", "7.06e-777%", "0%"]);
        assert_eq!(shown("500d6+2501", "500d6"), ["100%", "0%", "0%"]);
        // 1/32 is exactly on the edge between two roundings.
        assert_eq!(shown("99d6+d{0:31,1000}", "99d6+500"), ["3.13%", "0%", "96.88%"]);
        let [greater, _, less] = shown("700d6", "700d6");
        assert_eq!(greater, less);
        for rival in ["701d6", "300d6", "400d{1..5,6:30}", "d1", "20d100dl1"] {
            shown("700d6", rival);
        }
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn small_pools_round_as_the_exact_chances_do(a in small_pools(), b in small_pools()) {
            agrees_with_the_exact_chances(&a, &b);
        }
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn averages_compare_as_in_a_list_of_every_roll(a in small_pools(), b in small_pools()) {
            let averages = |pool: &Pool| -> Vec<(RBig, UBig)> {
                let average = |sum: i64| RBig::from_parts(sum.into(), pool.kept().into());
                brute_force(pool).into_iter().map(|(sum, ways)| (average(sum), ways)).collect()
            };
            let (mut greater_equal_less, rivals) = (<[UBig; 3]>::default(), averages(&b));
            for (own, own_ways) in averages(&a) {
                for (rival, rival_ways) in &rivals {
                    greater_equal_less[(1 - own.cmp(rival) as i8) as usize] += &own_ways * rival_ways;
                }
            }
            let total: UBig = greater_equal_less.iter().sum();
            let expected = greater_equal_less.map(|ways| Probability { ways, total: total.clone() }.percent(2));

            let counted = [a, b].map(|pool| Distribution::of(&pool).unwrap());
            let [a, b] = counted.each_ref().map(|dice| Contender { dice, divisor: dice.pool().kept() });
            prop_assert_eq!(odds(a, b, 2, &Stop::default()).unwrap(), expected);
        }
    }
}
