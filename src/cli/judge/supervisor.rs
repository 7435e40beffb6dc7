//! Makes sure that a student's program, and every process that it starts, ends with its run.

use std::{
    io,
    path::PathBuf,
    process::{Child, Command},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempDir;

/// The lock is held while a program is started or ended, so that a signal can't slip in between.
static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers { leader: None, folder: None });

/// What would be left behind if this process ended now.
struct Leftovers {
    /// The process id of the running program, which leads its own process group.
    leader: Option<u32>,
    folder: Option<TempDir>,
}

/// Tidies up when it is dropped, or when a signal ends this process.
pub struct Supervisor;

/// A program that is ended, with all that it started, when this is dropped.
pub struct Running(pub Child);

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        #[cfg(unix)]
        system::watch()?;
        Ok(Self)
    }
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut leftovers = Leftovers::lock();
        let child = command.spawn()?;
        leftovers.leader = Some(child.id());
        Ok(Self(child))
    }
}

pub fn temporary_folder() -> io::Result<PathBuf> {
    std::path::absolute(Leftovers::lock().folder.insert(TempDir::with_prefix("dicescope-")?))
}

impl Leftovers {
    fn lock() -> MutexGuard<'static, Self> {
        LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn end_program(&mut self) {
        if let Some(leader) = self.leader.take() {
            system::end(leader);
        }
    }

    fn clear(&mut self) {
        self.end_program();
        self.folder = None;
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        Leftovers::lock().end_program();
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        Leftovers::lock().clear();
    }
}

#[cfg(unix)]
mod system {
    use std::{fs, io, thread};

    use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    use super::Leftovers;
    use crate::cli::signals::fatal_signals;

    /// The program is in a process group of its own, which Ctrl-C doesn't reach. So when a signal
    /// ends this process, the program has to be ended first.
    pub fn watch() -> io::Result<()> {
        // Orphans then become our children, even those that left the group.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let mut signals = Signals::new(fatal_signals())?;
        thread::spawn(move || {
            for signal in &mut signals {
                let mut leftovers = Leftovers::lock();
                leftovers.clear();
                let _ = emulate_default_handler(signal);
            }
        });
        Ok(())
    }

    pub fn end(leader: u32) {
        let Some(leader) = Pid::from_raw(leader as i32) else { return };
        // Each of these fails only if there is nothing left for it to do.
        let _ = kill_process_group(leader, Signal::KILL);
        let _ = waitpid(Some(leader), WaitOptions::empty());
        let end_orphan = |&orphan: &Pid| {
            kill_process(orphan, Signal::KILL)
                .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()))
                .is_ok()
        };
        // Ending an orphan hands us its children in turn.
        while orphans().iter().any(end_orphan) {}
    }

    /// Our children, where the system lists them.
    fn orphans() -> Vec<Pid> {
        let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
        list.unwrap_or_default()
            .split_whitespace()
            .filter_map(|id| Pid::from_raw(id.parse().ok()?))
            .collect()
    }
}

/// The program shares our console, and so gets Ctrl-C itself.
#[cfg(not(unix))]
mod system {
    use std::process::Command;

    pub fn end(leader: u32) {
        // This fails only if the program has ended already.
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
    }
}
