//! Follows one reading through a file, a row at a time, checking all that can be checked.

mod faces;
mod notes;

use std::collections::{BTreeMap, HashMap};

use compact_str::{CompactString, ToCompactString};

use self::notes::ColumnTotal;
use super::{
    Layout, ReadError, Reading, Role, Tallied, Wishes,
    account::account,
    cell::{Datum, FileRow},
    clue::Clue,
    listed,
    propose::faces_per_roll,
    same_name,
    table::{Excerpt, Holds, Survey},
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
    tally::{Group, MAX_GROUPS, MAX_ROLLS, Tallies, impossible, one_count_each},
};

/// The most rows of totals and remarks that a table may have.
const MOST_NOTES: usize = 200;

/// What is wrong, and in which column.
struct BadCell(usize, Message);

pub struct Follower<'a> {
    table: &'a Excerpt,
    reading: Reading,
    dice: &'a Distribution,
    /// Whether the user gave the roles, so that `skip` is meant whatever the column holds.
    is_stated: bool,
    /// The one group whose rows are wanted.
    only: Option<&'a str>,
    /// The columns of counts, sums or faces.
    read: Vec<usize>,
    /// The column of sums, in a table of counts.
    sums: Option<usize>,
    /// The column that names the groups.
    labels: Option<usize>,
    /// For each column, whether a number in it is foreseen.
    is_foreseen: Vec<bool>,
    tallies: Tallies,
    rolls: u64,
    /// Each group's place, by its name in lower case.
    places: BTreeMap<CompactString, usize>,
    /// The group that a label last named.
    current: usize,
    /// The line that gave each group's count of each sum.
    given: HashMap<(usize, i64), u64>,
    /// Where counts come with no sums, the sum that the next is for.
    next_sum: Option<i64>,
    columns: Vec<ColumnTotal>,
    /// The rows that call themselves totals, which may stand anywhere.
    totals: Vec<FileRow>,
    /// The other rows since the last row of data.
    remarks: Vec<FileRow>,
    last_line: u64,
}

impl<'a> Follower<'a> {
    pub fn new(
        table: &'a Excerpt,
        reading: Reading,
        dice: &'a Distribution,
        wishes: &'a Wishes,
    ) -> Result<Self, ReadError> {
        let role = match reading.layout() {
            Layout::Sums => Role::Sum,
            Layout::Faces => Role::Die,
            Layout::Counts | Layout::Across => Role::Count,
        };
        let read: Vec<usize> = reading.with(role).collect();
        match (role, faces_per_roll(dice), table.short_line) {
            (Role::Die, None, _) => return Err(msg!("tally-no-faces").into()),
            (Role::Die, Some(count), _) if count != read.len() => {
                return Err(msg!("tally-dice-columns", columns = read.len(), count = count).into());
            }
            (Role::Count, _, Some(line)) => {
                return Err(ReadError::at(line, msg!("tally-short-row")));
            }
            _ => {}
        }
        let is_stated = wishes.roles.is_some();
        let names_group = |name: &&str| is_stated || table.column(name).is_none();
        let only =
            wishes.column.as_deref().filter(|_| reading.has(Role::Group)).filter(names_group);
        let has_own_groups = !reading.has(Role::Group)
            && (role == Role::Count || (role == Role::Sum && table.header.is_some()));
        let group = |at: &usize| match &table.columns[*at] {
            column if column.clue < Clue::Index && read.len() == 1 => Group::default(),
            column if column.clue == Clue::Number => Group::default(),
            column => Group::named(&column.heading.name()),
        };
        let groups = if has_own_groups { read.iter().map(group).collect() } else { Vec::new() };
        let foresees = |(role, column): (&Role, &Survey)| {
            *role != Role::Skip
                || is_stated
                || !(column.holds == Holds::Nothing || table.is_stray(column))
        };
        let sums = reading.with(Role::Sum).next().filter(|_| role == Role::Count);
        let labels = reading.with(Role::Group).next();
        Ok(Self {
            sums,
            labels,
            is_foreseen: reading.roles.iter().zip(&table.columns).map(foresees).collect(),
            table,
            reading,
            dice,
            is_stated,
            only,
            read,
            tallies: Tallies { groups },
            rolls: 0,
            places: BTreeMap::new(),
            current: 0,
            given: HashMap::new(),
            next_sum: Some(dice.lowest()),
            columns: Vec::new(),
            totals: Vec::new(),
            remarks: Vec::new(),
            last_line: 0,
        })
    }

