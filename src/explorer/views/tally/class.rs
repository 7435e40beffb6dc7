//! What can be done to the class's real rolls as a whole: undoing, clearing and saving.

use std::{mem::discriminant, ops::Range};

use super::{
    Focus, TallyView,
    record::{Record, Spot},
};
use crate::{
    explorer::{
        save::autosave::{FileId, Kept},
        session::Session,
    },
    language::t,
    number::grouped,
    tally::{Group, Tallies},
};

impl TallyView {
    pub(super) fn record(&self, session: &Session) -> Option<&Record> {
        self.records.iter().find(|record| record.pool == *session.pool())
    }

    pub(super) fn next_file(&mut self) -> FileId {
        self.files += 1;
        FileId(self.files)
    }

    /// Turns to the class's own rolls of the dice on screen.
    pub(super) fn open_record(&mut self, session: &Session) -> &mut Record {
        if self.lesson_rolls(session).is_some() {
            self.from_lesson.iter_mut().for_each(|rolls| rolls.is_set_aside = true);
            self.focus = Focus::Together;
        }
        let at = self.records.iter().position(|record| record.pool == *session.pool());
        let at = at.unwrap_or_else(|| {
            let file = self.next_file();
            self.records.push(Record::new(session.pool(), Tallies::default(), file));
            self.records.len() - 1
        });
        &mut self.records[at]
    }

    /// Changes the groups `at` in one step, or says why not. Tells whether it did.
    pub(super) fn edit(
        &mut self,
        at: Range<usize>,
        session: &mut Session,
        change: impl FnOnce(&mut [Group]),
    ) -> bool {
        let result = self.open_record(session).edit(at, session.dice_to_roll(), change);
        result.map_err(|why| session.warn(session.wording().say(&why))).is_ok()
    }

    /// The place after the last group that has any rolls.
    pub(super) fn first_free_group(&self, session: &Session) -> usize {
        let last_used = self.groups(session).iter().rposition(|group| !group.tally.is_empty());
        last_used.map_or(0, |last| last + 1)
    }

    /// Starts the next group, to be typed in as the last one was.
    pub(super) fn add_group(&mut self, session: &mut Session) {
        self.open_record(session);
        let group = self.first_free_group(session);
        if !self.was_calling {
            self.focus = Focus::Together;
            self.open_cell(Spot { group, sum: session.dice_to_roll().lowest() }, session);
        } else if self.edit(group..group + 1, session, |_| {}) {
            self.focus = Focus::Group(group);
            self.start_calling(session);
        }
    }

    pub(super) fn undo(&mut self, session: &mut Session) {
        let record = self.open_record(session);
        let id = if record.can_undo() { "class-undone" } else { "class-nothing-to-undo" };
        let spot = record.undo(session.dice_to_roll());
        session.tell(t!(session.wording(), id, rolls = grouped(record.tallies.rolls())));
        if let Some(typing) = &mut self.typing {
            typing.step_back(spot, session);
        }
    }

    /// Makes way for the next class, unless these rolls are in no file.
    pub(super) fn clear(&mut self, session: &mut Session) {
        if !self.warn_if_unsaved(session) && !self.groups(session).is_empty() {
            let file = self.next_file();
            self.open_record(session).clear(file);
            session.tell(t!(session.wording(), "class-cleared"));
        }
    }

    /// Says so if the rolls on screen are in no file, and tells whether that is so.
    pub(super) fn warn_if_unsaved(&mut self, session: &mut Session) -> bool {
        let Some(Kept::Nowhere { cause }) = &self.open_record(session).kept else { return false };
        session.warn(t!(session.wording(), "class-not-saved", cause = cause));
        true
    }

    /// Notes where a write went. The first that misses the current folder is announced.
    pub fn note_kept(&mut self, file: FileId, kept: &Kept, session: &mut Session) {
        let Some(record) = self.records.iter_mut().find(|record| record.file == file) else {
            return;
        };
        let before = record.kept.replace(kept.clone());
        let wording = session.wording();
        if let Some((old, new)) = before.as_ref().and_then(Kept::path).zip(kept.path())
            && old != new
            && old.parent() == new.parent()
        {
            let [old, new] = [old, new].map(|path| path.file_name().unwrap_or_default().display());
            return session.warn(t!(wording, "class-moved", old = old, new = new));
        }
        match kept {
            _ if before.is_some_and(|before| discriminant(&before) == discriminant(kept)) => {}
            Kept::Here(_) => {}
            Kept::Elsewhere { path, cause } => {
                session.warn(t!(
                    wording,
                    "class-saved-elsewhere",
                    cause = cause,
                    path = path.display()
                ));
            }
            Kept::Nowhere { cause } => session.warn(t!(wording, "class-not-saved", cause = cause)),
        }
    }
}
