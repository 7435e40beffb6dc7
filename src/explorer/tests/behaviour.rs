//! What the keys do.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Driver, OPTIONS, Start, explore, key};
use crate::{
    count::Stop,
    dice::testing::pool,
    distribution::plan,
    explorer::event::{AppEvent, Effect},
    language::{Language, Wording, t},
    lesson::{BUILT_IN, Lesson},
};

#[test]
fn arrows_change_the_first_term_and_keep_its_suffix() {
    explore("4d6dl1+d4").press("↑").shows("5d6dl1+1d4").press("PgDn").shows("2d6dl1+1d4");
    explore("5d6kh3").press("j*9 +").shows("3d7kh3");
    explore("d2").press("-*3").shows("1d1");
    explore("2d{1,5}").press("+").shows("2d{1,5}").shows("press e");
}

#[test]
fn the_cursor_keeps_its_place_in_the_shape() {
    explore("2d6").press("↑").shows("P(sum = 10) = 27/216 = 1/8 = 12.50%");
    explore("2d6").press("End PgUp").shows("P(sum = 72)");
    explore("4d6").press("→*3 PgUp*2 ↓*20").shows("P(sum = 17)");
    explore("4d6").press("→*3 ↑*12").shows("P(sum = 62)");
}

#[test]
fn the_question_stays_put_in_every_view() {
    let mut driver = explore("2d6");
    driver
        .press("←*2 Shift-→*4")
        .shows("P(5 ≤ sum ≤ 9) = 24/36 = 2/3 = 66.67%")
        .shows("otherwise 33.33%");
    for view in ["2", "3", "4", "5", "1"] {
        driver.press(view).press("↑").shows("P(5 ≤ sum ≤ 9)");
    }
    driver.press("Esc Esc").lacks("≤");
    assert!(driver.effects.is_empty());
}

#[test]
fn a_question_brings_the_cursor_to_its_edge_and_heads_the_grid() {
    explore("d100").press("/ '<=45 Enter").shows("at the cursor: sum = 45 has 1.00%");
    explore("2d6").press("/ '5..9 Enter 2").shows("24 of the 36 pairs: 5 ≤ sum ≤ 9");
    explore("2d{1..5,6:3}").press("/ '7 Enter 2").shows("3+1+1+1+1+3 = 10 ways");
}

#[test]
fn a_grid_that_does_not_fit_says_so_and_scrolls() {
    explore("2d20").press("2").shows("fit on screen").lacks(" 39 ").press("] ]").shows(" 39 ");
}

#[test]
fn revealing_puts_the_cursor_back_unless_it_was_moved() {
    explore("3d6").press("→*3 5 v").shows("P(sum = 3) = ?").press("y v").shows("P(sum = 13)");
    explore("3d6").press("5 v → v").shows("P(sum = 4)");
}

#[test]
fn a_mistake_never_loses_the_dice() {
    let mut driver = explore("3d6");
    driver.press("Enter '1000000d6 Enter").shows("would fit").press("Esc").shows("3d6  3 six");
    driver
        .press("Enter '2d Enter")
        .shows("faces are missing")
        .press("'8 Enter")
        .shows("2d8  2 eight");
    explore("d{1000000000000000000}").press("↑").shows("out of range").shows("1d{");
}

