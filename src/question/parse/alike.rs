//! Reads a clause about which dice match.
//!
//! ```text
//! alike := [how-many] ("same" | "different" | "of a kind") | ["any" | "no"] ("doubles" | "pair")
//! ```

use super::{QuestionParser, words::TokenKind::*};
use crate::{
    dice::{MAX_SUM, Parsed},
    language::msg,
    question::{Atom, Event, HowMany},
};

impl QuestionParser<'_> {
    /// Whether such a word comes next, perhaps after a `not`.
    pub(super) fn sees_alike(&self) -> bool {
        let word = self.peek_past(|kind| matches!(kind, Not | Is));
        matches!(word, Some(Same | Different | Doubles | Pair | OfAKind))
    }

    pub(super) fn alike(&mut self, how_many: HowMany) -> Parsed<Event> {
        let (start, word) = (self.at, self.peek(0));
        self.at += 1;
        self.skip(&[Die, Dice, On, Both, All, Appears]);
        let names_face = self.sees_property() || matches!(self.peek(0), Some(Digits | Numeral(_)));
        let event = match (word, how_many) {
            // `double six`, and `a pair of sixes`.
            (Some(Doubles), HowMany::All) if names_face => {
                return self.counted(HowMany::Bare(2), false);
            }
            (Some(Pair), HowMany::All) if names_face => {
                return self.counted(HowMany::at_least(2), false);
            }
            (Some(Same), HowMany::All) | (Some(Doubles), HowMany::All | HowMany::ANY) => {
                Some(Atom::Same.into())
            }
            (Some(Pair), HowMany::All | HowMany::ANY) | (Some(Same), HowMany::ANY) => {
                Some(Atom::Alike(2).into())
            }
            (Some(Different), HowMany::All | HowMany::Bare(2..))
            | (Some(Same | Pair), HowMany::NONE) => Some(Atom::Different.into()),
            (Some(Different), HowMany::ANY) | (Some(Doubles), HowMany::NONE) => {
                Some(!Event::from(Atom::Same))
            }
            (Some(Same | OfAKind), HowMany::Bare(dice)) => largest_set(dice, i64::MAX),
            (Some(Same | OfAKind), HowMany::Range(range)) => {
                largest_set(*range.sums().start(), *range.sums().end())
            }
            _ => None,
        };
        event.ok_or_else(|| self.wrong(start, msg!("question-alike")))
    }
}

/// The event that the most dice that match each other number from `least` to `most`. None if that
/// is certain or impossible whatever the dice are.
fn largest_set(least: i64, most: i64) -> Option<Event> {
    let alike = |dice| Event::from(Atom::Alike(dice));
    let enough = (least > 1).then(|| alike(least));
    let not_more = (1..MAX_SUM).contains(&most).then(|| !alike(most + 1));
    let bounds: Vec<Event> = enough.into_iter().chain(not_more).collect();
    (!bounds.is_empty()).then(|| Event::all_of(bounds))
}
