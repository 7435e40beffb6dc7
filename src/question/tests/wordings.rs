//! Reading questions, and echoing them.

use std::collections::BTreeSet;

use super::*;
use crate::{
    dice::testing::seeded,
    language::{Language, Wording},
    report::question::{echo, formula, in_words},
};

fn mistake(text: &str) -> String {
    Wording::default().say(&text.parse::<Question>().unwrap_err().message)
}

#[test]
fn ranges_are_read_as_people_type_them() {
    use SumRange::*;
    for (range, spellings) in [
        (Exactly(7), &[" 7\n", "=7", "== +7", "007", "7..7", "Sum is 7", "点数和为７"][..]),
        (Exactly(-7), &["=-7", "− 7"]),
        (Below(300), &["<300", "x < 300", "300>x"]),
        (AtMost(3), &["《＝３", "..3", "..=3", "=<3", "AT  most 3", "至多3"]),
        (AtLeast(10), &["≥ 10", "=>10", "10+", "10..", "10…", "10..=", "at least 10", "至少10"]),
        (Above(0), &[">0"]),
        (Between(5, 9), &["5..9", "5。。9", "5–9", "5~9", "5...9", "5 to 9", "9 >= x >= 5"]),
        (Between(-5, -2), &["-5..-2", "-5--2"]),
    ] {
        for typed in spellings {
            assert_eq!(question(typed).as_range(), Some(range), "{typed}");
        }
    }
    for (typed, sums) in [("5<x<9", 6..=8), ("5<=x<9", 5..=8), ("5<x<=6", 6..=6)] {
        assert_eq!(question(typed).as_range().unwrap().sums(), sums);
    }
}

#[test]
fn the_canonical_form_shows_how_a_question_was_read() {
    for (typed, canonical) in [
        ("7,11", "7 or 11"),
        ("more than 8 given at least one 6", "sum >8 given any 6"),
        ("central 95%", "95%"),
        ("any 6 or 9 > sum ≥ 5", "any 6 or sum 5<=x<9"),
        ("100, 200、300", "100 or 200 or 300"),
        ("10.. or (2,3) and not ODD", ">=10 or (2 or 3) and not odd"),
        ("偶数已知至少8", "even given >=8"),
        ("非（3的倍数 或 质数）且≠4", "not (multiple of 3 or prime) and !=4"),
        ("7|any 6", "sum 7 given any 6"),
        ("any 6 and even", "any 6 and sum even"),
        ("(any 5) or 6", "any 5 or sum 6"),
        ("doubles or 7", "same or sum 7"),
        ("at least two sixes | the first is odd", "at least 2 dice show 6 given first odd"),
        ("7 or mean 3.40-3.6", "sum 7 or average 3.4..3.6"),
        ("no sixes and a triple", "no 6 and 3 of a kind"),
        ("99.70 ％", "99.7%"),
    ] {
        assert_eq!(question(typed).to_string(), canonical);
    }
}

#[test]
fn what_reads_two_ways_is_refused_with_both_spellings() {
    for (typed, readings) in [
        (">=3,500", [">=3500", ">=3 or 500"]),
        ("1,000,000", ["1000000", "1 or 000 or 000"]),
        ("between 5 and 9", ["5..9", "5<x<9"]),
        ("点数之和在5到9之间", ["点数之和在5..9", "点数之和在5<x<9"]),
        ("first 6, second 5", ["first 6 and second 5", "first 6 or second 5"]),
        ("10以上", [">=10", ">10"]),
        ("average 3,5", ["average 3, average 5", "average 3, sum 5"]),
        ("any 5 or 6", ["any 5 or any 6", "any 5 or sum 6"]),
        ("first 1,2,3", ["first 1, first 2, first 3", "first 1, sum 2, sum 3"]),
        ("all >=2 and <=4", ["all >=2 and all <=4", "all >=2 and sum <=4"]),
        ("any odd or prime", ["any odd or any prime", "any odd or sum prime"]),
    ] {
        let message = mistake(typed);
        assert!(readings.iter().all(|one| message.contains(&format!("‘{one}’"))), "{message}");
        assert_ne!(question(readings[0]), question(readings[1]));
    }
}

