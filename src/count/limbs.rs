//! Arithmetic on bare limbs: slices of `u64`, least significant first.

use dashu_int::UBig;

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
pub struct Tally(Vec<u128>);

impl Tally {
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

/// A small signed number times a large one.
#[derive(Clone, Copy)]
pub struct Product<'a> {
    pub factor: i64,
    pub limbs: &'a [u64],
}

/// Sets `out` to the sum of `products` divided by `odd`, in one pass.
///
/// The caller guarantees that
/// - the sum is not negative, is a multiple of `odd`, and fits in `out`;
/// - the sizes of the factors add up to less than 2⁶³, so that a column fits 128 bits;
/// - every product has at least as many limbs as `out`.
pub fn sum_and_divide(products: &[Product], odd: u64, out: &mut [u64]) {
    // With the number of products known, the compiler unrolls them and drops the bounds checks.
    macro_rules! unrolled {
        ($($count:literal)*) => {
            match products.len() {
                $($count => {
                    let terms = std::array::from_fn::<_, $count, _>(|i| Term::new(products[i], out.len()));
                    fused_pass(&terms, odd, out)
                })*
                _ => {
                    let terms: Vec<Term> = products.iter().map(|&p| Term::new(p, out.len())).collect();
                    fused_pass(&terms, odd, out)
                }
            }
        };
    }
    unrolled!(1 2 3 4 5 6 7);
}

/// A product made unsigned. Modulo the size of the result, −c · a = c · (not a) + c.
struct Term<'a> {
    size: u64,
    /// All ones if the factor is negative.
    flip: u64,
    limbs: &'a [u64],
}

impl<'a> Term<'a> {
    #[inline(always)]
    fn new(Product { factor, limbs }: Product<'a>, len: usize) -> Self {
        Self { size: factor.unsigned_abs(), flip: (factor >> 63) as u64, limbs: &limbs[..len] }
    }
}

/// Exact division can start at the low end (Hensel): each limb of the quotient is the one that
/// clears the lowest limb still standing. So it can follow the addition, limb by limb.
#[inline(always)]
fn fused_pass(terms: &[Term], odd: u64, out: &mut [u64]) {
    let inverse = inverse(odd);
    let mut carry: u64 = terms.iter().map(|term| term.size & term.flip).sum();
    let mut borrow = 0u64;
    for (i, out) in out.iter_mut().enumerate() {
        let mut column = u128::from(carry);
        for term in terms {
            column += u128::from(term.size) * u128::from(term.limbs[i] ^ term.flip);
        }
        carry = (column >> 64) as u64;
        let (standing, borrowed) = (column as u64).overflowing_sub(borrow);
        *out = standing.wrapping_mul(inverse);
        borrow = ((u128::from(*out) * u128::from(odd)) >> 64) as u64 + u64::from(borrowed);
    }
}

/// The inverse of an odd number modulo 2⁶⁴. Each Newton step doubles the five right bits.
fn inverse(odd: u64) -> u64 {
    let step = |x: u64| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x)));
    step(step(step(step(odd.wrapping_mul(3) ^ 2))))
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
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_fused_pass_agrees_with_big_integers_at_limb_boundaries(
            terms in prop::collection::vec((-(1i64 << 59)..1 << 59, [limb(), limb(), limb()]), 0..10),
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
            sum_and_divide(&products, divisor >> divisor.trailing_zeros(), &mut divided);
            shift_right(&divided, divisor.trailing_zeros(), &mut out);
            prop_assert_eq!(trimmed(&out), trimmed(&quotient));
        }
    }
}
