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

use dashu_base::Gcd;
use dashu_int::UBig;

use super::{
    Halt, Stop,
    faces::Faces,
    limbs::{self, Product},
};

/// With more terms than this, adding the dice one at a time is quicker.
const MAX_TERMS: usize = 400;

/// Coefficients by power, without the zeros.
type Polynomial = BTreeMap<i64, i64>;

/// The factor of a\[m − lag\] is `base − m · slope`.
struct Term {
    lag: usize,
    base: i64,
    slope: i64,
}

/// The recurrence for the first `len` counts of some dice.
pub struct Recurrence {
    /// By ascending lag. For each m below `len`, the sizes of the factors add up to under 2⁶³.
    terms: Vec<Term>,
    /// D\[0\]. Times `len`, it is under 2⁶³.
    lead: u64,
    len: usize,
}

impl Recurrence {
    /// None if it has too many terms, or weights so heavy that its factors overflow a limb.
    pub fn new(dice: &[(Faces, u64)], len: usize) -> Option<Self> {
        let mut factors = Vec::new();
        let mut thinned = 0i64;
        for (faces, count) in dice {
            let count = i64::try_from(*count).ok()?;
            let (polynomial, times_one_minus_x) = sparsest(faces)?;
            factors.push((polynomial, count));
            thinned += if times_one_minus_x { count } else { 0 };
        }
        if thinned > 0 {
            factors.push((Polynomial::from([(0, 1), (1, -1)]), -thinned));
        }

        // The product rule, one factor at a time.
        let (mut d, mut m) = (Polynomial::from([(0, 1)]), Polynomial::new());
        for (factor, power) in factors {
            let slopes =
                factor.iter().map(|(&j, c)| Some((j, c.checked_mul(j)?.checked_mul(power)?)));
            let derivative: Polynomial = slopes.collect::<Option<_>>()?;
            m = sum_of_products(&[(&m, &factor), (&d, &derivative)], len)?;
            d = sum_of_products(&[(&d, &factor)], len)?;
        }

        let last = i64::try_from(len).ok()?;
        d.keys().for_each(|&lag| _ = m.entry(lag).or_default());
        let mut terms = Vec::new();
        let mut size = 0i64;
        for (&lag, &coefficient) in m.range(1..) {
            let slope = d.get(&lag).copied().unwrap_or(0);
            let base = coefficient.checked_add(lag.checked_mul(slope)?)?;
            let at_end = base.checked_sub(last.checked_mul(slope)?)?;
            size = size.checked_add(base.checked_abs()?.max(at_end.checked_abs()?))?;
            terms.push(Term { lag: lag as usize, base, slope });
        }
        let lead = d.get(&0)?;
        lead.checked_mul(last)?;
        Some(Self { terms, lead: lead.unsigned_abs(), len })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn terms(&self) -> usize {
        self.terms.len()
    }

    /// How many counts back it reads, which is how many it holds.
    pub fn memory(&self) -> usize {
        self.terms.last().map_or(1, |term| term.lag)
    }

    /// Hands `each` the place and limbs of every count but the zeros, starting from `first`.
    /// No count has more than `max_limbs`.
    pub fn run(
        &self,
        first: &UBig,
        max_limbs: usize,
        stop: &Stop,
        mut each: impl FnMut(usize, &[u64]),
    ) -> Result<(), Halt> {
        // The latest counts live in a ring of slots, each padded with zeros. A sum of products
        // takes one limb more than its longest count. Slots not yet written are the zeros
        // before the row's start.
        let (slots, stride) = (self.memory(), max_limbs + 1);
        let mut ring = vec![0u64; slots * stride];
        let mut lengths = vec![0usize; slots];
        let mut quotient = vec![0u64; stride];

        lengths[0] = first.as_words().len();
        ring[..lengths[0]].copy_from_slice(first.as_words());
        each(0, first.as_words());

        for m in 1..self.len {
            stop.check()?;
            let slot = m % slots;
            let mut longest = 0;
            let products = self.terms.iter().map(|term| {
                let from = if slot >= term.lag { slot - term.lag } else { slot + slots - term.lag };
                longest = longest.max(lengths[from]);
                Product { factor: term.base - m as i64 * term.slope, limbs: &ring[from * stride..] }
            });
            let products: Vec<Product> = products.collect();

            let divisor = m as u64 * self.lead;
            let twos = divisor.trailing_zeros();
            let quotient = &mut quotient[..longest + 1];
            limbs::sum_and_divide(&products, divisor >> twos, quotient);

            let count = &mut ring[slot * stride..][..lengths[slot].max(quotient.len())];
            let (low, stale) = count.split_at_mut(quotient.len());
            limbs::shift_right(quotient, twos, low);
            stale.fill(0);
            let count = limbs::trimmed(low);
            lengths[slot] = count.len();
            if !count.is_empty() {
                each(m, count);
            }
        }
        Ok(())
    }
}

/// The die's polynomial, or that times (1 − x) if it has fewer terms, and which it is.
/// A factor common to the weights only scales a\[0\], so it is left out.
fn sparsest(faces: &Faces) -> Option<(Polynomial, bool)> {
    if faces.0.len() > MAX_TERMS {
        return None;
    }
    let common = faces.0.iter().fold(UBig::ZERO, |common, run| (&common).gcd(&run.weight));
    let small = |weight: &UBig| i64::try_from(weight / &common).ok();
    let mut steps = Polynomial::new();
    for run in &faces.0 {
        *steps.entry(run.low).or_default() += small(&run.weight)?;
        *steps.entry(run.high + 1).or_default() -= small(&run.weight)?;
    }
    if steps.len() as u64 + 2 <= faces.count() {
        return Some((steps, true));
    }
    let plain = faces.each().map(|(place, weight)| Some((place, small(weight)?)));
    Some((plain.collect::<Option<_>>()?, false))
}

/// Σ a·b, without the powers from `len` up, which the first `len` counts never read.
fn sum_of_products(pairs: &[(&Polynomial, &Polynomial)], len: usize) -> Option<Polynomial> {
    let mut sum = Polynomial::new();
    for (a, b) in pairs {
        for (i, x) in *a {
            for (j, y) in b.iter().take_while(|(j, _)| i + *j < len as i64) {
                let coefficient = sum.entry(i + j).or_default();
                *coefficient = coefficient.checked_add(x.checked_mul(*y)?)?;
            }
            if sum.len() > MAX_TERMS {
                return None;
            }
        }
    }
    sum.retain(|_, coefficient| *coefficient != 0);
    Some(sum)
}
