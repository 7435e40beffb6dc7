//! The figure of some distributions, seen through the lenses.

use super::{
    CURVE_POINTS_PER_COLUMN, Figure, FixedRange, Mark, Residual, Room, Ruler, Series, Unit,
    axes::SharedAxis,
    lenses::{Axis, Lenses, Mode},
};
use crate::{
    distribution::Distribution,
    language::{Wording, t},
    number::Readout,
};

/// A little above the standard normal curve's crest, so that the axis stands still as n changes.
const TALLEST_DENSITY: f64 = 0.45;

#[derive(Clone, Copy)]
pub struct Chart<'a> {
    /// At least one.
    pub pools: &'a [&'a Distribution],
    /// Whether the pools after the first are only there to hold it against.
    pub pinned: bool,
    pub lenses: Lenses,
    /// Where the fixed axis was set, if that was around other dice.
    pub fixed: Option<&'a FixedRange>,
    pub cursor: Option<i64>,
    pub wording: Wording,
}

impl<'a> Chart<'a> {
    /// With no lens and no cursor.
    pub fn of(pools: &'a [&'a Distribution], wording: Wording) -> Self {
        Self { pools, pinned: false, lenses: Lenses::default(), fixed: None, cursor: None, wording }
    }

    /// All the pools in one figure, a series for each.
    pub fn figure(&self, room: Room) -> Figure {
        let axis = self.axis(room);
        let mut figure = self.panel(self.pools[0], &axis);
        for other in &self.pools[1..] {
            let series = self.series(other, &axis.ruler(other), &axis);
            let behind = |series: Series| Series { curve: Vec::new(), ..series.behind() };
            figure.series.push(if self.pinned { behind(series) } else { series });
        }
        if self.pools.len() > 1 && !self.pinned {
            (figure.residual, figure.sigmas) = (None, Vec::new());
        }
        figure
    }

    /// A figure for each pool, all on the same axes.
    pub fn panels(&self, room: Room) -> Vec<Figure> {
        let axis = self.axis(room);
        let mut panels: Vec<_> = self.pools.iter().map(|pool| self.panel(pool, &axis)).collect();
        Figure::share_scale(&mut panels);
        panels
    }

    /// What is shown for the sums of one of the pools.
    pub fn readout(&self, of: &Distribution) -> Readout {
        self.lenses.readout(of, self.pools)
    }

    /// With the word for what the horizontal axis measures.
    pub fn axis_wording(&self) -> Wording {
        self.readout(self.pools[0]).wording(self.wording)
    }

    fn axis(&self, room: Room) -> SharedAxis<'a> {
        SharedAxis::new(self.lenses.axis, self.fixed, self.pools, self.cursor, room)
    }

    /// On a shared axis of averages, the chances of single sums would make the narrower hill the lower.
    fn is_density(&self, axis: &SharedAxis) -> bool {
        let compares_averages = axis.axis == Axis::Average && self.pools.len() > 1;
        (axis.axis == Axis::Standardised || compares_averages) && self.lenses.mode == Mode::Exactly
    }

    fn series(&self, of: &Distribution, ruler: &Ruler, axis: &SharedAxis) -> Series {
        let mut series = Series::of(of, self.lenses.mode, ruler);
        let bell = of.summary().bell.as_ref();
        let mut lift = 0.0;
        if self.is_density(axis) {
            // A density is a chance over the width, in the axis's unit, that it is spread across.
            let per_unit = |width: f64| (axis.sums_per_unit(of) / width).log10();
            lift = per_unit(of.spacing() as f64);
            for bar in &mut series.bars {
                bar.height =
                    of.probability(bar.sums.clone()).log10() + per_unit(ruler.bins.span() as f64);
            }
        }
        if let Some(bell) = bell.filter(|_| self.lenses.bell) {
            let mean = bell.sum_at(0.0);
            let points = (0..ruler.room.columns * CURVE_POINTS_PER_COLUMN).map(|point| {
                let place = (point as f64 + 0.5) / CURVE_POINTS_PER_COLUMN as f64;
                self.lenses.mode.normal(bell, bell.z(mean, ruler.offset(mean, place))) + lift
            });
            series.curve = points.collect();
        }
        series
    }

    fn panel(&self, of: &Distribution, axis: &SharedAxis) -> Figure {
        let (Lenses { mode, log, .. }, wording) = (self.lenses, self.axis_wording());
        let ruler = axis.ruler(of);
        let mut figure = Figure::new(ruler.clone(), self.series(of, &ruler, axis), wording);
        figure.log = log;
        figure.continues =
            [*ruler.sums().start() > of.lowest(), *ruler.sums().end() < of.highest()];
        self.name(&mut figure, axis);

        if self.is_density(axis) {
            figure.unit = Unit::Plain;
            figure.also_holds.extend(
                (!log && axis.axis == Axis::Standardised).then_some(TALLEST_DENSITY.log10()),
            );
        } else if mode == Mode::Exactly && !log {
            figure.hold_peak_of(of);
            figure.also_holds.extend(axis.fixed.as_ref().map(|fixed| fixed.peak));
        }

        let marked = self.cursor.unwrap_or(of.likeliest());
        let label = axis.labels(of, &ruler, marked).map_or(marked.to_string(), |(ticks, label)| {
            figure.ticks = ticks;
            label
        });
        figure.cursor = self.cursor.map(|sum| (sum, label));

        if let Some(bell) = of.summary().bell.as_ref().filter(|_| self.lenses.bell) {
            figure.residual = Some(Residual::of(of, bell, mode, &figure.series[0]));
            let mean = bell.sum_at(0.0);
            let marks =
                [(-1.0, "−1σ"), (1.0, "+1σ"), (-2.0, "−2σ"), (2.0, "+2σ")].map(|(z, label)| {
                    let place = ruler.place(mean.into(), (z - bell.z(mean, 0.0)) * bell.sd);
                    Mark { place, label: label.into() }
                });
            figure.sigmas.extend(marks.into_iter().filter(|_| axis.axis != Axis::Standardised));
        }
        figure
    }

    fn name(&self, figure: &mut Figure, axis: &SharedAxis) {
        let (Lenses { mode, log, .. }, wording) = (self.lenses, self.axis_wording());
        let y_title = match mode {
            Mode::Exactly if self.is_density(axis) => "title-density",
            Mode::Exactly => "title-exactly",
            Mode::AtLeast => "title-at-least",
            Mode::AtMost => "title-at-most",
        };
        let (x_title, note) = match axis.axis {
            Axis::Fitted => match self.lenses.axis {
                Axis::Standardised => ("sum", Some("no-standardised")),
                Axis::Average => ("sum", Some("no-average")),
                _ => ("sum", None),
            },
            Axis::Full => ("sum", Some("axis-full")),
            Axis::Fixed => ("sum", Some("axis-fixed")),
            Axis::Standardised => ("axis-standardised", Some("axis-standardised")),
            Axis::Average => ("axis-average", Some("axis-average")),
        };
        (figure.y_title, figure.x_title) = (t!(wording, y_title), t!(wording, x_title));
        // A cumulative chance or a density is no mean, however many sums its bar stands over.
        if (mode != Mode::Exactly || self.is_density(axis)) && figure.ruler.bins.size > 1 {
            figure.notes[0] = t!(wording, "bar-is-several", count = figure.ruler.bins.size);
        }
        let lenses = note.into_iter().chain(log.then_some("title-log")).map(|id| t!(wording, id));
        figure.notes.splice(0..0, lenses);
    }
}
