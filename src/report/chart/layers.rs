//! Paints the layers of a figure, in its plot and in its legend alike.

use super::{
    drawing::{Anchor, Drawing, PagePoint, Path, Pen, Rect, Type},
    outline::{hatching, skyline},
    palette::{self, LABEL, SMALL, WHITE},
};
use crate::figure::{Bar, Layer, Point, Scale, Shape, Tone};

/// A line that is nearer than this to the foot of the plot is not drawn along it.
const CLEARANCE: f64 = 0.3;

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
                let outline = skyline(rects.iter().copied());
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
                let path: Path = shown.map(|point| ink.marker.around(self.point(point))).collect();
                drawing.fill(path.clone(), ink.fill.opaque());
                drawing.stroke(path, Pen::solid(ink.line, 1.4));
            }
            Shape::Labels(texts) | Shape::Text(texts) => {
                let style = match shape {
                    Shape::Labels(_) => SMALL.anchored(Anchor::Middle),
                    _ => LABEL.anchored(Anchor::End),
                };
                for (point, text) in texts {
                    let (x, y) = self.point(point);
                    drawing.text((x, y - 9.0), text, Type { colour: ink.line, ..style });
                }
            }
        }
    }
}

/// Paints a sample of each of `layers` in `area`. Bars share its width, and the rest lie over them.
pub fn paint_samples(layers: &[&Layer], area: Rect, drawing: &mut Drawing) {
    let is_bars = |layer: &&&Layer| matches!(layer.shape, Shape::Bars(_));
    let columns = layers.iter().filter(is_bars).count().max(1) as f64;
    let frame = Frame { area, columns, scale: Scale::exact(0.0..=1.0, area.height) };
    let across = |value| [0.0, columns].map(|place| Point { place, value }).to_vec();
    let mut bars_before = 0.0;
    for layer in layers {
        let shape = match layer.shape {
            Shape::Bars(_) => {
                bars_before += 1.0;
                Shape::Bars(vec![Bar {
                    place: bars_before - 1.0..bars_before,
                    foot: 0.0,
                    top: 1.0,
                }])
            }
            Shape::Line { is_dashed, .. } => Shape::Line { runs: vec![across(0.5)], is_dashed },
            Shape::Band(_) => Shape::Band([across(0.1), across(0.9)]),
            Shape::Rule { side, .. } => Shape::Rule { place: 0.5, label: String::new(), side },
            Shape::Marks(_) => Shape::Marks(vec![Point { place: 0.5, value: 0.5 }]),
            Shape::Labels(_) | Shape::Text(_) => continue,
        };
        frame.paint(&Layer { shape, tone: layer.tone, name: String::new() }, drawing);
    }
}
