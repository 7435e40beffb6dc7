use std::{collections::BTreeMap, sync::Arc};

use dashu_int::UBig;
use proptest::prelude::*;

use super::{Answer, Atom, Event, Question, Refusal, Subject, Test, Verdict};
use crate::{
    count::Stop,
    dice::{
        Pool, SumRange,
        testing::{pool, seeded, small_pools},
    },
    distribution::Distribution,
    language::{Language, Wording},
    report::question::{formula, in_words},
};

fn question(text: &str) -> Question {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn answer(dice: &str, text: &str) -> Result<Answer, Refusal> {
    question(text).answer(&Arc::new(Distribution::of(&pool(dice)).unwrap()), &Stop::default())
}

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
        ("5-", "number is missing"),
        ("5 9", "between two parts"),
        ("7.5", "whole numbers"),
        ("9..5", "5..9"),
        ("5<x<6", "no whole number"),
        ("5<x>3", "signs differ"),
        ("evens", "‘evens’"),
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
    let chinese = Wording { language: Language::Chinese, ascii: false };
    let seven = question("7 | any 6");
    assert_eq!(in_words(&seven, chinese), "已知有骰子的点数为 6，点数和恰好为 7");
    for (typed, words, symbols) in [
        ("7 | any 6", "the sum is exactly 7, given that some die is 6", "sum = 7 | any 6"),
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
fn primes_agree_with_trial_division_and_known_large_cases() {
    for n in -5..5000i64 {
        assert_eq!(Test::Prime.passes(n), n > 1 && (2..n).all(|by| n % by != 0), "{n}");
    }
    assert!(Test::Prime.passes(999_999_999_999_999_989));
    // Composite, though it passes for every witness up to 19.
    assert!(!Test::Prime.passes(10_670_053 * 32_010_157));
}

#[test]
fn face_questions_meet_their_closed_forms() {
    let power = |base: u16, n| UBig::from(base).pow(n);
    assert_eq!(answer("60d6", "any 6").unwrap().chance.ways, power(6, 60) - power(5, 60));
    let blind = |dice, text| question(text).chance(&pool(dice)).map(|reading| reading.chance);
    assert_eq!(blind("3000d6", "all <6").unwrap().ways, power(5, 3000));
    let birthdays: UBig = (343..=365u16).map(UBig::from).product();
    assert_eq!(blind("23d365", "different").unwrap().ways, birthdays);
    let every_face = (1..=6).map(|face| format!("any {face}")).collect::<Vec<_>>().join(" and ");
    // 6! times the Stirling number S(20, 6).
    let onto = UBig::from(4_306_078_895_384u64 * 720);
    assert_eq!(answer("20d6", &every_face).unwrap().chance.ways, onto);
}

#[test]
fn too_many_dice_are_refused_with_some_that_fit() {
    let Err(Refusal::Limit { fit: Some(fit), .. }) = question("any 6").check(&pool("5000d6"))
    else {
        panic!("it was not refused")
    };
    assert!(fit.dice() > 100 && question("any 6").check(&fit).is_ok());
}

#[test]
fn many_runs_of_sums_add_up_over_any_stretch() {
    let (dice, even) = (Distribution::of(&pool("50d6")).unwrap(), answer("50d6", "even").unwrap());
    for (low, high) in (40..310).step_by(7).flat_map(|low| (45..310).map(move |high| (low, high))) {
        let ways = (low..=high).filter(|sum| sum % 2 == 0).map(|sum| dice.ways_to(sum));
        assert_eq!(even.hits(low..=high), ways.sum());
    }
}

fn events() -> impl Strategy<Value = Event> {
    use SumRange::*;
    let test = (-3..12i64, 1..5i64, 0..11usize).prop_map(|(n, more, kind)| {
        let ranges = [Exactly(n), AtLeast(n), AtMost(n), Above(n), Below(n), Between(n, n + more)];
        let others = [Test::Not(n), Test::Even, Test::Odd, Test::Prime, Test::Multiple(more)];
        ranges.map(Test::In).into_iter().chain(others).nth(kind).unwrap()
    });
    let subjects = vec![Subject::Sum, Subject::Sum, Subject::Any, Subject::All, Subject::First];
    let atom = prop_oneof![
        6 => (prop::sample::select(subjects), test).prop_map(|(of, test)| Event::Atom(Atom::Is(of, test))),
        1 => Just(Event::Atom(Atom::Same)),
        1 => Just(Event::Atom(Atom::Different)),
    ];
    atom.prop_recursive(2, 5, 2, |inner| {
        prop_oneof![
            inner.clone().prop_map(|event| Event::Not(Box::new(event))),
            prop::collection::vec(inner.clone(), 2..4).prop_map(Event::And),
            prop::collection::vec(inner, 2..4).prop_map(Event::Or),
        ]
    })
}

fn questions() -> impl Strategy<Value = Question> {
    (events(), prop::option::of(events()))
        .prop_map(|(event, given)| Question::Chance { event, given })
}

/// Flat pools of every kind, and formulas, successes, rerolls and middles.
fn pools() -> impl Strategy<Value = Pool> {
    let others = "d6*d6 abs(d6-d6) max(2d4,d{0,7:2})-d3 5-2d4/2 (d4-3)*2d3kl1 4d6cs>=5-d2 \
                  3d4kh2cs3 4d5dl1dh1 2d6ro1+d4min2 3d4rr2cs>=1 min(d3,d3,d3)+2d2";
    let others: Vec<Pool> = others.split(' ').map(pool).collect();
    prop_oneof![small_pools(), prop::sample::select(others)]
}

/// Every ordered roll: its faces, its sum and its weight.
fn rolls(pool: &Pool) -> impl Iterator<Item = (Vec<i64>, i64, UBig)> {
    let mut rolls = vec![(Vec::new(), UBig::ONE)];
    for die in pool.thrown().unwrap() {
        let longer = rolls.iter().flat_map(|(faces, ways)| {
            die.faces().map(move |(face, weight)| ([&faces[..], &[face]].concat(), ways * weight))
        });
        rolls = longer.collect();
    }
    rolls.into_iter().map(|(faces, ways)| (faces.clone(), pool.sum_of(&faces), ways))
}

fn happens(event: &Event, faces: &[i64], sum: i64) -> bool {
    let pairs = || (0..faces.len()).flat_map(|b| (0..b).map(move |a| faces[a] == faces[b]));
    match event {
        Event::Atom(Atom::Is(Subject::Sum, test)) => test.passes(sum),
        Event::Atom(Atom::Is(Subject::Any, test)) => faces.iter().any(|&face| test.passes(face)),
        Event::Atom(Atom::Is(Subject::All, test)) => faces.iter().all(|&face| test.passes(face)),
        Event::Atom(Atom::Is(Subject::First, test)) => test.passes(faces[0]),
        Event::Atom(Atom::Same) => pairs().all(|equal| equal),
        Event::Atom(Atom::Different) => pairs().all(|equal| !equal),
        Event::Not(event) => !happens(event, faces, sum),
        Event::And(events) => events.iter().all(|event| happens(event, faces, sum)),
        Event::Or(events) => events.iter().any(|event| happens(event, faces, sum)),
    }
}

/// Text that is close enough to a question to get past the first word.
fn near_questions() -> impl Strategy<Value = String> {
    let tokens = "1 6 0 500 500 , , ( ) .. . - + % < >= != x sum any all first not and or given | \
                  even prime same 至少 或 的倍数 ３ ， ² \u{1b} 1000000000000000000";
    let tokens: Vec<&str> = tokens.split(' ').chain([" "; 8]).chain(["multiple of"]).collect();
    prop::collection::vec(prop::sample::select(tokens), 0..9).prop_map(|tokens| tokens.concat())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn answers_agree_with_listing_every_roll(pool in pools(), question in questions()) {
        let Question::Chance { event, given } = &question else { unreachable!() };
        let (dice, stop) = (Arc::new(Distribution::of(&pool).unwrap()), Stop::default());
        let answer = question.answer(&dice, &stop);
        let mut by_sum: BTreeMap<i64, [UBig; 3]> = BTreeMap::new();
        for (faces, sum, ways) in rolls(&pool) {
            let verdict = match given.iter().all(|given| happens(given, &faces, sum)) {
                true if happens(event, &faces, sum) => Verdict::Hit,
                true => Verdict::Miss,
                false => Verdict::Excluded,
            };
            prop_assert!(answer.iter().all(|answer| answer.judge(&faces, sum) == verdict));
            by_sum.entry(sum).or_default()[verdict as usize] += ways;
        }
        let hits: UBig = by_sum.values().map(|[_, _, hit]| hit).sum();
        let allowed: UBig = by_sum.values().map(|[_, miss, hit]| miss + hit).sum();
        if allowed.is_zero() {
            prop_assert_eq!(answer.err(), Some(Refusal::Impossible));
            return Ok(());
        }
        let answer = answer.unwrap();
        for (sum, [_, miss, hit]) in by_sum {
            prop_assert_eq!(answer.allowed(sum..=sum), miss + &hit);
            prop_assert_eq!(answer.hits(sum..=sum), hit);
        }
        for chance in [answer.chance, question.chance(&pool).unwrap().chance] {
            prop_assert_eq!((&chance.ways, &chance.total), (&hits, &allowed));
        }
    }

    #[test]
    fn the_central_interval_meets_its_definition(pool in small_pools(), percent in 1..=100u8) {
        let dice = Arc::new(Distribution::of(&pool).unwrap());
        let small = |tail: UBig| tail * 200u8 <= dice.total() * (100 - percent);
        let from = dice.sums().rfind(|&sum| small(dice.ways(..sum))).unwrap();
        let to = dice.sums().find(|&sum| small(dice.ways(sum + 1..))).unwrap();
        let answer = question(&format!("{percent}%")).answer(&dice, &Stop::default()).unwrap();
        prop_assert_eq!(answer.range.unwrap().sums(), from..=to);
        prop_assert_eq!(question(&format!("{percent}%")).chance(&pool).unwrap().range, answer.range);
    }

    #[test]
    fn the_canonical_form_parses_back(original in questions()) {
        prop_assert_eq!(question(&original.to_string()), original);
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn no_string_panics_and_errors_point_into_it(text in prop_oneof![near_questions(), any::<String>()]) {
        match text.parse::<Question>() {
            Ok(parsed) => prop_assert_eq!(question(&parsed.to_string()), parsed),
            Err(error) => {
                prop_assert!(text.get(error.span()).is_some());
                prop_assert!(!Wording::default().say(&error.message).contains(char::is_control));
            }
        }
    }
}
