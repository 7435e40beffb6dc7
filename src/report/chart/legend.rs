//! Says what each colour and line of a sheet's figures stands for.

use super::{
    drawing::{Drawing, Rect},
    layers::Frame,
    palette::LABEL,
};
use crate::figure::{Bar, Layer, Point, Scale, Shape};

const LINE: f64 = 24.0;
const SAMPLE: f64 = 30.0;
const SPACE: f64 = 8.0;
const BETWEEN: f64 = 26.0;

/// Paints `entries` from the top of `area` down, and tells the height that they take.
pub fn paint(entries: &[Vec<&Layer>], area: Rect, drawing: &mut Drawing) -> f64 {
    let (mut height, mut left) = (0.0, area.width);
    for layers in entries {
        // Numbers on the plot have no sample.
        let indent = if matches!(layers[0].shape, Shape::Label(..)) { 0.0 } else { SAMPLE + SPACE };
        let label = LABEL.cut(&layers[0].name, area.width - indent);
        let needed = indent + LABEL.width(&label);
        if left + needed > area.width {
            (height, left) = (height + LINE, 0.0);
        }
        let (x, y) = (area.left + left, area.top + height - LINE / 2.0);
        paint_samples(layers, Rect::new(x, y - SPACE, SAMPLE, 2.0 * SPACE), drawing);
        drawing.text((x + indent, y), &label, LABEL);
        left += needed + BETWEEN;
        // Long entries stand in two columns.
        if needed > area.width / 4.0 {
            left = left.max(area.width / 2.0);
        }
    }
    height + SPACE / 2.0
}

/// Paints a sample of each of `layers` in `area`. Bars share its width, and the rest lie over them.
fn paint_samples(layers: &[&Layer], area: Rect, drawing: &mut Drawing) {
    let is_bars = |layer: &&&Layer| matches!(layer.shape, Shape::Bars(_));
    let columns = layers.iter().filter(is_bars).count().max(1) as f64;
    let frame = Frame { area, columns, scale: Scale::exact(0.0..=1.0, area.height) };
    let across = |value| [0.0, columns].map(|place| Point { place, value }).to_vec();
    let mut end = 0.0;
    for layer in layers {
        let shape = match layer.shape {
            Shape::Bars(_) => {
                end += 1.0;
                Shape::Bars(vec![Bar { place: end - 1.0..end, foot: 0.0, top: 1.0 }])
            }
            Shape::Line { is_dashed, .. } => Shape::Line { runs: vec![across(0.5)], is_dashed },
            Shape::Band(_) => Shape::Band([across(0.1), across(0.9)]),
            Shape::Rule { side, .. } => Shape::Rule { place: 0.5, label: String::new(), side },
            Shape::Marks(_) => Shape::Marks(vec![Point { place: 0.5, value: 0.5 }]),
            Shape::Label(..) | Shape::Cell(..) => continue,
        };
        frame.paint(&Layer { shape, tone: layer.tone, name: String::new() }, drawing);
    }
}
