//! The cost of running a recurrence, whether its counts are stored or streamed.

use dashu_base::UnsignedAbs;
use dashu_int::UBig;

use super::{Cost, LIMB_BITS, LIMB_BYTES, Rate, check_bits, multiply, rows::storing};
use crate::count::{Halt, log2, plain::Halves, reach::TargetWalk, recurrence::Recurrence};

fn limbs_in(number: &UBig) -> f64 {
    number.as_words().len() as f64
}

impl Recurrence {
    /// Running it, without storing its counts.
    pub fn cost(&self) -> Cost {
        const NANOS_TO_START: f64 = 3000.0;
        const NANOS_TO_FIND_A_TERM: f64 = 500.0;
        /// A slot of the ring has one limb to spare, and its length.
        const BYTES_PER_SLOT: Rate = Rate { fixed: 2.0 * LIMB_BYTES, per_limb: LIMB_BYTES };

        let starting = NANOS_TO_START + NANOS_TO_FIND_A_TERM * self.terms.len() as f64;
        let step =
            if self.in_single_limbs().is_some() { self.fused_step() } else { self.heavy_step() };
        Cost {
            nanos: starting + self.len as f64 * step,
            bytes: self.longest_lag() as f64 * BYTES_PER_SLOT.at(self.limbs as f64),
        }
    }

    /// Running it, and looking at each count as it is made.
    pub fn reading_cost(&self) -> Cost {
        const NANOS_TO_READ: Rate = Rate { fixed: 40.0, per_limb: 0.8 };

        self.cost() + Cost::time(self.len as f64 * NANOS_TO_READ.at(self.limbs as f64))
    }

    /// The nanoseconds for one count, when the factors fit machine words.
    fn fused_step(&self) -> f64 {
        const NANOS_TO_DIVIDE: Rate = Rate { fixed: 30.0, per_limb: 1.7 };
        const NANOS_PER_TERM: Rate = Rate { fixed: 4.0, per_limb: 0.6 };

        let limbs = self.limbs as f64;
        NANOS_TO_DIVIDE.at(limbs) + self.terms.len() as f64 * NANOS_PER_TERM.at(limbs)
    }

    /// The same, when the factors are big numbers too.
    fn heavy_step(&self) -> f64 {
        const NANOS_TO_COPY: Rate = Rate { fixed: 100.0, per_limb: 1.0 };
        /// Dividing takes as long as multiplying by a number that is this much longer.
        const EXTRA_LIMBS_TO_DIVIDE: f64 = 2.0;

        let limbs = self.limbs as f64;
        let product = |factor: f64| NANOS_TO_COPY.at(limbs) + multiply(limbs, factor);
        let factors = self.terms.iter().map(|term| limbs_in(&(&term.base).unsigned_abs()));
        factors.map(product).sum::<f64>() + product(limbs_in(&self.lead) + EXTRA_LIMBS_TO_DIVIDE)
    }
}

impl Halves {
    /// Counting and storing the row. It does not rely on a second core.
    pub fn cost(&self) -> Cost {
        let stored = self.recurrences().map(|half| half.len as f64).sum();
        let limbs = self.recurrences().map(|half| half.limbs as f64).fold(0.0, f64::max);
        let storing = storing(stored, self.dice.places() as f64, limbs);
        self.recurrences().map(Recurrence::cost).fold(storing, |sum, cost| sum + cost)
    }
}

impl TargetWalk {
    /// Whether finding both the ways and the chance is within the limits. That depends on size
    /// alone, so every target below an accepted one is accepted too.
    pub(in crate::count) fn check(&self) -> Result<(), Halt> {
        const NANOS_PER_OPERATION: f64 = 40.0;
        /// A number of one limb is never allocated.
        const NANOS_PER_SMALL_OPERATION: f64 = 20.0;
        /// Sliding the window of a run of faces, and adding it in with its weight.
        const OPERATIONS_PER_RUN: f64 = 2.5;
        const OPERATIONS_TO_DIVIDE: f64 = 3.0;
        const BYTES_PER_TOTAL: Rate = Rate { fixed: 48.0, per_limb: 9.0 };

        let bits = log2(&self.total) * self.most_rolls as f64;
        check_bits(bits)?;
        let limbs = bits / LIMB_BITS + 1.0;
        let operations = OPERATIONS_PER_RUN * self.runs.len() as f64 + OPERATIONS_TO_DIVIDE;
        let operation = if bits < LIMB_BITS {
            NANOS_PER_SMALL_OPERATION
        } else {
            NANOS_PER_OPERATION + multiply(limbs, limbs_in(&self.total))
        };
        let cost = Cost {
            nanos: self.length as f64 * operations * operation,
            bytes: self.longest_lag() as f64 * BYTES_PER_TOTAL.at(limbs),
        };
        cost.check()
    }
}
