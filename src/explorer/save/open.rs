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

pub enum OpenRequest {
    Folder(PathBuf),
    File { path: PathBuf, sheet: Option<String>, dice: Arc<Distribution> },
}

pub enum Opened {
    /// The files that may hold rolls, newest first.
    Folder(io::Result<Vec<PathBuf>>),
    File(Box<Loaded>),
    Refused(PathBuf, ReadError),
}

/// A file or a paste, and what the reader makes of it.
pub struct Loaded {
    pub dice: Arc<Distribution>,
    pub source: Source,
    /// None for a paste.
    pub path: Option<PathBuf>,
    pub result: Result<Tallied, ReadError>,
}

impl Loaded {
    pub fn new(
        source: Source,
        path: Option<&Path>,
        dice: &Arc<Distribution>,
        how: &Wishes,
    ) -> Self {
        let (result, path) = (source.read(dice, how), path.map(PathBuf::from));
        Self { dice: dice.clone(), source, path, result }
    }
}

impl OpenRequest {
    pub fn serve(self) -> Opened {
        match self {
            Self::Folder(folder) => Opened::Folder(files_in(&folder)),
            Self::File { path, sheet, dice } => match Source::open(&path, sheet.as_deref()) {
                Ok(it) => {
                    Opened::File(Loaded::new(it, Some(&path), &dice, &Wishes::default()).into())
                }
                Err(error) => Opened::Refused(path, error),
            },
        }
    }
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    // Spreadsheets keep a lock file beside an open workbook, under a name that starts so.
    let is_lock =
        |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(['.', '~']);
    let paths = fs::read_dir(folder)?.flatten().filter(|it| !is_lock(it)).map(|it| it.path());
    let mut paths: Vec<PathBuf> = paths.filter(|it| is_for_rolls(it) && it.is_file()).collect();
    paths.sort_by_cached_key(|it| {
        (Reverse(it.metadata().and_then(|it| it.modified()).ok()), it.clone())
    });
    Ok(paths)
}
