//! Coins, trials and spinners, and the table that homework asks for.

use serde_json::json;

use crate::{command, json, outcome, text, words};

#[test]
fn the_textbooks_names_count_as_the_dice_that_they_are() {
    for (typed, canonical, same) in [
        ("coin", "1 coin", "d{0,1}"),
        ("10 Coins", "10 coins", "10d{0,1}"),
        ("10枚硬币", "10 coins", "10d{0,1}"),
        ("coin+d6", "1 coin+1d6", "d{0,1}+d6"),
        ("2*(3 coins)-3", "2*3 coins-3", "3d{-1,1}"),
        ("B(10,0.3)", "B(10,0.3)", "10d{0:7,1:3}"),
        ("Ｂ（10，1/6）", "B(10,1/6)", "10d6cs6"),
        ("b (4, 25%)", "B(4,0.25)", "4d4cs1"),
        ("B(3,1)", "B(3,1)", "3d{1}"),
        ("B(3,0)", "B(3,0)", "3d{0}"),
        ("spinner(1,2,2,5)", "1 spinner(1,2,2,5)", "d{1,2:2,5}"),
        ("2个转盘(1..3)kh1", "2 spinners(1..3)kh1", "2d3kh1"),
    ] {
        let table = json(&format!("table '{typed}'"));
        assert_eq!(table["dice"], canonical);
        assert_eq!(table, json(&format!("table '{canonical}'")));
        assert_eq!(table["rows"], json(&format!("table '{same}'"))["rows"], "{typed}");
    }
}

#[test]
fn mistakes_in_them_name_their_cause() {
    for (typed, cause) in [
        ("B(10,1.2)", "from 0 to 1"),
        ("B(10,-0.2)", "from 0 to 1"),
        ("B(10,7/6)", "from 0 to 1"),
        ("B(0,0.5)", "1 or more"),
        ("B(0.3,10)", "a number of trials"),
        ("B(10)", "a number of trials"),
        ("0 coins", "at least one"),
        ("3 coins kh2", "only counted"),
        ("spinner", "in brackets"),
        ("spinner(1:0.5,2:0.4)", "total 0.9"),
    ] {
        let (status, _, error) = outcome(command().args(words(&format!("table '{typed}'"))));
        assert!(status == 2 && error.contains(cause), "{typed}: {error}");
    }
}

#[test]
fn dice_that_are_given_by_chances_show_no_ways() {
    for dice in ["'B(10,0.3)'", "'10d{0:0.7,1:0.3}'", "'d6+spinner(1:1/4,2:3/4)'"] {
        let printed = text(&format!("table {dice}")) + &text(&format!("prob {dice} --exactly 3"));
        assert!(!printed.contains("ways") && !printed.contains("outcomes"), "{printed}");
    }
    // C(10,3) × 3³ × 7⁷ / 10¹⁰. Programs still get the counts.
    assert_eq!(json("prob 'B(10,0.3)' --exactly 3")["ways"], "2668279320");
}

#[test]
fn a_table_of_fractions() {
    let table = json("table 2d6 --fractions");
    assert_eq!([&table["mean"], &table["variance"]], [&json!("7"), &json!("35/6")]);
    assert_eq!(table["rows"][5]["fraction"], "1/6");
    let lines = [
        "table '3 coins' --fractions",
        "table 'B(3,1/6)' --fractions --lang zh --format markdown",
        "table 2d2 --fractions --format csv",
        "table 2d2 --fractions --format pairs",
        "table d4 --lang zh",
    ];
    insta::assert_snapshot!(
        lines.map(|line| format!("$ dicescope {line}\n{}", text(line))).join("\n")
    );
}
