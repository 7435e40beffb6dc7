//! Several pools of equal standing in one figure: two as bars, and more as lines with markers.

use super::{Chart, Figure, Point, Series, Shape, Tone, lenses::Mode, series::Column};
use crate::{distribution::Distribution, language::t};

/// The bars of so many pools would be a thicket.
pub const FEWEST_LINES: usize = 3;

/// Markers that stood fewer characters apart along a line would hide it.
const MARKER_GAP: f64 = 2.0;
/// Under this share of its crest a crowded line has no markers, which would pile up on the axis.
const THIN_TAIL: f64 = 0.01;

impl Chart<'_> {
    /// Adds a series for each pool. Their normal curves are dashed, each in its pool's tone.
    pub(super) fn add_peers(&self, figure: &mut Figure, mut all: Vec<Series>) {
        let asked = if let [left, right] = &mut all[..] {
            add_bars(figure, left, right);
            "legend-strong"
        } else {
            for (index, (of, series)) in (0..).zip(self.pools.iter().zip(&all)) {
                add_line(figure, index, of, self.lenses.mode, series);
            }
            "legend-shaded"
        };
        if !self.asked.is_empty() {
            figure.notes.push(t!(self.axis_wording(), asked, event = self.asked));
        }
        for (index, (of, series)) in
            (0..).zip(self.pools.iter().zip(&all)).filter(|_| self.lenses.bell)
        {
            let curve = Shape::dashed(self.normal_curve(of, &series.ruler));
            figure.add(curve, Tone::Peer(index), t!(self.wording, "normal-curves"));
        }
    }
}

/// No colour is left for a question here, so it fades what it doesn't ask about.
fn add_bars(figure: &mut Figure, left: &mut Series, right: &mut Series) {
    let (is_asked, is_paired) = (left.is_shaded() || right.is_shaded(), Series::pair(left, right));
    for (series, index) in [(left, 0), (right, 1)] {
        let (tone, pale) = (Tone::Peer(index), Tone::PalePeer(index));
        figure.add(Shape::Bars(series.tints()), pale, "");
        if is_asked {
            figure.add(Shape::Bars(series.bars()), pale, &series.name);
        }
        let strong = if is_asked { series.lit_bars() } else { series.bars() };
        figure.add(Shape::Bars(strong), tone, &series.name);
        series.add_labels(figure, if is_paired { series.ruler.pitch / 2.0 } else { 0.0 }, None);
    }
}

/// The line of the pool with this `index`. It has markers at possible sums alone.
fn add_line(figure: &mut Figure, index: u8, of: &Distribution, mode: Mode, series: &Series) {
    let ruler = &series.ruler;
    let point = |column: &Column| {
        let mut sums = of.sums_in(column.sums.clone());
        let (first, last) = (sums.next()?, sums.next_back());
        let place = match mode {
            Mode::Exactly => ruler.middle_of(first),
            Mode::AtLeast => ruler.place(first.into(), 0.0),
            Mode::AtMost => ruler.place(last.unwrap_or(first).into(), 0.0),
        };
        (0.0..=ruler.room.columns as f64)
            .contains(&place)
            .then_some(Point { place, value: column.value })
    };
    let points: Vec<Option<Point>> = series.columns.iter().map(point).collect();
    let possible: Vec<Point> = points.iter().flatten().copied().collect();
    let runs = match mode {
        // The line is broken where a sum is impossible, since it would claim a chance there.
        Mode::Exactly => points
            .split(Option::is_none)
            .map(|run| run.iter().flatten().copied().collect())
            .collect(),
        _ => vec![steps(&possible, mode, series)],
    };

    // Where markers have no room, the pools take turns, so that each is seen where lines coincide.
    let every = (MARKER_GAP * ruler.room.character / ruler.pitch).ceil() as usize;
    let every = if possible.len() > 2 * every { every } else { 1 };
    let crest = possible.iter().map(|point| point.value).fold(0.0, f64::max);
    let is_clear = |point: &Point| every == 1 || !(0.0..THIN_TAIL * crest).contains(&point.value);
    let marked = possible.into_iter().skip(usize::from(index) % every).step_by(every);

    let (tone, pale) = (Tone::Peer(index), Tone::PalePeer(index));
    figure.y.holds.extend(series.columns.iter().map(|column| column.value));
    figure.add(Shape::Bars(series.tints()), pale, "");
    figure.add(Shape::Bars(series.lit_bars()), pale, "");
    figure.add(Shape::line(runs), tone, &series.name);
    figure.add(Shape::Marks(marked.filter(is_clear).collect()), tone, &series.name);
}

/// A cumulative chance stays level between two possible sums, and jumps at each.
fn steps(jumps: &[Point], mode: Mode, series: &Series) -> Vec<Point> {
    let (mut jumps, mut edges) = (jumps.to_vec(), [0.0, series.ruler.room.columns as f64]);
    let mut start = series.columns.first();
    if mode == Mode::AtLeast {
        jumps.reverse();
        edges.reverse();
        start = series.columns.last();
    }
    // Before the first jump there may be no chance at all, which is drawn at the foot.
    let mut level = start.map_or(f64::NEG_INFINITY, |column| column.value);
    let mut points = vec![Point { place: edges[0], value: level }];
    for jump in jumps {
        points.extend([Point { value: level, ..jump }, jump]);
        level = jump.value;
    }
    points.push(Point { place: edges[1], value: level });
    points
}
