//! The rows of a table that are not data: totals, means and remarks.

use std::{collections::HashSet, mem};

use super::{
    ReadError, Reading, Role,
    cell::{BadCell, Datum, FileRow},
    clue::Clue,
    column::{FileColumn, Holds},
    table::{FOOTER_ROWS, FileTable},
};
use crate::{
    language::msg,
    tally::{Tallies, Tally},
};

/// The most rows of totals and remarks that a table may have.
const MOST_NOTES: usize = 200;
/// A lone word of no more bytes than this is more likely a mistyped number than a remark.
const LONGEST_SLIP: usize = 9;

/// What the notes turned out to be.
pub struct LeftOut {
    pub has_totals: bool,
    /// Remarks, means and the like.
    pub lines: Vec<u64>,
    /// The line of the last row of data.
    pub last_line: u64,
}

pub struct Notes<'a> {
    table: &'a FileTable,
    reading: &'a Reading,
    /// The column that every row of data has a number in.
    pub key: usize,
    is_table: bool,
    /// The rows that call themselves totals, which may stand anywhere.
    totals: Vec<FileRow>,
    /// The other notes since the last row of data.
    remarks: Vec<FileRow>,
    last_line: u64,
    /// The last line before a break in the data, and how many rows came in one run up to it.
    last_break: (u64, usize),
    rows_since_break: usize,
    /// The line before the last rows, if those are labelled unlike the rest.
    before_unlike: Option<u64>,
}

impl<'a> Notes<'a> {
    pub fn new(table: &'a FileTable, reading: &'a Reading) -> Self {
        let key = reading.with(Role::Sum).chain(reading.with(reading.role_of_rolls())).next();
        Self {
            table,
            reading,
            key: key.unwrap_or(0),
            is_table: reading.has(Role::Sum) && reading.has(Role::Count),
            totals: Vec::new(),
            remarks: Vec::new(),
            last_line: 0,
            last_break: (0, 0),
            rows_since_break: 0,
            before_unlike: None,
        }
    }

    /// Keeps the row if it may be a note, and tells whether it did.
    pub fn keep(&mut self, row: &FileRow) -> bool {
        let has_room = self.totals.len() + self.remarks.len() < MOST_NOTES;
        let is_kept = has_room && (row.is_summary() || self.lacks_number(row));
        if is_kept {
            let is_total = row.cells.iter().take(self.key + 1).any(|c| c.clue() == Clue::Total);
            if is_total { &mut self.totals } else { &mut self.remarks }.push(row.clone());
        }
        is_kept
    }

    pub fn take_remarks(&mut self) -> Vec<FileRow> {
        mem::take(&mut self.remarks)
    }

    /// Whether the row is labelled `Max` or `Min`, or has no number where all the others are numbered.
    fn is_unlike_the_rest(&self, row: &FileRow) -> bool {
        let lacks_number = |column: &FileColumn| {
            !row.cell(column.at).is_number()
                && column.holds == Holds::Numbers
                && column.wholes().count() == self.table.rows()
        };
        let label = row.first().text().unwrap_or_default();
        ["max", "min"].iter().any(|word| label.eq_ignore_ascii_case(word))
            || self.table.columns[..self.key].iter().any(lacks_number)
    }

    /// Follows the runs of data, which an empty line or a note breaks.
    pub fn note_data(&mut self, row: &FileRow) {
        if row.line > self.last_line + 1 && !self.is_short_tail() {
            self.last_break = (self.last_line, mem::take(&mut self.rows_since_break));
        }
        let before = self.before_unlike.or(Some(self.last_line));
        self.before_unlike = before.filter(|line| *line > 0 && self.is_unlike_the_rest(row));
        self.rows_since_break += 1;
        self.last_line = row.line;
    }

    fn is_short_tail(&self) -> bool {
        self.rows_since_break <= FOOTER_ROWS && self.rows_since_break * 2 < self.last_break.1
    }

    /// Where a list may end, if the rows after that stand apart, as a summary of it would.
    pub fn earlier_end(&self) -> Option<u64> {
        let end = self.is_short_tail().then_some(self.last_break.0).or(self.before_unlike);
        end.filter(|_| !self.reading.has(Role::Count) && !self.reading.is_across)
    }

    /// Whether the row has no number where data has one, and is not just data with a slip in it.
    fn lacks_number(&self, row: &FileRow) -> bool {
        match row.cell(self.key) {
            Datum::Blank => self.is_table,
            key @ Datum::Text(word) if key.is_word() => {
                let is_short = !word.contains(' ') && word.len() <= LONGEST_SLIP;
                let is_lone_word = is_short && !self.is_table && row.filled().count() == 1;
                let follows_number = row.first_number().is_some_and(|at| at < self.key);
                key.clue() == Clue::Total || !(is_lone_word || follows_number)
            }
            _ => false,
        }
    }

    /// Accounts for every number in the notes. A whole table's totals say nothing of `only` one
    /// of its groups.
    pub fn check(&self, tallies: &Tallies, only: Option<&str>) -> Result<LeftOut, ReadError> {
        let Self { table, reading, last_line, .. } = *self;
        let together = tallies.together();
        let all = tallies.groups.iter().map(|group| &group.tally).chain([&together]);
        let totals: HashSet<i128> = all.flat_map(|tally| self.totals_of(tally)).collect();
        let mut left_out =
            LeftOut { has_totals: reading.has(Role::Total), lines: Vec::new(), last_line };
        let notes = self.totals.iter().chain(&self.remarks);
        for row in notes.filter(|row| only.is_none() || !row.is_summary()) {
            let mut has_totals = false;
            for (at, cell) in row.filled() {
                let is_read = !matches!(reading.roles.get(at), Some(Role::Skip | Role::Die));
                let Some(number) = cell.whole().filter(|_| is_read) else { continue };
                match row.first().clue() {
                    _ if totals.contains(&number.into()) => has_totals = true,
                    Clue::Total | Clue::Sum => {
                        let place = reading.with(Role::Count).position(|count| count == at);
                        let own = place.filter(|_| !reading.has(Role::Group));
                        let added = own.map_or(&together, |at| &tallies.groups[at].tally).rolls();
                        let why = msg!("tally-total", added = added, total = number);
                        return Err(table.error(row, BadCell(at, why)));
                    }
                    Clue::Statistic => {}
                    _ if number == 0 => {}
                    _ => _ = row.whole(self.key).map_err(|bad| table.error(row, bad))?,
                }
            }
            left_out.has_totals |= has_totals;
            if !has_totals && !reading.is_across {
                left_out.lines.push(row.line);
            }
        }
        Ok(left_out)
    }

    /// A total counts the rolls. Under a list it may add them up instead.
    fn totals_of(&self, tally: &Tally) -> [i128; 2] {
        let points = tally.counts().map(|(sum, count)| i128::from(sum) * i128::from(count));
        let rolls = tally.rolls().into();
        [rolls, if self.is_table { rolls } else { points.sum() }]
    }
}
