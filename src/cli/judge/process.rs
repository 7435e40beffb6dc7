//! Runs a student's program or a compiler once, within limits of time, memory and output.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::tempfile;

use super::{memory::MemoryMeter, supervisor::Running};
use crate::{
    diagnosis::{MAX_BYTES, read_text},
    report::diagnosis::Breakdown,
};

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

/// What a run printed, or what stopped it.
pub type Ending = Result<String, Breakdown>;

/// Runs `command` with a line of `input`. Its output goes to files and not to pipes, so nothing has
/// to read it meanwhile. If it writes to a file of `answers`, its standard output is thrown away,
/// however much there is, and each answer has the whole limit of time.
pub fn run(
    mut command: Command,
    input: &str,
    answers: Option<&File>,
    limits: Limits,
) -> io::Result<Ending> {
    let (output, error) = (tempfile()?, tempfile()?);
    command.stdin(Stdio::piped()).stderr(error.try_clone()?);
    command.stdout(if answers.is_none() { output.try_clone()?.into() } else { Stdio::null() });
    let mut running = Running::start(&mut command)?;
    if let Some(mut pipe) = running.0.stdin.take() {
        // A program that takes n as an argument may have ended without reading it.
        let _ = pipe.write_all(format!("{input}\n").as_bytes());
    }

    let length = |file: &File| file.metadata().map_or(0, |it| it.len() as usize);
    let mut memory = MemoryMeter::new();
    let (mut answered, mut started) = (0, Instant::now());
    let status = loop {
        let status = running.0.try_wait()?;
        let written = answers.map_or(0, length);
        if written > answered {
            (answered, started) = (written, Instant::now());
        }
        match status {
            _ if answered.max(length(&output)).max(length(&error)) > MAX_BYTES => {
                return Ok(Err(Breakdown::EndlessOutput));
            }
            Some(status) => break status,
            None if memory.bytes() > limits.bytes => {
                return Ok(Err(Breakdown::Memory(limits.bytes)));
            }
            None if started.elapsed() >= limits.time => {
                return Ok(Err(Breakdown::Timeout(limits.time)));
            }
            None => thread::sleep(POLL_INTERVAL),
        }
    };
    // Whatever the program started could go on writing until it has been ended too.
    drop(running);
    let (output, error) = (text_of(&output)?, text_of(&error)?);
    if status.success() {
        return Ok(Ok(output));
    }
    let error = if error.trim().is_empty() { output } else { error };
    Ok(Err(Breakdown::Crash { status: status.to_string(), error }))
}

/// What a program wrote to `file`, as far as the limit.
pub fn text_of(mut file: &File) -> io::Result<String> {
    file.rewind()?;
    Ok(read_text(file.take(MAX_BYTES as u64))?.unwrap_or_default())
}
