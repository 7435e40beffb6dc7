//! Runs a student's program or a compiler once, within limits of time, memory and output.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::tempfile;

use super::{memory::MemoryMeter, supervisor::Supervisor};
use crate::diagnosis::{MAX_BYTES, read_text};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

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
    pub answers: Option<&'a File>,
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

/// Its output goes to files and not to pipes, so nothing has to read it while it runs.
pub fn run(launch: Launch, supervisor: &Supervisor) -> io::Result<Ending> {
    let Launch { mut command, input, answers, limits } = launch;
    let (output, error) = (tempfile()?, tempfile()?);
    command.stdin(Stdio::piped()).stderr(error.try_clone()?);
    command.stdout(if answers.is_none() { output.try_clone()?.into() } else { Stdio::null() });
    let mut running = supervisor.start(&mut command)?;
    if let Some(mut pipe) = running.child.stdin.take() {
        // A program that takes n as an argument may have ended without reading it.
        let _ = pipe.write_all(format!("{input}\n").as_bytes());
    }

    let length = |file: &File| file.metadata().map_or(0, |it| it.len() as usize);
    let mut memory = MemoryMeter::new();
    let (mut answered, mut started) = (0, Instant::now());
    let status = loop {
        let status = running.child.try_wait()?;
        let written = answers.map_or(0, length);
        if written > answered {
            (answered, started) = (written, Instant::now());
        }
        match status {
            _ if answered.max(length(&output)).max(length(&error)) > MAX_BYTES => {
                return Ok(Ending::EndlessOutput);
            }
            Some(status) => break status,
            None if memory.bytes() > limits.bytes => return Ok(Ending::OutOfMemory),
            None if started.elapsed() >= limits.time => return Ok(Ending::Timeout),
            None => thread::sleep(POLL_INTERVAL),
        }
    };
    // Whatever the program started could go on writing until it has been ended too.
    drop(running);
    let (output, error) = (text_of(&output)?, text_of(&error)?);
    Ok(match status.success() {
        true => Ending::Finished(output),
        false if error.trim().is_empty() => Ending::Failed { status, error: output },
        false => Ending::Failed { status, error },
    })
}

/// What a program wrote to `file`, as far as the limit.
pub fn text_of(mut file: &File) -> io::Result<String> {
    file.rewind()?;
    Ok(read_text(file.take(MAX_BYTES as u64))?.unwrap_or_default())
}
