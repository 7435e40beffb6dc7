//! Events or tests with `and`, `or` and commas between them, and the ways to group them.

use super::choices::{Choice, Choices};
use crate::question::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Join {
    And,
    Or,
    Comma,
}

/// Each of `joins` stands after the item with its index.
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
