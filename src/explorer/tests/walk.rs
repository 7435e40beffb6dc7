//! Thousands of random keys, clicks and resizes, none of which may panic.

use std::collections::HashSet;

use chacha20::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{Driver, OPTIONS, Options, explore, keys::KEYS};
use crate::{
    dice::testing::thoroughness,
    explorer::{app::App, event::AppEvent},
    language::{Language, Wording, text},
    lesson::ViewId,
};

/// Every key, with more of those that lead somewhere new, and one that means nothing.
fn keys() -> Vec<String> {
    let more = "2 3 4 5 6 7 ↑ ↓ ↓ PgDn ← → 1 1 1 m m a a Space Enter Enter Esc 0 中";
    KEYS.split(' ').chain(more.split(' ')).map(String::from).collect()
}

const POOLS: [&str; 26] = [
    "2d6",
    "d1",
    "5d1",
    "40d6",
    "300d6",
    "2d100",
    "d5000",
    "4d6dl1",
    "2d20kl1",
    "-3d4-d{0,2}",
    "10d{1,1000000}",
    "3d{1,2,1000000000000}",
    "d{-1000000000000000000,1000000000000000000}",
    "2d6+999999999999999000",
    "d{0:1,1:100000000000000000000000000000000000000000}",
    "2000d6kh1",
    "1000000000000d1+d2",
    "d6+d6",
    "d6*d6",
    "abs(d20-d4)",
    "2d6!",
    "5d10!cs>=8",
    "max(2d6ro1,d12)/2",
    "3d20dl1dh1",
    "2d{0,5}-d{3}",
    "\u{1b}[2J\u{9b}３ｄ\u{202e}",
];

const QUESTIONS: [&str; 7] =
    ["<9", "3..40", ">=-1000000000000000000", "even given any 6", "doubles", "95%", "7 | 1"];

/// The Trend view counts up to a hundred pools, and a question about faces goes through many hands.
/// Endless dice are followed until the rarest result of a comparison or a range is known. All are
/// quick only for small dice and near sums.
fn is_slow(app: &App) -> bool {
    let session = &app.session;
    let is_small = session.pool().as_plain().is_some() && session.dice_to_roll().sum_count() <= 40;
    let asks_faces = session.question().is_some_and(|question| question.looks_at_faces());
    let is_slow_question = asks_faces
        && (session.pool().dice() > 12
            || session.dice_to_roll().sum_count() > 100
            || session.has_pin());
    let is_slow_trend = app.active == ViewId::Trend && !is_small;
    let pin = session.revealed().and_then(|revealed| revealed.pin).map(|pin| pin.pool());
    let is_slow_comparison = pin.is_some_and(|pin| {
        (pin.is_endless() || session.pool().is_endless()) && pin.dice() + session.pool().dice() > 40
    });
    let range = session.question().and_then(|question| question.as_range());
    let is_far_out = session.pool().is_endless()
        && range.is_some_and(|range| *range.sums().start() > session.dice_to_roll().highest());
    !session.is_counting()
        && (is_slow_question || is_slow_trend || is_slow_comparison || is_far_out)
}

/// The rows that were not there before, and so have not been checked.
fn changed_rows<'a>(before: &'a str, after: &'a str) -> impl Iterator<Item = &'a str> {
    let mut old_rows = before.split('\n');
    after.split('\n').filter(move |&row| old_rows.next() != Some(row))
}

fn walk(seed: u64, steps: usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| rng.next_u64() as usize % bound;
    let keys = keys();
    let mut unpressed: HashSet<&String> = keys.iter().collect();
    let wording = Wording::new(Language::English, seed.is_multiple_of(2));
    let mut driver =
        Driver::new("2d6", Options { wording, colour: !seed.is_multiple_of(3), ..OPTIONS });
    driver.is_too_slow = is_slow;
    let mut last_screen = String::new();
    for _ in 0..steps {
        match below(40) {
            0 => driver.size = (below(30) as u16, below(12) as u16),
            1 | 2 => driver.size = (below(220) as u16, below(70) as u16),
            3 | 4 => {
                _ = driver
                    .press("Esc Enter")
                    .send(AppEvent::Paste(POOLS[below(POOLS.len())].into()))
                    .press("Enter")
            }
            5 => {
                _ = driver
                    .press("Esc /")
                    .send(AppEvent::Paste(QUESTIONS[below(QUESTIONS.len())].into()))
                    .press("Enter")
            }
            6 => _ = driver.click_at(below(100) as u16, below(40) as u16),
            7 => _ = driver.send(AppEvent::Wheel(below(3) as isize - 1)),
            8..12 => _ = driver.send(AppEvent::Tick),
            _ if driver.app.overlay.is_some() && below(3) == 0 => _ = driver.press("Esc"),
            _ => {
                let key = &keys[below(keys.len())];
                unpressed.remove(key);
                // A digit in the field for dice could ask for a count that takes minutes.
                let is_in_field = driver.app.overlay.is_some() && driver.app.is_typing();
                driver.press(key);
                if is_in_field && key.parse::<u8>().is_ok() {
                    driver.screen();
                    driver.press("Esc");
                }
            }
        }
        let screen = driver.screen();
        for row in changed_rows(&last_screen, &screen) {
            assert!(!row.contains(text::is_control), "{screen:?}");
            assert!(!row.contains("NaN") && !row.contains("inf"), "{screen}");
        }
        assert!(
            driver.app.session.wording() != wording || !wording.ascii || screen.is_ascii(),
            "{screen}"
        );
        driver.effects.clear();
        last_screen = screen;
    }
    assert!(unpressed.is_empty(), "{unpressed:?} were never pressed");
}

#[test]
fn a_random_walk_never_panics() {
    (1..=thoroughness()).for_each(|seed| walk(seed.into(), 1500));
}

#[test]
fn every_screen_draws_at_every_small_size() {
    for keys in [
        "b p e / '7 Enter",
        "g a*3",
        "2",
        "↑ 2",
        "3",
        "4 x >",
        "5 y",
        "6",
        "L Enter PgDn",
        "?",
        "m",
        "w",
        "Enter '2d",
        "z L Enter",
    ] {
        let mut driver = explore("2d6");
        let initial = driver.press(keys).screen().trim_start().chars().next().unwrap();
        for size in
            (0..14).chain([39, 40, 50]).flat_map(|width| (0..14).map(move |height| (width, height)))
        {
            driver.size = size;
            // Given a row of twelve columns, the screen still begins with the dice or the lesson's title.
            let screen = driver.screen();
            let top = screen.lines().next().unwrap_or_default().trim();
            let has_room = size.0 >= 12 && size.1 >= 1;
            assert!(!has_room || top.starts_with(initial), "{keys} at {size:?}:\n{screen}");
        }
    }
}
