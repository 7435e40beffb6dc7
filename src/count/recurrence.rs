//! Straight to the last row: each count from a few counts before it.
//!
//! The row is the coefficients a\[m\] of P = ∏ Fᵢ^eᵢ. With D = ∏ Fᵢ and M = D · Σ eᵢ·x·Fᵢ′/Fᵢ,
//! comparing coefficients in D·x·P′ = M·P gives
//!
//! ```text
//! m · D[0] · a[m] = Σ over j ≥ 1 of (M[j] + j·D[j] − m·D[j]) · a[m−j]
//! ```
//!
//! The factors need not be the dice. A fair die is (1 − xᵏ) / (1 − x), which leaves three terms
//! whatever k is, and any die with long runs of equal weights thins out in the same way.

use std::collections::BTreeMap;

use dashu_base::{Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::{
    cost::{self, Cost},
    faces::{LikeDice, PlacedDie, Power},
    limbs,
};

/// With more terms than this, adding the dice one at a time is quicker.
const MAX_TERMS: usize = 400;

/// If the weights have more extra limbs than this, even finding the terms would be slow.
const MAX_HEAVY_LIMBS: usize = 400;

/// Coefficients by power, without the zeros.
type Polynomial = BTreeMap<i64, IBig>;

/// The factor of a\[m − lag\] is `base − m · slope`.
#[derive(Clone)]
pub struct LagTerm<N> {
    pub lag: usize,
    pub base: N,
    pub slope: N,
}

/// The recurrence for the first `len` counts of some dice.
#[derive(Clone)]
pub struct Recurrence {
    /// By ascending lag.
    pub terms: Vec<LagTerm<IBig>>,
    /// D\[0\].
    pub lead: UBig,
    pub len: usize,
    /// No count has more limbs.
    pub limbs: usize,
    /// The first weights of the dice. a\[0\] is their product, so a further factor scales every count.
    pub first: Vec<Power>,
}

/// The terms and the lead of a [`Recurrence`], where each fits a machine word.
pub struct SingleLimbs {
    pub terms: Vec<LagTerm<i64>>,
    pub lead: u64,
}

impl Recurrence {
    /// None if it has too many terms. `bits` bounds the size of every count.
    pub fn new(dice: &[LikeDice], len: usize, bits: f64) -> Option<Self> {
        let mut factors = Vec::new();
        let mut thinned = IBig::ZERO;
        for LikeDice { faces, count } in dice {
            let (polynomial, times_one_minus_x) = sparsest(faces)?;
            factors.push((polynomial, IBig::from(*count)));
            thinned += if times_one_minus_x { *count } else { 0 };
        }
        if factors.iter().map(|(factor, _)| heavy_limbs(factor)).sum::<usize>() > MAX_HEAVY_LIMBS {
            return None;
        }
        if !thinned.is_zero() {
            factors.push((Polynomial::from([(0, IBig::ONE), (1, IBig::NEG_ONE)]), -thinned));
        }

        // The product rule, one factor at a time.
        let (mut d, mut m) = (Polynomial::from([(0, IBig::ONE)]), Polynomial::new());
        for (factor, power) in factors {
            let derivative = factor.iter().map(|(&j, c)| (j, c * j * &power)).collect();
            m = sum_of_products(&[(&m, &factor), (&d, &derivative)], len)?;
            d = sum_of_products(&[(&d, &factor)], len)?;
        }

        d.keys().for_each(|&lag| _ = m.entry(lag).or_default());
        let terms = m.range(1..).map(|(&lag, coefficient)| {
            let slope = d.get(&lag).cloned().unwrap_or_default();
            LagTerm { lag: lag as usize, base: coefficient + &slope * lag, slope }
        });
        let first_weight =
            |like: &LikeDice| Power { base: like.faces.0[0].weight.clone(), exponent: like.count };
        Some(Self {
            terms: terms.collect(),
            lead: d.get(&0)?.unsigned_abs(),
            len,
            limbs: limbs::enough_for(bits),
            first: dice.iter().map(first_weight).collect(),
        })
    }

    /// The recurrence for the first `len` of its counts.
    pub fn shortened(&self, len: usize) -> Self {
        let mut shortened = Self { len, ..self.clone() };
        shortened.terms.retain(|term| term.lag < len);
        shortened
    }

    /// The cost of running it and reading each count, without storing any.
    pub fn cost(&self) -> Cost {
        let (limbs, terms) = (self.limbs as f64, self.terms.len() as f64);
        let heaviest = self.terms.iter().map(|term| term.base.as_sign_words().1.len()).max();
        let each_term = match self.in_single_limbs() {
            Some(_) => cost::add(limbs),
            None => 3.0 * cost::multiply(limbs, heaviest.unwrap_or(1) as f64),
        };
        // Dividing a count and reading it each take about as long as one of its terms.
        let work = self.len as f64 * (terms + 2.0) * each_term + cost::multiply(limbs, limbs);
        // A slot of the ring has one limb to spare, and its length.
        Cost { work, bytes: self.longest_lag() as f64 * 8.0 * (limbs + 2.0) }
    }

    /// About how long its counts are on the way to the middle. They start as long as a\[0\], and
    /// grow like a parabola.
    pub fn mean_limbs(&self) -> f64 {
        (cost::limbs(Power::bits(&self.first)) + 2.0 * self.limbs as f64) / 3.0
    }

    pub fn first_count(&self) -> UBig {
        Power::product(&self.first)
    }

    /// How many counts back it reads, which is how many it holds.
    pub fn longest_lag(&self) -> usize {
        self.terms.last().map_or(1, |term| term.lag)
    }

    /// The same recurrence in machine words. None unless, for every m, both the divisor and the
    /// sum of the factors' sizes are under 2⁶³.
    pub fn in_single_limbs(&self) -> Option<SingleLimbs> {
        let last = i64::try_from(self.len).ok()?;
        let mut size = 0i64;
        let terms = self.terms.iter().map(|LagTerm { lag, base, slope }| {
            let (base, slope) = (i64::try_from(base).ok()?, i64::try_from(slope).ok()?);
            let at_end = base.checked_sub(last.checked_mul(slope)?)?;
            size = size.checked_add(base.checked_abs()?.max(at_end.checked_abs()?))?;
            Some(LagTerm { lag: *lag, base, slope })
        });
        let lead = i64::try_from(&self.lead).ok()?;
        lead.checked_mul(last)?;
        Some(SingleLimbs { terms: terms.collect::<Option<_>>()?, lead: lead.unsigned_abs() })
    }
}

/// Whether dice with these faces, or with only the higher ones, are sure to have a recurrence.
pub fn is_simple(faces: &PlacedDie) -> bool {
    let heaviest = faces.0.iter().map(|run| run.weight.as_words().len()).max().unwrap_or(1);
    // Each run gives at most two coefficients, and each of those two terms.
    4 * faces.0.len() < MAX_TERMS && (2 * faces.0.len() + 1) * (heaviest - 1) <= MAX_HEAVY_LIMBS
}

fn heavy_limbs(factor: &Polynomial) -> usize {
    factor.values().map(|coefficient| coefficient.as_sign_words().1.len().saturating_sub(1)).sum()
}

/// The die's polynomial, or that times (1 − x) if it has fewer terms, and which it is.
/// A factor common to the weights only scales a\[0\], so it is left out.
fn sparsest(faces: &PlacedDie) -> Option<(Polynomial, bool)> {
    if faces.0.len() > MAX_TERMS {
        return None;
    }
    let common = faces.0.iter().fold(UBig::ZERO, |common, run| (&common).gcd(&run.weight));
    let mut steps = Polynomial::new();
    for run in &faces.0 {
        let weight = &run.weight / &common;
        *steps.entry(run.low).or_default() += &weight;
        *steps.entry(run.high + 1).or_default() -= weight;
    }
    if steps.len() as u64 + 2 <= faces.count() {
        return Some((steps, true));
    }
    Some((faces.each().map(|(place, weight)| (place, (weight / &common).into())).collect(), false))
}

/// Σ a·b, without the powers from `len` up, which the first `len` counts never read.
fn sum_of_products(pairs: &[(&Polynomial, &Polynomial)], len: usize) -> Option<Polynomial> {
    let mut sum = Polynomial::new();
    for (a, b) in pairs {
        for (i, x) in *a {
            for (j, y) in b.iter().take_while(|(j, _)| i + *j < len as i64) {
                *sum.entry(i + j).or_default() += x * y;
            }
            if sum.len() > MAX_TERMS {
                return None;
            }
        }
    }
    sum.retain(|_, coefficient| !coefficient.is_zero());
    Some(sum)
}
