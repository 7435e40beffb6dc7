use serde_json::Value;

use super::{
    Group, Tallies, Tally,
    chi_square::log10_tail,
    fit::{Fit, FitMethod},
    read::{Source, Wishes},
};
use crate::{
    count::{Halt, Stop},
    distribution::Distribution,
};

pub fn dice(notation: &str) -> Distribution {
    Distribution::of(&notation.parse().unwrap()).unwrap()
}

fn fit(notation: &str, counts: &[u64]) -> Fit {
    let dice = dice(notation);
    let tally = Tallies::from_counts(&dice, counts).unwrap().together();
    Fit::test(&dice, &tally, &Stop::default()).unwrap()
}

#[test]
fn real_throws_have_their_published_statistics() {
    let data: Value = serde_json::from_str(include_str!("../../tests/data/tallies.json")).unwrap();
    for case in data["real"].as_array().unwrap() {
        let counts: Vec<u64> = serde_json::from_value(case["counts"].clone()).unwrap();
        let fit = fit(case["dice"].as_str().unwrap(), &counts);
        let number = |field: &str| case[field].as_f64().unwrap();
        assert!((fit.chi_square.to_f64().value() - number("chi_square")).abs() < 0.0006, "{case}");
        assert_eq!(fit.df as f64, number("df"));
        assert!((fit.p() / number("p") - 1.0).abs() < 0.005, "{case}");
    }
}

#[test]
fn the_tail_matches_the_tables_and_goes_on_below_the_floats() {
    let five_percent =
        [(1, 3.841459), (2, 5.991465), (5, 11.0705), (10, 18.30704), (100, 124.3421)];
    for (df, chi_square) in five_percent {
        assert!((10f64.powf(log10_tail(chi_square, df)) - 0.05).abs() < 1e-6, "{df}");
    }
    // With two degrees of freedom the tail is exp(−χ²/2).
    assert!((log10_tail(1e4, 2) + 5000.0 / 10f64.ln()).abs() < 1e-9);
    assert!((log10_tail(1200.0 - 1e-9, 1) - log10_tail(1200.0, 1)).abs() < 1e-8);
}

#[test]
fn an_end_that_expects_exactly_five_is_enough() {
    assert!(matches!(fit("d6", &[5, 5, 5, 5, 5, 5]).method, FitMethod::Curve { .. }));
    assert!(matches!(fit("d6", &[5, 5, 5, 5, 5, 4]).method, FitMethod::Simulation { .. }));
    assert_eq!(fit("2d6", &[3, 5, 7, 9, 11, 14, 11, 9, 7, 5, 2]).df, 8);
    assert_eq!(fit("d1", &[9]).p(), 1.0);
}

#[test]
fn an_end_is_pooled_only_while_it_holds_a_tenth_of_the_chance() {
    // Pooled into halves, these would be a perfect fit.
    let ends_only = fit("d6", &[6, 0, 0, 0, 0, 6]);
    assert!(matches!(ends_only.method, FitMethod::Simulation { .. }) && ends_only.p() < 0.001);
    let pooled_df = |notation: &str, counts: &[u64]| {
        let dice = dice(notation);
        let tally = Tallies::from_counts(&dice, counts).unwrap().together();
        Fit::by_curve(&dice, &tally).map(|fit| fit.df)
    };
    let counts = [3, 3, 48, 3, 3];
    assert_eq!(pooled_df("d20", &[3; 20]), None, "the middle expects too few");
    assert_eq!(pooled_df("d{1,2,3:16,4,5}", &counts), Some(2), "each end is exactly a tenth");
    assert_eq!(pooled_df("d{1,2,3:15,4,5}", &counts), None);
}

/// Every way to share `rolls` among sums with these chances: its chance and its χ².
fn every_sample(chances: &[f64], rolls: u64, all: f64) -> Vec<(f64, f64)> {
    let Some((&chance, rest)) = chances.split_first() else {
        return if rolls == 0 { vec![(1.0, 0.0)] } else { Vec::new() };
    };
    let with = |count: u64| {
        let ways: f64 = (0..count).map(|k| (rolls - k) as f64 / (k + 1) as f64).product();
        let term = (count as f64 - all * chance).powi(2) / (all * chance);
        let others = every_sample(rest, rolls - count, all).into_iter();
        others.map(move |(p, chi)| (p * ways * chance.powi(count as i32), chi + term))
    };
    (0..=rolls).flat_map(with).collect()
}

#[test]
fn a_simulated_p_is_close_to_the_exact_one() {
    let cases: [(&str, &[u64]); 4] = [
        ("d6", &[4, 0, 1, 1, 2, 1]),
        ("d5", &[8, 3, 2, 3, 1]),
        ("2d3", &[3, 1, 5, 1, 2]),
        ("d{1:30,2,3:20,4:9}", &[33, 3, 24, 10]),
    ];
    for (notation, counts) in cases {
        let (dice, fit, rolls) = (dice(notation), fit(notation, counts), counts.iter().sum());
        let chances: Vec<f64> = dice.sums().map(|s| dice.probability(s..=s).to_f64()).collect();
        let least = fit.chi_square.to_f64().value() - 1e-9;
        let samples = every_sample(&chances, rolls, rolls as f64);
        let exact: f64 = samples.iter().filter(|(_, chi)| *chi >= least).map(|(p, _)| p).sum();
        assert!(matches!(fit.method, FitMethod::Simulation { .. }));
        assert!((fit.p() - exact).abs() < 0.005, "{notation}: {} for {exact}", fit.p());
    }
}

#[test]
fn a_simulation_that_would_take_too_long_is_refused() {
    let tally: Tally = (1..=100_000).map(|sum| (sum, 1)).collect();
    assert_eq!(Fit::test(&dice("d100000"), &tally, &Stop::default()).unwrap_err(), Halt::Time);
}

fn class(names: &[&str]) -> Tallies {
    let group = |(index, name): (u64, &&str)| Group {
        tally: [(1, index), (4, 1), (6, 2 * index)].into_iter().collect(),
        ..Group::named(name)
    };
    Tallies { groups: (0..).zip(names).map(group).collect() }
}

fn reopened(csv: &str) -> Tallies {
    Source::load(csv.as_bytes(), None)
        .unwrap()
        .read(&dice("d6"), &Wishes::default())
        .unwrap()
        .tallies
}

#[test]
fn the_saved_format_is_pinned() {
    let class = class(&["Red table", "=1+1", "Total", "第二组", "Ann, \"Bo\""]);
    let saved = include_str!("../../tests/data/saved-tallies.csv");
    assert_eq!(class.to_csv(&dice("d6")), saved);
    assert_eq!(reopened(saved), class);
}

#[test]
fn any_name_opens_again_and_none_is_a_formula() {
    let names = [
        "+1",
        "-2",
        "@a",
        "=cmd|' /C calc'!A0",
        "007",
        "8",
        "'x",
        "O",
        "E",
        "expected",
        "sum",
        "Die 1",
        "Die 2",
        "count",
        "Name",
        "a;b",
        "a|b",
        "合计",
        "3.5",
        "-",
        "Total 5",
        "x x y",
    ];
    for names in names.chunks(1).chain(names.windows(2)).chain([&names[..]]) {
        let csv = class(names).to_csv(&dice("d6"));
        assert_eq!(reopened(&csv), class(names), "{csv}");
        assert!(!csv.split([',', '"']).any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{csv}");
    }
    assert_eq!(reopened(&class(&[""]).to_csv(&dice("d6"))), class(&[""]));
}
