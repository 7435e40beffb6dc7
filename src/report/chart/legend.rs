//! Says what each colour and line of a sheet's figures stands for.

use super::{
    drawing::{Drawing, Rect},
    layers::paint_samples,
    palette::LABEL,
};
use crate::figure::{self, Figure, Layer, Shape};

const LINE: f64 = 24.0;
const SAMPLE: f64 = 30.0;
const SPACE: f64 = 8.0;
const BETWEEN: f64 = 26.0;

struct PlacedEntry<'a> {
    layers: Vec<&'a Layer>,
    label: String,
    line: usize,
    left: f64,
    /// The room for its sample. Numbers on the plot have none.
    indent: f64,
}

pub struct Legend<'a>(Vec<PlacedEntry<'a>>);

impl<'a> Legend<'a> {
    pub fn new(figures: &[&'a Figure], width: f64) -> Self {
        let (mut line, mut left) = (0, 0.0);
        let place = |layers: Vec<&'a Layer>| {
            let is_text = matches!(layers[0].shape, Shape::Labels(_));
            let indent = if is_text { 0.0 } else { SAMPLE + SPACE };
            let label = LABEL.cut(&layers[0].name, width - indent);
            let needed = indent + LABEL.width(&label);
            if left > 0.0 && left + needed > width {
                (line, left) = (line + 1, 0.0);
            }
            let entry = PlacedEntry { layers, label, line, left, indent };
            // Long entries stand in two columns.
            left =
                (left + needed + BETWEEN).max(if needed > width / 4.0 { width / 2.0 } else { 0.0 });
            entry
        };
        Self(figure::legend(figures).into_iter().map(place).collect())
    }

    pub fn height(&self) -> f64 {
        self.0.last().map_or(0.0, |last| (last.line + 1) as f64 * LINE) + SPACE / 2.0
    }

    pub fn paint(&self, area: Rect, drawing: &mut Drawing) {
        for PlacedEntry { layers, label, line, left, indent } in &self.0 {
            let (x, y) = (area.left + left, area.top + (*line as f64 + 0.5) * LINE);
            paint_samples(layers, Rect::new(x, y - SPACE, SAMPLE, 2.0 * SPACE), drawing);
            drawing.text((x + indent, y), label, LABEL);
        }
    }
}
