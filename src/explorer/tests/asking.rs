//! The field for questions, with its readings and its ways to go on.

use super::explore;

#[test]
fn arrows_and_enter_build_a_question_with_a_condition() {
    let keys = "/ ↓ Enter ↓ Enter Enter";
    explore("2d6").press(keys).shows("P(sum = 7 | any 6) = 2/11").lacks("Ask a question");
    explore("2d6").press("z").press(keys).shows("= 2/11").lacks("✓");
}

#[test]
fn the_lit_entry_is_tried_and_esc_takes_it_back() {
    let mut driver = explore("2d6");
    let before = driver.press("/ '>9 Enter").screen();
    driver.press("/ ↓*3").shows("▶ some die shows 6").shows("P(any 6) = 11/36");
    assert_eq!(driver.press("Esc").screen(), before);
}

#[test]
fn several_readings_are_a_menu_and_enter_alone_takes_none() {
    let mut driver = explore("3d6");
    driver.press("/ 'doubles Enter").shows("several ways").lacks("P(pair)");
    driver.press("↓ Enter").shows("P(pair) = 96/216").lacks("several ways");
}

#[test]
fn a_question_that_stops_short_can_be_finished_from_the_list() {
    explore("2d6").press("/ '8| ↓*3 Enter Enter").shows("P(sum = 8 | any 6) = 2/11");
}

#[test]
fn a_range_that_needs_a_deeper_count_is_left_to_the_worker() {
    let mut driver = explore("2d6!");
    driver.quickly(|it| _ = it.press("/ '>=400 Enter").shows("P(sum ≥ 400) counting"));
    driver.lacks("counting").shows("e-");
}
