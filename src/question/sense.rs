//! Finds the readings that no person would mean, by the tests that they put to one number.

use super::{Atom, Event, HowMany, Question, Sign, Subject, Test};
use crate::dice::{Pool, SumRange};

/// Tests are tried on each number of a range that has at most so many.
const MOST_TRIED: i64 = 24;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Flaws {
    /// Some parts can't all hold, whatever the dice are: `even and odd`, `pair and different`.
    pub contradicts: bool,
    /// Nobody would say this if the words could mean something else: `above 5 or below 10`,
    /// `6 and even`, `(not 7) or 11`, `any 6 or any 6`.
    pub is_far_fetched: bool,
}

impl Question {
    pub(super) fn flaws(&self) -> Flaws {
        let mut flaws = Flaws::default();
        self.events().for_each(|event| flaws.look_in(event));
        flaws
    }

    /// What may have been meant by tests that contradict each other: that any of them passes, or
    /// that each is passed by another die. `different` may have been meant as `not all the same`.
    pub(super) fn without_contradictions(&self, pools: &[&Pool]) -> Vec<Self> {
        let any_of = |subject, tests: Vec<Test>| {
            Event::any_of(tests.into_iter().map(|test| Event::is(subject, test)))
        };
        let any = |test| Event::is(Subject::Count(HowMany::ANY), test);
        let are_two_dice = pools.iter().all(|pool| pool.dice() == 2);
        let one_each = |_, tests: Vec<Test>| match &tests[..] {
            [one, other] if are_two_dice => Atom::OneEach([one.clone(), other.clone()]).into(),
            _ => Event::all_of(tests.into_iter().map(any)),
        };
        let of_the_dice = self.with_events(|event| mended(event, &one_each));
        let suits = |pool: &&Pool| pool.dice() > 1 && of_the_dice.event.could_be_said_of(pool);
        let of_the_dice = pools.iter().any(suits).then_some(of_the_dice);
        let not_same = |atom: &Atom| (*atom == Atom::Different).then(|| !Event::from(Atom::Same));
        let loosened = pools.iter().any(|pool| pool.dice() > 2).then(|| self.replacing(not_same));
        let either = self.with_events(|event| mended(event, &any_of));
        [Some(either), of_the_dice, loosened].into_iter().flatten().collect()
    }
}

impl Event {
    /// Whether the dice have the faces that it speaks of.
    pub(super) fn could_be_said_of(&self, pool: &Pool) -> bool {
        self.atoms().into_iter().all(|atom| {
            (pool.dice() == 2 || !matches!(atom, Atom::OneEach(_)))
                && atom.tests_of_faces().iter().all(|test| test.could_be_a_face_of(pool))
        })
    }
}

impl Flaws {
    fn look_in(&mut self, event: &Event) {
        match event {
            Event::Atom(atom) => {
                // The tests of each die that is counted are those of one number too.
                let joined =
                    atom.tests_of_faces().iter().filter(|it| matches!(it, Test::Joined(_)));
                let die = Subject::Die(super::Position::First);
                joined.for_each(|test| self.look_in(&Event::is(die, test.clone())));
            }
            Event::Not(event) => self.look_in(event),
            Event::And(parts) | Event::Or(parts) => {
                parts.iter().for_each(|part| self.look_in(part));
                self.contradicts |= matches!(event, Event::And(_)) && match_and_differ(parts);
                self.is_far_fetched |= repeats_a_face(parts);
                for (subject, tests) in by_subject(parts).0 {
                    self.look_at(subject, tests, matches!(event, Event::And(_)));
                }
            }
        }
    }

    /// Tests of one subject, which must all pass or of which one must.
    fn look_at(&mut self, subject: Subject, mut tests: Vec<Test>, must_all_pass: bool) {
        if !must_all_pass {
            // One of them passes unless they all fail, so the same flaws show in their opposites.
            tests = tests.into_iter().map(|test| Test::joined(!spread(test))).collect();
        }
        let is_one_number = !matches!(subject, Subject::Count(_));
        let contradicts = is_one_number && contradict(&tests);
        let listed = tests.iter().position(lists_values);
        let is_idle = listed.is_some_and(|listed| {
            let values = tests[listed].values();
            let mut others = tests.iter().enumerate().filter(|&(index, _)| index != listed);
            others.any(|(_, test)| values.iter().all(|&value| test.passes(value)))
        });
        self.contradicts |= contradicts && must_all_pass;
        // A textbook does ask whether a die is `even or odd`, and the sum is no better guess.
        let is_of_a_die = matches!(subject, Subject::Die(_));
        self.is_far_fetched |= (is_idle && (is_one_number || must_all_pass))
            || (contradicts && (listed.is_some() || !is_of_a_die));
    }
}

/// Whether one of the `parts` says that some dice match, and another that those dice differ.
fn match_and_differ(parts: &[Event]) -> bool {
    let has = |wanted: fn(&Atom) -> bool| {
        parts.iter().any(|part| matches!(part, Event::Atom(atom) if wanted(atom)))
    };
    let some_match = has(|atom| {
        matches!(atom, Atom::Same | Atom::Doubles | Atom::Alike(_))
            || matches!(atom, Atom::Compare { sign: Sign::Equal, .. })
    });
    let some_differ = has(|atom| {
        matches!(atom, Atom::Compare { sign: Sign::Unequal | Sign::Above | Sign::Below, .. })
    });
    (some_match && has(|atom| *atom == Atom::Different))
        || (some_differ && has(|atom| *atom == Atom::Same))
}

