//! The cost of the steps of a tree, whose rows are plain lists of sums.

use super::{Cost, LIMB_BITS, Rate, multiply, rows::NANOS_TO_STORE};
use crate::{
    count::tree::{ranked::RankedGroup, sums::SumsBounds},
    dice::Operator,
};

impl SumsBounds {
    /// Bounds on the row of this one under `operator` with `other`, which is known to have at
    /// `most` so many sums.
    pub(in crate::count) fn joined(self, operator: Operator, other: Self, most: f64) -> Self {
        // Every operator but the distance has its extremes at the corners.
        let mut lowest = if operator == Operator::Distance { 0 } else { i64::MAX };
        let mut highest = i64::MIN;
        for a in [self.lowest, self.highest] {
            for b in [other.lowest, other.highest] {
                lowest = lowest.min(operator.apply(a, b));
                highest = highest.max(operator.apply(a, b));
            }
        }
        let len = self.products(operator, other).min(most);
        let size = Self { lowest, highest, len, bits: self.bits + other.bits };
        Self { len: len.min(size.span()), ..size }
    }

    /// The cost of making that row, whose bounds are `joined`.
    pub(in crate::count) fn joining_cost(
        self,
        operator: Operator,
        other: Self,
        joined: Self,
    ) -> Cost {
        let multiplying = multiply(self.limbs(), other.limbs());
        self.held() + other.held() + joined.adding_up(self.products(operator, other), multiplying)
    }

    /// How many pairs of counts a join multiplies.
    fn products(self, operator: Operator, other: Self) -> f64 {
        let chooses = matches!(operator, Operator::Max | Operator::Min);
        if chooses { self.len + other.len } else { self.len * other.len }
    }

    /// Making the row as a list, and holding it.
    pub(in crate::count) fn held(self) -> Cost {
        const NANOS_PER_LIST: f64 = 5000.0;
        const BYTES_PER_ENTRY: Rate = Rate { fixed: 32.0, per_limb: 9.0 };

        Cost {
            nanos: NANOS_PER_LIST + self.len * NANOS_TO_STORE.at(self.limbs()),
            bytes: self.len * BYTES_PER_ENTRY.at(self.limbs()),
        }
    }

    /// Adding so many `products` into a table of this size, and listing it.
    fn adding_up(self, products: f64, nanos_to_multiply: f64) -> Cost {
        /// A table with more sums than this no longer fits the processor's caches.
        const CACHED_SUMS: f64 = 1e5;
        const BYTES_PER_SLOT: f64 = 100.0;
        const NANOS_PER_LIMB_ADDED: f64 = 1.0;

        let table = match (self.is_dense(), self.len <= CACHED_SUMS) {
            (true, true) => CACHED_ARRAY,
            (true, false) => LARGE_ARRAY,
            (false, true) => CACHED_HASH_TABLE,
            (false, false) => LARGE_HASH_TABLE,
        };
        let each = nanos_to_multiply + table.nanos_to_find + NANOS_PER_LIMB_ADDED * self.limbs();
        let nanos = products * each + self.len * table.nanos_to_list;
        Cost { nanos, bytes: self.len * BYTES_PER_SLOT } + self.held() + self.held()
    }

    /// Finding the row's peak, bulk and bell, and its moments, which may have to come from its counts.
    pub(in crate::count) fn summary_cost(self, moments_from_counts: bool) -> Cost {
        const NANOS_PER_SUMMARY: Rate = Rate { fixed: 1e5, per_limb: 5e3 };
        const NANOS_PER_SUM: f64 = 80.0;
        const NANOS_FOR_MOMENTS_PER_SUM: Rate = Rate { fixed: 300.0, per_limb: 10.0 };
        /// Turning the moments into cumulants takes a few long multiplications.
        const NANOS_FOR_CUMULANTS: f64 = 80.0;
        const LONG_MULTIPLICATION_EXPONENT: f64 = 1.6;

        let (len, limbs) = (self.len, self.limbs());
        let mut nanos = NANOS_PER_SUMMARY.at(limbs) + len * NANOS_PER_SUM;
        if moments_from_counts {
            nanos += len * NANOS_FOR_MOMENTS_PER_SUM.at(limbs);
            nanos += NANOS_FOR_CUMULANTS * limbs.powf(LONG_MULTIPLICATION_EXPONENT);
        }
        Cost::time(nanos)
    }
}

/// What one sum takes in a table of ways that are being added up.
struct TableSpeed {
    nanos_to_find: f64,
    nanos_to_list: f64,
}

const CACHED_ARRAY: TableSpeed = TableSpeed { nanos_to_find: 0.0, nanos_to_list: 40.0 };
const LARGE_ARRAY: TableSpeed = TableSpeed { nanos_to_find: 20.0, nanos_to_list: 40.0 };
const CACHED_HASH_TABLE: TableSpeed = TableSpeed { nanos_to_find: 40.0, nanos_to_list: 200.0 };
const LARGE_HASH_TABLE: TableSpeed = TableSpeed { nanos_to_find: 300.0, nanos_to_list: 300.0 };

impl RankedGroup {
    pub fn cost(&self) -> Cost {
        /// Stepping from one binomial coefficient to the next.
        const NANOS_PER_BINOMIAL: Rate = Rate { fixed: 60.0, per_limb: 6.0 };
        /// An average row has only some of the kept ranks filled, from half of the faces.
        const MEAN_SHARE_OF_SUMS: f64 = 0.25;

        let (group, faces) = (&self.0, self.face_count());
        let (dice, kept, size) = (group.count as f64, group.kept() as f64, self.size(group.kept()));
        let multiplying = multiply(size.limbs() / 2.0, size.limbs() / 2.0);
        // For each number of dice that are placed, the face goes to any number of the others.
        let ranks = group.kept_ranks().end as f64;
        let factors = faces * ranks * (dice - (ranks - 1.0) / 2.0);
        let weight_bits = size.bits / dice - faces.log2();
        let choices_limbs = dice * (1.0 + weight_bits.max(0.0)) / 2.0 / LIMB_BITS + 1.0;
        let product = multiply(size.limbs() / 2.0, choices_limbs.min(size.limbs() / 2.0));
        let factors = Cost::time(factors * (product + NANOS_PER_BINOMIAL.at(size.limbs())));

        let unfinished_sums = self.size(group.kept() - 1).len;
        let pairs_of_ranks = kept * (kept + 1.0) / 2.0;
        let products = faces * pairs_of_ranks * unfinished_sums * MEAN_SHARE_OF_SUMS;
        let unfinished_rows = SumsBounds { len: unfinished_sums * kept / 2.0 + dice, ..size };
        size.adding_up(products, multiplying) + unfinished_rows.adding_up(0.0, 0.0) + factors
    }
}
