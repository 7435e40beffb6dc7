//! A class's real rolls of one pool, with what it takes to undo a change and to save them.

use std::{mem, ops::Range};

use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::save::Document,
    language::{Message, msg},
    tally::{Group, MAX_GROUPS, MAX_ROLLS, Tallies},
};

const UNDO_STEPS: usize = 1000;

pub struct Record {
    pub pool: Pool,
    pub tallies: Tallies,
    /// For each change, the groups that it made and those that they replaced.
    undo: Vec<(Range<usize>, Vec<Group>)>,
    /// Kept up to date, because a signal leaves no time to make it.
    csv: String,
    /// The CSV that is being written, and the last that was.
    saving: Option<String>,
    saved: String,
}

impl Record {
    /// Rolls that are in a file already.
    pub fn new(dice: &Distribution, tallies: Tallies) -> Self {
        let (pool, csv) = (dice.pool().clone(), tallies.to_csv(dice));
        Self { pool, tallies, undo: Vec::new(), saved: csv.clone(), saving: None, csv }
    }

    /// Puts `groups` in place of those `at`.
    pub fn replace(
        &mut self,
        at: Range<usize>,
        groups: Vec<Group>,
        dice: &Distribution,
    ) -> Result<(), Message> {
        let made = at.start..at.start + groups.len();
        let replaced = self.tallies.groups.splice(at, groups).collect();
        self.undo.push((made, replaced));
        let refusal = match (self.tallies.groups.len(), self.tallies.rolls()) {
            (..=MAX_GROUPS, ..=MAX_ROLLS) => {
                self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
                self.csv = self.tallies.to_csv(dice);
                return Ok(());
            }
            (..=MAX_GROUPS, _) => msg!("tally-many-rolls", limit = MAX_ROLLS),
            _ => msg!("class-many-groups", limit = MAX_GROUPS),
        };
        self.undo(dice);
        Err(refusal)
    }

    /// Takes the last change back, and tells whether there was one.
    pub fn undo(&mut self, dice: &Distribution) -> bool {
        let Some((made, replaced)) = self.undo.pop() else { return false };
        self.tallies.groups.splice(made, replaced);
        self.csv = self.tallies.to_csv(dice);
        true
    }

    pub fn is_unsaved(&self) -> bool {
        self.csv != self.saved && self.tallies.rolls() > 0
    }

    pub fn document(&self) -> Document {
        Document::text(&self.pool, "rolls", "csv", self.csv.clone())
    }

    pub fn start_saving(&mut self) -> Document {
        self.saving = Some(self.csv.clone());
        self.document()
    }

    pub fn end_saving(&mut self, is_written: bool) {
        if let Some(csv) = mem::take(&mut self.saving).filter(|_| is_written) {
            self.saved = csv;
        }
    }
}
