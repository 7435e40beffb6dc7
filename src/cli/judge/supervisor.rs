//! Makes sure that a student's program, and every process that it starts, ends with its run.

use std::{
    io,
    process::{Child, Command},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Holds the process id of the running program, which leads its own process group. The lock is
/// held while a program is started or ended, so that a signal can't slip in between.
#[derive(Clone, Default)]
pub struct Supervisor(Arc<Mutex<Option<u32>>>);

/// A program that is ended, with all that it started, when this is dropped.
pub struct Running<'a> {
    pub child: Child,
    supervisor: &'a Supervisor,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let supervisor = Self::default();
        #[cfg(unix)]
        system::watch(supervisor.clone())?;
        Ok(supervisor)
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Running<'_>> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut leader = self.leader();
        let child = command.spawn()?;
        *leader = Some(child.id());
        Ok(Running { child, supervisor: self })
    }

    fn leader(&self) -> MutexGuard<'_, Option<u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let mut leader = self.supervisor.leader();
        leader.take().into_iter().for_each(system::end);
    }
}

#[cfg(unix)]
mod system {
    use std::{fs, io, thread};

    use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    use super::Supervisor;

    /// The program is in a process group of its own, which Ctrl-C doesn't reach. So when a signal
    /// ends this process, the program has to be ended first.
    pub fn watch(supervisor: Supervisor) -> io::Result<()> {
        // Orphans then become our children, even those that left the group.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        thread::spawn(move || {
            for signal in &mut signals {
                let mut leader = supervisor.leader();
                leader.take().into_iter().for_each(end);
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
