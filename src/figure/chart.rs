//! The figure of some distributions, seen through the lenses.

use std::ops::Range;

use super::{
    Figure, FixedRange, Room, Ruler, Series,
    lenses::{Lenses, Mode},
    peers::FEWEST_LINES,
};
use crate::{
    distribution::Distribution,
    language::{Wording, t},
    number::{self, Readout},
    question::Answer,
};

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
        self.panel(0..self.pools.len(), room)
    }

    /// A figure for each pool, all on the same axes. Their legends leave out the names.
    pub fn panels(&self, room: Room) -> Vec<Figure> {
        let unnamed = Self { names: &[], ..*self };
        let panel = |index: usize| unnamed.panel(index..index + 1, room);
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

    /// The logarithm of what a chance is multiplied by. A density is a chance over the width, in
    /// the axis's unit, that it is spread across: so many `sums`.
    pub(super) fn lift(&self, of: &Distribution, sums: f64) -> f64 {
        if self.is_density() { (self.sums_per_unit(of) / sums).log10() } else { 0.0 }
    }

    fn series(&self, index: usize, ruler: &Ruler) -> Series {
        let (of, Lenses { mode, bell, poisson, .. }) = (self.pools[index], self.lenses);
        let lift = self.lift(of, of.spacing() as f64);
        let mut series = Series::chances(of, mode, ruler, &self.unit(), lift);
        if self.is_density() && !series.zigzags() {
            // A bar's area is the chance of its sums, however few of them are possible.
            let (unit, lift) = (self.unit(), self.lift(of, ruler.bins.span() as f64));
            for column in &mut series.columns {
                column.value = unit.of_log(of.probability(column.sums.clone()).log10() + lift);
            }
        }
        // A curve would run through the labels.
        let has_room = mode == Mode::Exactly && !bell && !poisson && ruler.bins.size == 1;
        if has_room && of.pool().has_outcomes() && u32::try_from(of.ways_to(of.likeliest())).is_ok()
        {
            series.label(|sums| number::grouped(of.ways(sums)));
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

    /// The figure of the pools with these indices.
    fn panel(&self, pools: Range<usize>, room: Room) -> Figure {
        if self.lenses.qq {
            return self.quantiles(pools, room);
        }
        let wording = self.axis_wording();
        let subjects = if self.pinned { pools.start..pools.start + 1 } else { pools.clone() };
        let half_steps = self.half_steps(subjects.clone());
        // Gaps would hide the half-steps, and make a comb of bars that stand over one another.
        let are_stacked = pools.len() >= FEWEST_LINES || pools.len() > 1 && !self.is_in_sums();
        let bars_touch = half_steps.is_some() || are_stacked;
        let ruler = |index: usize| Ruler { bars_touch, ..self.ruler(self.pools[index], room) };
        let mut all: Vec<Series> = pools.clone().map(|at| self.series(at, &ruler(at))).collect();

        let (of, first) = (self.pools[pools.start], ruler(pools.start));
        let mut figure = self.axes(of, &first);
        if all.iter().any(Series::zigzags) {
            figure.notes.retain(|note| first.notes(wording).next().as_ref() != Some(note));
            figure.notes.push(t!(wording, "zigzag", count = first.bins.size));
        }
        if subjects.len() > 1 {
            self.add_peers(&mut figure, all);
        } else {
            figure.add_bars(all.remove(0), all.pop(), wording);
            if self.lenses.bell {
                self.add_bell(&mut figure, of, &first);
            }
        }
        for index in subjects.filter(|_| self.lenses.poisson) {
            self.add_poisson(&mut figure, self.pools[index], &ruler(index));
        }
        if let Some(edges) = half_steps {
            self.add_half_steps(&mut figure, edges, &first);
        }
        figure
    }
}
