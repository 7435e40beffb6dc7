//! What can be done to the class's real rolls. Each pool has its own, and none is ever let go.

use super::{Focus, RollView, Source, record::Record};
use crate::{
    explorer::session::{Choice, Choices, Session},
    language::t,
    report::fit,
    tally::{
        Group, Tallies, Tally,
        read::{self, ReadError, Tallied, Unclear, Wishes},
    },
};

impl RollView {
    pub(super) fn record(&self, session: &Session) -> Option<&Record> {
        self.records.iter().find(|record| record.pool == *session.pool())
    }

    /// Turns to the real rolls of the dice on screen.
    pub(super) fn open_record(&mut self, session: &Session) -> &mut Record {
        self.turn_to(Source::Class);
        let at = self.records.iter().position(|record| record.pool == *session.pool());
        let at = at.unwrap_or_else(|| {
            self.records.push(Record::new(session.dice_to_roll(), Tallies::default()));
            self.records.len() - 1
        });
        &mut self.records[at]
    }

    /// The group that new rolls go to: the one in view, or else the last.
    pub(super) fn receiver(&self, session: &Session) -> usize {
        match self.focus {
            Focus::Group(index) => index,
            _ => self.record(session).map_or(0, |record| record.tallies.groups.len().max(1) - 1),
        }
    }

    pub(super) fn change(&mut self, session: &mut Session, change: impl FnOnce(&mut Tally)) {
        self.open_record(session);
        let at = self.receiver(session);
        let record = self.open_record(session);
        let old = record.tallies.groups.get(at);
        let (replaced, mut group) =
            (at..at + usize::from(old.is_some()), old.cloned().unwrap_or_default());
        let before = group.tally.rolls();
        change(&mut group.tally);
        if group.tally.rolls() == before {
            session.tell(t!(session.wording(), "class-none-to-take", sum = session.sum()));
        } else if let Err(why) = record.replace(replaced, vec![group], session.dice_to_roll()) {
            session.warn(session.wording().say(&why));
        }
    }

    /// Adds `groups` after the others, and tells whether there was room.
    fn append(&mut self, groups: Vec<Group>, session: &mut Session) -> bool {
        let record = self.open_record(session);
        let end = record.tallies.groups.len();
        let result = record.replace(end..end, groups, session.dice_to_roll());
        result.map_err(|why| session.warn(session.wording().say(&why))).is_ok()
    }

    pub(super) fn add_group(&mut self, session: &mut Session) {
        let groups = &self.open_record(session).tallies.groups;
        let (count, is_last_empty) =
            (groups.len(), groups.last().is_some_and(|g| g.tally.is_empty()));
        if is_last_empty {
            self.focus = Focus::Group(count - 1);
        } else if self.append(vec![Group::default()], session) {
            self.focus = Focus::Group(count);
        }
        self.start_typing(session);
    }

    pub(super) fn undo(&mut self, session: &mut Session) {
        let record = self.open_record(session);
        let (is_undone, rolls) = (record.undo(session.dice_to_roll()), record.tallies.rolls());
        let id = if is_undone { "class-undone" } else { "class-nothing-to-undo" };
        session.tell(t!(session.wording(), id, rolls = rolls));
        self.entry.iter_mut().for_each(|entry| entry.forget_last());
    }

    /// Makes way for the next class, once these rolls are safe.
    pub(super) fn clear_record(&mut self, session: &mut Session) {
        let record = self.open_record(session);
        if record.is_unsaved() {
            return session.warn(t!(session.wording(), "class-save-first"));
        }
        let all = 0..record.tallies.groups.len();
        if !all.is_empty() && record.replace(all, Vec::new(), session.dice_to_roll()).is_ok() {
            session.tell(t!(session.wording(), "class-cleared"));
        }
    }

    /// Reads a block from a spreadsheet, and asks which reading is meant if there are several.
    pub(super) fn paste(&mut self, text: &str, session: &mut Session) {
        let wording = session.wording();
        match read::stream(text.as_bytes(), session.dice_to_roll(), &Wishes::default()) {
            Ok(reading) => self.take(reading, session),
            Err(ReadError::Unclear(Unclear { choices: readings, .. })) => {
                let entry = |reading: &Tallied| Choice::new(fit::reading::choice(reading, wording));
                let entries = readings.iter().map(entry).collect();
                session.offer(Choices { title: t!(wording, "class-which"), entries, selected: 0 });
                self.readings = readings;
            }
            Err(fault) => session.warn(
                fit::reading::refusal(&fault, &t!(wording, "class-pasted"), wording).concat(),
            ),
        }
    }

    /// One nameless tally joins the group in view. Anything else makes new groups.
    pub(super) fn take(&mut self, reading: Tallied, session: &mut Session) {
        session.tell(fit::reading::account(&reading, session.wording()));
        self.open_record(session);
        match (&reading.tallies.groups[..], self.focus) {
            ([Group { name, tally }], Focus::Group(_)) if name.is_empty() => {
                self.change(session, |own| own.extend(tally.counts()));
            }
            _ => {
                self.append(reading.tallies.groups, session);
                self.focus = Focus::Together;
            }
        }
    }
}
