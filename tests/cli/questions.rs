//! The question language, from `prob` and `sweep`.

use serde_json::{Value, json};

use crate::{command, json, outcome, printed, read, text, words};

/// Each case names the textbook problem that it comes from.
#[test]
fn textbook_answers() {
    for case in serde_json::from_str::<Vec<Value>>(&read("tests/data/questions.json")).unwrap() {
        let mut args: Vec<String> = serde_json::from_value(case["args"].clone()).unwrap();
        args.push("--format=json".into());
        let answer: Value = serde_json::from_str(&printed(&args)).unwrap();
        let expected = case["expect"].as_object().unwrap();
        let found = expected.keys().map(|field| (field.clone(), answer[field].clone()));
        assert_eq!(&found.collect::<serde_json::Map<_, _>>(), expected, "{}", case["source"]);
    }
}

#[test]
fn a_range_is_answered_as_the_flags_answer_it() {
    for (question, flags) in [("-3..2", "--at-least -3 --at-most 2"), ("-1", "--exactly -1")] {
        let with = |asking: &str| text(&format!("prob 2d6-9 {asking} --mod 7"));
        assert_eq!(with(&format!("--question {question}")), with(flags));
    }
}

#[test]
fn the_bell_adds_both_approximations() {
    // The areas are from Python's statistics.NormalDist(350, sqrt(3500 / 12)).
    for (question, normal, corrected) in [
        ("<300", 0.0017073956, 0.0015533553),
        ("330<x<360", 0.6001243818, 0.5842165359),
        ("330..360", 0.6001243818, 0.6156618814),
    ] {
        let answer = json(&format!("prob 100d6 --question '{question}' --bell"));
        for (field, area) in [("normal", normal), ("corrected", corrected)] {
            assert!((answer[field].as_f64().unwrap() - area).abs() < 1e-9, "{question}: {answer}");
        }
    }
    let far = text("prob 3000d6 --at-least 17999 --bell --format json");
    assert!(far.contains("e-1398,\"corrected\""), "{}", &far[far.len() - 80..]);
}

#[test]
fn a_range_or_its_tails_is_held_against_other_distributions() {
    // The areas are from Python's statistics.NormalDist and math.exp.
    for (asked, field, expected) in [
        ("100d{0,1} --question 'at least 2 sd from the mean' --bell", "probability", 0.0568879336),
        ("100d{0,1} --question 'at least 2 sd from the mean' --bell", "normal", 0.0455002639),
        ("100d{0,1} --question 'at least 2 sd from the mean' --bell", "corrected", 0.0574331196),
        ("100d{0,1} --question 'at least 2 sd from the mean' --bell", "chebyshev", 0.25),
        ("100d{0,1} --question 'more than 2 sd below the mean' --bell", "corrected", 0.0178644206),
        ("100d{0,1} --question 'within 2 sd' --bell", "chebyshev", 0.75),
        ("100d{0,1} --question 'within 0.5 sd' --bell", "normal", 0.3829249225),
        ("100d{0,1} --question '<45 or >=60' --bell", "normal", 0.1814053859),
        ("100d{0,1} --question 'not 45..60' --bell", "corrected", 0.1535304815),
        ("100d{0,1} --question '49, 50 or 51' --bell", "normal", 0.1585194189),
        ("10d6 --question 'average > 3.75' --bell", "normal", 0.3217144218),
        ("10d6 --question 'average > 3.7' --bell", "corrected", 0.3217144218),
        ("1000d{0:998,1:2} --exactly 0 --poisson", "poisson", 0.1353352832),
        ("1000d{0:998,1:2} --question '<1 or >2' --poisson", "poisson", 0.4586588671),
    ] {
        let found = json(&format!("prob {asked}"))[field].as_f64().unwrap();
        assert!((found - expected).abs() < 1e-9, "{asked}: {field} is {found}");
    }
    assert!(json("prob 2d6 --question 5..9 --bell").get("chebyshev").is_none());
}

#[test]
fn each_row_of_a_sweep_is_what_prob_and_stats_say() {
    for (dice, question) in [("4d6dl1+d4", "odd given any 1"), ("d{0,1:3}", "90%"), ("d8", "same")]
    {
        let sweep = json(&format!("sweep '{dice}' --from 2 --to 6 --question '{question}'"));
        assert_eq!(sweep["rows"].as_array().unwrap().len(), 5);
        for row in sweep["rows"].as_array().unwrap() {
            let dice = row["dice"].as_str().unwrap();
            assert!(dice.starts_with(&format!("{}d", row["n"])));
            let prob = json(&format!("prob '{dice}' --question '{question}'"));
            let stats = json(&format!("stats '{dice}'"));
            for field in ["fraction", "probability", "from", "to"] {
                assert_eq!(row["answers"][0][field], prob[field], "{field} of {dice}");
            }
            assert_eq!([&row["mean"], &row["sd"]], [&stats["mean"], &stats["sd"]]);
        }
    }
}

