//! Something that a roll does or doesn't do: [`Atom`]s, joined by logic.

use std::{convert::Infallible, ops::Not};

use super::{Atom, HowMany, Subject, Test};
use crate::dice::{MAX_SUM, Pool, SumRange};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event<A = Atom> {
    Atom(A),
    Not(Box<Self>),
    /// Two events or more.
    And(Vec<Self>),
    /// Two events or more.
    Or(Vec<Self>),
}

impl<A> Event<A> {
    /// The event that each of `events` happens. There is at least one.
    pub(crate) fn all_of(events: impl IntoIterator<Item = Self>) -> Self {
        let parts = |event| if let Self::And(parts) = event { parts } else { vec![event] };
        let mut events: Vec<Self> = events.into_iter().flat_map(parts).collect();
        if events.len() == 1 { events.remove(0) } else { Self::And(events) }
    }

    /// The event that one or more of `events` happen. There is at least one.
    pub(crate) fn any_of(events: impl IntoIterator<Item = Self>) -> Self {
        let parts = |event| if let Self::Or(parts) = event { parts } else { vec![event] };
        let mut events: Vec<Self> = events.into_iter().flat_map(parts).collect();
        if events.len() == 1 { events.remove(0) } else { Self::Or(events) }
    }

    pub(crate) fn atoms(&self) -> Vec<&A> {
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
    pub(super) fn map<B>(&self, replace: &impl Fn(&A) -> Event<B>) -> Event<B> {
        let Ok(event) = self.try_map(&|atom| Ok::<_, Infallible>(replace(atom)));
        event
    }

    /// The same event with no `not` in front of an atom that has an `opposite`.
    pub(super) fn without_needless_nots(&self, opposite: &impl Fn(&A) -> Option<A>) -> Self
    where
        A: Clone,
    {
        let plain = |event: &Self| event.without_needless_nots(opposite);
        match self {
            Self::Atom(_) => self.clone(),
            Self::Not(event) => match plain(event) {
                Self::Atom(atom) => opposite(&atom).map_or(!Self::Atom(atom), Self::Atom),
                event => !event,
            },
            Self::And(events) => Self::all_of(events.iter().map(plain)),
            Self::Or(events) => Self::any_of(events.iter().map(plain)),
        }
    }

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
            Self::And(events) => Event::all_of(each(events)?),
            Self::Or(events) => Event::any_of(each(events)?),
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
        if let Self::Not(event) = self { *event } else { Self::Not(Box::new(self)) }
    }
}

impl Event {
    /// That `subject` passes `test`. Tests that are joined are put one by one where that says the
    /// same: `no 1 or 2` is `no 1 and no 2`.
    pub(crate) fn is(subject: Subject, test: Test) -> Self {
        let Test::Joined(tests) = &test else { return Atom::Is(subject, test).into() };
        let one = |tests: &Event<Test>| Self::is(subject, Test::joined(tests.clone()));
        match (subject, &**tests) {
            (Subject::Count(HowMany::ANY), Event::Or(all)) => Self::any_of(all.iter().map(one)),
            (Subject::Count(HowMany::NONE), Event::Or(all))
            | (Subject::Count(HowMany::All), Event::And(all)) => Self::all_of(all.iter().map(one)),
            (Subject::Count(_), _) => Atom::Is(subject, test).into(),
            _ => tests.map(&|test| Self::is(subject, test.clone())),
        }
    }

    /// That each of `tests` is passed by a die of its own, in any order. More than two must each be
    /// of a single face, and there is no such event unless `pools` have a die for each.
    pub(super) fn one_each(tests: Vec<Test>, pools: &[&Pool]) -> Option<Self> {
        let faces = match <[Test; 2]>::try_from(tests) {
            Ok(two) => return Some(Atom::OneEach(two).into()),
            Err(faces) => faces,
        };
        let so_many = |face: &Test| {
            let dice = faces.iter().filter(|other| *other == face).count() as i64;
            Self::is(Subject::Count(HowMany::Range(SumRange::Exactly(dice))), face.clone())
        };
        let distinct = faces.iter().enumerate().filter(|&(at, face)| !faces[..at].contains(face));
        let fits = pools.iter().all(|pool| pool.dice() == faces.len() as u64);
        fits.then(|| Self::all_of(distinct.map(|(_, face)| so_many(face))))
    }

    /// That the most dice that match each other number from `least` to `most`. None if that is
    /// certain or impossible whatever the dice are.
    pub(super) fn largest_set(least: i64, most: i64) -> Option<Self> {
        let alike = |dice| Self::from(Atom::Alike(dice));
        let enough = (least > 1).then(|| alike(least));
        let not_more = (1..MAX_SUM).contains(&most).then(|| !alike(most + 1));
        let bounds: Vec<Self> = enough.into_iter().chain(not_more).collect();
        (!bounds.is_empty()).then(|| Self::all_of(bounds))
    }

    /// The same event in its plainest form.
    pub(super) fn tidied(&self) -> Self {
        self.without_needless_nots(&|atom| match atom {
            Atom::Is(Subject::Count(_), _) => None,
            Atom::Is(subject, test) => Some(Atom::Is(*subject, test.opposite()?)),
            Atom::Deviation(deviation) => deviation.opposite().map(Atom::Deviation),
            _ => None,
        })
    }
}
