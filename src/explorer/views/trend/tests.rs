use crate::{
    explorer::{
        Options,
        event::AppEvent,
        event::Effect,
        tests::{OPTIONS, explore, key, screens},
    },
    language::{Language, Wording},
};

#[test]
fn pictures() {
    let scenes = [
        ("4d6", "6 / 'any6 Enter"),
        ("2d6", "6"),
        ("60d6", "6 / '95% Enter"),
        ("20d6", "6 m ↓*3 Enter"),
        ("3d6", "6 m ↓ Enter"),
    ];
    let chinese = Options { wording: Wording::new(Language::Chinese, false), ..OPTIONS };
    let english = screens(OPTIONS, (80, 24), &scenes);
    insta::assert_snapshot!(english + "\n\n" + &screens(chinese, (80, 24), &scenes[..1]));
}

#[test]
fn the_table_has_the_closed_form_for_every_n() {
    let screen = explore("1d6").sized(80, 40).press("6 / 'any6 Enter").screen();
    for n in 1..=12 {
        let row = [n.to_string(), format!("{:.2}%", 100.0 - 100.0 * (5f64 / 6.0).powi(n))];
        let has_row =
            |line: &str| line.split_whitespace().collect::<Vec<_>>().windows(2).any(|it| it == row);
        assert!(screen.lines().any(has_row), "no {row:?} in\n{screen}");
    }
}

#[test]
fn a_half_is_found_beyond_the_chart_and_between_its_samples() {
    explore("1d36").press("6 / 'any36 Enter").shows("passes a half at n = 25,");
    explore("130d2").press("6 / '>=190 Enter").shows("passes a half at n = 127,");
    explore("2d6").press("6 / 'even Enter").shows("one side of a half up to n = 100");
}

#[test]
fn keys_are_answered_before_the_chart_is_full() {
    let mut explorer = explore("3d6");
    for label in ["6", "m", "↓", "↓", "Enter"] {
        explorer.app.update(AppEvent::Key(key(label)));
    }
    explorer.shows("σ of the sum").shows("…").lacks("5.916");
    explorer.finish_jobs();
    explorer.lacks("…").shows("5.916");
}

#[test]
fn arrows_and_clicks_choose_n() {
    explore("3d6")
        .press("6 m ↓ Enter → →")
        .shows("5d6")
        .press("←*9")
        .shows("1d6")
        .click("31.5")
        .shows("9d6");
    explore("9d6kh3").press("6 ←*3").shows("6d6kh3").click("12.245").shows("4d6kh3");
    explore("101d2")
        .press("6 m ↓ Enter →")
        .shows("102d2")
        .press("→")
        .shows("105d2")
        .press("←")
        .shows("102d2");
}

#[test]
fn a_question_that_the_dice_refuse_says_why() {
    explore("2d6!").press("6 / 'doubles Enter").shows("exploding dice");
}

#[test]
fn the_chart_and_its_table_are_saved() {
    let mut explorer = explore("2d6");
    let [Effect::Save(documents)] = &explorer.press("6 m ↓ Enter s").effects[..] else {
        panic!("not saved")
    };
    let folder = tempfile::tempdir().unwrap();
    let paths = crate::explorer::save::write(documents, folder.path(), &|_| ());
    let [svg, csv] =
        [0, 1].map(|at| std::fs::read_to_string(&paths.as_ref().unwrap()[at]).unwrap());
    assert!(svg.contains("From 1d6 to 12d6") && csv.contains("\n12,12d6,42,"), "{csv}");
}

#[test]
fn without_a_question_it_opens_on_ridges_that_fill_the_screen() {
    for (width, height) in [(80, 24), (160, 48), (100, 31)] {
        let screen = explore("2d6").sized(width, height).press("6").shows("The shape for").screen();
        let baseline = screen.lines().position(|line| line.contains("▔▔▔")).unwrap();
        assert!(baseline + 6 >= usize::from(height), "{screen}");
        assert!(
            screen.lines().take(baseline).filter(|line| line.is_empty()).count() <= 3,
            "{screen}"
        );
    }
}

#[test]
fn skewness_and_kurtosis_fall_as_their_closed_forms_do() {
    // A coin with p = 1/4 has skewness 2/√3 and excess kurtosis −2/3.
    let mut driver = explore("4d{0:3,1}");
    driver.press("6 m End ↑*2 Enter").shows("skewness").shows("1.15").shows("0.577").shows("0.385");
    driver.press("m End ↑ Enter").shows("excess kurtosis").shows("-0.667").shows("-0.167");
}

#[test]
fn ridges_are_saved_as_panels() {
    let mut explorer = explore("10d6");
    let [Effect::Save(documents)] = &explorer.press("6 s").effects[..] else { panic!("not saved") };
    let folder = tempfile::tempdir().unwrap();
    let paths = crate::explorer::save::write(documents, folder.path(), &|_| ());
    let svg = std::fs::read_to_string(&paths.unwrap()[0]).unwrap();
    assert!([1, 2, 4, 8, 10].iter().all(|n| svg.contains(&format!(">{n}d6: mean"))), "{svg}");
}

#[test]
fn every_picture_fits_any_screen() {
    for dice in ["1d1", "2-3d4", "50d6dl1", "d6*d6", "2d{1,400000000000000000}"] {
        let mut explorer = explore(dice);
        for keys in ["6", "/ '90% Enter", "m ↓*4 Enter", "m End Enter", "m End ↑ Enter", "m Enter"]
        {
            explorer.press(keys);
            for size in [(0, 0), (1, 1), (7, 5), (20, 9), (50, 13), (200, 60)] {
                explorer.size = size;
                explorer.send(AppEvent::Tick).screen();
            }
            explorer.shows("▶");
        }
    }
}

#[test]
fn a_new_question_is_plotted_whatever_was_chosen_before() {
    for choice in ["m Enter", "m ↓ Enter"] {
        let mut driver = explore("3d6");
        driver.press("6").press(choice).press("/ 'any6 Enter").shows("first passes a half");
        driver.press("m End ↑*3 Enter").lacks("first passes a half");
    }
}

#[test]
fn the_gap_keeps_its_title_and_is_explained() {
    let mut driver = explore("50d6");
    driver.press("6 m End ↑*3 Enter").shows("corrected gap from normal  one n in every 2");
    driver.shows("worst cumulative error, at the bars' edges.");
}
