//! Says what a question means, so that people can check that they were understood.

use super::{refusal as limits, short_name};
use crate::{
    dice::SumRange,
    language::{Wording, t},
    question::{Atom, Event, Question, Refusal, Subject, Test},
};

/// "the sum is exactly 7, given that some die shows 6".
pub fn in_words(question: &Question, wording: Wording) -> String {
    let words = |event| phrase(event, wording, clause);
    match question {
        Question::Chance { event, given: None } => words(event),
        Question::Chance { event, given: Some(given) } => {
            t!(wording, "event-given", event = words(event), given = words(given))
        }
        Question::Central(percent) => t!(wording, "event-central", percent = percent),
    }
}

/// What stands inside `P( )`: "sum = 7 | any 6".
pub fn formula(question: &Question, wording: Wording) -> String {
    let symbols = |event| phrase(event, wording, term);
    match question {
        Question::Chance { event, given: None } => symbols(event),
        Question::Chance { event, given: Some(given) } => {
            format!("{} | {}", symbols(event), symbols(given))
        }
        Question::Central(percent) => t!(wording, "formula-central", percent = percent),
    }
}

pub fn refusal(refusal: &Refusal, wording: Wording) -> String {
    match refusal {
        Refusal::Impossible => t!(wording, "question-impossible"),
        Refusal::Explodes => t!(wording, "question-explodes"),
        Refusal::OutOfRange => t!(wording, "sweep-out-of-range"),
        Refusal::Dice(error) => limits::refusal(error, wording),
        Refusal::Limit { halt, fit } => {
            let cause = limits::cause(*halt, wording);
            match fit.as_ref().map(|pool| short_name(pool, 40, wording)) {
                Some(dice) => t!(wording, "question-would-fit", cause = cause, dice = dice),
                None => t!(wording, "question-ask-less", cause = cause),
            }
        }
    }
}

/// Joins the parts of an event, which `say` puts into words or symbols. Every list inside another
/// gets brackets, so that nobody needs to know that `and` binds tighter than `or`.
fn phrase(event: &Event, wording: Wording, say: fn(&Event, Wording) -> Option<String>) -> String {
    let part = |event: &Event| match event {
        Event::And(_) | Event::Or(_) => format!("({})", phrase(event, wording, say)),
        _ => phrase(event, wording, say),
    };
    say(event, wording).unwrap_or_else(|| match event {
        Event::And(events) => joined("event-and", events.iter().map(part), wording),
        Event::Or(events) => joined("event-or", events.iter().map(part), wording),
        Event::Not(event) => t!(wording, "event-not", event = phrase(event, wording, say)),
        _ => String::new(),
    })
}

fn joined(id: &'static str, parts: impl Iterator<Item = String>, wording: Wording) -> String {
    parts.collect::<Vec<_>>().join(&t!(wording, id))
}

/// The words for an event that reads as one clause.
fn clause(event: &Event, wording: Wording) -> Option<String> {
    let about = |id, test: &Test| t!(wording, id, test = predicate(*test, wording));
    Some(match event {
        Event::Atom(Atom::Is(Subject::Sum, Test::In(SumRange::Exactly(sum)))) => {
            t!(wording, "event-sum-exactly", number = sum)
        }
        Event::Atom(Atom::Is(Subject::Sum, test)) => about("event-sum", test),
        Event::Atom(Atom::Is(Subject::Any, test)) => about("event-any", test),
        Event::Atom(Atom::Is(Subject::All, test)) => about("event-all", test),
        Event::Atom(Atom::Is(Subject::First, test)) => about("event-first", test),
        Event::Atom(Atom::Same) => t!(wording, "event-same"),
        Event::Atom(Atom::Different) => t!(wording, "event-different"),
        Event::Not(event) => match &**event {
            Event::Atom(Atom::Is(Subject::Any, test)) => about("event-none", test),
            Event::Atom(Atom::Same) => t!(wording, "event-not-same"),
            Event::Atom(Atom::Different) => t!(wording, "event-not-different"),
            _ => return None,
        },
        Event::Or(events) => t!(wording, "event-sum-listed", sums = listed(events, wording)?),
        Event::And(_) => return None,
    })
}

/// "7 or 11", if each event is one sum.
fn listed(events: &[Event], wording: Wording) -> Option<String> {
    let sums = events.iter().map(|event| match event {
        Event::Atom(Atom::Is(Subject::Sum, Test::In(SumRange::Exactly(sum)))) => {
            Some(sum.to_string())
        }
        _ => None,
    });
    Some(joined("event-or", sums.collect::<Option<Vec<_>>>()?.into_iter(), wording))
}

fn predicate(test: Test, wording: Wording) -> String {
    let (id, number) = match test {
        Test::In(range @ (SumRange::Between(..) | SumRange::Inside(_))) => {
            let (low, high) = range.sums().into_inner();
            return t!(wording, "test-between", low = low, high = high);
        }
        Test::In(SumRange::Exactly(number)) => ("test-exactly", number),
        Test::In(SumRange::AtLeast(number)) => ("test-at-least", number),
        Test::In(SumRange::AtMost(number)) => ("test-at-most", number),
        Test::In(SumRange::Above(number)) => ("test-above", number),
        Test::In(SumRange::Below(number)) => ("test-below", number),
        Test::Not(number) => ("test-not", number),
        Test::Multiple(number) => ("test-multiple", number),
        Test::Even => return t!(wording, "test-even"),
        Test::Odd => return t!(wording, "test-odd"),
        Test::Prime => return t!(wording, "test-prime"),
    };
    t!(wording, id, number = number)
}

/// The symbols for an event that is written as one term.
fn term(event: &Event, wording: Wording) -> Option<String> {
    let (subject, test) = match *event {
        Event::Atom(Atom::Is(subject, test)) => (subject, test),
        Event::Atom(Atom::Same) => return Some(t!(wording, "formula-same")),
        Event::Atom(Atom::Different) => return Some(t!(wording, "formula-different")),
        Event::Or(ref events) => {
            return Some(format!("{} = {}", t!(wording, "sum"), listed(events, wording)?));
        }
        _ => return None,
    };
    let name = match subject {
        Subject::Sum => t!(wording, "sum"),
        Subject::Any => t!(wording, "formula-any"),
        Subject::All => t!(wording, "formula-all"),
        Subject::First => t!(wording, "formula-first"),
    };
    Some(wording.plain(&match test {
        Test::In(range @ (SumRange::Exactly(_) | SumRange::Between(..)))
            if subject != Subject::Sum =>
        {
            format!("{name} {range}")
        }
        Test::In(range) => range.formula(&name),
        Test::Not(number) => format!("{name} {} {number}", if wording.ascii { "!=" } else { "≠" }),
        _ => t!(wording, "formula-is", name = name, test = predicate(test, wording)),
    }))
}
