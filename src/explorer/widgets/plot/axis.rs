//! The baseline, with the cursor's mark, and the rows of labels under it.

use std::ops::Range;

use ratatui::{layout::Rect, style::Style};

use super::bars::columns_of;
use crate::{
    explorer::{
        canvas::Canvas,
        layout::TakeFromEdge,
        theme::{ACCENT, MUTED, PLAIN},
    },
    figure::{Figure, Shape, Tone},
    language::text,
};

pub fn draw(figure: &Figure, canvas: &mut Canvas, [baseline, labels, landmarks]: [Rect; 3]) {
    let (axis, columns) = (&figure.x, figure.x.span());
    canvas.put(baseline, 0, 0, &"▔".repeat(columns), MUTED);
    // A lit bar may be too low to see, and without colour this is what marks it.
    let lit = if canvas.has_colour() { "▔" } else { "━" };
    for layer in figure.layers.iter().filter(|layer| layer.tone == Tone::Lit) {
        let Shape::Bars(bars) = &layer.shape else { continue };
        for columns in bars.iter().filter(|bar| bar.foot <= 0.0).map(columns_of) {
            canvas.put(baseline, columns.start, 0, &lit.repeat(columns.len()), ACCENT);
        }
    }
    let edges = [(0, "‹"), (columns.saturating_sub(1), "›")];
    for ((column, arrow), _) in edges.into_iter().zip(axis.continues).filter(|edge| edge.1) {
        canvas.put(baseline, column, 0, arrow, MUTED);
    }

    let mut line = Labels { area: labels.part(0, 0, columns, 1), taken: Vec::new() };
    if let Some(cursor) = &axis.cursor {
        let (column, mark) = match (0.0..columns as f64).contains(&cursor.place) {
            true => (cursor.place as usize, "▲"),
            false => edges[usize::from(cursor.place > 0.0)],
        };
        canvas.put(baseline, column, 0, mark, ACCENT);
        line.write(canvas, cursor.place.clamp(0.0, columns as f64), &cursor.label, ACCENT.bold());
    }
    axis.ticks.iter().for_each(|tick| line.write(canvas, tick.place, &tick.label, PLAIN));
    let mut line = Labels { area: landmarks, taken: Vec::new() };
    axis.landmarks.iter().for_each(|mark| line.write(canvas, mark.place, &mark.label, MUTED));
}

/// The first column of `label`, when it is centred on `place`.
pub fn start_of(label: &str, place: f64) -> usize {
    (place - text::width(label) as f64 / 2.0 + 0.51) as usize
}

/// A row of labels, none touching another. The first written wins.
struct Labels {
    area: Rect,
    taken: Vec<Range<usize>>,
}

impl Labels {
    /// Centres `label` on `place`, in columns.
    fn write(&mut self, canvas: &mut Canvas, place: f64, label: &str, style: Style) {
        let (width, room) = (canvas.wording.width(label), usize::from(self.area.width));
        let Some(last) = room.checked_sub(width).filter(|_| (0.0..=room as f64).contains(&place))
        else {
            return;
        };
        let start = start_of(&canvas.wording.plain(label), place).min(last);
        if self.taken.iter().all(|other| start > other.end || other.start > start + width) {
            canvas.put(self.area, start, 0, label, style);
            self.taken.push(start..start + width);
        }
    }
}
