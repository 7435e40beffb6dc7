use proptest::{prelude::*, sample::select};
use ratatui::style::Color;

use crate::{
    dice::testing::{brute_force, pool, seeded, small_pools},
    distribution::Distribution,
    explorer::{
        Options,
        event::AppEvent,
        tests::{Driver, OPTIONS, explore},
        theme,
        widgets::plot::tests::{Painted, any_size},
    },
    figure::convolution::{OneMoreDie, copies::Stage},
    language::Wording,
};

fn tick(driver: &mut Driver, frames: usize) -> &mut Driver {
    (0..frames).for_each(|_| _ = driver.send(AppEvent::Tick));
    driver
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_parts_of_each_sum_add_up_to_its_ways(pool in small_pools()) {
        let Some((before, group)) = pool.peel() else { return Ok(()) };
        let [before, after] = [&before, &pool].map(|pool| Distribution::of(pool).unwrap());
        let step = OneMoreDie::new(&before, group, &after, Wording::default());
        prop_assert!(step.copies().len() <= 6);
        for (sum, ways) in brute_force(&pool) {
            let parts = step.copies().into_iter().map(|shifts| step.ways(sum, &shifts));
            prop_assert_eq!(parts.sum::<dashu_int::UBig>(), ways);
        }
    }

    #[test]
    fn the_painted_stack_is_the_new_shape_and_each_copy_has_its_share(
        dice in select(&["d6", "2d6", "3d6", "9d2", "3d{1:8,2:4,3..6}", "2d20", "5-2d4", "3d{0,2,10}"][..]),
        size in any_size(),
    ) {
        let pool = pool(dice);
        let (before, group) = pool.peel().unwrap();
        let [before, after] = [&before, &pool].map(|pool| Distribution::of(pool).unwrap());
        let step = OneMoreDie::new(&before, group, &after, Wording::default());
        let rows = f64::from(size.1 - 2);
        let painted = Painted::new(size, |room| step.copies_figure(&Stage::Stacked, room, rows));
        let ruler = painted.figure.x.ruler.as_ref().unwrap();
        prop_assume!(ruler.bins.size == 1);

        // The stack is the eighths from the baseline up to the first that is blank.
        let stack = |sum: i64| {
            let eighths = painted.eighths(ruler.middle_of(sum) as usize);
            eighths.into_iter().take_while(|colour| *colour != Color::Reset).collect::<Vec<_>>()
        };
        let peak = stack(after.likeliest()).len() as f64 / after.ways_to(after.likeliest()).to_f64().value();
        for sum in after.sums_in(ruler.sums()).filter(|sum| *sum != step.cursor) {
            let eighths = |ways: dashu_int::UBig| peak * ways.to_f64().value();
            prop_assert!((stack(sum).len() as f64 - eighths(after.ways_to(sum))).abs() <= 1.0);
            for (shifts, index) in step.copies().iter().zip(0..) {
                let drawn = stack(sum).into_iter().filter(|it| Some(*it) == theme::part(index).fg).count();
                // A cell holds two colours, so each edge of a part may move within its cell.
                prop_assert!((drawn as f64 - eighths(step.ways(sum, shifts))).abs() < 8.0);
            }
        }
    }
}

#[test]
fn the_lit_bar_of_loaded_dice_is_the_sum_of_products() {
    let mut driver = explore("3d{1:8,2:4,3..6}");
    driver.press("3 Home →*3").shows("32 × 4 =").shows("= 6").shows("448");
    driver.press("m ↓ Enter").shows("4×32 + 8×24 = 448");
    explore("3d6").press("3 m ↓*3 Enter").shows("16.67% × 1/6 =").shows("12.50%");
    explore("2d20").press("3").shows("+17..20").shows("in groups");
}

#[test]
fn space_places_the_copies_one_by_one_and_then_adds_a_die() {
    let mut driver = explore("2d6");
    let whole = driver.press("3").screen();
    assert!(driver.app.pace().is_none());
    tick(driver.press("Space"), 50).shows("+2").lacks("+3");
    // Any key stops it where it is, and Esc makes the stack whole.
    let stopped = driver.press("Space").screen();
    assert!(driver.app.pace().is_none() && tick(&mut driver, 9).screen() == stopped);
    assert_eq!(driver.press("Esc").screen(), whole);
    tick(driver.press("Space"), 290).shows("3d6  3 six");
    assert!(driver.app.pace().is_some() && driver.press("→").app.pace().is_none());
    driver.shows("+6");
}

#[test]
fn playing_ends_where_no_die_can_be_added_and_at_the_end_of_the_row() {
    assert!(tick(explore("4d6kh3+d4").press("3 Space"), 200).app.pace().is_none());
    let mut driver = explore("2d6");
    assert!(tick(driver.press("3 m ↓ Enter Space"), 240).shows("f(2,12)").app.pace().is_none());
}

#[test]
fn without_colour_neighbouring_copies_differ() {
    let mut driver = Driver::new("3d6", Options { colour: false, ..OPTIONS });
    driver.press("3").shows("█").shows("░").shows("+6");
}

#[test]
fn both_pictures_play_for_any_die_on_any_screen() {
    for dice in [
        "d1",
        "d100000",
        "2-3d4",
        "3d{0,1000000}",
        "2d6!",
        "3d10cs>=8",
        "d{0:999999999999,1}",
        "60d6+d4*d4",
    ] {
        for (width, height) in [(1, 1), (20, 9), (44, 14), (80, 24)] {
            let mut driver = explore(dice).sized(width, height);
            for keys in ["3", "Space", "Home", "m ↓ Enter", "End", "Space"] {
                tick(driver.press(keys), 20).screen();
            }
        }
    }
}
