//! Paints the series of a figure as lines with markers.

use super::{
    drawing::{Drawing, PagePoint, Path},
    look::LineLook,
    plot_area::PlotArea,
};
use crate::figure::{Figure, Series};

/// Markers that stood closer together along a line would hide it.
const MARKER_GAP: f64 = 18.0;
/// Under this share of its crest a crowded line has no markers, which would pile up on the axis.
const THIN_TAIL: f64 = 0.01;

/// The top of one bar.
#[derive(Clone, Copy)]
struct Vertex {
    /// The number of the bar.
    index: usize,
    /// The bar's share of the axis.
    left: f64,
    right: f64,
    x: f64,
    y: f64,
    lit: f64,
}

impl Vertex {
    fn point(&self) -> PagePoint {
        (self.x, self.y)
    }

    fn is_next_to(&self, next: &Self) -> bool {
        self.index + 1 == next.index
    }
}

pub fn paint(figure: &Figure, frame: &PlotArea, drawing: &mut Drawing) {
    let lines: Vec<Vec<Vertex>> = figure.series.iter().map(|it| vertices(it, frame)).collect();
    for (index, (series, line)) in figure.series.iter().zip(&lines).enumerate() {
        let look = LineLook::of_series(index);
        look.shade(drawing, runs(line).map(|run| asked_area(run, frame.area.bottom())).collect());
        look.curve(drawing, frame.curve(series));
    }
    for (index, line) in lines.iter().enumerate() {
        let look = LineLook::of_series(index);
        let joined = runs(line).filter(|run| run.len() > 1);
        look.line(
            drawing,
            joined.map(|run| Path::through(run.iter().map(Vertex::point))).collect(),
        );
    }
    for (index, line) in lines.iter().enumerate() {
        let markers = runs(line).flat_map(|run| marked(run, index, frame.area.bottom()));
        LineLook::of_series(index).markers(drawing, markers);
    }
}

/// The line is broken where a sum is impossible, since it would claim a chance there.
fn runs(line: &[Vertex]) -> impl Iterator<Item = &[Vertex]> {
    line.chunk_by(Vertex::is_next_to)
}

fn vertices(series: &Series, frame: &PlotArea) -> Vec<Vertex> {
    let pitch = series.bars.iter().map(|bar| bar.place.end - bar.place.start).fold(0.0, f64::max);
    let possible = series.bars.iter().enumerate().filter(|(_, bar)| bar.height.is_finite());
    let vertices = possible.filter_map(|(index, bar)| {
        // The edges of the plot may have cut the outer side off the first bar and the last.
        let middle =
            if index == 0 { bar.place.end - pitch / 2.0 } else { bar.place.start + pitch / 2.0 };
        frame.shows(middle).then(|| Vertex {
            index,
            left: frame.x(bar.place.start),
            right: frame.x(bar.place.end),
            x: frame.x(middle),
            y: frame.y(bar.height),
            lit: bar.lit,
        })
    });
    vertices.collect()
}

/// The points of `run` that get a marker: all, if they have room. Otherwise the series take turns,
/// so that each is seen where their lines coincide.
fn marked(run: &[Vertex], series: usize, foot: f64) -> impl Iterator<Item = PagePoint> {
    let pitch = run.iter().map(|vertex| vertex.right - vertex.left).fold(1.0, f64::max);
    let every = (MARKER_GAP / pitch).ceil() as usize;
    let every = if run.len() > 2 * every { every } else { 1 };
    let crest = run.iter().map(|vertex| foot - vertex.y).fold(0.0, f64::max);
    let is_clear = move |vertex: &&Vertex| every == 1 || foot - vertex.y >= THIN_TAIL * crest;
    run.iter().skip(series % every).step_by(every).filter(is_clear).map(Vertex::point)
}

/// Under `run`, the share of each bar that the question asks about.
fn asked_area(run: &[Vertex], foot: f64) -> Path {
    let top = |at: usize| {
        let Vertex { left, right, x, y, lit, .. } = run[at];
        let [before, after] = [at.saturating_sub(1), (at + 1).min(run.len() - 1)]
            .map(|neighbour| y.midpoint(run[neighbour].y));
        [(left, before), (x, y), (right, after)].map(|(x, y)| (x, foot - lit * (foot - y)))
    };
    let lit: Vec<usize> = (0..run.len()).filter(|&at| run[at].lit > 0.0).collect();
    let area = |stretch: &[usize]| {
        let feet = [run[stretch[stretch.len() - 1]].right, run[stretch[0]].left].map(|x| (x, foot));
        Path::through(stretch.iter().flat_map(|&at| top(at)).chain(feet)).closed()
    };
    lit.chunk_by(|a, b| a + 1 == *b).map(area).collect()
}
