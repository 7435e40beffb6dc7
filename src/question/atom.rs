//! The simplest things that can be said of a roll.

use strum::Display;

use super::{CentralShare, Decimal, Deviation, Event, Sign, Test};
use crate::{
    dice::{Pool, SumRange},
    language::Counted,
};

/// An event that is made of no others.
///
/// A few are [vague](Atom::readings) for some dice. They stay as they were said, so that a question
/// is never carried over to dice for which it means several things.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Atom {
    Is(Subject, Test),
    /// `a 7`. It is the sum, but is vague for dice on which it could as well be a face.
    SumOrFace(Test),
    /// The sum for each kept die is in this range.
    Average(SumRange<Decimal>),
    Deviation(Deviation),
    /// The sums in the middle that hold at least this share of the rolls. It is a whole question.
    Central(CentralShare),
    Compare {
        left: Position,
        sign: Sign,
        right: Position,
    },
    /// Of two dice, one passes the first test and the other the second.
    OneEach([Test; 2]),
    /// All the dice match.
    Same,
    /// Two dice match. It is vague for more dice.
    Doubles,
    /// No two dice match.
    Different,
    /// At least so many dice match each other. It is 2 or more.
    Alike(i64),
}

/// What a test is put to. Dropped dice have faces too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Whatever the dice make.
    Sum,
    /// The same number by a name, such as `sum` or `product`, which must suit the dice.
    Named(Counted),
    Die(Position),
    /// Each die, of which so many must pass.
    Count(HowMany),
}

/// One of the first dice, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Position {
    First,
    Second,
    Third,
}

impl Position {
    pub(super) const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];
    pub(super) const COUNT: usize = Self::ALL.len();

    /// How many dice come before it.
    pub(super) fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HowMany {
    All,
    Range(SumRange),
    /// `two sixes` could be exactly two or at least two, so it is vague for more dice.
    Bare(i64),
}

impl HowMany {
    pub const ANY: Self = Self::at_least(1);
    pub const NONE: Self = Self::Range(SumRange::Exactly(0));

    pub(super) fn bare(dice: i64) -> Self {
        if dice > 0 { Self::Bare(dice) } else { Self::Range(SumRange::Exactly(dice)) }
    }

    pub const fn at_least(dice: i64) -> Self {
        Self::Range(SumRange::AtLeast(dice))
    }
}

impl Atom {
    /// The latest of the dice that it speaks of singly.
    pub(super) fn last_die_named(&self) -> Option<Position> {
        match *self {
            Self::Is(Subject::Die(position), _) => Some(position),
            Self::Compare { left, right, .. } => Some(left.max(right)),
            Self::OneEach(_) => Some(Position::Second),
            _ => None,
        }
    }

    /// The test that it puts to the sum, by whatever name.
    pub(crate) fn test_of_the_sum(&self) -> Option<&Test> {
        match self {
            Self::Is(Subject::Sum | Subject::Named(_), test) | Self::SumOrFace(test) => Some(test),
            _ => None,
        }
    }

    pub(super) fn is_about_the_sum(&self) -> bool {
        self.test_of_the_sum().is_some()
            || matches!(self, Self::Average(_) | Self::Deviation(_) | Self::Central(_))
    }

    /// What it could mean for these dice, if that is more than one thing.
    pub(super) fn readings(&self, pool: &Pool) -> Option<Vec<Event>> {
        let count = |how_many, test: &Test| Event::is(Subject::Count(how_many), test.clone());
        match self {
            Self::Doubles if pool.dice() > 2 => {
                let [two, three] = [2, 3].map(|dice| Event::from(Self::Alike(dice)));
                Some(vec![two.clone(), Event::And(vec![two, !three]), Self::Same.into()])
            }
            Self::Is(Subject::Count(HowMany::Bare(dice)), test)
                if pool.tested_by(test) as i64 > *dice =>
            {
                let exactly = HowMany::Range(SumRange::Exactly(*dice));
                Some(vec![count(exactly, test), count(HowMany::at_least(*dice), test)])
            }
            Self::SumOrFace(test)
                if pool.as_die() != Some(pool.first().shown()) && test.could_be_a_face_of(pool) =>
            {
                Some(vec![count(HowMany::ANY, test), Event::is(Subject::Sum, test.clone())])
            }
            _ => None,
        }
    }

    /// The tests that it puts to faces.
    pub(super) fn tests_of_faces(&self) -> &[Test] {
        match self {
            Self::Is(Subject::Die(_) | Subject::Count(_), test) => std::slice::from_ref(test),
            Self::OneEach(tests) => tests,
            _ => &[],
        }
    }
}
