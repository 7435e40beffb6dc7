use proptest::prelude::*;

use super::{
    Pool, SumRange,
    testing::{pool, seeded, small_pools},
};
use crate::language::Wording;

#[test]
fn canonical_notation_keeps_terms_order_and_suffixes() {
    for (typed, canonical) in [
        ("11", "11d6"),
        ("D6+d6", "1d6+1d6"),
        ("4d6 DL", "4d6dl1"),
        ("-d4 + 010", "-1d4+10"),
        ("3+4df", "3+4dF"),
        ("d[0 : .60, 1:2/6, 2..2:1, 3 .. 5:2.0]", "1d{0:0.6,1:1/3,2,3..5:2}"),
        ("\u{feff}２Ｗ６\u{3000}－\u{a0}１\r\n", "2d6-1"),
        ("2К【1，2】", "2d{1,2}"),
    ] {
        assert_eq!(pool(typed).to_string(), canonical);
    }
}

#[test]
fn weights_are_scaled_by_the_smallest_whole_number() {
    let weights = |notation| {
        let pool = pool(notation);
        let faces = pool.first().die.faces();
        faces.map(|(face, weight)| format!("{face}:{weight}")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(weights("d{0:2,1:4}"), "0:2 1:4");
    assert_eq!(weights("d{0:0.6,1:0.4}"), "0:3 1:2");
    assert_eq!(weights("d{0:1/4,1:1/6,2}"), "0:3 1:2 2:12");
    assert_eq!(weights("d{1..3,2..4,9:0}"), "1:1 2:2 3:2 4:1");
}

#[test]
fn the_meaning_is_echoed() {
    let words = |notation| pool(notation).in_words(Wording::default());
    assert_eq!(words("4d6dl1"), "4 six-sided dice, keep the highest 3");
    assert_eq!(words("d17-2"), "1 die with 17 sides, minus 2");
    assert_eq!(words("2d{0,1:3}"), "2 loaded dice with faces 0, 1");
}

#[test]
fn questions_are_read_as_people_type_them() {
    use SumRange::*;
    for (typed, question) in [
        (" 7\n", Exactly(7)),
        ("=-7", Exactly(-7)),
        ("<300", Below(300)),
        ("《＝３", AtMost(3)),
        ("≥ 10", AtLeast(10)),
        ("10+", AtLeast(10)),
        ("10..", AtLeast(10)),
        (">0", Above(0)),
        ("5..9", Between(5, 9)),
        ("5。。9", Between(5, 9)),
        ("5–9", Between(5, 9)),
        ("-5..-2", Between(-5, -2)),
    ] {
        assert_eq!(typed.parse(), Ok(question), "{typed}");
    }
    for typed in ["", "7.5", "9..5", "5 9", "<", "!=7", "5-", "1e3", "99999999999999999999"] {
        assert!(typed.parse::<SumRange>().is_err(), "{typed}");
    }
}

/// Text that is close enough to notation to get past the first token.
fn near_notation() -> impl Strategy<Value = String> {
    let tokens = "d d d 1 2 6 0 { } [ ] , : .. . / + - kh dl k F % * > <= cs r ! ３ д ² \u{1b} \
                  9223372036854775807 1000000000000000000 18446744073709551615";
    let tokens: Vec<&str> = tokens.split(' ').chain([" "]).collect();
    prop::collection::vec(prop::sample::select(tokens), 0..10).prop_map(|tokens| tokens.concat())
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn no_string_panics_and_errors_point_into_it(text in prop_oneof![near_notation(), any::<String>()]) {
        match text.parse::<Pool>() {
            Ok(parsed) => prop_assert_eq!(pool(&parsed.to_string()), parsed),
            Err(error) => {
                prop_assert!(text.get(error.span()).is_some());
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
        if let Err(error) = text.parse::<SumRange>() {
            prop_assert!(text.get(error.span()).is_some());
        }
    }

    #[test]
    fn canonical_notation_parses_back(original in small_pools()) {
        prop_assert_eq!(pool(&original.to_string()), original);
    }
}
