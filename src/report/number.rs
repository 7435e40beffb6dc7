//! Numbers for people: whole where they fit, and visibly shortened where they don't.

use dashu_int::{IBig, UBig};
use dashu_ratio::Relaxed;

use crate::{
    distribution::{Distribution, Probability, decimal, normal::Bell},
    language::{Wording, t, text},
};

/// Decimal places in a percentage, unless more are asked for.
pub const PLACES: usize = 2;

/// `number` in at most `columns`: whole, or `1521…8876 (77 digits)`, or `15…76`.
pub fn count(number: &UBig, columns: usize, wording: Wording) -> String {
    let digits = decimal::digits(number);
    if digits <= columns {
        return number.to_string();
    }
    let note = t!(wording, "digit-count", digits = digits);
    match columns.checked_sub(text::width(&note) + wording.width("…")) {
        Some(room @ 4..) => elided(number, room.min(16) + wording.width("…"), wording) + &note,
        _ => elided(number, columns, wording),
    }
}

/// `number` in at most `columns`, with its middle left out if need be.
pub fn elided(number: &UBig, columns: usize, wording: Wording) -> String {
    if decimal::digits(number) <= columns {
        return number.to_string();
    }
    let mark = wording.plain("…");
    let room = columns.saturating_sub(text::width(&mark));
    if room < 2 {
        return mark;
    }
    let (head, tail) = decimal::ends(number, room.div_ceil(2), room / 2);
    format!("{head}{mark}{tail}")
}

/// The sign of `number`, and its size.
pub fn signed(number: &IBig) -> (&'static str, UBig) {
    (if *number < IBig::ZERO { "-" } else { "" }, number.clone().into_parts().1)
}

/// A number of either sign, to so many significant digits.
pub fn significant(number: &Relaxed, digits: usize) -> String {
    let (sign, size) = signed(number.numerator());
    format!("{sign}{}", decimal::significant(&size, number.denominator(), digits))
}

/// A statistic at a glance: three decimal places at most, or three figures if it is tiny.
pub fn brief(number: &Relaxed) -> String {
    let (sign, size) = signed(number.numerator());
    let below = number.denominator();
    match &size * 100u8 < *below || decimal::digits(&size) > decimal::digits(below) + 20 {
        true => significant(number, 3),
        false => format!("{sign}{}", decimal::trim(decimal::fixed(&size, below, 3))),
    }
}

/// A chance as a reduced fraction whose parts each take at most `columns`.
pub fn reduced(chance: &Probability, columns: usize, wording: Wording) -> String {
    let Probability { ways, total } = chance.reduced();
    ratio(&ways, &total, columns, wording)
}

fn ratio(top: &UBig, bottom: &UBig, columns: usize, wording: Wording) -> String {
    let top = count(top, columns, wording);
    if bottom.is_one() { top } else { format!("{top}/{}", count(bottom, columns, wording)) }
}

/// The largest gap between the exact and the normal cumulative curves.
pub fn gap(bell: &Bell) -> String {
    significant(&Relaxed::try_from(bell.gap).unwrap_or_default(), 3)
}

/// How often a sum is expected, to two places, and never as 0 if it can happen.
pub fn expected((ways, total): &(UBig, UBig)) -> String {
    match !ways.is_zero() && ways * 200u8 < *total {
        true => decimal::scientific(ways, total, 3),
        false => decimal::fixed(ways, total, PLACES),
    }
}

/// The likeliest sums: `10, 11`, or their number and range if there are many.
pub fn modes(distribution: &Distribution, wording: Wording) -> String {
    let count: usize = distribution.summary().peaks.iter().map(|peak| peak.len()).sum();
    listed_modes(distribution.modes(), count, wording)
}

/// The same for `count` sums.
pub fn listed_modes(
    mut modes: impl DoubleEndedIterator<Item = i64>,
    count: usize,
    wording: Wording,
) -> String {
    if count <= 3 {
        return modes.map(|sum| sum.to_string()).collect::<Vec<_>>().join(", ");
    }
    let (low, high) = (modes.next().unwrap_or_default(), modes.next_back().unwrap_or_default());
    match high.abs_diff(low) + 1 == count as u64 {
        true => t!(wording, "sum-range", low = low, high = high),
        false => t!(wording, "sums-between", count = count, low = low, high = high),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_count_is_shortened_visibly_and_never_overflows() {
        let (number, wording) = (UBig::from(6u8).pow(100), Wording::default());
        assert_eq!(count(&number, 21, wording), "6533…7376 (78 digits)");
        assert_eq!(count(&number, 7, wording), "653…376");
        assert_eq!(count(&number, 78, wording), number.to_string());
        assert!((1..90).all(|columns| text::width(&count(&number, columns, wording)) <= columns));
    }
}
