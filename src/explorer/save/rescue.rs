//! Keeps what a class entered and nobody saved, however the program ends.
//!
//! A signal or a panic ends it on another thread than the one that owns the state, so the unsaved
//! files wait here, ready to be written.

use std::{
    env,
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

use super::Document;
use crate::{
    count::Stop,
    language::{Wording, t},
};

static UNSAVED: Mutex<Option<(Vec<Document>, Wording)>> = Mutex::new(None);

/// These, and no others, are to be kept if the program ends now.
pub fn hold(documents: Vec<Document>, wording: Wording) {
    *UNSAVED.lock().unwrap_or_else(PoisonError::into_inner) = Some((documents, wording));
}

/// Writes what is held, and says where. The terminal has been given back, or is gone.
pub fn write() {
    // The lock is held throughout, so that a second signal waits for the files to be whole.
    let mut unsaved = UNSAVED.lock().unwrap_or_else(PoisonError::into_inner);
    let Some((documents, wording)) = unsaved.take() else { return };
    let save = |folder: &_| super::write(&documents, folder, &Stop::default(), &|_| {});
    let saved = env::current_dir().and_then(|here| save(&here)).or_else(|_| save(&env::temp_dir()));
    let mut stderr = io::stderr();
    match saved {
        Ok(paths) => paths.iter().for_each(|path| {
            let _ = writeln!(stderr, "{}", t!(wording, "rescued", path = path.display()));
        }),
        Err(cause) => {
            let _ = writeln!(stderr, "{}", t!(wording, "not-rescued", cause = cause));
            for document in &documents {
                let _ = document.write(&mut stderr, &Stop::default(), &|_| {});
            }
        }
    }
}
