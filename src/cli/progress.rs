//! A progress bar on standard error, for work that turns out to be long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The bar appears only after this long, so that quick work shows none.
const QUIET_START: Duration = Duration::from_millis(500);

/// Drawn only on a terminal, and wiped when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(label: String, total: u64, wanted: bool) -> Self {
        let style = ProgressStyle::with_template("{prefix} [{bar:30}] {percent:>3}%")
            .expect("the template is a constant")
            .progress_chars("# ");
        let bar = if wanted { ProgressBar::new(total) } else { ProgressBar::hidden() };
        Self(bar.with_style(style).with_prefix(label).with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, done: u64) {
        if self.0.elapsed() > QUIET_START {
            self.0.set_position(done);
        }
    }
}
