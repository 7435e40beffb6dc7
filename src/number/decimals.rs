//! Numbers with a decimal point.

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{PLACES, elided, ratio, signed};
use crate::{
    distribution::{decimal, moments::Moments, normal::Bell},
    language::Wording,
};

/// The digits of a float that its rounding errors have not reached.
const FLOAT_DIGITS: usize = 12;
/// The decimal places or figures of a number that is taken in at a glance.
const BRIEF_DIGITS: usize = 3;
/// A statistic with more digits than this before its point gets an exponent.
const LONGEST_WHOLE_PART: usize = 20;

/// A number of either sign, to so many significant digits.
pub fn significant(number: &Relaxed, digits: usize) -> String {
    let (sign, size) = signed(number.numerator());
    format!("{sign}{}", decimal::significant(&size, number.denominator(), digits))
}

/// A number of either sign, to so many decimal places.
pub fn fixed(number: &Relaxed, places: usize) -> String {
    let (sign, size) = signed(number.numerator());
    format!("{sign}{}", decimal::fixed(&size, number.denominator(), places))
}

/// A mean or a σ in a column: so many decimal places, unless those would show it as 0.
pub fn statistic(number: &Relaxed, places: usize) -> String {
    let text = fixed(number, places);
    let looks_like_zero = !number.is_zero() && !text.contains(|c| matches!(c, '1'..='9'));
    if looks_like_zero { significant(number, BRIEF_DIGITS) } else { text }
}

/// For programs: a reduced fraction if the number is exact, and so many digits if not.
pub fn fraction_or_digits(number: &Relaxed, is_exact: bool, digits: usize) -> String {
    if is_exact { number.to_string() } else { significant(number, digits) }
}

/// A mean or a variance as a fraction whose parts take at most `columns`, or else at a glance.
pub fn fraction(number: &Relaxed, is_exact: bool, columns: usize, wording: Wording) -> String {
    let (sign, size) = signed(number.numerator());
    let spelled = || ratio(&size, number.denominator(), |part| elided(part, columns, wording));
    if is_exact { format!("{sign}{}", spelled()) } else { brief(number) }
}

/// `E(X) = 7` and `Var(X) = 35/6`.
pub fn expectation_and_variance(
    moments: &Moments,
    columns: usize,
    wording: Wording,
) -> [String; 2] {
    let sign = if moments.are_exact { "=" } else { "≈" };
    [("E(X)", &moments.mean), ("Var(X)", &moments.variance)].map(|(name, value)| {
        wording.plain(&format!(
            "{name} {sign} {}",
            fraction(value, moments.are_exact, columns, wording)
        ))
    })
}

/// A float to so many significant digits, if it has them.
pub fn float(value: f64, digits: usize) -> String {
    significant(&Relaxed::try_from(value).unwrap_or_default(), digits.min(FLOAT_DIGITS))
}

/// The number, at most 1, whose base-10 logarithm is given. It may be far too small for a float.
pub fn from_logarithm(log10: f64, digits: usize) -> String {
    let mut exponent = log10.floor();
    // The exponent has used up some of the logarithm's digits.
    let exponent_digits = exponent.abs().log10() as usize;
    let places = (digits - 1).min(FLOAT_DIGITS.saturating_sub(exponent_digits));
    let scale = 10f64.powi(places as i32);
    let mut units = (10f64.powf(log10 - exponent) * scale).round();
    if units >= 10.0 * scale {
        units = scale;
        exponent += 1.0;
    }
    let with_places = |places| decimal::trim(decimal::with_point(&(units as u64).into(), places));
    match exponent {
        -5.0.. => with_places(places + -exponent as usize),
        _ => format!("{}e{exponent}", with_places(places)),
    }
}

/// A statistic at a glance: three decimal places at most, or three figures if it is tiny or huge.
pub fn brief(number: &Relaxed) -> String {
    let (_, size) = signed(number.numerator());
    let below = number.denominator();
    let is_tiny = &size * 100u8 < *below;
    let is_huge = decimal::digits(&size) > decimal::digits(below) + LONGEST_WHOLE_PART;
    match is_tiny || is_huge {
        true => significant(number, BRIEF_DIGITS),
        false => decimal::trim(fixed(number, BRIEF_DIGITS)),
    }
}

/// The largest gap between the exact and the normal cumulative chance, at the edges of the bars.
pub fn gap(bell: &Bell) -> String {
    float(bell.gap, BRIEF_DIGITS)
}

/// How often a sum is expected, to two places, and never as 0 if it can happen.
pub fn expected((ways, total): &(UBig, UBig)) -> String {
    match !ways.is_zero() && ways * 200u8 < *total {
        true => decimal::scientific(ways, total, BRIEF_DIGITS),
        false => decimal::fixed(ways, total, PLACES),
    }
}
