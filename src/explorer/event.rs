//! What can happen to the explorer, and what it can ask to have done.

use std::{io, sync::mpsc::Sender};

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::Size;

use super::{
    canvas::Target,
    jobs::Done,
    save::{
        Document,
        autosave::{Change, FileId, Kept},
        open::{OpenRequest, Opened},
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

/// What the event loop must do for the app.
pub enum Effect {
    Quit,
    Suspend,
    Copy(String),
    Save(Vec<Document>),
    Autosave(Change),
    Open(OpenRequest),
}

/// What wakes the event loop.
pub enum LoopMessage {
    Input(io::Result<Event>),
    App(AppEvent),
    /// The process was stopped and has been continued.
    #[cfg_attr(not(unix), expect(dead_code, reason = "there are no signals"))]
    Resumed,
}

/// How other threads reach the event loop.
#[derive(Clone)]
pub struct Outbox(pub Sender<LoopMessage>);

impl Outbox {
    /// This fails only once the loop has ended, and then nobody is waiting.
    pub fn wake(&self, message: LoopMessage) {
        let _ = self.0.send(message);
    }

    pub fn send(&self, event: AppEvent) {
        self.wake(LoopMessage::App(event));
    }
}
