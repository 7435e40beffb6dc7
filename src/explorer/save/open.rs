//! Finds and reads files of real rolls. The explorer does so on a thread of its own.

use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    distribution::Distribution,
    tally::read::{ReadError, Source, Tallied, Wishes},
};

const ENDINGS: [&str; 5] = ["csv", "tsv", "txt", "xlsx", "ods"];

/// Whether a file of this name may hold rolls.
pub fn is_for_rolls(path: &Path) -> bool {
    path.extension().is_some_and(|it| ENDINGS.iter().any(|ending| it.eq_ignore_ascii_case(ending)))
}

#[derive(Clone)]
pub struct RollsFile {
    pub path: PathBuf,
    pub sheet: Option<String>,
}

pub enum OpenRequest {
    Folder(PathBuf),
    File(RollsFile, Arc<Distribution>),
}

pub enum Opened {
    /// The files that may hold rolls, newest first.
    Folder(io::Result<Vec<RollsFile>>),
    File(PathBuf, Result<Box<Loaded>, ReadError>),
}

/// A file or a paste, and what the reader makes of it.
pub struct Loaded {
    pub dice: Arc<Distribution>,
    pub source: Source,
    pub result: Result<Tallied, ReadError>,
}

impl Loaded {
    pub fn new(source: Source, dice: &Arc<Distribution>, wishes: &Wishes) -> Self {
        Self { dice: dice.clone(), result: source.read(dice, wishes), source }
    }
}

impl OpenRequest {
    pub fn serve(self) -> Opened {
        match self {
            Self::Folder(folder) => Opened::Folder(files_in(&folder)),
            Self::File(RollsFile { path, sheet }, dice) => {
                let read = |source| Loaded::new(source, &dice, &Wishes::default()).into();
                let loaded = Source::open(&path, sheet.as_deref()).map(read);
                Opened::File(path, loaded)
            }
        }
    }
}

fn files_in(folder: &Path) -> io::Result<Vec<RollsFile>> {
    // Spreadsheets keep a lock file beside an open workbook, under a name that starts so.
    let is_lock =
        |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(['.', '~']);
    let paths = fs::read_dir(folder)?.flatten().filter(|it| !is_lock(it)).map(|it| it.path());
    let mut paths: Vec<PathBuf> = paths.filter(|it| is_for_rolls(it) && it.is_file()).collect();
    paths.sort_by_cached_key(|it| {
        (Reverse(it.metadata().and_then(|it| it.modified()).ok()), it.clone())
    });
    Ok(paths.into_iter().map(|path| RollsFile { path, sheet: None }).collect())
}
