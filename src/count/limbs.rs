//! Arithmetic on bare limbs: slices of `u64`, least significant first.

use dashu_base::Sign;
use dashu_int::UBig;

/// Up to so many limbs in the shorter number, multiplying limb by limb is the quickest way.
const LONG_MULTIPLICATION: usize = 12;

/// The limbs that a count of so many bits needs. An extra bit covers a rounded logarithm.
pub fn enough_for(bits: f64) -> usize {
    (bits + 1.0) as usize / 64 + 1
}

/// `limbs` without leading zeros. Zero has no limbs.
pub fn trimmed(limbs: &[u64]) -> &[u64] {
    &limbs[..limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1)]
}

/// The base-2 logarithm of a trimmed number, from its top two limbs.
pub fn log2(limbs: &[u64]) -> f64 {
    match *limbs {
        [] => f64::NEG_INFINITY,
        [only] => (only as f64).log2(),
        [.., next, top] => {
            (top as f64 + next as f64 / 2f64.powi(64)).log2() + 64.0 * (limbs.len() - 1) as f64
        }
    }
}

/// A sum of many numbers. Each column is added up on its own, and carries wait for the end.
#[derive(Default)]
pub struct ColumnSums(Vec<u128>);

impl ColumnSums {
    pub fn add(&mut self, limbs: &[u64]) {
        if self.0.len() < limbs.len() {
            self.0.resize(limbs.len(), 0);
        }
        self.0.iter_mut().zip(limbs).for_each(|(column, &limb)| *column += u128::from(limb));
    }

    pub fn total(&self) -> UBig {
        let mut limbs = Vec::with_capacity(self.0.len() + 1);
        let mut carry = 0;
        for column in &self.0 {
            carry += column;
            limbs.push(carry as u64);
            carry >>= 64;
        }
        limbs.push(carry as u64);
        UBig::from_words(&limbs)
    }
}

/// Adds `limbs` to `out`, or takes them away, modulo the size of `out`.
pub fn add(out: &mut [u64], sign: Sign, limbs: &[u64]) {
    add_each(out, sign, limbs, u128::from);
}

/// The same with `limbs` times `weight`.
pub fn add_product(out: &mut [u64], sign: Sign, limbs: &[u64], weight: &[u64]) {
    if weight == [1] {
        return add(out, sign, limbs);
    }
    let (short, long) = if weight.len() <= limbs.len() { (weight, limbs) } else { (limbs, weight) };
    if short.len() > LONG_MULTIPLICATION {
        return add(out, sign, (UBig::from_words(short) * UBig::from_words(long)).as_words());
    }
    for (shift, &factor) in short.iter().enumerate() {
        add_each(&mut out[shift..], sign, long, |limb| u128::from(limb) * u128::from(factor));
    }
}

/// Taking away is adding to the complement: a − b = not (not a + b).
#[inline(always)]
fn add_each(out: &mut [u64], sign: Sign, limbs: &[u64], times: impl Fn(u64) -> u128) {
    let mut pass = |flip: u64| {
        let (low, high) = out.split_at_mut(limbs.len().min(out.len()));
        let mut carry = 0u64;
        for (out, &limb) in low.iter_mut().zip(limbs) {
            let column = times(limb) + u128::from(*out ^ flip) + u128::from(carry);
            (*out, carry) = (column as u64 ^ flip, (column >> 64) as u64);
        }
        for out in high {
            if carry == 0 {
                break;
            }
            let (limb, carried) = (*out ^ flip).overflowing_add(carry);
            (*out, carry) = (limb ^ flip, carried.into());
        }
    };
    match sign {
        Sign::Positive => pass(0),
        Sign::Negative => pass(u64::MAX),
    }
}

/// A small signed number times a large one.
#[derive(Clone, Copy)]
pub struct Product<'a> {
    pub factor: i64,
    pub limbs: &'a [u64],
}

