//! A program on a pseudo-terminal, with an emulator to read its screen.

use std::{
    io::{Read, Write},
    process::{Child, ExitStatus},
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal, kill_process},
    termios::{LocalModes, tcgetattr},
};

/// Only a test that is going to fail ever waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pty: Option<pty_process::blocking::Pty>,
    child: Child,
    pub emulator: vt100::Parser,
    /// Everything that the program has written.
    pub written: Vec<u8>,
}

/// A command with nothing in its environment but a terminal type and a locale.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> pty_process::blocking::Command {
    pty_process::blocking::Command::new(program)
        .env_clear()
        .env("TERM", "xterm-256color")
        .env("LANG", "C.UTF-8")
}

/// The emulator, unlike the program, can't be any smaller.
fn at_least_two(size: u16) -> std::num::NonZero<u16> {
    size.max(2).try_into().unwrap()
}

impl Terminal {
    pub fn run(command: pty_process::blocking::Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let child = command.spawn(pts).unwrap();
        Self {
            pty: Some(pty),
            child,
            emulator: vt100::Parser::new(at_least_two(24), at_least_two(80), 0),
            written: Vec::new(),
        }
    }

    fn pty(&self) -> &pty_process::blocking::Pty {
        self.pty.as_ref().unwrap()
    }

    /// Types without waiting for the program, which may need its output read first.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        for chunk in keys.as_bytes().chunks(3072) {
            self.pty().write_all(chunk).unwrap();
            while self.read(Duration::ZERO) {}
        }
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.pty().resize(pty_process::Size::new(rows, columns)).unwrap();
        self.emulator.screen_mut().set_size(at_least_two(rows), at_least_two(columns));
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    /// Takes in what comes within `wait`, and tells whether anything did.
    fn read(&mut self, wait: Duration) -> bool {
        let mut bytes = [0; 1 << 16];
        let Some(mut pty) = self.pty.as_ref() else { return false };
        let ready =
            poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&Timespec::try_from(wait).unwrap()))
                == Ok(1);
        let count = if ready { pty.read(&mut bytes).unwrap_or(0) } else { 0 };
        self.emulator.process(&bytes[..count]);
        self.written.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "still waiting, at:\n{}",
                self.emulator.screen().contents()
            );
            self.read(Duration::from_millis(20));
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|terminal| terminal.emulator.screen().contents().contains(text))
    }

    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        self.until(|terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read(Duration::ZERO) {}
        self.child.wait().unwrap()
    }

    /// Whether every mode that a full-screen program sets is off.
    pub fn modes_are_off(&self) -> bool {
        let screen = self.emulator.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen() || screen.hide_cursor() || mouse)
    }

    pub fn is_whole(&self) -> bool {
        let cooked = tcgetattr(self.pty())
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG);
        cooked && self.modes_are_off() && !self.emulator.screen().bracketed_paste()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
