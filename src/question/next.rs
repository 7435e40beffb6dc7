//! Questions that suit some dice, and ways to go on from one, for someone who has read nothing.

use super::{
    Atom, Deviation, Event, HowMany, Position, Question, Side, Sign, Subject, Test, sense::Flaws,
};
use crate::dice::{DieKind, Pool, SumRange};

/// From so many dice on, the shape of the sum is of more interest than their faces.
const MANY_DICE: u64 = 8;

pub(crate) struct Continuation {
    /// The message that words the part as a way to go on.
    pub link: &'static str,
    pub part: Question,
    pub whole: Question,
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
    events.into_iter().map(Question::from).collect()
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
        let (Self { event, given }, None) = (self, self.central()) else { return Vec::new() };
        let sums = [Test::Even, Test::In(SumRange::AtLeast(sum)), Test::Prime];
        let mut parts =
            [about_faces(pool), sums.map(|it| Event::is(Subject::Sum, it)).into()].concat();
        let said = self.atoms();
        parts.retain(|part| part.atoms().iter().all(|atom| !said.contains(atom)));

        let with = |event: &Event, part: &Event| [event.clone(), part.clone()];
        let going_on = |link, most, whole: &dyn Fn(&Event) -> Self| {
            let next =
                |it: &Event| Continuation { link, part: it.clone().into(), whole: whole(it) };
            let sound = parts.iter().map(next).filter(|it| it.whole.flaws() == Flaws::default());
            sound.take(most).collect::<Vec<_>>()
        };
        let on_condition = |given| Self { event: event.clone(), given: Some(given) };
        if let Some(given) = given {
            return going_on("go-on-and-given", 4, &|it| {
                on_condition(Event::all_of(with(given, it)))
            });
        }
        let mut all = going_on("go-on-given", 4, &|it| on_condition(it.clone()));
        all.extend(going_on("go-on-and", 1, &|it| Event::all_of(with(event, it)).into()));
        all.extend(going_on("go-on-or", 1, &|it| Event::any_of(with(event, it)).into()));
        all
    }
}
