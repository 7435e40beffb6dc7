//! The question language, and answering it.
//!
//! [`parse`] finds every reading of some words, and [`read`] takes one only if they agree.
//!
//! A [`Question`] is an [`Event`], perhaps with a condition. For given dice it comes down to a few
//! [`criteria`], on the sum of a roll and on some facts about its faces.
//! Questions about the sum alone are read off the distribution; for the others, [`faces`] counts
//! the rolls by their facts.

mod answer;
mod atom;
mod central;
mod coins;
mod cost;
mod criteria;
mod decimal;
mod deviation;
mod endless;
mod event;
mod faces;
pub(crate) mod next;
mod parse;
mod property;
mod read;
mod refusal;
mod region;
mod sense;
mod spelling;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
mod ways;

use self::criteria::Criteria;
pub(crate) use self::{
    answer::{Answer, ChanceOnly, Interval},
    atom::{Atom, HowMany, Position, Subject},
    central::CentralShare,
    decimal::Decimal,
    deviation::{Deviation, Side},
    event::Event,
    parse::{Reading, readings},
    property::Test,
    read::Unread,
    refusal::Refusal,
    region::{Chebyshev, Region},
};
pub(crate) use crate::dice::Sign;
use crate::dice::SumRange;

/// What is asked of a pool: the chance of an event, among the rolls that meet the condition.
///
/// It displays in a canonical form, which parses back to the same question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question<A = Atom> {
    pub event: Event<A>,
    pub given: Option<Event<A>>,
}

/// What a question makes of one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The condition rules it out.
    Excluded,
    Miss,
    Hit,
}

impl<A> Question<A> {
    pub fn is_conditional(&self) -> bool {
        self.given.is_some()
    }

    /// The event, and then the condition.
    pub fn events(&self) -> impl Iterator<Item = &Event<A>> {
        [&self.event].into_iter().chain(&self.given)
    }

    pub fn atoms(&self) -> Vec<&A> {
        self.events().flat_map(Event::atoms).collect()
    }

    /// The atom of a question that is nothing else.
    fn as_atom(&self) -> Option<&A> {
        if let (Event::Atom(atom), None) = (&self.event, &self.given) { Some(atom) } else { None }
    }
}

impl Question {
    /// The range of a question that is one range of sums and nothing else.
    pub fn as_range(&self) -> Option<SumRange> {
        match self.as_atom()? {
            Atom::Is(Subject::Sum | Subject::Named(_), Test::In(range)) => Some(*range),
            _ => None,
        }
    }

    /// The share of a question that asks for a central interval.
    pub fn central(&self) -> Option<CentralShare> {
        if let Atom::Central(share) = self.as_atom()? { Some(*share) } else { None }
    }

    /// Whether the sum alone can't settle it.
    pub fn looks_at_faces(&self) -> bool {
        self.atoms().iter().any(|atom| !atom.is_about_the_sum())
    }

    /// Whether the faces alone settle it.
    fn ignores_the_sum(&self) -> bool {
        self.looks_at_faces() && !self.atoms().into_iter().any(Atom::is_about_the_sum)
    }

    /// The same question with its event, and its condition, changed.
    fn with_events(&self, change: impl Fn(&Event) -> Event) -> Self {
        let changed = |event| change(event).tidied();
        Self { event: changed(&self.event), given: self.given.as_ref().map(changed) }
    }

    /// The same question with an event in place of each atom for which there is one.
    pub fn replacing(&self, replace: impl Fn(&Atom) -> Option<Event>) -> Self {
        let replace = |atom: &Atom| replace(atom).unwrap_or_else(|| atom.clone().into());
        self.with_events(|event| event.map(&replace))
    }
}

impl From<Event> for Question {
    fn from(event: Event) -> Self {
        Self { event, given: None }
    }
}

impl From<SumRange> for Question {
    fn from(range: SumRange) -> Self {
        Event::is(Subject::Sum, Test::In(range)).into()
    }
}
