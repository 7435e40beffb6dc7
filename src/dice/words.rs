//! Says what notation means, so that people can check that they were understood.

use itertools::Itertools;

use super::{
    Change, DiceGroup, DieKind, FaceTest, Formula, Operator, Pool, Stage, Term, Trigger,
    change::Explosion,
};
use crate::language::{Wording, t, text};

/// A pool with more terms than this is summed up, not read out.
const MAX_TERMS: usize = 6;
/// The columns for the numbers on a spinner.
const LONGEST_SPINNER: usize = 40;

impl Pool {
    /// "4 six-sided dice, keep the highest 3".
    pub(crate) fn in_words(&self, wording: Wording) -> String {
        match (self.term_count(), self.as_plain()) {
            (terms, _) if terms > MAX_TERMS => {
                t!(wording, "many-terms", count = self.dice(), terms = terms)
            }
            (_, Some((2.., _))) => t!(wording, "added", words = self.read_out(wording)),
            _ => self.read_out(wording),
        }
    }

    /// The constants and groups, in formulas too.
    fn term_count(&self) -> usize {
        let counts = self.terms.iter().map(|term| match term {
            Term::Formula(formula) => formula.operands().map(Self::term_count).sum(),
            _ => 1,
        });
        counts.sum()
    }

    fn read_out(&self, wording: Wording) -> String {
        let mut words = String::new();
        for term in &self.terms {
            // "A, plus B, doubled" would not say what is doubled.
            let next = match term {
                Term::Formula(_) if self.terms.len() > 1 || term.is_negative() => {
                    term.as_one_phrase(wording)
                }
                _ => term.in_words(wording),
            };
            words = match (words.is_empty(), term.is_negative()) {
                (true, false) => next,
                (true, true) => t!(wording, "negated", next = next),
                (false, false) => t!(wording, "plus", words = words, next = next),
                (false, true) => t!(wording, "minus", words = words, next = next),
            };
        }
        words
    }

    fn as_one_phrase(&self, wording: Wording) -> String {
        match &self.terms[..] {
            [term] if !term.is_negative() => term.as_one_phrase(wording),
            _ => t!(wording, "bracketed", words = self.read_out(wording)),
        }
    }

    fn as_constant(&self) -> Option<i64> {
        if let [Term::Constant(value)] = self.terms[..] { Some(value) } else { None }
    }
}

impl Term {
    /// Without its sign.
    fn in_words(&self, wording: Wording) -> String {
        match self {
            Self::Constant(value) => value.abs().to_string(),
            Self::Dice(group) => group.in_words(wording),
            Self::Formula(formula) => formula.in_words(wording),
        }
    }

    /// Without its sign, and in brackets if it has clauses.
    fn as_one_phrase(&self, wording: Wording) -> String {
        match self {
            Self::Constant(_) => self.in_words(wording),
            Self::Dice(group) if group.die == *group.base() && !group.drops() => {
                self.in_words(wording)
            }
            _ => t!(wording, "bracketed", words = self.in_words(wording)),
        }
    }
}

impl Formula {
    fn in_words(&self, wording: Wording) -> String {
        match (self.steps[0].operator, &self.first.terms[..]) {
            (Operator::Max, _) => self.choice("highest-of", wording),
            (Operator::Min, _) => self.choice("lowest-of", wording),
            (Operator::Distance, [a, b]) if a.is_negative() != b.is_negative() => {
                let [a, b] = [a, b].map(|term| term.as_one_phrase(wording));
                t!(wording, "difference-between", first = a, second = b)
            }
            (Operator::Distance, _) => {
                t!(wording, "without-sign", words = self.first.as_one_phrase(wording))
            }
            _ => self.product(wording),
        }
    }

    fn choice(&self, id: &'static str, wording: Wording) -> String {
        let mut others: Vec<String> =
            self.operands().map(|pool| pool.as_one_phrase(wording)).collect();
        let (last, count) = (others.pop().unwrap_or_default(), others.len());
        let others = others.join(&t!(wording, "listed"));
        t!(wording, id, count = count, others = others, last = last)
    }

