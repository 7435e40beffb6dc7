//! The values in a run of one of the teaching programs.

use super::{counts::with_most_figures, float, integer, signed};
use crate::{distribution::decimal, trace::Value};

/// The figures of a float, where its every digit is not asked for.
const FLOAT_FIGURES: usize = 5;
/// The decimal places that the n-dice problem asks for.
const ANSWER_PLACES: usize = 5;

/// A value in about `columns`, to be read aloud.
pub fn value(value: &Value, columns: usize) -> String {
    match value {
        Value::Whole(number) => integer(number, columns),
        Value::Ratio(count, total) => {
            format!("{}/{}", integer(count, columns), integer(total, columns))
        }
        Value::Float(number) => {
            with_most_figures(1..=FLOAT_FIGURES, columns, |figures| float(*number, figures))
        }
    }
}

/// Whether [`value`] gives every digit.
pub fn is_whole_value(number: &Value, columns: usize) -> bool {
    !matches!(number, Value::Float(_)) && !value(number, columns).contains('e')
}

/// A value with every digit.
pub fn full_value(value: &Value) -> String {
    match value {
        Value::Whole(number) => number.to_string(),
        Value::Ratio(count, total) => format!("{count}/{total}"),
        Value::Float(float) => format!("{float:?}"),
    }
}

/// An entry of the answer to five places, as the problem asks, but never as 0 if it isn't.
pub fn answer_entry(value: &Value) -> String {
    let Some(exact) = value.exact() else { return "÷0".into() };
    let ((sign, size), below) = (signed(exact.numerator()), exact.denominator());
    let tiny = !size.is_zero() && &size * 200_000u32 < *below;
    match tiny || size >= below * 10u32 {
        true => format!("{sign}{}", decimal::scientific(&size, below, 2)),
        false => format!("{sign}{}", decimal::fixed(&size, below, ANSWER_PLACES)),
    }
}
