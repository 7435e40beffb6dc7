//! Every word on screen names what is really counted, and the numbers in a row belong together.

use super::{Driver, explore};

/// Keys that choose a mode from the Shape view's list.
const AT_LEAST: &str = "m ↓ Enter";
const AT_MOST: &str = "m ↓ ↓ Enter";
const AVERAGE_AXIS: &str = "a*4";

/// The words after the cursor's mark in the table.
fn cursor_row(driver: &Driver) -> String {
    let screen = driver.screen();
    let (_, row) = screen.lines().find_map(|line| line.split_once('▶')).unwrap();
    row.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn no_view_calls_a_sum_what_is_none() {
    for (dice, english, chinese) in [
        ("d6*d6", "P(product odd)", "P(乘积"),
        ("d6-d6", "P(difference odd)", "P(点数差"),
        ("2d10cs>=8", "P(successes odd)", "P(成功数"),
        ("2d20kh1", "P(highest odd)", "P(最大点数"),
        ("min(d6,d6)", "P(result odd)", "P(结果"),
    ] {
        let mut driver = explore(dice).sized(120, 30);
        driver.press("/ 'odd Enter").shows(english);
        for view in ["1", "2", "5", "6", "7"] {
            driver.press(view).lacks("sum").press("z").lacks("点数和").press("z");
        }
        driver.press("1 z").shows(chinese);
    }
}

#[test]
fn on_the_average_axis_every_number_is_about_the_average() {
    let mut driver = explore("64d6");
    driver.press(AVERAGE_AXIS).lacks("sum").lacks("224");
    driver.shows("P(average = 3.50)").shows("mean 3.5   σ 0.213   peak 3.50");
    assert!(cursor_row(&driver).starts_with("3.50 "));
    driver.press("→").shows("P(average = 225/64 ≈ 3.52)");
    // The lenses belong to the Shape view.
    driver.press("3").shows("P(sum = 225)").shows("mean 224");
    explore("d6*d6").press(AVERAGE_AXIS).shows("no average").shows("P(product = 6)");
}

#[test]
fn averages_are_compared_with_the_pin_as_averages() {
    // Two dice average exactly a third die's face in 18 of 216 rolls, and the rest is symmetric.
    let mut driver = explore("d6");
    driver.press("p ↑").shows("wins 83.80%");
    driver.press(AVERAGE_AXIS).shows("average wins 45.83%  ties 8.33%  loses 45.83%");
}

#[test]
fn a_cumulative_row_has_cumulative_ways() {
    let mut driver = explore("3d6");
    assert_eq!(cursor_row(driver.press(AT_LEAST)), "≥ 10 135 62.50%");
    driver.shows("P(sum ≥ 10) = 135/216");
    assert_eq!(cursor_row(explore("3d6").press(AT_MOST)), "≤ 10 108 50.00%");
}

#[test]
fn a_condition_holds_for_the_table_and_the_statistics() {
    // The 11 rolls with a six make 7 to 11 twice each and 12 once: 102 in all, and 974 in squares.
    let mut driver = explore("2d6");
    driver.press("/ '8 Space 'given Space 'any Space '6 Enter");
    assert_eq!(cursor_row(&driver), "7 2 18.18%");
    driver.shows("at the cursor: sum = 7 | any 6 has 18.18%");
    driver.shows("given any 6: mean 9.273   σ 1.601   peak 7 to 11");
    assert_eq!(cursor_row(driver.press("←")), "6 0 0%");
    assert_eq!(cursor_row(driver.press("End ←").press(AT_LEAST)), "≥ 11 3 27.27%");
}

#[test]
fn the_rarest_sums_keep_the_unit_of_their_column() {
    assert_eq!(cursor_row(explore("6d6").press("Home")), "6 1 0.0021%");
    assert_eq!(cursor_row(explore("1000d6").press("Home")), "1000 1 7.06e-777%");
}

#[test]
fn a_bound_follows_no_equals_sign() {
    explore("6d6").press("/ '>=7 Enter").shows("46,655 / 46,656 >99.99%");
}

#[test]
fn the_pins_chance_is_written_as_the_others_in_its_line() {
    explore("3d8").press("b p ↑ / '>=10 Enter").shows("= 96.92%").shows("3d8: 83.59%");
}
