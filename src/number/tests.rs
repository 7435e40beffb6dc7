use dashu_int::UBig;

use super::*;
use crate::language::{Wording, text};

#[test]
fn counts_are_grouped_or_rounded_half_up() {
    let six = |power| UBig::from(6u8).pow(power);
    assert_eq!(count(&six(11), 11), "362,797,056");
    assert_eq!(count(&six(11), 10), "3.628e8");
    assert_eq!(count(&six(100), 40), "6.533e77");
    assert_eq!(count(&six(100), 7), "6.53e77");
    assert_eq!(count(&UBig::from(9_999_500_000u64), 7), "1.00e10");
    assert_eq!(count(&six(3), 0), "216");
}

#[test]
fn a_long_count_is_shortened_visibly_and_never_overflows() {
    let (number, wording) = (UBig::from(6u8).pow(100), Wording::default());
    assert_eq!(elided(&number, 21, wording), "6533…7376 (78 digits)");
    assert_eq!(elided(&number, 7, wording), "653…376");
    assert_eq!(elided(&number, 78, wording), number.to_string());
    assert!((1..90).all(|columns| text::width(&elided(&number, columns, wording)) <= columns));
}
