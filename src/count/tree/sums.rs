//! A row as a plain list: its size, and how it is added up.

use std::collections::HashMap;

use dashu_int::UBig;

use crate::count::cost::{self, Cost};

/// The possible sums, ascending, each with its ways.
pub type Sums = Vec<(i64, UBig)>;

/// Upper bounds on a row.
#[derive(Clone, Copy)]
pub struct SumsBounds {
    pub lowest: i64,
    pub highest: i64,
    /// The possible sums.
    pub len: f64,
    /// The size of the total, and so of any count.
    pub bits: f64,
}

impl SumsBounds {
    pub fn limbs(self) -> f64 {
        cost::limbs(self.bits)
    }

    /// The whole numbers from one end to the other.
    pub fn span(self) -> f64 {
        self.highest.abs_diff(self.lowest) as f64 + 1.0
    }

    /// Whether an array over the whole span serves better than a hash table.
    pub fn is_dense(self) -> bool {
        const MAX_SLOTS_PER_SUM: f64 = 4.0;
        self.span() <= MAX_SLOTS_PER_SUM * self.len
    }

    /// The memory that the row takes as a list.
    pub fn held(self) -> Cost {
        Cost::memory(self.len * cost::number_bytes(self.limbs()))
    }

    /// The cost of adding so many `products` into [`WaysAtSums`] of this size, and of listing it.
    pub fn adding_cost(self, products: f64, multiplying: f64) -> Cost {
        const BYTES_PER_SLOT: f64 = 100.0;

        let finding = if self.is_dense() { 0.0 } else { cost::LOOKUP };
        let each = multiplying + finding + cost::add(self.limbs());
        let work = products * each + self.len * cost::LOOKUP;
        Cost { work, bytes: self.len * BYTES_PER_SLOT } + self.held() + self.held()
    }
}

/// Ways that are still being added up, by sum.
pub enum WaysAtSums {
    /// The lowest sum, and the ways from there up.
    Dense(i64, Vec<UBig>),
    Sparse(HashMap<i64, UBig>),
}

impl WaysAtSums {
    pub fn new(size: SumsBounds) -> Self {
        match size.is_dense() {
            true => Self::Dense(size.lowest, vec![UBig::ZERO; size.span() as usize]),
            false => Self::Sparse(HashMap::new()),
        }
    }

    /// A sum without ways may lie outside the row.
    pub fn add(&mut self, sum: i64, ways: UBig) {
        match self {
            _ if ways.is_zero() => {}
            Self::Dense(lowest, all) => all[(sum - *lowest) as usize] += ways,
            Self::Sparse(all) => *all.entry(sum).or_default() += ways,
        }
    }

    /// The sums so far, in any order.
    pub fn so_far(&self) -> Vec<(i64, &UBig)> {
        let is_reached = |(_, ways): &(i64, &UBig)| !ways.is_zero();
        match self {
            Self::Dense(lowest, all) => (*lowest..).zip(all).filter(is_reached).collect(),
            Self::Sparse(all) => {
                all.iter().map(|(sum, ways)| (*sum, ways)).filter(is_reached).collect()
            }
        }
    }

    pub fn finish(self) -> Sums {
        let is_reached = |(_, ways): &(i64, UBig)| !ways.is_zero();
        let mut sums: Sums = match self {
            Self::Dense(lowest, all) => (lowest..).zip(all).filter(is_reached).collect(),
            Self::Sparse(all) => all.into_iter().filter(is_reached).collect(),
        };
        sums.sort_unstable_by_key(|(sum, _)| *sum);
        sums
    }
}
