//! Labels along an axis.

use std::ops::Range;

use ratatui::{layout::Rect, style::Style};

use crate::explorer::canvas::Canvas;

/// A row of labels, none touching another. The first written wins.
pub struct Labels {
    area: Rect,
    taken: Vec<Range<usize>>,
}

impl Labels {
    pub fn new(area: Rect) -> Self {
        Self { area, taken: Vec::new() }
    }

    /// Centres `label` on `place`, in columns.
    pub fn write(&mut self, canvas: &mut Canvas, place: f64, label: &str, style: Style) {
        let (width, room) = (canvas.wording.width(label), usize::from(self.area.width));
        let Some(last) = room.checked_sub(width).filter(|_| (0.0..=room as f64).contains(&place))
        else {
            return;
        };
        let start = ((place - width as f64 / 2.0 + 0.51).max(0.0) as usize).min(last);
        if self.taken.iter().all(|other| start > other.end || other.start > start + width) {
            canvas.put(self.area, start, 0, label, style);
            self.taken.push(start..start + width);
        }
    }
}
