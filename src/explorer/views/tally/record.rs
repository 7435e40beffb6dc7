//! A class's real rolls of one pool, with what it takes to undo a change and to save them.

use std::{ops::Range, path::PathBuf};

use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::save::{
        Document,
        autosave::{Change, FileId, Kept},
    },
    language::{Message, msg},
    tally::{Group, MAX_GROUPS, MAX_ROLLS, Tallies},
};

const UNDO_STEPS: usize = 1000;

/// A place in the spreadsheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub group: usize,
    pub sum: i64,
}

/// What it takes to undo one change.
struct Revision {
    made: Range<usize>,
    replaced: Vec<Group>,
}

pub struct Record {
    pub pool: Pool,
    pub tallies: Tallies,
    pub file: FileId,
    /// None until the first write has ended.
    pub kept: Option<Kept>,
    revisions: Vec<Revision>,
    /// Whether these rolls have been sent to be written, ever.
    has_file: bool,
    /// The file as it should now be, until it is sent to be written.
    unwritten: Option<Document>,
    /// The saved file that these rolls came from and go on in, with the text that it held.
    origin: Option<(PathBuf, String)>,
}

impl Record {
    pub fn new(pool: &Pool, tallies: Tallies, file: FileId) -> Self {
        let (pool, revisions) = (pool.clone(), Vec::new());
        Self {
            pool,
            tallies,
            file,
            kept: None,
            revisions,
            has_file: false,
            unwritten: None,
            origin: None,
        }
    }

    /// Goes on in the file that the rolls came from, if its `text` is just what would be saved.
    pub fn go_on_in(&mut self, path: PathBuf, text: &str, dice: &Distribution) {
        let saved = self.tallies.to_csv(dice);
        if saved.trim_start_matches('\u{feff}') == text && path.as_os_str() != "-" {
            (self.kept, self.has_file) = (Some(Kept::Here(path.clone())), true);
            self.origin = Some((path, saved));
        }
    }

    /// Puts `groups` in place of those `at`.
    pub fn replace(
        &mut self,
        at: Range<usize>,
        groups: Vec<Group>,
        dice: &Distribution,
    ) -> Result<(), Message> {
        let old = &self.tallies.groups[at.clone()];
        if *old == groups {
            return Ok(());
        }
        let rolls = |groups: &[Group]| {
            groups.iter().map(|group| group.tally.rolls()).fold(0, u64::saturating_add)
        };
        if self.tallies.groups.len() - old.len() + groups.len() > MAX_GROUPS {
            return Err(msg!("class-many-groups", limit = MAX_GROUPS));
        }
        if (self.tallies.rolls() - rolls(old)).saturating_add(rolls(&groups)) > MAX_ROLLS {
            return Err(msg!("tally-many-rolls", limit = MAX_ROLLS));
        }
        let made = at.start..at.start + groups.len();
        let replaced = self.tallies.groups.splice(at, groups).collect();
        self.revisions.push(Revision { made, replaced });
        self.revisions.drain(..self.revisions.len().saturating_sub(UNDO_STEPS));
        self.note_change(dice);
        Ok(())
    }

    /// Changes the groups `at` in one step. Those that don't exist yet are made.
    pub fn edit(
        &mut self,
        at: Range<usize>,
        dice: &Distribution,
        change: impl FnOnce(&mut [Group]),
    ) -> Result<(), Message> {
        let count = self.tallies.groups.len();
        let existing = at.start.min(count)..at.end.min(count);
        let mut groups = self.tallies.groups[existing.clone()].to_vec();
        groups.resize(at.end - existing.start, Group::default());
        change(&mut groups[at.start - existing.start..]);
        self.replace(existing, groups, dice)
    }

    pub fn can_undo(&self) -> bool {
        !self.revisions.is_empty()
    }

    /// Takes the last change back, and tells the first count that this alters.
    pub fn undo(&mut self, dice: &Distribution) -> Option<Spot> {
        let Revision { made, replaced } = self.revisions.pop()?;
        let (group, before) = (made.start, replaced.first().cloned().unwrap_or_default().tally);
        let undone: Vec<Group> = self.tallies.groups.splice(made, replaced).collect();
        self.note_change(dice);
        let after = &undone.first()?.tally;
        let mut sums = before.counts().chain(after.counts()).map(|(sum, _)| sum);
        sums.find(|sum| before.count(*sum) != after.count(*sum)).map(|sum| Spot { group, sum })
    }

    /// Makes way for the next class. The old file stays as it is, and the next change starts `file`.
    pub fn clear(&mut self, file: FileId) {
        let replaced = std::mem::take(&mut self.tallies.groups);
        self.revisions.push(Revision { made: 0..0, replaced });
        (self.file, self.kept, self.has_file, self.origin) = (file, None, false, None);
    }

    fn note_change(&mut self, dice: &Distribution) {
        self.has_file |= self.tallies.rolls() > 0;
        if self.has_file {
            self.unwritten =
                Some(Document::text(&self.pool, "rolls", "csv", self.tallies.to_csv(dice)));
        }
    }

    pub fn take_change(&mut self) -> Option<Change> {
        let document = self.unwritten.take()?;
        let held = |(path, text)| (path, Document::text(&self.pool, "rolls", "csv", text));
        Some(Change { file: self.file, document, origin: self.origin.clone().map(held) })
    }
}
