//! The axes of a chart: what stretch of the sums each of the five shows, and how it is labelled.

use std::ops::RangeInclusive;

use super::{
    Chart, Figure, Mark, Room, Ruler, Unit,
    bins::{Extent, union},
    lenses::{Axis, Lenses, Mode},
    scale,
};
use crate::{distribution::Distribution, language::t, number::Readout};

/// A little above the standard normal curve's crest, so that the axis stands still as n changes.
const TALLEST_DENSITY: f64 = 0.45;

/// The standardised axis runs this many σ each way.
const SIGMAS: f64 = 4.0;

/// A fixed axis leaves room for the hill to grow to so many dice, or to twice as many.
const HORIZON: f64 = 30.0;

/// The stretch of the fixed axis, and the height of the hill that it was set around.
#[derive(Clone)]
pub struct FixedRange {
    sums: RangeInclusive<i64>,
    peak: f64,
}

impl FixedRange {
    /// With room for the first of `pools` to grow.
    pub fn around(pools: &[&Distribution]) -> Self {
        let (first, now) = (pools[0], extent(pools).wanted);
        let (pool, summary) = (first.pool(), first.summary());
        let growth = (HORIZON / pool.first().count as f64).max(2.0);
        // Only the first term grows. With others beside it this leaves more room than is needed.
        let constant = pool.constant() as f64;
        let mean = constant + (summary.moments.mean.to_f64().value() - constant) * growth;
        let reach = summary.bell.as_ref().map_or(0.0, |bell| 3.0 * bell.sd * growth.sqrt());
        let edge = |reach: f64| (mean + reach).clamp(-1e18, 1e18) as i64;
        let sums =
            if pool.peel().is_some() { union(&now, &(edge(-reach)..=edge(reach))) } else { now };
        Self { sums, peak: 10f64.powf(first.log10_chance(first.likeliest())) }
    }

    /// Once the peak has left, there is nothing to watch, and the axis is set again.
    pub fn holds(&self, distribution: &Distribution) -> bool {
        self.sums.contains(&distribution.likeliest())
    }
}

fn extent(pools: &[&Distribution]) -> Extent {
    Extent::of(pools[0], pools[1..].iter().copied())
}

