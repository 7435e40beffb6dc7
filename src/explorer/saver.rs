//! Saves on another thread: a large table takes seconds.

use std::{
    cell::Cell,
    io,
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{
    event::AppEvent,
    save::{self, Document},
};
use crate::{
    count::Stop,
    language::{Wording, t},
};

#[derive(Default)]
pub struct Saver {
    running: Option<JoinHandle<()>>,
    stop: Arc<Stop>,
}

impl Saver {
    /// `report` is told of the progress, and then how it went.
    pub fn start(
        &mut self,
        documents: Vec<Document>,
        wording: Wording,
        report: impl Fn(AppEvent) + Send + 'static,
    ) -> io::Result<()> {
        let stop = self.stop.clone();
        let folder = std::env::current_dir().unwrap_or_else(|_| ".".into());
        let save = move || {
            let reported = Cell::new(0);
            let progress = |percent| {
                if reported.replace(percent) != percent {
                    report(AppEvent::Saving(percent));
                }
            };
            report(AppEvent::Saved(match save::write(&documents, &folder, &stop, &progress) {
                Ok(paths) => {
                    let names =
                        paths.iter().filter_map(|path| Some(path.file_name()?.to_string_lossy()));
                    let files = names.collect::<Vec<_>>().join(", ");
                    Ok(t!(wording, "saved-in", files = files, folder = folder.display()))
                }
                Err(cause) => {
                    Err(t!(wording, "cannot-write", path = folder.display(), cause = cause))
                }
            }));
        };
        self.running = Some(thread::Builder::new().name("saver".into()).spawn(save)?);
        Ok(())
    }
}

impl Drop for Saver {
    /// A quick save is given a second to finish. A long one is abandoned, and leaves no half-written file.
    fn drop(&mut self) {
        let Some(running) = self.running.take() else { return };
        for _ in (0..100).take_while(|_| !running.is_finished()) {
            thread::sleep(Duration::from_millis(10));
        }
        self.stop.raise();
        let _ = running.join();
    }
}
