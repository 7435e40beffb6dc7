//! Paints every pair of faces of two dice.

use super::{
    die::{self, write},
    drawing::{Colour, Drawing, Path, Pen, Rect},
    palette::{ACCENT, BEHIND, MUTED, TEXT, WHITE},
};
use crate::figure::{
    grid::{Grid, Shade},
    pips,
};

const PLAIN: Colour = Colour::new(0xdcedf3);
const WIDEST_CELL: f64 = 96.0;

/// An `empty` grid has its faces and no sums.
pub fn paint(grid: &Grid, empty: bool, area: Rect, drawing: &mut Drawing) {
    let [rows, columns] = grid.faces.each_ref().map(|faces| faces.len() + 1);
    let side = (area.width / columns as f64).min(area.height / rows as f64).min(WIDEST_CELL);
    let area = area.inset(
        (area.width - side * columns as f64) / 2.0,
        (area.height - side * rows as f64) / 2.0,
    );
    let cell = |row, column| area.cell((column, columns), (row, rows));

    let (is_weighted, in_pips) = (grid.is_weighted(), pips::suit(grid.every_face()));
    for (die, faces) in grid.faces.iter().enumerate() {
        for (index, (face, weight)) in (1..).zip(faces) {
            let mut room = if die == 0 { cell(index, 0) } else { cell(0, index) };
            if is_weighted {
                let under = room.take_bottom(0.26 * side);
                room = room.inset(0.13 * side, 0.0);
                write(&grid.weight_label(die, weight), under, 0.2 * side, MUTED, drawing);
            }
            let room = room.inset(0.14 * room.width, 0.14 * room.width);
            die::paint((grid.dice[die].kind(), *face), in_pips, grid.wording, TEXT, room, drawing);
        }
    }

    let tile =
        |row: usize, column: usize| cell(row + 1, column + 1).inset(0.04 * side, 0.04 * side);
    let outline = |(row, column)| match side > 20.0 {
        true => Path::rounded(tile(row, column), 0.08 * side),
        false => Path::rectangle(tile(row, column)),
    };
    for (shade, fill, colour) in
        [(Shade::Plain, PLAIN, TEXT), (Shade::Lit, ACCENT, TEXT), (Shade::Excluded, WHITE, BEHIND)]
    {
        let tiles: Path = grid.shaded(shade).map(outline).collect();
        if empty {
            drawing.stroke(tiles, Pen::solid(MUTED, 1.0));
            continue;
        }
        drawing.fill(tiles.clone(), fill);
        if shade == Shade::Lit {
            drawing.stroke(tiles, Pen::solid(TEXT, (side / 40.0).min(1.6)));
        }
        for (row, column) in grid.shaded(shade) {
            write(&grid.label(row, column), tile(row, column), 0.4 * side, colour, drawing);
        }
    }
}
