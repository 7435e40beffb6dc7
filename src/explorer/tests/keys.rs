//! The key tables: one meaning for each key, a help that fits, and the same keys in the manual.

use std::collections::HashSet;

use super::{Driver, OPTIONS, Options, explore};
use crate::{
    explorer::{event::AppEvent, keys::Key},
    language::{Language, Wording, t},
    lesson::ViewId,
    named::Named,
};

/// The keys that lead to each view, and to the states in which its keys differ.
fn scenes() -> Vec<String> {
    let views = (1..=ViewId::ALL.len()).map(|digit| digit.to_string());
    let states = ["e", "v", "v 2", "PgUp*9 4", "/ '7 Enter 6", "L Enter 1 v e"].map(String::from);
    views.flat_map(|view| [format!("L Enter {view}"), view]).chain(states).collect()
}

/// Every key that does something, but for the digits.
pub const KEYS: &str = "↑ k ↓ j ← h → l PgUp PgDn Home End Shift-← Shift-→ + = - Enter d / Tab \
    Shift-Tab Space r [ ] b p a e m v w s L z Backspace Esc ? q Ctrl-C Ctrl-Z g x o t y u c ; %";

#[test]
fn every_view_binds_known_keys_once_and_leaves_the_shared_ones_alone() {
    let never_taken = "↑ ↓ PgUp PgDn Enter / Tab m v w s L z ? q";
    let is_among = |keys: &str, key: Key| keys.split(' ').any(|label| label == key.label());
    for scene in scenes() {
        let mut driver = explore("3d6");
        let app = &driver.press(&scene).app;
        for key in app.view_keys().iter().map(|control| control.key.unwrap()) {
            assert!(is_among(KEYS, key) && !is_among(never_taken, key), "{scene}: {key:?}");
        }
        let mut seen = HashSet::new();
        for key in app.live_keys().iter().map(|control| control.key.unwrap()) {
            assert!(seen.insert(key), "{scene}: {key:?} has two meanings");
        }
        for key in seen.into_iter().chain(app.choices().iter().filter_map(|entry| entry.key)) {
            let is_digit = matches!(key, Key::Char('1'..='7'));
            assert!(key == key.usual() && (is_digit || is_among(KEYS, key)), "{scene}: {key:?}");
        }
    }
}

#[test]
fn a_second_key_does_what_the_usual_one_does() {
    for view in ["1", "e", "4", "6"] {
        let after = |keys| explore("3d6").press(view).press(keys).screen();
        assert_eq!(after("k k j l l h ="), after("↑ ↑ ↓ → → ← +"));
    }
}

#[test]
fn the_help_offers_d_only_for_typing_dice() {
    explore("2d6").press("?").shows("Enter d");
    explore("2d6").press("7 r ?").shows("Enter").lacks("Enter d");
}

#[test]
fn the_help_and_the_choices_fit_one_screen_in_every_view_and_language() {
    let wordings = [
        Wording::new(Language::English, false),
        Wording::new(Language::English, true),
        Wording::new(Language::Chinese, false),
    ];
    for wording in wordings {
        let assert_shows = |screen: &str, words: &str| {
            assert!(screen.contains(&wording.plain(words)), "no {words:?} in\n{screen}");
        };
        for scene in scenes() {
            let mut driver = Driver::new("3d6", Options { wording, ..OPTIONS });
            let keys = driver.press(&scene).app.live_keys();
            let help = driver.press("?").screen();
            keys.iter()
                .for_each(|binding| assert_shows(&help, &t!(wording, binding.help.unwrap())));
            if !driver.press("Esc").app.is_covered() {
                let choices = driver.app.choices();
                assert!(!choices.is_empty(), "{scene}");
                let menu = driver.press("m").screen();
                choices
                    .iter()
                    .for_each(|choice| assert_shows(&menu, choice.words.as_ref().unwrap()));
            }
        }
    }
}

#[test]
fn a_shortcut_does_what_its_entry_does() {
    for view in 1..=ViewId::ALL.len() {
        let opened = || {
            let mut driver = explore("3d6");
            driver.press(&view.to_string());
            driver
        };
        let app = opened().app;
        for (index, choice) in app.choices().iter().enumerate() {
            let Some(shortcut) = choice.key else { continue };
            let chosen = opened().press(&format!("m ↓*{index} Enter")).screen();
            assert_eq!(opened().press(&shortcut.label()).screen(), chosen);
        }
    }
}

#[test]
fn the_present_choices_are_ticked() {
    explore("3d6").press("m").shows("✓ Chance of each sum").shows("✓ Fitted").lacks("✓ Log");
    explore("3d6")
        .press("g m")
        .click("at most")
        .press("m")
        .shows("✓ Chance of at most")
        .shows("✓ Log");
    explore("3d6")
        .press("4 x ↓*2 Enter m")
        .shows("✓ One row")
        .shows("✓ Choose a mistake")
        .shows("✗ reads stale cells");
}

