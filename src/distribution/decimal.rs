//! Fractions of any size as decimals, rounded half up from the exact value.

use dashu_base::BitTest;
use dashu_int::UBig;

use crate::count::log2;

/// `numerator / denominator` to so many decimal places.
pub fn fixed(numerator: &UBig, denominator: &UBig, places: usize) -> String {
    with_point(&round(numerator, denominator, places as i64), places)
}

/// To so many significant digits, without trailing zeros, and with an exponent if it needs one.
pub fn significant(numerator: &UBig, denominator: &UBig, digits: usize) -> String {
    if numerator.is_zero() {
        return "0".into();
    }
    let (mantissa, exponent) = mantissa(numerator, denominator, digits);
    match (-5..digits as i64).contains(&exponent) {
        true => trim(with_point(&mantissa, (digits as i64 - 1 - exponent) as usize)),
        false => format!("{}e{exponent}", trim(with_point(&mantissa, digits - 1))),
    }
}

/// A fraction above zero as `1.53e-78`.
pub fn scientific(numerator: &UBig, denominator: &UBig, digits: usize) -> String {
    let (mantissa, exponent) = mantissa(numerator, denominator, digits);
    format!("{}e{exponent}", with_point(&mantissa, digits - 1))
}

/// `units` with a point before its last `places` digits.
pub fn with_point(units: &UBig, places: usize) -> String {
    let mut text = format!("{:0>width$}", units.to_string(), width = places + 1);
    if places > 0 {
        text.insert(text.len() - places, '.');
    }
    text
}