#[test]
fn a_mistake_names_its_cause() {
    let (deep, long) = ("(".repeat(33) + "7" + &")".repeat(33), "7,".repeat(40_000));
    for (typed, cause) in [
        ("", "missing"),
        ("7 or", "missing"),
        ("given 7", "missing"),
        ("5 to", "number is missing"),
        ("5 9", "between two parts"),
        ("7.5", "whole numbers"),
        ("9..5", "5..9"),
        ("5<x<6", "no whole number"),
        ("5<x>3", "signs differ"),
        ("evens", "how many dice?"),
        ("evenn", "did you mean ‘even’?"),
        ("more then 4", "did you mean ‘than’?"),
        ("least 4", "did you mean ‘at least’?"),
        ("质树", "did you mean ‘质数’?"),
        ("点数之和是十二", "in digits"),
        ("one 6 and the other 4 or 5", "the other die or the sum"),
        ("one 6 or the other 5", "one even and the other odd"),
        ("zzzzzz", "questions look like"),
        ("the lowest is even", "2d6kl1"),
        ("the numbers are even", "which dice?"),
        ("one or two sixes", "1..2 sixes"),
        ("5 or 6 on the first die", "first 5..6"),
        ("the sum is not 7 or 11", "not (7 or 11)"),
        ("divisible by 2 or 3", "each in full"),
        ("two pairs", "three of a kind"),
        (">4 <9", "between two parts"),
        (">=3 500", "between two parts"),
        ("average even", "compared with a number"),
        ("average 0.1234567890123456789", "18 decimals"),
        ("1e3", "‘e’"),
        ("multiple of 0", "above 0"),
        ("7|8|9", "one condition"),
        ("(7", "closing bracket"),
        ("7)", "never opened"),
        ("0%", "above 0"),
        ("100.1%", "at most 100"),
        ("95% given even", "on its own"),
        ("1000000000000000001", "10^18"),
        (&deep, "limit of 32"),
        (&long, "64 KiB"),
    ] {
        assert!(mistake(typed).contains(cause), "{typed}: {}", mistake(typed));
    }
}

#[test]
fn a_question_is_echoed_in_words_and_in_symbols() {
    let chinese = Wording::new(Language::Chinese, false);
    let seven = question("7 | any 6");
    assert_eq!(in_words(&seven, chinese), "已知有骰子的点数为 6，点数和恰好为 7");
    for (typed, words, symbols) in [
        ("7 | any 6", "the sum is exactly 7, given that some die shows 6", "sum = 7 | any 6"),
        ("7,11", "the sum is 7 or 11", "sum = 7 or 11"),
        ("not any >4", "no die is above 4", "not (any > 4)"),
        (
            "same or odd and !=9",
            "all the dice match or (the sum is odd and the sum is other than 9)",
            "all match or (sum odd and sum ≠ 9)",
        ),
    ] {
        assert_eq!(in_words(&question(typed), Wording::default()), words);
        assert_eq!(formula(&question(typed), Wording::default()), symbols);
    }
}

#[test]
fn ordinary_wordings_mean_what_they_say() {
    let mut wrong = Vec::new();
    for line in include_str!("../../../tests/data/wordings.tsv").lines().skip(1) {
        let [dice, worded, means] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let by_sum = |text| {
            let answer = answer(dice, text).map_err(|refusal| format!("{refusal:?}"))?;
            let ways = |sum| [answer.hits(sum..=sum), answer.allowed(sum..=sum)];
            Ok((1..=60).map(ways).collect::<Vec<_>>())
        };
        let found = worded.parse::<Question>().map_err(|error| error.to_string());
        if found.clone().and_then(|_| by_sum(worded)) != Ok(by_sum(means).unwrap()) {
            wrong.push(format!("{worded}: {:?}", found.map(|question| question.to_string())));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_spelling_has_two_meanings() {
    let mut seen = BTreeSet::new();
    parse::spellings().for_each(|spelling| assert!(seen.insert(spelling), "{spelling}"));
}

#[test]
fn the_echo_warns_of_what_may_surprise() {
    let noted = |dice, text| echo(&question(text), [&pool(dice)], Wording::default());
    assert!(noted("3d6", "doubles").contains("‘pair’"));
    assert!(noted("2d20kl1", "any 20").contains("dropped dice count"));
    assert_eq!(
        [noted("2d6", "doubles"), noted("2d20kl1", "20")],
        ["all the dice match", "the sum is exactly 20"]
    );
}

/// Text that is close enough to a question to get past the first word.
fn near_questions() -> impl Strategy<Value = String> {
    let tokens = "1 6 0 500 500 , , ( ) .. . - + % < >= != x sum any all first not and or given | \
                  even prime same 至少 或 的倍数 ３ ， ² \u{1b} 1000000000000000000";
    let tokens: Vec<&str> = tokens.split(' ').chain([" "; 8]).chain(["multiple of"]).collect();
    prop::collection::vec(prop::sample::select(tokens), 0..9).prop_map(|tokens| tokens.concat())
}

/// Any words of the language, with numbers and joining words among them.
fn strings_of_words() -> impl Strategy<Value = String> {
    let common = "0 1 2 6 3.5 one two dice of and or , is not first average".split(' ');
    let word = prop_oneof![
        select(parse::spellings().collect::<Vec<_>>()),
        select(common.collect::<Vec<_>>())
    ];
    prop::collection::vec(word, 1..7).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_canonical_form_parses_back(original in questions()) {
        prop_assert_eq!(question(&original.to_string()), original);
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn no_string_panics_and_errors_point_into_it(text in prop_oneof![near_questions(), strings_of_words(), any::<String>()]) {
        match text.parse::<Question>() {
            Ok(parsed) => {
                prop_assert_eq!(&question(&parsed.to_string()), &parsed);
                prop_assert!(!in_words(&parsed, Wording::default()).is_empty());
                let answer = parsed.chance(&pool("2d3"));
                prop_assert!(answer.iter().all(|answer| answer.chance.ways <= answer.chance.total));
            }
            Err(error) => {
                prop_assert!(text.get(error.span()).is_some());
                prop_assert!(!Wording::default().say(&error.message).contains(char::is_control));
            }
        }
    }
}
