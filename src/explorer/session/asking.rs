//! The question, and its answers for the dice on screen and the pinned ones.

use std::sync::Arc;

use super::{Cursor, Session};
use crate::{
    dice::SumRange,
    distribution::Distribution,
    explorer::jobs::tasks::{Ask, AskResult},
    question::Question,
    question::Verdict,
};

/// The cursor and the question. A copy is kept while other questions are tried in their place.
#[derive(Clone)]
pub struct Asking {
    pub(super) cursor: Cursor,
    pub(super) question: Option<Question>,
    /// The sum at which a selection with Shift began.
    pub(super) anchor: Option<i64>,
    /// Where the cursor goes back to when the question is dropped, unless it has been moved since.
    pub(super) cursor_before: Option<Cursor>,
}

impl Asking {
    pub(super) fn at(cursor: Cursor) -> Self {
        Self { cursor, question: None, anchor: None, cursor_before: None }
    }
}

impl Session {
    pub fn go_back_to(&mut self, asking: Asking) {
        self.asking = Asking { cursor: asking.cursor.carried_to(&self.shown), ..asking };
    }

    pub fn question(&self) -> Option<&Question> {
        self.asking.question.as_ref()
    }

    /// Sets or drops the question. A range brings the cursor to its edge, so that its shading is in
    /// view, and the cursor goes back when the question is dropped.
    pub fn ask(&mut self, question: Option<Question>) {
        let range = question.as_ref().and_then(Question::as_range).map(SumRange::sums);
        let before = self.asking.cursor_before.unwrap_or(self.asking.cursor);
        if question.is_none() && self.asking.cursor_before.take().is_some() {
            self.asking.cursor = before.carried_to(&self.shown);
        }
        (self.asking.question, self.asking.anchor) = (question, None);
        let Some(range) = range else { return };
        let ends = [
            self.shown.sums_in(range.clone()).next(),
            self.shown.sums_in(range.clone()).next_back(),
        ];
        if let [Some(first), Some(last)] = ends {
            self.point_at(match range.into_inner() {
                (_, i64::MAX) => first,
                (i64::MIN, _) => last,
                _ => self.sum().clamp(first, last),
            });
            self.asking.cursor_before = Some(before);
        }
    }

    /// Moves the cursor, and asks about the sums that it has passed over.
    pub fn select(&mut self, by: isize) {
        let anchor = self.asking.anchor.unwrap_or(self.sum());
        let before = self.asking.cursor_before.unwrap_or(self.asking.cursor);
        self.move_cursor(by);
        self.asking.cursor_before = Some(before);
        self.asking.question = Some(SumRange::spanning(anchor, self.sum()).into());
        self.asking.anchor = Some(anchor);
    }

    pub(super) fn asks(&self) -> impl Iterator<Item = Ask> {
        let dice = [&self.shown].into_iter().chain(&self.pin);
        dice.filter_map(|dice| {
            Some(Ask { dice: dice.clone(), question: self.asking.question.clone()? })
        })
    }

    /// None if there is no question, or its answer has not come.
    pub(super) fn stored(&self, dice: &Arc<Distribution>) -> Option<&AskResult> {
        self.results.get(&Ask { dice: dice.clone(), question: self.asking.question.clone()? })
    }

    /// Lit if some roll of this sum is asked about, and excluded if none meets the condition.
    pub fn verdict_on(&self, sum: i64) -> Verdict {
        match self.answer_to_shade() {
            Some(answer) if !answer.hits(sum..=sum).is_zero() => Verdict::Hit,
            Some(answer) if answer.allowed(sum..=sum).is_zero() => Verdict::Excluded,
            _ => Verdict::Miss,
        }
    }
}
