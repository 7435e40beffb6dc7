//! Runs a student's program or a compiler once, within limits of time and output.

use std::{
    io::{self, Read, Write},
    process::{Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use super::supervisor::Supervisor;
use crate::diagnosis::read_text;

pub const TIME_LIMIT: Duration = Duration::from_secs(5);
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// How long to wait for the last of the output, once the program has ended.
const DRAIN_TIME: Duration = Duration::from_secs(1);

/// A command, and how to run it.
pub struct Launch {
    pub command: Command,
    /// The number of dice, which is written to its standard input.
    pub n: Option<u64>,
    /// If not, its standard output is thrown away, however much there is.
    pub keeps_output: bool,
    pub time_limit: Duration,
}

impl Launch {
    pub fn new(command: Command) -> Self {
        Self { command, n: None, keeps_output: true, time_limit: TIME_LIMIT }
    }
}

/// How a run ended.
pub enum Ending {
    /// With its standard output.
    Finished(String),
    Failed {
        status: ExitStatus,
        error: String,
    },
    Timeout,
    EndlessOutput,
}

pub fn run(launch: Launch, supervisor: &Supervisor) -> io::Result<Ending> {
    let Launch { mut command, n, keeps_output, time_limit } = launch;
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    command.stdout(if keeps_output { Stdio::piped() } else { Stdio::null() });
    let mut running = supervisor.start(&mut command)?;
    if let Some((mut input, n)) = running.child.stdin.take().zip(n) {
        // A program that takes n as an argument may have ended without reading it.
        let _ = input.write_all(format!("{n}\n").as_bytes());
    }
    let mut output = Capture::of(running.child.stdout.take());
    let mut error = Capture::of(running.child.stderr.take());

    let deadline = Instant::now() + time_limit;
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
    let (Captured::Text(output), Captured::Text(error)) = (output.finish(), error.finish()) else {
        return Ok(Ending::EndlessOutput);
    };
    Ok(match status {
        Some(status) if status.success() => Ending::Finished(output),
        Some(status) if error.trim().is_empty() => Ending::Failed { status, error: output },
        Some(status) => Ending::Failed { status, error },
        None => Ending::Timeout,
    })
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
