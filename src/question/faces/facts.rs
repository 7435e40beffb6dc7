//! What a question needs to know about the faces of a roll: a few bits, however many dice there are.

use crate::question::{Atom, Question, Subject, Test};

/// The bits of a roll, or of the dice that have been looked at so far. They are only ever set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Facts {
    /// The marks of every die, together.
    pub seen: Marks,
    /// The marks of the first die, once it has been looked at.
    pub first: Option<Marks>,
    /// Some two dice match.
    pub matching: bool,
    /// Some two dice differ.
    pub differing: bool,
}

/// A bit for each test that a face passes.
pub(super) type Marks = u64;

/// What a question watches for.
#[derive(Default)]
pub(super) struct Watch {
    /// The tests of `any` and `all`. One die settles `any` by passing, and `all` by failing.
    pub every: Vec<(Subject, Test)>,
    pub first: Vec<Test>,
    /// Whether it matters which dice match.
    pub pairs: bool,
}

impl Watch {
    /// None if there are more tests than [`Marks`] has bits.
    pub fn of(question: &Question) -> Option<Self> {
        let mut watch = Self::default();
        for atom in question.atoms() {
            match *atom {
                Atom::Is(Subject::Sum, _) => {}
                Atom::Is(Subject::First, test) => add(&mut watch.first, test)?,
                Atom::Is(subject @ (Subject::Any | Subject::All), test) => {
                    add(&mut watch.every, (subject, test))?
                }
                Atom::Same | Atom::Different => watch.pairs = true,
            }
        }
        Some(watch)
    }

    /// What a face adds to [`Facts::seen`], and what it makes of [`Facts::first`].
    pub fn marks(&self, face: i64) -> (Marks, Marks) {
        let settles = |&(subject, test): &(_, Test)| test.passes(face) == (subject == Subject::Any);
        (bits(&self.every, settles), bits(&self.first, |test| test.passes(face)))
    }

    /// The facts before any die is looked at. What nobody watches starts out settled.
    pub fn start(&self) -> Facts {
        let first = self.first.is_empty().then_some(0);
        Facts { seen: 0, first, matching: !self.pairs, differing: !self.pairs }
    }

    /// The facts that no further die can change. With many dice, most rolls come to them.
    pub fn settled(&self) -> Facts {
        Facts { seen: bits(&self.every, |_| true), first: Some(0), matching: true, differing: true }
    }

    pub fn holds(&self, atom: &Atom, facts: Facts, sum: i64) -> bool {
        match *atom {
            Atom::Is(Subject::Sum, test) => test.passes(sum),
            Atom::Is(Subject::First, test) => {
                facts.first.unwrap_or(0) & bits(&self.first, |&known| known == test) != 0
            }
            Atom::Is(subject @ (Subject::Any | Subject::All), test) => {
                let seen = facts.seen & bits(&self.every, |&known| known == (subject, test)) != 0;
                seen == (subject == Subject::Any)
            }
            Atom::Same => !facts.differing,
            Atom::Different => !facts.matching,
        }
    }
}

fn add<T: PartialEq>(known: &mut Vec<T>, test: T) -> Option<()> {
    if !known.contains(&test) {
        known.push(test);
    }
    (known.len() <= Marks::BITS as usize).then_some(())
}

fn bits<T>(tests: &[T], is_set: impl Fn(&T) -> bool) -> Marks {
    tests.iter().rev().fold(0, |bits, test| bits << 1 | Marks::from(is_set(test)))
}
