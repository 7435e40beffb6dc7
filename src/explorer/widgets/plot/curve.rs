//! The normal curve in braille, which has 2 × 4 dots to a cell.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use super::{bars::BarStacks, gap, slot};
use crate::{
    explorer::canvas::Canvas,
    figure::{CURVE_POINTS_PER_COLUMN, Figure, Scale, Series},
};

/// The bit of each dot of a braille cell, by column and from the foot up.
const DOTS: [[u8; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];

fn braille(dots: u8) -> String {
    char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' ').into()
}

/// The cells that the curves of a figure pass through.
pub struct CurveCells {
    /// The dots in each, by its column and its row from the foot.
    dots: BTreeMap<(usize, usize), u8>,
}

impl CurveCells {
    pub fn of(figure: &Figure, scale: &Scale, rows: usize) -> Self {
        // Bars leave their gap at the right, so their middles are half a gap to the left.
        let shift = gap(&figure.ruler) * CURVE_POINTS_PER_COLUMN / 2;
        let mut dots: BTreeMap<(usize, usize), u8> = BTreeMap::new();
        for series in &figure.series {
            let points = series.curve.get(shift..).unwrap_or_default();
            let dots_high = |heights: &[f64]| {
                let places = heights.iter().map(|height| scale.place(*height));
                4.0 * places.sum::<f64>() / heights.len() as f64
            };
            // One height for each column of dots keeps the line thin.
            let places: Vec<f64> =
                points.chunks(CURVE_POINTS_PER_COLUMN / 2).map(dots_high).collect();
            for (x, pair) in places.windows(2).enumerate().filter(|(_, pair)| pair[0] > 0.5) {
                // On a steep side the dots run on, up to the next point's.
                let [here, next] = [pair[0], pair[1]].map(|y| (y as usize).min(4 * rows));
                for y in (here.min(next) + 1..here.max(next)).chain([here]) {
                    *dots.entry((x / 2, y / 4)).or_default() |= DOTS[x % 2][y % 4];
                }
            }
        }
        Self { dots }
    }

    /// A cell can't hold both dots and the top of a bar, so a bar whose top the curve crosses is
    /// rounded to whole cells. In the lowest row that would erase a tail or blow it up, so there
    /// the curve gives way.
    pub fn make_room(&self, figure: &Figure, stacks: &mut BarStacks) {
        for columns in figure.series.iter().flat_map(|series| &series.bars).map(slot) {
            let crossed = self.dots.range((columns.start, 0)..(columns.end, 0));
            for (&(column, row), _) in crossed.filter(|((_, row), _)| *row > 0) {
                if stacks.ground(column, row).is_none() {
                    stacks.round_to_cells(columns.clone(), row);
                }
            }
        }
    }

    pub fn draw(&self, stacks: &BarStacks, canvas: &mut Canvas, cells: Rect) {
        for (&(column, row), &dots) in &self.dots {
            if let Some(ground) = stacks.ground(column, row) {
                canvas.put_from_foot(cells, column, row, &braille(dots), ground.bold());
            }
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
