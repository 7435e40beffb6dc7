//! `fit`, on real throws and on files as teachers keep them.

use std::fs;

use serde_json::{Map, Value};

use super::{command, json, outcome, read, text, words};

fn cases(kind: &str) -> Vec<Value> {
    let data: Value = serde_json::from_str(&read("tests/data/tallies.json")).unwrap();
    data[kind].as_array().unwrap().clone()
}

/// The sums that came up, with their counts.
fn observed(answer: &str) -> Value {
    let answer: Value = serde_json::from_str(answer).unwrap();
    let rolled = answer["rows"].as_array().unwrap().iter().filter(|row| row["observed"] != 0);
    rolled
        .map(|row| (row["sum"].to_string(), row["observed"].clone()))
        .collect::<Map<_, _>>()
        .into()
}

#[test]
fn every_layout_is_read_or_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rolls.csv");
    for case in cases("files") {
        fs::write(&path, case["file"].as_str().unwrap()).unwrap();
        let flags: Vec<String> = serde_json::from_value(case["args"].clone()).unwrap_or_default();
        let mut fit = command();
        fit.args(["fit", case["dice"].as_str().unwrap(), "-", "--format", "json"]).args(flags);
        let (status, out, err) = outcome(fit.stdin(fs::File::open(&path).unwrap()));
        let Some(refusal) = case["refused"].as_str() else {
            assert_eq!((status, observed(&out)), (0, case["observed"].clone()), "{case}");
            assert!(err.contains("Read as "), "{err}");
            continue;
        };
        let said = match refusal.replace("two dice", "2d6") {
            line if line.starts_with("line") => line,
            _ => "--roles die,die".to_owned(),
        };
        assert!(status == 2 && out.is_empty() && err.contains(&said), "{case}: {err}");
    }
}

#[test]
fn exports_are_read_or_else_a_reading_that_is_offered_is_right() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rolls.csv");
    let cases: Vec<Value> = serde_json::from_str(&read("tests/data/tally-exports.json")).unwrap();
    for case in cases {
        let label = case["encoding"].as_str().unwrap_or("utf-8");
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        fs::write(&path, encoding.encode(case["text"].as_str().unwrap()).0).unwrap();
        let fit = |flags: &[String]| {
            let dice = case["dice"].as_str().unwrap();
            outcome(command().args(["fit", dice, "--format", "json"]).arg(&path).args(flags))
        };
        let flags: Vec<String> = serde_json::from_value(case["args"].clone()).unwrap_or_default();
        let (status, out, err) = fit(&flags);
        if let Some(refusal) = case["refused"].as_str() {
            assert!(status == 2 && err.contains(refusal), "{case}: {err}");
        } else if status == 2 && case["may_ask"] == true {
            let offered = err.lines().map(words).filter(|line| line[0] == "--roles");
            let mut answers = offered.map(|line| observed(&fit(&line[..2]).1));
            assert!(answers.any(|answer| answer == case["observed"]), "{case}: {err}");
        } else {
            assert_eq!(status, 0, "{case}: {err}");
            assert_eq!(observed(&out), case["observed"], "{case}");
        }
    }
}

#[test]
fn dice_with_one_sum_have_nothing_to_test() {
    let answer = text("fit d1 --counts 10");
    assert!(answer.contains("nothing to test") && !answer.contains("fewer than 5"), "{answer}");
}

#[test]
fn workbooks_are_read_by_their_sheet() {
    for file in ["tests/data/class.xlsx", "tests/data/class.ods"] {
        let fit = |more: &str| {
            let args = words(&format!("fit d6 {file} --format json {more}"));
            outcome(command().current_dir(env!("CARGO_MANIFEST_DIR")).args(args))
        };
        assert!(fit("").2.contains("choose one with --sheet: 8B, 8C"));
        assert_eq!(observed(&fit("--sheet 8b").1), cases("files")[0]["observed"]);
        assert!(fit("--sheet 8C").2.contains("line 4: 1d6 cannot make 7"));
    }
}

