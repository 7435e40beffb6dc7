//! The words for the self-checks, whether of a student's output or of a run in the explorer.

use dashu_int::IBig;

use super::{DiagnosisReport, NUMBER_COLUMNS};
use crate::{
    diagnosis::Printed,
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

/// What a check looked at.
enum Evidence {
    Number(Compared),
    Ends { first: Compared, last: Compared },
    Symmetry,
}

struct Compared {
    found: String,
    right: String,
    agrees: bool,
}

impl CheckFinding {
    fn new(result: CheckResult, evidence: Evidence, wording: Wording) -> Self {
        let both = |low: &str, high: &str| t!(wording, "self-both", low = low, high = high);
        let failed = |id, found: &str, right: &str| t!(wording, id, found = found, right = right);
        let detail = match evidence {
            Evidence::Symmetry if result.passed => t!(wording, "self-symmetric"),
            Evidence::Symmetry => t!(wording, "self-lopsided"),
            Evidence::Number(number) if number.agrees => number.found,
            Evidence::Number(number) => failed("self-failed", &number.found, &number.right),
            Evidence::Ends { first, last } => match (first.agrees, last.agrees) {
                (true, true) => both(&first.found, &last.found),
                (false, true) => failed("self-first-failed", &first.found, &first.right),
                (true, false) => failed("self-last-failed", &last.found, &last.right),
                (false, false) => {
                    let is_alike = first.right == last.right;
                    let right =
                        if is_alike { first.right } else { both(&first.right, &last.right) };
                    failed("self-failed", &both(&first.found, &last.found), &right)
                }
            },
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
        let compared = |found, right: String, agrees| Compared {
            found: if agrees { right.clone() } else { found },
            right,
            agrees,
        };
        let end = |entry: Option<&Value>| {
            compared(
                entry.map(|entry| number::value(entry, RUN_COLUMNS)).unwrap_or_default(),
                format!("1/{outcomes}"),
                entry.is_some_and(|entry| entry.agrees_with(&machine.true_chance(dice, dice))),
            )
        };
        let finding = |result: CheckResult| {
            let number = |found, right| Evidence::Number(compared(found, right, result.passed));
            let evidence = match result.check {
                SelfCheck::Length => {
                    let formula = format!("{}n+1 = {}", sides - 1, dice * (sides - 1) + 1);
                    number(answer.len().to_string(), formula)
                }
                SelfCheck::CountsTotal => number(
                    number::integer(&machine.final_sum().trunc(), RUN_COLUMNS),
                    outcomes.clone(),
                ),
                SelfCheck::ChancesTotal => {
                    number(near_one(answer.iter().map(Value::to_f64).sum()), "1".into())
                }
                SelfCheck::Symmetry => Evidence::Symmetry,
                SelfCheck::Ends => {
                    Evidence::Ends { first: end(answer.first()), last: end(answer.last()) }
                }
            };
            Self::new(result, evidence, wording)
        };
        machine.checks().into_iter().map(finding).collect()
    }
}

impl DiagnosisReport<'_> {
    /// The self-checks of the output, from its `results`.
    pub fn findings(self, results: &[CheckResult], wording: Wording) -> Vec<CheckFinding> {
        let finding = |&result| CheckFinding::new(result, self.evidence(result, wording), wording);
        results.iter().map(finding).collect()
    }

    fn evidence(self, result: CheckResult, wording: Wording) -> Evidence {
        let Self { diagnosis, truth } = self;
        let number =
            |found, right| Evidence::Number(Compared { found, right, agrees: result.passed });
        let count = |count: IBig| {
            let (sign, size) = number::signed(&count);
            format!("{sign}{}", number::elided(&size, NUMBER_COLUMNS, wording))
        };
        match result.check {
            SelfCheck::Length => {
                number(diagnosis.listed(truth).len().to_string(), truth.sum_count().to_string())
            }
            SelfCheck::CountsTotal => {
                let found = diagnosis
                    .total_count()
                    .map_or_else(|| near_one(diagnosis.float_total()), count);
                number(found, count(truth.total().clone().into()))
            }
            SelfCheck::ChancesTotal => number(near_one(diagnosis.float_total()), "1".into()),
            SelfCheck::Symmetry => Evidence::Symmetry,
            SelfCheck::Ends => {
                let listed = diagnosis.listed(truth);
                let end = |entry: Option<&(i64, &Printed)>, sum| Compared {
                    found: self.printed(
                        entry.map_or(sum, |(own, _)| *own),
                        NUMBER_COLUMNS,
                        wording,
                    ),
                    right: self.expected(sum, NUMBER_COLUMNS, wording),
                    agrees: entry.is_some_and(|(_, entry)| {
                        diagnosis.as_printed(truth).accepts(entry, &diagnosis.expected(sum, truth))
                    }),
                };
                Evidence::Ends {
                    first: end(listed.first(), truth.lowest()),
                    last: end(listed.last(), truth.highest()),
                }
            }
        }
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
