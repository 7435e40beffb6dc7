//! Numbers that can be read aloud: `362,797,056` where that fits, and `1.524e76` where not.

use std::fmt::Display;

use dashu_int::UBig;

use crate::distribution::{Distribution, decimal};

/// A count with more digits than this is taken in faster by its exponent.
const MOST_DIGITS: usize = 21;
const FIGURES: usize = 4;

/// Every digit of a count, in groups of three.
pub fn grouped(count: impl Display) -> String {
    let digits = count.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// Whether [`count`] gives every digit in `columns`.
pub fn is_whole(number: &UBig, columns: usize) -> bool {
    let digits = decimal::digits(number);
    digits <= MOST_DIGITS && grouped_width(digits) <= columns.max(3)
}

fn grouped_width(digits: usize) -> usize {
    digits + (digits - 1) / 3
}

/// `number` in at most `columns`, if two figures and the exponent fit.
pub fn count(number: &UBig, columns: usize) -> String {
    if is_whole(number, columns) {
        return grouped(number);
    }
    // Rounding up may lengthen the exponent, so each length is tried.
    let spelled = |figures| decimal::scientific(number, &UBig::ONE, figures);
    let fitting = (2..=FIGURES).rev().map(spelled).find(|text| text.len() <= columns);
    fitting.unwrap_or_else(|| spelled(2))
}

/// How many outcomes there are: whole, or as the power that it is.
pub fn total(of: &Distribution) -> String {
    match of.pool().total_as_power().filter(|_| !is_whole(of.total(), 15)) {
        Some((base, power @ 2..)) if decimal::digits(&base) <= 4 => format!("{base}^{power}"),
        _ => count(of.total(), 15),
    }
}

/// The fewest and the most columns that [`count`] can use for numbers up to `largest`.
pub fn widths(largest: &UBig) -> (usize, usize) {
    let digits = decimal::digits(largest);
    let rounded = FIGURES + 2 + digits.to_string().len();
    match digits <= MOST_DIGITS {
        true => (grouped_width(digits).min(rounded), grouped_width(digits)),
        false => (rounded, rounded),
    }
}
