//! The figure of some distributions, seen through the lenses.

use std::ops::Range;

use super::{
    Figure, FixedRange, Room, Ruler, Series, Shape, Tone, Unit,
    axes::SharedAxis,
    half_steps::HalfSteps,
    lenses::{Axis, Lenses, Mode},
    normal, peers, poisson, quantiles,
};
use crate::{
    distribution::Distribution,
    language::{Wording, t},
    number::Readout,
    question::Answer,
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
    /// What the legend calls the first pools.
    pub names: &'a [String],
    /// The answers to a question for the first pools, and what the legend calls their lit bars.
    pub answers: &'a [&'a Answer],
    pub asked: &'a str,
    pub wording: Wording,
}

impl<'a> Chart<'a> {
    /// With no lens and no cursor.
    pub fn of(pools: &'a [&'a Distribution], wording: Wording) -> Self {
        let (pinned, lenses, fixed, cursor, names, answers, asked) = Default::default();
        Self { pools, pinned, lenses, fixed, cursor, names, answers, asked, wording }
    }

    /// All the pools in one figure.
    pub fn figure(&self, room: Room) -> Figure {
        self.panel(0..self.pools.len(), &self.axis(room))
    }

    /// A figure for each pool, all on the same axes. Their legends leave out the names.
    pub fn panels(&self, room: Room) -> Vec<Figure> {
        let (axis, unnamed) = (self.axis(room), Self { names: &[], ..*self });
        let panel = |index: usize| unnamed.panel(index..index + 1, &axis);
        let mut panels: Vec<_> = (0..self.pools.len()).map(panel).collect();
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

    fn unit(&self, axis: &SharedAxis) -> Unit {
        match self.lenses.log {
            true => Unit::Log,
            false if self.is_density(axis) => Unit::Plain,
            false => Unit::Percent,
        }
    }

    /// The logarithm of what a chance is multiplied by. A density is a chance over the width, in
    /// the axis's unit, that it is spread across.
    fn lift(&self, of: &Distribution, axis: &SharedAxis) -> f64 {
        let per_unit = axis.sums_per_unit(of) / of.spacing() as f64;
        if self.is_density(axis) { per_unit.log10() } else { 0.0 }
    }

    fn series(&self, index: usize, ruler: &Ruler, axis: &SharedAxis) -> Series {
        let (of, Lenses { mode, bell, poisson, .. }) = (self.pools[index], self.lenses);
        let mut series = Series::chances(of, mode, ruler, &self.unit(axis), self.lift(of, axis));
        if self.is_density(axis) && !series.zigzags() {
            // A bar's area is the chance of its sums, however few of them are possible.
            let per_unit = (axis.sums_per_unit(of) / ruler.bins.span() as f64).log10();
            for column in &mut series.columns {
                let chance = of.probability(column.sums.clone()).log10();
                column.value = self.unit(axis).of_log(chance + per_unit);
            }
        }
        // A curve would run through the labels.
        if mode == Mode::Exactly && !bell && !poisson {
            series.label_with_ways(of);
        }
        if let Some(answer) = self.answers.get(index) {
            series.ask(of, mode, answer);
        }
        series.lit_name = self.asked.into();
        if self.pools.len() == 1 {
            series.label_name = t!(self.wording, "legend-ways");
        }
        series.named(self.names.get(index).cloned().unwrap_or_default())
    }

    /// The edges of the range that is asked about, if the normal curve is drawn over the chances
    /// of single sums, and the `subjects` agree on them.
    fn half_steps(&self, mut subjects: Range<usize>, is_in_sums: bool) -> Option<HalfSteps> {
        let steps = |index: usize| {
            let of = Some(self.pools[index]).filter(|of| of.summary().bell.is_some())?;
            HalfSteps::of(of, self.answers.get(index)?.range?)
        };
        let first = steps(subjects.next()?)?;
        let is_agreed = subjects.all(|other| is_in_sums && steps(other) == Some(first));
        (self.lenses.bell && self.lenses.mode == Mode::Exactly && is_agreed).then_some(first)
    }

    /// The figure of the pools with these indices.
    fn panel(&self, pools: Range<usize>, axis: &SharedAxis) -> Figure {
        if self.lenses.qq {
            return self.quantiles(pools, axis.room);
        }
        let wording = self.axis_wording();
        let subjects = if self.pinned { pools.start..pools.start + 1 } else { pools.clone() };
        let is_in_sums = !matches!(axis.axis, Axis::Standardised | Axis::Average);
        let half_steps = self.half_steps(subjects.clone(), is_in_sums);
        // Gaps would hide the half-steps, and make a comb of bars that stand over one another.
        let bars_touch = half_steps.is_some()
            || pools.len() >= peers::FEWEST_LINES
            || pools.len() > 1 && !is_in_sums;
        let ruler = |index: usize| match axis.ruler(self.pools[index]) {
            ruler if bars_touch => ruler.touching(),
            ruler => ruler,
        };
        let series = |index: usize| self.series(index, &ruler(index), axis);
        let all: Vec<Series> = pools.clone().map(series).collect();

        let first = ruler(pools.start);
        let mut figure = self.axes(self.pools[pools.start], &first, axis);
        if all.iter().any(Series::zigzags) {
            figure.notes.retain(|note| first.notes(wording).next().as_ref() != Some(note));
            figure.notes.push(t!(wording, "zigzag", count = first.bins.size));
        }
        match (subjects.len(), <[Series; 2]>::try_from(all)) {
            (1, Ok([subject, pin])) => figure.add_bars(subject, Some(pin), wording),
            (1, Err(mut all)) => figure.add_bars(all.remove(0), None, wording),
            (_, Ok(pair)) => peers::add_bars(&mut figure, pair, first.pitch),
            (_, Err(all)) => pools.zip(&all).for_each(|(index, series)| {
                let (of, mode) = (self.pools[index], self.lenses.mode);
                peers::add_line(&mut figure, index as u8, of, mode, series, &ruler(index));
            }),
        }
        if subjects.len() > 1 && !self.asked.is_empty() {
            let is_lines = subjects.len() >= peers::FEWEST_LINES;
            let id = if is_lines { "legend-shaded" } else { "legend-strong" };
            figure.notes.push(t!(wording, id, event = self.asked));
        }
        for index in subjects.clone().filter(|_| self.lenses.bell) {
            let peer = (subjects.len() > 1).then_some(Tone::Peer(index as u8));
            self.add_bell(&mut figure, self.pools[index], peer, &ruler(index), axis);
        }
        for index in subjects.clone().filter(|_| self.lenses.poisson) {
            let of = self.pools[index];
            poisson::add(&mut figure, of, self.lenses, &ruler(index), self.lift(of, axis), wording);
        }
        if let Some(half_steps) = half_steps {
            half_steps.add_to(&mut figure, &first, is_in_sums, &t!(wording, "legend-half-steps"));
        }
        figure
    }

    /// The Q–Q picture of the pools with these indices.
    fn quantiles(&self, pools: Range<usize>, room: Room) -> Figure {
        let mut figure = quantiles::axes(room, self.wording);
        for index in pools.clone().rev() {
            let of = self.pools[index];
            let Some(bell) = &of.summary().bell else {
                figure.notes = vec![t!(self.wording, "no-standardised")];
                continue;
            };
            let tone = match index - pools.start {
                _ if pools.len() > 1 && !self.pinned => Tone::Peer(index as u8),
                0 => Tone::Subject,
                _ => Tone::Ink,
            };
            let name =
                self.names.get(index).cloned().unwrap_or_else(|| t!(self.wording, "qq-marks"));
            figure.add(quantiles::marks(of, bell, room), tone, name);
            if let Some(sum) = self.cursor.filter(|_| index == 0) {
                let lit = Vec::from_iter(quantiles::point(of, bell, sum, room));
                figure.add(
                    Shape::Marks(lit),
                    Tone::Lit,
                    format!("{} = {sum}", t!(self.wording, "sum")),
                );
            }
        }
        figure
    }

    /// The normal curve of one of several pools is dashed, in its tone. That of a pool on its own
    /// comes with the marks of σ and the strip.
    fn add_bell(
        &self,
        figure: &mut Figure,
        of: &Distribution,
        peer: Option<Tone>,
        ruler: &Ruler,
        axis: &SharedAxis,
    ) {
        let Some(bell) = &of.summary().bell else { return };
        let (Lenses { mode, log, .. }, wording) = (self.lenses, self.wording);
        let curve = normal::curve(bell, mode, ruler, &figure.y.unit, self.lift(of, axis));
        if let Some(tone) = peer {
            return figure.add(Shape::dashed(curve), tone, t!(wording, "normal-curves"));
        }
        // A screen has one row for its whole legend.
        let name = if ruler.room.is_grid { "normal-name" } else { "normal-curve" };
        figure.add(Shape::line([curve]), Tone::Ink, t!(wording, name));
        figure.strip = Some(Box::new(normal::strip(of, bell, mode, log, ruler, wording)));
        if axis.axis != Axis::Standardised {
            figure.x.landmarks = normal::sigmas(bell, ruler);
        }
    }

    fn axes(&self, of: &Distribution, ruler: &Ruler, axis: &SharedAxis) -> Figure {
        let mut figure = Figure::over(ruler, self.axis_wording());
        (figure.y.unit, figure.x.continues) = (self.unit(axis), ruler.cuts(of));
        self.name(&mut figure, ruler, axis);
        match figure.y.unit {
            Unit::Log => figure.y.holds.clear(),
            Unit::Plain if axis.axis == Axis::Standardised => figure.y.holds.push(TALLEST_DENSITY),
            Unit::Percent if self.lenses.mode == Mode::Exactly => {
                figure.hold_peak_of(of);
                figure.y.holds.extend(axis.fixed.as_ref().map(|fixed| fixed.peak));
            }
            _ => {}
        }
        let marked = self.cursor.unwrap_or(of.likeliest());
        let label = axis.labels(of, ruler, marked).map_or(marked.to_string(), |(ticks, label)| {
            figure.x.ticks = ticks;
            label
        });
        self.cursor.inspect(|sum| figure.point_at(*sum, label));
        figure
    }

    fn name(&self, figure: &mut Figure, ruler: &Ruler, axis: &SharedAxis) {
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
        (figure.y.title, figure.x.title) = (t!(wording, y_title), t!(wording, x_title));
        // A cumulative chance or a density is no mean, however many sums its bar stands over.
        if (mode != Mode::Exactly || self.is_density(axis)) && ruler.bins.size > 1 {
            figure.notes[0] = t!(wording, "bar-is-several", count = ruler.bins.size);
        }
        let lenses = note.into_iter().chain(log.then_some("title-log")).map(|id| t!(wording, id));
        figure.notes.splice(0..0, lenses);
    }
}
