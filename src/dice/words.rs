//! Says what notation means, so that people can check that they were understood.

use super::{End, Group, Pool, SumRange, pool::Term};
use crate::language::{Wording, t};

/// A pool with more terms than this is summed up, not read out.
const MAX_TERMS: usize = 6;

impl Pool {
    /// "4 six-sided dice, keep the highest 3".
    pub(crate) fn in_words(&self, wording: Wording) -> String {
        if self.terms.len() > MAX_TERMS {
            return t!(wording, "many-terms", count = self.dice(), terms = self.terms.len());
        }
        let mut words = String::new();
        for term in &self.terms {
            let (negative, next) = match term {
                Term::Constant(value) => (*value < 0, value.abs().to_string()),
                Term::Dice(group) => (group.negative, group.in_words(wording)),
            };
            words = match (words.is_empty(), negative) {
                (true, false) => next,
                (true, true) => t!(wording, "negated", next = next),
                (false, false) => t!(wording, "plus", words = words, next = next),
                (false, true) => t!(wording, "minus", words = words, next = next),
            };
        }
        match self.as_plain() {
            Some((2.., _)) => t!(wording, "added", words = words),
            _ => words,
        }
    }
}

impl Group {
    fn in_words(&self, wording: Wording) -> String {
        let (count, die) = (self.count, &self.die);
        let loaded = die.runs().iter().any(|run| run.weight != die.runs()[0].weight);
        let dice = match die.sides() {
            // The catalogue has words for the common dice, selected by their names.
            Some(sides) => {
                let name = format!("d{sides}");
                t!(wording, "plain-dice", count = count, sides = sides, name = name)
            }
            None if loaded => {
                t!(wording, "loaded-dice", count = count, faces = self.faces(wording))
            }
            None => t!(wording, "custom-dice", count = count, faces = self.faces(wording)),
        };
        match self.kept_end() {
            None => dice,
            Some(End::Highest) => t!(wording, "keep-highest", dice = dice, kept = self.kept()),
            Some(End::Lowest) => t!(wording, "keep-lowest", dice = dice, kept = self.kept()),
        }
    }

    fn faces(&self, wording: Wording) -> String {
        let (low, high, count) = (self.die.lowest(), self.die.highest(), self.die.face_count());
        if count > 3 && count == high.abs_diff(low) + 1 {
            t!(wording, "faces-range", low = low, high = high)
        } else if count > 8 {
            t!(wording, "faces-spread", count = count, low = low, high = high)
        } else {
            let faces: Vec<String> = self.die.faces().map(|(face, _)| face.to_string()).collect();
            t!(wording, "faces-list", count = count, faces = faces.join(", "))
        }
    }
}

impl SumRange {
    /// "the sum is at least 10".
    pub(crate) fn in_words(self, wording: Wording) -> String {
        match self {
            Self::Exactly(sum) => t!(wording, "is-exactly", sum = sum),
            Self::AtLeast(sum) => t!(wording, "is-at-least", sum = sum),
            Self::AtMost(sum) => t!(wording, "is-at-most", sum = sum),
            Self::Above(sum) => t!(wording, "is-above", sum = sum),
            Self::Below(sum) => t!(wording, "is-below", sum = sum),
            Self::Between(low, high) => t!(wording, "is-between", low = low, high = high),
        }
    }
}
