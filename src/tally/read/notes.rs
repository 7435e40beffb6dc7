//! The rows of a table that are not data: totals, means and remarks.

use std::{collections::HashSet, mem};

use super::{
    BadCell, Clue, Datum, FileColumn, FileRow, Holds, ReadError, Role, follow::Follower,
    table::FOOTER_ROWS,
};
use crate::{language::msg, tally::Tally};

/// The most rows of totals and remarks that a table may have.
const MOST_NOTES: usize = 200;
/// A lone word of no more bytes than this is more likely a mistyped number than a remark.
const LONGEST_SLIP: usize = 9;

#[derive(Default)]
pub struct Notes {
    /// The rows that call themselves totals, which may stand anywhere.
    pub totals: Vec<FileRow>,
    /// The other notes since the last row of data.
    pub remarks: Vec<FileRow>,
    /// The line of the last row of data.
    pub last_line: u64,
    /// How many rows have come in one run, up to the last.
    run: usize,
    /// The line before that run, while it may be a summary, and the most rows that one would have.
    before_break: Option<(u64, usize)>,
    /// The line before the last rows, if those are labelled unlike the rest.
    before_unlike: Option<u64>,
}

impl Follower<'_> {
    /// Keeps a row that is a summary, or has no number where data has one and is not just data
    /// with a slip in it. Tells whether it did.
    pub fn keep_if_note(&mut self, row: &FileRow) -> bool {
        let (is_table, Notes { totals, remarks, .. }) = (self.reading.is_table(), &mut self.notes);
        let lacks_number = match row.cell(self.key) {
            Datum::Blank => is_table,
            key @ Datum::Text(word) if key.is_word() => {
                let is_short = !word.contains(' ') && word.len() <= LONGEST_SLIP;
                let is_lone_word = is_short && !is_table && row.filled().count() == 1;
                let follows_number = row.first_number().is_some_and(|at| at < self.key);
                key.clue() == Clue::Total || !(is_lone_word || follows_number)
            }
            _ => false,
        };
        let is_kept =
            totals.len() + remarks.len() < MOST_NOTES && (lacks_number || row.is_summary());
        if is_kept {
            let is_total = row.cells.iter().take(self.key + 1).any(|it| it.clue() == Clue::Total);
            if is_total { totals } else { remarks }.push(row.clone());
        }
        is_kept
    }

    /// Follows the runs of data, which an empty line or a note breaks. A row is unlike the rest if
    /// it is labelled `Max` or `Min`, or has no number where all the others are numbered.
    pub fn follow_runs(&mut self, row: &FileRow) {
        let lacks_number = |column: &FileColumn| {
            !row.cell(column.at).is_number()
                && column.holds == Holds::Numbers
                && column.wholes().count() == self.table.rows()
        };
        let (label, notes) = (row.first().text().unwrap_or_default(), &mut self.notes);
        let is_unlike = ["max", "min"].iter().any(|word| label.eq_ignore_ascii_case(word))
            || self.table.columns[..self.key].iter().any(lacks_number);
        if row.line > notes.last_line + 1 && notes.before_break.is_none() {
            let most = FOOTER_ROWS.min(mem::take(&mut notes.run).saturating_sub(1) / 2);
            notes.before_break = Some((notes.last_line, most));
        }
        notes.run += 1;
        notes.before_break.take_if(|(_, most)| notes.run > *most);
        let before = notes.before_unlike.unwrap_or(notes.last_line);
        notes.before_unlike = (before > 0 && is_unlike).then_some(before);
        notes.last_line = row.line;
    }

    /// The line before the last rows of a list, if they stand apart or are unlike the rest.
    pub fn earlier_end(&self) -> Option<u64> {
        let Self { notes, reading, .. } = self;
        let end = notes.before_break.map(|(line, _)| line).or(notes.before_unlike);
        end.filter(|_| {
            !reading.has(Role::Count) && !reading.is_across && reading.last_line.is_none()
        })
    }

    /// Accounts for every number in the notes, and gives the lines of those that are not totals. A
    /// whole table's totals say nothing of only one of its groups.
    pub fn check_notes(&self) -> Result<Vec<u64>, ReadError> {
        let (groups, together) = (&self.tallies.groups, self.tallies.together());
        // A total counts the rolls. Under a list it may add them up instead.
        let totals_of = |tally: &Tally| {
            let points = tally.counts().map(|(sum, count)| i128::from(sum) * i128::from(count));
            [Some(tally.rolls().into()), (!self.reading.is_table()).then(|| points.sum())]
        };
        let tallies = groups.iter().map(|group| &group.tally).chain([&together]);
        let totals: HashSet<i128> = tallies.flat_map(totals_of).flatten().collect();
        let is_read = |at| !matches!(self.reading.roles.get(at), Some(Role::Skip | Role::Die));
        let mut lines = Vec::new();
        for row in self.notes.totals.iter().chain(&self.notes.remarks) {
            let (right, wrong): (Vec<_>, Vec<_>) = (0..row.cells.len())
                .filter(|at| is_read(*at) && (self.only.is_none() || !row.is_summary()))
                .filter_map(|at| Some((at, row.cell(at).whole()?)))
                .partition(|(_, number)| totals.contains(&i128::from(*number)));
            let clue = row.first().clue();
            if let (Some(&(at, number)), Clue::Total | Clue::Sum) = (wrong.first(), clue) {
                let added = self.own_group(at).map_or(&together, |own| &groups[own].tally).rolls();
                let why = msg!("tally-total", added = added, total = number);
                return Err(self.table.error(row, BadCell(at, why)));
            } else if clue != Clue::Statistic && wrong.iter().any(|(_, number)| *number != 0) {
                row.whole(self.key).map_err(|bad| self.table.error(row, bad))?;
            }
            lines.extend(right.is_empty().then_some(row.line));
        }
        Ok(lines)
    }
}
