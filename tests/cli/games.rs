//! The dice of games: rerolls, explosions, successes and products, and pools side by side.

use serde_json::json;

use crate::{json, text};

#[test]
fn a_written_depth_gives_the_chance_of_being_cut_off() {
    // One of two dice shows three sixes: 1 − (215/216)².
    for command in ["stats", "table", "prob --at-least 7", "roll --seed 1 --times 1", "compare d6"]
    {
        let line = format!("{command} 2d6!depth2");
        assert_eq!(json(&line)["cut_off"], "431/46656", "{line}");
        assert!(text(&line).contains("up to 2 times"), "{line}");
        assert_eq!(json(&format!("{command} 2d6!")).get("cut_off"), None, "{line}");
        assert_eq!(json(&format!("{command} 2d6ro1")).get("cut_off"), None, "{line}");
    }
    assert_eq!(json("reach d6!depth2 7")["cut_off"], "1/216");
}

#[test]
fn efrons_dice_each_beat_the_next() {
    let dice = "d{0:2,4:4} d{3} d{2:4,6:2} d{1:3,5:3}";
    let answer = json(&format!("compare {dice} --question >=4"));
    let field = |list: &str, field: &str| {
        json!(answer[list].as_array().unwrap().iter().map(|it| &it[field]).collect::<Vec<_>>())
    };
    assert_eq!(field("pairs", "greater"), json!(["2/3", "4/9", "1/3", "2/3", "1/2", "2/3"]));
    assert_eq!(field("pools", "mean"), json!(["8/3", "3", "10/3", "3"]));
    let fractions = (0..4).map(|pool| &answer["pools"][pool]["answers"][0]["fraction"]);
    assert!(fractions.eq(["2/3", "0", "1/3", "1/2"]));
}

#[test]
fn two_spellings_of_advantage_tie() {
    let answer = &json("compare max(d20,d20) 2d20kh1")["pairs"][0];
    assert_eq!(answer["first"], "max(1d20,1d20)");
    assert_eq!(answer["greater"], answer["less"]);
    // Σ (2k − 1)² / 400², over k from 1 to 20.
    assert_eq!(answer["equal"], "533/8000");
}

#[test]
fn pools_side_by_side() {
    let lines = [
        "compare 2d6 d12 2d6ro<=2 3d4 max(d8!,d6!) d4*d4 --question >=10",
        "compare 2d6 d12 2d6ro<=2 3d4 max(d8!,d6!) d4*d4 d20",
        "compare 2d6-1 2d6 2d6+1 --question <=6 --question 7..9 --question >=10",
        "compare -d4+9 d6! --question even --question 90% --format csv --digits 4",
        "compare 2d6 d12 --format csv --digits 4",
        "compare 10d6 3d20 --question 95%",
        "compare d4*d4*d4 d[1,5] --question '7 given <9' --format markdown",
        "compare 2d6 d12 --format markdown",
        "compare 5d10!cs>=8 6d6cs>=5 3d3dl1dh1 --question >=2 --lang zh",
    ];
    let transcript = lines.map(|line| format!("$ dicescope {line}\n{}", text(line))).join("\n");
    insta::assert_snapshot!(transcript);
}

#[test]
fn the_likeliest_sums_are_a_range_only_if_it_has_no_gaps() {
    assert!(
        text("stats d6").contains("1 to 6")
            && !text("stats d6*10").lines().last().unwrap().contains("  10 to 60")
    );
}

#[test]
fn miss_partial_and_hit_for_24_modifiers_agree_with_listing_the_pairs() {
    let modifiers = -12..12;
    let pools: Vec<String> = modifiers.clone().map(|add| format!("2d6{add:+}")).collect();
    let line =
        format!("compare {} --question <=6 --question 7..9 --question >=10", pools.join(" "));
    let (answer, csv) = (json(&line), text(&format!("{line} --format csv")));
    assert_eq!(csv.lines().next(), Some("dice,mean,sd,P(<=6),P(7..9),P(>=10)"));
    assert_eq!((answer["pairs"].as_array().unwrap().len(), csv.lines().count()), (276, 25));
    for ((row, add), cells) in modifiers.enumerate().zip(csv.lines().skip(1)) {
        let (pool, cells) = (&answer["pools"][row], cells.split(',').skip(3));
        for ((column, sums), cell) in [-99..=6, 7..=9, 10..=99].iter().enumerate().zip(cells) {
            let ways =
                (0..36).filter(|pair| sums.contains(&(pair / 6 + pair % 6 + 2 + add))).count();
            for chance in [pool["answers"][column]["probability"].as_f64(), cell.parse().ok()] {
                assert!((chance.unwrap() - ways as f64 / 36.0).abs() < 1e-15, "{add} {sums:?}");
            }
        }
    }
    assert!(!text(&line).contains("> A"));
}

#[test]
fn a_sweep_has_a_column_for_each_question() {
    let line = "sweep d6 --to 3 --question 'any 6' --question '2 given 1..2' --question 90%";
    let answer = json(line);
    let fractions = |column: usize| {
        let rows = answer["rows"].as_array().unwrap().iter();
        json!(rows.map(|row| &row["answers"][column]["fraction"]).collect::<Vec<_>>())
    };
    // 1 − (5/6)ⁿ; and three dice can't make 2 or less.
    assert_eq!(fractions(0), json!(["1/6", "11/36", "91/216"]));
    assert_eq!(fractions(1), json!(["1/2", "1", null]));
    insta::assert_snapshot!(text(line) + &text(&format!("{line} --format csv --digits 4")));
}
