//! The five axes: what stretch of the sums each shows, and how it is labelled.

use std::ops::RangeInclusive;

use crate::{
    distribution::{
        Distribution,
        bins::{Extent, union},
        lenses::Axis,
    },
    explorer::{
        session::Session,
        widgets::{histogram::ruler_for, ruler::Ruler},
    },
    report::axis,
};

/// The standardised axis runs this many σ each way.
const SIGMAS: f64 = 4.0;

/// A fixed axis leaves room for the hill to grow to so many dice, or to twice as many.
const HORIZON: f64 = 30.0;

/// The stretch of the fixed axis, and the hill that set its height.
pub struct Frozen {
    sums: RangeInclusive<i64>,
    /// The base-10 logarithm of the height of the hill, per unit of the sum.
    pub density: f64,
}

impl Frozen {
    pub fn around(session: &Session) -> Self {
        let now = Extent::of(&session.shown, session.pin.as_deref()).wanted;
        let (pool, summary) = (session.shown.pool(), session.shown.summary());
        let growth = (HORIZON / pool.first().count as f64).max(2.0);
        // Only the first term grows. With others beside it this leaves more room than is needed.
        let mean = summary.moments.mean.to_f64().value() - pool.constant() as f64;
        let reach = summary.bell.as_ref().map_or(0.0, |bell| 3.0 * bell.sd * growth.sqrt());
        let edge =
            |reach: f64| (pool.constant() as f64 + mean * growth + reach).clamp(-1e18, 1e18) as i64;
        let sums =
            if pool.peel().is_some() { union(&now, &(edge(-reach)..=edge(reach))) } else { now };
        Self { sums, density: summary.bell.as_ref().map_or(0.0, |bell| bell.log_density(0.0)) }
    }

    /// Once the peak has left, there is nothing to watch, and the axis is set again.
    pub fn holds(&self, distribution: &Distribution) -> bool {
        self.sums.contains(&distribution.likeliest())
    }
}

pub struct Frame<'a> {
    pub axis: Axis,
    frozen: Option<&'a Frozen>,
    session: &'a Session,
    columns: usize,
}

impl<'a> Frame<'a> {
    pub fn new(
        axis: Axis,
        frozen: Option<&'a Frozen>,
        session: &'a Session,
        columns: usize,
    ) -> Self {
        let mut frame = Self { axis, frozen, session, columns };
        // A sum that never varies has no σ to measure in.
        if axis == Axis::Standardised
            && frame.series().any(|series| series.summary().bell.is_none())
        {
            frame.axis = Axis::Fitted;
        }
        frame
    }

    fn series(&self) -> impl Iterator<Item = &'a Distribution> {
        [&self.session.shown].into_iter().chain(self.session.pin.as_ref()).map(AsRef::as_ref)
    }

    /// The ruler for the dice on screen, or for the pinned ones. Each has its own z-scores and
    /// its own averages; on the other axes they share one.
    pub fn ruler(&self, of: &Distribution) -> Ruler {
        let both = Extent::of(&self.session.shown, self.series().skip(1));
        let own = Extent::of(of, []);
        let lowest = of.lowest();
        match (self.axis, self.frozen, &of.summary().bell) {
            (Axis::Full, ..) => ruler_for(self.session, &both.whole(), self.columns),
            (Axis::Fixed, Some(frozen), _) => {
                let from = |sum: &i64| (sum - both.all.start()) as f64;
                // A bar of several sums may hang over the end of the range.
                let column =
                    (frozen.sums.end() - frozen.sums.start()) as f64 / self.columns.max(1) as f64;
                let margin = both.step as f64 / 2.0 + column;
                Ruler::spanning(
                    &both,
                    from(frozen.sums.start()) - margin,
                    from(frozen.sums.end()) + margin,
                    self.columns,
                )
            }
            (Axis::Standardised, _, Some(bell)) => {
                let at = |z: f64| (z - bell.z(lowest, 0.0)) * bell.sd;
                Ruler::spanning(&own, at(-SIGMAS), at(SIGMAS), self.columns)
            }
            (Axis::Average, ..) => {
                let (origin, low, high) = self.averages();
                let dice = of.pool().kept() as f64;
                let at = |average: f64| (average - (lowest as f64 / dice - origin)) * dice;
                Ruler::spanning(&own, at(low), at(high), self.columns)
            }
            _ => ruler_for(self.session, &both, self.columns),
        }
    }

    /// The lowest average on screen, and the stretch of the axis measured from it. The margins
    /// are those of one die, so the axis stands still as n changes.
    fn averages(&self) -> (f64, f64, f64) {
        let per_die = |of: &Distribution, sum: i64| sum as f64 / of.pool().kept() as f64;
        let origin = per_die(&self.session.shown, self.session.shown.lowest());
        let (low, high) = self.series().fold((0f64, 0f64), |(low, high), of| {
            let (row, margin) = (of.row(), of.spacing() as f64 / 2.0);
            let start = per_die(of, row.lowest()) - origin;
            (
                low.min(start - margin),
                high.max(start + per_die(of, row.highest() - row.lowest()) + margin),
            )
        });
        (origin, low, high)
    }

    /// The ticks and the cursor's label, if the axis is not in sums.
    pub fn labels(&self, ruler: &Ruler) -> Option<(Vec<(f64, String)>, String)> {
        let (shown, sum) = (&self.session.shown, self.session.sum());
        let (value, sums_per_unit) = match (self.axis, &shown.summary().bell) {
            (Axis::Standardised, Some(bell)) => (bell.z(sum, 0.0), bell.sd),
            (Axis::Average, _) => {
                (sum as f64 / shown.pool().kept() as f64, shown.pool().kept() as f64)
            }
            _ => return None,
        };
        let at = |column| value + ruler.offset(sum, column) / sums_per_unit;
        let (low, high) = (at(0), at(self.columns));
        let label = format!("{:.0}", low.abs().max(high.abs())).len() + 4;
        let least = (label as f64 * ruler.sums_per_column() / sums_per_unit)
            .max(low.abs().max(high.abs()) * 1e-14)
            .max(1e-9);
        let ticks = axis::ticks(low - least / 2.0, high, least).take(self.columns);
        let ticks = ticks
            .map(|(tick, label)| (ruler.place(sum.into(), (tick - value) * sums_per_unit), label));
        Some((ticks.collect(), format!("{:.2}", (value * 100.0).round() / 100.0 + 0.0)))
    }
}
