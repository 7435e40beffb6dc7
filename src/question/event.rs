//! Something that a roll does or doesn't do, and its canonical spelling.

use std::{fmt, ops::Not};

use super::{Decimal, Sign, Test};
use crate::{dice::SumRange, language::Counted};

/// Atoms, joined by logic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event<A = Atom> {
    Atom(A),
    Not(Box<Self>),
    /// Two events or more.
    And(Vec<Self>),
    /// Two events or more.
    Or(Vec<Self>),
}

/// An event that is made of no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Atom {
    Is(Subject, Test),
    /// `a 7`. It is the sum, but is refused for dice on which it could as well be a face.
    SumOrFace(i64),
    /// The sum for each kept die is in this range.
    Average(SumRange<Decimal>),
    /// The sum is no more than so many standard deviations from its mean.
    WithinSd(Decimal),
    Compare {
        left: Position,
        sign: Sign,
        right: Position,
    },
    /// Of two dice, one passes the first test and the other the second.
    OneEach([Test; 2]),
    /// All the dice match.
    Same,
    /// No two dice match.
    Different,
    /// At least so many dice match each other. It is 2 or more.
    Alike(i64),
}

/// What a test is put to. Dropped dice have faces too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Sum,
    /// The same number under another name, such as `product`, which must suit the dice.
    Named(Counted),
    Die(Position),
    /// Each die, of which so many must pass.
    Count(HowMany),
}

/// One of the first dice, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Position {
    First,
    Second,
    Third,
}

impl Position {
    pub(super) const COUNT: usize = 3;

    /// How many dice come before it.
    pub(super) fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HowMany {
    All,
    Range(SumRange),
    /// `two sixes` could be exactly two or at least two, so it is answered only for two dice.
    Bare(i64),
}

impl HowMany {
    pub const ANY: Self = Self::at_least(1);
    pub const NONE: Self = Self::Range(SumRange::Exactly(0));

    pub const fn at_least(dice: i64) -> Self {
        Self::Range(SumRange::AtLeast(dice))
    }
}

impl<A> Event<A> {
    /// The event that each of `events` happens. There is at least one.
    pub(super) fn all_of(mut events: Vec<Self>) -> Self {
        if events.len() == 1 { events.remove(0) } else { Self::And(events) }
    }

    pub(super) fn atoms(&self) -> Vec<&A> {
        match self {
            Self::Atom(atom) => vec![atom],
            Self::Not(event) => event.atoms(),
            Self::And(events) | Self::Or(events) => events.iter().flat_map(Self::atoms).collect(),
        }
    }

    pub(super) fn holds(&self, atom_holds: &impl Fn(&A) -> bool) -> bool {
        match self {
            Self::Atom(atom) => atom_holds(atom),
            Self::Not(event) => !event.holds(atom_holds),
            Self::And(events) => events.iter().all(|event| event.holds(atom_holds)),
            Self::Or(events) => events.iter().any(|event| event.holds(atom_holds)),
        }
    }

    /// This event with another in place of each atom.
    pub(super) fn try_map<B, E>(
        &self,
        replace: &impl Fn(&A) -> Result<Event<B>, E>,
    ) -> Result<Event<B>, E> {
        let each = |events: &[Self]| -> Result<Vec<Event<B>>, E> {
            events.iter().map(|event| event.try_map(replace)).collect()
        };
        Ok(match self {
            Self::Atom(atom) => replace(atom)?,
            Self::Not(event) => !event.try_map(replace)?,
            Self::And(events) => Event::And(each(events)?),
            Self::Or(events) => Event::Or(each(events)?),
        })
    }
}

impl<A> From<A> for Event<A> {
    fn from(atom: A) -> Self {
        Self::Atom(atom)
    }
}

impl<A> Not for Event<A> {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}

impl Event {
    pub(super) fn is(subject: Subject, test: Test) -> Self {
        Self::Atom(Atom::Is(subject, test))
    }

