//! What a chart holds, whatever paints it.
//!
//! A painter says how much [`Room`] it has and gets a [`Figure`]. Places along the axis are in
//! the room's columns. Heights are base-10 logarithms, so that no tail underflows, and
//! [`Figure::scale`] turns them into the painter's own units.

mod axes;
pub(crate) mod bins;
mod chart;
pub(crate) mod funnel;
pub(crate) mod grid;
mod half_steps;
pub(crate) mod lenses;
pub(crate) mod pips;
mod residual;
mod ruler;
pub(crate) mod scale;
mod series;
#[cfg(test)]
mod tests;

use self::lenses::Mode;
pub(crate) use self::{
    axes::FixedRange,
    chart::Chart,
    half_steps::{HalfStep, Side},
    residual::Residual,
    ruler::{Mark, Room, Ruler},
    scale::{Scale, Unit},
    series::{Bar, CURVE_POINTS_PER_COLUMN, Series, SeriesRole},
};
use crate::{
    distribution::Distribution,
    language::{Wording, t},
};

pub(crate) struct Figure {
    pub ruler: Ruler,
    /// The first is the subject. There is at least one.
    pub series: Vec<Series>,
    /// What the heights are.
    pub y_title: String,
    pub x_title: String,
    /// Everything about the picture that a reader would not assume.
    pub notes: Vec<String>,
    pub unit: Unit,
    pub log: bool,
    /// Heights that the vertical axis holds even if no bar has them.
    pub also_holds: Vec<f64>,
    pub ticks: Vec<Mark>,
    /// One and two σ from the mean.
    pub sigmas: Vec<Mark>,
    /// The edges of the range that is asked about, where the normal curve is held against it.
    pub half_steps: Vec<HalfStep>,
    /// The sum that is singled out, and its label.
    pub cursor: Option<(i64, String)>,
    /// A height that is ruled across the plot, and its name.
    pub level: Option<(f64, String)>,
    /// Whether the sums go on past the left edge, and past the right.
    pub continues: [bool; 2],
    pub residual: Option<Residual>,
}

impl Figure {
    /// Percentages over whole numbers, and nothing else.
    pub fn new(ruler: Ruler, series: Series, wording: Wording) -> Self {
        Self {
            series: vec![series],
            y_title: t!(wording, "chance"),
            x_title: t!(wording, "sum"),
            notes: ruler.notes(wording).collect(),
            unit: Unit::Percent,
            log: false,
            also_holds: Vec::new(),
            ticks: ruler.ticks(),
            sigmas: Vec::new(),
            half_steps: Vec::new(),
            cursor: None,
            level: None,
            continues: [false; 2],
            residual: None,
            ruler,
        }
    }

    /// Every height that the vertical axis must hold. A curve's tails may run under it.
    pub fn heights(&self) -> impl Iterator<Item = f64> {
        let of_series = self.series.iter().flat_map(|series| {
            let crest = series.curve.iter().copied().reduce(f64::max);
            series.bars.iter().map(|bar| bar.height).chain(crest)
        });
        of_series.chain(self.also_holds.iter().copied()).chain(self.level.as_ref().map(|at| at.0))
    }

    /// The vertical axis for a plot that is `length` units high, with ticks about `gap` apart.
    pub fn scale(&self, length: usize, gap: usize) -> Scale {
        Scale::new(
            self.heights(),
            self.level.as_ref().map(|at| at.0),
            self.log,
            self.unit,
            length,
            gap,
        )
    }

    /// Gives `figures` one vertical axis.
    pub fn share_scale(figures: &mut [Self]) {
        let finite = || figures.iter().flat_map(Self::heights).filter(|height| height.is_finite());
        let ends = [finite().reduce(f64::min), finite().reduce(f64::max)];
        figures.iter_mut().for_each(|figure| figure.also_holds.extend(ends.iter().flatten()));
    }

    /// Panning into a tail must not blow it up to the size of the peak.
    pub fn hold_peak_of(&mut self, distribution: &Distribution) {
        let bins = self.ruler.bins;
        let peak = bins.sums(bins.index(distribution.likeliest()));
        self.also_holds.push(Mode::Exactly.height(distribution, peak));
    }

    pub fn point_at(&mut self, sum: i64) {
        self.cursor = Some((sum, sum.to_string()));
    }
}
