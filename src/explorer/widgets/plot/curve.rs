//! The normal curve in braille, which has 2 × 4 dots to a cell.

use std::collections::BTreeMap;

use ratatui::{layout::Rect, style::Style};

use super::{bars::BarStacks, gap, slot};
use crate::{
    explorer::{canvas::Canvas, theme::ACCENT},
    figure::{CURVE_POINTS_PER_COLUMN, Figure, Scale, Series},
};

/// The bit of each dot of a braille cell, by column and from the foot up.
const DOTS: [[u8; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];

fn braille(dots: u8) -> String {
    char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' ').into()
}

/// It is drawn only in cells that are empty or full, so that the tops of the bars stay whole.
pub fn draw(
    heights: &[f64],
    figure: &Figure,
    scale: &Scale,
    columns: &BarStacks,
    canvas: &mut Canvas,
    cells: Rect,
) {
    // Bars leave their gap at the right, so their middles are half a gap to the left.
    let shift = gap(&figure.ruler) * CURVE_POINTS_PER_COLUMN / 2;
    let dots_high = |height: &f64| scale.place(*height) * 4.0;
    let places: Vec<f64> = heights.iter().skip(shift).map(dots_high).collect();

    let mut marked: BTreeMap<(usize, usize), u8> = BTreeMap::new();
    for (point, pair) in places.windows(2).enumerate().filter(|(_, pair)| pair[0] > 0.5) {
        let x = point * 2 / CURVE_POINTS_PER_COLUMN;
        // On a steep side the dots run on, up to the next point's.
        let [here, next] =
            [pair[0], pair[1]].map(|y| (y as usize).min(4 * usize::from(cells.height)));
        for y in (here.min(next) + 1..here.max(next)).chain([here]) {
            *marked.entry((x / 2, y / 4)).or_default() |= DOTS[x % 2][y % 4];
        }
    }
    for ((column, row), dots) in marked {
        if let Some(ground) = columns.ground(column, row) {
            let ink = if ground.bg == ACCENT.fg { Style::new() } else { ACCENT };
            canvas.put_from_foot(cells, column, row, &braille(dots), ground.patch(ink).bold());
        }
    }
}

/// A third shape has no room for bars, so a dotted line marks the top of each.
pub fn draw_outline(
    series: &Series,
    scale: &Scale,
    columns: &BarStacks,
    canvas: &mut Canvas,
    cells: Rect,
) {
    for bar in &series.bars {
        let Some(y) = ((scale.place(bar.height) * 4.0).round() as usize).checked_sub(1) else {
            continue;
        };
        for column in slot(bar) {
            if let Some(ground) = columns.ground(column, y / 4) {
                let dots = braille(DOTS[0][y % 4] | DOTS[1][y % 4]);
                canvas.put_from_foot(cells, column, y / 4, &dots, ground.bold());
            }
        }
    }
}
