//! Runs a student's program or a compiler once, within limits of time, memory and output.

use std::{
    io::{self, Read, Write},
    path::Path,
    process::{Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use super::{memory::MemoryMeter, supervisor::Supervisor};
use crate::diagnosis::read_text;

const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// How long to wait for the last of the output, once the program has ended.
const DRAIN_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// The memory of the program and of all that it starts.
    pub bytes: u64,
}

impl Limits {
    pub const RUN: Self = Self { time: Duration::from_secs(5), bytes: 512 << 20 };
    pub const BUILD: Self = Self { time: Duration::from_secs(60), bytes: 2 << 30 };
}

/// A command, and how to run it.
pub struct Launch<'a> {
    pub command: Command,
    /// The line that is written to its standard input.
    pub input: String,
    /// The file to which it writes its answers, if it doesn't print them. Its standard output is
    /// then thrown away, however much there is, and each answer has the whole limit of time.
    pub answers: Option<&'a Path>,
    pub limits: Limits,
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
    OutOfMemory,
    EndlessOutput,
}

pub fn run(launch: Launch, supervisor: &Supervisor) -> io::Result<Ending> {
    let Launch { mut command, input, answers, limits } = launch;
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    command.stdout(if answers.is_none() { Stdio::piped() } else { Stdio::null() });
    let mut running = supervisor.start(&mut command)?;
    if let Some(mut pipe) = running.child.stdin.take() {
        // A program that takes n as an argument may have ended without reading it.
        let _ = pipe.write_all(format!("{input}\n").as_bytes());
    }
    let mut output = Capture::of(running.child.stdout.take());
    let mut error = Capture::of(running.child.stderr.take());

    let mut memory = MemoryMeter::new();
    let (mut answered, mut started) = (0, Instant::now());
    let ended = loop {
        let length = answers.and_then(|file| file.metadata().ok()).map_or(0, |file| file.len());
        if length > answered {
            (answered, started) = (length, Instant::now());
        }
        if let Some(status) = running.child.try_wait()? {
            break Ok(status);
        } else if output.has_overflowed() || error.has_overflowed() {
            break Err(Ending::EndlessOutput);
        } else if memory.bytes() > limits.bytes {
            break Err(Ending::OutOfMemory);
        } else if started.elapsed() >= limits.time {
            break Err(Ending::Timeout);
        }
        thread::sleep(POLL_INTERVAL);
    };
    // Whatever the program started holds the pipes open until it has been ended too.
    drop(running);
    let (Captured::Text(output), Captured::Text(error)) = (output.finish(), error.finish()) else {
        return Ok(Ending::EndlessOutput);
    };
    Ok(match ended {
        Ok(status) if status.success() => Ending::Finished(output),
        Ok(status) if error.trim().is_empty() => Ending::Failed { status, error: output },
        Ok(status) => Ending::Failed { status, error },
        Err(stopped) => stopped,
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
