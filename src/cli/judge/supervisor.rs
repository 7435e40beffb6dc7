//! Makes sure that a student's program, and every process that it starts, ends with its run.

use std::{
    io,
    path::PathBuf,
    process::{Child, Command},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempDir;

use crate::cli::signals;

/// What would be left behind if this process ended now.
pub struct Leftovers {
    /// The process id of the running program, which leads its own process group.
    leader: Option<u32>,
    folder: Option<TempDir>,
}

/// The lock is held while a program is started or ended, so that a signal can't slip in between.
pub fn leftovers() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers { leader: None, folder: None });
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does `work`, and tidies up after it, even if a signal ends this process. The program is in a
/// process group of its own, which Ctrl-C doesn't reach.
pub fn supervised<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    // Orphans then become our children, even those that left the group.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    signals::before_dying(|die| {
        let mut held = leftovers();
        held.end_program();
        held.folder = None;
        die();
    })?;
    let done = work();
    leftovers().folder = None;
    Ok(done)
}

impl Leftovers {
    pub fn temporary_folder(&mut self) -> io::Result<PathBuf> {
        std::path::absolute(self.folder.insert(TempDir::with_prefix("dicescope-")?))
    }

    pub fn start(&mut self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().inspect(|child| self.leader = Some(child.id()))
    }

    /// Ends the running program, with all that it started.
    pub fn end_program(&mut self) {
        if let Some(leader) = self.leader.take() {
            end(leader);
        }
    }
}

#[cfg(unix)]
fn end(leader: u32) {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};

    let Some(leader) = Pid::from_raw(leader as i32) else { return };
    let wait_for = |child| waitpid(Some(child), WaitOptions::empty()).is_ok();
    // This fails only if there is nothing left for it to do.
    let _ = kill_process_group(leader, Signal::KILL);
    wait_for(leader);
    // Linux lists our children here. Ending an orphan hands us its own in turn.
    let list = format!("/proc/self/task/{}/children", std::process::id());
    let end_orphan = |id: &str| {
        let orphan = id.parse().ok().and_then(Pid::from_raw);
        orphan.is_some_and(|it| kill_process(it, Signal::KILL).is_ok() && wait_for(it))
    };
    while std::fs::read_to_string(&list).unwrap_or_default().split_whitespace().any(end_orphan) {}
}

/// The program shares our console, and so gets Ctrl-C itself.
#[cfg(not(unix))]
fn end(leader: u32) {
    // This fails only if the program has ended already.
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}
