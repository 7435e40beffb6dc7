//! The rows of a table that are not data: totals, means and remarks.

use super::{BadCell, Follower, whole};
use crate::{
    language::msg,
    tally::read::{
        ReadError, Role,
        account::LeftOut,
        cell::{Datum, FileRow},
        clue::Clue,
    },
};

/// A lone word of no more bytes than this is more likely a mistyped number than a remark.
const LONGEST_SLIP: usize = 9;

/// What a column of data adds up to, and in how many rows.
#[derive(Clone, Copy, Default)]
pub struct ColumnTotal {
    pub added: i128,
    pub rows: i128,
}

impl Follower<'_> {
    /// The column that every row of data has a number in.
    fn key(&self) -> usize {
        self.sums.unwrap_or(self.read[0])
    }

    /// Whether the row has no sum where it needs one, or has a word in place of a roll.
    pub(super) fn is_note(&self, row: &FileRow) -> bool {
        let key = row.cell(self.key());
        let is_unlabelled = self.sums.is_some() && key.is_blank() && row.numbers() > 0;
        let is_word = |cell: &Datum| cell.is_text() && !cell.starts_with_digit();
        let is_remark = is_word(row.cell(self.read[0])) && row.numbers() == 0;
        (is_word(key) || is_remark || is_unlabelled) && self.is_wanted(row)
    }

    /// Accounts for every number in the notes. The totals of a whole table say nothing of one group.
    pub(super) fn check_notes(&self) -> Result<LeftOut, ReadError> {
        let mut left_out = LeftOut { has_totals: self.reading.has(Role::Total), lines: Vec::new() };
        let notes = self.totals.iter().chain(&self.remarks);
        for row in notes.filter(|row| self.only.is_none() || !row.is_summary()) {
            match self.check_note(row).map_err(|bad| self.error(row, bad))? {
                true => left_out.has_totals = true,
                false if self.reading.is_across => {}
                false => left_out.lines.push(row.line),
            }
        }
        Ok(left_out)
    }

    /// Whether the row is one of data, with a word typed for its number.
    fn is_slip(&self, row: &FileRow) -> bool {
        let is_short = |word: &str| !word.contains(' ') && word.len() <= LONGEST_SLIP;
        let is_lone_word =
            matches!(row.first(), Datum::Text(word) if is_short(word) && row.filled().count() == 1);
        let follows_number = row.cells.iter().take(self.key()).any(Datum::is_number);
        !row.is_summary() && (is_lone_word || (follows_number && row.cell(self.key()).is_text()))
    }

    /// Tells whether the row holds totals.
    fn check_note(&self, row: &FileRow) -> Result<bool, BadCell> {
        if self.is_slip(row) && row.cell(self.key()).clue() != Clue::Total {
            whole(row, self.key())?;
        }
        let (is_list, clue) = (!self.reading.has(Role::Count), row.first().clue());
        let column = |at: usize| self.columns.get(at).copied().unwrap_or_default();
        let everything: i128 = self.read.iter().map(|at| column(*at).added).sum();
        let (rolls, mut has_totals) = (i128::from(self.rolls), false);
        let is_read = |(at, _): &(usize, &Datum)| self.reading.roles.get(*at) != Some(&Role::Skip);
        for (at, cell) in row.filled().filter(is_read) {
            let Some(number) = cell.whole().map(i128::from) else { continue };
            let ColumnTotal { added, rows } = column(at);
            // A lone total may stand anywhere. Under a list it may count the rolls, or add them.
            let is_total = number == added
                || (row.numbers() == 1 && number == rolls)
                || (is_list && (number == rows || number == everything));
            let is_typical = number <= added || self.dice.is_possible(number as i64);
            match clue {
                _ if is_total => has_totals = true,
                Clue::Total | Clue::Sum => {
                    let added = if rows == 0 { rolls } else { added };
                    return Err(BadCell(at, msg!("tally-total", added = added, total = number)));
                }
                Clue::Statistic if is_typical => {}
                _ if number == 0 => {}
                _ => _ = whole(row, self.key())?,
            }
        }
        Ok(has_totals)
    }
}
