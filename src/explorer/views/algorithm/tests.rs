use std::sync::Arc;

use super::code;
use crate::{
    diagnosis::Diagnosis,
    dice::testing::pool,
    distribution::Distribution,
    explorer::{
        Opening, Options, Start,
        tests::{Driver, OPTIONS, explore, screens},
    },
    language::{Language, Wording},
    named::Named,
    trace::{Method, Mistake},
};

const UNCLEARED: &str = "2 4 7 11 15 21 25 27 27 25 21 15 10 6 3 1";
const PLAIN: Options =
    Options { colour: false, wording: Wording { ascii: true, ..OPTIONS.wording }, ..OPTIONS };

fn opened(dice: &str, output: &str) -> Driver {
    let truth = Arc::new(Distribution::of(&pool(dice)).unwrap());
    opened_on(Diagnosis::of(output, &truth).unwrap(), truth)
}

fn opened_on(diagnosis: Diagnosis, truth: Arc<Distribution>) -> Driver {
    Driver::starting(Start::In(truth, Opening::diagnosis(diagnosis)), OPTIONS)
}

/// The words of the row that starts with `name`.
fn row(driver: &Driver, name: &str) -> Vec<String> {
    let screen = driver.screen();
    let line = screen.lines().find_map(|line| line.strip_prefix(&format!(" {name} ")));
    line.unwrap().split_whitespace().map(String::from).collect()
}

