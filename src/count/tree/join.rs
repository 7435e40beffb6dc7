//! The row of a result, from the rows of its two operands.

use dashu_int::UBig;

use super::sums::{Sums, SumsBounds, WaysAtSums};
use crate::{
    count::{Halt, Stop},
    dice::Operator,
};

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