    fn product(&self, wording: Wording) -> String {
        let mut steps: Vec<_> =
            self.steps.iter().map(|step| (step.operator, &step.operand)).collect();
        let mut first = &self.first;
        // `2*d6` is read as the die, doubled: "2 times a die" could be two throws.
        if first.as_constant().is_some() && steps[0].0 == Operator::Times {
            std::mem::swap(&mut first, &mut steps[0].1);
        }
        steps.into_iter().fold(first.as_one_phrase(wording), |words, (operator, operand)| {
            let id = match (operator, operand.as_constant()) {
                (Operator::Times, Some(2)) => "doubled",
                (Operator::Times, _) => "multiplied",
                (_, Some(2)) => "halved",
                _ => "divided",
            };
            t!(wording, id, words = words, next = operand.as_one_phrase(wording))
        })
    }
}

impl FaceTest {
    /// "8 or more".
    fn in_words(self, wording: Wording) -> String {
        match self {
            Self::Exactly(face) => face.to_string(),
            Self::AtMost(face) => t!(wording, "face-or-less", face = face),
            Self::AtLeast(face) => t!(wording, "face-or-more", face = face),
        }
    }
}

impl Trigger {
    /// "1 or 2".
    fn in_words(&self, wording: Wording) -> String {
        self.0.iter().map(|test| test.in_words(wording)).join(&t!(wording, "event-or"))
    }
}

impl DiceGroup {
    fn in_words(&self, wording: Wording) -> String {
        let (mut dice, mut die) = (self.unchanged(wording), self.base());
        for Stage { change, die: changed } in self.stages() {
            let (id, faces) = match change {
                Change::RerollOnce(trigger) => ("rerolling-once", trigger.in_words(wording)),
                Change::Reroll(trigger) => ("rerolling", trigger.in_words(wording)),
                Change::Floor(face) => ("raising", face.to_string()),
                Change::Ceiling(face) => ("lowering", face.to_string()),
                Change::Explode(explosion) => {
                    let id = if explosion.compound { "compounding" } else { "exploding" };
                    (id, explosion.test(die).in_words(wording))
                }
            };
            dice = t!(wording, id, dice = dice, faces = faces);
            if let Change::Explode(Explosion { depth: Some(depth), .. }) = change {
                dice = t!(wording, "up-to-depth", dice = dice, depth = depth);
            }
            die = changed;
        }
        let (ranks, kept) = (self.kept_ranks(), self.kept());
        dice = match (ranks.start, self.count - ranks.end) {
            (0, 0) => dice,
            (_, 0) => t!(wording, "keep-highest", dice = dice, kept = kept),
            (0, _) => t!(wording, "keep-lowest", dice = dice, kept = kept),
            (low, high) if low == high => t!(wording, "keep-middle", dice = dice, kept = kept),
            (low, high) => t!(wording, "drop-both", dice = dice, low = low, high = high),
        };
        match self.success() {
            None => dice,
            Some(FaceTest::Exactly(face)) => t!(wording, "counting-face", dice = dice, face = face),
            Some(test) => {
                t!(wording, "counting-faces", dice = dice, faces = test.in_words(wording))
            }
        }
    }

    fn unchanged(&self, wording: Wording) -> String {
        let (count, die) = (self.count, self.base());
        let with_faces = |id| t!(wording, id, count = count, faces = self.faces(wording));
        match (die.kind(), die.sides()) {
            (DieKind::Coin, _) => t!(wording, "coins", count = count),
            (DieKind::Trial, _) => t!(wording, "trials", count = count, chance = die.spelling()),
            (DieKind::Spinner, _) if die.spelling().contains(':') => {
                with_faces("weighted-spinners")
            }
            (DieKind::Spinner, _) => {
                let sectors = die.spelling().trim_matches(['(', ')']).replace(',', ", ");
                let sectors = text::cut(&sectors, LONGEST_SPINNER, "…");
                t!(wording, "spinners", count = count, faces = sectors)
            }
            // The catalogue has words for the common dice, selected by their names.
            (DieKind::Die, Some(sides)) => {
                t!(wording, "plain-dice", count = count, sides = sides, name = format!("d{sides}"))
            }
            _ if die.runs().iter().map(|run| &run.weight).all_equal() => with_faces("custom-dice"),
            _ => with_faces("loaded-dice"),
        }
    }

    fn faces(&self, wording: Wording) -> String {
        let (low, high, count) =
            (self.base().lowest(), self.base().highest(), self.base().face_count());
        if count > 3 && count == high.abs_diff(low) + 1 {
            t!(wording, "faces-range", low = low, high = high)
        } else if count > 8 {
            t!(wording, "faces-spread", count = count, low = low, high = high)
        } else {
            let faces = self.base().faces().map(|(face, _)| face).join(", ");
            t!(wording, "faces-list", count = count, faces = faces)
        }
    }
}