#[test]
fn pictures() {
    let small = [
        ("2d6", "4 ] →*20"),
        ("2d6", "4 m"),
        ("2d6", "4 x"),
        ("3d6", "4 x ↓*2 Enter End"),
        ("2d6", "4 x ↓*4 Enter End"),
        ("30d6", "4 m ↓*6 Enter End"),
        ("2d6", "4 m ↓*5 Enter ] ] →*15"),
        ("2d6", "4 m ↓ ↑ Enter ]*7 ←"),
        ("3d6", "4 m ↓ Enter ]*7 ←*4"),
        ("11d6", "4 m ↓ ↑ Enter End"),
        ("14d6", "4 x ↓*5 Enter End"),
        ("1000d6", "4"),
    ];
    let chinese = Options { wording: Wording::new(Language::Chinese, false), ..OPTIONS };
    let uncleared = [("3d6", "4 x ↓*7 Enter End")];
    let pictures = [
        screens(OPTIONS, (80, 24), &small),
        screens(
            OPTIONS,
            (140, 42),
            &[("3d6", "4 ] ] →*30"), uncleared[0], ("4d6", "4 m ↓ Enter ]*9 ←*5")],
        ),
        screens(OPTIONS, (40, 12), &[("3d6", "4 ] ] →*30"), ("3d6", "4 m ↓ Enter ]*7 ←*4")]),
        screens(PLAIN, (80, 24), &uncleared),
        screens(chinese, (80, 24), &uncleared),
        opened("3d6", UNCLEARED).screen(),
    ];
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn every_wrong_cell_is_marked_with_the_right_number_under_it() {
    let mut driver = explore("3d6");
    driver.press("4 x ↓*2 Enter End");
    assert_eq!(row(&driver, "ways")[3..9], ["✗2", "✗4", "✗7", "✗11", "✗16", "21"]);
    assert_eq!(row(&driver, "right"), ["1", "3", "6", "10", "15"]);
    explore("3d6").press("4 End").shows("Full table").lacks("~").lacks("✗");
    explore("3d6").press("4 m ↓*4 Enter End").shows("One row").shows("~1").lacks("✗");
}

#[test]
fn every_method_ends_on_the_chances_that_brute_force_counts() {
    let rolls = || (0..64).map(|roll: usize| roll % 4 + roll / 4 % 4 + roll / 16);
    let chance = |index| rolls().filter(|&above| above == index).count() as f64 / 64.0;
    for method in 0..Method::ALL.len() {
        let mut driver = explore("3d4").sized(140, 24);
        let entries = row(driver.press(&format!("4 m ↓ ↑ ↓*{method} Enter End")), "answer");
        let entries =
            entries.iter().filter_map(|entry| entry.trim_end_matches(',').parse::<f64>().ok());
        let errors: Vec<f64> =
            entries.enumerate().map(|(index, entry)| entry - chance(index)).collect();
        assert!(
            errors.len() == 10 && errors.iter().all(|error| error.abs() < 5.01e-6),
            "{errors:?}"
        );
    }
}

#[test]
fn every_mistake_is_in_the_list_and_its_code_fits() {
    for (index, mistake) in Mistake::ALL.iter().copied().enumerate() {
        let mut driver = Driver::new("2d20", PLAIN);
        driver.press("4 x").shows(mistake.name()).press(&format!("↓*{} Enter", index + 1));
        for method in 3..=Method::ALL.len() {
            let screen = driver.screen();
            assert!(
                screen.lines().skip(3).take(9).all(|line| !line
                    .chars()
                    .take(code::WIDTH + 1)
                    .collect::<String>()
                    .contains("..")),
                "{screen}"
            );
            driver.press(&format!("m ↓*{} Enter", method % Method::ALL.len()));
        }
    }
}

#[test]
fn the_present_call_is_always_in_view() {
    for (dice, width, height) in
        [("2d6", 80, 24), ("9d2", 80, 24), ("4d20", 60, 18), ("5d1", 140, 42)]
    {
        let mut driver = explore(dice).sized(width, height);
        driver.press("4 m ↓ Enter →");
        for _ in 0..40 {
            let screen = driver.press("→").screen();
            // One arrow is on the line that runs, and the other on the call.
            assert!(screen.matches('▶').count() == 2 || screen.contains("exact"), "{screen}");
        }
    }
}

#[test]
fn the_two_counts_of_calls_grow_side_by_side() {
    let mut driver = explore("2d6");
    driver.press("4 m ↓ Enter End").shows("113 calls").shows("293").lacks("1,804");
    driver.press("↑").shows("214 calls").shows("1,804");
}

#[test]
fn the_arrows_step_and_one_sum_is_marked() {
    let mut driver = explore("3d6");
    driver.press("4").lacks("▼").press("→*3 ←").shows("step 3 of");
    driver.press("Home ] ] →*3").shows("▼3").lacks("▼10").press("End").shows("step 221 of 221");
}

#[test]
fn the_code_is_whole_under_every_lessons_text() {
    for built_in in crate::lesson::BUILT_IN {
        let lesson = built_in.open().unwrap();
        let views: Vec<_> = lesson.pages.iter().map(|page| page.setup.view).collect();
        let methods: Vec<_> = lesson.pages.iter().map(|it| it.setup.algorithm.method).collect();
        let mut driver = Driver::starting(Start::Lesson(lesson), OPTIONS);
        let mut shown = 0;
        for page in (0..views.len()).filter(|&page| views[page] == crate::lesson::ViewId::Algorithm)
        {
            driver.quickly(|driver| _ = driver.press(&format!("PgDn*{}", page - shown)));
            shown = page;
            for next_language in ["z", "z"] {
                match methods[page].is_recursive() {
                    true => driver.shows("ways(i, s):").shows("return count"),
                    false => driver.shows("] = 1").shows("≤ i ≤ n").shows("  answer[s"),
                }
                .press(next_language);
            }
        }
    }
}

#[test]
fn lines_keep_their_rows_as_the_run_and_the_dice_change() {
    for (width, height) in [(80, 24), (160, 48)] {
        let mut driver = explore("1d6").sized(width, height);
        let places = ["4", "→*9", "↑ ]", "End", "↑*10 →", "x ↓*7 Enter", "←*200"].map(|keys| {
            let screen = driver.press(keys).screen();
            [" s  ", " answer  "]
                .map(|name| screen.lines().position(|line| line.starts_with(name)).unwrap())
        });
        assert!(places.iter().all(|place| *place == places[0]), "{places:?}");
    }
}

#[test]
fn an_output_opens_on_its_first_wrong_sum_with_its_mistake_ready() {
    let mut driver = opened("3d6", UNCLEARED);
    driver.shows("Wrong at 4 of 16").shows("P(sum = 3)").shows("- uncleared:");
    driver.press("o").shows("never clears its rows").shows("✗11");
    driver.press("↑").shows("4d6").press("o").shows("Your output").shows("3d6");
    driver.press("Space").shows("step 1 of");
    // The program is the very form of the mistake that matched.
    opened("2d6", "1 2 3 4 5 5 4 3 2 1 0")
        .press("o")
        .shows("for 1 ≤ s ≤ 6")
        .shows("for 1 ≤ face ≤ 5");
}

#[test]
fn any_output_can_be_drawn_at_any_size() {
    let outputs = [
        ("2d6", "[nan, inf, -1, 1e300, 1e-300, 1e9999]"),
        ("2d6", "{-9223372036854775808: 0.5, 9223372036854775807: 0.5, 3: 0.1}"),
        ("2d{0,1000000}", "0.25 0.5 0.25 0.1 0.1"),
        ("4d6dl1", "0 0 0"),
        ("1d1", "1"),
        ("40d6", "1 2 3"),
    ];
    for (dice, output) in outputs {
        let truth = Arc::new(Distribution::of(&pool(dice)).unwrap());
        let diagnosis = Diagnosis::of(output, &truth).unwrap();
        for (width, height) in [(0, 0), (20, 6), (80, 24), (200, 60)] {
            let mut driver = opened_on(diagnosis.clone(), truth.clone()).sized(width, height);
            let screen = driver.press("End").screen();
            assert!(width < 80 || screen.contains("Your output"), "{screen}");
            driver.press("s Space").screen();
        }
    }
}

#[test]
fn the_menu_leaves_every_line_of_the_code_in_view() {
    explore("2d6").press("4 m").shows("ways[i][s] += ways[i-1][s-face]");
    explore("2d6").press("4 x ↓*11 Enter m").shows("ways[i][s] += ways[i-1][s-face]");
}

#[test]
fn a_tree_with_too_few_rows_keeps_its_root() {
    let mut driver = explore("3d6").sized(80, 20);
    driver.press("4 m ↓ Enter →");
    for _ in 0..15 {
        driver.press("→").shows("ways(3,3)\n");
    }
}
