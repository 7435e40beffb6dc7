//! Paints dice: the grid of every pair of faces, and a list of unordered rolls with their ways.

use super::{
    drawing::{Anchor, Colour, Drawing, Path, Pen, Rect, Type},
    palette::{ACCENT, BEHIND, GREY, MUTED, TEXT, WHITE},
};
use crate::{
    dice::DieKind,
    distribution::roller::Landed,
    figure::{grid::Grid, pips},
    language::Wording,
    question::Verdict,
};

const PLAIN: Colour = Colour::new(0xdcedf3);
const WIDEST_CELL: f64 = 96.0;
/// The height of one roll.
pub const ROLL_LINE: f64 = 54.0;
/// A roll with more dice than this ends in an ellipsis.
const MOST_DICE: usize = 12;
const WAYS: Type = Type::new(18.0, TEXT).anchored(Anchor::End);
const REASON: Type = Type::new(16.0, MUTED);
/// Smaller text would only be a smudge.
const LEAST_TYPE: f64 = 4.0;

/// Every pair of faces of two dice. An `empty` grid has its faces and no sums.
pub fn paint_grid(grid: &Grid, empty: bool, area: Rect, drawing: &mut Drawing) {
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
            paint_die((grid.dice[die].kind(), *face), in_pips, grid.wording, TEXT, room, drawing);
        }
    }

    let tile =
        |row: usize, column: usize| cell(row + 1, column + 1).inset(0.04 * side, 0.04 * side);
    let outline = |(row, column)| match side > 20.0 {
        true => Path::rounded(tile(row, column), 0.08 * side),
        // Up to ten thousand tiles must not make a large file.
        false => Path::rectangle(tile(row, column)),
    };
    for (verdict, fill, colour) in [
        (Verdict::Miss, PLAIN, TEXT),
        (Verdict::Hit, ACCENT, TEXT),
        (Verdict::Excluded, WHITE, BEHIND),
    ] {
        let tiles: Path = grid.judged(verdict).map(outline).collect();
        if empty {
            drawing.stroke(tiles, Pen::solid(MUTED, 1.0));
            continue;
        }
        drawing.fill(tiles.clone(), fill);
        if verdict == Verdict::Hit {
            drawing.stroke(tiles, Pen::solid(TEXT, (side / 40.0).min(1.6)));
        }
        for (row, column) in grid.judged(verdict) {
            write(&grid.label(row, column), tile(row, column), 0.4 * side, colour, drawing);
        }
    }
}

pub struct ListedRoll {
    /// Each die that is drawn, and how many it stands for.
    pub dice: Vec<(Landed, u64)>,
    pub ways: String,
    pub reason: String,
    pub wording: Wording,
}

pub fn paint_rolls(rolls: &[ListedRoll], mut area: Rect, drawing: &mut Drawing) {
    let dice = || rolls.iter().flat_map(|roll| &roll.dice);
    let in_pips = pips::suit(dice().map(|(die, _)| (die.kind, die.face)));
    let is_tallied = dice().any(|(_, times)| *times > 1);
    let most = rolls.iter().map(|roll| roll.dice.len().min(MOST_DICE + 1)).max().unwrap_or(1);
    // A tallied die needs as much room again for its number.
    let sides = (most * (1 + usize::from(is_tallied))) as f64;
    let side = ROLL_LINE.min(0.48 * area.width / sides);
    let ways = rolls.iter().map(|roll| WAYS.width(&roll.ways)).fold(0.0, f64::max);

    for roll in rolls {
        let mut line = area.take_top(ROLL_LINE);
        let mut left = line.take_left(sides * side).inset(0.0, (ROLL_LINE - side) / 2.0);
        for (die, times) in roll.dice.iter().take(MOST_DICE) {
            let face = if die.negative { -die.face } else { die.face };
            let room = left.take_left(side).inset(0.1 * side, 0.1 * side);
            let colour = if die.kept { TEXT } else { GREY };
            paint_die((die.kind, face), in_pips, roll.wording, colour, room, drawing);
            if is_tallied {
                write(&format!("×{times}"), left.take_left(side), 0.4 * side, TEXT, drawing);
            }
        }
        if roll.dice.len() > MOST_DICE {
            write("…", left, 0.4 * side, TEXT, drawing);
        }
        drawing.text((line.left + 20.0 + ways, line.up(0.5)), &roll.ways, WAYS);
        line.take_left(ways + 40.0);
        drawing.fit_text((line.left, line.up(0.5)), &roll.reason, REASON, line.width, 0.0);
    }
}

fn paint_die(
    (kind, face): (DieKind, i64),
    in_pips: bool,
    wording: Wording,
    colour: Colour,
    room: Rect,
    drawing: &mut Drawing,
) {
    let pen = Pen::solid(colour, (room.width / 28.0).min(1.8));
    let is_round = matches!(kind, DieKind::Coin | DieKind::Spinner);
    drawing.stroke(Path::rounded(room, if is_round { 0.5 } else { 0.18 } * room.width), pen);
    let Some(pips) = pips::of(kind, face).filter(|_| in_pips) else {
        return write(&kind.face(face, wording), room, 0.55 * room.width, colour, drawing);
    };
    let square = room.inset(0.11 * room.width, 0.11 * room.width);
    let pip = |&(x, y)| Path::disc(square.cell((x, 3), (y, 3)).centre(), 0.085 * room.width);
    drawing.fill(pips.iter().map(pip).collect(), colour);
}

/// Centres `text` in `room`, at `size` or as much smaller as it takes.
fn write(text: &str, room: Rect, size: f64, colour: Colour, drawing: &mut Drawing) {
    let style =
        Type::new(size, colour).anchored(Anchor::Middle).shrunk(text, 0.9 * room.width, 0.0);
    if style.size >= LEAST_TYPE {
        drawing.text(room.centre(), text, style);
    }
}
