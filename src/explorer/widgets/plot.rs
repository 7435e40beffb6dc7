//! The area above a histogram's axis, and the lines that are drawn over its bars.

use ratatui::{layout::Rect, style::Style};

use crate::{explorer::canvas::Canvas, report::axis::Scale};

/// Rows count upwards.
pub struct Plot<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub area: Rect,
    pub scale: Scale,
    /// For each column, the eighths and the style of the bar in it.
    pub tops: Vec<(usize, Style)>,
}

impl Plot<'_, '_> {
    pub fn put(&mut self, column: usize, row: usize, text: &str, style: Style) {
        self.canvas.put(
            self.area,
            column,
            usize::from(self.area.height).wrapping_sub(row + 1),
            text,
            style,
        );
    }

    /// Draws `mark` in a cell, keeping the bar behind it if that mostly fills the cell.
    fn over(&mut self, column: usize, row: usize, mark: &str, style: Style) {
        let (eighths, bar) = self.tops[column];
        let style = match (eighths >= 8 * row + 5, bar.fg) {
            (false, _) => style,
            (true, Some(colour)) => style.bg(colour),
            (true, None) => style.reversed(),
        };
        self.put(column, row, mark, style);
    }

    pub fn outline(&mut self, heights: &[f64]) {
        for (column, &height) in heights.iter().enumerate().filter(|(_, height)| height.is_finite())
        {
            let eighths = ((self.scale.place(height) * 8.0).round() as usize).max(1);
            let (row, within) = ((eighths - 1) / 8, (eighths - 1) % 8);
            let mark = ["▁", "▁", "─", "─", "─", "─", "▔", "▔"][within];
            self.over(column, row, mark, self.canvas.theme.outline.bold());
        }
    }

    pub fn curve(&mut self, heights: &[f64]) {
        let places: Vec<f64> = heights.iter().map(|&height| self.scale.place(height)).collect();
        for (column, &place) in places.iter().enumerate().filter(|(_, place)| **place > 0.1) {
            // On a steep side, dots also fill the rows down to the lower neighbour.
            let neighbours = places[column.saturating_sub(1)..places.len().min(column + 2)].iter();
            let lowest = neighbours.copied().fold(place, f64::min);
            let top = (place - 1e-9) as usize;
            for row in (lowest as usize + 1).min(top)..=top.min(self.area.height.into()) {
                self.over(column, row, "•", self.canvas.theme.curve.bold());
            }
        }
    }
}