    /// In the language. A test of the sum starts with `sum` only if it `names_sum`.
    pub(super) fn spelled(&self, names_sum: bool) -> String {
        let part = |event: &Self| match (self, event) {
            (Self::Or(_), Self::And(_)) => event.spelled(names_sum),
            (_, Self::And(_) | Self::Or(_) | Self::Atom(Atom::SumOrFace(_) | Atom::OneEach(_))) => {
                format!("({})", event.spelled(names_sum))
            }
            (_, Self::Atom(_) | Self::Not(_)) => event.spelled(names_sum),
        };
        match self {
            Self::Atom(Atom::Is(Subject::Sum, test)) if !names_sum => test.to_string(),
            Self::Atom(atom) => atom.to_string(),
            Self::Not(event) => format!("not {}", part(event)),
            Self::And(events) => events.iter().map(part).collect::<Vec<_>>().join(" and "),
            Self::Or(events) => events.iter().map(part).collect::<Vec<_>>().join(" or "),
        }
    }
}

impl Atom {
    /// The latest of the dice that it speaks of singly.
    pub(super) fn last_die_named(&self) -> Option<Position> {
        match *self {
            Self::Is(Subject::Die(position), _) => Some(position),
            Self::Compare { left, right, .. } => Some(left.max(right)),
            Self::OneEach(_) => Some(Position::Second),
            Self::Is(Subject::Sum | Subject::Named(_) | Subject::Count(_), _)
            | Self::SumOrFace(_)
            | Self::Average(_)
            | Self::WithinSd(_)
            | Self::Same
            | Self::Different
            | Self::Alike(_) => None,
        }
    }

    pub(super) fn is_about_the_sum(&self) -> bool {
        match self {
            Self::Is(Subject::Sum | Subject::Named(_), _)
            | Self::SumOrFace(_)
            | Self::Average(_)
            | Self::WithinSd(_) => true,
            Self::Is(Subject::Die(_) | Subject::Count(_), _)
            | Self::Compare { .. }
            | Self::OneEach(_)
            | Self::Same
            | Self::Different
            | Self::Alike(_) => false,
        }
    }
}

impl fmt::Display for Atom {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Is(subject, test) => write!(f, "{subject} {test}"),
            Self::SumOrFace(number) => write!(f, "a {number}"),
            Self::Average(range) => write!(f, "average {range}"),
            Self::WithinSd(sigmas) => write!(f, "within {sigmas} sd"),
            Self::Compare { left, sign, right } => write!(f, "{left} {sign} {right}"),
            Self::OneEach([one, other]) => write!(f, "one die shows {one} and the other {other}"),
            Self::Same => f.write_str("same"),
            Self::Different => f.write_str("different"),
            Self::Alike(2) => f.write_str("pair"),
            Self::Alike(dice) => write!(f, "{dice} of a kind"),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let how_many = match *self {
            Self::Sum => return f.write_str("sum"),
            Self::Named(counted) => return f.write_str(counted.into()),
            Self::Die(position) => return write!(f, "{position}"),
            Self::Count(how_many) => how_many,
        };
        let show = |dice| if dice == 1 { "die shows" } else { "dice show" };
        match how_many {
            HowMany::All => f.write_str("all"),
            HowMany::ANY => f.write_str("any"),
            HowMany::NONE => f.write_str("no"),
            HowMany::Bare(2) => f.write_str("both"),
            HowMany::Bare(1) => f.write_str("the die shows"),
            HowMany::Bare(dice) => write!(f, "all {dice} dice show"),
            HowMany::Range(SumRange::Exactly(dice)) => write!(f, "exactly {dice} {}", show(dice)),
            HowMany::Range(SumRange::AtLeast(dice)) => write!(f, "at least {dice} {}", show(dice)),
            HowMany::Range(SumRange::AtMost(dice)) => write!(f, "at most {dice} {}", show(dice)),
            HowMany::Range(range) => write!(f, "{range} dice show"),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::First => "first",
            Self::Second => "second",
            Self::Third => "third",
        })
    }
}
