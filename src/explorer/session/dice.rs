//! Changing the dice, and what may be known of them even while the answer is hidden.

use std::sync::Arc;

use super::{Session, cursor::Cursor};
use crate::{
    dice::{DiceGroup, Die, Pool},
    distribution::{Distribution, plan},
    explorer::jobs::{Done, tasks::Count},
    language::t,
    report::refusal,
};

impl Session {
    /// The dice on screen.
    pub fn pool(&self) -> &Pool {
        self.shown.pool()
    }

    /// The dice that were last asked for, which may still be being counted.
    pub fn wanted(&self) -> &Pool {
        &self.wanted
    }

    pub fn is_counting(&self) -> bool {
        self.wanted != *self.pool()
    }

    /// Asks for dice that were typed. They have passed the limits.
    pub fn replace_dice(&mut self, pool: Pool) {
        self.was_typed = pool != *self.pool();
        self.wanted = pool;
    }

    /// Changes the first term of dice. If that passes a limit, the dice stay and a line says why.
    pub fn edit_dice(&mut self, edit: impl FnOnce(&mut DiceGroup)) {
        let Some(pool) = self.wanted.edited(0, edit) else {
            let is_changed = !self.wanted.first().stages().is_empty();
            let why = if is_changed { "cannot-change" } else { "sums-too-large" };
            return self.warn(t!(self.wording, why));
        };
        match plan(&pool) {
            Ok(_) => self.wanted = pool,
            Err(error) => self.warn(refusal::refusal(&error, self.wording)),
        }
    }

    pub fn change_count(&mut self, by: i64) {
        self.edit_dice(|group| group.count = group.count.saturating_add_signed(by));
    }

    pub fn change_faces(&mut self, by: i64) {
        match self.wanted.first().base().sides() {
            Some(sides) => self.edit_dice(|group| group.die = Die::plain((sides + by).max(1))),
            None => self.tell(t!(self.wording, "use-the-editor")),
        }
    }

    /// Drops the pin and the history, which would show what the dice were before.
    pub fn forget_earlier_dice(&mut self) {
        self.pin = None;
        self.history.clear();
    }

    pub fn has_pin(&self) -> bool {
        self.pin.is_some()
    }

    /// Pins the dice on screen, or drops the pin if there is one.
    pub fn toggle_pin(&mut self) {
        self.pin = self.pin.is_none().then(|| self.shown.clone());
    }

    /// Shows the wanted dice, if their count has come.
    pub fn catch_up(&mut self) {
        let counted = self.result(&Count(self.wanted.clone())).filter(|_| self.is_counting());
        match counted.cloned() {
            None => {}
            Some(Ok(distribution)) => self.show(distribution),
            Some(Err(refused)) => {
                self.wanted = self.pool().clone();
                self.warn(refused.in_words(self.wording));
            }
        }
        self.results.do_quick(&self.jobs());
    }

    fn show(&mut self, distribution: Arc<Distribution>) {
        let old = std::mem::replace(&mut self.shown, distribution);
        // After one die is added, the Recurrence view needs the old row, so it is not counted again.
        self.results.insert(Done::new(Count(old.pool().clone()), Ok(old)));
        let was_typed = std::mem::take(&mut self.was_typed);
        self.asking.cursor = if self.is_hidden {
            Cursor::on_lowest(&self.shown)
        } else if was_typed {
            Cursor::on_peak(&self.shown)
        } else {
            self.asking.cursor.carried_to(&self.shown)
        };
        self.asking.anchor = None;
    }
}
