//! The strip of exact minus normal: bars that stand on a line, or hang from it.

use ratatui::layout::Rect;

use super::{bars::EIGHTHS, solid};
use crate::{
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        theme::MUTED,
    },
    figure::{Figure, Residual},
    language::t,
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

    let is_plain = canvas.wording.ascii || !canvas.has_colour();
    for (bar, height) in figure.series[0].bars.iter().zip(&residual.heights) {
        let columns = solid(&figure.ruler, bar);
        let eighths = (height.abs() * 8.0 * half as f64).round() as usize;
        for row in 0..eighths.div_ceil(8) {
            let filled = (eighths - 8 * row).min(8);
            let (glyph, style) = match (*height > 0.0, filled) {
                (_, 8) if !is_plain => ("█", ratatui::style::Style { bg: MUTED.fg, ..MUTED }),
                (true, _) | (_, 8) => (EIGHTHS[filled], MUTED),
                (false, _) if is_plain => (["▔", "▀", "█"][filled / 3], MUTED),
                // No blocks hang from the top of a cell, so this draws what is left of it.
                (false, _) => (EIGHTHS[8 - filled], MUTED.reversed()),
            };
            let glyphs = glyph.repeat(columns.len());
            match *height > 0.0 {
                true => canvas.put_from_foot(above, columns.start, row, &glyphs, style),
                false => canvas.put(below, columns.start, row, &glyphs, style),
            }
        }
    }
}
