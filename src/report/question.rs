//! Says what a question means, so that people can check that they were understood.

use std::fmt::Display;

use itertools::Itertools;

use super::{NAME_IN_A_SENTENCE, refusal as limits, short_name};
use crate::{
    dice::{Pool, SumRange},
    language::{Counted, Wording, t, text},
    question::{
        Atom, Deviation, Event, HowMany, Position, Question, Refusal, Sign, Subject, Test, Unread,
    },
};

/// The columns that the spelling of a reading, or its words, may take in a message.
const LONGEST_READING: usize = 400;

/// "the sum is exactly 7, given that some die shows 6".
pub fn in_words(question: &Question, wording: Wording) -> String {
    let event = phrase(&question.event, wording, clause);
    let Some(given) = &question.given else { return event };
    t!(wording, "event-given", event = event, given = phrase(given, wording, clause))
}

/// The question [in words](in_words), and then whatever may surprise someone who asks it of these
/// dice.
pub fn echo<'a>(
    question: &Question,
    pools: impl IntoIterator<Item = &'a Pool>,
    wording: Wording,
) -> String {
    let mut words = in_words(question, wording);
    if question.looks_at_faces() && pools.into_iter().any(|pool| pool.kept() < pool.dice()) {
        words += &t!(wording, "event-note-dropped");
    }
    words
}

/// What stands inside `P( )`: "sum = 7 | any 6".
pub fn formula(question: &Question, wording: Wording) -> String {
    question.events().map(|event| phrase(event, wording, term)).join(" | ")
}

/// Why some text was not taken, and then a line for each thing that may have been meant.
pub fn unread(unread: &Unread, wording: Wording) -> Vec<String> {
    let mut cause = wording.say(&unread.error.message);
    if !unread.offers.is_empty() {
        cause = t!(wording, "question-offers", cause = cause, count = unread.offers.len());
    }
    let offers = unread.offers.iter().map(|offer| {
        let [spelling, words] = [offer.spelled(wording), in_words(offer, wording)]
            .map(|whole| text::cut(&whole, LONGEST_READING, "…"));
        t!(wording, "question-offer", spelling = spelling, words = words)
    });
    [cause].into_iter().chain(offers).collect()
}

pub fn refusal(refusal: &Refusal, wording: Wording) -> String {
    match refusal {
        Refusal::Impossible => t!(wording, "question-impossible"),
        Refusal::NotCounted(counted) => t!(named(*counted, wording), "question-not-counted"),
        Refusal::NoSuchDie(position) => {
            t!(wording, "question-no-such-die", die = die(*position, wording))
        }
        Refusal::NotAdded(dice) => {
            t!(wording, "question-not-added", dice = text::cut(dice, NAME_IN_A_SENTENCE, "…"))
        }
        Refusal::Vague(readings) => {
            let spelling = |it: &Question| wording.plain(&format!("‘{}’", it.spelled(wording)));
            let spellings = readings.iter().map(spelling).join(&t!(wording, "event-or"));
            t!(wording, "question-vague", spellings = text::cut(&spellings, LONGEST_READING, "…"))
        }
        Refusal::Other(message) => wording.say(message),
        Refusal::Dice(error) => limits::refusal(error, wording),
        Refusal::Limit { halt, fit } => {
            let cause = limits::cause(*halt, wording);
            match fit.as_ref().map(|pool| short_name(pool, NAME_IN_A_SENTENCE, wording)) {
                Some(dice) => t!(wording, "question-would-fit", cause = cause, dice = dice),
                None => t!(wording, "question-ask-less", cause = cause),
            }
        }
    }
}

/// Joins the parts of an event, which `say` puts into words or symbols. Every list inside another
/// gets brackets, so that nobody needs to know that `and` binds tighter than `or`.
fn phrase<A>(
    event: &Event<A>,
    wording: Wording,
    say: fn(&Event<A>, Wording) -> Option<String>,
) -> String {
    let part = |event: &Event<A>| match event {
        Event::And(_) | Event::Or(_) => format!("({})", phrase(event, wording, say)),
        Event::Atom(_) | Event::Not(_) => phrase(event, wording, say),
    };
    say(event, wording).unwrap_or_else(|| match event {
        Event::And(events) => events.iter().map(part).join(&t!(wording, "event-and")),
        Event::Or(events) => events.iter().map(part).join(&t!(wording, "event-or")),
        Event::Not(event) => t!(wording, "event-not", event = phrase(event, wording, say)),
        // `say` has words for every atom.
        Event::Atom(_) => String::new(),
    })
}

