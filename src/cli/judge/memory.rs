//! Measures the memory of the programs that this process has started.
//!
//! A limit set by the system would count address space, of which Java, Go, Node and the address
//! sanitizer reserve far more than they use.

use std::{
    iter::successors,
    time::{Duration, Instant},
};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing the processes takes a few milliseconds, so it is done only this often.
const INTERVAL: Duration = Duration::from_millis(40);
/// On Windows an id can be reused, so a line of parents may run in a circle.
const MOST_ANCESTORS: usize = 64;

pub struct MemoryMeter {
    system: System,
    measured: Instant,
    bytes: u64,
}

impl MemoryMeter {
    pub fn new() -> Self {
        Self { system: System::new(), measured: Instant::now(), bytes: 0 }
    }

    /// What all of our descendants held together, a moment ago.
    pub fn bytes(&mut self) -> u64 {
        if self.measured.elapsed() >= INTERVAL {
            let only_memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, only_memory);
            let is_ours = |process: &&Process| {
                let parents = successors(process.parent(), |&id| self.system.process(id)?.parent());
                parents.take(MOST_ANCESTORS).any(|id| id == Pid::from_u32(std::process::id()))
            };
            self.bytes =
                self.system.processes().values().filter(is_ours).map(Process::memory).sum();
            self.measured = Instant::now();
        }
        self.bytes
    }
}
