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

    let mut under = Vec::new();
    if let Some(cursor) = &axis.cursor {
        let (column, mark) = match (0.0..columns as f64).contains(&cursor.place) {
            true => (cursor.place as usize, "▲"),
            false => edges[usize::from(cursor.place > 0.0)],
        };
        canvas.put(baseline, column, 0, mark, ACCENT);
        under.push((cursor.place.clamp(0.0, columns as f64), &cursor.label, ACCENT.bold()));
    }
    under.extend(axis.ticks.iter().map(|tick| (tick.place, &tick.label, PLAIN)));
    draw_labels(under, canvas, labels.part(0, 0, columns, 1));
    let marks = axis.landmarks.iter().map(|mark| (mark.place, &mark.label, MUTED));
    draw_labels(marks.collect(), canvas, landmarks);
}

/// The first column of `label`, when it is centred on `place`.
pub fn start_of(label: &str, place: f64) -> usize {
    (place - text::width(label) as f64 / 2.0 + 0.51) as usize
}

/// Centres each label on its place, in columns, unless it would touch an earlier one.
fn draw_labels(labels: Vec<(f64, &String, Style)>, canvas: &mut Canvas, area: Rect) {
    let (room, mut taken) = (usize::from(area.width), Vec::<Range<usize>>::new());
    for (place, label, style) in labels {
        let width = canvas.wording.width(label);
        let start = start_of(&canvas.wording.plain(label), place).min(room.saturating_sub(width));
        let is_clear = taken.iter().all(|other| start > other.end || other.start > start + width);
        if is_clear && width <= room && (0.0..=room as f64).contains(&place) {
            canvas.put(area, start, 0, label, style);
            taken.push(start..start + width);
        }
    }
}
