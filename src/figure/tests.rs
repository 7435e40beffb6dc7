use dashu_int::UBig;
use proptest::{prelude::*, sample::select};

use super::{
    Bar, Chart, Figure, Room, Shape, Tone, Unit,
    bins::{Bins, Extent},
    lenses::{Axis, Lenses, Mode},
};
use crate::{
    dice::testing::{brute_force, pool, seeded, small_pools},
    distribution::Distribution,
    language::Wording,
    named::Named,
};

pub fn any_lenses() -> impl Strategy<Value = Lenses> {
    (select(Mode::ALL), select(Axis::ALL), any::<bool>(), any::<bool>(), any::<bool>()).prop_map(
        |(mode, axis, log, bell, poisson)| Lenses {
            mode,
            axis,
            log,
            bell,
            poisson,
            ..Lenses::default()
        },
    )
}

fn figure(notation: &str, lenses: Lenses, columns: usize) -> Figure {
    let distribution = Distribution::of(&pool(notation)).unwrap();
    Chart { lenses, ..Chart::of(&[&distribution], Wording::default()) }.figure(Room::cells(columns))
}

fn bars(figure: &Figure, tone: Tone) -> &[Bar] {
    let bars = figure.layers.iter().find_map(|layer| match &layer.shape {
        Shape::Bars(bars) if layer.tone == tone => Some(&bars[..]),
        _ => None,
    });
    bars.unwrap_or_default()
}

fn crest(figure: &Figure, tone: Tone) -> f64 {
    bars(figure, tone).iter().map(|bar| bar.top).fold(f64::MIN, f64::max)
}

/// The strip from left to right, with each run of one sign as one character; how much of its
/// height it fills; and its caption.
fn signs(notation: &str) -> (String, f64, String) {
    let strip = figure(notation, Lenses { bell: true, ..Lenses::default() }, 60).strip.unwrap();
    let Unit::Signed { reach, .. } = strip.y.unit else { panic!("no sign") };
    let heights: Vec<f64> =
        bars(&strip, Tone::Behind).iter().map(|bar| bar.top + bar.foot).collect();
    let tallest = heights.iter().fold(0.0, |tallest: f64, one| tallest.max(one.abs()));
    let clear = heights.iter().filter(|height| height.abs() > tallest / 6.0);
    let mut signs: Vec<char> = clear.map(|&height| if height > 0.0 { '+' } else { '-' }).collect();
    signs.dedup();
    (signs.into_iter().collect(), tallest / reach, strip.y.title)
}

#[test]
fn sums_that_zigzag_show_their_likeliest_and_the_true_largest_difference() {
    let notation = "400d{0:1000,1,2:1000}";
    let figure = figure(notation, Lenses { bell: true, ..Lenses::default() }, 70);
    assert!((crest(&figure, Tone::PaleSubject) - 0.0333).abs() < 5e-5);
    assert!(figure.notes.concat().contains("zigzag") && signs(notation).2.ends_with(" 1.3%"));
    for smooth in ["100d6", "1000d6", "d1000", "2d1000", "300d{1:8,2:4,3..6}", "40d{0,2}"] {
        assert!(bars(&self::figure(smooth, Lenses::default(), 45), Tone::PaleSubject).is_empty());
    }
}