/// The words for an event that reads as one clause.
fn clause(event: &Event, wording: Wording) -> Option<String> {
    match event {
        Event::Atom(atom) => Some(atom_in_words(atom.clone(), wording)),
        Event::Not(event) => match **event {
            Event::Atom(Atom::Is(Subject::Count(HowMany::ANY), ref test)) => {
                Some(count_in_words(HowMany::NONE, test.clone(), wording))
            }
            Event::Atom(Atom::Same | Atom::Doubles) => Some(t!(wording, "event-not-same")),
            Event::Atom(Atom::Different) => Some(t!(wording, "event-not-different")),
            Event::Atom(Atom::Alike(dice)) => Some(t!(wording, "event-not-alike", count = dice)),
            _ => None,
        },
        Event::Or(events) => Some(match listed(events, wording)? {
            (Subject::Die(position), test) => {
                t!(wording, "event-die", die = die(position, wording), verb = "show", test = test)
            }
            (Subject::Count(_), test) => t!(wording, "event-any", verb = "show", test = test),
            (_, sums) => t!(wording, "event-sum-listed", sums = sums),
        }),
        Event::And(_) => None,
    }
}

fn atom_in_words(atom: Atom, wording: Wording) -> String {
    match atom {
        Atom::Is(Subject::Sum, Test::In(SumRange::Exactly(sum))) => {
            t!(wording, "event-sum-exactly", number = sum)
        }
        Atom::Is(Subject::Sum, test) => t!(wording, "event-sum", test = predicate(test, wording)),
        Atom::Is(Subject::Named(counted), test) => {
            atom_in_words(Atom::Is(Subject::Sum, test), named(counted, wording))
        }
        Atom::SumOrFace(test) => atom_in_words(Atom::Is(Subject::Sum, test), wording),
        Atom::Is(Subject::Die(position), test) => {
            let (die, verb) = (die(position, wording), verb(&test));
            t!(wording, "event-die", die = die, verb = verb, test = predicate(test, wording))
        }
        Atom::Is(Subject::Count(how_many), test) => count_in_words(how_many, test, wording),
        Atom::Central(percent) => t!(wording, "event-central", percent = percent),
        Atom::Average(range) => t!(wording, "event-average", test = in_range(range, wording)),
        Atom::Deviation(Deviation { sign, sigmas, side }) => {
            t!(wording, "event-deviation", bound = sign, sigmas = sigmas, side = side)
        }
        Atom::Compare { left, sign, right } => {
            let [left, right] = [left, right].map(|position| die(position, wording));
            t!(wording, "event-dice-compared", left = left, sign = sign, right = right)
        }
        Atom::OneEach([one, other]) => {
            let say = |id, test: Test| {
                t!(wording, id, verb = verb(&test), test = predicate(test, wording))
            };
            [say("event-one-die", one), say("event-other-die", other)]
                .join(&t!(wording, "event-and"))
        }
        Atom::Same | Atom::Doubles => t!(wording, "event-same"),
        Atom::Different => t!(wording, "event-different"),
        Atom::Alike(dice) => t!(wording, "event-alike", count = dice),
    }
}

fn count_in_words(how_many: HowMany, test: Test, wording: Wording) -> String {
    let (verb, test) = (verb(&test), predicate(test, wording));
    let say = |id| t!(wording, id, verb = verb, test = test);
    match how_many {
        HowMany::All => say("event-all"),
        HowMany::ANY => say("event-any"),
        HowMany::NONE => say("event-none"),
        HowMany::Bare(1) => say("event-only-die"),
        HowMany::Bare(2) => say("event-both"),
        HowMany::Bare(count) => {
            t!(wording, "event-count-all", count = count, verb = verb, test = test)
        }
        HowMany::Range(range) => {
            if let [(sign, count)] = range.bounds()[..] {
                t!(wording, "event-count", sign = sign, count = count, verb = verb, test = test)
            } else {
                let (low, high) = range.sums().into_inner();
                t!(wording, "event-count-between", low = low, high = high, verb = verb, test = test)
            }
        }
    }
}

/// Calls the result by the name that was typed for it. A `total` may be any kind of result.
fn named(counted: Counted, wording: Wording) -> Wording {
    if counted == Counted::Sum { wording } else { Wording { counted, ..wording } }
}

/// Chooses between "a die shows 6", "a die is even" and "a coin shows heads".
fn verb(test: &Test) -> &'static str {
    match test {
        _ if test.is_of_coins() => "coin",
        Test::In(SumRange::Exactly(_) | SumRange::AtLeast(_) | SumRange::AtMost(_)) => "show",
        _ => "be",
    }
}

/// "first".
fn die(position: Position, wording: Wording) -> String {
    t!(wording, "formula-position", position = position)
}

