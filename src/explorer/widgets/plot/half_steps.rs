//! The edges of a range's bars, as lines that rise from them.

use ratatui::layout::Rect;

use super::bars::BarStacks;
use crate::{
    explorer::{canvas::Canvas, theme::ACCENT},
    figure::{Figure, HalfStep, Side},
};

/// Those that are in view. Inside a bar of several sums, no line could stand at the true place.
pub fn shown(figure: &Figure) -> impl Iterator<Item = &HalfStep> {
    let ruler = &figure.ruler;
    let in_view = 1.0..=ruler.room.columns as f64 - 1.0;
    figure
        .half_steps
        .iter()
        .filter(move |step| ruler.bins.size == 1 && in_view.contains(&step.place))
}

/// Each line is in the column just outside the range, with its label beside its top.
pub fn draw(figure: &Figure, stacks: &BarStacks, canvas: &mut Canvas, cells: Rect) {
    for step in shown(figure) {
        let (edge, width) = (step.place.round() as usize, step.label.len());
        let (column, line, label_column) = match step.side {
            Side::Low => (edge - 1, "▕", (edge - 1).checked_sub(width)),
            Side::High => (edge, "▏", Some(edge + 1)),
        };
        let line = if canvas.wording.ascii { "|" } else { line };
        for row in stacks.rows(column)..cells.height.into() {
            canvas.put_from_foot(cells, column, row, line, ACCENT);
        }
        if let Some(start) = label_column.filter(|start| start + width <= cells.width.into()) {
            canvas.put(cells, start, 0, &step.label, ACCENT);
        }
    }
}
