//! The rolls that one reading of a file has found so far.

use std::collections::HashMap;

use super::{cell::Cell, listed};
use crate::{
    distribution::Distribution,
    language::{Message, msg, text::cut},
    tally::{Group, MAX_GROUPS, MAX_ROLLS, Tallies, impossible, one_count_each},
};

pub struct Found<'a> {
    pub dice: &'a Distribution,
    pub tallies: Tallies,
    pub rolls: u64,
    by_name: HashMap<String, usize>,
    /// The group that a label last named.
    current: Option<usize>,
    /// The line that gave each group's count of each sum.
    given: HashMap<(usize, i64), u64>,
    /// Where counts come in order, the sum that the next is for.
    pub next_sum: Option<i64>,
    faces: Vec<i64>,
}

pub fn whole(cell: &Cell) -> Result<i64, Message> {
    match cell {
        Cell::Whole(number) => Ok(*number),
        Cell::Blank => Err(msg!("tally-missing")),
        Cell::Fraction(_) => Err(msg!("tally-not-whole", cell = cell.quoted())),
        Cell::Text(_) => Err(msg!("tally-not-number", cell = cell.quoted())),
    }
}

/// A number that need not be there.
fn stated(cell: Option<&Cell>) -> Result<Option<i64>, Message> {
    cell.filter(|cell| **cell != Cell::Blank).map(whole).transpose()
}

impl<'a> Found<'a> {
    pub fn new(dice: &'a Distribution, groups: Vec<Group>) -> Self {
        Self {
            dice,
            tallies: Tallies { groups },
            rolls: 0,
            by_name: HashMap::new(),
            current: None,
            given: HashMap::new(),
            next_sum: Some(dice.lowest()),
            faces: Vec::new(),
        }
    }

    pub fn new_group(&mut self, name: String) -> Result<usize, Message> {
        let groups = &mut self.tallies.groups;
        groups.push(Group::named(&name));
        match groups.len() > MAX_GROUPS {
            true => Err(msg!("tally-many-groups", limit = MAX_GROUPS)),
            false => Ok(groups.len() - 1),
        }
    }

    /// The group of a row with this label. An empty label means the same as the row above.
    pub fn group(&mut self, label: Option<&Cell>) -> Result<usize, Message> {
        if let Some(name) = label.filter(|label| **label != Cell::Blank).map(Cell::name) {
            let key = name.to_lowercase();
            let known = self.by_name.get(&key).copied();
            let group = known.map_or_else(|| self.new_group(name), Ok)?;
            self.by_name.insert(key, group);
            self.current = Some(group);
        } else if self.tallies.groups.is_empty() {
            self.new_group(String::new())?;
        }
        Ok(self.current.unwrap_or(0))
    }

    pub fn given_before(&mut self, group: usize, sum: i64, line: u64) -> Option<u64> {
        self.dice.is_possible(sum).then(|| self.given.insert((group, sum), line))?
    }

    pub fn add(&mut self, group: usize, sum: i64, times: u64) -> Result<(), Message> {
        if times > 0 && !self.dice.is_possible(sum) {
            return Err(impossible(self.dice, sum));
        }
        self.rolls = self.rolls.saturating_add(times);
        if self.rolls > MAX_ROLLS {
            return Err(msg!("tally-many-rolls", limit = MAX_ROLLS));
        }
        self.tallies.groups[group].tally.add(sum, times);
        Ok(())
    }

    /// Adds a row of counts, each with its group and sum, and checks the row's total.
    pub fn add_counts<'c>(
        &mut self,
        cells: impl Iterator<Item = (usize, i64, &'c Cell)>,
        total: Option<&Cell>,
    ) -> Result<(), Message> {
        let before = self.rolls;
        for (group, sum, cell) in cells.filter(|(.., cell)| **cell != Cell::Blank) {
            let count = whole(cell)?;
            let count = count.try_into().map_err(|_| msg!("tally-negative", count = count))?;
            self.add(group, sum, count)?;
        }
        let added = self.rolls - before;
        match stated(total)? {
            Some(total) if total != added as i64 => {
                Err(msg!("tally-total", added = added, total = total))
            }
            _ => Ok(()),
        }
    }

    /// What these faces make, which must be what is `written` beside them.
    pub fn sum_of<'c>(
        &mut self,
        cells: impl Iterator<Item = &'c Cell>,
        written: Option<&Cell>,
    ) -> Result<i64, Message> {
        let pool = self.dice.pool();
        self.faces.clear();
        for (cell, die) in cells.zip(pool.thrown().into_iter().flatten()) {
            let face = whole(cell)?;
            if !die.has(face) {
                return Err(msg!(
                    "tally-no-face",
                    die = cut(&die.to_string(), 40, "…"),
                    face = face
                ));
            }
            self.faces.push(face);
        }
        let made = pool.sum_of(&self.faces);
        match (stated(written)?, &self.faces[..]) {
            (Some(sum), [face]) if sum != made => {
                Err(msg!("tally-face-makes", face = face, made = made, sum = sum))
            }
            (Some(sum), [faces @ .., last]) if sum != made => Err(msg!(
                "tally-faces-make",
                faces = listed(faces),
                last = last,
                made = made,
                sum = sum
            )),
            _ => Ok(made),
        }
    }

    pub fn add_in_order(&mut self, count: &Cell) -> Result<(), Message> {
        let sum = self.next_sum.ok_or_else(|| one_count_each(self.dice))?;
        self.next_sum = Some(self.dice.step(sum, 1)).filter(|next| *next > sum);
        let group = self.group(None)?;
        self.add_counts([(group, sum, count)].into_iter(), None)
    }
}
