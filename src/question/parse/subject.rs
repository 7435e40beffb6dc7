//! Reads what a clause is about.
//!
//! ```text
//! topic    := "sum" | "product" | "average" | "first" | "second" | "third" | how-many
//! how-many := "any" | "all" | "no" | "both" | range ["dice"]
//! ```

use super::{
    QuestionParser,
    words::TokenKind::{self, *},
};
use crate::{
    dice::SumRange,
    language::Counted,
    question::{HowMany, Position, Sign, Test},
};

/// The words for the dice themselves, which add nothing once the topic is known.
pub(super) const NOUNS: &[TokenKind] = &[Die, Dice, Times];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Sum,
    Named(Counted),
    Average,
    Die(Position),
    Count(HowMany),
}

impl QuestionParser<'_> {
    pub(super) fn topic(&mut self) -> Option<Topic> {
        if let Some(position) = self.position() {
            return Some(Topic::Die(position));
        }
        // In `the two dice add up to 7`, the number of dice only describes them.
        let total = self.attempt(|parser| {
            parser.the_dice();
            parser.total()
        });
        total.or_else(|| self.how_many().map(Topic::Count))
    }

    /// `first`, or `the second die`.
    pub(super) fn position(&mut self) -> Option<Position> {
        let Some(Nth(position)) = self.peek(0) else { return None };
        self.at += 1;
        self.skip(NOUNS);
        Some(position)
    }

    /// `sum`, or `the average of the two dice`.
    fn total(&mut self) -> Option<Topic> {
        let topic = match self.peek(0)? {
            Sum => Topic::Sum,
            Named(counted) => Topic::Named(counted),
            Average => Topic::Average,
            _ => return None,
        };
        self.at += 1;
        self.the_dice();
        Some(topic)
    }

    /// Passes over words that name all the dice, such as `the numbers on the two dice`.
    fn the_dice(&mut self) {
        loop {
            let before_noun = self.peek(1).is_some_and(|next| NOUNS.contains(&next));
            match self.peek(0) {
                Some(Die | Dice | Times | On | Both | All) => self.at += 1,
                Some(Digits | Numeral(_)) if before_noun => self.at += 1,
                // `两点数之和` has no measure word.
                Some(Numeral(_)) if self.peek(1) == Some(Sum) => self.at += 1,
                _ => return,
            }
        }
    }

    fn how_many(&mut self) -> Option<HowMany> {
        let word = match self.peek(0)? {
            Any => HowMany::ANY,
            All => HowMany::All,
            No => HowMany::NONE,
            Both => HowMany::Bare(2),
            _ => return self.attempt(Self::number_of_dice),
        };
        self.at += 1;
        // A number after the word says more: `all three dice`, `有两个6` or `no two dice`.
        let exact = self.attempt(|parser| match (word, parser.number_of_dice()?) {
            (HowMany::NONE, HowMany::Bare(1)) => Some(HowMany::NONE),
            (HowMany::NONE, HowMany::Bare(dice)) => Some(HowMany::Range(SumRange::Below(dice))),
            (HowMany::All, bare @ HowMany::Bare(_)) => Some(bare),
            (HowMany::ANY, number) => Some(number),
            _ => None,
        });
        Some(exact.unwrap_or(word))
    }

    /// A range that counts dice, as what follows it shows: `at least two sixes`, `2 or more dice`.
    fn number_of_dice(&mut self) -> Option<HowMany> {
        let start = self.at;
        let Ok(Test::In(range)) = self.test() else { return None };
        let is_bare = self.at == start + 1;
        let counts_dice = self.sees(NOUNS)
            || self.sees(&[All, Same, Different, Doubles, Pair, OfAKind, Is])
            || self.test_of_faces_follows(start);
        counts_dice.then_some(match range {
            SumRange::Exactly(dice @ 1..) if is_bare => HowMany::Bare(dice),
            range => HowMany::Range(range),
        })
    }

    /// Whether a test comes next which shows that the range from `start` is a number of dice,
    /// though no noun says so.
    fn test_of_faces_follows(&self, start: usize) -> bool {
        if !self.sees_test() || self.sees_times() {
            return false;
        }
        let range = &self.tokens[start..self.at];
        if range.iter().any(|token| matches!(token.kind, Numeral(1..))) {
            return true;
        }
        // Chinese counts dice with a measure word: `大于3的偶数` is an even sum above 3.
        let next = self.tokens[self.at].folded(self.text);
        match self.peek(0) {
            _ if self.sees_chinese() => false,
            Some(Numeral(_)) => true,
            // `5 9` lacks a word, and `>=3 500` may be one number.
            Some(Digits) => self.peek(1) == Some(Plural) || (range.len() > 1 && next.len() < 3),
            // `>4 <9` may be the two ends of one range.
            Some(Compare(sign)) => match range[0].kind {
                Compare(first) => {
                    first == Sign::Equal || first.turned().or_equal() != sign.or_equal()
                }
                _ => false,
            },
            _ => self.sees_property(),
        }
    }

    /// Whether the next word is Chinese, or is a number with a Chinese word after it.
    pub(super) fn sees_chinese(&self) -> bool {
        let is_chinese = |c: char| c.is_alphabetic() && !c.is_ascii();
        matches!(self.peek(1), Some(MultipleAfter | FactorAfter))
            || self
                .tokens
                .get(self.at)
                .is_some_and(|next| next.folded(self.text).contains(is_chinese))
    }

    /// Whether something like `at least twice` comes next.
    pub(super) fn sees_times(&self) -> bool {
        let is_quantity =
            |kind| matches!(kind, Compare(_) | Digits | Numeral(_) | Or | More(_) | All | Both);
        let starts_well = !self.sees(&[Or]) && self.peek(0).is_some_and(is_quantity);
        starts_well && self.peek_past(is_quantity) == Some(Times)
    }
}
