//! Whole numbers: in full where they fit, and visibly shortened where they don't.
//!
//! A screen or a chart rounds a long count, as in `1.524e76`, so that sizes compare at a glance.
//! A command's text elides it, as in `1521…8876 (77 digits)`, so that every digit shown is true.

use std::{fmt::Display, ops::RangeInclusive};

use dashu_int::{IBig, UBig};

use crate::{
    distribution::{Distribution, decimal},
    language::{Wording, t, text},
};

/// A count with more digits than this is taken in faster by its exponent.
const MOST_WHOLE_DIGITS: usize = 21;
/// The significant figures of a rounded count.
const MOST_FIGURES: usize = 4;
/// The digits that an elided count keeps, when there is also room to say how many it has.
const FEWEST_KEPT_DIGITS: usize = 4;
const MOST_KEPT_DIGITS: usize = 16;
/// The columns for the number of outcomes, and the digits of a base that is written as a power.
const TOTAL_COLUMNS: usize = 15;
const MOST_BASE_DIGITS: usize = 4;

/// Every digit of a count, in groups of three.
pub fn grouped(count: impl Display) -> String {
    let digits = count.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

fn grouped_width(digits: usize) -> usize {
    digits + (digits - 1) / 3
}

/// Whether [`count`] gives every digit in `columns`.
pub fn is_whole(number: &UBig, columns: usize) -> bool {
    let digits = decimal::digits(number);
    digits <= MOST_WHOLE_DIGITS && grouped_width(digits) <= columns.max(3)
}

/// `number` grouped or rounded to at most `columns`, if two figures and the exponent fit.
pub fn count(number: &UBig, columns: usize) -> String {
    if is_whole(number, columns) {
        return grouped(number);
    }
    with_most_figures(2..=MOST_FIGURES, columns, |figures| {
        decimal::scientific(number, &UBig::ONE, figures)
    })
}

/// The longest spelling that fits in `columns`, or else the shortest.
///
/// Rounding up may lengthen an exponent, so each number of figures is tried.
pub(super) fn with_most_figures(
    figures: RangeInclusive<usize>,
    columns: usize,
    spell: impl Fn(usize) -> String,
) -> String {
    let fewest = *figures.start();
    let fitting = figures.rev().map(&spell).find(|text| text.len() <= columns);
    fitting.unwrap_or_else(|| spell(fewest))
}

/// [`count`] for a number that may be negative.
pub fn integer(number: &IBig, columns: usize) -> String {
    let (sign, size) = signed(number);
    format!("{sign}{}", count(&size, columns.saturating_sub(sign.len())))
}

/// The sign of `number`, and its size.
pub fn signed(number: &IBig) -> (&'static str, UBig) {
    (if *number < IBig::ZERO { "-" } else { "" }, number.clone().into_parts().1)
}

/// How many outcomes there are: whole, or as the power that it is.
pub fn total(of: &Distribution) -> String {
    match of.pool().total_as_power().filter(|_| !is_whole(of.total(), TOTAL_COLUMNS)) {
        Some((base, power @ 2..)) if decimal::digits(&base) <= MOST_BASE_DIGITS => {
            format!("{base}^{power}")
        }
        _ => count(of.total(), TOTAL_COLUMNS),
    }
}

/// `2 to 12`, or `1 and up` where there is no end.
pub fn range(ends: [Option<i64>; 2], wording: Wording) -> String {
    match ends {
        [Some(low), Some(high)] => t!(wording, "sum-range", low = low, high = high),
        [Some(low), None] => t!(wording, "and-up", low = low),
        [None, Some(high)] => t!(wording, "and-down", high = high),
        [None, None] => t!(wording, "no-ends"),
    }
}

/// The columns that [`count`] can use for numbers up to `largest`, from the fewest to the most.
pub fn widths(largest: &UBig) -> RangeInclusive<usize> {
    let digits = decimal::digits(largest);
    let rounded = MOST_FIGURES + ".e".len() + digits.to_string().len();
    match digits <= MOST_WHOLE_DIGITS {
        true => grouped_width(digits).min(rounded)..=grouped_width(digits),
        false => rounded..=rounded,
    }
}

/// `number` in at most `columns`: whole, or `1521…8876 (77 digits)`, or `15…76`.
pub fn elided(number: &UBig, columns: usize, wording: Wording) -> String {
    let digits = decimal::digits(number);
    if digits <= columns {
        return number.to_string();
    }
    let mark = wording.plain("…");
    let note = t!(wording, "digit-count", digits = digits);
    let room = columns.saturating_sub(text::width(&mark));
    let ends = |kept: usize| {
        let (head, tail) = decimal::ends(number, kept.div_ceil(2), kept / 2);
        format!("{head}{mark}{tail}")
    };
    match room.saturating_sub(text::width(&note)) {
        kept @ FEWEST_KEPT_DIGITS.. => ends(kept.min(MOST_KEPT_DIGITS)) + &note,
        _ if room >= 2 => ends(room),
        _ => mark,
    }
}

/// `top/bottom` with each part spelled by `spell`, or `top` alone if `bottom` is 1.
pub fn ratio(top: &UBig, bottom: &UBig, spell: impl Fn(&UBig) -> String) -> String {
    if bottom.is_one() { spell(top) } else { format!("{}/{}", spell(top), spell(bottom)) }
}
