//! Follows one reading through a file, a row at a time, checking all that can be checked.

use std::{
    collections::{BTreeMap, HashMap},
    rc::Rc,
};

use compact_str::{CompactString, ToCompactString};

use super::{
    ReadError, Reading, Role, Tallied, Wishes,
    account::account,
    cell::{BadCell, Datum, FileRow},
    clue::Clue,
    column::{FileColumn, Holds},
    listed,
    notes::Notes,
    same_name,
    table::FileTable,
};
use crate::{
    distribution::Distribution,
    language::{msg, text::cut},
    tally::{Group, MAX_GROUPS, MAX_ROLLS, Tallies, impossible, one_count_each},
};

pub struct Follower<'a> {
    table: Rc<FileTable>,
    reading: Reading,
    dice: &'a Distribution,
    /// Whether the user gave the roles, so that `skip` is meant whatever the column holds.
    is_stated: bool,
    /// Whether there is no header and every number is a roll, so that rows may be of any length.
    is_plain_list: bool,
    /// The one group whose rows are wanted.
    only: Option<&'a str>,
    /// The columns of counts, sums or faces.
    read: Vec<usize>,
    tallies: Tallies,
    rolls: u64,
    /// Each group's place, by its name in lower case.
    places: BTreeMap<CompactString, usize>,
    /// The group that a label last named.
    group: usize,
    /// The line that gave each group's count of each sum.
    given: HashMap<(usize, i64), u64>,
    /// Where counts come with no sums, the sum that the next is for.
    next_sum: Option<i64>,
    notes: Notes,
    last_line: u64,
}

impl<'a> Follower<'a> {
    /// Follows the reading through the rows that `table` has.
    pub fn start(
        table: Rc<FileTable>,
        reading: Reading,
        dice: &'a Distribution,
        wishes: &'a Wishes,
    ) -> Result<Self, ReadError> {
        let role = reading.role_of_rolls();
        let read: Vec<usize> = reading.with(role).collect();
        let count = dice.pool().dice();
        match (role, table.short_line) {
            (Role::Die, _) if dice.pool().thrown().is_none() => Err(msg!("tally-no-faces"))?,
            (Role::Die, _) if count != read.len() as u64 => {
                Err(msg!("tally-dice-columns", columns = read.len(), count = count))?
            }
            (Role::Count, Some(line)) => Err(ReadError::at(line, msg!("tally-short-row")))?,
            _ => {}
        }
        let is_stated = wishes.roles.is_some();
        let names_group =
            |name: &&str| reading.has(Role::Group) && (is_stated || table.column(name).is_none());
        let has_own_groups = !reading.has(Role::Group)
            && (role == Role::Count || (role == Role::Sum && table.header.is_some()));
        let own_groups = read.iter().filter(|_| has_own_groups);
        let groups = own_groups.map(|at| group_of(&table.columns[*at], read.len() == 1)).collect();
        let is_sum = |column: &FileColumn| reading.roles.get(column.at) == Some(&Role::Sum);
        let is_plain_list = table.header.is_none() && table.holding(Holds::Numbers).all(is_sum);
        let mut follower = Self {
            table: table.clone(),
            dice,
            is_stated,
            is_plain_list,
            only: wishes.column.as_deref().filter(names_group),
            tallies: Tallies { groups },
            rolls: 0,
            places: BTreeMap::new(),
            group: 0,
            given: HashMap::new(),
            next_sum: Some(dice.lowest()),
            notes: Notes::new(&reading),
            last_line: 0,
            reading,
            read,
        };
        table.body.iter().try_for_each(|row| follower.take(row, row.is_summary()))?;
        Ok(follower)
    }

