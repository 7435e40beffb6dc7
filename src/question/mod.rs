//! The question language, and answering it.
//!
//! [`parse`] finds every reading of some words, and [`read`] takes one only if they agree.
//!
//! A [`Question`] is an [`Event`], perhaps with a condition, or a central interval. For given dice
//! it comes down to a few [`criteria`], on the sum of a roll and on some facts about its faces.
//! Questions about the sum alone are read off the distribution; for the others, [`faces`] counts
//! the rolls by their facts.

mod answer;
mod atom;
mod central;
mod chance;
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
use crate::{
    dice::{Pool, SumRange},
    distribution::moments::Moments,
};

/// What is asked of a pool. It displays in a canonical form, which parses back to the same question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// The chance of an event, among the rolls that meet the condition.
    Chance { event: Event, given: Option<Event> },
    /// The sums in the middle that hold at least this share of the rolls.
    Central(CentralShare),
}

/// What a question makes of one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The condition rules it out.
    Excluded,
    Miss,
    Hit,
}

impl Question {
    /// The range of a question that is one range of sums and nothing else.
    pub fn as_range(&self) -> Option<SumRange> {
        match self {
            Self::Chance {
                event: Event::Atom(Atom::Is(Subject::Sum | Subject::Named(_), Test::In(range))),
                given: None,
            } => Some(*range),
            _ => None,
        }
    }

    pub fn is_conditional(&self) -> bool {
        matches!(self, Self::Chance { given: Some(_), .. })
    }

    /// Whether the sum alone can't settle it.
    pub fn looks_at_faces(&self) -> bool {
        self.atoms().iter().any(|atom| !atom.is_about_the_sum())
    }

    /// Whether the faces alone settle it.
    fn ignores_the_sum(&self) -> bool {
        self.looks_at_faces() && !self.atoms().into_iter().any(Atom::is_about_the_sum)
    }

    /// The atoms of the event, and then those of the condition.
    pub fn atoms(&self) -> Vec<&Atom> {
        let Self::Chance { event, given } = self else { return Vec::new() };
        [event].into_iter().chain(given).flat_map(Event::atoms).collect()
    }

    /// The same question with its event, and its condition, changed.
    fn with_events(&self, change: impl Fn(&Event) -> Event) -> Self {
        let Self::Chance { event, given } = self else { return self.clone() };
        let changed = |event| change(event).tidied();
        Self::Chance { event: changed(event), given: given.as_ref().map(changed) }
    }

    /// The same question with an event in place of each atom for which there is one.
    pub fn replacing(&self, replace: impl Fn(&Atom) -> Option<Event>) -> Self {
        let replace = |atom: &Atom| replace(atom).unwrap_or_else(|| atom.clone().into());
        self.with_events(|event| event.map(&replace))
    }

    /// What it asks of the rolls of `pool`. A central interval is not known yet, and stands for
    /// every sum.
    fn criteria<'a>(
        &self,
        pool: &Pool,
        moments: impl Fn() -> Option<&'a Moments>,
    ) -> Result<Criteria, Refusal> {
        if self.atoms().iter().any(|atom| atom.readings(pool).is_some()) {
            return Err(Refusal::Vague(self.readings_for(&[pool])));
        }
        match self {
            Self::Chance { event, given } => Criteria::new(event, given.as_ref(), pool, moments),
            Self::Central(_) => Self::from(criteria::ALL_SUMS).criteria(pool, moments),
        }
    }
}

impl From<SumRange> for Question {
    fn from(range: SumRange) -> Self {
        Self::Chance { event: Event::Atom(Atom::Is(Subject::Sum, Test::In(range))), given: None }
    }
}
