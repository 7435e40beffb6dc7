//! Something that a roll does or doesn't do.

use std::fmt;

use crate::dice::SumRange;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Atom(Atom),
    Not(Box<Event>),
    /// Two events or more.
    And(Vec<Event>),
    /// Two events or more.
    Or(Vec<Event>),
}

/// An event that is made of no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Atom {
    Is(Subject, Test),
    /// All the dice match.
    Same,
    /// No two dice match.
    Different,
}

impl Atom {
    pub(super) fn is_about_the_sum(&self) -> bool {
        matches!(self, Self::Is(Subject::Sum, _))
    }
}

/// What a test is put to. Dropped dice have faces too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Sum,
    Any,
    All,
    First,
}

/// A property of a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    In(SumRange),
    Not(i64),
    Even,
    Odd,
    Prime,
    /// Of a number above 0.
    Multiple(i64),
}

impl Event {
    pub(super) fn atoms(&self) -> Vec<&Atom> {
        match self {
            Self::Not(event) => event.atoms(),
            Self::And(events) | Self::Or(events) => events.iter().flat_map(Self::atoms).collect(),
            Self::Atom(atom) => vec![atom],
        }
    }

    pub(super) fn holds(&self, atom_holds: &impl Fn(&Atom) -> bool) -> bool {
        match self {
            Self::Not(event) => !event.holds(atom_holds),
            Self::And(events) => events.iter().all(|event| event.holds(atom_holds)),
            Self::Or(events) => events.iter().any(|event| event.holds(atom_holds)),
            Self::Atom(atom) => atom_holds(atom),
        }
    }

    /// In the language, with `sum` before each test of the sum.
    pub(super) fn spelled(&self, sum: &str) -> String {
        let part = |event: &Self| match (self, event) {
            (Self::Or(_), Self::And(_)) => event.spelled(sum),
            (_, Self::And(_) | Self::Or(_)) => format!("({})", event.spelled(sum)),
            _ => event.spelled(sum),
        };
        match self {
            Self::Atom(Atom::Is(Subject::Sum, test)) => format!("{sum}{test}"),
            Self::Atom(Atom::Is(subject, test)) => format!("{} {test}", subject.word()),
            Self::Atom(Atom::Same) => "same".into(),
            Self::Atom(Atom::Different) => "different".into(),
            Self::Not(event) => format!("not {}", part(event)),
            Self::And(events) => events.iter().map(part).collect::<Vec<_>>().join(" and "),
            Self::Or(events) => events.iter().map(part).collect::<Vec<_>>().join(" or "),
        }
    }
}

impl Subject {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Any => "any",
            Self::All => "all",
            Self::First => "first",
        }
    }
}

impl Test {
    pub(super) fn passes(self, number: i64) -> bool {
        match self {
            Self::In(range) => range.sums().contains(&number),
            Self::Not(other) => number != other,
            Self::Even => number % 2 == 0,
            Self::Odd => number % 2 != 0,
            Self::Prime => u64::try_from(number).is_ok_and(is_prime),
            Self::Multiple(of) => number % of == 0,
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::In(range) => write!(f, "{range}"),
            Self::Not(number) => write!(f, "!={number}"),
            Self::Even => f.write_str("even"),
            Self::Odd => f.write_str("odd"),
            Self::Prime => f.write_str("prime"),
            Self::Multiple(of) => write!(f, "multiple of {of}"),
        }
    }
}

/// Miller and Rabin's test. With these witnesses it is certain for every 64-bit number.
fn is_prime(n: u64) -> bool {
    const WITNESSES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if n < 2 || WITNESSES.iter().any(|&prime| n.is_multiple_of(prime)) {
        return WITNESSES.contains(&n);
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let twos = (n - 1).trailing_zeros();
    let odd = (n - 1) >> twos;
    WITNESSES.iter().all(|&witness| {
        let power = (0..=odd.ilog2()).rev().fold(1, |power, bit| {
            times(times(power, power), if odd >> bit & 1 == 1 { witness } else { 1 })
        });
        let squares = std::iter::successors(Some(power), |&power| Some(times(power, power)));
        power == 1 || squares.take(twos as usize).any(|square| square == n - 1)
    })
}
