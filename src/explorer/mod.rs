//! The interactive explorer.
//!
//! ```text
//! key ─▶ App::update ─▶ the wanted jobs ─▶ worker ─▶ results ─▶ Figure ─▶ screen::draw
//! ```
//!
//! [`App`](app::App) does no I/O and drawing changes nothing, so any screen can be tested as keys
//! in, picture out. Only [`event_loop`], [`terminal`] and [`save`] touch the world.

mod app;
mod canvas;
mod controls;
mod event;
mod event_loop;
mod jobs;
mod keys;
mod layout;
mod overlays;
mod save;
mod screen;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod views;
mod widgets;

use std::{env, io, sync::Arc};

use self::theme::Colours;
pub(crate) use self::{
    save::open::{Loaded, is_for_rolls},
    views::Opening,
};
use crate::{distribution::Distribution, language::Wording, lesson::Lesson};

pub(crate) enum Start {
    Dice(Arc<Distribution>),
    /// In a view that has been given something to show.
    In(Arc<Distribution>, Opening),
    Lesson(Lesson),
    /// A lesson, with one view given something to show when its turn comes.
    LessonWith(Lesson, Opening),
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub wording: Wording,
    pub colour: bool,
    pub mouse: bool,
    pub seed: u64,
}

/// Takes over the terminal until the user quits.
pub(crate) fn run(start: Start, options: Options) -> io::Result<()> {
    // crossterm ignores TERM if COLORTERM is set, even to a value that says nothing, such as yes.
    let term_has_many = env::var("TERM").is_ok_and(|term| term.contains("256"));
    let has_many = term_has_many || crossterm::style::available_color_count() >= 256;
    let colours = match (options.colour, has_many) {
        (false, _) => Colours::None,
        (true, false) => Colours::Sixteen,
        (true, true) => Colours::Many,
    };
    event_loop::run(app::App::new(start, options, colours), options.mouse)
}

/// Whether the terminal has a size. A serial line or a bare pseudo-terminal may have none.
pub(crate) fn has_room() -> bool {
    !crossterm::terminal::size().is_ok_and(|(columns, rows)| columns == 0 || rows == 0)
}
