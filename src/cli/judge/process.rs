//! Runs a student's program once, within limits of time and output.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use super::supervisor::Supervisor;
use crate::{diagnosis::read_text, report::diagnosis::Breakdown};

const TIME_LIMIT: Duration = Duration::from_secs(5);
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// How long to wait for the last of the output, once the program has ended.
const DRAIN_TIME: Duration = Duration::from_secs(1);

pub struct Runner<'a> {
    /// The program, then its arguments.
    words: &'a [OsString],
    supervisor: Supervisor,
}

impl<'a> Runner<'a> {
    pub fn new(words: &'a [OsString]) -> io::Result<Self> {
        Ok(Self { words, supervisor: Supervisor::new()? })
    }

    /// What the program prints for `n` dice, or how it fails to.
    pub fn run(&self, n: u64) -> io::Result<Result<String, Breakdown>> {
        let with_n = |word: &OsString| {
            word.to_str().map_or(word.clone(), |word| word.replace("{n}", &n.to_string()).into())
        };
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(with_n));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = self.supervisor.start(&mut command)?;
        if let Some(mut input) = running.child.stdin.take() {
            // A program that takes n as an argument may have ended without reading it.
            let _ = input.write_all(format!("{n}\n").as_bytes());
        }
        let mut output = Capture::of(running.child.stdout.take());
        let mut error = Capture::of(running.child.stderr.take());

        let deadline = Instant::now() + TIME_LIMIT;
        let status = loop {
            let status = running.child.try_wait()?;
            let is_endless = output.has_overflowed() || error.has_overflowed();
            if status.is_some() || is_endless || Instant::now() >= deadline {
                break status;
            }
            thread::sleep(POLL_INTERVAL);
        };
        // Whatever the program started holds the pipes open until it has been ended too.
        drop(running);
        let (Captured::Text(output), Captured::Text(error)) = (output.finish(), error.finish())
        else {
            return Ok(Err(Breakdown::EndlessOutput));
        };
        Ok(match status {
            Some(status) if status.success() => Ok(output),
            Some(status) => {
                let error = if error.trim().is_empty() { output } else { error };
                Err(Breakdown::Crash { status: status.to_string(), error })
            }
            None => Err(Breakdown::Timeout(TIME_LIMIT)),
        })
    }
}

/// One of a program's output pipes, which a thread reads so that the program is never held up.
struct Capture {
    receiver: Receiver<Captured>,
    received: Option<Captured>,
}

enum Captured {
    Text(String),
    TooLong,
}

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let text = read_text(pipe?).ok()?;
            sender.send(text.map_or(Captured::TooLong, Captured::Text)).ok()
        });
        Self { receiver, received: None }
    }

    fn has_overflowed(&mut self) -> bool {
        if let Ok(captured) = self.receiver.try_recv() {
            self.received = Some(captured);
        }
        matches!(self.received, Some(Captured::TooLong))
    }

    /// All that came through the pipe. One that fails, or never closes, counts as empty.
    fn finish(self) -> Captured {
        let captured = self.received.or_else(|| self.receiver.recv_timeout(DRAIN_TIME).ok());
        captured.unwrap_or(Captured::Text(String::new()))
    }
}