#[test]
fn every_typed_form_works_when_pasted() {
    for line in include_str!("../../../tests/data/typed.tsv").lines().skip(1) {
        let [typed, means, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let mut driver = explore("7d7");
        driver.send(AppEvent::Paste(format!("{typed}\r\n"))).press("Enter");
        let expected = explore(if means.is_empty() { "7d7" } else { means });
        let ways = |driver: &Driver| {
            let shown = driver.app.session.dice_to_roll();
            shown.sums().map(|sum| (sum, shown.ways(sum..=sum))).collect::<Vec<_>>()
        };
        assert_eq!(ways(&driver), ways(&expected), "{typed}");
    }
}

#[test]
fn a_huge_paste_is_refused_and_never_cut_to_something_valid() {
    for field in ["Enter", "/"] {
        let mut driver = explore("3d6");
        driver.press(field).send(AppEvent::Paste(format!("1{}", " ".repeat(100_000)) + "x"));
        driver.press("Enter").shows("64 KiB").press("Esc").shows("3d6");
    }
}

#[test]
fn the_old_picture_stays_until_the_latest_count_arrives() {
    let mut driver = explore("2d6");
    driver.app.update(AppEvent::Key(key("↑")));
    let stale = driver.app.job().unwrap().run(&mut driver.counter, &Stop::default());
    driver.app.update(AppEvent::Key(key("↑")));
    driver.app.update(AppEvent::Done(stale));
    driver.shows("2d6  2 six").shows("counting… 4d6").finish_jobs();
    driver.shows("4d6  4 six").lacks("counting");
}

#[test]
fn clicks_and_the_wheel_move_the_cursor() {
    let mut driver = explore("2d6");
    driver.click("5.56%").shows("P(sum = 3)").send(AppEvent::Wheel(1)).shows("P(sum = 4)");
    driver.click("10  11  12").shows("P(sum = 10)").click("2 Outcomes").shows("pairs make 10");
    driver.click("? help").click("A die more").shows("3d6");
}

#[test]
fn every_lens_is_within_reach_without_letter_keys() {
    explore("3d6").press("？ Enter").shows("within ±1σ").press("、 '７ Enter").shows("P(sum = 7)");
}

#[test]
fn the_editor_changes_the_die_and_never_empties_it() {
    let mut driver = explore("3d6");
    driver
        .press("e →*5 + +")
        .shows("3d{1..5,6:3}")
        .shows("loaded")
        .press("← -")
        .shows("3d{1..4,6:3}");
    driver.press("+ → - - ↑").shows("4d6 ").press("] - ← -").shows("weight above 0").shows("4d{0}");
    explore("d100").press("e").shows("up to 20 faces");
}

#[test]
fn a_long_count_can_be_seen_and_copied_whole() {
    let mut driver = explore("200d6");
    let ways = driver.app.session.dice_to_roll().ways(700..=700).to_string();
    assert!(driver.press("w Enter").screen().replace('\n', "").contains(&ways));
    assert!(matches!(&driver.effects[..], [Effect::Copy(copied)] if *copied == ways));
}

#[test]
fn animations_tick_only_while_they_play_and_any_key_stops_them() {
    for view in ["3", "4", "5"] {
        let mut driver = explore("3d6");
        assert!(driver.press(view).app.pace().is_none());
        let before = driver.press("Space").screen();
        assert_ne!(driver.send(AppEvent::Tick).screen(), before);
        assert!(driver.app.pace().is_some());
        let stopped = driver.press("Space").screen();
        assert_eq!(driver.send(AppEvent::Tick).screen(), stopped);
        assert!(driver.press("Space ~").app.pace().is_none());
    }
}

#[test]
fn while_hidden_no_screen_depends_on_the_counts() {
    // These have the same notation length, sums and total, and opposite shapes.
    let [mut low, mut high] = ["3d{1:5,2:2,3:2}", "3d{1:2,2:2,3:5}"].map(explore);
    for keys in ["v", "2", "3", "4", "5", "→", "/ '>5 Enter", "w", "s", "↑", "1 b p"] {
        let [a, b] = [&mut low, &mut high]
            .map(|driver| driver.press(keys).screen().split_once('\n').unwrap().1.to_owned());
        assert_eq!(a, b, "{keys}");
    }
    assert!(low.effects.is_empty());
    low.press("v").shows("mean");
    let grid = explore("2d6").press("v 2 → / 'doubles Enter s").screen();
    assert!(
        grid.matches('?').count() >= 36 && !grid.replace("7 Tally", "").contains('7'),
        "{grid}"
    );
}

#[test]
fn every_page_of_every_lesson_fits_beside_a_live_view() {
    for built_in in BUILT_IN {
        let mut driver = Driver::starting(Start::Lesson(built_in.open().unwrap()), OPTIONS);
        let lesson = driver.app.tour.clone().unwrap().lesson;
        for page in &lesson.pages {
            for language in [Language::Chinese, Language::English] {
                driver.app.session.set_wording(Wording::new(language, false));
                let (screen, text) =
                    (driver.screen(), page.text.get(language).replace([' ', '\n'], ""));
                assert!(screen.replace([' ', '\n', '▌'], "").contains(&text), "{screen}");
                assert!(screen.matches('▌').count() <= 8, "{screen}");
                let ticks = screen.lines().filter(|row| row.chars().nth(4) == Some('%')).count();
                assert!(!screen.contains("\n   0% ") || ticks > 1, "{screen}");
            }
            assert_eq!(driver.app.active, page.setup.view);
            assert_ne!(driver.screen(), driver.press("↑").screen());
            driver.press("PgDn");
        }
        driver.shows(&t!(OPTIONS.wording, "last-page")[..9]);
    }
}

#[test]
fn alt_makes_no_key() {
    let mut driver = explore("2d6");
    let before = driver.screen();
    for c in ['q', 'b', 'f'] {
        driver.send(AppEvent::Key(KeyEvent::new(KeyCode::Char(c), KeyModifiers::ALT)));
    }
    assert!(driver.effects.is_empty() && driver.screen() == before);
    let alt_gr = KeyModifiers::ALT | KeyModifiers::CONTROL;
    driver.send(AppEvent::Key(KeyEvent::new(KeyCode::Char('z'), alt_gr))).shows("点数和");
}

#[test]
fn the_dice_field_remembers_earlier_entries() {
    let mut driver = explore("2d6");
    driver.press("Enter 'd6*d6 Enter Enter '4d6dl1 Enter Enter ↑*5").shows("› d6*d6");
    driver.press("↓").shows("› 4d6dl1").press("↑ Enter").shows("1d6*1d6  ");
}

#[test]
fn a_teachers_own_lesson_stays_in_the_list_at_its_page() {
    let page = |n| format!("[[page]]\ndice = {n}\ntext = \"Page of {n}.\"\n");
    let lesson = Lesson::parse(&format!("format = 1\ntitle = \"Mine\"\n{}{}", page(2), page(3)));
    let mut driver = Driver::starting(Start::Lesson(lesson.unwrap()), OPTIONS);
    driver.press("PgDn Esc ↓ Enter").lacks("Page of").press("L ↓ Enter L").shows("Mine");
    driver.press("Enter").shows("Page of 3.");
}

#[test]
fn a_copy_of_a_built_in_lesson_can_be_resumed_too() {
    let mut driver = Driver::starting(Start::Lesson(BUILT_IN[0].open().unwrap()), OPTIONS);
    let left = driver.press("PgDn PgDn").screen();
    driver.press("L ↓ Enter PgDn L").shows("page 3 of");
    assert_eq!(driver.press("Enter").screen(), left);
}

#[test]
fn the_cursors_lines_are_shown_only_where_the_cursor_matters() {
    explore("3d6").press("4").lacks("P(sum").lacks("peak").press("6").lacks("P(sum");
    let mut driver = explore("2d6");
    driver.press("L Enter").lacks("P(sum").press("PgDn*4").shows("P(5 ≤ sum ≤ 9)").lacks("cursor");
    driver.lacks("peak").press("→").shows("at the cursor: sum = 8");
}

#[test]
fn a_notice_covers_neither_the_view_nor_the_answer() {
    let mut driver = explore("2d6");
    for keys in ["/ '>9 Enter", "4"] {
        driver.press(keys).send(AppEvent::Saved(Ok("A long notice. ".repeat(20))));
        driver.shows("A long notice").shows("P(sum > 9) = 6/36").shows("▔▔▔");
        driver.press("→").lacks("A long notice");
    }
    driver.send(AppEvent::Saved(Ok("A long notice. ".repeat(20)))).shows(" answer ");
}

#[test]
fn a_page_without_dice_is_a_slide_until_the_dice_are_wanted() {
    let lesson = Lesson::parse("format = 2\ntitle = \"T\"\n[[page]]\ntext = \"One.\\n\\nTwo.\"");
    let mut driver = Driver::starting(Start::Lesson(lesson.unwrap()), OPTIONS);
    driver.shows("One.\n\n").lacks("d6").lacks("P(").press("b ↑").shows("3d6").lacks("normal");
}

#[test]
fn a_condition_can_be_counted_off_the_screen_and_a_pin_is_asked_too() {
    let mut driver = explore("2d6");
    driver.press("/ '7|any6 Enter").shows("= 2/11 = 18.18%").press("2").shows("2 of the 11 left");
    driver.press("1 / 'same Enter p ↑").shows("6/216 = 1/36").shows("2d6: 16.67%");
    driver.press("/ '95% Enter ↑*97").shows("P(317 ≤ sum ≤ 383)");
}

#[test]
fn game_dice_work_in_each_view_or_say_why_not() {
    explore("d6*d6").press("/ '12 Enter 2").shows("4 of the 36 pairs").press("3").shows("no row");
    explore("abs(d6-d6)").press("Home 2").shows("6 of the 36 pairs make 0");
    explore("d6!depth2").press("+").shows("1d7!depth2");
    explore("3d6!").press("2").shows("can't be listed");
    explore("d2!").press("-").shows("for ever").shows("1d2!");
    explore("d6*d6").press("a*4").shows("no average");
}

#[test]
fn a_count_past_the_budget_is_refused_and_loses_nothing() {
    let mut driver = explore("300d6");
    let row = driver.app.session.dice_to_roll().bytes();
    driver.counter.budget = plan(&pool("301d6")).unwrap().cost().bytes as u64 + row * 3 / 2;
    driver.press("p ↓").shows("299d6  299").press("↓").shows("Drop the pin").shows("299d6  299");
    driver.press("p ↓").shows("298d6  298");
}

#[test]
fn the_next_dice_are_counted_while_these_are_read() {
    let mut driver = explore("2000d6");
    assert!(explore("3d6").app.idle_job().is_none());
    for (key, counted_ahead) in
        [("↑", true), ("↓", false), ("↓", true), ("PgUp", false), ("PgUp", true)]
    {
        let job = driver.app.idle_job().unwrap();
        driver.app.update(AppEvent::Done(job.run(&mut driver.counter, &Stop::default())));
        assert!(driver.app.idle_job().is_none());
        driver.is_too_slow = |_| true;
        driver.press(key);
        assert_eq!(driver.app.session.is_counting(), !counted_ahead, "{key}");
        driver.is_too_slow = |_| false;
        driver.finish_jobs();
    }
}

#[test]
fn a_view_has_its_other_rows_counted_ahead_too() {
    for (keys, key, next) in [("6", "→", "2001d6"), ("3 ↓", "↓", "1998d6")] {
        let mut driver = explore("2000d6");
        let job = driver.press(keys).app.idle_job().unwrap();
        driver.app.update(AppEvent::Done(job.run(&mut driver.counter, &Stop::default())));
        driver.is_too_slow = |_| true;
        assert!(driver.press(key).shows(next).app.job().is_none(), "{keys}");
    }
}
