//! Progress on standard error, for work that turns out to be long.
//!
//! It is drawn only on a terminal, and wiped when it is dropped.

use std::{thread, time::Duration};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::language::{Wording, t};

/// Progress appears only after this long, so that quick work shows none.
const QUIET_START: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(125);

/// For work that has a `total` of steps.
pub fn bar(label: String, total: u64) -> ProgressBar {
    start("{prefix} [{bar:30}] {percent:>3}% {elapsed}", label, total)
}

/// Does `work` that prints nothing and has no steps to count, with a spinner and the time so far.
pub fn counting<T>(wording: Wording, work: impl FnOnce() -> T) -> T {
    let _spinner = start("{prefix} {spinner} {elapsed}", t!(wording, "progress-sweep"), 0);
    work()
}

fn start(template: &str, label: String, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    let style = style.progress_chars("# ").tick_chars(r"|/-\ ");
    let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
    let (waiting, screen) = (bar.downgrade(), ProgressDrawTarget::stderr());
    if !screen.is_hidden() {
        // If no thread can be had, the work is still done, without its progress.
        let _ = thread::Builder::new().name("progress".into()).spawn(move || {
            thread::sleep(QUIET_START);
            if let Some(bar) = waiting.upgrade() {
                bar.set_draw_target(screen);
                bar.enable_steady_tick(REDRAW);
            }
        });
    }
    bar.with_style(style).with_prefix(label)
}
