//! Paths that are made from a row of rectangles, which go from left to right.

use super::drawing::{Path, Rect};

/// Rectangles that are closer together than this touch.
const TOUCHING: f64 = 0.01;
/// A lower rectangle would not be seen.
const LOWEST: f64 = 0.05;
/// The distance from one line of hatching to the next, measured straight down.
const HATCH_PITCH: f64 = 8.0;

/// Their outline. Those that touch make one shape, so that no seam shows between them.
pub fn skyline(rects: impl Iterator<Item = Rect>) -> Path {
    let rects: Vec<Rect> = rects.filter(|rect| rect.height > LOWEST).collect();
    let runs = rects.chunk_by(|a, b| b.left - a.right() < TOUCHING);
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

/// Rising lines across them. These are plain lines, because office programs lose SVG's patterns.
pub fn hatching(rects: &[Rect]) -> Path {
    // Along each line, x + y is the same multiple of the pitch.
    let first = rects.iter().map(|rect| rect.left + rect.top).fold(f64::INFINITY, f64::min);
    let last = rects.iter().map(|rect| rect.right() + rect.bottom()).fold(0.0, f64::max);
    let lines = (first / HATCH_PITCH).ceil() as i64..=(last / HATCH_PITCH).floor() as i64;
    let line = |x_plus_y: f64| -> Path {
        let crossings = rects.iter().map(|rect| {
            rect.left.max(x_plus_y - rect.bottom())..rect.right().min(x_plus_y - rect.top)
        });
        let crossings: Vec<_> = crossings.filter(|xs| !xs.is_empty()).collect();
        let runs = crossings.chunk_by(|a, b| b.start - a.end < TOUCHING);
        let ends = runs.map(|run| [run[0].start, run[run.len() - 1].end]);
        ends.map(|xs| Path::through(xs.map(|x| (x, x_plus_y - x)))).collect()
    };
    lines.map(|number| line(number as f64 * HATCH_PITCH)).collect()
}