#[test]
fn a_sweep_has_null_where_there_is_no_value() {
    let rows = &json("sweep d6 --to 2 --question 'even | >=8'")["rows"];
    let fractions = [0, 1].map(|row| &rows[row]["answers"][0]["fraction"]);
    assert_eq!(fractions, [&Value::Null, &json!("3/5")]);
    let constant = json!([{"n": 1, "dice": "1d1", "mean": "1", "sd": 0, "corrected_gap": null}]);
    assert_eq!(json("sweep d1 --to 1")["rows"], constant);
}

#[test]
fn a_sweep_starts_where_the_dice_that_are_named_exist() {
    let rows = &json("sweep d6 --to 3 --question 'first > second'")["rows"];
    assert_eq!([&rows[0]["n"], &rows[0]["answers"][0]["fraction"]], [&json!(2), &json!("5/12")]);
}

#[test]
fn the_average_settles_as_dice_are_added() {
    let rows = &json("sweep d6 --from 9 --to 10 --question 'average 3.4..3.6'")["rows"];
    assert_eq!(rows[0]["answers"][0]["fraction"], json("prob 9d6 --question 31..32")["fraction"]);
    assert_eq!(rows[1]["answers"][0]["fraction"], json("prob 10d6 --question 34..36")["fraction"]);
    let many = json("prob 2000d6 --question 'mean 3.4..3.6'");
    assert!(many["probability"].as_f64().unwrap() > 0.99);
}

#[test]
fn every_command_says_that_dropped_dice_count() {
    for command in ["prob 2d20kl1", "compare 2d20kl1 d20", "sweep 2d20kl1 --to 2"] {
        let printed = text(&format!("{command} --question 'any 20'"));
        assert!(printed.contains("dropped dice count") && printed.contains("9.75%"), "{printed}");
    }
}

#[test]
fn a_sweep_says_where_the_chance_passes_a_half() {
    for (sweep, sentence) in [
        ("d6 --to 9 --question 'any 6'", "passes a half at n = 4,"),
        ("d36 --to 30 --question 'any 36'", "passes a half at n = 25,"),
        ("d365 --to 30 --question different", "below a half at n = 23,"),
        // One coin has exactly a half, which is not past it.
        ("d2 --to 3 --question 'any 2'", "passes a half at n = 2,"),
    ] {
        assert!(text(&format!("sweep {sweep}")).contains(sentence), "{sweep}");
    }
    assert!(!text("sweep d6 --to 9 --question even").contains("half"));
}

#[test]
fn a_written_depth_has_its_cut_off() {
    assert_eq!(json("prob 'd6!depth1' --question even")["cut_off"], "1/36");
    assert_eq!(json("sweep 'd6!depth1' --to 2")["rows"][1]["cut_off"], "71/1296");
    assert!(text("sweep 'd6!depth1' --to 1 --format csv").ends_with(",1/36\n"));
}

#[test]
fn dice_in_csv_stay_one_cell_of_text() {
    let csv = text("sweep --to 1 --format csv --digits 3 -- '-d{1,2}'");
    assert_eq!(csv, "n,dice,mean,sd,corrected_gap\n1,\"'-1d{1,2}\",-1.5,0.5,0.0228\n");
}

#[test]
fn what_has_no_answer_is_refused_with_its_cause() {
    for (line, cause) in [
        ("prob 2d6 --question '7 given 13'", "can't happen"),
        ("prob 7d6 --question '21 | different'", "can't happen"),
        ("prob 'd6*d6' --question 'the sum is 5'", "or throw 2d6"),
        ("sweep d6 --to 3 --question doubles", "‘pair’: at least 2 dice match"),
        ("prob '2d6!' --question doubles", "exploding"),
        ("prob 'd6*d6' --question 'average > 3'", "have an average"),
        ("prob 3d6 --question 'two sixes'", "‘at least 2 dice show 6’"),
        ("prob 99999d6 --question 'even given first > second'", "would fit"),
        ("prob 2d6 --question even --bell", "one range"),
        ("prob 2d6 --question '2 or 5 or 9' --poisson", "one range"),
        ("prob d6-d6 --exactly 0 --poisson", "from 0 up"),
        ("prob 2d1 --question 2 --bell", "never varies"),
        ("prob 2d6 --question 7 --exactly 7", "--exactly"),
        ("prob 9000d6 --question 'even given any 6'", "would fit"),
        ("sweep d6 --to 3 --question '7 given 20'", "can't happen"),
        ("sweep d6 --to 99999999999999999999", "would fit"),
        ("sweep d6 --from 5 --to 2", "swap them"),
        ("sweep 4d6kh3 --from 1 --to 5", "3 or more"),
        ("sweep d6 --to 0", "1 or more"),
    ] {
        let (status, out, error) = outcome(command().args(words(line)));
        assert_eq!((status, out.as_str()), (2, ""), "{line}");
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn quick_work_is_not_refused_for_time() {
    for line in [
        "prob 23000d6 --question 'any 6'",
        "prob 1d1000000000000 --at-most 5",
        "prob 70000d20 --exactly 70001",
    ] {
        let (status, _, error) = outcome(command().args(words(line)));
        assert_eq!(status, 0, "{line}: {error}");
    }
}