/// Sets `out` to the sum of `products` divided by `odd`.
///
/// The caller guarantees that
/// - the sum is not negative, is a multiple of `odd`, and fits in `out`;
/// - the sizes of the factors add up to less than 2⁶³, so that a column fits 128 bits;
/// - every product has at least as many limbs as `out`.
pub fn sum_and_divide<'a>(
    mut products: impl ExactSizeIterator<Item = Product<'a>>,
    odd: u64,
    out: &mut [u64],
) {
    // With the number of products known, the compiler unrolls them and drops the bounds checks.
    // More than six would not stay in registers, so they take further passes.
    if products.len() <= 6 {
        return last_pass::<false>(products, odd, out);
    }
    out.fill(0);
    while products.len() > 6 {
        fused_pass::<6, true, false>(&mut products, odd, out);
    }
    last_pass::<true>(products, odd, out);
}

fn last_pass<'a, const ADD: bool>(
    mut products: impl ExactSizeIterator<Item = Product<'a>>,
    odd: u64,
    out: &mut [u64],
) {
    match products.len() {
        0 => out.fill(0),
        1 => fused_pass::<1, ADD, true>(&mut products, odd, out),
        2 => fused_pass::<2, ADD, true>(&mut products, odd, out),
        3 => fused_pass::<3, ADD, true>(&mut products, odd, out),
        4 => fused_pass::<4, ADD, true>(&mut products, odd, out),
        5 => fused_pass::<5, ADD, true>(&mut products, odd, out),
        _ => fused_pass::<6, ADD, true>(&mut products, odd, out),
    }
}

/// A product made unsigned. Modulo the size of the result, −c · a = c · (not a) + c.
#[derive(Clone, Copy, Default)]
struct ProductTerm<'a> {
    size: u64,
    /// All ones if the factor is negative.
    flip: u64,
    limbs: &'a [u64],
}

/// Sets `out` to the sum of the next `N` products, with or without what it held, divided or not.
///
/// Exact division can start at the low end (Hensel): each limb of the quotient is the one that
/// clears the lowest limb still standing. So it can follow the addition. Each step waits for the
/// borrow from the last, so a step takes two limbs.
#[inline(never)]
fn fused_pass<'a, const N: usize, const ADD: bool, const DIVIDE: bool>(
    products: &mut impl Iterator<Item = Product<'a>>,
    odd: u64,
    out: &mut [u64],
) {
    let mut terms = [ProductTerm::default(); N];
    for (term, Product { factor, limbs }) in terms.iter_mut().zip(products) {
        *term = ProductTerm { size: factor.unsigned_abs(), flip: (factor >> 63) as u64, limbs };
    }
    let mut carry: u64 = terms.iter().map(|term| term.size & term.flip).sum();
    let (pairs, left_over) = out.as_chunks_mut::<2>();
    let sources = terms.map(|term| &term.limbs.as_chunks::<2>().0[..pairs.len()]);
    let (inverse, mut borrow) = (inverse(odd), 0u64);
    for (i, pair) in pairs.iter_mut().enumerate() {
        for (half, out) in pair.iter_mut().enumerate() {
            column::<N, ADD>(&terms, |term| sources[term][i][half], out, &mut carry);
        }
        if DIVIDE {
            let both = u128::from(pair[1]) << 64 | u128::from(pair[0]);
            let (standing, borrowed) = both.overflowing_sub(borrow.into());
            let quotient = standing.wrapping_mul(inverse);
            *pair = [quotient as u64, (quotient >> 64) as u64];
            // The low limb's product carried if it wrapped the high one's round to `standing`.
            let high = (quotient >> 64) * u128::from(odd);
            let carried = high as u64 > (standing >> 64) as u64;
            borrow = (high >> 64) as u64 + u64::from(carried) + u64::from(borrowed);
        }
    }
    if let [last] = left_over {
        column::<N, ADD>(&terms, |term| terms[term].limbs[2 * pairs.len()], last, &mut carry);
        if DIVIDE {
            *last = last.wrapping_sub(borrow).wrapping_mul(inverse as u64);
        }
    }
}

