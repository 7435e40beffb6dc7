//! The bars of a figure, as a tone for each eighth of each cell.

use std::ops::Range;

use ratatui::{layout::Rect, style::Style};

use super::look::{style, texture};
use crate::{
    explorer::canvas::Canvas,
    figure::{Bar, Figure, Scale, Shape, Tone, Unit},
    report::blocks::{self, FULL, GLYPHS},
};

/// The eighths of one cell, from its foot up.
type Eighths = [Option<Tone>; FULL];

pub struct BarCells {
    /// By column, and then by row from the foot.
    cells: Vec<Vec<Eighths>>,
    /// The cells of bars that stand on the foot of a row and are too low to be seen.
    unseen: Vec<([usize; 2], Tone)>,
}

/// The columns that a bar takes.
pub fn columns_of(bar: &Bar) -> Range<usize> {
    bar.place.start.round() as usize..bar.place.end.round() as usize
}

/// Where a bar of so many rows ends while a curve is on. A cell can't hold both dots and part of a
/// bar, so that is on a whole cell. In the lowest row that would erase a tail, so there the curve
/// gives way.
pub fn under_a_curve(rows: f64) -> f64 {
    if rows > 1.0 { rows.round() } else { rows }
}

impl BarCells {
    pub fn of(figure: &Figure, scale: &Scale, area: Rect) -> Self {
        let has_curve = figure.layers.iter().any(|layer| {
            matches!(layer.shape, Shape::Line { is_dashed: false, .. } | Shape::Marks(_))
        });
        let eighths = |value: f64| {
            let rows = scale.place(value);
            blocks::eighths(if has_curve { under_a_curve(rows) } else { rows })
        };
        let mut cells = vec![vec![[None; FULL]; area.height.into()]; area.width.into()];
        // A dot says that something is possible, which a tiny difference need not say.
        let (mut unseen, marks_unseen) =
            (Vec::new(), !matches!(figure.y.unit, Unit::Signed { .. }));
        for layer in &figure.layers {
            let Shape::Bars(bars) = &layer.shape else { continue };
            for bar in bars.iter().filter(|bar| bar.exists()) {
                let (columns, foot, top) = (columns_of(bar), eighths(bar.foot), eighths(bar.top));
                let stands = scale.place(bar.foot).max(0.0).fract() == 0.0;
                if top == foot && stands && marks_unseen && !columns.is_empty() {
                    unseen.push(([columns.start.midpoint(columns.end), foot / FULL], layer.tone));
                }
                for column in cells.iter_mut().take(columns.end).skip(columns.start) {
                    let covered = column.as_flattened_mut().iter_mut().take(top).skip(foot);
                    covered.for_each(|eighth| *eighth = Some(layer.tone));
                }
            }
        }
        Self { cells, unseen }
    }

    /// The style on which a mark can be drawn in a cell, unless a bar ends in it.
    pub fn ground(&self, column: usize, row: usize) -> Option<Style> {
        let cell = self.cells.get(column)?.get(row)?;
        let colour = cell[0].and_then(|tone| style(tone).fg);
        cell.iter().all(|eighth| *eighth == cell[0]).then_some(Style { bg: colour, ..Style::new() })
    }

    /// The rows that are taken in a column, wholly or in part.
    pub fn rows(&self, column: usize) -> usize {
        let is_taken = |cell: &Eighths| cell.iter().any(Option::is_some);
        self.cells.get(column).and_then(|it| it.iter().rposition(is_taken)).map_or(0, |row| row + 1)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        for &([column, row], tone) in &self.unseen {
            canvas.put_from_foot(area, column, row, ".", style(tone));
        }
        for (column, cells) in self.cells.iter().enumerate() {
            for (row, cell) in cells.iter().enumerate() {
                if let Some((glyph, style)) = glyph(cell, canvas) {
                    canvas.put_from_foot(area, column, row, glyph, style);
                }
            }
        }
    }
}

/// A cell holds two colours, and the background may be one of them. The outline of the bars
/// matters most, so it is an edge between two tones that is lost.
fn glyph(cell: &Eighths, canvas: &Canvas) -> Option<(&'static str, Style)> {
    let (foot, last) =
        (cell.iter().position(Option::is_some)?, cell.iter().rposition(Option::is_some)?);
    let (low, high, top) = (cell[foot]?, cell[last]?, last + 1);
    let middle = cell[foot.midpoint(top)].unwrap_or(low);
    let is_solid = |tone| texture(tone, canvas).is_none();
    Some(match (foot, top) {
        // With the colour behind it too, no font leaves a seam between two cells.
        (0, FULL) if is_solid(low) && is_solid(high) => {
            let edge =
                cell.iter().rposition(|eighth| *eighth == Some(low)).map_or(FULL, |at| at + 1);
            (GLYPHS[edge], Style { bg: style(high).fg, ..style(low) })
        }
        (0, FULL) => (texture(middle, canvas).unwrap_or(GLYPHS[FULL]), style(middle)),
        (0, _) => (GLYPHS[top], style(middle)),
        // No blocks hang from the top of a cell, so the empty part is drawn in reverse.
        (_, FULL) if canvas.has_colour() && !canvas.wording.ascii => {
            (GLYPHS[foot], style(middle).reversed())
        }
        (_, FULL) => (["▔", "▀", "█"][(FULL - foot) / 3], style(middle)),
        _ => ("━", style(middle)),
    })
}
