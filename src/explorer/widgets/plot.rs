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

    /// Draws `mark` in a cell, with the bar behind it. A cell holds one character, so where a bar
    /// ends halfway up, the bar wins: its height is the point of the picture.
    fn over(&mut self, column: usize, row: usize, mark: &str, style: Style) {
        let (eighths, bar) = self.tops[column];
        let style = match (eighths.saturating_sub(8 * row), bar.fg) {
            (..=2, _) => style,
            (3..=5, _) => return,
            (_, Some(colour)) => style.bg(colour),
            (_, None) => style.reversed(),
        };
        self.put(column, row, mark, style);
    }

    /// A staircase: a line at each height, and a wall down to a lower neighbour.
    pub fn outline(&mut self, heights: &[f64]) {
        let style = self.canvas.theme.outline;
        let eighths: Vec<usize> = heights
            .iter()
            .map(|&height| (self.scale.place(height) * 8.0).round() as usize)
            .collect();
        for (column, &height) in eighths.iter().enumerate().filter(|(_, height)| **height > 0) {
            let top = (height - 1) / 8;
            self.over(
                column,
                top,
                ["▁", "▁", "─", "─", "─", "─", "▔", "▔"][(height - 1) % 8],
                style,
            );
            let [left, right] = [column.wrapping_sub(1), column + 1]
                .map(|next| eighths.get(next).map_or(top, |height| height.div_ceil(8)));
            for row in left.min(right)..top {
                self.over(
                    column,
                    row,
                    if row < left {
                        "▕"
                    } else if row < right {
                        "▏"
                    } else {
                        "│"
                    },
                    style,
                );
            }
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
