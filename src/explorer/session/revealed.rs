//! Hiding the exact answer from a class. This is the one place that knows whether it is hidden.

use std::{ops::Deref, sync::Arc};

use super::{Session, cursor::Cursor};
use crate::{
    distribution::Distribution,
    question::{Answer, Question, Refusal},
};

/// A session whose exact answer may be shown. Code that draws or saves counts needs one of these,
/// so it cannot run while the answer is hidden.
pub struct Revealed<'a> {
    session: &'a Session,
    /// The counts of the dice on screen.
    pub shown: &'a Arc<Distribution>,
    pub pin: Option<&'a Arc<Distribution>>,
}

impl Deref for Revealed<'_> {
    type Target = Session;

    fn deref(&self) -> &Session {
        self.session
    }
}

impl<'a> Revealed<'a> {
    /// None if there is no question, or its answer has not come.
    pub fn answer_for(&self, dice: &Arc<Distribution>) -> Option<&'a Result<Answer, Refusal>> {
        Some(&self.session.stored(dice)?.answer)
    }

    /// The answer for the dice on screen, if there is one.
    pub fn answer(&self) -> Option<&'a Answer> {
        self.answer_for(self.shown)?.as_ref().ok()
    }
}

impl Session {
    /// None while the answer is hidden.
    pub fn revealed(&self) -> Option<Revealed<'_>> {
        let revealed = Revealed { session: self, shown: &self.shown, pin: self.pin.as_ref() };
        (!self.is_hidden).then_some(revealed)
    }

    /// The dice on screen, for rolling them and for checking that typed sums are possible, which
    /// goes on while the answer is hidden. To show their chances, use [`Self::revealed`].
    pub fn dice_to_roll(&self) -> &Arc<Distribution> {
        &self.shown
    }

    /// The answer, only for marking which sums the question is about. A hidden central interval
    /// is withheld, because where it lies would give the shape away.
    pub fn answer_to_shade(&self) -> Option<&Answer> {
        let is_secret =
            self.is_hidden && self.asking.question.as_ref().and_then(Question::central).is_some();
        self.stored(&self.shown)?.answer.as_ref().ok().filter(|_| !is_secret)
    }

    pub fn toggle_hidden(&mut self) {
        self.set_hidden(!self.is_hidden);
    }

    pub(super) fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        if is_hidden {
            // A cursor that sits on the peak would give the peak away.
            self.cursor_before_hiding = Some(self.asking.cursor);
            self.asking.cursor_before = None;
            self.asking.cursor = Cursor::on_lowest(&self.shown);
        } else if let Some(cursor) = self.cursor_before_hiding.take() {
            self.asking.cursor = cursor.carried_to(&self.shown);
        }
    }
}
