//! The lines and marks of a figure in Braille, which has 2 × 4 dots to a cell.

use std::collections::BTreeMap;

use ratatui::{layout::Rect, symbols::braille::BRAILLE};

use super::{
    bars::{BarCells, under_a_curve},
    look,
};
use crate::{
    explorer::canvas::Canvas,
    figure::{Figure, Layer, Point, Scale, Shape, Tone},
};

const DOTS_ACROSS: usize = 2;
const DOTS_UP: usize = 4;

/// A cell has one colour: that of the last layer in it. It keeps the dots of all.
pub struct DotCells<'a> {
    /// By column, and row from the foot.
    cells: BTreeMap<(usize, usize), (u8, &'a Layer)>,
    scale: &'a Scale,
    area: Rect,
    has_bars: bool,
}

impl<'a> DotCells<'a> {
    pub fn of(figure: &'a Figure, scale: &'a Scale, area: Rect) -> Self {
        let has_bars = figure.layers.iter().any(|layer| matches!(layer.shape, Shape::Bars(_)));
        let mut dots = Self { cells: BTreeMap::new(), scale, area, has_bars };
        for layer in &figure.layers {
            match &layer.shape {
                Shape::Line { runs, .. } => runs.iter().for_each(|run| dots.join(run, layer)),
                Shape::Band(edges) => edges.iter().for_each(|edge| dots.join(edge, layer)),
                Shape::Marks(points) => points.iter().for_each(|point| dots.mark(*point, layer)),
                Shape::Bars(_) | Shape::Rule { .. } | Shape::Label(..) | Shape::Cell(..) => {}
            }
        }
        dots
    }

    /// In dots from the left and from the foot. A point far outside the plot is brought nearer.
    fn place(&self, point: Point) -> [f64; 2] {
        let rows = self.scale.place(point.value).clamp(-1.0, f64::from(self.area.height) + 1.0);
        [point.place * DOTS_ACROSS as f64, rows * DOTS_UP as f64]
    }

    fn set(&mut self, [x, y]: [f64; 2], layer: &'a Layer) {
        let is_dashed = matches!(layer.shape, Shape::Line { is_dashed: true, .. });
        let (is_in_plot, x, y) = (x >= 0.0 && y >= 0.0, x as usize, y as usize);
        let (column, row) = (x / DOTS_ACROSS, y / DOTS_UP);
        if is_in_plot && !(is_dashed && column % 2 == 1) {
            // The bits run along each row of dots, from the top row down.
            let bit = (DOTS_UP - 1 - y % DOTS_UP) * DOTS_ACROSS + x % DOTS_ACROSS;
            let cell = self.cells.entry((column, row)).or_insert((0, layer));
            *cell = (cell.0 | 1 << bit, layer);
        }
    }

    /// A square of four dots.
    fn mark(&mut self, point: Point, layer: &'a Layer) {
        let [x, y] = self.place(point);
        for [dx, dy] in [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]] {
            self.set([x + dx, y + dy], layer);
        }
    }

    /// An unbroken line. That of the subject is two dots thick, to be seen from the back of a room.
    fn join(&mut self, points: &[Point], layer: &'a Layer) {
        let shifts: &[f64] = if layer.tone == Tone::Subject { &[-0.5, 0.5] } else { &[0.0] };
        let mut places: Vec<[f64; 2]> = points.iter().map(|point| self.place(*point)).collect();
        // A line that ends on the edge of a column stays out of the next.
        if let [_, .., last] = &mut places[..] {
            last[0] -= 1e-6;
        }
        // A mark across the top of a bar is rounded as the bars are, so that equal values meet.
        if let [[_, left], [_, right]] = &mut places[..]
            && left == right
            && self.has_bars
            && matches!(layer.shape, Shape::Line { is_dashed: false, .. })
        {
            *left = under_a_curve(*left / DOTS_UP as f64) * DOTS_UP as f64;
            *right = *left;
        }
        let mut from = places.first().copied().unwrap_or_default();
        for to in places {
            let [dx, dy] = [0, 1].map(|way| to[way] - from[way]);
            let dots = [0, 1].map(|way| (to[way].floor() - from[way].floor()).abs());
            let steps = dots[0].max(dots[1]).max(1.0);
            for share in (1..=steps as usize).map(|step| step as f64 / steps) {
                for shift in shifts {
                    self.set([from[0] + share * dx, from[1] + share * dy + shift], layer);
                }
            }
            from = to;
        }
    }

    pub fn draw(&self, bars: &BarCells, canvas: &mut Canvas) {
        for (&(column, row), &(pattern, layer)) in &self.cells {
            let Some(ground) = bars.ground(column, row) else { continue };
            let braille = BRAILLE[usize::from(pattern)].to_string();
            let symbol = if canvas.wording.ascii { look::ascii_dot(layer) } else { &braille };
            let style = ground.patch(look::style(layer.tone));
            // In the colour of the bar under them, dots would vanish.
            let style = if style.fg == style.bg { ground } else { style };
            canvas.put_from_foot(self.area, column, row, symbol, style.bold());
        }
    }
}
