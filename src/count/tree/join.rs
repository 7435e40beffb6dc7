//! The row of a result, from the rows of its two operands.

use dashu_int::UBig;

use super::sums::{Sums, SumsBounds, WaysAtSums};
use crate::{
    count::{
        Halt, Stop,
        cost::{self, Cost},
    },
    dice::Operator,
};

/// Bounds on the row of `a` and `b` under `operator`, which is known to have at `most` so many sums,
/// and the cost of making it.
pub fn plan(operator: Operator, a: SumsBounds, b: SumsBounds, most: f64) -> (SumsBounds, Cost) {
    // Every operator but the distance has its extremes at the corners.
    let mut lowest = if operator == Operator::Distance { 0 } else { i64::MAX };
    let mut highest = i64::MIN;
    for x in [a.lowest, a.highest] {
        for y in [b.lowest, b.highest] {
            lowest = lowest.min(operator.apply(x, y));
            highest = highest.max(operator.apply(x, y));
        }
    }
    let chooses = matches!(operator, Operator::Max | Operator::Min);
    let products = if chooses { a.len + b.len } else { a.len * b.len };
    let mut size = SumsBounds { lowest, highest, len: products.min(most), bits: a.bits + b.bits };
    size.len = size.len.min(size.span());
    (size, a.held() + b.held() + size.adding_cost(products, cost::multiply(a.limbs(), b.limbs())))
}

/// The row of `a` and `b` under `operator`. It is known to be within `size`.
pub fn join(
    operator: Operator,
    a: &Sums,
    b: &Sums,
    size: SumsBounds,
    stop: &Stop,
) -> Result<Sums, Halt> {
    let mut totals = WaysAtSums::new(size);
    match operator {
        Operator::Max => choose(a.iter(), b.iter(), |x, y| x < y, &mut totals, stop)?,
        Operator::Min => choose(a.iter().rev(), b.iter().rev(), |x, y| x > y, &mut totals, stop)?,
        _ => {
            for (x, x_ways) in a {
                for (y, y_ways) in b {
                    stop.check()?;
                    totals.add(operator.apply(*x, *y), x_ways * y_ways);
                }
            }
        }
    }
    Ok(totals.finish())
}

/// The row of the better of two sums, without listing pairs. Both rows are read from their worst
/// sums on, and each sum wins against all that have been read from the other row.
fn choose<'a, I: Iterator<Item = &'a (i64, UBig)>>(
    a: I,
    b: I,
    is_worse: fn(i64, i64) -> bool,
    totals: &mut WaysAtSums,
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
        totals.add(*sum, ways * &passed[1 - side]);
        passed[side] += ways;
    }
}