#[test]
fn the_tint_and_the_strip_reach_the_extremes_of_every_sum_in_a_bar() {
    // A lone spike, a comb with a long period, sums with gaps, and a smooth hill.
    for notation in
        ["d{1..700:9,701:40,702..2999:9,3000:50}", "d{0,400,800,1200}+2d300", "d70*d90", "9d400"]
    {
        let of = Distribution::of(&pool(notation)).unwrap();
        let bell = of.summary().bell.as_ref().unwrap();
        for (&mode, log) in Mode::ALL.iter().flat_map(|mode| [(mode, false), (mode, true)]) {
            let lenses = Lenses { mode, log, bell: true, axis: Axis::Full, ..Lenses::default() };
            let figure =
                Chart { lenses, ..Chart::of(&[&of], Wording::default()) }.figure(Room::cells(13));
            let exact = |sum: i64| of.probability(mode.question(sum..=sum).sums()).to_f64();
            let difference = |sum: i64| match mode.normal(bell, bell.z(sum, 0.0)) {
                normal if log => exact(sum).log10() - normal,
                normal => exact(sum) - 10f64.powf(normal),
            };
            let reaches = |[low, high]: [f64; 2], values: Vec<f64>| {
                let least = values.iter().copied().fold(f64::MAX, f64::min);
                let greatest = values.iter().copied().fold(f64::MIN, f64::max);
                (low - least).abs() < 1e-10 && (high - greatest).abs() < 1e-10
            };
            let strip = figure.strip.as_ref().unwrap();
            let mut largest: f64 = 0.0;
            for (sums, place) in figure.x.ruler.as_ref().unwrap().slots() {
                let here = |figure, tone| bars(figure, tone).iter().find(|it| it.place == place);
                let Some(bar) = here(strip, Tone::Behind) else {
                    assert_eq!(of.sums_in(sums).len(), 0);
                    continue;
                };
                let edge = match mode {
                    Mode::Exactly => None,
                    Mode::AtLeast => Some(*sums.start()),
                    Mode::AtMost => Some(*sums.end()),
                };
                let all = of.sums_in(sums.clone()).chain(edge).map(difference);
                let all: Vec<f64> = all.chain([0.0]).collect();
                largest = all.iter().fold(largest, |largest, it| largest.max(it.abs()));
                assert!(reaches([bar.foot, bar.top], all), "{notation} {mode} {log} {sums:?}");
                if let Some(tint) = here(&figure, Tone::PaleSubject).filter(|_| !log) {
                    let solid = here(&figure, Tone::Subject).unwrap();
                    assert!(reaches([solid.top, tint.top], of.sums_in(sums).map(exact).collect()));
                }
            }
            let stated = format!(" {}%", crate::number::float(largest * 100.0, 2));
            assert!(log || strip.y.title.ends_with(&stated), "{}", strip.y.title);
            if mode == Mode::Exactly && notation.contains(':') {
                assert!(!bars(&figure, Tone::PaleSubject).is_empty());
            }
        }
    }
}

#[test]
fn on_a_log_scale_the_strip_is_the_ratio() {
    // The lowest sum has 6^-100 = 10^-77.8, where the curve has 10^-48.2.
    let lenses = Lenses { bell: true, log: true, axis: Axis::Full, ..Lenses::default() };
    let caption = figure("100d6", lenses, 60).strip.unwrap().y.title;
    assert!(caption.contains("÷ normal") && caption.contains("1e-30 to 1"), "{caption}");
}

#[test]
fn cumulative_lines_are_steps_with_markers_at_possible_sums_alone() {
    let pools = ["1d6", "2d6", "10d6"].map(|notation| Distribution::of(&pool(notation)).unwrap());
    for mode in [Mode::AtMost, Mode::AtLeast] {
        let (pools, lenses) =
            (pools.each_ref(), Lenses { mode, axis: Axis::Standardised, ..Lenses::default() });
        let chart = Chart { lenses, ..Chart::of(&pools, Wording::default()) };
        for layer in chart.figure(Room::cells(150)).layers {
            match layer.shape {
                Shape::Line { runs, .. } => assert!(
                    runs[0]
                        .windows(2)
                        .all(|it| it[0].place == it[1].place || it[0].value == it[1].value)
                ),
                Shape::Marks(marks) if layer.tone == Tone::Peer(0) => assert_eq!(marks.len(), 6),
                _ => {}
            }
        }
    }
}

#[test]
fn the_strip_follows_the_edgeworth_series_and_fades() {
    // A fair die's first correction is φ(z)/σ · κ/(24n) · He₄(z), with κ = −222/175.
    assert_eq!(signs("100d6").0, "+-+");
    assert!(signs("100d6").2.ends_with(" 0.0037%"));
    // A skewed die's goes by He₃(z), which is odd.
    assert_eq!(signs("100d{1:8,2:4,3:2,4..6}").0, "-+-+");
    assert!(signs("10d6").1 > signs("100d6").1 && signs("100d6").1 > signs("1000d6").1);
}

