//! Runs a recurrence along a row, holding only the few counts that it still has to read.

use dashu_int::{IBig, UBig};

use super::{
    limbs::{self, Product},
    recurrence::{LagTerm, Recurrence, SingleLimbs},
};

/// The counts of a recurrence, one at a time. Whoever reads them may store them, add them up or
/// write them out.
pub struct Walk {
    recurrence: Recurrence,
    /// The quick form of the recurrence, unless the weights are too heavy for it.
    single_limbs: Option<SingleLimbs>,
    ring: Ring,
    quotient: Vec<u64>,
    next: usize,
}

/// The latest counts, in slots that are padded with zeros. Slots not yet written are the zeros
/// before the row's start.
struct Ring {
    limbs: Vec<u64>,
    lengths: Vec<usize>,
    stride: usize,
    /// The slot of the count that is being made, which holds the oldest until then.
    now: usize,
}

impl Walk {
    pub fn new(recurrence: Recurrence) -> Self {
        // A sum of products takes one limb more than its longest count.
        let (slots, stride) = (recurrence.longest_lag(), recurrence.limbs + 1);
        let mut ring =
            Ring { limbs: vec![0; slots * stride], lengths: vec![0; slots], stride, now: 0 };
        ring.store(&recurrence.first_count());
        let single_limbs = recurrence.in_single_limbs();
        Self { recurrence, single_limbs, ring, quotient: vec![0; stride], next: 0 }
    }

    /// The next place and the limbs of its count. An impossible sum has no limbs.
    pub fn step(&mut self) -> Option<(usize, &[u64])> {
        let (m, ring) = (self.next, &mut self.ring);
        if m == self.recurrence.len {
            return None;
        }
        self.next += 1;
        if m > 0 {
            ring.now = if ring.now + 1 == ring.lengths.len() { 0 } else { ring.now + 1 };
            match &self.single_limbs {
                Some(SingleLimbs { terms, lead }) => {
                    ring.fused_step(terms, m, *lead, &mut self.quotient)
                }
                None => ring.heavy_step(&self.recurrence, m),
            }
        }
        Some((m, ring.count(ring.now)))
    }
}

impl Ring {
    fn back(&self, lag: usize) -> usize {
        if self.now >= lag { self.now - lag } else { self.now + self.lengths.len() - lag }
    }

    fn count(&self, slot: usize) -> &[u64] {
        &self.limbs[slot * self.stride..][..self.lengths[slot]]
    }

    /// Replaces the oldest count with the `len` limbs that `write` makes.
    fn replace(&mut self, len: usize, write: impl FnOnce(&mut [u64])) {
        let slot = &mut self.limbs[self.now * self.stride..][..self.lengths[self.now].max(len)];
        let (count, stale) = slot.split_at_mut(len);
        write(count);
        stale.fill(0);
        self.lengths[self.now] = limbs::trimmed(count).len();
    }

    fn store(&mut self, count: &UBig) {
        self.replace(count.as_words().len(), |slot| slot.copy_from_slice(count.as_words()));
    }

    fn fused_step(&mut self, terms: &[LagTerm<i64>], m: usize, lead: u64, quotient: &mut [u64]) {
        let longest = terms.iter().map(|term| self.lengths[self.back(term.lag)]).max();
        let quotient = &mut quotient[..longest.unwrap_or(0) + 1];
        let products = terms.iter().map(|term| Product {
            factor: term.base - m as i64 * term.slope,
            limbs: &self.limbs[self.back(term.lag) * self.stride..],
        });
        let divisor = m as u64 * lead;
        let twos = divisor.trailing_zeros();
        limbs::sum_and_divide(products, divisor >> twos, quotient);
        self.replace(quotient.len(), |slot| limbs::shift_right(quotient, twos, slot));
    }

    fn heavy_step(&mut self, recurrence: &Recurrence, m: usize) {
        let products = recurrence.terms.iter().map(|term| {
            (&term.base - &term.slope * m) * UBig::from_words(self.count(self.back(term.lag)))
        });
        let (_, sum) = products.sum::<IBig>().into_parts();
        self.store(&(sum / (&recurrence.lead * m)));
    }
}
