use crate::{
    distribution::{Distribution, roller::Roller},
    explorer::{
        Options,
        event::AppEvent,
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
        ("d6", "5 m ↓*6 Enter y y v"),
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
    driver.shows("300 mystery rolls").lacks("P(sum").shows("Fair dice: mean 3.5").press("v");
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

/// Chooses the running average from the view's list.
const RUNNING: &str = "5 m ↓*8 Enter";

#[test]
fn running_pictures() {
    let keys =
        ["", "u", "y / '7|any Space '6 Enter", "v y z"].map(|keys| format!("{RUNNING} {keys}"));
    let scenes = keys.each_ref().map(|keys| ("2d6", keys.as_str()));
    insta::assert_snapshot!(screens(OPTIONS, (80, 24), &scenes));
}

#[test]
fn a_new_question_is_put_to_the_same_rolls() {
    let mut roller = Roller::new(&"2d6".parse().unwrap(), OPTIONS.seed);
    let sums: Vec<i64> = (0..100).map(|_| roller.roll()).collect();
    let (total, sevens) = (sums.iter().sum::<i64>(), sums.iter().filter(|&&sum| sum == 7).count());
    let average = format!("{} after 100 rolls", total as f64 / 100.0);

    let mut driver = explore("2d6");
    driver.press("5 y").press(RUNNING).shows(&average).shows("exact mean 7");
    driver.press("/ '7 Enter").shows(&format!("{sevens} of 100: {sevens}.00%"));
    driver.shows("exact chance 16.67%").press("v").lacks("16.67").lacks("2σ").press("v");
    driver.press("Esc").shows(&average).press("Esc").shows("100 simulated rolls");
}

const RACE: &str = "5 m End Enter";

#[test]
fn race_pictures() {
    let scenes =
        [("2d6", ""), ("2d6", "y r*30"), ("d6", "v t"), ("10d6", "[ [ r*9 z"), ("d6!", "r")];
    let keys = scenes.map(|(dice, keys)| (dice, format!("{RACE} {keys}")));
    let scenes = keys.each_ref().map(|(dice, keys)| (*dice, keys.as_str()));
    insta::assert_snapshot!(screens(OPTIONS, (80, 24), &scenes));
}

#[test]
fn a_race_is_run_to_its_winner_and_tallied_once() {
    let mut roller = Roller::new(&"2d6".parse().unwrap(), OPTIONS.seed);
    let sums: Vec<i64> = (0..100).map(|_| roller.roll()).collect();
    let is_tenth = |at: &usize| sums[..=*at].iter().filter(|sum| **sum == sums[*at]).count() == 10;
    let last = (0..100).find(is_tenth).unwrap();

    let mut driver = explore("2d6");
    driver.press(RACE).shows("41.47%").press("v").lacks("41.47").press("Space");
    while driver.app.pace().is_some() {
        driver.send(AppEvent::Tick);
    }
    driver.shows(&format!("{} wins after {} rolls", sums[last], last + 1)).shows("won, of 1");
    driver.press("r t").shows("won, of 11").press("v [*7").shows("16.67%").shows("won, of 0");
}

#[test]
fn the_lessons_race_is_ready_to_run() {
    let mut driver = explore("2d6");
    driver
        .press("L")
        .click("The horse race")
        .shows("Pick your horse")
        .lacks("41.47")
        .lacks("more:");
    driver.press("PgDn").shows("won, of 20").press("y").shows("won, of 120");
    driver.press("PgDn PgDn").shows("finish: 1 step").press("PgDn").shows("7 wins 41.47% of races");
}
