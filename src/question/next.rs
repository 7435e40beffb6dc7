//! Questions that suit some dice, and ways to go on from one, for someone who has read nothing.

use super::{Atom, Deviation, Event, HowMany, Position, Question, Side, Sign, Subject, Test};
use crate::dice::{DieKind, Pool, SumRange};

/// From so many dice on, the shape of the sum is of more interest than their faces.
const MANY_DICE: u64 = 8;

/// How a part is added to a question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Link {
    Given,
    /// A further condition.
    AndGiven,
    And,
    Or,
}

pub(crate) struct Continuation {
    pub link: Link,
    pub part: Question,
    pub whole: Question,
}

fn plain(event: Event) -> Question {
    Question::Chance { event, given: None }
}

/// Things to ask of `pool`, the likeliest first. `sum` is one that it can make.
pub(crate) fn beginnings(pool: &Pool, sum: i64) -> Vec<Question> {
    let of_sum = |test| Event::is(Subject::Sum, test);
    let sums = [SumRange::Exactly(sum), SumRange::AtLeast(sum)].map(|it| of_sum(Test::In(it)));
    let spread = [Sign::AtMost, Sign::AtLeast].map(|sign| {
        Atom::Deviation(Deviation { sign, sigmas: 2.into(), side: Side::Either }).into()
    });
    let others = [Test::Even, Test::Prime, Test::Multiple(3)].map(of_sum);
    let mut events = [sums.into(), about_faces(pool), others.into()].concat();
    if pool.dice() >= MANY_DICE {
        events.splice(2..2, spread);
    }
    events.into_iter().map(plain).collect()
}

/// Nothing, if the result is all that there is to see.
fn about_faces(pool: &Pool) -> Vec<Event> {
    if pool.dice() < 2 || pool.explodes() {
        return Vec::new();
    }
    let is_coin = pool.first().die.kind() == DieKind::Coin;
    let highest = match is_coin {
        true => Test::Heads,
        false => Test::In(SumRange::Exactly(pool.first().shown().highest())),
    };
    let alike = if pool.dice() == 2 || is_coin { Atom::Same } else { Atom::Alike(2) };
    vec![
        Event::is(Subject::Count(HowMany::ANY), highest.clone()),
        alike.into(),
        Event::is(Subject::Die(Position::First), highest),
    ]
}

impl Question {
    /// This question with a condition or another part, the likeliest first.
    pub fn continuations(&self, pool: &Pool, sum: i64) -> Vec<Continuation> {
        let Self::Chance { event, given } = self else { return Vec::new() };
        let sums = [Test::Even, Test::In(SumRange::AtLeast(sum)), Test::Prime];
        let mut parts =
            [about_faces(pool), sums.map(|it| Event::is(Subject::Sum, it)).into()].concat();
        let said = self.atoms();
        parts.retain(|part| part.atoms().iter().all(|atom| !said.contains(atom)));

        let continued = |link, part: &Event| {
            let with = |event: &Event| [event.clone(), part.clone()];
            let (event, given) = match link {
                Link::Given => (event.clone(), Some(part.clone())),
                Link::AndGiven => (event.clone(), given.as_ref().map(with).map(Event::all_of)),
                Link::And => (Event::all_of(with(event)), None),
                Link::Or => (Event::any_of(with(event)), None),
            };
            Continuation { link, part: plain(part.clone()), whole: Self::Chance { event, given } }
        };
        let links: &[(Link, usize)] = match given {
            None => &[(Link::Given, 4), (Link::And, 1), (Link::Or, 1)],
            Some(_) => &[(Link::AndGiven, 4)],
        };
        let each = links.iter().flat_map(|&(link, count)| {
            let continuations = parts.iter().map(move |part| continued(link, part));
            let sensible = continuations.filter(|it| {
                let flaws = it.whole.flaws();
                !flaws.contradicts && !flaws.is_far_fetched
            });
            sensible.take(count)
        });
        each.collect()
    }
}