    pub fn take(&mut self, row: &FileRow, is_summary: bool) -> Result<(), ReadError> {
        let is_header = |header: &FileRow| row.first().is_text() && header.cells == row.cells;
        if self.table.header.as_ref().is_some_and(is_header) {
            return Ok(());
        }
        if (is_summary || self.is_note(row)) && self.totals.len() + self.remarks.len() < MOST_NOTES
        {
            let is_total = row.first().clue() == Clue::Total;
            if is_total { &mut self.totals } else { &mut self.remarks }.push(row.clone());
            return Ok(());
        }
        // A row between rows of data is data.
        for remark in std::mem::take(&mut self.remarks) {
            self.count_row(&remark)?;
        }
        self.count_row(row)
    }

    fn count_row(&mut self, row: &FileRow) -> Result<(), ReadError> {
        self.count(row).map_err(|bad| self.error(row, bad))?;
        self.last_line = row.line;
        self.columns.resize(self.columns.len().max(row.cells.len()), ColumnTotal::default());
        for (cell, column) in row.cells.iter().zip(&mut self.columns) {
            if let Datum::Whole(number) = cell {
                column.added += i128::from(*number);
                column.rows += 1;
            }
        }
        Ok(())
    }

    fn error(&self, row: &FileRow, BadCell(at, message): BadCell) -> ReadError {
        let turned = self.table.turned_from.as_ref().and_then(|lines| lines.get(at));
        ReadError::at(turned.copied().unwrap_or(row.line), message)
    }

    fn is_wanted(&self, row: &FileRow) -> bool {
        let (Some(only), Some(at)) = (self.only, self.labels) else { return true };
        let last = self.tallies.groups.get(self.current);
        match row.cell(at) {
            Datum::Blank => last.is_some_and(|last| same_name(&last.name, only)),
            label => same_name(&label.name(), only),
        }
    }

    fn count(&mut self, row: &FileRow) -> Result<(), BadCell> {
        let is_wanted = self.is_wanted(row);
        let group = self.group(row)?;
        if !is_wanted {
            return Ok(());
        }
        for (at, cell) in row.cells.iter().enumerate() {
            if cell.is_number() && self.is_foreseen.get(at) != Some(&true) {
                if !self.is_free_list() {
                    return Err(BadCell(at, msg!("tally-outside", cell = cell.quoted())));
                }
                self.add(group, at, whole(row, at)?, 1)?;
            }
        }
        let before = self.rolls;
        let has_own_groups = self.labels.is_none() && self.tallies.groups.len() > 1;
        let sum = match self.reading.roles[self.read[0]] {
            Role::Die => return self.count_faces(row, group),
            Role::Count => Some(self.sum_of_row(row, group)?),
            _ => None,
        };
        for place in 0..self.read.len() {
            let (at, group) = (self.read[place], if has_own_groups { place } else { group });
            if row.cell(at).is_blank() {
                continue;
            }
            let number = whole(row, at)?;
            match sum {
                None => self.add(group, at, number, 1)?,
                Some(_) if number < 0 => {
                    return Err(BadCell(at, msg!("tally-negative", count = number)));
                }
                Some(sum) => self.add(group, self.sums.unwrap_or(at), sum, number as u64)?,
            }
        }
        let added = match sum {
            Some(_) => i128::from(self.rolls - before),
            None if !self.reading.has(Role::Total) => return Ok(()),
            None => self.read.iter().filter_map(|at| row.cell(*at).whole()).map(i128::from).sum(),
        };
        match self.total(row)? {
            Some((at, total)) if i128::from(total) != added => {
                let column = &self.table.columns[at];
                let is_named = matches!(column.clue, Clue::Total | Clue::Sum) || self.is_stated;
                let id = if is_named { "tally-total" } else { "tally-hidden-total" };
                let (name, sum) = (column.label(), sum.unwrap_or_default());
                Err(BadCell(at, msg!(id, name = name, sum = sum, added = added, total = total)))
            }
            _ => Ok(()),
        }
    }

