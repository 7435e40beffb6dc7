//! The normal curve over the bars, and the strip of how they differ from it. Skew shows in the
//! strip as an S, and flatness as a W.

use super::{Bar, Figure, Mark, Point, Ruler, Shape, Tone, Unit, lenses::Mode};
use crate::{
    distribution::{Distribution, Extremes, SumMeasure, normal::Bell},
    language::{Wording, t},
    number,
};

/// A curve ends where it is under this share of its crest, rather than run along the baseline.
const THIN_TAIL: f64 = 0.005;

/// A difference of this share of the tallest bar fills the strip.
const FULL: f64 = 0.1;
/// A difference that is this many powers of ten smaller would vanish, but for the least height.
const DECADES: f64 = 5.0;
const LEAST_HEIGHT: f64 = 0.3;

/// The curve in `unit`, multiplied by 10 to the power of `lift`.
pub fn curve(bell: &Bell, mode: Mode, ruler: &Ruler, unit: &Unit, lift: f64) -> Vec<Point> {
    let mean = bell.sum_at(0.0);
    // On a grid, one point for each column of Braille dots keeps the line thin.
    let per_column = if ruler.room.is_grid { 2 } else { 4 };
    let points = (0..ruler.room.columns * per_column).map(|point| {
        let place = (point as f64 + 0.5) / per_column as f64;
        (place, mode.normal(bell, bell.z(mean, ruler.offset(mean, place))))
    });
    let crest = if mode == Mode::Exactly { mode.normal(bell, 0.0) } else { 0.0 };
    let seen = points.filter(|(_, log)| *unit == Unit::Log || log - crest > THIN_TAIL.log10());
    seen.map(|(place, log)| Point { place, value: unit.of_log(log + lift) }).collect()
}

/// One and two σ from the mean.
pub fn sigmas(bell: &Bell, ruler: &Ruler) -> Vec<Mark> {
    let mean = bell.sum_at(0.0);
    let mark = |(z, label): (f64, &str)| Mark {
        place: ruler.place(mean.into(), (z - bell.z(mean, 0.0)) * bell.sd),
        label: label.into(),
    };
    [(-1.0, "−1σ"), (1.0, "+1σ"), (-2.0, "−2σ"), (2.0, "+2σ")].map(mark).into()
}

/// Exact minus normal, or on a log scale exact ÷ normal. A bar of several sums reaches the
/// extremes of them all, up and down.
pub fn strip(
    of: &Distribution,
    bell: &Bell,
    mode: Mode,
    is_log: bool,
    ruler: &Ruler,
    wording: Wording,
) -> Figure {
    let measure = if is_log { SumMeasure::Ratio(mode) } else { SumMeasure::Difference(mode) };
    let bars = ruler.slots().filter_map(|(sums, place)| {
        let of_possible = of.extremes(measure, sums.clone());
        // A cumulative bar has a height even where no sum is possible.
        let at_edge = |sum: i64| measure.at(sum, mode.height(of, sums.clone()), Some(bell));
        let Extremes { least, greatest } = match mode {
            Mode::Exactly => of_possible,
            Mode::AtLeast => of_possible.with(at_edge(*sums.start())),
            Mode::AtMost => of_possible.with(at_edge(*sums.end())),
        };
        let bar = Bar { place, foot: least.min(0.0), top: greatest.max(0.0) };
        (least.is_finite() && greatest.is_finite()).then_some(bar)
    });
    let bars: Vec<Bar> = bars.collect();
    let (low, high) =
        bars.iter().fold((0f64, 0f64), |(low, high), bar| (low.min(bar.foot), high.max(bar.top)));
    let largest = high.max(-low).max(f64::MIN_POSITIVE);

    // The bars are magnified, but less than they shrink, so that the strip is seen to fade as n
    // grows while its shape stays legible.
    let tallest = if mode == Mode::Exactly { of.log10_chance(of.likeliest()) } else { 0.0 };
    let decades = FULL.log10() + tallest - largest.log10();
    let reach =
        largest / if is_log { 1.0 } else { (1.0 - decades / DECADES).clamp(LEAST_HEIGHT, 1.0) };

    let mut strip = Figure::blank(ruler.room);
    let (signs, caption) = match is_log {
        true => ([">1", "<1"], t!(wording, "ratio", least = ratio(low), greatest = ratio(high))),
        false => {
            let largest = format!("{}%", number::float(largest * 100.0, 2));
            let steps = (of.highest() - of.lowest()) / of.spacing();
            let skips_sums = mode == Mode::Exactly && of.sum_count() as i64 <= steps;
            let id = if skips_sums { "residual-possible" } else { "residual" };
            (["+", "−"], t!(wording, id, largest = largest))
        }
    };
    strip.y.title = caption;
    strip.y.unit = Unit::Signed { reach, signs };
    strip.add(Shape::Bars(bars), Tone::Behind, "");
    strip
}

/// The number whose base-10 logarithm is `log`, which may be far outside the range of a float.
fn ratio(log: f64) -> String {
    if log.abs() < 4.0 { number::float(10f64.powf(log), 3) } else { format!("1e{log:.0}") }
}
