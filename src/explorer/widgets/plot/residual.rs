//! The strip of exact minus normal: bars that stand on a line, or hang from it.

use ratatui::layout::Rect;

use super::{
    blocks::{BarPlace, Base, paint_plain},
    solid,
};
use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        theme::MUTED,
    },
    figure::{Figure, Residual},
    language::t,
    report::blocks,
};

/// Takes its rows off the bottom of `area`, if the bars can spare them.
pub fn draw(
    figure: &Figure,
    residual: &Residual,
    gutter: usize,
    canvas: &mut Canvas,
    area: &mut Rect,
) {
    let half = match area.height {
        ..11 => return,
        11..22 => 1,
        22..32 => 2,
        _ => 3,
    };
    let caption = t!(canvas.wording, "residual", largest = residual.largest);
    canvas.line(area.take_bottom(1).part(gutter, 0, usize::MAX, 1), &[span(caption, MUTED)]);
    let (mut below, mut above) = (area.take_bottom(half), area.take_bottom(half));
    canvas.put_from_foot(above.take_left(gutter), gutter.saturating_sub(2), 0, "+", MUTED);
    canvas.put(below.take_left(gutter), gutter.saturating_sub(2), 0, "−", MUTED);
    canvas.put_from_foot(above, 0, 0, &"_".repeat(above.width.into()), MUTED);

    for (bar, height) in figure.series[0].bars.iter().zip(&residual.heights) {
        let (area, base) = if *height > 0.0 { (above, Base::Foot) } else { (below, Base::Top) };
        let columns = solid(&figure.ruler, bar);
        let eighths = blocks::eighths(height.abs() * half as f64);
        paint_plain(canvas, BarPlace { area, base, columns, eighths }, MUTED);
    }
}
