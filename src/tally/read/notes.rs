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
    /// The rows that call themselves totals or means, which may stand anywhere.
    summaries: Vec<FileRow>,
    /// The other notes since the last row of data.
    remarks: Vec<FileRow>,
    last_line: u64,
    /// The last line before a break in the data, and how many rows came in one run up to it.
    last_break: (u64, usize),
    rows_since_break: usize,
    /// The line before the last rows, if those are labelled `Max` or `Min`.
    before_extremes: Option<u64>,
}

impl<'a> Notes<'a> {
    pub fn new(table: &'a FileTable, reading: &'a Reading) -> Self {
        let key = reading.with(Role::Sum).chain(reading.with(reading.role_of_rolls())).next();
        Self {
            table,
            reading,
            key: key.unwrap_or(0),
            is_table: reading.has(Role::Sum) && reading.has(Role::Count),
            summaries: Vec::new(),
            remarks: Vec::new(),
            last_line: 0,
            last_break: (0, 0),
            rows_since_break: 0,
            before_extremes: None,
        }
    }

    /// Keeps the row if it may be a note, and tells whether it did.
    pub fn keep(&mut self, row: &FileRow) -> bool {
        let has_room = self.summaries.len() + self.remarks.len() < MOST_NOTES;
        let is_kept = has_room && (row.is_summary() || self.lacks_number(row));
        if is_kept {
            let is_total = row.cells.iter().take(self.key + 1).any(|c| c.clue() == Clue::Total);
            let is_summary = is_total || row.cell(self.key).is_number();
            if is_summary { &mut self.summaries } else { &mut self.remarks }.push(row.clone());
        }
        is_kept
    }

    pub fn take_remarks(&mut self) -> Vec<FileRow> {
        mem::take(&mut self.remarks)
    }

    /// The column in which this row has a word or a blank, though the other rows are numbered there.
    pub fn odd_label(&self, row: &FileRow) -> Option<usize> {
        let is_odd = |column: &&FileColumn| {
            column.holds == Holds::Numbers
                && !row.cell(column.at).is_number()
                && self.reading.roles[column.at] == Role::Skip
                && column.wholes().count() == self.table.rows()
        };
        self.table.columns[..self.key].iter().find(is_odd).map(|column| column.at)
    }

    /// Follows the runs of data. An empty line, a note or an odd label breaks one.
    pub fn note_data(&mut self, row: &FileRow) {
        let is_break = row.line > self.last_line + 1 || self.odd_label(row).is_some();
        if is_break && !self.is_short_tail() {
            self.last_break = (self.last_line, mem::take(&mut self.rows_since_break));
        }
        let label = row.first().text().unwrap_or_default();
        let is_extreme = ["max", "min"].iter().any(|word| label.eq_ignore_ascii_case(word));
        self.before_extremes = self.before_extremes.or(Some(self.last_line)).filter(|_| is_extreme);
        self.rows_since_break += 1;
        self.last_line = row.line;
    }

    fn is_short_tail(&self) -> bool {
        self.rows_since_break <= FOOTER_ROWS && self.rows_since_break * 2 < self.last_break.1
    }

    /// Where a list may end, if the rows after that stand apart, as a summary of it would.
    pub fn earlier_end(&self) -> Option<u64> {
        let end = self.is_short_tail().then_some(self.last_break.0).or(self.before_extremes);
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
        let notes = self.summaries.iter().chain(&self.remarks);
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
