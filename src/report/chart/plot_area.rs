//! Where a figure's places and heights are on the page.

use std::ops::Range;

use super::{
    drawing::{Path, Rect},
    look::{Grouping, has_lines},
};
use crate::figure::{Bar, CURVE_POINTS_PER_COLUMN, Figure, Scale, Series};

/// Bars that are closer together than this touch, since gaps would make a comb of them.
const LEAST_GAPPED: f64 = 9.0;
/// Series stand side by side if that leaves each bar this wide.
const LEAST_PAIRED: f64 = 7.0;
const WIDEST_PITCH: f64 = 120.0;

pub struct PlotArea {
    pub area: Rect,
    scale: Scale,
    /// The pixels for each unit of the scale.
    stretch: f64,
    /// The places at the left and right edges.
    places: Range<f64>,
}

/// A bar's place among so many that stand side by side over one sum.
#[derive(Clone, Copy)]
pub struct Slot {
    pub index: usize,
    pub count: usize,
}

impl Slot {
    pub const ALONE: Self = Self { index: 0, count: 1 };
}

impl PlotArea {
    /// The bars of a figure take whole columns, and are stretched over what that leaves free.
    pub fn new(figure: &Figure, area: Rect, scale: Scale) -> Self {
        let bars = || figure.series.iter().flat_map(|series| &series.bars);
        let start = bars().map(|bar| bar.place.start).fold(f64::MAX, f64::min);
        let end = bars().map(|bar| bar.place.end).fold(start, f64::max);
        let least = area.width / WIDEST_PITCH * figure.ruler.pitch;
        let margin = (least.min(figure.ruler.room.columns as f64) - (end - start)).max(0.0) / 2.0;
        let stretch = area.height / scale.ticks.last().map_or(1, |(units, _)| *units).max(1) as f64;
        Self { area, scale, stretch, places: start - margin..end + margin }
    }

    pub fn shows(&self, place: f64) -> bool {
        (self.places.start - 1e-6..self.places.end + 1e-6).contains(&place)
    }

    pub fn x(&self, place: f64) -> f64 {
        self.area.across((place - self.places.start) / (self.places.end - self.places.start))
    }

    pub fn y(&self, height: f64) -> f64 {
        (self.area.bottom() - self.scale.place(height) * self.stretch).max(self.area.top)
    }

    /// The y and the label of each tick. The last is at the top.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, &str)> {
        let y = |units: usize| self.area.bottom() - units as f64 * self.stretch;
        self.scale.ticks.iter().map(move |(units, label)| (y(*units), label.as_str()))
    }

    /// The left and right of `bar`.
    pub fn sides(&self, bar: &Bar, Slot { index, count }: Slot, gaps: bool) -> Range<f64> {
        let (left, right) = (self.x(bar.place.start), self.x(bar.place.end));
        let gap = if gaps { 0.1 * (right - left) } else { 0.0 };
        let width = (right - left - 2.0 * gap) / count as f64;
        let left = left + gap + index as f64 * width;
        left..left + width
    }

    fn pitch(&self, figure: &Figure) -> f64 {
        self.x(figure.ruler.pitch) - self.x(0.0)
    }

    /// Bars are layered for want of room or of common places, or because they are to touch.
    pub fn grouping(&self, figure: &Figure) -> Grouping {
        let (first, count) = (&figure.series[0], figure.series.len());
        let is_aligned = |other: &Series| {
            other.bars.iter().map(|bar| &bar.place).eq(first.bars.iter().map(|bar| &bar.place))
        };
        let can_pair = 0.8 * self.pitch(figure) >= LEAST_PAIRED * count as f64
            && figure.series.iter().all(is_aligned)
            && !figure.ruler.bars_touch;
        if has_lines(figure) {
            Grouping::Lines
        } else if count == 1 || can_pair {
            Grouping::SideBySide
        } else {
            Grouping::Layered
        }
    }

    /// Whether the bars are wide enough to be told apart by a gap or a line.
    pub fn has_wide_bars(&self, figure: &Figure) -> bool {
        self.pitch(figure) >= LEAST_GAPPED && self.grouping(figure) == Grouping::SideBySide
    }

    pub fn has_gaps(&self, figure: &Figure) -> bool {
        self.has_wide_bars(figure) && !figure.ruler.bars_touch
    }

    /// The curve of a series, where it is above the axis.
    pub fn curve(&self, series: &Series) -> Path {
        let placed = series.curve.iter().enumerate().step_by(2).map(|(point, &height)| {
            ((point as f64 + 0.5) / CURVE_POINTS_PER_COLUMN as f64, self.y(height))
        });
        let shown = placed.filter(|&(place, _)| self.shows(place));
        let points: Vec<_> = shown.map(|(place, y)| (self.x(place), y)).collect();
        // A point on the axis is drawn only if the curve leaves the axis beside it.
        let is_up = |near: &[(f64, f64)]| near.iter().any(|(_, y)| *y < self.area.bottom() - 0.3);
        let needed =
            |index: &usize| is_up(&points[index.saturating_sub(1)..points.len().min(index + 2)]);
        Path::through((0..points.len()).filter(needed).map(|index| points[index]))
    }
}
