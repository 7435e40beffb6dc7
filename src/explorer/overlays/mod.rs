//! What opens over a view and takes the keys until it closes.

pub mod digits;
pub mod field;
mod line;
mod lists;
pub mod menu;
pub mod question;

use ratatui::layout::Rect;

use super::{
    canvas::Canvas,
    event::AppEvent,
    keys::{Binding, Key},
    session::Session,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AfterOverlay {
    Stay,
    /// Stay, take back the entry that was being tried, and try this one.
    Try(Option<Trial>),
    Close,
    /// Close, and do what this key does outside.
    Press(Key),
    /// Close, and open the built-in lesson with this index.
    OpenLesson(usize),
    /// Close, and go back to the lesson that the explorer was started with.
    ResumeLesson,
    /// Close, and end the lesson.
    LeaveLesson,
    /// Close, and do this entry of the view's list of choices.
    Choose(usize),
    /// Close, and tell the view which entry of a list that it offered was chosen.
    Pick(usize),
    /// Close, and save.
    Save {
        large_files: bool,
    },
    Copy(String),
}

/// An entry of a view's menu that the picture shows before it is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub entry: usize,
    /// The entry that takes it back.
    pub undo: usize,
}

pub trait Overlay {
    fn keys(&self) -> Vec<Binding<()>>;

    /// `key` is the key that `event` is, or that it clicked on.
    fn handle(&mut self, event: &AppEvent, key: Option<Key>, session: &mut Session)
    -> AfterOverlay;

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
