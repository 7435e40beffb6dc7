//! What can be read in several ways is asked about, and nothing is answered with another meaning.

use super::*;
use crate::{
    language::{Language, Wording},
    report::question::in_words,
};

fn offers(dice: &str, text: &str) -> Vec<String> {
    let why = Question::read(text, &[&pool(dice)]).expect_err(text);
    why.offers.iter().map(Question::to_string).collect()
}

/// Each line has the fractions that a person could have meant, which were found by listing every
/// roll, and whether the wording is answered, asked about with one of those on offer, or refused.
#[test]
fn no_wording_is_misread_and_every_offer_can_be_typed() {
    for line in include_str!("../../../tests/data/readings.tsv").lines().skip(1) {
        let [dice, worded, meant, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let pool = pool(dice);
        let is_meant = |question: &Question| {
            let chance = question.chance(&pool).ok()?.chance.reduced();
            Some(meant.split(' ').any(|it| it == format!("{}/{}", chance.ways, chance.total)))
        };
        let typed_again = |offer: &Question| {
            let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
                let spelling = offer.spelled(Wording::new(language, false));
                is_meant(&Question::read(&spelling, &[&pool]).expect(&spelling)).expect(&spelling)
            });
            assert_eq!([Some(english), Some(chinese)], [is_meant(offer); 2], "{worded}");
            english
        };
        let outcome = match Question::read(worded, &[&pool]).map(|read| is_meant(&read)) {
            Ok(Some(true)) => "answers",
            Ok(Some(false)) => "misreads",
            Err(why) if why.offers.iter().filter(|it| typed_again(it)).count() > 0 => "asks",
            Ok(None) | Err(_) => "refuses",
        };
        assert_eq!(outcome, expected, "{worded}");
    }
}

#[test]
fn each_reading_is_offered() {
    for (dice, typed, readings) in [
        ("d5000", ">=3,500", &[">=3 or 500", ">=3500"][..]),
        ("2d6", "between 5 and 9", &["5..9", "5<x<9"]),
        ("2d6", "10以上", &[">=10", ">10"]),
        ("2d6", "first 6, second 5", &["first 6 and second 5", "first 6 or second 5"]),
        ("2d6", "any 5 or 6", &["any 5 or any 6", "any 5 or sum 6"]),
        ("2d6", "all >=2 and <=4", &["all >=2 and all <=4", "all >=2 and sum <=4"]),
        ("2d6", "not even or prime", &["not (sum even or sum prime)", "sum odd or sum prime"]),
        ("3d6", "doubles", &["pair", "pair and (not 3 of a kind)", "same"]),
        ("2d6", "no sevens", &["!=7"]),
        (
            "2d6",
            "even and odd",
            &["sum even or sum odd", "one die shows even and the other shows odd"],
        ),
    ] {
        assert_eq!(offers(dice, typed), readings, "{typed}");
    }
}

#[test]
fn readings_that_agree_for_the_dice_are_answered() {
    for (dice, typed) in
        [("d6", "a six"), ("2d6", "doubles"), ("99d6", "first 1 or first 2"), ("2d6", "13")]
    {
        assert!(Question::read(typed, &[&pool(dice)]).is_ok(), "{typed}");
    }
    let mixed = ">4 and <9 or 12";
    assert!(Question::read(mixed, &[&pool("2d6")]).is_ok());
    assert_eq!(offers("2d6", ">4 and <9 or 2").len(), 2);
}

#[test]
fn a_vague_word_is_not_carried_over_to_more_dice() {
    let doubles = Question::read("doubles", &[&pool("2d6")]).unwrap();
    assert!(matches!(doubles.chance(&pool("3d6")), Err(Refusal::Vague(_))));
}

#[test]
fn coins_are_echoed_as_heads_and_tails() {
    for (dice, typed, english, chinese) in [
        ("3 coins", "恰有2枚正面", "the number of heads is exactly 2", "正面数恰好为 2"),
        ("3 coins", "at least two tails", "at least 2 coins show tails", "至少有 2 枚硬币反面朝上"),
        (
            "coin+d6",
            "first heads and second even",
            "the first coin shows heads and the second die is even",
            "第一个硬币正面朝上 且 第二个骰子的点数是偶数",
        ),
    ] {
        let question = Question::read(typed, &[&pool(dice)]).unwrap();
        let words = [Language::English, Language::Chinese]
            .map(|it| in_words(&question, Wording::new(it, false)));
        assert_eq!(words, [english, chinese]);
    }
}

#[test]
fn a_long_list_is_answered_and_countless_readings_are_refused() {
    let listed: Vec<String> = (0..9_000).map(|sum| sum.to_string()).collect();
    let read = Question::read(&listed.join(", "), &[&pool("2d6")]).unwrap();
    assert_eq!(read.atoms().len(), listed.len());

    let countless = ["not any 1 or 2"; 3_000].join(" and ");
    let why = Question::read(&countless, &[&pool("2d6")]).unwrap_err();
    assert_eq!(why.error.message.id, "question-too-many-readings");
}

#[test]
fn every_way_to_go_on_can_be_typed() {
    for dice in [
        "d6", "2d6", "3d8", "20d6", "d6*d6", "4d6kh3", "2d6!", "4dF", "3 coins", "coin+d6",
        "B(9,0.3)",
    ]
    .map(pool)
    {
        for beginning in next::beginnings(&dice, 3) {
            let further = beginning.continuations(&dice, 3).into_iter().map(|next| next.whole);
            for question in further.chain([beginning.clone()]) {
                for language in [Language::English, Language::Chinese] {
                    let spelling = question.spelled(Wording::new(language, false).about(&dice));
                    let is_offered = question.check(&dice).is_ok();
                    assert!(
                        !is_offered || Question::read(&spelling, &[&dice]).is_ok(),
                        "{dice}: {spelling}"
                    );
                }
            }
        }
    }
}
