mod answers;
mod readings;
mod wordings;

use std::{
    fmt::{Debug, Display},
    ops::Range,
    sync::Arc,
};

use proptest::{prelude::*, sample::select};

use super::*;
use crate::{
    count::Stop,
    dice::{
        Pool,
        testing::{pool, small_pools},
    },
    distribution::Distribution,
    language::Counted,
};

impl std::str::FromStr for Question {
    type Err = Unread;

    /// The question, whatever the dice are.
    fn from_str(text: &str) -> Result<Self, Unread> {
        Self::read(text, &[])
    }
}

/// `range` with each of its numbers converted, by a function that keeps their order.
fn converted<N, M>(range: SumRange<N>, convert: impl Fn(N) -> M) -> SumRange<M>
where
    N: Copy + Ord + Display,
    M: Copy + Ord + Display,
{
    let bounds = range.bounds().into_iter().map(|(sign, number)| (sign, convert(number)));
    SumRange::within(&bounds.collect::<Vec<_>>()).unwrap()
}

fn question(text: &str) -> Question {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn answer(dice: &str, text: &str) -> Result<Answer, Refusal> {
    question(text).answer(&Arc::new(Distribution::of(&pool(dice)).unwrap()), &Stop::default())
}

fn ranges(numbers: Range<i64>) -> impl Strategy<Value = SumRange> {
    use SumRange::*;
    (numbers, 2..5i64).prop_flat_map(|(n, more)| {
        let inside = Inside([(Sign::Above, n), (Sign::AtMost, n + more)]);
        let one_sided = [Exactly(n), AtLeast(n), AtMost(n), Above(n), Below(n)];
        select([&one_sided[..], &[Between(n, n + more), inside]].concat())
    })
}

fn simple_tests() -> impl Strategy<Value = Test> {
    prop_oneof![
        6 => ranges(-3..12).prop_map(Test::In),
        1 => (-3..12i64).prop_map(Test::Not),
        1 => (1..5i64).prop_map(Test::Multiple),
        1 => (1..13i64).prop_map(Test::Factor),
        4 => select(vec![Test::Even, Test::Odd, Test::Prime, Test::Composite, Test::Square]),
    ]
}

fn tests() -> impl Strategy<Value = Test> {
    prop_oneof![6 => simple_tests(), 1 => joined(simple_tests()).prop_map(Test::joined)]
}

/// So many quarters, so that a test can work with whole numbers.
fn quarters(count: i64) -> Decimal {
    let size = count.abs();
    let size = Decimal::new(&format!("{}.{:02}", size / 4, size % 4 * 25)).unwrap();
    if count < 0 { -size } else { size }
}

fn simple_events() -> impl Strategy<Value = Event> {
    use {Position::*, Sign::*};
    let positions = || select(vec![First, First, First, Second, Second, Third]);
    let signs = select(vec![Equal, Unequal, AtLeast, AtMost, Above, Below]);
    let sides = select(vec![Side::Either, Side::Either, Side::Above, Side::Below]);
    let subjects = prop_oneof![
        8 => Just(Subject::Sum),
        1 => select(vec![Counted::Sum, Counted::Product, Counted::Heads, Counted::Highest, Counted::Successes]).prop_map(Subject::Named),
        6 => positions().prop_map(Subject::Die),
        8 => select(vec![HowMany::ANY, HowMany::All, HowMany::NONE]).prop_map(Subject::Count),
        12 => ranges(0..5).prop_map(|range| Subject::Count(HowMany::Range(range))),
        1 => (1..4i64).prop_map(|dice| Subject::Count(HowMany::Bare(dice))),
    ];
    let atoms = prop_oneof![
        3 => ranges(-6..20).prop_map(|range| Atom::Average(converted(range, quarters))),
        3 => (signs.clone(), 0..10i64, sides).prop_filter_map("no bound", |(sign, count, side)| {
            Deviation::new(sign, quarters(count), side).map(Atom::Deviation)
        }),
        4 => (positions(), signs, positions())
            .prop_map(|(left, sign, right)| Atom::Compare { left, sign, right }),
        2 => [tests(), tests()].prop_map(Atom::OneEach),
        4 => (2..5i64).prop_map(Atom::Alike),
        5 => select(vec![Atom::Same, Atom::Different, Atom::Doubles]),
        1 => tests().prop_map(Atom::SumOrFace),
    ];
    prop_oneof![
            1 => (subjects.clone(), select(vec![Test::Heads, Test::Tails])).prop_filter_map("a sum", |(subject, side)| {
     matches!(subject, Subject::Die(_) | Subject::Count(_)).then(|| Event::is(subject, side))
    }),
            12 => (subjects, tests()).prop_map(|(subject, test)| Event::is(subject, test)),
            8 => atoms.prop_map(Event::Atom),
        ]
}

fn events() -> impl Strategy<Value = Event> {
    joined(simple_events()).prop_map(|event| event.map(&Event::clone).tidied())
}

fn joined<A: Clone + Debug + 'static>(
    atoms: impl Strategy<Value = A> + 'static,
) -> impl Strategy<Value = Event<A>> {
    atoms.prop_map(Event::Atom).prop_recursive(2, 5, 2, |inner| {
        prop_oneof![
            inner.clone().prop_map(|event| Event::Not(Box::new(event))),
            prop::collection::vec(inner.clone(), 2..4).prop_map(Event::And),
            prop::collection::vec(inner, 2..4).prop_map(Event::Or),
        ]
    })
}

pub(super) fn questions() -> impl Strategy<Value = Question> {
    (events(), prop::option::of(events())).prop_map(|(event, given)| Question { event, given })
}

/// Flat pools of every kind, and formulas, successes, rerolls and middles.
pub(super) fn pools() -> impl Strategy<Value = Pool> {
    let others = "d6*d6 abs(d6-d6) max(2d4,d{0,7:2})-d3 5-2d4/2 (d4-3)*2d3kl1 4d6cs>=5-d2 \
                  3d4kh2cs3 4d5dl1dh1 2d6ro1+d4min2 3d4rr2cs>=1 min(d3,d3,d3)+2d2 4coins B(3,0.3)";
    let others: Vec<Pool> = others.split(' ').map(pool).collect();
    prop_oneof![small_pools(), prop::sample::select(others)]
}
