//! The row of a result, from the rows of its two operands.

use std::collections::HashMap;

use dashu_int::UBig;

use crate::{
    count::{
        Halt, Stop,
        cost::{self, Cost},
    },
    dice::Operator,
};

/// The possible sums, ascending, each with its ways.
pub type Sums = Vec<(i64, UBig)>;

/// Ways that are still being added up, by sum.
#[derive(Clone, Default)]
pub struct Tally(pub HashMap<i64, UBig>);

impl Tally {
    pub fn add(&mut self, sum: i64, ways: UBig) {
        if !ways.is_zero() {
            *self.0.entry(sum).or_default() += ways;
        }
    }

    pub fn finish(self) -> Sums {
        let mut sums: Sums = self.0.into_iter().collect();
        sums.sort_unstable_by_key(|(sum, _)| *sum);
        sums
    }
}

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

    /// Making the row as [`Sums`], and holding it.
    pub(super) fn held(self) -> Cost {
        let (len, limbs) = (self.len, self.limbs());
        Cost { nanos: 5000.0 + len * (20.0 + 3.0 * limbs), bytes: len * (32.0 + 9.0 * limbs) }
    }

    /// Adding so many `products` into a [`Tally`] of this size, and sorting it.
    pub(super) fn tallied(self, products: f64, multiplying: f64) -> Cost {
        // A large table no longer fits the processor's caches.
        let lookup = if self.len > 1e5 { 90.0 } else { 10.0 };
        let nanos = products * (multiplying + lookup + self.limbs()) + self.len * 200.0;
        Cost { nanos, bytes: self.len * 100.0 } + self.held() + self.held()
    }
}

/// The cost of [`join`], and the size of its row, which is known to have at `most` so many sums.
pub fn predict(operator: Operator, a: Size, b: Size, most: f64) -> (Cost, Size) {
    // Every operator but the distance has its extremes at the corners.
    let corners = a.ends.map(|a| b.ends.map(|b| operator.apply(a, b))).concat();
    let least = if operator == Operator::Distance { 0 } else { i64::MAX };
    let ends = corners.iter().fold([least, i64::MIN], |[low, high], &c| [low.min(c), high.max(c)]);
    let products = match operator {
        Operator::Max | Operator::Min => a.len + b.len,
        _ => a.len * b.len,
    };
    let len = products.min(ends[1].abs_diff(ends[0]) as f64 + 1.0).min(most);
    let size = Size { ends, len, bits: a.bits + b.bits };
    (a.held() + b.held() + size.tallied(products, cost::multiply(a.limbs(), b.limbs())), size)
}

pub fn join(operator: Operator, a: &Sums, b: &Sums, stop: &Stop) -> Result<Sums, Halt> {
    let mut tally = Tally::default();
    match operator {
        Operator::Max => choose(a.iter(), b.iter(), |x, y| x < y, &mut tally, stop)?,
        Operator::Min => choose(a.iter().rev(), b.iter().rev(), |x, y| x > y, &mut tally, stop)?,
        _ => {
            for (x, x_ways) in a {
                for (y, y_ways) in b {
                    stop.check()?;
                    tally.add(operator.apply(*x, *y), x_ways * y_ways);
                }
            }
        }
    }
    Ok(tally.finish())
}

/// Walks both rows from their worst sums on. A sum is chosen when the other pool shows one that
/// has been passed, so no pairs are listed.
fn choose<'a, I: Iterator<Item = &'a (i64, UBig)>>(
    a: I,
    b: I,
    is_worse: fn(i64, i64) -> bool,
    tally: &mut Tally,
    stop: &Stop,
) -> Result<(), Halt> {
    let mut rows = [a.peekable(), b.peekable()];
    let mut passed = [UBig::ZERO, UBig::ZERO];
    loop {
        stop.check()?;
        let side = match rows.each_mut().map(|row| row.peek().map(|(sum, _)| *sum)) {
            [Some(x), Some(y)] => usize::from(is_worse(y, x)),
            [x, _] => usize::from(x.is_none()),
        };
        let Some((sum, ways)) = rows[side].next() else { return Ok(()) };
        tally.add(*sum, ways * &passed[1 - side]);
        passed[side] += ways;
    }
}
