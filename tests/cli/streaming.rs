//! Commands that read the counts as they are made: `prob`, `stats` and `table`.

use serde_json::json as value;

use crate::{command, json, outcome, text};

#[test]
fn quantiles_are_the_smallest_sums_that_reach_their_chances() {
    let stats = json("stats 100d6 --quantile 2.5% --quantile 0.975");
    assert_eq!(stats["quantiles"], value!([{"p": "1/40", "sum": 317}, {"p": "39/40", "sum": 383}]));
    // At most 4 is exactly 1/6, so a hair more needs the next sum.
    let stats = json("stats 2d6 --quantile 1/6 --quantile .16667 --quantile 0 --quantile １００％");
    let sums = stats["quantiles"].as_array().unwrap().iter().map(|quantile| &quantile["sum"]);
    assert!(sums.eq([4, 5, 2, 12].iter()));
    assert!(json("stats 2d6").get("quantiles").is_none());
    assert!(text("--lang en stats 100d6 --quantile 2.5%").contains("317 at 2.5%"));
}

#[test]
fn a_quantile_that_is_no_chance_is_refused() {
    for typed in ["95", "101%", "-0.1", "1/0", "0,5", "", ".", "%", "1e-3", "0.5.5", "+1", "1/2%"] {
        let (status, out, err) = outcome(command().args(["stats", "2d6", "--quantile", typed]));
        assert_eq!((status, out.as_str()), (2, ""), "{typed}");
        assert!(err.contains("a chance from 0 to 1"), "{typed}: {err}");
    }
}

#[test]
fn both_ends_of_a_row_too_large_to_store_are_exact() {
    // Two pips above the lowest sum go to any of n dice, with repeats: C(n + 1, 2) ways.
    for sum in ["100002", "599998"] {
        assert_eq!(json(&format!("prob 100000d6 --exactly {sum}"))["ways"], "5000050000");
    }
    // A six weighs 3, so one five among sixes has n · 3ⁿ⁻¹ ways out of 8ⁿ.
    let loaded = json("prob 60000d{1..5,6:3} --exactly 359999 --mod 1009");
    let expected = (1..60000).fold(60000 % 1009, |ways, _| ways * 3 % 1009);
    assert_eq!(loaded["ways_mod"], expected.to_string());
}

#[test]
fn the_middle_of_a_row_too_large_to_store_is_found() {
    assert!(
        outcome(command().args(["roll", "131001d{0,1}", "--times", "1"]))
            .2
            .contains("1 GiB of counts")
    );
    // An odd number of coins has two likeliest sums, and half of its outcomes on each side.
    let stats = json("stats 131001d{0,1} --quantile 0.5000001");
    assert_eq!((&stats["median"], &stats["modes"]), (&value!(65500), &value!([65500, 65501])));
    assert_eq!(stats["quantiles"][0]["sum"], 65501);
}

#[test]
fn the_central_interval_of_a_huge_die_costs_only_its_tail() {
    let answer = json("prob d1000000000 --question 99.999%");
    assert_eq!((&answer["from"], &answer["to"]), (&value!(5001), &value!(999_995_000)));
    let (status, _, err) = outcome(command().args(["prob", "d10000000000", "--question", "10%"]));
    assert!(status == 2 && err.contains("would fit"), "{err}");
}

#[test]
fn what_a_table_writes_counts_as_work() {
    let (status, _, err) = outcome(command().args(["table", "100000d6"]));
    assert_eq!(status, 2);
    assert!(err.contains("a minute of work"), "{err}");
}
