//! Takes the terminal over, and restores it however the program ends.

use std::{
    io::{self, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste},
    execute, queue,
    style::ResetColor,
    terminal::{
        BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
        disable_raw_mode, enable_raw_mode,
    },
};
use ratatui::{
    backend::CrosstermBackend,
    buffer::{Buffer, CellWidth},
    layout::Size,
    style::Modifier,
};

use super::{canvas::Drawn, event::Outbox, save::autosave};
use crate::report::file;

/// Whether the terminal is in raw mode on the alternate screen, and so must be restored.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Collects output and writes it in one go, so that no other thread's [`restore`] can land in
/// the middle of a frame. Once the terminal is given back it writes nothing, and never fails:
/// ratatui would panic at that while it is being dropped.
#[derive(Default)]
struct FrameWriter(Vec<u8>);

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let (mut stdout, bytes) = (io::stdout().lock(), std::mem::take(&mut self.0));
        if TAKEN.load(Ordering::SeqCst) {
            stdout.write_all(&bytes).and_then(|()| stdout.flush())
        } else {
            Ok(())
        }
    }
}

pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<FrameWriter>>,
    wants_mouse: bool,
    has_mouse: bool,
}

impl Terminal {
    pub fn open(wants_mouse: bool, outbox: Outbox) -> io::Result<Self> {
        // A panic on any thread ends the program: the others would carry on in a cooked terminal.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave(|| {
                report(info);
                std::process::exit(101)
            })
        }));
        platform::watch(outbox)?;
        let screen = ratatui::Terminal::new(CrosstermBackend::new(FrameWriter::default()))?;
        let mut terminal = Self { screen, wants_mouse, has_mouse: false };
        terminal.take()?;
        Ok(terminal)
    }

    fn take(&mut self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        self.has_mouse = false;
        execute!(stdout, EnterAlternateScreen)?;
        // Old Windows consoles have no bracketed paste, and pasting then arrives as keys.
        let _ = execute!(stdout, EnableBracketedPaste);
        Ok(())
    }

    /// Lets go of the mouse while there is text to select with it.
    pub fn set_selectable(&mut self, selectable: bool) -> io::Result<()> {
        let capture = self.wants_mouse && !selectable;
        match (std::mem::replace(&mut self.has_mouse, capture), capture) {
            (false, true) => platform::capture_mouse(self.screen.backend_mut()),
            (true, false) => execute!(self.screen.backend_mut(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer) -> Drawn) -> io::Result<Drawn> {
        let mut drawn = Drawn::default();
        queue!(self.screen.backend_mut(), BeginSynchronizedUpdate)?;
        self.screen.draw(|frame| {
            drawn = draw(frame.buffer_mut());
            mark_covered_cells(frame.buffer_mut());
            if let Some(caret) = drawn.caret {
                frame.set_cursor_position(caret);
            }
        })?;
        execute!(self.screen.backend_mut(), EndSynchronizedUpdate)?;
        Ok(drawn)
    }

    pub fn size(&self) -> io::Result<Size> {
        self.screen.size()
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.screen.backend_mut(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Gives the terminal back to the shell until `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        platform::stop();
        self.resume()
    }

    /// Sets the terminal up again, whatever was done to it while the process was stopped.
    pub fn resume(&mut self) -> io::Result<()> {
        disable_raw_mode()?;
        self.take()?;
        self.forget_screen()
    }

    /// Makes the next frame paint every cell.
    pub fn forget_screen(&mut self) -> io::Result<()> {
        // `clear` would ask for the cursor's position, and the input thread would eat the reply.
        let size = self.screen.size()?;
        self.screen.resize(size.into())
    }
}

/// The cell under the right half of a wide character keeps its old colour in xterm, and shows it
/// again when the character goes. ratatui takes that cell for a blank and would not repaint it, so
/// it gets a mark that no drawn cell has. The mark itself is never sent.
fn mark_covered_cells(buffer: &mut Buffer) {
    let mut is_covered = false;
    for cell in &mut buffer.content {
        cell.modifier.set(Modifier::HIDDEN, is_covered);
        is_covered = cell.cell_width() > 1;
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave(|| ());
    }
}

/// Does what must be done before the program ends, and then calls `end`.
fn leave<T>(end: impl FnOnce() -> T) -> T {
    restore();
    autosave::finish();
    file::discard_drafts(end)
}

/// Undoes every mode. The terminal may be gone, so errors are ignored.
fn restore() {
    let mut stdout = io::stdout().lock();
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout, DisableBracketedPaste);
        let _ = execute!(stdout, DisableMouseCapture);
        let _ = execute!(stdout, EndSynchronizedUpdate, ResetColor, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}

#[cfg(unix)]
mod platform {
    use std::{
        io::{self, IsTerminal, Write},
        thread,
        time::Duration,
    };

    use crossterm::event::Event;
    use rustix::{
        process::{Signal, getpgrp, kill_current_process_group},
        termios::tcgetpgrp,
    };
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    use crate::explorer::event::{LoopMessage, Outbox};

    /// The time between checks that the terminal is still there.
    const HANGUP_CHECK: Duration = Duration::from_millis(250);

    pub fn watch(outbox: Outbox) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCONT, SIGWINCH, SIGXFSZ])?;
        thread::Builder::new().name("signals".into()).spawn(move || {
            signals.forever().for_each(|signal| match signal {
                SIGCONT => outbox.wake(LoopMessage::Resumed),
                // crossterm tells of this too, but not while it waits for the rest of an unknown key.
                SIGWINCH => outbox.wake(LoopMessage::Input(Ok(Event::Resize(0, 0)))),
                // The write that was too large then fails, and is reported.
                SIGXFSZ => {}
                _ => die_of(signal),
            });
        })?;
        // Not every closed terminal sends SIGHUP, and crossterm would spin on it for ever.
        thread::Builder::new().name("hangup".into()).spawn(|| {
            // `poll` would wait for this without waking, but on macOS it never reports it.
            while io::stdout().is_terminal() {
                thread::sleep(HANGUP_CHECK);
            }
            die_of(SIGHUP);
        })?;
        Ok(())
    }

    /// Ends as the signal would have, so that the parent sees why.
    fn die_of(signal: i32) {
        let _ = super::leave(|| emulate_default_handler(signal));
    }

    /// Stops the whole job, as Ctrl-Z does. With no shell to continue it, nothing happens.
    pub fn stop() {
        let _ = kill_current_process_group(Signal::TSTP);
        // Continued by `kill` and not by `fg`, touching the terminal would stop the process again
        // before the signal thread could end it.
        if tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp()) {
            thread::sleep(Duration::from_secs(1));
        }
    }

    /// Clicks and the wheel only. crossterm also asks for every move, which would wake the loop.
    pub fn capture_mouse(out: &mut impl Write) -> io::Result<()> {
        out.write_all(b"\x1b[?1000h\x1b[?1006h")
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io::{self, Write};

    use super::Outbox;

    pub fn watch(_: Outbox) -> io::Result<()> {
        Ok(())
    }

    pub fn stop() {}

    pub fn capture_mouse(out: &mut impl Write) -> io::Result<()> {
        crossterm::execute!(out, crossterm::event::EnableMouseCapture)
    }
}

#[cfg(all(test, unix))]
#[path = "../../tests/pty/terminal.rs"]
#[expect(dead_code, reason = "the other pseudo-terminal tests use the rest of it")]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use ratatui::buffer::Buffer;

    use super::{Outbox, Terminal, mark_covered_cells, pty};

    #[test]
    fn both_halves_of_a_wide_character_are_repainted_when_it_goes() {
        let (mut wide, blank) = (Buffer::with_lines([" 骰 "]), Buffer::with_lines(["    "]));
        mark_covered_cells(&mut wide);
        let repainted = |from: &Buffer, to: &Buffer| -> Vec<u16> {
            from.diff(to).iter().map(|(column, ..)| *column).collect()
        };
        assert_eq!(repainted(&blank, &wide), [1]);
        assert_eq!(repainted(&wide, &blank), [1, 2]);
    }

    /// No input makes the real program panic, so this test runs itself on a pseudo-terminal.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back_and_ends_the_program() {
        if std::env::var_os("PANIC_ON_A_THREAD").is_some() {
            let mut terminal = Terminal::open(true, Outbox(std::sync::mpsc::channel().0)).unwrap();
            terminal.set_selectable(false).unwrap();
            terminal.draw(|_| Default::default()).unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            loop {
                std::thread::park();
            }
        }
        let this_test = pty::command(std::env::current_exe().unwrap())
            .args(["a_panic_on_any_thread", "--nocapture"]);
        let mut terminal = pty::Terminal::run(this_test.env("PANIC_ON_A_THREAD", "1"));
        assert_eq!(terminal.sees("on purpose").ends().code(), Some(101));
        assert!(
            terminal.is_whole() && terminal.written.windows(8).any(|bytes| bytes == b"\x1b[?1049h")
        );
    }
}
