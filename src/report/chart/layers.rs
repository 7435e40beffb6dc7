//! Paints the layers of a figure, in its plot and in its legend alike.

use super::{
    drawing::{Anchor, Colour, Drawing, PagePoint, Path, Pen, Rect, Type},
    palette::{self, DISC, LABEL, SMALL, WHITE},
};
use crate::figure::{Bar, Layer, Point, Scale, Shape, Tone};

/// A line that is nearer than this to the foot of the plot is not drawn along it.
const CLEARANCE: f64 = 0.3;
const MARKER_RADIUS: f64 = 4.0;
/// Rectangles that are closer together than this touch.
const TOUCHING: f64 = 0.01;
/// A lower rectangle would not be seen.
const LOWEST: f64 = 0.05;
/// The distance from one line of hatching to the next, measured straight down.
const HATCH_PITCH: f64 = 8.0;

/// Where places and values are on the page.
pub struct Frame {
    pub area: Rect,
    pub columns: f64,
    pub scale: Scale,
}

impl Frame {
    pub fn shows(&self, place: f64) -> bool {
        (0.0..=self.columns).contains(&place)
    }

    pub fn x(&self, place: f64) -> f64 {
        self.area.across(place / self.columns)
    }

    pub fn y(&self, value: f64) -> f64 {
        self.area.bottom() - self.scale.place(value).clamp(0.0, self.area.height)
    }

    fn point(&self, point: &Point) -> PagePoint {
        (self.x(point.place), self.y(point.value))
    }

    fn rect(&self, bar: &Bar) -> Rect {
        let (left, top) = (self.x(bar.place.start), self.y(bar.top));
        Rect::new(left, top, self.x(bar.place.end) - left, self.y(bar.foot) - top)
    }

    /// A line through `points`, but not along the edges of the plot that they lie beyond.
    fn line(&self, points: &[Point]) -> Path {
        let side = |point: &Point| match self.scale.place(point.value) {
            up if up > self.area.height + CLEARANCE => 1,
            up if up < CLEARANCE => -1,
            _ => 0,
        };
        let runs = points.chunk_by(|a, b| side(a) == 0 || side(a) != side(b));
        let runs = runs.filter(|run| run.len() > 1);
        runs.map(|run| Path::through(run.iter().map(|point| self.point(point)))).collect()
    }

    pub fn paint(&self, Layer { shape, tone, .. }: &Layer, drawing: &mut Drawing) {
        let ink = palette::ink(*tone);
        match shape {
            Shape::Bars(bars) => {
                let rects: Vec<Rect> = bars.iter().map(|bar| self.rect(bar)).collect();
                let outline = skyline(&rects);
                drawing.fill(outline.clone(), ink.fill);
                if let Some(colour) = ink.hatching {
                    drawing.stroke(hatching(&rects), Pen::solid(colour, 1.0));
                }
                if let Some(colour) = ink.outline {
                    drawing.stroke(outline, Pen::solid(colour, 0.8));
                }
            }
            Shape::Line { runs, is_dashed } => {
                let path: Path = runs.iter().map(|run| self.line(run)).collect();
                let pen = match is_dashed {
                    true => Pen { colour: ink.line, width: 1.5, dashes: ink.dashes },
                    false => Pen::solid(ink.line, 2.1),
                };
                if *tone == Tone::Ink {
                    // The white edge keeps the curve clear of dark bars.
                    drawing
                        .stroke(path.clone(), Pen { colour: WHITE.faded(0.85), width: 4.2, ..pen });
                }
                drawing.stroke(path, pen);
            }
            Shape::Band([lower, upper]) => {
                let around = lower.iter().chain(upper.iter().rev()).map(|point| self.point(point));
                drawing.fill(Path::through(around), ink.fill.faded(0.5));
                let edges = [lower, upper].into_iter().map(|edge| self.line(edge));
                drawing.stroke(edges.collect(), Pen::solid(ink.line, 0.8));
            }
            Shape::Rule { place, .. } => {
                let (x, pen) = (self.x(*place), Pen::solid(ink.line, 1.6));
                drawing.line((x, self.area.bottom()), (x, self.area.top), pen);
            }
            Shape::Marks(points) => {
                let shown = points.iter().filter(|point| self.scale.place(point.value) >= 0.0);
                let path: Path = shown.map(|point| marker(ink.marker, self.point(point))).collect();
                drawing.fill(path.clone(), Colour::new(ink.fill.rgb));
                drawing.stroke(path, Pen::solid(ink.line, 1.4));
            }
            Shape::Label(point, text) | Shape::Cell(point, text) => {
                let style = match shape {
                    Shape::Label(..) => SMALL.anchored(Anchor::Middle),
                    _ => LABEL.anchored(Anchor::End),
                };
                let (x, y) = self.point(point);
                drawing.text((x, y - 9.0), text, Type { colour: ink.line, ..style });
            }
        }
    }
}

fn marker(corners: &[PagePoint], (x, y): PagePoint) -> Path {
    if corners == DISC {
        return Path::disc((x, y), MARKER_RADIUS);
    }
    Path::through(corners.iter().map(|(dx, dy)| (x + dx * MARKER_RADIUS, y + dy * MARKER_RADIUS)))
        .closed()
}

/// The outline of a row of rectangles. Those that touch make one shape, so that no seam shows between them.
fn skyline(rects: &[Rect]) -> Path {
    let rects: Vec<Rect> = rects.iter().copied().filter(|rect| rect.height > LOWEST).collect();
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

/// Rising lines across a row of rectangles. Office programs would lose an SVG pattern.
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