/// Whether a short list says the same thing about faces twice.
fn repeats_a_face(parts: &[Event]) -> bool {
    let is_of_faces = |part: &Event| !part.atoms().into_iter().any(Atom::is_about_the_sum);
    parts.len() <= MOST_TRIED as usize
        && (parts.iter().enumerate()).any(|(at, it)| parts[..at].contains(it) && is_of_faces(it))
}

/// The tests that some `parts` put to each subject that has several, and the other parts.
fn by_subject(parts: &[Event]) -> (Vec<(Subject, Vec<Test>)>, Vec<Event>) {
    let (mut groups, mut others) = (Vec::<(Subject, Vec<Test>)>::new(), Vec::new());
    for part in parts {
        match as_one_test(part) {
            Some((subject, test)) => match groups.iter_mut().find(|(known, _)| *known == subject) {
                Some((_, tests)) => tests.push(test),
                None => groups.push((subject, vec![test])),
            },
            None => others.push(part.clone()),
        }
    }
    let alone = groups.extract_if(.., |(_, tests)| tests.len() == 1);
    others.extend(alone.map(|(subject, mut tests)| Event::is(subject, tests.remove(0))));
    (groups, others)
}

/// An event as a test of one subject, if it is one.
fn as_one_test(event: &Event) -> Option<(Subject, Test)> {
    let subject_of = |atom: &Atom| match *atom {
        Atom::Is(Subject::Sum | Subject::Named(_), _) => Some(Subject::Sum),
        Atom::Is(die @ Subject::Die(_), _) => Some(die),
        Atom::Is(count @ Subject::Count(HowMany::ANY | HowMany::All | HowMany::Bare(_)), _) => {
            matches!(event, Event::Atom(_)).then_some(count)
        }
        _ => None,
    };
    let subject = subject_of(event.atoms()[0])?;
    let tests = event.try_map(&|atom| match atom {
        Atom::Is(_, test) if subject_of(atom) == Some(subject) => Ok(spread(test.clone())),
        _ => Err(()),
    });
    Some((subject, Test::joined(tests.ok()?)))
}

fn spread(test: Test) -> Event<Test> {
    if let Test::Joined(tests) = test { *tests } else { test.into() }
}

/// Whether it is one value, or several with `or` between them.
fn lists_values(test: &Test) -> bool {
    let is_value = |test: &Event<Test>| matches!(test, Event::Atom(Test::In(SumRange::Exactly(_))));
    match spread(test.clone()) {
        Event::Or(tests) => tests.len() <= MOST_TRIED as usize && tests.iter().all(is_value),
        test => is_value(&test),
    }
}

/// Whether it is plain that no number passes them all.
fn contradict(tests: &[Test]) -> bool {
    let has = |wanted: [Test; 2]| wanted.iter().all(|test| tests.contains(test));
    let (low, high) = bounds(&Event::all_of(tests.iter().cloned().map(spread)));
    let is_narrow = high.saturating_sub(low) < MOST_TRIED;
    has([Test::Even, Test::Odd])
        || has([Test::Heads, Test::Tails])
        || has([Test::Prime, Test::Composite])
        || (is_narrow && !(low..=high).any(|it| tests.iter().all(|test| test.passes(it))))
}

/// The ends of a range that holds every number that passes.
fn bounds(tests: &Event<Test>) -> (i64, i64) {
    let ends = match tests {
        Event::Atom(Test::In(range)) => Some(range.sums().into_inner()),
        Event::Atom(_) | Event::Not(_) => None,
        Event::And(parts) => parts.iter().map(bounds).reduce(|a, b| (a.0.max(b.0), a.1.min(b.1))),
        Event::Or(parts) => parts.iter().map(bounds).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))),
    };
    ends.unwrap_or((i64::MIN, i64::MAX))
}

/// `event`, with another in place of each set of tests that contradict each other.
fn mended(event: &Event, instead: &impl Fn(Subject, Vec<Test>) -> Event) -> Event {
    let each = |parts: &[Event]| parts.iter().map(|part| mended(part, instead)).collect::<Vec<_>>();
    match event {
        Event::Atom(_) => event.clone(),
        Event::Not(event) => !mended(event, instead),
        Event::Or(parts) => Event::any_of(each(parts)),
        Event::And(parts) if match_and_differ(parts) => Event::any_of(each(parts)),
        Event::And(parts) => {
            let (groups, others) = by_subject(&each(parts));
            let groups = groups.into_iter().map(|(subject, tests)| {
                match !matches!(subject, Subject::Count(_)) && contradict(&tests) {
                    true => instead(subject, tests),
                    false => Event::all_of(tests.into_iter().map(|it| Event::is(subject, it))),
                }
            });
            Event::all_of(groups.chain(others))
        }
    }
}
