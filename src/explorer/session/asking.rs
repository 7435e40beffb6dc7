//! The question, and its answers for the dice on screen and the pinned ones.

use std::sync::Arc;

use super::{Cursor, Session};
use crate::{
    count::Stop,
    dice::SumRange,
    distribution::Distribution,
    explorer::jobs::{
        Done,
        tasks::{Ask, AskResult},
    },
    figure::grid::Shade,
    question::Question,
};

/// The question and the cursor, kept while other questions are tried in their place.
#[derive(Clone)]
pub struct Asking {
    question: Option<Question>,
    anchor: Option<i64>,
    cursor: Cursor,
    cursor_before_question: Option<Cursor>,
}

impl Session {
    pub fn asking(&self) -> Asking {
        let Self { anchor, cursor, cursor_before_question, .. } = *self;
        Asking { question: self.question.clone(), anchor, cursor, cursor_before_question }
    }

    pub fn go_back_to(&mut self, asking: Asking) {
        (self.question, self.anchor) = (asking.question, asking.anchor);
        self.cursor = asking.cursor.carried_to(&self.shown);
        self.cursor_before_question = asking.cursor_before_question;
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Sets or drops the question. A range brings the cursor to its edge, so that its shading is in
    /// view, and the cursor goes back when the question is dropped.
    pub fn ask(&mut self, question: Option<Question>) {
        let range = question.as_ref().and_then(Question::as_range).map(SumRange::sums);
        let before = self.cursor_before_question.unwrap_or(self.cursor);
        if question.is_none() && self.cursor_before_question.take().is_some() {
            self.cursor = before.carried_to(&self.shown);
        }
        (self.question, self.anchor) = (question, None);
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
            self.cursor_before_question = Some(before);
        }
    }

    /// Moves the cursor, and asks about the sums that it has passed over.
    pub fn select(&mut self, by: isize) {
        let anchor = self.anchor.unwrap_or(self.sum());
        let before = self.cursor_before_question.unwrap_or(self.cursor);
        self.move_cursor(by);
        self.cursor_before_question = Some(before);
        self.question = Some(SumRange::spanning(anchor, self.sum()).into());
        self.anchor = Some(anchor);
    }

    pub(super) fn asks(&self) -> impl Iterator<Item = Ask> {
        let dice = [&self.shown].into_iter().chain(&self.pin);
        dice.filter_map(|dice| Some(Ask { dice: dice.clone(), question: self.question.clone()? }))
    }

    /// A plain range takes microseconds, and its shading should not lag a frame behind the bars.
    pub(super) fn answer_at_once(&mut self) {
        let is_due =
            |ask: &Ask| ask.question.as_range().is_some() && self.results.get(ask).is_none();
        for ask in self.asks().filter(is_due).collect::<Vec<_>>() {
            let answered = ask.answer(&Stop::default());
            self.results.insert(Done::new(ask, answered));
        }
    }

    /// None if there is no question, or its answer has not come.
    pub(super) fn stored(&self, dice: &Arc<Distribution>) -> Option<&AskResult> {
        self.results.get(&Ask { dice: dice.clone(), question: self.question.clone()? })
    }

    /// Lit if some roll of this sum is asked about, and excluded if none meets the condition.
    pub fn shade_of(&self, sum: i64) -> Shade {
        match self.answer_to_shade() {
            Some(answer) if !answer.hits(sum..=sum).is_zero() => Shade::Lit,
            Some(answer) if answer.allowed(sum..=sum).is_zero() => Shade::Excluded,
            _ => Shade::Plain,
        }
    }
}
