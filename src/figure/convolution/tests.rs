//! The window's heights, held against brute force.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::OneMoreDie;
use crate::{
    dice::testing::{brute_force, pool, seeded},
    distribution::Distribution,
    figure::{Figure, Room, Shape},
    language::Wording,
};

/// A number for each sum.
type Row = BTreeMap<i64, f64>;

fn ways(notation: &str) -> Row {
    brute_force(&pool(notation)).into_iter().map(|(sum, it)| (sum, it.to_f64().value())).collect()
}

/// The heights in each layer of bars, by the sum that each bar stands over.
fn heights(figure: &Figure) -> Vec<Row> {
    let slots: Vec<_> = figure.x.ruler.as_ref().unwrap().slots().collect();
    let sum_at = |place| *slots.iter().find(|slot| slot.1 == place).unwrap().0.start();
    let layers = figure.layers.iter().filter_map(|layer| match &layer.shape {
        Shape::Bars(bars) => Some(bars),
        _ => None,
    });
    layers
        .map(|bars| {
            bars.iter().map(|bar| (sum_at(bar.place.clone()), bar.top - bar.foot)).collect()
        })
        .collect()
}

fn assert_in_proportion(drawn: &Row, truth: &Row) {
    assert!(drawn.keys().eq(truth.keys()), "{drawn:?} for {truth:?}");
    let [drawn_total, true_total] = [drawn, truth].map(|row| row.values().sum::<f64>());
    for (sum, height) in drawn {
        let error = height / drawn_total - truth[sum] / true_total;
        assert!(error.abs() < 1e-9, "{drawn:?} for {truth:?}");
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_window_shows_the_flipped_die_and_its_products(
        weights in prop::collection::vec(1..9u32, 2..6),
        dice in 2..5u32,
        cursor in any::<prop::sample::Index>(),
    ) {
        let faces: Vec<_> =
            (1..).zip(weights).map(|(face, weight)| format!("{face}:{weight}")).collect();
        let notation = |dice: u32| format!("{dice}d{{{}}}", faces.join(","));
        let [die, old, new] = [1, dice - 1, dice].map(|dice| ways(&notation(dice)));
        let cursor = *new.keys().nth(cursor.index(new.len())).unwrap();
        let flipped: Row = die.iter().map(|(face, weight)| (cursor - face, *weight)).collect();
        let product = |(from, weight): (&i64, &f64)| Some((*from, weight * old.get(from)?));
        let products: Row = flipped.iter().filter_map(product).collect();

        let after = Distribution::of(&pool(&notation(dice))).unwrap();
        let (fewer, group) = after.pool().peel().unwrap();
        let before = Distribution::of(&fewer).unwrap();
        let step = OneMoreDie::new(&before, group, &after, Wording::default()).at(cursor, false);
        let drawn = heights(&step.window_figure(0.0, Room::cells(240), 30.0));

        let [drawn_old, lit_old, drawn_die, drawn_products, drawn_new, lit_new] = &drawn[..] else {
            panic!("{drawn:?}");
        };
        assert_in_proportion(drawn_old, &old);
        assert_in_proportion(drawn_die, &flipped);
        assert_in_proportion(drawn_products, &products);
        assert_in_proportion(drawn_new, &new);
        prop_assert!(lit_old.keys().eq(products.keys()));
        prop_assert!(lit_new.keys().eq([&cursor]));
    }
}
