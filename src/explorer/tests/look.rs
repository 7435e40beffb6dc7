//! The rules of the look that snapshots can't hold.

use ratatui::style::Color;

use super::{Driver, OPTIONS, Options, explore};
use crate::explorer::theme::Colours;

#[test]
fn every_line_keeps_its_row_and_counts_stay_beside_chances() {
    for (width, height) in [(80, 24), (160, 48)] {
        let mut driver = explore("2d6").sized(width, height);
        let rows = |driver: &mut Driver, keys: &str| {
            let screen = driver.press(keys).screen();
            let row = |part: &str| screen.lines().position(|line| line.contains(part));
            assert!(row(" ways ").is_some(), "{screen}");
            // The cursor's line comes after the question's, and its words follow the lenses.
            let cursor = screen
                .lines()
                .collect::<Vec<_>>()
                .iter()
                .rposition(|it| it.contains("P(") || it.contains("cursor"));
            [row(" ways "), cursor, row("   σ "), row("q quit")]
        };
        let first = rows(&mut driver, "");
        for keys in [
            "↓",
            "↑*2",
            "↑*8",
            "b",
            "p PgUp*2",
            "/ '>90 Enter",
            "a",
            "a",
            "a",
            "a",
            "a g",
            "m ↓ Enter",
            "PgUp*97",
            "Home",
        ] {
            assert_eq!(rows(&mut driver, keys), first, "{keys}");
        }
        assert_eq!(rows(&mut driver, "e")[1..], first[1..]);
    }
}

#[test]
fn a_full_cell_of_a_bar_has_its_colour_behind_it_too() {
    let (buffer, _) = explore("100d6").press("p ↑ b").frame();
    let full: Vec<_> = buffer.content.iter().filter(|cell| cell.symbol() == "█").collect();
    assert!(
        full.len() > 50 && full.iter().all(|cell| cell.fg == cell.bg && cell.fg != Color::Reset)
    );
}

#[test]
fn a_tail_is_dots_and_no_plateau() {
    let screen = explore("11d6").sized(120, 24).press("a").screen();
    let foot = screen.lines().find(|line| line.contains(" 0% ")).unwrap();
    assert!(foot.contains("......") && !foot.contains("▁▁▁▁"), "{screen}");
}

#[test]
fn fewer_colours_are_all_that_is_asked_of_a_poor_terminal() {
    for colours in [Colours::None, Colours::Sixteen] {
        let mut driver = Driver::new("3d6", Options { colour: false, ..OPTIONS });
        driver.app.colours = colours;
        for keys in ["b p ↑ / '9..12 Enter", "2", "↓*2", "3", "4 End", "5 y", "6", "?"] {
            let (buffer, _) = driver.press(keys).frame();
            let allowed = |colour| match colours {
                Colours::None => colour == Color::Reset,
                _ => !matches!(colour, Color::Indexed(_)),
            };
            assert!(
                buffer.content.iter().all(|cell| allowed(cell.fg) && allowed(cell.bg)),
                "{keys}"
            );
        }
    }
}

#[test]
fn without_colour_textures_tell_the_shapes_apart() {
    explore("3d6").lacks("▒");
    let mut driver = Driver::new("10d6", Options { colour: false, ..OPTIONS });
    driver.press("p ↑*2").shows("█").shows("▒").shows("░").shows("▓");
    driver.press("p / 'even|>40 Enter").shows("··").shows("━");
}
