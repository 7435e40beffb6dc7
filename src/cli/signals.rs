//! The signals after which a command must tidy up.

use std::io;

/// From now on, a signal that would end this process calls `tidy_up` instead, with a function that
/// does end it.
#[cfg(unix)]
pub fn before_dying(tidy_up: fn(&dyn Fn())) -> io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    // Under `nohup`, SIGHUP is ignored. Safe Rust can't ask whether it is, but a child inherits
    // that, so this starts one that hangs up on itself, and sees whether it survives.
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    let hangup = Some(SIGHUP).filter(|_| !child.is_ok_and(|child| child.status.success()));
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hangup))?;
    std::thread::Builder::new().name("signals".into()).spawn(move || {
        // Catching SIGXFSZ turns a file size limit into a failed write, which is reported.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            tidy_up(&|| _ = emulate_default_handler(signal));
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
pub fn before_dying(_: fn(&dyn Fn())) -> io::Result<()> {
    Ok(())
}