#[test]
fn the_fields_are_as_promised() {
    let answer = json("fit 2d6 --counts 3,5,7,9,11,14,11,9,7,5,2");
    assert_eq!(answer["rows"][0], serde_json::json!({"sum": 2, "observed": 3, "expected": 2.31}));
    assert_eq!([&answer["rolls"], &answer["df"]], [83, 8]);
    assert_eq!([&answer["dice"], &answer["method"]], ["2d6", "chi-square"]);
    assert_eq!(json("fit d6 --counts 1,0,2,0,0,1")["method"], "simulation");
}

#[test]
fn a_tiny_p_never_reads_as_zero() {
    // χ² is 20,000 with two degrees of freedom, so p is exp(−10,000).
    assert!(text("fit d3 --counts 10000,0,0").contains("p = 1.14e-4343"));
    assert!(text("fit d3 --counts 10000,0,0 --format json").contains("\"p\":1.13548"));
    let simulated = text("fit d6 --counts 20,0,0,0,0,0");
    assert!(simulated.contains("fewer than 1 class in 100,000") && simulated.contains("simulated"));
}

#[test]
fn bad_counts_are_refused_with_the_cause() {
    for (arguments, cause) in [
        ("d6", "either a file of rolls or --counts"),
        ("d2 - --counts 1,2", "either a file of rolls or --counts"),
        ("d6 --counts 1,2,3", "needs 6 counts"),
        ("d2 --counts -1,2", "‘-1’ is not a count"),
        ("d2 --counts 1.5,2", "‘1.5’ is not a count"),
        ("d2 --counts 0,0", "no rolls"),
        ("d2 missing.csv", "can't read missing.csv"),
    ] {
        let (status, _, err) = outcome(command().arg("fit").args(words(arguments)));
        assert!(status == 2 && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn an_unnamed_total_with_a_slip_is_not_counted_as_more_rolls() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.csv");
    std::fs::write(&path, "Sum,Group 1,Group 2,Class\n2,1,0,1\n3,2,1,3\n4,3,3,6\n7,6,4,11\n")
        .unwrap();
    let (status, _, error) = crate::outcome(crate::command().args(["fit", "2d6"]).arg(path));
    assert_eq!(status, 2);
    assert!(error.contains("‘Class’ looks like a total, but for the sum 7 it says 11"), "{error}");
}

#[test]
fn a_file_in_place_of_dice_is_opened_with_the_dice_in_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let run = |name: &str| {
        fs::write(folder.path().join(name), "sum,count\n1,9\n2,11\n3,10\n").unwrap();
        outcome(command().current_dir(folder.path()).arg(name))
    };
    assert!(run("dicescope-1d3-rolls_2.csv").1.contains("30 rolls"));
    assert!(run("class.csv").2.contains("give them first: dicescope d6 class.csv"));
}

#[test]
fn the_rolls_have_their_own_mean_and_sd() {
    // The rolls are 1, 1, 1, 3: their mean is 3/2, and their variance 3/4.
    let answer = json("fit d3 --counts 3,0,1");
    assert_eq!(answer["observed_mean"], 1.5);
    assert!((answer["observed_sd"].as_f64().unwrap() - 0.75f64.sqrt()).abs() < 1e-9);
}

#[test]
fn a_race_has_one_winner_and_exact_chances() {
    let answer = json("roll 2d2 --race 2 --seed 1");
    let rows = answer["rows"].as_array().unwrap();
    assert!(rows.iter().filter_map(|row| row["wins"].as_str()).eq(["13/64", "19/32", "13/64"]));
    assert!(
        rows.iter()
            .filter(|row| row["observed"] == 2)
            .map(|row| &row["sum"])
            .eq([&answer["winner"]])
    );
    let many = json("roll 2d2 --race 2 --times 6400 --seed 1");
    assert!(many["rows"][1]["won"].as_u64().unwrap().abs_diff(3800) < 160);
    for (arguments, cause) in [("100d6 --race 50", "would fit"), ("2d6 --race 0", "from 1 to")] {
        let (status, _, err) = outcome(command().arg("roll").args(words(arguments)));
        assert!(status == 2 && err.contains(cause), "{err}");
    }
}