impl Chart<'_> {
    /// The axis that was asked for, if these pools have it.
    pub(super) fn axis(&self) -> Axis {
        // A sum that never varies has no σ to measure in.
        let has_spread = self.pools.iter().all(|pool| pool.summary().bell.is_some());
        match self.lenses.axis {
            Axis::Standardised if !has_spread => Axis::Fitted,
            Axis::Average if self.readout(self.pools[0]) == Readout::Sum => Axis::Fitted,
            axis => axis,
        }
    }

    /// On the other axes, each pool has its own z-scores or its own averages.
    pub(super) fn is_in_sums(&self) -> bool {
        !matches!(self.axis(), Axis::Standardised | Axis::Average)
    }

    fn fixed_range(&self) -> FixedRange {
        self.fixed.cloned().unwrap_or_else(|| FixedRange::around(self.pools))
    }

    /// Whether heights are densities. On a shared axis of averages, the chances of single sums
    /// would make the narrower hill the lower.
    pub(super) fn is_density(&self) -> bool {
        let compares_averages = self.axis() == Axis::Average && self.pools.len() > 1;
        (self.axis() == Axis::Standardised || compares_averages)
            && self.lenses.mode == Mode::Exactly
    }

    pub(super) fn unit(&self) -> Unit {
        match self.lenses.log {
            true => Unit::Log,
            false if self.is_density() => Unit::Plain,
            false => Unit::Percent,
        }
    }

    /// On an axis of sums, all the pools have the same.
    pub(super) fn ruler(&self, of: &Distribution, room: Room) -> Ruler {
        let (all, own, lowest) = (extent(self.pools), extent(&[of]), of.lowest());
        match (self.axis(), &of.summary().bell) {
            (Axis::Full, _) => Ruler::over(&all.whole(), self.cursor, room),
            (Axis::Fixed, _) => {
                let sums = self.fixed_range().sums;
                let from = |sum: &i64| (sum - all.all.start()) as f64;
                // A bar of several sums may hang over the end of the range.
                let column = (sums.end() - sums.start()) as f64 / room.columns.max(1) as f64;
                let margin = all.step as f64 / 2.0 + column;
                let (low, high) = (from(sums.start()) - margin, from(sums.end()) + margin);
                Ruler::spanning(&all, low, high, room)
            }
            (Axis::Standardised, Some(bell)) => {
                let at = |z: f64| (z - bell.z(lowest, 0.0)) * bell.sd;
                Ruler::spanning(&own, at(-SIGMAS), at(SIGMAS), room)
            }
            (Axis::Average, _) => {
                let (origin, low, high) = self.averages();
                let at = |average: f64| (average - (per_die(of, lowest) - origin)) * dice(of);
                Ruler::spanning(&own, at(low), at(high), room)
            }
            _ => Ruler::over(&all, self.cursor, room),
        }
    }

    /// The first pool's lowest average, and the stretch of the axis measured from it. The margins
    /// are those of one die, so the axis stands still as n changes.
    fn averages(&self) -> (f64, f64, f64) {
        let origin = per_die(self.pools[0], self.pools[0].lowest());
        let (low, high) = self.pools.iter().fold((0f64, 0f64), |(low, high), of| {
            let (start, margin) = (per_die(of, of.lowest()) - origin, of.spacing() as f64 / 2.0);
            let end = start + per_die(of, of.highest() - of.lowest());
            (low.min(start - margin), high.max(end + margin))
        });
        (origin, low, high)
    }

    pub(super) fn sums_per_unit(&self, of: &Distribution) -> f64 {
        match (self.axis(), &of.summary().bell) {
            (Axis::Standardised, Some(bell)) => bell.sd,
            (Axis::Average, _) => dice(of),
            _ => 1.0,
        }
    }

    /// The empty figure, with the axes and the cursor of one of the pools.
    pub(super) fn axes(&self, of: &Distribution, ruler: &Ruler) -> Figure {
        let mut figure = Figure::over(ruler, self.axis_wording());
        (figure.y.unit, figure.x.continues) = (self.unit(), ruler.cuts(of));
        self.name_axes(&mut figure, ruler);
        match figure.y.unit {
            Unit::Log => figure.y.holds.clear(),
            Unit::Plain if self.axis() == Axis::Standardised => {
                figure.y.holds.push(TALLEST_DENSITY)
            }
            Unit::Percent if self.lenses.mode == Mode::Exactly => {
                // Panning into a tail must not blow it up to the size of the peak.
                let peak = ruler.bins.sums(ruler.bins.index(of.likeliest()));
                figure.y.holds.push(10f64.powf(Mode::Exactly.height(of, peak)));
                if self.axis() == Axis::Fixed {
                    figure.y.holds.push(self.fixed_range().peak);
                }
            }
            _ => {}
        }

        let sum = self.cursor.unwrap_or(of.likeliest());
        let label = match (self.axis(), &of.summary().bell) {
            (Axis::Standardised, Some(bell)) => {
                let z = bell.z(sum, 0.0);
                figure.x.ticks = self.ticks(of, ruler, sum, z);
                // Adding zero turns a negative zero into a plain one.
                format!("{:.2}", (z * 100.0).round() / 100.0 + 0.0)
            }
            (Axis::Average, _) => {
                figure.x.ticks = self.ticks(of, ruler, sum, per_die(of, sum));
                Readout::Average(of.pool().kept()).value(sum)
            }
            _ => sum.to_string(),
        };
        self.cursor.inspect(|sum| figure.point_at(*sum, label));
        figure
    }

    /// The ticks of an axis that is not in sums, on which `sum` has this `value`.
    fn ticks(&self, of: &Distribution, ruler: &Ruler, sum: i64, value: f64) -> Vec<Mark> {
        let sums_per_unit = self.sums_per_unit(of);
        let at = |place| value + ruler.offset(sum, place) / sums_per_unit;
        let (low, high) = (at(0.0), at(ruler.room.columns as f64));
        let largest = low.abs().max(high.abs());
        let label = (f64::from(largest.max(1.0).log10() as u8) + 5.0) * ruler.room.character;
        let least =
            (label * ruler.sums_per_column() / sums_per_unit).max(largest * 1e-14).max(1e-9);
        let ticks = scale::ticks(low, high, least).take(ruler.room.columns).map(|(tick, label)| {
            Mark { place: ruler.place(sum.into(), (tick - value) * sums_per_unit), label }
        });
        ticks.collect()
    }

    fn name_axes(&self, figure: &mut Figure, ruler: &Ruler) {
        let (Lenses { mode, log, .. }, wording) = (self.lenses, self.axis_wording());
        let y_title = match mode {
            Mode::Exactly if self.is_density() => "title-density",
            Mode::Exactly => "title-exactly",
            Mode::AtLeast => "title-at-least",
            Mode::AtMost => "title-at-most",
        };
        let (x_title, note) = match self.lenses.axis {
            Axis::Standardised if self.axis() == Axis::Fitted => ("sum", Some("no-standardised")),
            Axis::Average if self.axis() == Axis::Fitted => ("sum", Some("no-average")),
            Axis::Fitted => ("sum", None),
            Axis::Full => ("sum", Some("axis-full")),
            Axis::Fixed => ("sum", Some("axis-fixed")),
            Axis::Standardised => ("axis-standardised", Some("axis-standardised")),
            Axis::Average => ("axis-average", Some("axis-average")),
        };
        (figure.y.title, figure.x.title) = (t!(wording, y_title), t!(wording, x_title));
        // A cumulative chance or a density is no mean, however many sums its bar stands over.
        if (mode != Mode::Exactly || self.is_density()) && ruler.bins.size > 1 {
            figure.notes[0] = t!(wording, "bar-is-several", count = ruler.bins.size);
        }
        let lenses = note.into_iter().chain(log.then_some("title-log")).map(|id| t!(wording, id));
        figure.notes.splice(0..0, lenses);
    }
}

fn dice(of: &Distribution) -> f64 {
    of.pool().kept() as f64
}

fn per_die(of: &Distribution, sum: i64) -> f64 {
    sum as f64 / dice(of)
}
