//! Follows one reading through a file, a row at a time, checking all that can be checked.

use std::collections::{BTreeMap, HashMap};

use compact_str::{CompactString, ToCompactString};

use super::{
    BadCell, Clue, Datum, FileRow, FileTable, Holds, ReadError, Reading, Role, Source, Tallied,
    Wishes, account::account, listed, notes::Notes, same_name,
};
use crate::{
    distribution::Distribution,
    language::msg,
    tally::{Group, MAX_GROUPS, MAX_ROLLS, Tallies, impossible, one_count_each},
};

pub struct Follower<'a> {
    pub table: &'a FileTable,
    pub reading: &'a Reading,
    dice: &'a Distribution,
    /// Whether the user gave the roles, so that `skip` is meant whatever the column holds.
    is_stated: bool,
    /// The one group whose rows are wanted.
    pub only: Option<&'a str>,
    /// The columns of counts, sums or faces.
    read: Vec<usize>,
    /// The column that every row of data has a number in.
    pub key: usize,
    pub tallies: Tallies,
    rolls: u64,
    /// Each group's place, by its name in lower case.
    places: BTreeMap<CompactString, usize>,
    /// The group that a label last named.
    group: usize,
    /// The line that gave each group's count of each sum.
    given: HashMap<(usize, i64), u64>,
    /// Where counts have no sums beside them and some are blank, the line of the first.
    first_count: Option<u64>,
    pub notes: Notes,
}

impl<'a> Follower<'a> {
    pub fn new(
        table: &'a FileTable,
        reading: &'a Reading,
        dice: &'a Distribution,
        wishes: &'a Wishes,
        is_stated: bool,
    ) -> Self {
        let role = reading.role_of_rolls();
        let read: Vec<usize> = reading.with(role).collect();
        let picks_group = wishes.roles.is_some() || table.picked.is_none();
        let has_own_groups = !reading.has(Role::Group)
            && (role == Role::Count || (role == Role::Sum && table.header.is_some()));
        // A heading such as `Count` or `Roll` is not a group's name.
        let group_of = |at: &usize| match table.columns[*at].clue {
            Clue::Number => Group::default(),
            Clue::Total | Clue::Count | Clue::Sum if read.len() == 1 => Group::default(),
            _ => Group::named(&table.columns[*at].heading.name()),
        };
        let groups = read.iter().filter(|_| has_own_groups).map(group_of).collect();
        Self {
            table,
            reading,
            dice,
            is_stated,
            only: wishes.column.as_deref().filter(|_| picks_group && reading.has(Role::Group)),
            key: reading.with(Role::Sum).chain(reading.with(role)).next().unwrap_or(0),
            read,
            tallies: Tallies { groups },
            rolls: 0,
            places: BTreeMap::new(),
            group: 0,
            given: HashMap::new(),
            first_count: table.line_of_lowest_sum(dice),
            notes: Notes::default(),
        }
    }

    pub fn follow(&mut self, source: &Source) -> Result<Tallied, ReadError> {
        let (table, pool) = (self.table, self.dice.pool());
        if self.reading.has(Role::Die) && pool.thrown().is_none() {
            Err(msg!("tally-no-faces"))?;
        } else if self.reading.has(Role::Die) && pool.dice() != self.read.len() as u64 {
            Err(msg!("tally-dice-columns", columns = self.read.len(), count = pool.dice()))?;
        } else if table.is_across() {
            table.body.iter().try_for_each(|row| self.take(row))?;
        } else {
            source.rows(self.reading.last_line, &mut |row| {
                let is_data = row.line >= table.body[0].line && row.is_filled();
                if is_data { self.take(&table.labels.read(row)) } else { Ok(()) }.map(|()| true)
            })?;
        }
        self.finish(source)
    }

    fn take(&mut self, row: &FileRow) -> Result<(), ReadError> {
        let is_header = |header: &FileRow| row.first().is_text() && header.cells == row.cells;
        if self.table.header.as_ref().is_some_and(is_header) || self.keep_if_note(row) {
            return Ok(());
        }
        // A row between rows of data is data.
        for row in std::mem::take(&mut self.notes.remarks).iter().chain([row]) {
            self.follow_runs(row);
            self.count(row).map_err(|bad| self.table.error(row, bad))?;
        }
        Ok(())
    }

