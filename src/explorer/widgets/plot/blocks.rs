//! Paints a bar out of eighth blocks. Every bar in the explorer goes through [`paint`].

use std::ops::Range;

use ratatui::{layout::Rect, style::Style};

use crate::{
    explorer::canvas::Canvas,
    report::blocks::{self, FULL, GLYPHS},
};

/// The edge of its area that a bar grows from.
#[derive(Clone, Copy)]
pub enum Base {
    Foot,
    Top,
}

/// What is drawn in one row of a bar.
pub struct Block {
    pub glyph: &'static str,
    pub style: Style,
}

/// Where a bar is, and how many eighths of a row it is long.
pub struct BarPlace {
    pub area: Rect,
    pub base: Base,
    pub columns: Range<usize>,
    pub eighths: usize,
}

/// Paints each row of a bar. `block` is told the row, and how many eighths of it are filled.
pub fn paint(canvas: &mut Canvas, bar: BarPlace, block: impl Fn(usize, usize) -> Option<Block>) {
    for (row, filled) in blocks::rows(bar.eighths).enumerate() {
        let Some(Block { glyph, style }) = block(row, filled) else { continue };
        let (column, glyphs) = (bar.columns.start, glyph.repeat(bar.columns.len()));
        match bar.base {
            Base::Foot => canvas.put_from_foot(bar.area, column, row, &glyphs, style),
            Base::Top => canvas.put(bar.area, column, row, &glyphs, style),
        }
    }
}

/// Paints a bar of one colour.
pub fn paint_plain(canvas: &mut Canvas, bar: BarPlace, style: Style) {
    let (base, has_colour) = (bar.base, canvas.has_colour());
    let can_reverse = has_colour && !canvas.wording.ascii;
    paint(canvas, bar, |_, filled| {
        Some(match base {
            // With the colour behind it too, no font leaves a seam between two full cells.
            _ if filled == FULL && has_colour => {
                Block { glyph: GLYPHS[FULL], style: Style { bg: style.fg, ..style } }
            }
            // No blocks hang from the top of a cell, so the empty part is drawn in reverse.
            Base::Top if can_reverse => {
                Block { glyph: GLYPHS[FULL - filled], style: style.reversed() }
            }
            Base::Top => Block { glyph: ["▔", "▀", "█"][filled / 3], style },
            Base::Foot => Block { glyph: GLYPHS[filled], style },
        })
    });
}