/// The subject and "7 or 11", if each event is one value of the sum, of one die or of any die.
fn listed(events: &[Event], wording: Wording) -> Option<(Subject, String)> {
    let values = events.iter().map(|event| {
        let Event::Atom(atom) = event else { return None };
        let (subject, test) = match atom {
            Atom::Is(it @ (Subject::Die(_) | Subject::Count(HowMany::ANY)), test) => (*it, test),
            _ => (Subject::Sum, atom.test_of_the_sum()?),
        };
        let Test::In(SumRange::Exactly(value)) = test else { return None };
        Some((subject, value.to_string()))
    });
    let (subjects, values): (Vec<Subject>, Vec<String>) = values.collect::<Option<_>>()?;
    let is_shared = subjects.iter().all(|subject| *subject == subjects[0]);
    is_shared.then(|| (subjects[0], values.join(&t!(wording, "event-or"))))
}

fn predicate(test: Test, wording: Wording) -> String {
    match test {
        Test::In(range @ SumRange::Inside(_)) => {
            let (low, high) = range.sums().into_inner();
            in_range(SumRange::Between(low, high), wording)
        }
        Test::In(range) => in_range(range, wording),
        Test::Not(number) => t!(wording, "test-bound", sign = Sign::Unequal, number = number),
        Test::Multiple(number) => t!(wording, "test-multiple", number = number),
        Test::Factor(number) => t!(wording, "test-factor", number = number),
        Test::Joined(tests) => phrase(&tests, wording, |tests, wording| match tests {
            Event::Atom(test) => Some(predicate(test.clone(), wording)),
            _ => None,
        }),
        _ => t!(wording, "test-property", name = <&str>::from(test)),
    }
}

fn in_range<N: Copy + Ord + Display>(range: SumRange<N>, wording: Wording) -> String {
    if let SumRange::Between(low, high) = range {
        return t!(wording, "test-between", low = low, high = high);
    }
    let bound = |(sign, number): (Sign, N)| t!(wording, "test-bound", sign = sign, number = number);
    range.bounds().into_iter().map(bound).join(&t!(wording, "event-and"))
}

/// The symbols for an event that is written as one term.
fn term(event: &Event, wording: Wording) -> Option<String> {
    match event {
        Event::Atom(atom) => Some(wording.plain(&atom_in_symbols(atom.clone(), wording))),
        Event::Or(events) => match listed(events, wording)? {
            (Subject::Sum, sums) => Some(format!("{} = {sums}", t!(wording, "sum"))),
            _ => None,
        },
        Event::Not(_) | Event::And(_) => None,
    }
}

fn atom_in_symbols(atom: Atom, wording: Wording) -> String {
    match atom {
        Atom::Is(subject, test) => test_in_symbols(subject, test, wording),
        Atom::SumOrFace(test) => test_in_symbols(Subject::Sum, test, wording),
        Atom::Central(percent) => t!(wording, "formula-central", percent = percent),
        Atom::Average(range) => range.formula(&t!(wording, "formula-average")),
        Atom::Deviation(Deviation { sign, sigmas, side }) => {
            t!(wording, "formula-deviation", bound = sign, sigmas = sigmas, side = side)
        }
        Atom::Compare { left, sign, right } => {
            format!("{} {} {}", die(left, wording), sign.symbol(), die(right, wording))
        }
        Atom::OneEach(_) => atom_in_words(atom, wording),
        Atom::Same | Atom::Doubles => t!(wording, "formula-same"),
        Atom::Different => t!(wording, "formula-different"),
        Atom::Alike(2) => t!(wording, "formula-pair"),
        Atom::Alike(dice) => t!(wording, "formula-alike", count = dice),
    }
}

fn test_in_symbols(subject: Subject, test: Test, wording: Wording) -> String {
    let name = match subject {
        Subject::Sum => t!(wording, "sum"),
        Subject::Named(counted) => {
            return test_in_symbols(Subject::Sum, test, named(counted, wording));
        }
        Subject::Die(position) => die(position, wording),
        Subject::Count(how_many) if matches!(test, Test::Joined(_)) => {
            return count_in_words(how_many, test, wording);
        }
        Subject::Count(HowMany::ANY) => t!(wording, "formula-any"),
        Subject::Count(HowMany::All) => t!(wording, "formula-all"),
        // Symbols would put two numbers side by side.
        Subject::Count(how_many) => return count_in_words(how_many, test, wording),
    };
    match test {
        Test::In(range @ (SumRange::Exactly(_) | SumRange::Between(..)))
            if subject != Subject::Sum =>
        {
            format!("{name} {range}")
        }
        Test::In(range) => range.formula(&name),
        Test::Not(number) => format!("{name} {} {number}", Sign::Unequal.symbol()),
        _ => t!(wording, "formula-is", name = name, test = predicate(test, wording)),
    }
}
