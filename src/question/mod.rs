//! The question language, and answering it.
//!
//! A [`Question`] is an [`Event`], perhaps with a condition, or a central interval. Whether a roll
//! meets an event depends on its sum and on a few facts about its faces. Questions about the sum
//! alone are read off the distribution; for the others, [`faces`] counts the rolls by their facts.

mod ambiguity;
mod answer;
mod central;
mod chance;
mod cost;
mod event;
mod faces;
mod lex;
mod parse;
mod refusal;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
mod ways;

use std::{fmt, str::FromStr};

pub(crate) use self::{
    answer::{Answer, ChanceOnly, Interval},
    central::CentralShare,
    event::{Atom, Event, Subject, Test},
    refusal::Refusal,
};
use crate::dice::{ParseError, SumRange};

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
                event: Event::Atom(Atom::Is(Subject::Sum, Test::In(range))),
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
    fn atoms(&self) -> Vec<&Atom> {
        let Self::Chance { event, given } = self else { return Vec::new() };
        [event].into_iter().chain(given).flat_map(Event::atoms).collect()
    }

    /// The verdict on a roll, of which `holds` says whether it meets each atom.
    fn verdict(&self, holds: impl Fn(&Atom) -> bool) -> Verdict {
        match self {
            Self::Chance { given: Some(given), .. } if !given.holds(&holds) => Verdict::Excluded,
            Self::Chance { event, .. } if event.holds(&holds) => Verdict::Hit,
            _ => Verdict::Miss,
        }
    }

    /// The verdict on every roll with this sum, for a question that looks at nothing else.
    fn verdict_on(&self, sum: i64) -> Verdict {
        self.verdict(|atom| matches!(atom, Atom::Is(_, test) if test.passes(sum)))
    }
}

impl From<SumRange> for Question {
    fn from(range: SumRange) -> Self {
        Self::Chance { event: Event::Atom(Atom::Is(Subject::Sum, Test::In(range))), given: None }
    }
}

impl FromStr for Question {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse::question(text)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Beside a face, a bare number could be read as another face.
        let sum = if self.looks_at_faces() { "sum " } else { "" };
        match self {
            Self::Chance { event, given: None } => f.write_str(&event.spelled(sum)),
            Self::Chance { event, given: Some(given) } => {
                write!(f, "{} given {}", event.spelled(sum), given.spelled(sum))
            }
            Self::Central(percent) => write!(f, "{percent}"),
        }
    }
}
