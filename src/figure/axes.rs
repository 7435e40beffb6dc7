//! The five axes: what stretch of the sums each shows, and how it is labelled.

use std::ops::RangeInclusive;

use super::{
    Mark, Room, Ruler,
    bins::{Extent, union},
    lenses::{Axis, have_averages},
    scale,
};
use crate::{distribution::Distribution, number::Readout};

/// The standardised axis runs this many σ each way.
const SIGMAS: f64 = 4.0;

/// A fixed axis leaves room for the hill to grow to so many dice, or to twice as many.
const HORIZON: f64 = 30.0;

/// The stretch of the fixed axis, and the height of the hill that it was set around.
#[derive(Clone)]
pub struct FixedRange {
    sums: RangeInclusive<i64>,
    pub(super) peak: f64,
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

/// One horizontal axis for several pools.
pub(super) struct SharedAxis<'a> {
    pub axis: Axis,
    pub fixed: Option<FixedRange>,
    pools: &'a [&'a Distribution],
    focus: Option<i64>,
    pub room: Room,
}

impl<'a> SharedAxis<'a> {
    pub fn new(
        axis: Axis,
        fixed: Option<&FixedRange>,
        pools: &'a [&'a Distribution],
        focus: Option<i64>,
        room: Room,
    ) -> Self {
        // A sum that never varies has no σ to measure in.
        let has_spread = pools.iter().all(|pool| pool.summary().bell.is_some());
        let axis = match axis {
            Axis::Standardised if !has_spread => Axis::Fitted,
            Axis::Average if !have_averages(pools) => Axis::Fitted,
            axis => axis,
        };
        let fixed = (axis == Axis::Fixed)
            .then(|| fixed.cloned().unwrap_or_else(|| FixedRange::around(pools)));
        Self { axis, fixed, pools, focus, room }
    }

    /// Each pool has its own z-scores and its own averages. On the other axes they share a ruler.
    pub fn ruler(&self, of: &Distribution) -> Ruler {
        let (all, own, lowest) = (extent(self.pools), extent(&[of]), of.lowest());
        match (self.axis, &self.fixed, &of.summary().bell) {
            (Axis::Full, ..) => Ruler::over(&all.whole(), self.focus, self.room),
            (_, Some(FixedRange { sums, .. }), _) => {
                let from = |sum: &i64| (sum - all.all.start()) as f64;
                // A bar of several sums may hang over the end of the range.
                let column = (sums.end() - sums.start()) as f64 / self.room.columns.max(1) as f64;
                let margin = all.step as f64 / 2.0 + column;
                let (low, high) = (from(sums.start()) - margin, from(sums.end()) + margin);
                Ruler::spanning(&all, low, high, self.room)
            }
            (Axis::Standardised, _, Some(bell)) => {
                let at = |z: f64| (z - bell.z(lowest, 0.0)) * bell.sd;
                Ruler::spanning(&own, at(-SIGMAS), at(SIGMAS), self.room)
            }
            (Axis::Average, ..) => {
                let (origin, low, high) = self.averages();
                let at = |average: f64| (average - (per_die(of, lowest) - origin)) * dice(of);
                Ruler::spanning(&own, at(low), at(high), self.room)
            }
            _ => Ruler::over(&all, self.focus, self.room),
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

    pub fn sums_per_unit(&self, of: &Distribution) -> f64 {
        match (self.axis, &of.summary().bell) {
            (Axis::Standardised, Some(bell)) => bell.sd,
            (Axis::Average, _) => dice(of),
            _ => 1.0,
        }
    }

    /// The ticks, and the label for `sum`, if the axis is not in sums.
    pub fn labels(
        &self,
        of: &Distribution,
        ruler: &Ruler,
        sum: i64,
    ) -> Option<(Vec<Mark>, String)> {
        let value = match (self.axis, &of.summary().bell) {
            (Axis::Standardised, Some(bell)) => bell.z(sum, 0.0),
            (Axis::Average, _) => per_die(of, sum),
            _ => return None,
        };
        let sums_per_unit = self.sums_per_unit(of);
        let at = |place| value + ruler.offset(sum, place) / sums_per_unit;
        let (low, high) = (at(0.0), at(self.room.columns as f64));
        let largest = low.abs().max(high.abs());
        let label = (f64::from(largest.max(1.0).log10() as u8) + 5.0) * self.room.character;
        let least =
            (label * ruler.sums_per_column() / sums_per_unit).max(largest * 1e-14).max(1e-9);
        let ticks = scale::ticks(low, high, least).take(self.room.columns).map(|(tick, label)| {
            Mark { place: ruler.place(sum.into(), (tick - value) * sums_per_unit), label }
        });
        let label = match self.axis {
            Axis::Average => Readout::Average(of.pool().kept()).value(sum),
            // Adding zero turns a negative zero into a plain one.
            _ => format!("{:.2}", (value * 100.0).round() / 100.0 + 0.0),
        };
        Some((ticks.collect(), label))
    }
}

fn dice(of: &Distribution) -> f64 {
    of.pool().kept() as f64
}

fn per_die(of: &Distribution, sum: i64) -> f64 {
    sum as f64 / dice(of)
}
