//! What a part of a question can mean, and putting tests to their subject.

use super::choices::{Join, List};
use crate::{
    dice::SumRange,
    language::{Message, msg},
    question::{Atom, Decimal, Deviation, Event, Position, Question, Sign, Subject, Test},
};

#[derive(Clone)]
pub(super) enum Value {
    /// What words mean that are only checked, such as the `two` of `the two dice`.
    Nothing,
    Number(Decimal),
    Sign(Sign),
    Join(Join),
    Tests(Tests),
    /// Tests that share a subject, which may bear on how they are grouped.
    Listed(List<Predicate>),
    /// Any one of these, as in `one or two dice`.
    Subjects(Vec<Subject>),
    Average,
    Event(Event),
    Question(Question),
}

pub(super) type Tests = Event<Predicate>;

/// What is said of a subject that is not known yet.
#[derive(Clone, PartialEq)]
pub(super) enum Predicate {
    Range(SumRange<Decimal>),
    Property(Test),
    Against(Sign, Position),
    Deviation(Deviation),
}

/// A meaning, or why a parse has none.
pub(super) type Meant<T = Value> = Result<T, Message>;

/// The words fit a pattern by accident. Any other cause is more worth telling.
pub(super) const MISFIT: Message = Message { id: "question-no-meaning", args: Vec::new() };

impl From<Subject> for Value {
    fn from(subject: Subject) -> Self {
        Self::Subjects(vec![subject])
    }
}

impl From<Predicate> for Value {
    fn from(predicate: Predicate) -> Self {
        Self::Tests(predicate.into())
    }
}

impl From<Atom> for Value {
    fn from(atom: Atom) -> Self {
        Self::Event(atom.into())
    }
}

pub(super) fn events<'v>(values: impl IntoIterator<Item = &'v Value>) -> Meant<Vec<Event>> {
    let event =
        |value: &Value| if let Value::Event(it) = value { Ok(it.clone()) } else { Err(MISFIT) };
    values.into_iter().map(event).collect()
}

impl Value {
    /// That this subject passes `tests`.
    pub fn is(&self, tests: &Tests) -> Meant<Event> {
        match self {
            Self::Subjects(subjects) => {
                let each = subjects.iter().map(|&subject| subject_is(subject, tests));
                Ok(Event::any_of(each.collect::<Meant<Vec<_>>>()?))
            }
            Self::Average => tests.try_map(&|predicate| match *predicate {
                Predicate::Range(range) => Ok(Atom::Average(range).into()),
                Predicate::Deviation(deviation) => Ok(Atom::Deviation(deviation).into()),
                _ => Err(msg!("question-average-form")),
            }),
            _ => Err(MISFIT),
        }
    }
}

fn subject_is(subject: Subject, tests: &Tests) -> Meant<Event> {
    if let Subject::Count(_) = subject {
        return Ok(Event::is(subject, test(tests)?));
    }
    tests.try_map(&|predicate| match (subject, predicate) {
        (Subject::Die(left), &Predicate::Against(sign, right)) => {
            Ok(Atom::Compare { left, sign, right }.into())
        }
        (Subject::Sum | Subject::Named(_), &Predicate::Deviation(deviation)) => {
            Ok(Atom::Deviation(deviation).into())
        }
        (Subject::Sum | Subject::Named(_), Predicate::Property(it)) if it.is_of_coins() => {
            Err(MISFIT)
        }
        _ => Ok(Event::is(subject, predicate.test()?)),
    })
}

/// The tests of a whole number, as one.
pub(super) fn test(tests: &Tests) -> Meant<Test> {
    Ok(Test::joined(tests.try_map(&|predicate| predicate.test().map(Event::Atom))?))
}

impl Predicate {
    fn test(&self) -> Meant<Test> {
        match self {
            Self::Range(_) => self.range().map(Test::In),
            Self::Property(test) => Ok(test.clone()),
            Self::Against(..) | Self::Deviation(_) => Err(MISFIT),
        }
    }

    /// A range of whole numbers.
    pub fn range(&self) -> Meant<SumRange> {
        let Self::Range(range) = *self else { return Err(MISFIT) };
        let whole = |(sign, number): (Sign, Decimal)| Ok((sign, number.as_whole()?));
        let bounds = range.bounds().into_iter().map(whole).collect::<Meant<Vec<_>>>()?;
        SumRange::within(&bounds).filter(|it| !it.sums().is_empty()).ok_or(msg!("question-chain"))
    }
}

/// The numbers within one bound, or within a lower and an upper one in either order.
pub(super) fn within(mut bounds: Vec<(Sign, Decimal)>) -> Meant {
    bounds.sort_by_key(|(sign, _)| sign.or_equal() == Sign::AtMost);
    Ok(Predicate::Range(SumRange::within(&bounds).ok_or(msg!("question-chain"))?).into())
}
