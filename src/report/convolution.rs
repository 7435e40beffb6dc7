//! The words around the pictures of one more die.

use super::{NAME_IN_A_TITLE, short_name};
use crate::{
    figure::{
        Figure, Room,
        convolution::{OneMoreDie, Picture, copies::Stage},
    },
    language::t,
};

/// The rows of text that a picture is high, on paper.
const ROWS_ON_PAPER: f64 = 14.0;
/// The columns for the name of the old dice or the new, beside the picture.
const NAME: usize = 10;

/// What the old dice and the new are called.
pub fn names(step: &OneMoreDie) -> [String; 2] {
    [step.before, step.after].map(|of| match of.pool().dice() {
        0 => t!(step.wording, "no-dice"),
        _ if of.pool().to_string().len() <= NAME => of.pool().to_string(),
        dice => t!(step.wording, "so-many-dice", count = dice),
    })
}

/// How the copies make the new shape. It follows the name of the old one.
pub fn recipe(step: &OneMoreDie) -> String {
    let copies = step.copies();
    let id = match copies.iter().any(|shifts| shifts.start() < shifts.end()) {
        true => "copies-grouped",
        false if step.has_factors() => "copies-scaled",
        false => "copies-recipe",
    };
    t!(step.wording, id, dice = names(step)[1])
}

pub fn title(step: &OneMoreDie) -> String {
    let dice = short_name(step.after.pool(), NAME_IN_A_TITLE, step.wording);
    t!(step.wording, "copies-title", dice = dice, before = names(step)[0])
}

pub fn on_paper(step: &OneMoreDie, picture: Picture, room: Room) -> Figure {
    let [old, new] = names(step);
    match picture {
        Picture::Copies => {
            let name = format!("{old}: {}", recipe(step));
            step.copies_figure(&Stage::Stacked, &name, room, ROWS_ON_PAPER)
        }
        Picture::Window => step.window_figure(0.0, [&old, &new], room, ROWS_ON_PAPER),
    }
}