    /// Whether it is a list with no header, whose rows may be of any length.
    fn is_free_list(&self) -> bool {
        self.reading.layout() == Layout::Sums && self.table.header.is_none() && !self.is_stated
    }

    /// The row's total and its column, if it has one.
    fn total(&self, row: &FileRow) -> Result<Option<(usize, i64)>, BadCell> {
        let at = self.reading.with(Role::Total).find(|at| !row.cell(*at).is_blank());
        at.map(|at| Ok((at, whole(row, at)?))).transpose()
    }

    /// The group of this row. An empty label means the same as the row above.
    fn group(&mut self, row: &FileRow) -> Result<usize, BadCell> {
        let groups = &mut self.tallies.groups;
        if let Some(label) = self.labels.map(|at| row.cell(at)).filter(|label| !label.is_blank()) {
            let key = match label {
                Datum::Text(name) => name.to_lowercase(),
                number => number.to_compact_string(),
            };
            self.current = *self.places.entry(key).or_insert_with(|| {
                groups.push(Group::named(&label.name()));
                groups.len() - 1
            });
        } else if groups.is_empty() {
            groups.push(Group::default());
        }
        match groups.len() > MAX_GROUPS {
            true => Err(BadCell(0, msg!("tally-many-groups", limit = MAX_GROUPS))),
            false => Ok(self.current),
        }
    }

    /// The sum that a row of counts is for.
    fn sum_of_row(&mut self, row: &FileRow, group: usize) -> Result<i64, BadCell> {
        let Some(at) = self.sums else {
            let sum = self.next_sum.ok_or_else(|| BadCell(0, one_count_each(self.dice)))?;
            self.next_sum = Some(self.dice.step(sum, 1)).filter(|next| *next > sum);
            return Ok(sum);
        };
        if row.numbers() == 0 && row.cell(at).is_blank() {
            return Ok(self.dice.lowest());
        }
        let sum = whole(row, at)?;
        match self.dice.is_possible(sum).then(|| self.given.insert((group, sum), row.line)) {
            Some(Some(line)) if !self.reading.is_across => {
                Err(BadCell(at, msg!("tally-twice", sum = sum, line = line)))
            }
            _ => Ok(sum),
        }
    }

    fn add(&mut self, group: usize, at: usize, sum: i64, times: u64) -> Result<(), BadCell> {
        if times > 0 && !self.dice.is_possible(sum) {
            return Err(BadCell(at, impossible(self.dice, sum)));
        }
        self.rolls = self.rolls.saturating_add(times);
        if self.rolls > MAX_ROLLS {
            return Err(BadCell(at, msg!("tally-many-rolls", limit = MAX_ROLLS)));
        }
        self.tallies.groups[group].tally.add(sum, times);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Tallied, ReadError> {
        let left_out = self.check_notes()?;
        if self.reading.has(Role::Count) && self.sums.is_none() && self.next_sum.is_some() {
            return Err(one_count_each(self.dice).into());
        }
        if let Some(only) = self.only {
            let names: Vec<String> = self.tallies.groups.iter().map(|g| g.name.clone()).collect();
            self.tallies.groups.retain(|group| same_name(&group.name, only));
            if self.tallies.groups.is_empty() {
                return Err(msg!("tally-no-column", name = only, names = listed(&names)).into());
            }
        }
        if self.rolls == 0 {
            return Err(ReadError::no_rolls());
        }
        let account = account(self.table, &self.reading, &self.tallies, self.last_line, left_out);
        Ok(Tallied { tallies: self.tallies, reading: self.reading, account })
    }
}

fn whole(row: &FileRow, at: usize) -> Result<i64, BadCell> {
    let cell = row.cell(at);
    let why = match cell {
        Datum::Whole(number) => return Ok(*number),
        Datum::Blank => msg!("tally-missing"),
        Datum::Fraction(_) => msg!("tally-not-whole", cell = cell.quoted()),
        Datum::Text(_) => msg!("tally-not-number", cell = cell.quoted()),
    };
    Err(BadCell(at, why))
}
