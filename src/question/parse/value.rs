//! What a part of a question can mean, and putting tests to their subject.

use super::list::{Join, List};
use crate::{
    dice::{MAX_SUM, SumRange},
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
    Tests(Event<Predicate>),
    /// Tests that share a subject, which may bear on how they are grouped.
    Listed(List<Predicate>),
    Topic(Topic),
    Event(Event),
    Question(Question),
}

/// What is said of a subject that is not known yet.
#[derive(Clone, PartialEq)]
pub(super) enum Predicate {
    Range(SumRange<Decimal>),
    Property(Test),
    Against(Sign, Position),
    Deviation(Deviation),
}

#[derive(Clone)]
pub(super) enum Topic {
    /// Any one of these, as in `one or two dice`.
    Subjects(Vec<Subject>),
    Average,
}

/// Why a parse has no meaning.
pub(super) enum Fault {
    /// The words fit a pattern by accident.
    Misfit,
    Mistake(Message),
}

impl From<Message> for Fault {
    fn from(message: Message) -> Self {
        Self::Mistake(message)
    }
}

pub(super) type Meant<T = Value> = Result<T, Fault>;

impl From<Subject> for Value {
    fn from(subject: Subject) -> Self {
        Self::Topic(Topic::Subjects(vec![subject]))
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

impl Topic {
    pub fn is(&self, tests: &Event<Predicate>) -> Meant<Event> {
        match self {
            Self::Subjects(subjects) => {
                let each = subjects.iter().map(|&subject| subject_is(subject, tests));
                Ok(Event::any_of(each.collect::<Meant<Vec<_>>>()?))
            }
            Self::Average => tests.try_map(&|predicate| match *predicate {
                Predicate::Range(range) => Ok(Atom::Average(range).into()),
                Predicate::Deviation(deviation) => Ok(Atom::Deviation(deviation).into()),
                _ => Err(msg!("question-average-form").into()),
            }),
        }
    }
}

fn subject_is(subject: Subject, tests: &Event<Predicate>) -> Meant<Event> {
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
        _ => Ok(Event::is(subject, predicate.test()?)),
    })
}

/// The tests of a whole number, as one.
pub(super) fn test(tests: &Event<Predicate>) -> Meant<Test> {
    Ok(Test::joined(tests.try_map(&|predicate| predicate.test().map(Event::Atom))?))
}

impl Predicate {
    fn test(&self) -> Meant<Test> {
        match self {
            Self::Range(_) => self.range().map(Test::In),
            Self::Property(test) => Ok(test.clone()),
            Self::Against(..) | Self::Deviation(_) => Err(Fault::Misfit),
        }
    }

    /// A range of whole numbers.
    pub fn range(&self) -> Meant<SumRange> {
        let Self::Range(range) = *self else { return Err(Fault::Misfit) };
        let (low, high) = range.written();
        low.into_iter().chain(high).try_for_each(|end| whole(end).map(drop))?;
        let range = range.map(Decimal::whole);
        if range.sums().is_empty() { Err(msg!("question-chain").into()) } else { Ok(range) }
    }
}

pub(super) fn whole(number: Decimal) -> Meant<i64> {
    let is_whole = Decimal::from(number.whole()) == number;
    if is_whole { Ok(number.whole()) } else { Err(msg!("question-whole").into()) }
}

/// The number that some digits, perhaps with a point, stand for.
pub(super) fn number(digits: &str) -> Meant<Decimal> {
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    if decimals.trim_end_matches('0').len() > Decimal::PLACES {
        return Err(msg!("question-places", places = Decimal::PLACES).into());
    }
    let too_large = || msg!("question-too-large", power = MAX_SUM.ilog10()).into();
    Decimal::new(whole, decimals).ok_or_else(too_large)
}

/// The numbers that have this `sign` to `number`.
pub(super) fn compared(sign: Sign, number: Decimal) -> Meant<SumRange<Decimal>> {
    Ok(match sign {
        Sign::Equal => SumRange::Exactly(number),
        Sign::AtLeast => SumRange::AtLeast(number),
        Sign::AtMost => SumRange::AtMost(number),
        Sign::Above => SumRange::Above(number),
        Sign::Below => SumRange::Below(number),
        Sign::Unequal => return Err(Fault::Misfit),
    })
}

/// The numbers within both a lower and an upper bound, in either order.
pub(super) fn bounded(bounds: [(Sign, Decimal); 2]) -> Meant<Predicate> {
    let [one, other] = bounds.map(|(sign, number)| compared(sign, number));
    let (one, other) = (one?, other?);
    Ok(Predicate::Range(one.and(other).or(other.and(one)).ok_or(msg!("question-chain"))?))
}

/// The event that the most dice that match each other number from `least` to `most`.
pub(super) fn largest_set(least: i64, most: i64) -> Meant<Event> {
    let alike = |dice| Event::from(Atom::Alike(dice));
    let enough = (least > 1).then(|| alike(least));
    let not_more = (1..MAX_SUM).contains(&most).then(|| !alike(most + 1));
    if enough.is_none() && not_more.is_none() {
        return Err(msg!("question-alike").into());
    }
    Ok(Event::all_of(enough.into_iter().chain(not_more)))
}
