//! The interactive explorer.
//!
//! ```text
//! key ─▶ App::update ─▶ App::job ─▶ worker ─▶ Distribution ─▶ screen::draw ─▶ frame
//! ```
//!
//! [`App`](app::App) does no I/O and drawing changes nothing, so any screen can be tested as keys
//! in, picture out. Only [`event_loop`], [`terminal`] and [`save`] touch the world.

mod app;
mod canvas;
mod cursor;
mod cut;
mod event;
mod event_loop;
mod jobs;
mod keymap;
mod keys;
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

use std::{io, sync::Arc};

use crate::{distribution::Distribution, language::Wording, lesson::Lesson};

pub(crate) enum Start {
    Dice(Arc<Distribution>),
    Lesson(Lesson),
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
    event_loop::run(app::App::new(start, options), options.mouse)
}
