//! Explosions never stop: every digit is true of the endless die.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{command, json, outcome, text, words};

/// The chance of each sum of one die that explodes on its highest face, from the definition.
fn exploding(sides: i64) -> Vec<(i64, f64)> {
    let chance = |rolls: i64| (sides as f64).powi(-rolls as i32);
    let ends = |sixes: i64| (1..sides).map(move |face| (sixes * sides + face, chance(sixes + 1)));
    (0..90).flat_map(ends).collect()
}

type Join = fn(i64, i64) -> i64;

/// Two exploding dice, and what is made of their sums.
const PAIRS: [(&str, i64, i64, Join); 8] = [
    ("2d6!", 6, 6, |a, b| a + b),
    ("d6!-d4!", 6, 4, |a, b| a - b),
    ("3-d4!-d6!", 4, 6, |a, b| 3 - a - b),
    ("max(d4!,d6!)", 4, 6, i64::max),
    ("2d4!!kl1", 4, 4, i64::min),
    ("d6!*d6!", 6, 6, |a, b| a * b),
    ("abs(d6!-d6!)", 6, 6, |a, b| (a - b).abs()),
    ("(d6!max8+d4!)/3", 6, 4, |a, b| (a.min(8) + b) / 3),
];

fn by_listing(first: i64, second: i64, join: Join) -> BTreeMap<i64, f64> {
    let (mut chances, seconds) = (BTreeMap::new(), exploding(second));
    for (a, p) in exploding(first) {
        seconds.iter().for_each(|(b, q)| *chances.entry(join(a, *b)).or_default() += p * q);
    }
    chances
}

#[track_caller]
fn assert_close(found: &Value, expected: f64, about: &str) {
    let found = found.as_f64().or_else(|| {
        let (top, bottom) = found.as_str()?.split_once('/').unwrap_or((found.as_str()?, "1"));
        Some(top.parse::<f64>().ok()? / bottom.parse::<f64>().ok()?)
    });
    assert!((found.unwrap() - expected).abs() <= 1e-11 * expected.abs(), "{about}: {found:?}");
}

#[test]
fn tables_and_statistics_agree_with_listing_the_rolls() {
    for (dice, first, second, join) in PAIRS {
        let truth = by_listing(first, second, join);
        let table = json(&format!("table {dice}"));
        assert_eq!(table["total"], Value::Null);
        let mut total = 0.0;
        for row in table["rows"].as_array().unwrap() {
            let end = |name, none| row["sum"].as_i64().or(row[name].as_i64()).unwrap_or(none);
            let chance = truth.range(end("from", i64::MIN)..=end("to", i64::MAX)).map(|it| it.1);
            assert_close(&row["probability"], chance.sum(), &format!("{dice} {row}"));
            assert_eq!(row["ways"], Value::Null);
            total += row["probability"].as_f64().unwrap();
        }
        assert_close(&json!(total), 1.0, dice);

        let stats = json(&format!("stats {dice}"));
        let mean: f64 = truth.iter().map(|(&sum, p)| sum as f64 * p).sum();
        let moment =
            |power| truth.iter().map(|(&sum, p)| (sum as f64 - mean).powi(power) * p).sum();
        let variance: f64 = moment(2);
        assert_close(&stats["mean"], mean, dice);
        assert_close(&stats["variance"], variance, dice);
        assert_close(&stats["skewness"], moment(3) / variance.powf(1.5), dice);
        assert_close(&stats["excess_kurtosis"], moment(4) / variance.powi(2) - 3.0, dice);
    }
}

#[test]
fn questions_agree_with_listing_the_rolls_however_rare() {
    type Event = fn(i64) -> bool;
    let questions: [(&str, Event); 4] = [
        ("even", |sum| sum % 2 == 0),
        ("5", |sum| sum == 5),
        ("-3..4", |sum| (-3..=4).contains(&sum)),
        ("=139", |sum| sum == 139),
    ];
    for (dice, first, second, join) in &PAIRS[..7] {
        let truth = by_listing(*first, *second, *join);
        for (question, holds) in questions {
            let chance = truth.iter().filter(|(sum, _)| holds(**sum)).map(|it| it.1).sum();
            let answer = json(&format!("prob {dice} --question={question}"));
            assert_close(&answer["probability"], chance, &format!("{dice} {question}"));
            if !answer["fraction"].is_null() {
                assert_close(&answer["fraction"], chance, &format!("{dice} {question}"));
            }
        }
    }
}