/// Adds up one `limb` of each term, times its size.
#[inline(always)]
fn column<const N: usize, const ADD: bool>(
    terms: &[ProductTerm; N],
    limb: impl Fn(usize) -> u64,
    out: &mut u64,
    carry: &mut u64,
) {
    let mut column = if ADD { u128::from(*out) } else { 0 };
    for (i, term) in terms.iter().enumerate() {
        column += u128::from(term.size) * u128::from(limb(i) ^ term.flip);
    }
    column += u128::from(*carry);
    (*out, *carry) = (column as u64, (column >> 64) as u64);
}

/// The inverse of an odd number modulo 2¹²⁸. Each Newton step doubles the five right bits.
fn inverse(odd: u64) -> u128 {
    let step = |x: u64| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x)));
    let half = u128::from(step(step(step(step(odd.wrapping_mul(3) ^ 2)))));
    half.wrapping_mul(2u128.wrapping_sub(half * u128::from(odd)))
}

/// Sets `out`, which is as long as `limbs`, to `limbs` shifted right by fewer than 64 bits.
pub fn shift_right(limbs: &[u64], bits: u32, out: &mut [u64]) {
    if bits == 0 {
        return out.copy_from_slice(limbs);
    }
    for ((out, low), high) in out.iter_mut().zip(limbs).zip(&limbs[1..]) {
        *out = low >> bits | high << (64 - bits);
    }
    out[limbs.len() - 1] = limbs[limbs.len() - 1] >> bits;
}

#[cfg(test)]
mod tests {
    use dashu_int::IBig;
    use proptest::prelude::*;

    use super::*;
    use crate::dice::testing::seeded;

    fn limb() -> impl Strategy<Value = u64> {
        prop_oneof![Just(0), Just(1), Just(u64::MAX), Just(1 << 63), any::<u64>()]
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn adding_and_taking_away_a_product_agree_with_big_integers(
            [start, a, b] in [(); 3].map(|()| prop::collection::vec(limb(), 0..16)),
        ) {
            let mut out = [&start[..], &[0; 32]].concat();
            add_product(&mut out, Sign::Positive, &a, &b);
            let [start, x, y] = [&start, &a, &b].map(|limbs| UBig::from_words(limbs));
            prop_assert_eq!(UBig::from_words(&out), &start + x * y);
            // The second goes below zero, and the third comes back.
            for sign in [Sign::Negative, Sign::Negative, Sign::Positive] {
                add_product(&mut out, sign, &a, &b);
            }
            prop_assert_eq!(UBig::from_words(&out), start);
        }

        #[test]
        fn the_fused_pass_agrees_with_big_integers_at_limb_boundaries(
            terms in prop::collection::vec((-(1i64 << 59)..1 << 59, [limb(), limb(), limb()]), 0..14),
            quotient in [limb(), limb(), limb()],
            divisor in 1..1u64 << 59,
            twos in 0..40u32,
        ) {
            // One more product, of either sign, makes the sum a known multiple of the divisor.
            let divisor = (divisor >> twos).max(1) << twos;
            let mut rest = IBig::from(UBig::from_words(&quotient) * divisor);
            let mut padded = Vec::new();
            for (factor, limbs) in terms {
                rest -= UBig::from_words(&limbs) * IBig::from(factor);
                padded.push((factor, [&limbs[..], &[0, 0]].concat()));
            }
            let factor = if rest < IBig::ZERO { -1 } else { 1 };
            padded.push((factor, [rest.into_parts().1.as_words(), &[0; 5]].concat()));
            let products: Vec<_> = padded.iter().map(|(factor, limbs)| Product { factor: *factor, limbs }).collect();

            let (mut divided, mut out) = ([0; 5], [0; 5]);
            sum_and_divide(products.into_iter(), divisor >> divisor.trailing_zeros(), &mut divided);
            shift_right(&divided, divisor.trailing_zeros(), &mut out);
            prop_assert_eq!(trimmed(&out), trimmed(&quotient));
        }
    }
}