/// A decimal without the zeros after its last figure.
pub fn trim(text: String) -> String {
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// How many decimal digits `number` has.
pub fn digits(number: &UBig) -> usize {
    if number.is_zero() { 1 } else { exponent(number, &UBig::ONE) as usize + 1 }
}

/// The first `head` and last `tail` digits of a number that has more than either.
pub fn ends(number: &UBig, head: usize, tail: usize) -> (String, String) {
    let first = floor(number, &UBig::ONE, head as i64 - digits(number) as i64);
    let last = number % UBig::from(10u8).pow(tail);
    (first.to_string(), format!("{:0>tail$}", last.to_string()))
}

/// The fraction times 10^`power`, rounded half up.
pub fn round(numerator: &UBig, denominator: &UBig, power: i64) -> UBig {
    of_floor(numerator, denominator, power + 1, |tenths| (tenths + 5u8) / 10u8)
}

/// The leading `digits` of a fraction above zero, rounded, and the power of ten of the first.
fn mantissa(numerator: &UBig, denominator: &UBig, digits: usize) -> (UBig, i64) {
    let exponent = exponent(numerator, denominator);
    let mantissa = round(numerator, denominator, digits as i64 - 1 - exponent);
    match mantissa == UBig::from(10u8).pow(digits) {
        true => (mantissa / 10u8, exponent + 1),
        false => (mantissa, exponent),
    }
}

/// The whole part of the base-10 logarithm. Floats decide unless it is close to a whole number.
fn exponent(numerator: &UBig, denominator: &UBig) -> i64 {
    let log = (log2(numerator) - log2(denominator)) * 2f64.log10();
    let nearest = log.round();
    if (log - nearest).abs() > 1e-6 {
        return log.floor() as i64;
    }
    let is_below = match nearest as i64 {
        0 => numerator < denominator,
        nearest => floor(numerator, denominator, -nearest).is_zero(),
    };
    nearest as i64 - i64::from(is_below)
}

/// The fraction times 10^`power`, rounded down.
fn floor(numerator: &UBig, denominator: &UBig, power: i64) -> UBig {
    of_floor(numerator, denominator, power, |floor| floor)
}

/// What `finish`, which never goes down, makes of that.
///
/// A few digits of a fraction of huge numbers depend only on their top bits. If bounds made from
/// those bits agree, that proves the answer; if not, the whole division is done.
fn of_floor(numerator: &UBig, denominator: &UBig, power: i64, finish: fn(UBig) -> UBig) -> UBig {
    let tens = [power.max(0), (-power).max(0)].map(|power| power as usize);
    let [top_bits, bottom_bits] = [(numerator, tens[0]), (denominator, tens[1])]
        .map(|(number, tens)| number.bit_len() + tens * 10 / 3);
    let precision = top_bits.saturating_sub(bottom_bits) + 128;
    if bottom_bits > 32 * precision {
        let top = Enclosure::of(numerator, tens[0], precision);
        let bottom = Enclosure::of(denominator, tens[1], precision);
        let quotient = |a: &UBig, b: &UBig| {
            let shared = top.shift.min(bottom.shift);
            finish((a << (top.shift - shared)) / (b << (bottom.shift - shared)))
        };
        let low = quotient(&top.low, &bottom.high);
        if low == quotient(&top.high, &bottom.low) {
            return low;
        }
    }
    let ten = UBig::from(10u8);
    finish(numerator * ten.pow(tens[0]) / (denominator * ten.pow(tens[1])))
}

/// A number between `low` and `high`, times 2^`shift`.
struct Enclosure {
    low: UBig,
    high: UBig,
    shift: usize,
}

impl Enclosure {
    /// `number` times 10^`tens`, to about `precision` bits.
    fn of(number: &UBig, tens: usize, precision: usize) -> Self {
        let mut power = Self::cut(&UBig::ONE, &UBig::ONE, 0, precision);
        for bit in (0..tens.bit_len()).rev() {
            let ten = if tens.bit(bit) { 10u8 } else { 1 };
            power = Self::cut(
                &(power.low.sqr() * ten),
                &(power.high.sqr() * ten),
                2 * power.shift,
                precision,
            );
        }
        let number = Self::cut(number, number, 0, precision);
        Self {
            low: number.low * power.low,
            high: number.high * power.high,
            shift: number.shift + power.shift,
        }
    }

    fn cut(low: &UBig, high: &UBig, shift: usize, precision: usize) -> Self {
        let excess = high.bit_len().saturating_sub(precision);
        Self {
            low: low >> excess,
            high: (high >> excess) + u8::from(excess > 0),
            shift: shift + excess,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dice::testing::seeded;

    fn big(base: u32, power: usize) -> UBig {
        UBig::from(base).pow(power)
    }

    #[test]
    fn ties_round_up_however_large_the_numbers() {
        for scale in [UBig::ONE, big(7, 5000)] {
            let at = |n: u32, d: u32, places| fixed(&(&scale * n), &(&scale * d), places);
            assert_eq!(
                [at(1, 8, 2), at(1, 32, 4), at(1, 2, 0), at(5, 8, 2)],
                ["0.13", "0.0313", "1", "0.63"]
            );
        }
        assert_eq!(fixed(&(big(7, 5000) - 1u8), &(big(7, 5000) * 8u8), 2), "0.12");
    }

    #[test]
    fn significant_digits_carry_and_take_an_exponent_when_small() {
        let at = |n: u32, d: UBig, digits| significant(&n.into(), &d, digits);
        assert_eq!(at(1, big(6, 2), 17), "0.027777777777777778");
        assert_eq!(at(1, big(2, 3), 17), "0.125");
        assert_eq!(at(9995, big(10, 4), 3), "1");
        assert_eq!(at(9995, big(10, 12), 3), "1e-8");
        assert_eq!(at(1, big(6, 100), 3), "1.53e-78");
        assert_eq!(at(1, big(6, 10000), 5), "3.0725e-7782");
        assert_eq!(at(1234, UBig::ONE, 2), "1.2e3");
    }

    #[test]
    fn digits_are_counted_at_powers_of_ten() {
        for power in [1, 19, 20, 5000] {
            assert_eq!(
                (digits(&big(10, power)), digits(&(big(10, power) - 1u8))),
                (power + 1, power)
            );
        }
        assert_eq!(ends(&(big(10, 5000) + 7u8), 3, 4), ("100".into(), "0007".into()));
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_shortcut_agrees_with_long_division(a in 0..9000usize, b in 0..6000usize, wanted in -3..40i64) {
            let (numerator, denominator) = (big(3, a), big(7, b));
            let power = wanted - exponent(&numerator, &denominator);
            let [up, down] = [power, -power].map(|power| big(10, power.max(0) as usize));
            prop_assert_eq!(floor(&numerator, &denominator, power), numerator * up / (denominator * down));
        }
    }
}
