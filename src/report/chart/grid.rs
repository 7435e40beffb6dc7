//! Paints every pair of faces of two dice.

use super::{
    drawing::{Anchor, Colour, Drawing, Path, Pen, Rect, Type},
    palette::{ACCENT, BEHIND, MUTED, TEXT, WHITE},
};
use crate::figure::{
    grid::{Grid, Shade},
    readable,
};

const PLAIN: Colour = Colour::new(0xdcedf3);
const WIDEST_CELL: f64 = 96.0;
/// Smaller text would only be a smudge.
const LEAST_TYPE: f64 = 4.0;

/// The pips of each face, by their places in a square of three by three.
const PIPS: [&[u8]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

/// An `empty` grid has its faces and no sums.
pub fn paint(grid: &Grid, empty: bool, area: Rect, drawing: &mut Drawing) {
    let [rows, columns] = grid.faces.each_ref().map(|faces| faces.len() + 1);
    let side = (area.width / columns as f64).min(area.height / rows as f64).min(WIDEST_CELL);
    let area = area.inset(
        (area.width - side * columns as f64) / 2.0,
        (area.height - side * rows as f64) / 2.0,
    );
    let cell = |row, column| area.cell((column, columns), (row, rows));

    let is_weighted = grid.faces.iter().flatten().any(|(_, weight)| !weight.is_one());
    for (die, faces) in grid.faces.iter().enumerate() {
        for (index, (face, weight)) in (1..).zip(faces) {
            let mut room = if die == 0 { cell(index, 0) } else { cell(0, index) };
            if is_weighted {
                let under = room.take_bottom(0.26 * side);
                room = room.inset(0.13 * side, 0.0);
                let times = format!("×{}", readable::count(weight, 7));
                write(if weight.is_one() { "" } else { &times }, under, 0.2 * side, MUTED, drawing);
            }
            let room = room.inset(0.14 * room.width, 0.14 * room.width);
            self::face(*face, grid.has_pips(), room, drawing);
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
            let sum = grid.pairs[row][column].sum.to_string();
            write(&sum, tile(row, column), 0.4 * side, colour, drawing);
        }
    }
}

fn face(face: i64, has_pips: bool, room: Rect, drawing: &mut Drawing) {
    let pen = Pen::solid(TEXT, (room.width / 28.0).min(1.8));
    drawing.stroke(Path::rounded(room, 0.18 * room.width), pen);
    if !has_pips {
        return write(&face.to_string(), room, 0.55 * room.width, TEXT, drawing);
    }
    let square = room.inset(0.11 * room.width, 0.11 * room.width);
    let pip = |&place: &u8| {
        let place = usize::from(place);
        Path::disc(square.cell((place % 3, 3), (place / 3, 3)).centre(), 0.085 * room.width)
    };
    drawing.fill(PIPS[face as usize - 1].iter().map(pip).collect(), TEXT);
}

fn write(text: &str, room: Rect, size: f64, colour: Colour, drawing: &mut Drawing) {
    let style =
        Type::new(size, colour).anchored(Anchor::Middle).shrunk(text, 0.9 * room.width, 0.0);
    if style.size >= LEAST_TYPE {
        drawing.text(room.centre(), text, style);
    }
}
