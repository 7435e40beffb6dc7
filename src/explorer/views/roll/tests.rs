use crate::{
    distribution::Distribution,
    explorer::{
        Options,
        tests::{OPTIONS, explore, screens},
    },
    language::{Language, Wording},
    report::fit::{Thrower, advice},
    tally::fit::Fit,
};

#[test]
fn pictures() {
    let scenes = [
        ("2d6", "5"),
        ("2d6", "5 y / '5..9 Enter"),
        ("2d6", "5 v t"),
        ("3d6", "p ↓ 5 y"),
        ("4d6!", "5 r"),
        ("100d6", "5 y"),
        ("d6", "5 m ↓*6 Enter y y"),
        ("d6", "5 m ↓*6 Enter y y m ↓*7 Enter"),
    ];
    let chinese = Options { wording: Wording::new(Language::Chinese, false), ..OPTIONS };
    let all = [screens(OPTIONS, (80, 24), &scenes), screens(chinese, (80, 24), &scenes[6..])];
    insta::assert_snapshot!(all.join("\n\n"));
}

#[test]
fn no_view_gives_a_mystery_away() {
    let mut driver = explore("d{1..5,6:3}");
    driver.press("p 5 m").click("A mystery die").press("y y y");
    driver.shows("Mystery die").shows("fewer than 1 class in");
    for view in ["1", "2", "3", "4", "w", "Esc", "5"] {
        driver.press(view).lacks("6:3").lacks("loaded").lacks("3/8");
    }
    driver.shows("300 mystery rolls").press("m").click("Reveal the mystery");
    driver.shows("It was loaded: face 6 has a chance of 3/8, not 1/6").lacks("{");
    driver.press("Esc").shows("0 simulated rolls");
}

#[test]
fn the_computers_rolls_are_never_suspected_of_being_made_up() {
    let dice = Distribution::of(&"d6".parse().unwrap()).unwrap();
    let even = dice.sums().map(|sum| (sum, 100)).collect();
    let fit = Fit::by_curve(&dice, &even).unwrap();
    let advice = |thrower| advice(&fit, thrower, OPTIONS.wording);
    assert!(advice(Thrower::People).contains("Were they all thrown?"));
    assert!(advice(Thrower::Computer).contains("Nothing unusual"));
}
