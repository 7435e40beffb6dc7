//! Saves the chart and the table beside whatever is already in the folder.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    thread::{self, JoinHandle},
};

use super::session::Session;
use crate::{
    count::Stop,
    dice::SumRange,
    distribution::{Distribution, lenses::Lenses},
    language::{Wording, t},
    report::{chart::Chart, file, table::csv},
};

/// What was on screen when the key was pressed.
pub struct Handout {
    shown: Arc<Distribution>,
    pin: Option<Arc<Distribution>>,
    question: Option<SumRange>,
    lenses: Lenses,
    wording: Wording,
}

impl Handout {
    pub fn of(session: &Session) -> Self {
        let Session { question, wording, lenses, .. } = *session;
        Self { shown: session.shown.clone(), pin: session.pin.clone(), question, lenses, wording }
    }

    /// Writes both files into `folder`, and says how that went.
    pub fn save(&self, folder: &Path, stop: &Stop) -> Result<String, String> {
        let name = |path: PathBuf| path.file_name().unwrap_or_default().display().to_string();
        match self.write(folder, stop) {
            Ok([chart, table]) => Ok(t!(
                self.wording,
                "saved-both",
                chart = name(chart),
                table = name(table),
                folder = folder.display()
            )),
            Err(cause) => {
                Err(t!(self.wording, "cannot-write", path = folder.display(), cause = cause))
            }
        }
    }

    fn write(&self, folder: &Path, stop: &Stop) -> io::Result<[PathBuf; 2]> {
        let Self { question, wording, lenses: Lenses { mode, log, bell, .. }, .. } = *self;
        let series: Vec<&Distribution> =
            [&self.shown].into_iter().chain(&self.pin).map(Arc::as_ref).collect();
        let chart = Chart { series: &series, title: None, mode, log, bell, question, wording };
        let chart = file::draft(folder, |out| out.write_all(chart.svg().as_bytes()))?;
        let table = file::draft(folder, |out| {
            csv::FORMAT.write(&self.shown, None, wording, &|_| {}, &mut Stoppable(out, stop))
        })?;

        let safe = |c: char| if c.is_ascii_alphanumeric() || "+-".contains(c) { c } else { '_' };
        let dice: String = self.shown.pool().to_string().chars().take(40).map(safe).collect();
        let numbered = (1..u32::MAX).map(|number| {
            let number = if number == 1 { String::new() } else { format!("_{number}") };
            ["svg", "csv"].map(|ending| {
                folder.join(format!("dicescope-{}{number}.{ending}", dice.trim_end_matches('_')))
            })
        });
        let mut free =
            numbered.filter(|paths| paths.iter().all(|path| path.symlink_metadata().is_err()));
        let paths = free.next().ok_or(io::ErrorKind::AlreadyExists)?;
        chart.persist_noclobber(&paths[0])?;
        table.persist_noclobber(&paths[1])?;
        Ok(paths)
    }
}

/// Fails once `Stop` is raised, which discards the file being written.
struct Stoppable<'a>(&'a mut dyn Write, &'a Stop);

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check().map_err(|_| io::Error::other("abandoned"))?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Saves on another thread, one handout at a time: a large table takes seconds.
#[derive(Default)]
pub struct Saver {
    running: Option<JoinHandle<()>>,
    stop: Arc<Stop>,
}

impl Saver {
    pub fn start(
        &mut self,
        handout: Handout,
        report: impl FnOnce(Result<String, String>) + Send + 'static,
    ) -> io::Result<()> {
        if self.running.as_ref().is_some_and(|running| !running.is_finished()) {
            report(Err(t!(handout.wording, "still-saving")));
            return Ok(());
        }
        let stop = self.stop.clone();
        let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
        let save = move || report(handout.save(&folder, &stop));
        self.running = Some(thread::Builder::new().name("saver".into()).spawn(save)?);
        Ok(())
    }
}

impl Drop for Saver {
    /// A quick save is let finish. A long one is abandoned, and leaves no half-written file.
    fn drop(&mut self) {
        let Some(running) = self.running.take() else { return };
        for _ in (0..100).take_while(|_| !running.is_finished()) {
            thread::sleep(std::time::Duration::from_millis(10));
        }
        self.stop.raise();
        let _ = running.join();
    }
}
