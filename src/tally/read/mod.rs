//! Reads rolls from files as teachers keep them.
//!
//! The first rows show where the table is and how it might be laid out. Every such reading is
//! then followed through the whole file, side by side, and drops out at the first row that it
//! can't explain. One must be left. If several are, the file is refused: nothing is guessed.

mod account;
mod cell;
mod columns;
mod found;
mod plan;
mod reader;
mod role;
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

pub use self::role::Role;
use self::{
    cell::Row,
    reader::Reader,
    table::Table,
    workbook::{MAX_PACKED, Workbook},
};
use super::Tallies;
use crate::{
    distribution::Distribution,
    language::{Message, msg, text::cut},
};

const MAX_TEXT: u64 = 256 << 20;
/// As in a spreadsheet. A list of sums may run on past it.
const MAX_COLUMNS: usize = 16_384;
/// The layout is found from so many rows, or from fewer if they have so many cells.
const HEAD: (usize, usize) = (200, 20_000);
/// The most names that a message lists.
const LISTED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Counts,
    Sums,
    Faces,
}

/// What the user says of a file.
#[derive(Clone, Default)]
pub struct Wishes {
    pub layout: Option<Layout>,
    pub column: Option<String>,
    pub sheet: Option<String>,
}

#[derive(Debug)]
pub struct Reading {
    pub tallies: Tallies,
    pub layout: Layout,
    /// How the file was read, a sentence at a time. The first names the layout.
    pub account: Vec<Message>,
}

#[derive(Debug)]
pub enum Fault {
    Io(io::Error),
    Wrong {
        line: Option<u64>,
        message: Message,
    },
    /// Each of these explains the whole file, and they differ.
    Ambiguous(Vec<Reading>),
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::Counts, Self::Sums, Self::Faces];

    pub fn name(self) -> &'static str {
        match self {
            Self::Counts => "counts",
            Self::Sums => "sums",
            Self::Faces => "faces",
        }
    }
}

impl Wishes {
    fn allow(&self, layout: Layout) -> bool {
        self.layout.is_none_or(|wished| wished == layout)
    }
}

impl Fault {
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

impl From<Message> for Fault {
    fn from(message: Message) -> Self {
        Self::Wrong { line: None, message }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub fn file(path: &Path, dice: &Distribution, wishes: &Wishes) -> Result<Reading, Fault> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_TEXT {
        return Err(Fault::too_large(MAX_TEXT));
    }
    stream(file, dice, wishes)
}

/// Reads text or a workbook. Which it is shows in its first bytes, whatever it is called.
pub fn stream(
    mut bytes: impl Read,
    dice: &Distribution,
    wishes: &Wishes,
) -> Result<Reading, Fault> {
    let mut start = Vec::new();
    (&mut bytes).take(4).read_to_end(&mut start)?;
    let mut intake =
        Intake { dice, wishes, head: Vec::new(), readers: Vec::new(), faults: Vec::new() };
    if start != b"PK\x03\x04" {
        if wishes.sheet.is_some() {
            return Err(msg!("tally-no-sheets").into());
        }
        text::rows(start.chain(bytes), &mut |row| intake.take(row))?;
        return intake.finish();
    }
    if bytes.take(MAX_PACKED).read_to_end(&mut start)? as u64 + 4 > MAX_PACKED {
        return Err(Fault::too_large(MAX_PACKED));
    }
    let mut workbook = Workbook::open(&start)?;
    let sheet = workbook.sheet(wishes.sheet.as_deref())?;
    workbook.rows(&sheet, &mut |row| intake.take(row))?;
    let mut reading = intake.finish()?;
    reading.account.insert(2, msg!("read-sheet", name = listed(&[sheet])));
    Ok(reading)
}

/// Holds the first rows back until they show the possible readings, then feeds every one.
struct Intake<'a> {
    dice: &'a Distribution,
    wishes: &'a Wishes,
    head: Vec<Row>,
    /// Empty until the head has been looked at.
    readers: Vec<Reader<'a>>,
    /// Why each reading dropped out, and whether it was only a guess.
    faults: Vec<(Fault, bool)>,
}

impl Intake<'_> {
    fn take(&mut self, row: &Row) -> Result<(), Fault> {
        if row.filled().next().is_none() {
            return Ok(());
        }
        if !self.readers.is_empty() {
            return self.feed(row);
        }
        self.head.push(row.clone());
        let cells: usize = self.head.iter().map(|row| row.cells.len()).sum();
        if self.head.len() < HEAD.0 && cells < HEAD.1 { Ok(()) } else { self.start() }
    }

    fn start(&mut self) -> Result<(), Fault> {
        let head = std::mem::take(&mut self.head);
        let table = Table::find(&head).ok_or_else(Fault::no_rolls)?;
        let plans = plan::plans(&table, self.dice, self.wishes)?;
        self.readers = plans.into_iter().map(|plan| Reader::new(plan, self.dice)).collect();
        head.iter().try_for_each(|row| self.feed(row))
    }

    fn feed(&mut self, row: &Row) -> Result<(), Fault> {
        self.readers.retain_mut(|reader| {
            reader.take(row).map_err(|fault| self.faults.push((fault, reader.is_guess()))).is_ok()
        });
        if self.readers.is_empty() { Err(self.likeliest_fault()) } else { Ok(()) }
    }

    /// The reading that got furthest is most likely the one that was meant.
    fn likeliest_fault(&mut self) -> Fault {
        let faults = self.faults.drain(..).rev();
        let furthest = faults.max_by_key(|(fault, is_guess)| (!is_guess, fault.line()));
        furthest.map_or_else(Fault::no_rolls, |(fault, _)| fault)
    }

    fn finish(mut self) -> Result<Reading, Fault> {
        if self.readers.is_empty() {
            self.start()?;
        }
        let mut readings: Vec<Reading> = Vec::new();
        for reader in std::mem::take(&mut self.readers) {
            let is_guess = reader.is_guess();
            match reader.finish() {
                Ok(new)
                    if readings
                        .iter()
                        .any(|old| old.tallies.together() == new.tallies.together()) => {}
                Ok(new) => readings.push(new),
                Err(fault) => self.faults.push((fault, is_guess)),
            }
        }
        match readings.len() {
            0 => Err(self.likeliest_fault()),
            1 if readings[0].tallies.rolls() == 0 => Err(Fault::no_rolls()),
            1 => Ok(readings.remove(0)),
            _ => Err(Fault::Ambiguous(readings)),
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
