//! Reads rolls from files as teachers keep them.
//!
//! A [`Source`] gives rows of cells, and its first rows show where the table is (`table`). A
//! [`Reading`] gives each column a role. The headings, and failing them the numbers, suggest some
//! readings and rank them (`propose`, `select`). Those of the best rank are followed through the
//! file (`follow`). If just one explains every row and nothing casts doubt on it, it is taken, and
//! otherwise the user is asked (`choose`).

mod account;
mod cell;
mod choose;
mod clue;
mod column;
mod follow;
mod labels;
mod markup;
mod notes;
mod pattern;
mod propose;
mod reading;
mod select;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub use clue::Clue;
pub use reading::{Layout, Reading, Role};

use self::{
    cell::{BadCell, Datum, FileRow},
    column::{FileColumn, Holds},
    table::FileTable,
};
use super::Tallies;
use crate::language::{Message, msg, text::cut};

const MAX_TEXT: u64 = 256 << 20;
const MAX_WORKBOOK: u64 = 32 << 20;
/// As in a spreadsheet. A list of sums may run on past it.
const MAX_COLUMNS: usize = 16_384;
/// The most names that a message lists.
const LISTED: usize = 12;
/// The columns of a name or a cell that are repeated in a message.
const LONGEST_QUOTE: usize = 40;

/// What the user says of a file.
#[derive(Clone, Default)]
pub struct Wishes {
    pub roles: Option<Vec<Role>>,
    pub layout: Option<Layout>,
    pub column: Option<String>,
    pub last_line: Option<u64>,
}

/// The rolls that one reading finds.
#[derive(Debug)]
pub struct Tallied {
    pub tallies: Tallies,
    pub reading: Reading,
    /// How the file was read, a sentence at a time. The first names the layout.
    pub account: Vec<Message>,
    /// Where a list may end, if the rows after that stand apart, as a summary of it would.
    earlier_end: Option<u64>,
}

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    /// A fault, and its line if it has one.
    Wrong(Option<u64>, Message),
    /// These sheets all have numbers, and none was chosen.
    Sheets(Vec<String>),
    /// Readings that only the user can choose among, or confirm. The likeliest comes first.
    Unclear(Why, Vec<Tallied>),
}

#[derive(Debug)]
pub enum Why {
    /// Each of the choices is as good as the others.
    Several,
    /// The first choice reads the file as it stands, but this speaks against it.
    Doubt(Message),
    /// What the file seems to mean can't be read, and the choices pass over the fault.
    Fault(Box<ReadError>),
}

impl From<Message> for ReadError {
    fn from(message: Message) -> Self {
        Self::Wrong(None, message)
    }
}

/// Takes one row, and tells whether more are wanted.
type TakeRow<'a> = dyn FnMut(&FileRow) -> Result<bool, ReadError> + 'a;

/// What a file or a paste holds. It can be read any number of times.
pub enum Source {
    Text(String),
    /// The rows of a sheet, and sentences that give its name and what in it is hidden.
    Sheet(Vec<FileRow>, Vec<Message>),
}

impl Source {
    pub fn open(path: &Path, sheet: Option<&str>) -> Result<Self, ReadError> {
        Self::load(File::open(path).map_err(ReadError::Io)?, sheet)
    }

    /// Loads text or a workbook. Which it is shows in its first bytes, whatever it is called.
    pub fn load(input: impl Read, sheet: Option<&str>) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        let size = input.take(MAX_TEXT + 1).read_to_end(&mut bytes).map_err(ReadError::Io)? as u64;
        if bytes.starts_with(b"PK\x03\x04") {
            check_size(size, MAX_WORKBOOK, "tally-large")?;
            return workbook::sheet(&bytes, sheet);
        }
        check_size(size, MAX_TEXT, "tally-large")?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        match sheet {
            _ if text.contains('\0') => Err(msg!("tally-not-text").into()),
            Some(_) => Err(msg!("tally-no-sheets").into()),
            None => Ok(Self::Text(text.into_owned())),
        }
    }

    /// The heading and the first cells of each column that `reading` gives a role.
    pub fn first_cells(&self, reading: &Reading) -> Vec<Vec<String>> {
        let tables = self.tables(&Wishes { last_line: reading.last_line, ..Wishes::default() });
        let table = tables.iter().flatten().find(|table| table.is_across() == reading.is_across);
        let Some(FileTable { header, body, columns, .. }) = table else { return Vec::new() };
        let rows = || header.iter().chain(body).take(LISTED);
        (0..columns.len()).map(|at| rows().map(|row| row.cell(at).quoted()).collect()).collect()
    }

    /// Hands over each row up to `last_line`, an empty one perhaps too.
    fn rows(&self, last_line: Option<u64>, take: &mut TakeRow) -> Result<(), ReadError> {
        let mut take =
            |row: &FileRow| Ok(last_line.is_none_or(|last| row.line <= last) && take(row)?);
        match self {
            Self::Text(text) => text::rows(text, text::separator(text), &mut take),
            Self::Sheet(rows, _) => {
                let stop = rows.iter().map(take).find(|more| !matches!(more, Ok(true)));
                stop.transpose().map(drop)
            }
        }
    }
}

fn check_size(bytes: u64, limit: u64, refusal: &'static str) -> Result<(), ReadError> {
    if bytes > limit { Err(msg!(refusal, limit = limit >> 20).into()) } else { Ok(()) }
}

fn same_name(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

/// Some names for a message, which never grows long.
pub fn listed(names: impl IntoIterator<Item: ToString>) -> String {
    let mut names = names.into_iter().map(|name| cut(&name.to_string(), LONGEST_QUOTE, "…"));
    let shown: Vec<String> = names.by_ref().take(LISTED).collect();
    shown.join(", ") + names.next().map_or("", |_| ", …")
}
