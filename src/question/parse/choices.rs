//! The choices that the meaning of one parse leaves open, and going through them all. Most are
//! about how a [`List`] is grouped.
//!
//! The same words mean the same throughout a question, so each choice is made once for a reading.

use super::grammar::MeaningId;
use crate::question::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// Between the two arguments of the `either` in this meaning.
    Either(MeaningId),
    /// Whether a comma is `or` or `and`.
    Comma,
    /// Whether `and` or `or` binds tighter.
    Tighter,
    /// Whether `all 5 or 6` counts the dice once, or once for each test.
    CountedApart,
}

/// The choices of the present reading, in the order in which they came up, and whether each went
/// the second way.
#[derive(Default)]
pub(super) struct Choices(Vec<(Choice, bool)>);

impl Choices {
    /// Whether `choice` goes the second way. The first is the more literal.
    pub fn is_second(&mut self, choice: Choice) -> bool {
        if self.0.iter().all(|(known, _)| *known != choice) {
            self.0.push((choice, false));
        }
        self.0.contains(&(choice, true))
    }

    /// How many choices about lists went the second way.
    pub fn leaps(&self) -> usize {
        self.0.iter().filter(|it| !matches!(it, (_, false) | (Choice::Either(_), _))).count()
    }

    /// Moves on to the next reading, as an odometer does. False if there is none.
    pub fn next_reading(&mut self) -> bool {
        while self.0.pop_if(|(_, is_second)| *is_second).is_some() {}
        self.0.last_mut().map(|(_, is_second)| *is_second = true).is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Join {
    And,
    Or,
    Comma,
}

/// Events or tests with `and`, `or` and commas between them. Each of `joins` stands after the item
/// with its index.
#[derive(Clone)]
pub(super) struct List<A> {
    pub items: Vec<Event<A>>,
    pub joins: Vec<Join>,
}

impl<A> List<A> {
    /// Where two values are neighbours, replaces the word between them. `new` is given that word,
    /// and the one after the second value if a third follows.
    pub fn between_values(
        &mut self,
        is_value: impl Fn(&Event<A>) -> bool,
        new: impl Fn(Join, Option<Join>) -> Join,
    ) {
        let mut next = None;
        for (join, pair) in self.joins.iter_mut().zip(self.items.windows(2)).rev() {
            next = pair.iter().all(&is_value).then(|| new(*join, next));
            *join = next.unwrap_or(*join);
        }
    }

    /// One event. A comma may be either word, and either word may bind tighter. Any other way to
    /// place brackets lies between those two, so it agrees with them if they agree.
    pub fn grouped(mut self, choices: &mut Choices) -> Event<A> {
        for join in self.joins.iter_mut().filter(|join| **join == Join::Comma) {
            *join = if choices.is_second(Choice::Comma) { Join::And } else { Join::Or };
        }
        let is_mixed = self.joins.contains(&Join::And) && self.joins.contains(&Join::Or);
        let or_is_tighter = is_mixed && choices.is_second(Choice::Tighter);
        let looser = if or_is_tighter { Join::And } else { Join::Or };

        let (mut groups, mut group) = (Vec::new(), Vec::new());
        for (item, join) in self.items.into_iter().zip(self.joins.into_iter().chain([looser])) {
            group.push(item);
            if join == looser {
                groups.push(std::mem::take(&mut group));
            }
        }
        match or_is_tighter {
            true => Event::all_of(groups.into_iter().map(Event::any_of)),
            false => Event::any_of(groups.into_iter().map(Event::all_of)),
        }
    }
}
