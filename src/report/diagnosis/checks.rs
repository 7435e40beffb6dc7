//! The words for the self-checks, whether of a student's output or of a run in the explorer.

use dashu_int::IBig;

use super::NUMBER_COLUMNS;
use crate::{
    diagnosis::{Diagnosis, Printed},
    language::{Wording, t},
    number,
    trace::{CheckResult, Machine, Program, SelfCheck, Value},
};

/// The most columns for a count beside the program in the explorer.
const RUN_COLUMNS: usize = 11;

/// A check in words: its name is "length", and its detail "12, not 11".
pub struct CheckFinding {
    pub result: CheckResult,
    pub name: String,
    pub detail: String,
}

/// A number that a check looked at.
struct Compared {
    found: String,
    right: String,
    agrees: bool,
}

impl CheckFinding {
    /// A check looks at one number, or at the two ends, or for symmetry at none.
    fn new(result: CheckResult, numbers: &[Compared], wording: Wording) -> Self {
        let both = |low: &str, high: &str| t!(wording, "self-both", low = low, high = high);
        let failed = |id, it: &Compared| t!(wording, id, found = it.found, right = it.right);
        let detail = match numbers {
            [] if result.passed => t!(wording, "self-symmetric"),
            [] => t!(wording, "self-lopsided"),
            [only] if only.agrees => only.found.clone(),
            [only] => failed("self-failed", only),
            [first, .., last] if first.agrees && last.agrees => both(&first.found, &last.found),
            [first, .., last] if last.agrees => failed("self-first-failed", first),
            [first, .., last] if first.agrees => failed("self-last-failed", last),
            [first, .., last] => {
                let is_alike = first.right == last.right;
                let right = if is_alike { &first.right } else { &both(&first.right, &last.right) };
                t!(wording, "self-failed", found = both(&first.found, &last.found), right = right)
            }
        };
        let name = match result.check {
            SelfCheck::Length => "self-length",
            SelfCheck::CountsTotal => "self-counts-total",
            SelfCheck::ChancesTotal => "self-chances-total",
            SelfCheck::Symmetry => "self-symmetry",
            SelfCheck::Ends => "self-ends",
        };
        Self { result, name: t!(wording, name), detail }
    }

    /// The checks of a finished run. What is right is given by its formula.
    pub fn of_run(machine: &Machine, wording: Wording) -> Vec<Self> {
        let Program { dice, sides, .. } = machine.program;
        let (answer, outcomes) = (&machine.answer, format!("{sides}^{dice}"));
        let length = format!("{}n+1 = {}", sides - 1, dice * (sides - 1) + 1);
        let compared = |found, right: &str, agrees| Compared {
            found: if agrees { right.into() } else { found },
            right: right.into(),
            agrees,
        };
        let end = |entry: Option<&Value>| {
            let found = entry.map(|entry| number::value(entry, RUN_COLUMNS)).unwrap_or_default();
            let agrees = entry.is_some_and(|it| it.agrees_with(&machine.true_chance(dice, dice)));
            compared(found, &format!("1/{outcomes}"), agrees)
        };
        let finding = |result: CheckResult| {
            let one = |found, right| vec![compared(found, right, result.passed)];
            let numbers = match result.check {
                SelfCheck::Length => one(answer.len().to_string(), &length),
                SelfCheck::CountsTotal => {
                    one(number::integer(&machine.final_sum().trunc(), RUN_COLUMNS), &outcomes)
                }
                SelfCheck::ChancesTotal => {
                    one(near_one(answer.iter().map(Value::to_f64).sum()), "1")
                }
                SelfCheck::Symmetry => Vec::new(),
                SelfCheck::Ends => vec![end(answer.first()), end(answer.last())],
            };
            Self::new(result, &numbers, wording)
        };
        machine.checks().into_iter().map(finding).collect()
    }
}

impl Diagnosis {
    /// The self-checks of the output, from its `results`.
    pub fn findings(&self, results: &[CheckResult], wording: Wording) -> Vec<CheckFinding> {
        let (truth, listed) = (&self.truth, self.listed());
        let count = |count: IBig| {
            let (sign, size) = number::signed(&count);
            format!("{sign}{}", number::elided(&size, NUMBER_COLUMNS, wording))
        };
        let end = |entry: Option<&(i64, &Printed)>, sum| Compared {
            found: self.printed(entry.map_or(sum, |(own, _)| *own), NUMBER_COLUMNS, wording),
            right: self.right_entry(sum, NUMBER_COLUMNS, wording),
            agrees: entry.is_some_and(|(_, entry)| self.is_right_as_printed(sum, entry)),
        };
        let finding = |&result: &CheckResult| {
            let one = |found, right| vec![Compared { found, right, agrees: result.passed }];
            let numbers = match result.check {
                SelfCheck::Length => one(listed.len().to_string(), truth.sum_count().to_string()),
                SelfCheck::CountsTotal => one(
                    self.total_count().map_or_else(|| near_one(self.float_total()), count),
                    count(truth.total().clone().into()),
                ),
                SelfCheck::ChancesTotal => one(near_one(self.float_total()), "1".into()),
                SelfCheck::Symmetry => Vec::new(),
                SelfCheck::Ends => {
                    vec![end(listed.first(), truth.lowest()), end(listed.last(), truth.highest())]
                }
            };
            CheckFinding::new(result, &numbers, wording)
        };
        results.iter().map(finding).collect()
    }
}

/// A total of floats, with digits enough to tell it from 1.
fn near_one(total: f64) -> String {
    const FEWEST_DIGITS: f64 = 5.0;
    let needed = 2.0 - (total - 1.0).abs().log10();
    let digits = needed.ceil().clamp(FEWEST_DIGITS, f64::DIGITS.into()) as usize;
    match total.try_into() {
        Ok(total) => number::significant(&total, digits),
        Err(_) => total.to_string(),
    }
}
