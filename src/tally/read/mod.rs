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

use self::{cell::FileRow, table::FileTable};
pub use self::{
    clue::Clue,
    reading::{Layout, Reading, Role},
};
use super::Tallies;
use crate::{
    distribution::Distribution,
    language::{Message, msg, text::cut},
};

const MAX_TEXT: u64 = 256 << 20;
const MAX_WORKBOOK: u64 = 32 << 20;
/// As in a spreadsheet. A list of sums may run on past it.
const MAX_COLUMNS: usize = 16_384;
/// The most names that a message lists.
const LISTED: usize = 12;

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
}

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    Wrong {
        line: Option<u64>,
        message: Message,
    },
    Unclear(Unclear),
    /// These sheets all have numbers, and none was chosen.
    Sheets(Vec<String>),
}

/// Readings that only the user can choose among, or confirm. The likeliest comes first.
#[derive(Debug)]
pub struct Unclear {
    pub why: Why,
    pub choices: Vec<Tallied>,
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

impl ReadError {
    fn at(line: u64, message: Message) -> Self {
        Self::Wrong { line: Some(line), message }
    }

    fn line(&self) -> Option<u64> {
        if let Self::Wrong { line, .. } = self { *line } else { None }
    }
}

impl From<Message> for ReadError {
    fn from(message: Message) -> Self {
        Self::Wrong { line: None, message }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Takes one row, and tells whether more are wanted.
type TakeRow<'a> = dyn FnMut(&FileRow) -> Result<bool, ReadError> + 'a;

/// What a file or a paste holds. It can be read any number of times.
pub enum Source {
    Text(String),
    Sheet(workbook::Sheet),
}

impl Source {
    pub fn open(path: &Path, sheet: Option<&str>) -> Result<Self, ReadError> {
        let file = File::open(path)?;
        check_size(file.metadata()?.len(), MAX_TEXT, "tally-large")?;
        Self::load(file, sheet)
    }

    /// Loads text or a workbook. Which it is shows in its first bytes, whatever it is called.
    pub fn load(input: impl Read, sheet: Option<&str>) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        let size = input.take(MAX_TEXT + 1).read_to_end(&mut bytes)? as u64;
        if bytes.starts_with(b"PK\x03\x04") {
            check_size(size, MAX_WORKBOOK, "tally-large")?;
            return workbook::sheet(&bytes, sheet).map(Self::Sheet);
        }
        check_size(size, MAX_TEXT, "tally-large")?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        match sheet {
            _ if text.contains('\0') => Err(msg!("tally-not-text").into()),
            Some(_) => Err(msg!("tally-no-sheets").into()),
            None => Ok(Self::Text(text.into_owned())),
        }
    }

    pub fn read(&self, dice: &Distribution, wishes: &Wishes) -> Result<Tallied, ReadError> {
        choose::read(self, dice, wishes)
    }

    /// The heading and the first cells of each column that `reading` gives a role.
    pub fn first_cells(&self, reading: &Reading) -> Vec<Vec<String>> {
        let tables = choose::tables(self, reading.last_line).unwrap_or_default();
        let table = tables.into_iter().find(|table| table.is_across() == reading.is_across);
        let Some(FileTable { header, body, columns, .. }) = table else { return Vec::new() };
        let cells =
            |at| header.iter().chain(&body).take(LISTED).map(|row| row.cell(at).quoted()).collect();
        (0..columns.len()).map(cells).collect()
    }

    /// Hands over each row up to `last_line`, an empty one perhaps too.
    fn rows(&self, last_line: Option<u64>, take: &mut TakeRow) -> Result<(), ReadError> {
        let mut take =
            |row: &FileRow| Ok(last_line.is_none_or(|last| row.line <= last) && take(row)?);
        match self {
            Self::Text(text) => text::rows(text, &mut take),
            Self::Sheet(sheet) => {
                let stop = sheet.rows.iter().map(take).find(|more| !matches!(more, Ok(true)));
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
    let shown = names.into_iter().take(LISTED + 1).enumerate().map(|(place, name)| match place {
        LISTED => "…".to_owned(),
        _ => cut(&name.to_string(), 40, "…"),
    });
    shown.collect::<Vec<_>>().join(", ")
}
