//! Paints one die.

use super::drawing::{Anchor, Colour, Drawing, Path, Pen, Rect, Type};
use crate::{dice::DieKind, figure::pips, language::Wording};

/// Smaller text would only be a smudge.
const LEAST_TYPE: f64 = 4.0;

pub fn paint(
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
pub fn write(text: &str, room: Rect, size: f64, colour: Colour, drawing: &mut Drawing) {
    let style =
        Type::new(size, colour).anchored(Anchor::Middle).shrunk(text, 0.9 * room.width, 0.0);
    if style.size >= LEAST_TYPE {
        drawing.text(room.centre(), text, style);
    }
}
