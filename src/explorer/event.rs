//! What can happen to the explorer.

use crossterm::event::KeyEvent;
use ratatui::layout::Size;

use super::{
    canvas::Target,
    jobs::Done,
    save::{
        autosave::{FileId, Kept},
        open::Opened,
    },
};

pub enum AppEvent {
    Key(KeyEvent),
    Paste(String),
    Click(Target),
    /// So many notches of the wheel, downwards.
    Wheel(isize),
    Resized(Size),
    Tick,
    Done(Done),
    /// So many hundredths of a save are done.
    Saving(u64),
    /// What to tell the user about a save.
    Saved(Result<String, String>),
    /// Where a class's real rolls have just been written.
    Autosaved(FileId, Kept),
    Opened(Opened),
}
