//! The signals after which a command must tidy up.

use std::process::Command;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// The signals that would end this process. Under `nohup`, SIGHUP is not one of them.
pub fn fatal_signals() -> Vec<i32> {
    let mut signals = vec![SIGINT, SIGQUIT, SIGTERM];
    if !ignores_hangups() {
        signals.push(SIGHUP);
    }
    signals
}

/// Safe Rust can't ask how a signal is handled. But a child inherits what is ignored, so this
/// starts one that hangs up on itself, and sees whether it survives.
fn ignores_hangups() -> bool {
    let child = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}