    fn count(&mut self, row: &FileRow) -> Result<(), BadCell> {
        self.find_group(row)?;
        if self.only.is_some_and(|only| !same_name(&self.tallies.groups[self.group].name, only)) {
            return Ok(());
        }
        self.count_outside(row)?;
        let total = self.reading.with(Role::Total).find(|at| !row.cell(*at).is_blank());
        // A sheet may be numbered further than the class got.
        let is_unused = self.read.iter().all(|at| row.cell(*at).is_blank())
            && total.is_none_or(|at| *row.cell(at) == Datum::Whole(0));
        let role = self.reading.role_of_rolls();
        let has_counts =
            role == Role::Count && (row.numbers() > 0 || !row.cell(self.key).is_blank());
        if (is_unused && !has_counts) || self.is_row_of_totals(row) {
            return Ok(());
        } else if role == Role::Die {
            self.add(self.read[0], added_up(row, self.reading, self.dice)?, 1)?;
        } else {
            let sum = has_counts.then(|| self.sum_of_row(row)).transpose()?;
            (0..self.read.len())
                .try_for_each(|place| self.count_cell(row, self.read[place], sum))?;
        }
        total.map_or(Ok(()), |at| self.check_total(row, at))
    }

    /// Notes the group of this row. An empty label means the same as the row above.
    fn find_group(&mut self, row: &FileRow) -> Result<(), BadCell> {
        let groups = &mut self.tallies.groups;
        let mut labels = self.reading.with(Role::Group).map(|at| row.cell(at));
        if let Some(label) = labels.find(|label| !label.is_blank()) {
            let key = label.to_compact_string().to_lowercase();
            // Names that lost their letters can't be told apart.
            if key.contains(char::REPLACEMENT_CHARACTER) {
                return Err(BadCell(0, msg!("tally-bad-names")));
            }
            self.group = *self.places.entry(key).or_insert_with(|| {
                groups.push(Group::named(&label.name()));
                groups.len() - 1
            });
        } else if groups.is_empty() {
            groups.push(Group::default());
        }
        let too_many = || BadCell(0, msg!("tally-many-groups", limit = MAX_GROUPS));
        if groups.len() > MAX_GROUPS { Err(too_many()) } else { Ok(()) }
    }

    /// A number in no column of the table is an error, except in a plain list.
    fn count_outside(&mut self, row: &FileRow) -> Result<(), BadCell> {
        let Self { table, reading: Reading { roles, .. }, is_stated, .. } = *self;
        let is_stray =
            |at: usize| [Holds::Nothing, Holds::Strays].contains(&table.columns[at].holds);
        let is_unread =
            |at| at >= roles.len() || (!is_stated && roles[at] == Role::Skip && is_stray(at));
        let are_sums = || table.holding(Holds::Numbers).all(|column| roles[column.at] == Role::Sum);
        for (at, cell) in row.filled().filter(|(at, cell)| cell.is_number() && is_unread(*at)) {
            if is_stated || table.header.is_some() || !are_sums() {
                return Err(BadCell(at, msg!("tally-outside", cell = cell.quoted())));
            }
            self.add(at, row.whole(at)?, 1)?;
        }
        Ok(())
    }

    /// Counts one cell: so many rolls of the row's `sum` if it has one, or else one roll.
    fn count_cell(&mut self, row: &FileRow, at: usize, sum: Option<i64>) -> Result<(), BadCell> {
        if row.cell(at).is_blank() {
            // Where spaces part the cells, an empty one leaves no trace.
            let is_short = self.reading.is_across || (2..=at).contains(&row.cells.len());
            let is_lost = row.spaced && is_short && sum.is_some();
            return if is_lost { Err(BadCell(at, msg!("tally-short-row"))) } else { Ok(()) };
        }
        let number = row.whole(at)?;
        let Some(sum) = sum else { return self.add(at, number, 1) };
        let negative = |_| BadCell(at, msg!("tally-negative", count = number));
        self.add(at, sum, number.try_into().map_err(negative)?)
    }

    /// Whether the row only adds up counts that have no sums beside them.
    fn is_row_of_totals(&self, row: &FileRow) -> bool {
        let rolls = self.tallies.groups.iter().map(|group| Some(group.tally.rolls() as i64));
        !self.reading.has(Role::Sum)
            && self.given.len() == self.dice.sum_count()
            && self.read.iter().map(|at| row.cell(*at).whole()).eq(rolls)
    }

