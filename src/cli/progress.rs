//! A progress line on standard error, for work that turns out to be long.

use std::{
    cell::Cell,
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use crate::language::text;

const QUIET_START: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);
const BAR: u64 = 30;

pub struct Progress {
    label: String,
    total: u64,
    /// When to draw next. None if nobody is watching.
    due: Cell<Option<Instant>>,
    /// The columns that the line takes now.
    drawn: Cell<usize>,
}

impl Progress {
    pub fn new(label: String, total: u64, wanted: bool) -> Self {
        let due = (wanted && io::stderr().is_terminal()).then(|| Instant::now() + QUIET_START);
        Self { label, total: total.max(1), due: Cell::new(due), drawn: Cell::new(0) }
    }

    pub fn show(&self, done: u64) {
        if self.due.get().is_none_or(|due| Instant::now() < due) {
            return;
        }
        self.due.set(Some(Instant::now() + REFRESH));
        let bar = "#".repeat((done * BAR / self.total) as usize);
        let line = format!(
            "{} [{bar:width$}] {:3}%",
            self.label,
            done * 100 / self.total,
            width = BAR as usize
        );
        self.drawn.set(text::width(&line));
        let _ = write!(io::stderr(), "\r{line}");
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn.get() > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.drawn.get());
        }
    }
}
