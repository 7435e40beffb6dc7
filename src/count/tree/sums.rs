//! A row as a plain list: its size, and how it is added up.

use std::collections::HashMap;

use dashu_int::UBig;

use crate::count::cost::Cost;

/// The possible sums, ascending, each with its ways.
pub type Sums = Vec<(i64, UBig)>;

/// Upper bounds on a row.
#[derive(Clone, Copy)]
pub struct Size {
    /// No sum lies outside these.
    pub(super) ends: [i64; 2],
    pub len: f64,
    pub bits: f64,
}

impl Size {
    pub fn limbs(self) -> f64 {
        (self.bits / 64.0).floor() + 1.0
    }

    /// The whole numbers from one end to the other.
    pub(super) fn span(self) -> f64 {
        self.ends[1].abs_diff(self.ends[0]) as f64 + 1.0
    }

    fn is_dense(self) -> bool {
        self.span() <= 4.0 * self.len
    }

    /// Making the row as [`Sums`], and holding it.
    pub(super) fn held(self) -> Cost {
        let (len, limbs) = (self.len, self.limbs());
        Cost { nanos: 5000.0 + len * (20.0 + 3.0 * limbs), bytes: len * (32.0 + 9.0 * limbs) }
    }

    /// Adding so many `products` into a [`Totals`] of this size, and listing it.
    pub(super) fn totalled(self, products: f64, multiplying: f64) -> Cost {
        // A large table no longer fits the processor's caches.
        let (lookup, listing) = match (self.is_dense(), self.len > 1e5) {
            (true, false) => (0.0, 40.0),
            (true, true) => (20.0, 40.0),
            (false, false) => (40.0, 200.0),
            (false, true) => (300.0, 300.0),
        };
        let nanos = products * (multiplying + lookup + self.limbs()) + self.len * listing;
        Cost { nanos, bytes: self.len * 100.0 } + self.held() + self.held()
    }
}

/// Ways that are still being added up, by sum.
pub enum Totals {
    /// The lowest sum, and the ways from there up.
    Dense(i64, Vec<UBig>),
    Sparse(HashMap<i64, UBig>),
}

impl Totals {
    pub fn new(size: Size) -> Self {
        match size.is_dense() {
            true => Self::Dense(size.ends[0], vec![UBig::ZERO; size.span() as usize]),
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