    /// The sum that a row of counts is for: the one beside them, or else the next in order.
    fn sum_of_row(&mut self, row: &FileRow) -> Result<i64, BadCell> {
        let line = self.first_count.map(|first| row.line.saturating_sub(first) as usize);
        let sum = match line.unwrap_or(self.given.len()) {
            _ if self.reading.has(Role::Sum) => row.whole(self.key)?,
            at if at < self.dice.sum_count() => self.dice.step(self.dice.lowest(), at as isize),
            _ => return Err(BadCell(0, one_count_each(self.dice))),
        };
        match self.dice.is_possible(sum).then(|| self.given.insert((self.group, sum), row.line)) {
            Some(Some(line)) if !self.reading.is_across => {
                Err(BadCell(self.key, msg!("tally-twice", sum = sum, line = line)))
            }
            _ => Ok(sum),
        }
    }

    fn check_total(&self, row: &FileRow, at: usize) -> Result<(), BadCell> {
        let (total, added) = (row.whole(at)?, added_up(row, self.reading, self.dice)?);
        let column = &self.table.columns[at];
        let why = if total == added {
            return Ok(());
        } else if self.reading.has(Role::Die) {
            let mut faces = self.read.iter().map(|at| row.cell(*at));
            let (last, others) = (listed(faces.next_back()), listed(faces));
            let id = if others.is_empty() { "tally-face-makes" } else { "tally-faces-make" };
            msg!(id, faces = others, last = last, made = added, sum = total)
        } else if self.is_stated || matches!(column.clue, Clue::Total | Clue::Sum) {
            msg!("tally-total", added = added, total = total)
        } else {
            let (name, sum) = (column.label(), row.cell(self.key));
            msg!("tally-hidden-total", name = name, sum = sum, added = added, total = total)
        };
        Err(BadCell(at, why))
    }

    /// Adds the rolls that the cell in column `at` tells of.
    fn add(&mut self, at: usize, sum: i64, times: u64) -> Result<(), BadCell> {
        if times > 0 && !self.dice.is_possible(sum) {
            return Err(BadCell(at, impossible(self.dice, sum)));
        }
        self.rolls = self.rolls.saturating_add(times);
        if self.rolls > MAX_ROLLS {
            return Err(BadCell(at, msg!("tally-many-rolls", limit = MAX_ROLLS)));
        }
        let group = self.own_group(at).unwrap_or(self.group);
        self.tallies.groups[group].tally.add(sum, times);
        Ok(())
    }

    /// The place of the group whose rolls are in this column, if each column has a group.
    pub fn own_group(&self, at: usize) -> Option<usize> {
        let has_own_groups = self.tallies.groups.len() > 1 && !self.reading.has(Role::Group);
        self.read.binary_search(&at).ok().filter(|_| has_own_groups)
    }

    fn finish(&mut self, source: &Source) -> Result<Tallied, ReadError> {
        let remarks = self.check_notes()?;
        let is_whole = self.first_count.is_some() || self.given.len() == self.dice.sum_count();
        if self.reading.has(Role::Count) && !self.reading.has(Role::Sum) && !is_whole {
            Err(one_count_each(self.dice))?;
        }
        if let Some(only) = self.only {
            let names = listed(self.tallies.groups.iter().map(|group| &group.name));
            self.tallies.groups.retain(|group| same_name(&group.name, only));
            if self.tallies.groups.is_empty() {
                Err(msg!("tally-no-column", name = only, names = names))?;
            }
        }
        if self.rolls == 0 {
            Err(msg!("tally-no-rolls"))?;
        }
        let (account, earlier_end) = (account(self, source, &remarks), self.earlier_end());
        let tallies = std::mem::take(&mut self.tallies);
        Ok(Tallied { tallies, reading: self.reading.clone(), account, earlier_end })
    }
}

/// What the total of a row should be: what its faces make, or its numbers added up.
pub fn added_up(row: &FileRow, reading: &Reading, dice: &Distribution) -> Result<i64, BadCell> {
    let columns = reading.with(reading.role_of_rolls());
    if !reading.has(Role::Die) {
        return Ok(columns.filter_map(|at| row.cell(at).whole()).fold(0, i64::saturating_add));
    }
    let mut faces = Vec::new();
    for (at, die) in columns.zip(dice.pool().thrown().into_iter().flatten()) {
        let face = row.whole(at)?;
        if !die.has(face) {
            return Err(BadCell(at, msg!("tally-no-face", die = listed([die]), face = face)));
        }
        faces.push(face);
    }
    if faces.len() as u64 != dice.pool().dice() {
        return Err(BadCell(0, msg!("tally-missing")));
    }
    Ok(dice.pool().sum_of(&faces))
}