#[test]
fn the_quantiles_of_a_die_are_those_of_the_normal_table() {
    let places = |notation| {
        let figure = figure(notation, Lenses { qq: true, ..Lenses::default() }, 80);
        let Some(Shape::Marks(marks)) = figure.layers.last().map(|it| it.shape.clone()) else {
            panic!("no marks")
        };
        marks.iter().map(|mark| (mark.place / 80.0 * 6.0 - 3.0, mark.value)).collect::<Vec<_>>()
    };
    // The middles of the bars are at 1/12, 3/12, 5/12… and σ is √(35/12).
    let table = [-1.3830, -0.6745, -0.2104, 0.2104, 0.6745, 1.3830];
    assert_eq!(places("d6").len(), 6);
    for (((z, value), expected), face) in places("d6").into_iter().zip(table).zip(1..) {
        assert!(
            (z - expected).abs() < 1e-4 && (value - (f64::from(face) - 3.5) / 1.70783).abs() < 1e-4
        );
    }
    assert!(places("300d6").iter().all(|(z, value)| (z - value).abs() < 0.02));
}

#[test]
fn among_averages_the_narrower_hill_is_the_taller() {
    let pools = ["1d6", "64d6"].map(|notation| Distribution::of(&pool(notation)).unwrap());
    let (pools, lenses) = (pools.each_ref(), Lenses { axis: Axis::Average, ..Lenses::default() });
    let figure = Chart { lenses, ..Chart::of(&pools, Wording::default()) }.figure(Room::cells(400));
    // The average of 64 dice has σ = √(35/12/64), and its bell is 1/(σ√2π) high.
    assert!(
        (crest(&figure, Tone::Peer(0)) - 1.0 / 6.0).abs() < 1e-9
            && (crest(&figure, Tone::Peer(1)) - 1.869).abs() < 0.02
    );
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_bar_is_the_mean_of_its_sums_or_spans_them(pool in small_pools(), columns in 2..90usize, axis in 0..5usize) {
        let (ways, axis) = (brute_force(&pool), Axis::ALL[axis]);
        prop_assume!(axis != Axis::Standardised);
        let total = ways.values().sum::<UBig>().to_f64().value();
        let figure = figure(&pool.to_string(), Lenses { axis, ..Lenses::default() }, columns);
        let (scale, tints) = (figure.scale(30.0, 6.0), bars(&figure, Tone::PaleSubject));
        let slots = figure.x.ruler.as_ref().unwrap().slots();
        for (bar, (sums, _)) in bars(&figure, Tone::Subject).iter().zip(slots) {
            let chances: Vec<f64> = ways.range(sums).map(|(_, ways)| ways.to_f64().value() / total).collect();
            let expected = match tints.iter().find(|tint| tint.place == bar.place) {
                Some(tint) => {
                    prop_assert!((tint.top - chances.iter().copied().fold(0.0, f64::max)).abs() < 1e-9);
                    chances.iter().copied().fold(1.0, f64::min)
                }
                None => chances.iter().sum::<f64>() / chances.len().max(1) as f64,
            };
            prop_assert!((bar.top - expected).abs() < 1e-9);
            prop_assert!(scale.place(bar.top) <= 30.0 + 1e-6);
            prop_assert!(0.0 <= bar.place.start && bar.place.end <= columns as f64);
        }
    }

    #[test]
    fn bars_of_a_symmetric_row_are_symmetric_and_hold_the_bulk(n in 1..150u32, k in 1..30u32, columns in 2..200usize) {
        let distribution = Distribution::of(&pool(&format!("{n}d{k}"))).unwrap();
        let fit = Bins::fit(&Extent::of(&distribution, []), columns);
        let bars: Vec<UBig> = (0..fit.count).map(|bar| distribution.ways(fit.sums(bar))).collect();
        prop_assert!(fit.count <= columns as i128);
        prop_assert!(bars.iter().eq(bars.iter().rev()));
        prop_assert!(bars.iter().sum::<UBig>() * 1000u32 >= distribution.total() * 990u32);
    }
}