    pub fn take(&mut self, row: &FileRow, is_summary: bool) -> Result<(), ReadError> {
        let is_header = |header: &FileRow| row.first().is_text() && header.cells == row.cells;
        if self.table.header.as_ref().is_some_and(is_header) || self.notes.keep(row, is_summary) {
            return Ok(());
        }
        // A row between rows of data is data.
        for row in self.notes.take_remarks().iter().chain([row]) {
            self.count(row).map_err(|bad| self.table.error(row, bad))?;
            self.last_line = row.line;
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
        match self.reading.role_of_rolls() {
            Role::Count if row.numbers() > 0 || !row.cell(self.notes.key).is_blank() => {
                self.count_counts(row)?
            }
            _ if is_unused => return Ok(()),
            Role::Die => self.add(self.read[0], added_up(row, &self.reading, self.dice)?, 1)?,
            _ => {
                for place in 0..self.read.len() {
                    let at = self.read[place];
                    if !row.cell(at).is_blank() {
                        self.add(at, row.whole(at)?, 1)?;
                    }
                }
            }
        }
        total.map_or(Ok(()), |at| self.check_total(row, at))
    }

    /// Notes the group of this row. An empty label means the same as the row above.
    fn find_group(&mut self, row: &FileRow) -> Result<(), BadCell> {
        let groups = &mut self.tallies.groups;
        let mut labels = self.reading.with(Role::Group).map(|at| row.cell(at));
        if let Some(label) = labels.find(|label| !label.is_blank()) {
            let key = label.to_compact_string().to_lowercase();
            self.group = *self.places.entry(key).or_insert_with(|| {
                groups.push(Group::named(&label.name()));
                groups.len() - 1
            });
        } else if groups.is_empty() {
            groups.push(Group::default());
        }
        match groups.len() > MAX_GROUPS {
            true => Err(BadCell(0, msg!("tally-many-groups", limit = MAX_GROUPS))),
            false => Ok(()),
        }
    }

    /// A number in no column of the table is an error, except in a plain list.
    fn count_outside(&mut self, row: &FileRow) -> Result<(), BadCell> {
        for (at, cell) in row.filled().filter(|(_, cell)| cell.is_number()) {
            let is_inside = self.reading.roles.get(at).is_some_and(|role| {
                let is_empty =
                    matches!(self.table.columns[at].holds, Holds::Nothing | Holds::Strays);
                *role != Role::Skip || self.is_stated || !is_empty
            });
            if is_inside {
                continue;
            }
            if self.is_stated || !self.is_plain_list {
                return Err(BadCell(at, msg!("tally-outside", cell = cell.quoted())));
            }
            self.add(at, row.whole(at)?, 1)?;
        }
        Ok(())
    }

    fn count_counts(&mut self, row: &FileRow) -> Result<(), BadCell> {
        let sum = self.sum_of_row(row)?;
        for place in 0..self.read.len() {
            let at = self.read[place];
            if !row.cell(at).is_blank() {
                let count = row.whole(at)?;
                let negative = |_| BadCell(at, msg!("tally-negative", count = count));
                self.add(at, sum, count.try_into().map_err(negative)?)?;
            }
        }
        Ok(())
    }

    /// The sum that a row of counts is for.
    fn sum_of_row(&mut self, row: &FileRow) -> Result<i64, BadCell> {
        let Some(at) = self.reading.with(Role::Sum).next() else {
            let sum = self.next_sum.ok_or_else(|| BadCell(0, one_count_each(self.dice)))?;
            self.next_sum = Some(self.dice.step(sum, 1)).filter(|next| *next > sum);
            return Ok(sum);
        };
        let sum = row.whole(at)?;
        match self.dice.is_possible(sum).then(|| self.given.insert((self.group, sum), row.line)) {
            Some(Some(line)) if !self.reading.is_across => {
                Err(BadCell(at, msg!("tally-twice", sum = sum, line = line)))
            }
            _ => Ok(sum),
        }
    }

    fn check_total(&self, row: &FileRow, at: usize) -> Result<(), BadCell> {
        let (total, added) = (row.whole(at)?, added_up(row, &self.reading, self.dice)?);
        if total == added {
            return Ok(());
        }
        let column = &self.table.columns[at];
        let why = if self.reading.has(Role::Die) {
            let mut faces: Vec<&Datum> = self.read.iter().map(|at| row.cell(*at)).collect();
            let (count, last) = (faces.len(), faces.pop().unwrap_or(&Datum::Blank));
            let faces = listed(&faces);
            msg!(
                "tally-faces-make",
                count = count,
                faces = faces,
                last = last,
                made = added,
                sum = total
            )
        } else if self.is_stated || matches!(column.clue, Clue::Total | Clue::Sum) {
            msg!("tally-total", added = added, total = total)
        } else {
            let (name, sum) = (column.label(), row.cell(self.notes.key));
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
        let has_own_groups = self.tallies.groups.len() > 1 && !self.reading.has(Role::Group);
        let group =
            if has_own_groups { self.read.partition_point(|c| *c < at) } else { self.group };
        self.tallies.groups[group].tally.add(sum, times);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Tallied, ReadError> {
        let left_out = self.notes.check(&self.table, &self.reading, &self.tallies, self.only)?;
        if self.reading.has(Role::Count) && !self.reading.has(Role::Sum) && self.next_sum.is_some()
        {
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
        let account = account(&self.table, &self.reading, &self.tallies, self.last_line, left_out);
        Ok(Tallied { tallies: self.tallies, reading: self.reading, account })
    }
}

/// The group whose rolls a column holds. A heading such as `Count` or `Roll` is not a name.
fn group_of(column: &FileColumn, is_alone: bool) -> Group {
    match column.clue {
        Clue::Number => Group::default(),
        clue if clue < Clue::Index && is_alone => Group::default(),
        _ => Group::named(&column.heading.name()),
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
            let die = cut(&die.to_string(), 40, "…");
            return Err(BadCell(at, msg!("tally-no-face", die = die, face = face)));
        }
        faces.push(face);
    }
    if faces.len() as u64 != dice.pool().dice() {
        return Err(BadCell(0, msg!("tally-missing")));
    }
    Ok(dice.pool().sum_of(&faces))
}
