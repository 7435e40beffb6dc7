//! Text that is fitted to a width.

use super::drawing::{Drawing, Rect, Type};

/// The height of a line, over the size of its type.
pub const LEADING: f64 = 1.5;

/// Lines of text in one style.
pub struct TextBlock {
    lines: Vec<String>,
    style: Type,
}

impl TextBlock {
    /// `text` made smaller if that keeps it on one line, and otherwise wrapped to so many.
    pub fn fitting(text: &str, style: Type, least: f64, width: f64, most: usize) -> Self {
        let style = style.shrunk(text, width, least);
        let mut lines = style.wrap(text, width);
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(style.cut(&(rest + "…"), width));
        }
        Self { lines, style }
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.style.size * LEADING
    }

    pub fn paint(&self, mut area: Rect, drawing: &mut Drawing) {
        for line in &self.lines {
            let room = area.take_top(self.style.size * LEADING);
            drawing.text((room.left, room.up(0.5)), line, self.style);
        }
    }
}
