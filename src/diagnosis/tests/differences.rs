//! What is said of outputs that match no known mistake, and of what a function returns.

use dashu_ratio::RBig;

use super::truth;
use crate::diagnosis::{
    Diagnosis,
    DifferencePattern::{CutShort, OtherN, Scaled, Shifted},
    ReturnForm,
};

#[test]
fn each_pattern_is_found_with_its_number() {
    let times = |top: i32, bottom: u32| Some(Scaled(RBig::from_parts(top.into(), bottom.into())));
    let cases = [
        ("1 3 6 10 15 21 25 27 27 25 21 15 10 6 3 1", Some(OtherN(3))),
        ("2 4 6 8 10 12 10 8 6 4 2", times(2, 1)),
        ("2.78 5.56 8.33 11.11 13.89 16.67 13.89 11.11 8.33 5.56 2.78", times(100, 1)),
        (".0046 .0093 .0139 .0185 .0231 .0278 .0231 .0185 .0139 .0093 .0046", times(1, 6)),
        ("0 1 2 3 4 5 6 5 4 3 2", Some(Shifted(1))),
        ("[null, null, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]", Some(Shifted(2))),
        ("2 3 4 5 6 5 4 3 2 1 0", Some(Shifted(-1))),
        ("2 3 4 5 6 5 4 3 2 1 1", Some(Shifted(-1))),
        ("{0: 1, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 5, 7: 4, 8: 3, 9: 2, 10: 1}", Some(Shifted(-2))),
        ("1 2 3 4 5 6 5 4 3 2", Some(CutShort(11))),
        ("1 2 3 4 5 6 5 0 0 0 0", Some(CutShort(8))),
        ("1 2 3 4 5 7 5 4 3 2 1", None),
        // A known mistake says more than a pattern.
        ("0 0 1 2 3 4 5 6 5 4 3 2 1", None),
    ];
    for (output, pattern) in cases {
        let diagnosis = Diagnosis::of(output, &truth("2d6")).unwrap();
        assert_eq!(diagnosis.pattern(), pattern.as_ref(), "{output}");
    }
}

#[test]
fn an_output_with_no_pattern_has_a_symptom() {
    let cases = [
        ("0 0 0 0 0", "symptom-all-zeros"),
        ("1 1 2 2 3", "symptom-reordered"),
        ("{2: 1, 3: 2, 5: 2, 6: 1}", "symptom-missing"),
        ("1 2 3 2 1 0", "symptom-extra"),
        (".11 NaN .33 .22 .11", "symptom-not-a-number"),
        ("1 2 -1 2 1", "symptom-negative"),
        (".1109 .2218 .3327 .2218 .1111", "symptom-imprecise"),
        ("1 2 2 2 1", "symptom-too-small"),
        ("1 2 4 2 1", "symptom-too-large"),
    ];
    for (output, symptom) in cases {
        let diagnosis = Diagnosis::of(output, &truth("2d3")).unwrap();
        assert_eq!(diagnosis.symptom().map(|it| it.id), Some(symptom), "{output}");
    }
}

#[test]
fn a_function_must_return_what_its_name_asks_for() {
    let is_right = |form, returned| {
        Diagnosis::of_returned(returned, form, &truth("2d2")).map(|it| it.is_right())
    };
    assert_eq!(is_right(ReturnForm::Chances, "[0.25001, 0.49999, 0.25]"), Some(true));
    assert_eq!(is_right(ReturnForm::Chances, "[0.250011, 0.5, 0.25]"), Some(false));
    assert_eq!(is_right(ReturnForm::Chances, "[1, 2, 1]"), Some(false));
    assert_eq!(is_right(ReturnForm::Chances, "[-nan, +Inf, undefined]"), Some(false));
    assert_eq!(is_right(ReturnForm::Counts, "[1.0, 2.0, 1.0]"), Some(true));
    assert_eq!(is_right(ReturnForm::Counts, "[0.25, 0.5, 0.25]"), Some(false));
    assert_eq!(is_right(ReturnForm::Pairs, "[[3, 0.5], [2.0, 0.25], [4, 0.25]]"), Some(true));
    for returned in ["None", "0.25", "[]", "[[2, 0.25], [3, 0.5], [4, 0.25]]"] {
        assert_eq!(is_right(ReturnForm::Chances, returned), None, "{returned}");
    }
    for returned in ["[0.25, 0.5, 0.25]", "[[2, 0.25], [2, 0.5], [4, 0.25]]"] {
        assert_eq!(is_right(ReturnForm::Pairs, returned), None, "{returned}");
    }
}