#[test]
fn the_picture_tries_each_choice_that_the_arrows_reach_and_esc_takes_it_back() {
    explore("3d6").press("m").shows("█").lacks("100%").press("↓").shows("100%");
    for scene in scenes() {
        let mut driver = explore("3d6");
        let before = driver.press(&scene).screen();
        if !driver.app.is_covered() && !driver.app.is_typing() {
            assert_eq!(driver.press("m ↓*20 ↑*2 Esc").screen(), before, "{scene}");
        }
    }
}

#[test]
fn home_and_end_move_in_a_list_and_leave_the_dice_alone() {
    explore("3d6")
        .press("6 m End")
        .shows("▶   The shapes, standardised")
        .press("Home")
        .shows("▶ ✓ The shape");
    explore("3d6").press("6 m End ↑*3 Enter").shows("3 six-sided dice").shows("corrected gap");
}

#[test]
fn the_first_screen_offers_the_lessons() {
    explore("2d6").shows("L lessons").shows("m more").shows("Enter type dice").shows("/ ask");
    explore("2d6").press("z").shows("L 课程");
}

#[test]
fn no_hint_names_a_key_that_an_open_field_would_swallow() {
    for keys in ["Enter", "/", "d", "v /", "6 Enter", "L Enter 1 Enter", "L Enter Enter"] {
        let mut driver = explore("200d6");
        driver.press(keys).lacks("1 Shape").lacks("Press").lacks("w shows").lacks("with /");
        let hinted = driver.app.live_keys().into_iter().filter(|binding| binding.hint.is_some());
        assert!(hinted.map(|binding| binding.key.unwrap()).all(|key| !matches!(key, Key::Char(_))));
    }
}

#[test]
fn dice_can_be_typed_straight_in() {
    for (typed, dice) in [
        ("3d8", "3d8"),
        ("10d6", "10d6"),
        ("245d4+1", "245d4+1"),
        ("d20", "1d20"),
        ("4d6dl1", "4d6dl1"),
        ("d3d8", "3d8"),
        ("dmax(d6,d8)", "max(1d6,1d8)"),
        ("77d2", "77d2"),
        ("57d2", "57d2"),
        ("3D8", "3d8"),
    ] {
        let mut driver = explore("2d6");
        assert_eq!(driver.press(&format!("'{typed} Enter")).screen(), explore(dice).screen());
    }
    explore("2d6").press("4 → '3d8 Enter").shows("3d8  3 eight").shows("Full table");
}

#[test]
fn enter_opens_on_the_present_dice() {
    for (keys, dice) in [
        ("", "4d6"),
        ("'3d8", "3d8"),
        ("'+3", "4d6+3"),
        ("Backspace 8", "4d8"),
        ("→ 'kh3", "4d6kh3"),
    ] {
        explore("4d6")
            .press("Enter")
            .shows("› 4d6")
            .press(keys)
            .press("Enter")
            .shows(&format!(" {dice}  "));
    }
    explore("4d6")
        .press("Enter")
        .send(AppEvent::Paste("d12".into()))
        .press("Enter")
        .shows(" 1d12  ");
}

#[test]
fn esc_undoes_one_thing_at_a_time_until_the_screen_is_as_it_opened() {
    let mut driver = explore("2d6");
    let screens = ["", "p", "b g a m ↓ Enter", "/ '>9 Enter", "e", "Enter"]
        .map(|keys| driver.press(keys).screen());
    for screen in screens.iter().rev().skip(1).chain(&screens[..1]) {
        assert_eq!(&driver.press("Esc").screen(), screen);
    }
    driver.press("4 x ↓ Enter Esc").shows("Full table").lacks("✗");
    assert_eq!(
        driver.press("6 m ↓ Enter Esc").shows("The shape for").press("Esc").screen(),
        screens[0]
    );
    driver.press("↑ v Esc*3").shows("3d6").shows("hidden");
    assert!(driver.effects.is_empty());
}

#[test]
fn in_a_lesson_esc_restores_the_page_and_leaving_asks_first() {
    let mut driver = explore("2d6");
    let page = driver.press("L Enter PgDn").screen();
    for keys in ["↑", "→", "3", "v", "r", "/ '5 Enter", "1 b p"] {
        assert_ne!(driver.press(keys).screen(), page, "{keys}");
        assert_eq!(driver.press("Esc").screen(), page, "{keys}");
    }
    driver.press("Esc").shows("Leave the lesson?");
    assert_eq!(driver.press("Esc*7").screen(), page);
    assert_eq!(driver.press("Esc Enter").screen(), page);
    driver.press("Esc PgDn").shows("3/5").press("Esc ↓ Enter").lacks("3/5");
}

#[test]
fn whatever_differs_from_the_opening_screen_is_named() {
    let mut driver = explore("300d6");
    driver.press("p ↑ b g a*3 m ↓ Enter / '>9 Enter");
    for name in ["pinned", "normal", "log scale", "standardised", "at least", "P(sum > 9)"] {
        driver.shows(name);
    }
}

#[test]
fn the_manual_has_every_key() {
    let manual = include_str!("../../../docs/explorer.md");
    for label in KEYS.split(' ') {
        assert!(manual.contains(&format!("`{label}`")), "{label}");
    }
}
