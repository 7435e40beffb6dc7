//! The checks that a student can run on an answer without an answer key.
//!
//! They serve both a finished [`Machine`] and the output of a student's own program.

use dashu_base::Abs;
use dashu_int::{IBig, UBig};
use dashu_ratio::Relaxed;

use super::{Machine, Method, Program, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SelfCheck {
    /// There is an entry for each sum: n(k − 1) + 1 of them, for n dice with k faces.
    Length,
    /// The counts add up to kⁿ.
    #[serde(rename = "total")]
    CountsTotal,
    /// The chances add up to 1.
    #[serde(rename = "total")]
    ChancesTotal,
    /// The list reads the same from both ends.
    Symmetry,
    /// The lowest and the highest sum can each be rolled in one way.
    Ends,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckResult {
    pub check: SelfCheck,
    pub passed: bool,
}

/// A number that a program produced, and how far rounding may have moved it.
#[derive(Clone, Debug)]
pub struct Approximation {
    /// None for NaN, an infinity or a division by zero.
    pub value: Option<Relaxed>,
    pub slack: Relaxed,
}

impl Approximation {
    pub fn could_be(&self, exact: &Relaxed) -> bool {
        self.value.as_ref().is_some_and(|value| (value - exact).abs() <= self.slack)
    }

    fn could_equal(&self, other: &Self) -> bool {
        let (Some(mine), Some(theirs)) = (&self.value, &other.value) else { return false };
        (mine - theirs).abs() <= (&self.slack).max(&other.slack) * IBig::from(2)
    }
}

/// The counts or chances that a program produced, from the lowest sum up.
pub struct CheckedList {
    pub entries: Vec<Approximation>,
    pub total: Approximation,
}

/// What is known of the right list without working it out.
pub struct KnownFacts {
    pub length: usize,
    pub total: Relaxed,
    pub first: Relaxed,
    pub last: Relaxed,
}

impl SelfCheck {
    pub fn run(self, list: &CheckedList, right: &KnownFacts) -> CheckResult {
        let entries = &list.entries;
        let passed = match self {
            Self::Length => entries.len() == right.length,
            Self::CountsTotal | Self::ChancesTotal => list.total.could_be(&right.total),
            Self::Symmetry => {
                let mut pairs = entries.iter().zip(entries.iter().rev());
                pairs.all(|(left, right)| left.could_equal(right))
            }
            Self::Ends => {
                entries.first().is_some_and(|first| first.could_be(&right.first))
                    && entries.last().is_some_and(|last| last.could_be(&right.last))
            }
        };
        CheckResult { check: self, passed }
    }
}

impl Machine {
    /// The checks of a finished run: first those of its last row, then those of its answer.
    pub fn checks(&self) -> Vec<CheckResult> {
        let Program { dice, sides, method, .. } = self.program;
        let outcomes = UBig::from(sides).pow(dice);
        let length = dice * (sides - 1) + 1;
        let one_way = Relaxed::from_parts(IBig::ONE, outcomes.clone());
        let counts =
            KnownFacts { length, total: outcomes.into(), first: Relaxed::ONE, last: Relaxed::ONE };
        let chances =
            KnownFacts { length, total: Relaxed::ONE, first: one_way.clone(), last: one_way };
        let row = self.list(&self.final_cells());
        let answer = self.list(&self.answer);

        let mut results = Vec::new();
        if method != Method::Probabilities {
            results.push(SelfCheck::CountsTotal.run(&row, &counts));
        }
        results.push(SelfCheck::Symmetry.run(&row, &counts));
        for check in [SelfCheck::Length, SelfCheck::Ends, SelfCheck::ChancesTotal] {
            results.push(check.run(&answer, &chances));
        }
        results
    }

    fn list(&self, values: &[Value]) -> CheckedList {
        let is_float = self.program.method == Method::Probabilities;
        let approximation = |value: Option<Relaxed>| {
            let slack = value.as_ref().filter(|_| is_float).map(Value::float_slack);
            Approximation { value, slack: slack.unwrap_or_default() }
        };
        let entry = |value: &Value| approximation(value.exact().map(|exact| exact.relax()));
        CheckedList {
            entries: values.iter().map(entry).collect(),
            total: approximation(Value::sum(values).map(|sum| sum.relax())),
        }
    }
}