#[test]
fn known_values() {
    let six_to_the_100 =
        "653318623500070906096690267158057820537143710472954871543071966369497141477376";
    for (line, expected) in [
        ("prob d6! --at-least 61", json!({"fraction": "1/60466176", "total": "60466176"})),
        ("prob d6! --exactly 60", json!({"fraction": "0"})),
        ("prob d6! --at-least 601", json!({"fraction": format!("1/{six_to_the_100}")})),
        ("prob d6! --question even", json!({"probability": 0.4, "fraction": null, "ways": null})),
        ("prob d6! --question 'multiple of 6'", json!({"probability": 0})),
        ("prob d6! --question '>=607 given >=601'", json!({"fraction": "1/6"})),
        ("prob d6!-d6! --exactly 0", json!({"probability": 1.0 / 7.0, "total": null})),
        ("prob d6!!cs>=601 --exactly 1", json!({"fraction": format!("1/{six_to_the_100}")})),
        ("stats d6!", json!({"min": 1, "max": null, "mean": "21/5", "variance": "266/25"})),
        ("stats d6!>=2", json!({"mean": "21"})),
        ("stats 5d10!cs>=8", json!({"mean": "5/3", "max": null})),
        ("stats d6!-d6!", json!({"min": null, "max": null, "mean": "0", "modes": [0]})),
        ("stats 2*d6!", json!({"mean": "8.4", "variance": "42.56"})),
        ("stats d6!max8", json!({"max": 8, "mean": "137/36"})),
        ("stats min(d6!,1000)", json!({"max": 1000})),
        ("stats d6! --quantile 0.999999999999999999999999", json!({"median": 3})),
        ("reach d6! 6", json!({"fraction": "9031/46656", "ways": null})),
    ] {
        let answer = json(line);
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&answer[field], value, "{line}: {field}");
        }
    }
    // It outlasts 30 sixes less than once in 2.2e23, and then ends on 5 with a fifth of the rest.
    let quantiles = &json("stats d6! --quantile 0.999999999999999999999999")["quantiles"];
    assert_eq!(quantiles[0]["sum"], 185);
    assert!(text("stats d6!").contains("1 and up") && !text("table d6!").contains("outcomes"));
    let duel = &json("compare d6! d6+600")["pairs"][0];
    assert_close(&duel["equal"], 5.0 / 6f64.powi(102), "a tie far out");
}

#[test]
fn any_sum_that_the_dice_can_make_may_be_tallied() {
    let folder = tempfile::tempdir().unwrap();
    let fit = |sum: i64| {
        let rolls = format!("sum,count\n1,9\n2,11\n3,8\n4,10\n5,9\n7,3\n{sum},1\n");
        std::fs::write(folder.path().join("rolls.csv"), rolls).unwrap();
        outcome(command().current_dir(&folder).args(words("fit d6! rolls.csv --format json")))
    };
    for sum in [13, 61, 1001] {
        let answer: Value = serde_json::from_str(&fit(sum).1).unwrap();
        let observed = answer["rows"].as_array().unwrap().iter().map(|row| &row["observed"]);
        assert_eq!(observed.map(|count| count.as_u64().unwrap()).sum::<u64>(), 51, "{sum}");
    }
    assert_eq!([12, 60, 1002].map(|sum| fit(sum).0), [2; 3]);
}

#[test]
fn what_has_no_answer_is_refused() {
    for (line, cause) in [
        ("stats d6! --quantile 100%", "no last sum"),
        ("prob d6! --question 100%", "no last sum"),
        ("prob d6! --exactly 7 --mod 5", "no number of ways"),
        ("check d6! missing.txt", "give each explosion a depth"),
        ("stats d6!!!>=18", "a depth for each explosion"),
        ("prob 20d6! --at-least 2400", "can't be followed that far"),
        ("stats d1000!>=2", "give each explosion a depth"),
        ("stats d{1:0.2,2:0.3,3:0.4}", "total 0.9, not 1; mend them, or write {1:2,2:3,3:4}"),
        ("stats d{1..5:1/6}", "total 5/6"),
    ] {
        let (status, _, error) = outcome(command().args(words(line)));
        assert!(status == 2 && error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn rerolls_of_one_kind_are_one_test() {
    assert_eq!(json("stats 2d6ro1ro2")["mean"], "25/3");
    assert_eq!(json("table d8ro1ro>=7ro8")["rows"][0]["ways"], "3");
    assert!(text("stats '2d6ro1 then ro2'").contains("8.579"));
}

#[test]
fn the_rare_sums_of_a_loaded_die_do_not_hide_its_load() {
    // χ² over the sums 1 to 11 and "13 and up", where 300 rolls expect 50, 8.33 and 8.33.
    let line = "fit d6! --counts 80,35,45,45,45,9,8,8,9,8,3,2,1,1,1";
    let answer = json(line);
    assert_eq!([&answer["df"], &answer["method"]], [&json!(10), &json!("chi-square")]);
    assert_close(&answer["chi_square"], 24.16, "χ²");
    assert!(text(line).contains("13 and up"));
}
