//! Writes a class's real rolls to a file as they change, so that no way of ending loses them.
//!
//! The state is global because a signal or a panic ends the program on another thread, which
//! must first write any change that is still waiting.

use std::{
    collections::BTreeMap,
    env,
    io::{self, Write},
    mem,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
    time::Duration,
};

use super::Document;
use crate::{
    explorer::event::{AppEvent, Outbox},
    language::{Wording, t},
    report::file,
};

/// The pause after each write, in which a burst of typing gathers into one more.
const PAUSE: Duration = Duration::from_millis(200);

/// Tells one class's rolls from another's. Each gets a file of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileId(pub usize);

/// Where some rolls were last written.
#[derive(Clone, Debug)]
pub enum Kept {
    Here(PathBuf),
    /// In another folder, because the current one can't be written.
    Elsewhere {
        path: PathBuf,
        cause: String,
    },
    Nowhere {
        cause: String,
    },
}

impl Kept {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Here(path) | Self::Elsewhere { path, .. } => Some(path),
            Self::Nowhere { .. } => None,
        }
    }
}

/// Rolls that are to be written.
pub struct Change {
    pub file: FileId,
    pub document: Document,
    /// The saved file that they were read from, and what it held. They go on in it.
    pub origin: Option<(PathBuf, Document)>,
}

/// The last attempt to write one class's rolls.
struct LastWrite {
    document: Document,
    kept: Kept,
}

static WAITING: Mutex<BTreeMap<FileId, Change>> = Mutex::new(BTreeMap::new());
static WRITTEN: Mutex<BTreeMap<FileId, LastWrite>> = Mutex::new(BTreeMap::new());
static WORDING: Mutex<Option<Wording>> = Mutex::new(None);

fn locked<T>(state: &Mutex<T>) -> MutexGuard<'_, T> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts the thread that writes. The event loop is told of every write.
pub fn spawn(outbox: Outbox) -> io::Result<JoinHandle<()>> {
    let report = move |file, kept| outbox.send(AppEvent::Autosaved(file, kept));
    thread::Builder::new().name("autosave".into()).spawn(move || {
        loop {
            thread::park();
            write_waiting(&mut locked(&WRITTEN), &report);
            thread::sleep(PAUSE);
        }
    })
}

/// Has the `writer` that [`spawn`] gave write a change.
pub fn keep(change: Change, wording: Wording, writer: &JoinHandle<()>) {
    locked(&WAITING).insert(change.file, change);
    *locked(&WORDING) = Some(wording);
    writer.thread().unpark();
}

/// Writes what is waiting, and says where the rolls are. The terminal is given back, or gone.
pub fn finish() {
    // The lock is held throughout, so that a second signal waits for the files to be whole.
    let mut written = locked(&WRITTEN);
    write_waiting(&mut written, &|_, _| {});
    let Some(wording) = locked(&WORDING).take() else { return };
    let mut stderr = io::stderr();
    for LastWrite { document, kept } in written.values() {
        let _ = match kept {
            Kept::Here(path) | Kept::Elsewhere { path, .. } => {
                writeln!(stderr, "{}", t!(wording, "rolls-are-in", path = path.display()))
            }
            Kept::Nowhere { cause } => {
                writeln!(stderr, "{}", t!(wording, "rolls-follow", cause = cause))
                    .and_then(|()| document.write(&mut stderr, &|_| {}))
            }
        };
    }
}

fn write_waiting(written: &mut BTreeMap<FileId, LastWrite>, report: &dyn Fn(FileId, Kept)) {
    let waiting = mem::take(&mut *locked(&WAITING));
    for (id, Change { document, origin, .. }) in waiting {
        let origin = origin.map(|(path, document)| LastWrite { document, kept: Kept::Here(path) });
        let kept = write(&document, written.remove(&id).or(origin).as_ref());
        report(id, kept.clone());
        written.insert(id, LastWrite { document, kept });
    }
}

/// Replaces the file that these rolls already have, if it still holds what was last written.
/// Otherwise it makes one under a name that is free.
fn write(document: &Document, before: Option<&LastWrite>) -> Kept {
    if let Some(before) = before
        && let Some(path) = before.kept.path().filter(|path| before.document.is_in(path))
        && file::replace(path, |out| document.write(out, &|_| {})).is_ok()
    {
        return before.kept.clone();
    }
    let create = |folder: &Path| {
        let paths = super::write(std::slice::from_ref(document), folder, &|_| {})?;
        paths.into_iter().next().ok_or(io::Error::from(io::ErrorKind::NotFound))
    };
    let cause = match env::current_dir().and_then(|here| create(&here)) {
        Ok(path) => return Kept::Here(path),
        Err(error) => error.to_string(),
    };
    let mut others = env::home_dir().into_iter().chain([env::temp_dir()]);
    match others.find_map(|folder| create(&folder).ok()) {
        Some(path) => Kept::Elsewhere { path, cause },
        None => Kept::Nowhere { cause },
    }
}
