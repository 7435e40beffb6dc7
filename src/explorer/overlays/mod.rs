//! What opens over a view and takes the keys until it closes.

pub mod dice;
pub mod digits;
mod field;
pub mod menu;
pub mod question;

use ratatui::layout::Rect;

use super::{app::App, canvas::Canvas, event::AppEvent, keys::Key, session::Session};

/// What an overlay does once it has dealt with an event.
#[derive(PartialEq, Eq)]
pub enum After {
    Stay,
    Close,
}

pub trait Overlay {
    /// The keys that the footer shows, with their messages.
    fn hints(&self) -> Vec<(Key, &'static str)>;

    /// `key` is the key that `event` is, or that it clicked on.
    fn handle(&mut self, event: &AppEvent, key: Option<Key>, app: &mut App) -> After;

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect);

    /// The rows at the foot of the screen that the view must leave to it, so as to be seen whole.
    fn rows_of_its_own(&self, _session: &Session) -> usize {
        0
    }

    /// Whether it takes letters and digits as text.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether it is bare text, edge to edge, to be selected with the mouse.
    fn is_selectable(&self) -> bool {
        false
    }
}
