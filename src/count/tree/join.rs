//! The row of a result, from the rows of its two operands.

use dashu_int::UBig;

use super::sums::{Size, Sums, Totals};
use crate::{
    count::{
        Halt, Stop,
        cost::{self, Cost},
    },
    dice::Operator,
};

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
    let mut size = Size { ends, len: products.min(most), bits: a.bits + b.bits };
    size.len = size.len.min(size.span());
    (a.held() + b.held() + size.totalled(products, cost::multiply(a.limbs(), b.limbs())), size)
}

/// `size` is the one that [`predict`] gave.
pub fn join(operator: Operator, a: &Sums, b: &Sums, size: Size, stop: &Stop) -> Result<Sums, Halt> {
    let mut totals = Totals::new(size);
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

/// Walks both rows from their worst sums on. A sum is chosen when the other pool shows one that
/// has been passed, so no pairs are listed.
fn choose<'a, I: Iterator<Item = &'a (i64, UBig)>>(
    a: I,
    b: I,
    is_worse: fn(i64, i64) -> bool,
    totals: &mut Totals,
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
