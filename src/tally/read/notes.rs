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

pub struct Notes<'a> {
    table: &'a FileTable,
    reading: &'a Reading,
    /// The column that every row of data has a number in.
    pub key: usize,
    is_table: bool,
    /// The rows that call themselves totals, which may stand anywhere.
    totals: Vec<FileRow>,
    /// The other notes since the last row of data.
    pub remarks: Vec<FileRow>,
    /// The line of the last row of data.
    pub last_line: u64,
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
        let is_kept = self.len() < MOST_NOTES && (row.is_summary() || self.lacks_number(row));
        if is_kept {
            let is_total = row.cells.iter().take(self.key + 1).any(|c| c.clue() == Clue::Total);
            if is_total { &mut self.totals } else { &mut self.remarks }.push(row.clone());
        }
        is_kept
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

    /// Accounts for every number in the notes, and gives the lines of those that are not totals. A
    /// whole table's totals say nothing of `only` one of its groups.
    pub fn check(&self, tallies: &Tallies, only: Option<&str>) -> Result<Vec<u64>, ReadError> {
        let (table, reading, together) = (self.table, self.reading, tallies.together());
        // A total counts the rolls. Under a list it may add them up instead.
        let totals_of = |tally: &Tally| {
            let points = tally.counts().map(|(sum, count)| i128::from(sum) * i128::from(count));
            [Some(tally.rolls().into()), (!self.is_table).then(|| points.sum())]
        };
        let all = tallies.groups.iter().map(|group| &group.tally).chain([&together]);
        let totals: HashSet<i128> = all.flat_map(totals_of).flatten().collect();
        let is_read = |at: &usize| !matches!(reading.roles.get(*at), Some(Role::Skip | Role::Die));
        let (notes, mut lines) = (self.totals.iter().chain(&self.remarks), Vec::new());
        for row in notes {
            let numbers = (0..row.cells.len())
                .filter(|at| is_read(at) && (only.is_none() || !row.is_summary()))
                .filter_map(|at| Some((at, row.cell(at).whole()?)));
            let (right, wrong): (Vec<_>, Vec<_>) =
                numbers.partition(|it| totals.contains(&it.1.into()));
            for (at, number) in wrong {
                match row.first().clue() {
                    Clue::Total | Clue::Sum => {
                        let place = reading.with(Role::Count).position(|count| count == at);
                        let own = place.filter(|_| !reading.has(Role::Group));
                        let added = own.map_or(&together, |at| &tallies.groups[at].tally).rolls();
                        let why = msg!("tally-total", added = added, total = number);
                        return Err(table.error(row, BadCell(at, why)));
                    }
                    clue if clue == Clue::Statistic || number == 0 => {}
                    _ => _ = row.whole(self.key).map_err(|bad| table.error(row, bad))?,
                }
            }
            lines.extend(right.is_empty().then_some(row.line));
        }
        Ok(lines)
    }

    pub fn len(&self) -> usize {
        self.totals.len() + self.remarks.len()
    }
}
