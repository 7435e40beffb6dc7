//! Runs a student's program or a compiler once, within limits of time, memory and output.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    iter::successors,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use tempfile::tempfile;

use super::supervisor::leftovers;
use crate::{
    diagnosis::{MAX_BYTES, read_text},
    report::diagnosis::Breakdown,
};

const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// Listing the processes takes a few milliseconds, so memory is measured only this often.
const POLLS_PER_MEASUREMENT: u32 = 16;
/// On Windows an id can be reused, so a line of parents may run in a circle.
const MOST_ANCESTORS: usize = 64;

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
    let mut child = leftovers().start(&mut command)?;
    if let Some(mut pipe) = child.stdin.take() {
        // A program that takes n as an argument may have ended without reading it.
        let _ = pipe.write_all(format!("{input}\n").as_bytes());
    }

    let length = |file: &File| file.metadata().map_or(0, |it| it.len() as usize);
    let (mut system, mut polls) = (System::new(), 0_u32);
    let (mut answered, mut started) = (0, Instant::now());
    let ended = loop {
        let status = child.try_wait().transpose();
        let written = answers.map_or(0, length);
        if written > answered {
            (answered, started) = (written, Instant::now());
        }
        polls += 1;
        let is_measured = polls.is_multiple_of(POLLS_PER_MEASUREMENT);
        let is_endless = answered.max(length(&output)).max(length(&error)) > MAX_BYTES;
        match status {
            _ if is_endless => break Err(Breakdown::EndlessOutput),
            Some(status) => break Ok(status),
            None if is_measured && memory_in_use(&mut system) > limits.bytes => {
                break Err(Breakdown::Memory(limits.bytes));
            }
            None if started.elapsed() >= limits.time => break Err(Breakdown::Timeout(limits.time)),
            None => thread::sleep(POLL_INTERVAL),
        }
    };
    // Whatever the program started could go on writing until it has been ended too.
    leftovers().end_program();
    let status = match ended {
        Ok(status) => status?,
        Err(breakdown) => return Ok(Err(breakdown)),
    };
    let (output, error) = (text_of(&output)?, text_of(&error)?);
    if status.success() {
        return Ok(Ok(output));
    }
    let error = if error.trim().is_empty() { output } else { error };
    Ok(Err(Breakdown::Crash(status, error)))
}

/// What all of our descendants hold together. A limit set by the system would count address space,
/// of which Java, Go, Node and the address sanitizer reserve far more than they use.
fn memory_in_use(system: &mut System) -> u64 {
    let only_memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, only_memory);
    let is_ours = |process: &&Process| {
        let parents = successors(process.parent(), |&id| system.process(id)?.parent());
        parents.take(MOST_ANCESTORS).any(|id| id == Pid::from_u32(std::process::id()))
    };
    system.processes().values().filter(is_ours).map(Process::memory).sum()
}

/// What a program wrote to `file`, as far as the limit.
pub fn text_of(mut file: &File) -> io::Result<String> {
    file.rewind()?;
    Ok(read_text(file.take(MAX_BYTES as u64))?.unwrap_or_default())
}
