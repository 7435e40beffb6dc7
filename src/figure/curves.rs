//! What a pool is held against: the normal curve, with its continuity correction and the strip of
//! how the bars differ from it, and the Poisson distribution with the same mean.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::{
    Bar, Chart, Figure, Mark, Point, Ruler, Series, Shape, Side, Tone, Unit,
    lenses::{Axis, Mode},
};
use crate::{
    distribution::{Distribution, Extremes, SumMeasure, normal::Bell, poisson::Poisson},
    language::t,
    number,
};

/// A curve ends where it is under this share of its crest, rather than run along the baseline.
const THIN_TAIL: f64 = 0.005;

/// A difference of this share of the tallest bar fills the strip.
const FULL: f64 = 0.1;
/// A difference that is this many powers of ten smaller would vanish, but for the least height.
const DECADES: f64 = 5.0;
const LEAST_HEIGHT: f64 = 0.3;

impl Chart<'_> {
    /// The [edges](Bell::edges) of the bars that are asked about, if the normal curve is drawn over
    /// the chances of single sums, and the `subjects` agree on them.
    pub(super) fn half_steps(&self, subjects: Range<usize>) -> Option<[Option<i128>; 2]> {
        let is_drawn = self.lenses.bell && self.lenses.mode == Mode::Exactly;
        let share_a_ruler = subjects.len() == 1 || self.is_in_sums();
        let edges = subjects.map(|index| {
            Some(self.pools[index].summary().bell.as_ref()?.edges(self.answers.get(index)?.range?))
        });
        let agreed = edges.dedup().exactly_one().ok()?;
        agreed.filter(|[low, high]| is_drawn && share_a_ruler && low != high)
    }

    /// Rules the `edges` that are in view. They are labelled if the axis is in sums, as the question is.
    pub(super) fn add_half_steps(
        &self,
        figure: &mut Figure,
        edges: [Option<i128>; 2],
        ruler: &Ruler,
    ) {
        for (side, doubled) in [Side::Left, Side::Right].into_iter().zip(edges) {
            let Some(doubled) = doubled else { continue };
            let place = ruler.place(doubled / 2, (doubled % 2) as f64 / 2.0);
            let label = if self.is_in_sums() { halved(doubled) } else { String::new() };
            // Inside a cell of several sums, no line could stand at the true place.
            let can_stand = !ruler.room.is_grid || ruler.bins.size == 1;
            if can_stand && (1.0..=ruler.room.columns as f64 - 1.0).contains(&place) {
                let name = t!(self.axis_wording(), "legend-half-steps");
                figure.add(Shape::Rule { place, label, side }, Tone::Lit, name);
            }
        }
    }

    /// The normal curve of a pool on its own comes with the strip, and with marks at one and two σ
    /// from the mean.
    pub(super) fn add_bell(&self, figure: &mut Figure, of: &Distribution, ruler: &Ruler) {
        let Some(bell) = &of.summary().bell else { return };
        // A screen has one row for its whole legend.
        let name = if ruler.room.is_grid { "normal-name" } else { "normal-curve" };
        figure.add(Shape::line([self.normal_curve(of, ruler)]), Tone::Ink, t!(self.wording, name));
        figure.strip = Some(Box::new(self.strip(of, bell, ruler)));
        if self.axis() != Axis::Standardised {
            let mean = bell.sum_at(0.0);
            let mark = |(z, label): (f64, &str)| Mark {
                place: ruler.place(mean.into(), (z - bell.z(mean, 0.0)) * bell.sd),
                label: label.into(),
            };
            figure.x.landmarks =
                [(-1.0, "−1σ"), (1.0, "+1σ"), (-2.0, "−2σ"), (2.0, "+2σ")].map(mark).into();
        }
    }

    /// It has no points if the sum never varies.
    pub(super) fn normal_curve(&self, of: &Distribution, ruler: &Ruler) -> Vec<Point> {
        let Some(bell) = &of.summary().bell else { return Vec::new() };
        let (mode, unit, lift) =
            (self.lenses.mode, self.unit(), self.lift(of, of.spacing() as f64));
        let mean = bell.sum_at(0.0);
        // On a grid, one point for each column of Braille dots keeps the line thin.
        let per_column = if ruler.room.is_grid { 2 } else { 4 };
        let points = (0..ruler.room.columns * per_column).map(|point| {
            let place = (point as f64 + 0.5) / per_column as f64;
            (place, mode.normal(bell, bell.z(mean, ruler.offset(mean, place))))
        });
        let crest = if mode == Mode::Exactly { mode.normal(bell, 0.0) } else { 0.0 };
        let seen = points.filter(|(_, log)| unit == Unit::Log || log - crest > THIN_TAIL.log10());
        seen.map(|(place, log)| Point { place, value: unit.of_log(log + lift) }).collect()
    }

    /// Exact minus normal, or on a log scale exact ÷ normal. A bar of several sums reaches the
    /// extremes of them all, up and down. Skew shows as an S, and flatness as a W.
    fn strip(&self, of: &Distribution, bell: &Bell, ruler: &Ruler) -> Figure {
        let (mode, is_log, wording) = (self.lenses.mode, self.lenses.log, self.wording);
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
        let (low, high) = bars
            .iter()
            .fold((0f64, 0f64), |(low, high), bar| (low.min(bar.foot), high.max(bar.top)));
        let largest = high.max(-low).max(f64::MIN_POSITIVE);

        // The bars are magnified, but less than they shrink, so that the strip is seen to fade as n
        // grows while its shape stays legible.
        let tallest = if mode == Mode::Exactly { of.log10_chance(of.likeliest()) } else { 0.0 };
        let decades = FULL.log10() + tallest - largest.log10();
        let reach =
            largest / if is_log { 1.0 } else { (1.0 - decades / DECADES).clamp(LEAST_HEIGHT, 1.0) };

        let mut strip = Figure::blank(ruler.room);
        let (signs, caption) = match is_log {
            true => {
                ([">1", "<1"], t!(wording, "ratio", least = ratio(low), greatest = ratio(high)))
            }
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

    /// A mark at each bar.
    pub(super) fn add_poisson(&self, figure: &mut Figure, of: &Distribution, ruler: &Ruler) {
        let (mode, wording) = (self.lenses.mode, self.axis_wording());
        let Some(poisson) = Poisson::like(of) else {
            return figure.notes.push(t!(wording, "legend-no-poisson"));
        };
        // A density is spread over one step, and the Poisson distribution's steps are 1.
        let lift = self.lift(of, 1.0);
        let height = |sums: RangeInclusive<i64>| {
            let shared_by =
                if mode == Mode::Exactly { sums.end().abs_diff(*sums.start()) + 1 } else { 1 };
            poisson.chance(mode.question(sums).sums()).0 - (shared_by as f64).log10()
        };
        let mut bars = Series::new(ruler, |sums| figure.y.unit.of_log(height(sums) + lift)).bars();
        if figure.y.unit != Unit::Log {
            let tallest = bars.iter().map(|bar| bar.top).fold(0.0, f64::max);
            bars.retain(|bar| bar.top > tallest * THIN_TAIL);
        }
        // Beside the normal curve, a screen has only colour to tell two lines of dots apart.
        if ruler.room.is_grid {
            let tone = if self.lenses.bell { Tone::Peer(2) } else { Tone::Ink };
            return figure.add(Shape::tops(&bars), tone, t!(wording, "yardstick-poisson"));
        }
        let marks = bars.iter().filter(|bar| bar.exists()).map(Bar::crown).collect();
        figure.add(Shape::Marks(marks), Tone::Ink, t!(wording, "legend-poisson"));
    }
}

/// Half of `doubled`, exactly.
fn halved(doubled: i128) -> String {
    let sign = if doubled < 0 { "-" } else { "" };
    let half = if doubled % 2 == 0 { "" } else { ".5" };
    format!("{sign}{}{half}", doubled.abs() / 2)
}

/// The number whose base-10 logarithm is `log`, which may be far outside the range of a float.
fn ratio(log: f64) -> String {
    if log.abs() < 4.0 { number::float(10f64.powf(log), 3) } else { format!("1e{log:.0}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{SumRange, testing::pool};

    #[test]
    fn the_edges_are_half_a_spacing_past_the_outermost_possible_sums() {
        for (dice, range, expected) in [
            ("3d6", SumRange::Between(9, 12), "8.5 12.5"),
            ("3d6", SumRange::Below(9), "8.5"),
            ("3d6-10", SumRange::Exactly(0), "-0.5 0.5"),
            ("3d{10,20,30}", SumRange::Between(41, 70), "45 75"),
            ("3d{10,20,30}", SumRange::Between(41, 49), "45 45"),
        ] {
            let of = Distribution::of(&pool(dice)).unwrap();
            let edges = of.summary().bell.as_ref().unwrap().edges(range);
            assert_eq!(
                edges.into_iter().flatten().map(halved).join(" "),
                expected,
                "{dice} {range}"
            );
        }
    }
}
