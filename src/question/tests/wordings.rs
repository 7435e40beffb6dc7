//! Reading questions, and echoing them.

use super::*;
use crate::{
    dice::testing::seeded,
    language::{Language, Wording},
    report::question::{echo, formula, in_words},
};

fn mistake(text: &str) -> String {
    Wording::default().say(&text.parse::<Question>().unwrap_err().error.message)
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
        ("10.. or ((2,3) and not ODD)", "sum >=10 or ((sum 2 or sum 3) and sum even)"),
        ("偶数已知至少8", "even given >=8"),
        ("非（3的倍数 或 质数）且≠4", "(not (sum multiple of 3 or sum prime)) and sum !=4"),
        ("7|any 6", "sum 7 given any 6"),
        ("any 6 and even", "any 6 and sum even"),
        ("(any 5) or 6", "any 5 or sum 6"),
        ("doubles or 7", "doubles or sum 7"),
        ("at least two sixes | the first is odd", "at least 2 dice show 6 given first odd"),
        ("7 or mean 3.40-3.6", "sum 7 or average 3.4..3.6"),
        ("no sixes and a triple", "no 6 and 3 of a kind"),
        ("99.70 ％", "99.7%"),
    ] {
        assert_eq!(question(typed).to_string(), canonical);
    }
}

#[test]
fn a_mistake_names_its_cause() {
    let (deep, long) = ("(".repeat(33) + "7" + &")".repeat(33), "7,".repeat(40_000));
    for (typed, cause) in [
        ("", "stops short"),
        ("7 or", "stops short"),
        ("given 7", "stops short"),
        ("5 to", "stops short"),
        ("5 9", "if it begins another part"),
        ("7.5", "whole numbers"),
        ("9..5", "5..9"),
        ("5<x<6", "no whole number"),
        ("5<x>3", "signs differ"),
        ("evens", "how many dice?"),
        ("evenn", "did you mean ‘even’?"),
        ("more then 4", "did you mean ‘than’?"),
        ("even then", "stops short"),
        ("least 4", "did you mean ‘at least’?"),
        ("质树", "did you mean ‘质数’?"),
        ("one 6 or the other 5", "one even and the other odd"),
        ("zzzzzz", "questions look like"),
        ("the last die is 6", "‘last’ is not understood in a question"),
        ("the first is twice the second", "‘twice’ is not understood after"),
        ("the lowest is even", "2d6kl1"),
        ("the numbers are even", "which dice?"),
        ("two of the dice add up to 7", "only some of the dice"),
        ("less than 2 sd above the mean", "a distance from the mean"),
        ("two pairs", "three of a kind"),
        (">=3 500", "if it begins another part"),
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
            "same or (odd and !=9)",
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
        let by_sum = |question: Question| {
            let counted = Arc::new(Distribution::of(&pool(dice)).unwrap());
            let answer = question.answer(&counted, &Stop::default()).ok()?;
            let ways = |sum| [answer.hits(sum..=sum), answer.allowed(sum..=sum)];
            Some((1..=60).map(ways).collect::<Vec<_>>())
        };
        let found = Question::read(worded, &[&pool(dice)]);
        if found.clone().ok().and_then(by_sum) != Some(by_sum(question(means)).unwrap()) {
            wrong.push(format!("{worded}: {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_echo_warns_of_what_may_surprise() {
    let noted = |dice, text| echo(&question(text), [&pool(dice)], Wording::default());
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
        select(parse::grammar::GRAMMAR.words.keys().copied().collect::<Vec<_>>()),
        select(common.collect::<Vec<_>>())
    ];
    prop::collection::vec(word, 1..7).prop_map(|words| words.join(" "))
}

/// The questions that the spelling of `question` could be, whatever the dice are.
fn read_back(question: &Question, language: Language) -> (String, Vec<Question>) {
    let spelling = question.spelled(Wording { language, counted: Counted::Result, ascii: false });
    let readings = parse::readings(&spelling, &[]).unwrap_or_default();
    let mut questions: Vec<Question> = readings.into_iter().map(|it| it.question).collect();
    questions.dedup();
    (spelling, questions)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_spelling_reads_back_as_its_event_alone(original in questions()) {
        for language in [Language::English, Language::Chinese] {
            let (spelling, readings) = read_back(&original, language);
            prop_assert_eq!(readings, [original.clone()], "{}", spelling);
        }
    }

    /// Dice add readings of their own, and may rule a question out, but never change a spelling.
    #[test]
    fn a_plain_spelling_leaves_no_choice_for_any_dice(pool in pools(), original in questions()) {
        let original = original.readings_for(&[&pool]).remove(0);
        for language in [Language::English, Language::Chinese] {
            let spelling = original.spelled(Wording::new(language, false).about(&pool));
            match Question::read(&spelling, &[&pool]) {
                Ok(read) => prop_assert_eq!(
                    read.chance(&pool).ok().map(|it| it.chance.ways),
                    original.chance(&pool).ok().map(|it| it.chance.ways),
                    "{}", spelling
                ),
                Err(why) => prop_assert_ne!(why.error.message.id, "question-several", "{}", spelling),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_string_panics_and_errors_point_into_it(text in prop_oneof![near_questions(), strings_of_words(), any::<String>()]) {
        match Question::read(&text, &[&pool("2d3")]) {
            Ok(parsed) => {
                prop_assert_eq!(read_back(&parsed, Language::English).1, [parsed.clone()]);
                prop_assert!(!in_words(&parsed, Wording::default()).is_empty());
                let answer = parsed.chance(&pool("2d3"));
                prop_assert!(answer.iter().all(|answer| answer.chance.ways <= answer.chance.total));
            }
            Err(Unread { error, .. }) => {
                prop_assert!(text.get(error.span()).is_some());
                prop_assert!(!Wording::default().say(&error.message).contains(char::is_control));
            }
        }
    }
}
