//! A class's real rolls of one pool, with what it takes to undo a change and to save them.

use std::{
    mem::{self, discriminant},
    ops::Range,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering},
};

use crate::{
    dice::Pool,
    explorer::{
        event::Effect,
        save::{
            Document,
            autosave::{Change, FileId, Kept},
            file_name,
            open::Loaded,
        },
        session::Session,
    },
    language::t,
    number::grouped,
    tally::{Group, MAX_GROUPS, MAX_ROLLS, Tallies, read::Source},
};

const UNDO_STEPS: usize = 1000;

/// How many records have been made. Each gets a file of its own.
static FILES: AtomicUsize = AtomicUsize::new(0);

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
    /// The saved file that these rolls came from and go on in, as it was.
    origin: Option<(PathBuf, Document)>,
}

impl Record {
    pub fn new(pool: &Pool, tallies: Tallies) -> Self {
        let (pool, file) = (pool.clone(), FileId(FILES.fetch_add(1, Ordering::Relaxed)));
        let (kept, revisions, has_file, origin) = Default::default();
        Self { pool, tallies, file, kept, revisions, has_file, origin }
    }

    /// The rolls of a file. They go on in it, if it holds just what would be saved.
    pub fn loaded(tallies: &Tallies, Loaded { dice, source, path, .. }: &Loaded) -> Self {
        let (mut record, saved) = (Self::new(dice.pool(), tallies.clone()), tallies.to_csv(dice));
        if let (Source::Text(text), Some(path)) = (source, path)
            && saved.trim_start_matches('\u{feff}') == text
            && path.as_os_str() != "-"
        {
            (record.kept, record.has_file) = (Some(Kept::Here(path.clone())), true);
            record.origin =
                Some((path.clone(), Document::text(dice.pool(), "rolls", "csv", saved)));
        }
        record
    }

    /// Puts `groups` in place of those `at` in one step, or says why not. Empty groups fill any gap
    /// before them.
    pub fn replace(&mut self, at: Range<usize>, groups: &[Group], session: &mut Session) {
        let (count, wording) = (self.tallies.groups.len(), session.wording());
        let groups = [&vec![Group::default(); at.start.saturating_sub(count)], groups].concat();
        let at = at.start.min(count)..at.end.min(count);
        let old = &self.tallies.groups[at.clone()];
        let rolls = |groups: &[Group]| {
            groups.iter().map(|group| group.tally.rolls()).fold(0, u64::saturating_add)
        };
        if count - old.len() + groups.len() > MAX_GROUPS {
            session.warn(t!(wording, "class-many-groups", limit = MAX_GROUPS));
        } else if (self.tallies.rolls() - rolls(old)).saturating_add(rolls(&groups)) > MAX_ROLLS {
            session.warn(t!(wording, "tally-many-rolls", limit = MAX_ROLLS));
        } else if *old != groups {
            let made = at.start..at.start + groups.len();
            let replaced = self.tallies.groups.splice(at, groups).collect();
            self.revisions.push(Revision { made, replaced });
            self.revisions.drain(..self.revisions.len().saturating_sub(UNDO_STEPS));
            self.note_change(session);
        }
    }

    /// Changes one group, which is made if it doesn't exist yet.
    pub fn edit(&mut self, index: usize, session: &mut Session, change: impl FnOnce(&mut Group)) {
        let mut group = self.tallies.groups.get(index).cloned().unwrap_or_default();
        change(&mut group);
        self.replace(index..index + 1, &[group], session);
    }

    /// Takes the last change back, and tells the first count that this alters.
    pub fn undo(&mut self, session: &mut Session) -> Option<Spot> {
        let Some(Revision { made, replaced }) = self.revisions.pop() else {
            session.tell(t!(session.wording(), "class-nothing-to-undo"));
            return None;
        };
        let (group, before) = (made.start, replaced.first().cloned().unwrap_or_default().tally);
        let undone: Vec<Group> = self.tallies.groups.splice(made, replaced).collect();
        self.note_change(session);
        session.tell(t!(session.wording(), "class-undone", rolls = grouped(self.tallies.rolls())));
        let after = &undone.first()?.tally;
        let mut sums = before.counts().chain(after.counts()).map(|(sum, _)| sum);
        sums.find(|sum| before.count(*sum) != after.count(*sum)).map(|sum| Spot { group, sum })
    }

    /// Makes way for the next class, unless these rolls are in no file. The old file stays as it is.
    pub fn clear(&mut self, session: &mut Session) {
        if !self.warn_if_unsaved(session) {
            let old = mem::replace(self, Self::new(session.pool(), Tallies::default()));
            self.revisions = old.revisions;
            self.revisions.push(Revision { made: 0..0, replaced: old.tallies.groups });
            session.tell(t!(session.wording(), "class-cleared"));
        }
    }

    fn note_change(&mut self, session: &mut Session) {
        self.has_file |= self.tallies.rolls() > 0;
        if self.has_file {
            let csv = self.tallies.to_csv(session.dice_to_roll());
            let document = Document::text(&self.pool, "rolls", "csv", csv);
            let change = Change { file: self.file, document, origin: self.origin.clone() };
            session.effects.push(Effect::Autosave(change));
        }
    }

    /// Says so if the rolls are in no file, and tells whether that is so.
    pub fn warn_if_unsaved(&self, session: &mut Session) -> bool {
        let Some(Kept::Nowhere { cause }) = &self.kept else { return false };
        session.warn(t!(session.wording(), "class-not-saved", cause = cause));
        true
    }

    /// Notes where a write went. The first that misses the current folder is announced.
    pub fn note_kept(&mut self, kept: &Kept, session: &mut Session) {
        let (before, wording) = (self.kept.replace(kept.clone()), session.wording());
        let paths = before.as_ref().and_then(Kept::path).zip(kept.path());
        let renamed = paths.filter(|(old, new)| old != new && old.parent() == new.parent());
        session.warn(match (renamed, kept) {
            (Some((old, new)), _) => {
                t!(wording, "class-moved", old = file_name(old), new = file_name(new))
            }
            _ if before.as_ref().map(discriminant) == Some(discriminant(kept)) => return,
            (_, Kept::Here(_)) => return,
            (_, Kept::Elsewhere { path, cause }) => {
                t!(wording, "class-saved-elsewhere", cause = cause, path = path.display())
            }
            (_, Kept::Nowhere { cause }) => t!(wording, "class-not-saved", cause = cause),
        });
    }
}
