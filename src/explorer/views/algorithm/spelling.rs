//! How the values of a run are written.

use dashu_int::IBig;
use dashu_ratio::Relaxed;

use crate::{distribution::decimal, figure::readable, report::number, trace::Value};

/// The figures of a float, where its every digit is not asked for.
const FIGURES: usize = 5;

pub fn whole(number: &IBig, columns: usize) -> String {
    let (sign, size) = number::signed(number);
    format!("{sign}{}", readable::count(&size, columns.saturating_sub(sign.len())))
}

/// A value in about `columns`, to be read aloud.
pub fn short(value: &Value, columns: usize) -> String {
    match value {
        Value::Whole(number) => whole(number, columns),
        Value::Ratio(count, total) => {
            format!("{}/{}", whole(count, columns), whole(total, columns))
        }
        Value::Float(float) => {
            let spelled = |figures| {
                number::significant(&Relaxed::try_from(*float).unwrap_or_default(), figures)
            };
            (2..=FIGURES)
                .rev()
                .map(spelled)
                .find(|text| text.len() <= columns)
                .unwrap_or_else(|| spelled(1))
        }
    }
}

/// A value with every digit.
pub fn full(value: &Value) -> String {
    match value {
        Value::Whole(number) => number.to_string(),
        Value::Ratio(count, total) => format!("{count}/{total}"),
        Value::Float(float) => format!("{float:?}"),
    }
}

/// An entry of the answer to five places, as the problem asks, but never as 0 if it isn't.
pub fn entry(value: &Value) -> String {
    let Some(exact) = value.exact() else { return "÷0".into() };
    let ((sign, size), below) = (number::signed(exact.numerator()), exact.denominator());
    let tiny = !size.is_zero() && &size * 200_000u32 < *below;
    match tiny || size >= below * 10u32 {
        true => format!("{sign}{}", decimal::scientific(&size, below, 2)),
        false => format!("{sign}{}", decimal::fixed(&size, below, 5)),
    }
}

/// Whether [`short`] gives every digit.
pub fn is_whole(value: &Value, columns: usize) -> bool {
    let fits = |number: &IBig| {
        let (sign, size) = number::signed(number);
        readable::is_whole(&size, columns.saturating_sub(sign.len()))
    };
    match value {
        Value::Whole(number) => fits(number),
        Value::Ratio(count, total) => fits(count) && fits(total),
        Value::Float(_) => false,
    }
}
