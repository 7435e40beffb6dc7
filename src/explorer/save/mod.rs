//! Saves what is on screen beside whatever is already in the folder.

pub mod autosave;
pub mod open;

use std::{
    cell::Cell,
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    thread::{self, JoinHandle},
};

use itertools::Itertools;

use super::event::{AppEvent, Outbox};
use crate::{
    dice::Pool,
    distribution::Distribution,
    language::{Wording, t},
    report::{
        file,
        signature::signed,
        style::{Format, Report, Style},
        table::{SumTable, csv_bytes},
    },
};

/// A file that is yet to be written.
#[derive(Clone)]
pub struct Document {
    /// Its name, before any number that sets it apart from older files.
    stem: String,
    ending: &'static str,
    contents: Contents,
}

#[derive(Clone)]
enum Contents {
    Text(String),
    /// It is written as it is made, because it may be gigabytes.
    Table(Arc<Distribution>),
}

impl Document {
    /// `dicescope-2d6.svg`, or with the `kind` "rolls", `dicescope-2d6-rolls.csv`.
    pub fn text(pool: &Pool, kind: &str, ending: &'static str, text: String) -> Self {
        Self { stem: stem(pool, kind), ending, contents: Contents::Text(text) }
    }

    pub fn table(of: &Arc<Distribution>) -> Self {
        Self { stem: stem(of.pool(), ""), ending: "csv", contents: Contents::Table(of.clone()) }
    }

    pub fn bytes(&self) -> u64 {
        match &self.contents {
            Contents::Text(text) => text.len() as u64,
            Contents::Table(distribution) => csv_bytes(distribution),
        }
    }

    /// Whether the file at `path` holds this text and nothing else.
    fn is_in(&self, path: &Path) -> bool {
        let Contents::Text(text) = &self.contents else { return false };
        fs::metadata(path).is_ok_and(|file| file.len() == self.bytes())
            && fs::read(path).is_ok_and(|held| held == text.as_bytes())
    }

    fn write(&self, out: &mut dyn Write, progress: &dyn Fn(u64)) -> io::Result<()> {
        match &self.contents {
            Contents::Text(text) if self.ending == "svg" => out.write_all(&signed(text.as_bytes())),
            Contents::Text(text) => out.write_all(text.as_bytes()),
            Contents::Table(of) => {
                let percent = |rows| progress(rows * 100 / of.sum_count() as u64);
                let digits = of.pool().doubt().map(|_| of.pool().good_digits());
                let style = Style { format: Format::Csv, digits, wording: Wording::default() };
                let table =
                    SumTable { counts: &of.clone().into(), fractions: None, progress: &percent };
                table.write(style, out)
            }
        }
    }
}

fn stem(pool: &Pool, kind: &str) -> String {
    let safe = |c: char| if c.is_ascii_alphanumeric() || "+-".contains(c) { c } else { '_' };
    let dice: String = pool.to_string().chars().take(40).map(safe).collect();
    let parts = ["dicescope", dice.trim_end_matches('_'), kind];
    parts[..2 + usize::from(!kind.is_empty())].join("-")
}

/// Writes `documents` into `folder`, under names that are free, and gives their paths.
pub fn write(
    documents: &[Document],
    folder: &Path,

    progress: &dyn Fn(u64),
) -> io::Result<Vec<PathBuf>> {
    let draft = |document: &Document| file::draft(folder, |out| document.write(out, progress));
    let drafts: Vec<_> = documents.iter().map(draft).collect::<io::Result<_>>()?;

    let (mut number, mut paths) = (1, Vec::new());
    let path = |Document { stem, ending, .. }: &Document, number: u32| match number {
        1 => folder.join(format!("{stem}.{ending}")),
        _ => folder.join(format!("{stem}_{number}.{ending}")),
    };
    for (at, draft) in drafts.into_iter().enumerate() {
        // Files that are saved together get the same number, unless they have the same name.
        while documents[at..]
            .iter()
            .any(|document| path(document, number).symlink_metadata().is_ok())
        {
            number += 1;
        }
        paths.push(path(&documents[at], number));
        draft.persist_noclobber(&paths[at])?;
    }
    Ok(paths)
}

/// Saves on another thread, since a large table takes seconds. The event loop is told of the
/// progress, and then how it went.
pub fn spawn(files: Vec<Document>, wording: Wording, outbox: Outbox) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().name("saver".into()).spawn(move || {
        let (folder, reported) = (env::current_dir().unwrap_or_else(|_| ".".into()), Cell::new(0));
        let progress = |percent| {
            if reported.replace(percent) != percent {
                outbox.send(AppEvent::Saving(percent));
            }
        };
        outbox.send(AppEvent::Saved(match write(&files, &folder, &progress) {
            Ok(paths) => {
                let names = paths.iter().map(|path| file_name(path)).join(", ");
                Ok(t!(wording, "saved-in", files = names, folder = folder.display()))
            }
            Err(cause) => Err(t!(wording, "cannot-write", path = folder.display(), cause = cause)),
        }));
    })
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
