use dashu_int::UBig;
use proptest::prelude::*;

use super::{
    Chart, Figure, Room,
    bins::{Bins, Extent},
    lenses::{Axis, Lenses},
};
use crate::{
    dice::testing::{brute_force, pool, seeded, small_pools},
    distribution::Distribution,
    language::Wording,
    named::Named,
};

fn figure(notation: &str, lenses: Lenses, columns: usize) -> Figure {
    let distribution = Distribution::of(&pool(notation)).unwrap();
    Chart { lenses, ..Chart::of(&[&distribution], Wording::default()) }.figure(Room::cells(columns))
}

/// The strip from left to right, with each run of one sign as one character.
fn signs(notation: &str) -> (String, f64, String) {
    let residual =
        figure(notation, Lenses { bell: true, ..Lenses::default() }, 60).residual.unwrap();
    let tallest = residual.heights.iter().fold(0.0, |tallest: f64, one| tallest.max(one.abs()));
    let clear = residual.heights.iter().filter(|height| height.abs() > tallest / 6.0);
    let mut signs: Vec<char> = clear.map(|&height| if height > 0.0 { '+' } else { '-' }).collect();
    signs.dedup();
    (signs.into_iter().collect(), tallest, residual.largest)
}

#[test]
fn the_strip_follows_the_edgeworth_series_and_fades() {
    // A fair die's first correction is φ(z)/σ · κ/(24n) · He₄(z), with κ = −222/175.
    assert_eq!(signs("100d6").0, "+-+");
    assert_eq!(signs("100d6").2, "0.0037%");
    // A skewed die's goes by He₃(z), which is odd.
    assert_eq!(signs("100d{1:8,2:4,3:2,4..6}").0, "-+-+");
    assert!(signs("10d6").1 > signs("100d6").1 && signs("100d6").1 > signs("1000d6").1);
}

#[test]
fn among_averages_the_narrower_hill_is_the_taller() {
    let pools = ["1d6", "64d6"].map(|notation| Distribution::of(&pool(notation)).unwrap());
    let (pools, lenses) = (pools.each_ref(), Lenses { axis: Axis::Average, ..Lenses::default() });
    let figure = Chart { lenses, ..Chart::of(&pools, Wording::default()) }.figure(Room::cells(400));
    let crest = |at: usize| {
        10f64.powf(figure.series[at].bars.iter().map(|bar| bar.height).fold(f64::MIN, f64::max))
    };
    // The average of 64 dice has σ = √(35/12/64), and its bell is 1/(σ√2π) high.
    assert!((crest(0) - 1.0 / 6.0).abs() < 1e-9 && (crest(1) - 1.869).abs() < 0.02);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_bar_is_the_mean_of_its_sums(pool in small_pools(), columns in 2..90usize, axis in 0..5usize) {
        let (ways, axis) = (brute_force(&pool), Axis::ALL[axis]);
        prop_assume!(axis != Axis::Standardised);
        let total = ways.values().sum::<UBig>().to_f64().value();
        let figure = figure(&pool.to_string(), Lenses { axis, ..Lenses::default() }, columns);
        let scale = figure.scale(30, 6);
        for bar in &figure.series[0].bars {
            let chances: Vec<f64> =
                ways.range(bar.sums.clone()).map(|(_, ways)| ways.to_f64().value() / total).collect();
            let mean = chances.iter().sum::<f64>() / chances.len().max(1) as f64;
            prop_assert!((10f64.powf(bar.height) - mean).abs() < 1e-9);
            prop_assert!(scale.place(bar.height) <= 30.0 + 1e-6);
            prop_assert!(0.0 <= bar.place.start && bar.place.end <= columns as f64);
        }
    }

    #[test]
    fn bars_of_a_symmetric_row_are_symmetric_and_hold_the_bulk(n in 1..150u32, k in 1..30u32, columns in 2..200usize) {
        let distribution = Distribution::of(&pool(&format!("{n}d{k}"))).unwrap();
        let fit = Bins::fit(&Extent::of(&distribution, []), columns);
        let bars: Vec<UBig> = (0..fit.count).map(|bar| distribution.ways(fit.bins.sums(bar as i128))).collect();
        prop_assert!(fit.count * fit.width <= columns);
        prop_assert!(bars.iter().eq(bars.iter().rev()));
        prop_assert!(bars.iter().sum::<UBig>() * 1000u32 >= distribution.total() * 990u32);
    }
}
