use dashu_int::UBig;

use super::*;
use crate::{
    distribution::Probability,
    language::{Wording, text},
};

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

#[test]
fn a_column_of_percentages_has_nothing_else_in_it() {
    let one_in = |total: u64| Probability { ways: UBig::ONE, total: total.into() };
    let column = [7776, 29_940, 1_000_000, 1_679_616].map(|total| one_in(total).percent(PLACES));
    assert_eq!(column, ["0.013%", "0.0033%", "0.00010%", "5.95e-5%"]);
}

#[test]
fn neighbouring_averages_never_read_the_same() {
    for dice in (1..130).chain([999, 1000, 1001]) {
        let values: Vec<_> = (-40..40).map(|sum| Readout::Average(dice).value(sum)).collect();
        assert!(values.windows(2).all(|pair| pair[0] != pair[1]), "{dice}");
    }
    let exact = |dice, sum| Readout::Average(dice).exact_value(sum);
    assert_eq!([exact(1, 3), exact(2, 7), exact(30, 105)], ["3", "3.5", "3.50"]);
    assert_eq!([exact(30, 106), exact(1000, 3501)], ["106/30 ≈ 3.53", "3.501"]);
}
