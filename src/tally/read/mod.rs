//! Reads rolls from files as teachers keep them.
//!
//! A [`Reading`] gives each column a role. The first rows show which readings account for every
//! number (`propose`), and what the headings say of each (`weigh`). They are all followed through
//! the file, and each drops out at the first row that it can't explain (`follow`). If one is
//! left it is taken, and otherwise the user is asked (`choose`).

mod account;
mod cell;
mod choose;
mod clue;
mod column;
mod follow;
mod notes;
mod pattern;
mod propose;
mod reading;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod weigh;
mod workbook;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use self::{
    cell::FileRow,
    choose::Race,
    workbook::{MAX_PACKED, Workbook},
};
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
/// As in a spreadsheet. A list of sums may run on past it.
const MAX_COLUMNS: usize = 16_384;
/// The readings are found from so many rows, which is room for a row for each group.
const HEAD_ROWS: usize = super::MAX_GROUPS + 100;
/// Or from fewer, if they have so many cells.
const HEAD_CELLS: usize = 120_000;
/// The most names that a message lists.
const LISTED: usize = 12;

/// What the user says of a file.
#[derive(Clone, Default)]
pub struct Wishes {
    pub roles: Option<Vec<Role>>,
    pub layout: Option<Layout>,
    pub column: Option<String>,
    pub sheet: Option<String>,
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
    Wrong { line: Option<u64>, message: Message },
    Unclear(Unclear),
}

/// Readings that only the user can choose among, or confirm.
#[derive(Debug)]
pub struct Unclear {
    /// What is wrong if every number is to be read. The choices then pass over some.
    pub cause: Option<Box<ReadError>>,
    pub choices: Vec<Tallied>,
    /// Whether some of them pass over numbers or go against a heading, so that a layout alone
    /// would not choose them.
    pub is_doubtful: bool,
    /// Whether headings that might have decided are not UTF-8.
    pub has_bad_letters: bool,
}

impl Wishes {
    fn is_across(&self) -> bool {
        self.layout == Some(Layout::Across)
    }

    fn allow(&self, reading: &Reading) -> bool {
        let is_wished = self.layout.is_none_or(|wished| wished == reading.layout());
        if self.is_across() { reading.is_across } else { is_wished }
    }
}

impl ReadError {
    fn at(line: u64, message: Message) -> Self {
        Self::Wrong { line: Some(line), message }
    }

    fn too_large(limit: u64) -> Self {
        msg!("tally-large", limit = limit >> 20).into()
    }

    fn no_rolls() -> Self {
        msg!("tally-no-rolls").into()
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

pub fn file(path: &Path, dice: &Distribution, wishes: &Wishes) -> Result<Tallied, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_TEXT {
        return Err(ReadError::too_large(MAX_TEXT));
    }
    stream(file, dice, wishes)
}

/// Reads text or a workbook. Which it is shows in its first bytes, whatever it is called.
pub fn stream(
    mut bytes: impl Read,
    dice: &Distribution,
    wishes: &Wishes,
) -> Result<Tallied, ReadError> {
    let mut start = Vec::new();
    (&mut bytes).take(4).read_to_end(&mut start)?;
    let mut intake = Intake { dice, wishes, head: Vec::new(), width: 0, race: None };
    if start != b"PK\x03\x04" {
        if wishes.sheet.is_some() {
            return Err(msg!("tally-no-sheets").into());
        }
        text::rows(start.chain(bytes), &mut |row| intake.take(row))?;
        return intake.finish();
    }
    if bytes.take(MAX_PACKED).read_to_end(&mut start)? as u64 + 4 > MAX_PACKED {
        return Err(ReadError::too_large(MAX_PACKED));
    }
    let mut workbook = Workbook::open(&start)?;
    let sheet = workbook.sheet(wishes.sheet.as_deref())?;
    workbook.rows(&sheet, &mut |row| intake.take(row))?;
    let mut tallied = intake.finish()?;
    tallied.account.insert(2, msg!("read-sheet", name = listed(&[sheet])));
    Ok(tallied)
}

/// Holds the first rows back until they show the possible readings. Later rows stream by.
struct Intake<'a> {
    dice: &'a Distribution,
    wishes: &'a Wishes,
    head: Vec<FileRow>,
    /// How many cells the widest row of the head has.
    width: usize,
    race: Option<Race<'a>>,
}

impl Intake<'_> {
    fn take(&mut self, row: &FileRow) -> Result<(), ReadError> {
        if !row.is_filled() {
            return Ok(());
        }
        if self.race.is_none() {
            self.width = self.width.max(row.cells.len());
            if self.head.len() < HEAD_ROWS && self.width * (self.head.len() + 1) < HEAD_CELLS {
                self.head.push(row.clone());
                return Ok(());
            }
            self.race = Some(Race::start(&self.head, false, self.dice, self.wishes)?);
        }
        match self.race.take_if(|race| !race.take(row)) {
            Some(lost) => lost.finish().map(drop),
            None => Ok(()),
        }
    }

    fn finish(self) -> Result<Tallied, ReadError> {
        match self.race {
            Some(race) => race.finish(),
            None => Race::start(&self.head, true, self.dice, self.wishes)?.finish(),
        }
    }
}

fn same_name(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

/// Some names for a message, which never grows long.
fn listed(names: &[impl ToString]) -> String {
    let shown = names.iter().take(LISTED).map(|name| cut(&name.to_string(), 40, "…"));
    let more = (names.len() > LISTED).then(|| "…".to_owned());
    shown.chain(more).collect::<Vec<_>>().join(", ")
}
