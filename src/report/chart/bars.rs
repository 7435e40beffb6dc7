//! Paints the inside of a figure: its bars, their labels and its curves.

use std::ops::Range;

use super::{
    drawing::{Anchor, Drawing, Path, Rect},
    look::{BarPart, Look},
    palette::{ACCENT, OVERLAP, SMALL},
};
use crate::figure::{Bar, CURVE_POINTS_PER_COLUMN, Figure, Role, Scale, Series};

/// Bars that are closer together than this touch, since gaps would make a comb of them.
const LEAST_GAPPED: f64 = 9.0;
/// Series stand side by side if that leaves each bar this wide.
const LEAST_PAIRED: f64 = 7.0;
const WIDEST_PITCH: f64 = 120.0;

/// Where a figure's places and heights are on the page.
pub struct PlotArea {
    pub area: Rect,
    scale: Scale,
    /// The pixels for each unit of the scale.
    stretch: f64,
    /// The places at the left and right edges.
    places: Range<f64>,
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

    /// The left and right of `bar`, as one of so many side by side.
    pub fn sides(&self, bar: &Bar, (index, count): (usize, usize), gaps: bool) -> Range<f64> {
        let (left, right) = (self.x(bar.place.start), self.x(bar.place.end));
        let gap = if gaps { 0.1 * (right - left) } else { 0.0 };
        let width = (right - left - 2.0 * gap) / count as f64;
        let left = left + gap + index as f64 * width;
        left..left + width
    }

    fn pitch(&self, figure: &Figure) -> f64 {
        self.x(figure.ruler.pitch) - self.x(0.0)
    }

    /// Whether the series stand in front of one another, for want of room or of common bars.
    pub fn is_layered(&self, figure: &Figure) -> bool {
        let (first, count) = (&figure.series[0], figure.series.len());
        let is_aligned = |other: &Series| {
            other.bars.iter().map(|bar| &bar.place).eq(first.bars.iter().map(|bar| &bar.place))
        };
        count > 1
            && (0.8 * self.pitch(figure) < LEAST_PAIRED * count as f64
                || !figure.series.iter().all(is_aligned))
    }

    pub fn has_gaps(&self, figure: &Figure) -> bool {
        self.pitch(figure) >= LEAST_GAPPED && !self.is_layered(figure)
    }
}

pub fn paint(figure: &Figure, frame: &PlotArea, drawing: &mut Drawing) {
    let (layered, gaps) = (frame.is_layered(figure), frame.has_gaps(figure));
    let (looks, count) = (Look::all(figure, layered), figure.series.len());
    let whole = |index: usize| {
        let slot = if layered { (0, 1) } else { (index, count) };
        figure.series[index].bars.iter().map(move |bar| {
            let (sides, top) = (frame.sides(bar, slot, gaps), frame.y(bar.height));
            (bar, Rect::new(sides.start, top, sides.end - sides.start, frame.area.bottom() - top))
        })
    };

    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&index| figure.series[index].role == Role::Subject);
    for &index in &order {
        for part in [BarPart::Asked, BarPart::Rest, BarPart::RuledOut] {
            let parts = whole(index).map(|(bar, rect)| {
                let ruled_out_from = (1.0 - bar.excluded).max(bar.lit);
                let shares = match part {
                    BarPart::Asked => 0.0..bar.lit,
                    BarPart::Rest => bar.lit..ruled_out_from,
                    BarPart::RuledOut => ruled_out_from..1.0,
                };
                let (top, bottom) = (rect.up(shares.end), rect.up(shares.start));
                Rect::new(rect.left, top, rect.width, bottom - top)
            });
            looks[index].fill(drawing, skyline(parts), part);
        }
        looks[index].outline(drawing, skyline(whole(index).map(|(_, rect)| rect)));
    }
    if layered && figure.series[1].role == Role::Behind {
        let plain = whole(0).filter(|(bar, _)| bar.lit == 0.0 && bar.excluded == 0.0);
        let overlaps = plain.flat_map(|(_, a)| whole(1).filter_map(move |(_, b)| overlap(a, b)));
        drawing.fill(skyline(overlaps), OVERLAP);
    }
    if let Some((sum, _)) = figure.cursor.as_ref().filter(|_| !figure.series[0].is_shaded()) {
        let pointed = whole(0).filter(|(bar, _)| bar.sums.contains(sum));
        drawing.fill(skyline(pointed.map(|(_, rect)| rect)), ACCENT);
    }

    for (series, look) in figure.series.iter().zip(&looks) {
        if !series.curve.is_empty() {
            look.curve(drawing, curve(series, frame));
        }
    }
    // A curve would run through the labels.
    let is_clear = !layered && figure.series.iter().all(|series| series.curve.is_empty());
    let labelled = || (0..count).flat_map(whole).filter(|(bar, _)| !bar.label.is_empty());
    let room = |rect: Rect| if count == 1 && gaps { rect.width * 1.15 } else { rect.width };
    if is_clear && labelled().all(|(bar, rect)| SMALL.width(&bar.label) <= room(rect)) {
        for (bar, rect) in labelled() {
            let above = (rect.across(0.5), rect.top - 9.0);
            drawing.text(above, &bar.label, SMALL.anchored(Anchor::Middle));
        }
    }
}

fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    let (left, top) = (a.left.max(b.left), a.top.max(b.top));
    let both = Rect::new(left, top, a.right().min(b.right()) - left, a.bottom() - top);
    (both.width > 0.01).then_some(both)
}

/// The outline of rectangles that go from left to right. Those that touch make one shape, so that
/// no seam shows between them.
pub fn skyline(rects: impl Iterator<Item = Rect>) -> Path {
    let rects: Vec<Rect> = rects.filter(|rect| rect.height > 0.05).collect();
    let runs = rects.chunk_by(|a, b| b.left - a.right() < 0.01);
    let outline = |run: &[Rect]| {
        let edge = |y: fn(&Rect) -> f64| {
            let levels = run.chunk_by(move |a, b| y(a) == y(b));
            levels.flat_map(move |level| {
                [level[0].left, level[level.len() - 1].right()].map(|x| (x, y(&level[0])))
            })
        };
        let foot = |rect: &Rect| (rect.bottom() * 100.0).round() / 100.0;
        Path::through(edge(|rect| rect.top).chain(edge(foot).rev())).closed()
    };
    runs.map(outline).collect()
}

/// The curve of a series, where it is above the axis.
fn curve(series: &Series, frame: &PlotArea) -> Path {
    let placed = series.curve.iter().enumerate().step_by(2).map(|(point, &height)| {
        ((point as f64 + 0.5) / CURVE_POINTS_PER_COLUMN as f64, frame.y(height))
    });
    let shown = placed.filter(|&(place, _)| frame.shows(place));
    let points: Vec<_> = shown.map(|(place, y)| (frame.x(place), y)).collect();
    // A point on the axis is drawn only if the curve leaves the axis beside it.
    let is_up = |near: &[(f64, f64)]| near.iter().any(|(_, y)| *y < frame.area.bottom() - 0.3);
    let needed =
        |index: &usize| is_up(&points[index.saturating_sub(1)..points.len().min(index + 2)]);
    Path::through((0..points.len()).filter(needed).map(|index| points[index]))
}
