//! Paints a list of unordered rolls, each with its ways.

use super::{
    die::{self, write},
    drawing::{Anchor, Drawing, Rect, Type},
    palette::{GREY, MUTED, TEXT},
};
use crate::{distribution::roller::Landed, figure::pips, language::Wording};

/// The height of one roll.
pub const LINE: f64 = 54.0;
/// A roll with more dice than this ends in an ellipsis.
const MOST_DICE: usize = 12;
const WAYS: Type = Type::new(18.0, TEXT).anchored(Anchor::End);
const REASON: Type = Type::new(16.0, MUTED);

pub struct ListedRoll {
    /// Each die that is drawn, and how many it stands for.
    pub dice: Vec<(Landed, u64)>,
    pub ways: String,
    pub reason: String,
    pub wording: Wording,
}

pub fn paint(rolls: &[ListedRoll], mut area: Rect, drawing: &mut Drawing) {
    let dice = || rolls.iter().flat_map(|roll| &roll.dice);
    let in_pips = pips::suit(dice().map(|(die, _)| (die.kind, die.face)));
    let is_tallied = dice().any(|(_, times)| *times > 1);
    let most = rolls.iter().map(|roll| roll.dice.len().min(MOST_DICE + 1)).max().unwrap_or(1);
    // A tallied die needs as much room again for its number.
    let sides = (most * (1 + usize::from(is_tallied))) as f64;
    let side = LINE.min(0.48 * area.width / sides);
    let ways = rolls.iter().map(|roll| WAYS.width(&roll.ways)).fold(0.0, f64::max);

    for roll in rolls {
        let mut line = area.take_top(LINE);
        let mut left = line.take_left(sides * side).inset(0.0, (LINE - side) / 2.0);
        for (die, times) in roll.dice.iter().take(MOST_DICE) {
            let face = if die.negative { -die.face } else { die.face };
            let room = left.take_left(side).inset(0.1 * side, 0.1 * side);
            let colour = if die.kept { TEXT } else { GREY };
            die::paint((die.kind, face), in_pips, roll.wording, colour, room, drawing);
            if is_tallied {
                write(&format!("×{times}"), left.take_left(side), 0.4 * side, TEXT, drawing);
            }
        }
        if roll.dice.len() > MOST_DICE {
            write("…", left, 0.4 * side, TEXT, drawing);
        }
        drawing.text((line.left + 20.0 + ways, line.up(0.5)), &roll.ways, WAYS);
        line.take_left(ways + 40.0);
        let style = REASON.shrunk(&roll.reason, line.width, 0.0);
        drawing.text((line.left, line.up(0.5)), &roll.reason, style);
    }
}
