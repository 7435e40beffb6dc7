//! Sees that nothing a student's program started outlives its run, however the run ends.

use std::{
    io,
    process::{Child, Command},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// The id of the program that is running. The lock is held while one starts or is ended.
#[derive(Clone, Default)]
pub struct Family(Arc<Mutex<Option<u32>>>);

/// A program that is ended, with all that it started, when this is dropped.
pub struct Running<'a> {
    pub child: Child,
    family: &'a Family,
}

impl Family {
    pub fn new() -> io::Result<Self> {
        let family = Self::default();
        #[cfg(unix)]
        system::watch(family.clone())?;
        Ok(family)
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Running<'_>> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut head = self.head();
        let child = command.spawn()?;
        *head = Some(child.id());
        Ok(Running { child, family: self })
    }

    fn head(&self) -> MutexGuard<'_, Option<u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let mut head = self.family.head();
        head.take().into_iter().for_each(system::end);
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

    use super::Family;

    /// In a group of its own the program gets no Ctrl-C, so a signal to us must end it first.
    pub fn watch(family: Family) -> io::Result<()> {
        // Orphans then become our children, even those that left the group.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        thread::spawn(move || {
            for signal in &mut signals {
                let mut head = family.head();
                head.take().into_iter().for_each(end);
                let _ = emulate_default_handler(signal);
            }
        });
        Ok(())
    }

    pub fn end(head: u32) {
        let Some(head) = Pid::from_raw(head as i32) else { return };
        // Each of these fails only if there is nothing left for it to do.
        let _ = kill_process_group(head, Signal::KILL);
        let _ = waitpid(Some(head), WaitOptions::empty());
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

    pub fn end(head: u32) {
        // This fails only if the program has ended already.
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &head.to_string()]).output();
    }
}
