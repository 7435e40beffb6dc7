//! What to say of a wrong output: the known mistakes that print it, or else how it differs.

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::NUMBER_COLUMNS;
use crate::{
    diagnosis::{Diagnosis, DifferencePattern, EntryKind},
    language::{Wording, t},
    named::Named,
    number,
    trace::{Mistake, Program},
};

/// The most runs of right sums that are listed.
const MOST_RUNS: usize = 6;
/// A factor with a larger denominator is written as a decimal, unless it is one over something.
const LARGEST_DENOMINATOR: u8 = 36;
const FACTOR_FIGURES: usize = 5;

impl Diagnosis {
    /// Paragraphs that say where the bug may lie.
    pub fn advice(&self, wording: Wording) -> Vec<String> {
        match self.pattern() {
            _ if !self.suspects.is_empty() => known_mistakes(&self.suspects, wording),
            Some(pattern) => vec![self.describe_pattern(pattern, wording)],
            None => {
                let hint = self.symptom().map(|symptom| wording.say(&symptom));
                [self.right_sums(wording)].into_iter().chain(hint).collect()
            }
        }
    }

    fn describe_pattern(&self, pattern: &DifferencePattern, wording: Wording) -> String {
        let truth = &self.truth;
        let total = RBig::from(truth.total().clone());
        let outcomes = number::elided(truth.total(), NUMBER_COLUMNS, wording);
        match (pattern, self.output.kind) {
            (DifferencePattern::OtherN(other), _) => {
                t!(wording, "pattern-other-n", other = other, dice = truth.pool().dice())
            }
            (DifferencePattern::CutShort(last), _) => {
                let has_more = self.output.entries.keys().next_back() > Some(last);
                let id = if has_more { "pattern-blank-end" } else { "pattern-cut-short" };
                t!(wording, id, last = last, highest = truth.highest())
            }
            (DifferencePattern::Shifted(places), _) => {
                let id = if *places > 0 { "pattern-shifted-late" } else { "pattern-shifted-early" };
                t!(wording, id, places = places.unsigned_abs(), lowest = truth.lowest())
            }
            (DifferencePattern::Scaled(factor), EntryKind::Chances) if *factor == total => {
                t!(wording, "pattern-counts", total = outcomes)
            }
            (DifferencePattern::Scaled(factor), EntryKind::Counts) if (factor * total).is_one() => {
                t!(wording, "pattern-chances", total = outcomes)
            }
            (DifferencePattern::Scaled(factor), EntryKind::Counts) => {
                t!(wording, "pattern-scaled-counts", factor = spelled_factor(factor))
            }
            (DifferencePattern::Scaled(factor), EntryKind::Chances) => {
                t!(wording, "pattern-scaled", factor = spelled_factor(factor), total = outcomes)
            }
        }
    }

    /// "Right at sums 2 to 6, 9."
    fn right_sums(&self, wording: Wording) -> String {
        let sums: Vec<i64> = self.truth.sums().collect();
        let is_right = |sum: &i64| self.wrong.binary_search(sum).is_err();
        let runs = || sums.split(|sum| !is_right(sum)).filter(|run| !run.is_empty());
        let mut listed: Vec<String> = (runs().take(MOST_RUNS))
            .map(|run| match run {
                [low, _, .., high] => t!(wording, "sum-range", low = low, high = high),
                _ => run.iter().map(i64::to_string).collect::<Vec<_>>().join(", "),
            })
            .collect();
        if runs().count() > MOST_RUNS {
            listed.push(wording.plain("…"));
        }
        match runs().flatten().count() {
            0 => t!(wording, "sums-right-none"),
            count => t!(wording, "sums-right", count = count, sums = listed.join(", ")),
        }
    }
}

/// A match is evidence and not proof, since different bugs can print the same numbers. So the
/// mistakes are offered as equals, after a sentence that says so.
fn known_mistakes(suspects: &[Program], wording: Wording) -> Vec<String> {
    let describe = |program: &Program| {
        let mistake = program.mistake?;
        let fix = super::fix(mistake, program.sides, wording);
        Some(t!(wording, "mistake-matches", name = mistake.name(), fix = fix))
    };
    let mut candidates: Vec<String> = suspects.iter().filter_map(describe).collect();
    if suspects.iter().any(|program| program.makes(Mistake::Forwards)) {
        candidates.push(t!(wording, "mistake-memo-on-sum"));
    }
    candidates.insert(0, t!(wording, "mistakes-alike", count = candidates.len()));
    candidates
}

fn spelled_factor(factor: &RBig) -> String {
    let is_simple =
        *factor.denominator() <= UBig::from(LARGEST_DENOMINATOR) || factor.numerator().is_one();
    let fraction = factor.to_string();
    if is_simple && fraction.len() <= NUMBER_COLUMNS {
        return fraction;
    }
    number::significant(factor.as_relaxed(), FACTOR_FIGURES)
}
