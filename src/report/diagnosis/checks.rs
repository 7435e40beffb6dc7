//! The checks that a student can run on an answer without an answer key: on their own program's
//! output, or on a finished run in the explorer.

use dashu_base::Abs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::NUMBER_COLUMNS;
use crate::{
    diagnosis::{Diagnosis, EntryKind, Printed},
    language::{Wording, t},
    number,
    trace::{Machine, Method, Program, Value},
};

/// The most columns for a count beside the program in the explorer.
const RUN_COLUMNS: usize = 11;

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

impl SelfCheck {
    pub fn name(self, wording: Wording) -> String {
        let id = match self {
            Self::Length => "self-length",
            Self::CountsTotal => "self-counts-total",
            Self::ChancesTotal => "self-chances-total",
            Self::Symmetry => "self-symmetry",
            Self::Ends => "self-ends",
        };
        t!(wording, id)
    }
}

pub struct CheckFinding {
    pub check: SelfCheck,
    pub passed: bool,
    /// Such as "12, not 11".
    pub detail: String,
}

/// A number that a check looked at.
struct Compared {
    found: String,
    right: String,
    agrees: bool,
}

impl CheckFinding {
    fn of_number(check: SelfCheck, number: Compared, wording: Wording) -> Self {
        let Compared { found, right, agrees: passed } = number;
        let failed = t!(wording, "self-failed", found = found, right = right);
        Self { check, passed, detail: if passed { found } else { failed } }
    }

    fn of_symmetry(passed: bool, wording: Wording) -> Self {
        let id = if passed { "self-symmetric" } else { "self-lopsided" };
        Self { check: SelfCheck::Symmetry, passed, detail: t!(wording, id) }
    }

    fn of_ends(first: Compared, last: Compared, wording: Wording) -> Self {
        let both = |low: &str, high: &str| t!(wording, "self-both", low = low, high = high);
        let failed = |id, found: &str, right: &str| t!(wording, id, found = found, right = right);
        let found = both(&first.found, &last.found);
        let detail = match (first.agrees, last.agrees) {
            (true, true) => found,
            (false, true) => failed("self-first-failed", &first.found, &first.right),
            (true, false) => failed("self-last-failed", &last.found, &last.right),
            _ if first.right == last.right => failed("self-failed", &found, &first.right),
            _ => failed("self-failed", &found, &both(&first.right, &last.right)),
        };
        Self { check: SelfCheck::Ends, passed: first.agrees && last.agrees, detail }
    }

    /// The checks of a finished run: first those of its last row, then those of its answer. What
    /// is right is given by its formula.
    pub fn of_run(machine: &Machine, wording: Wording) -> Vec<Self> {
        let Program { dice, sides, method, .. } = machine.program;
        let (row, answer) = (machine.final_cells(), &machine.answer);
        let compared = |found, right: String, agrees| Compared {
            found: if agrees { right.clone() } else { found },
            right,
            agrees,
        };
        let end = |entry: Option<&Value>| {
            let found = entry.map(|entry| number::value(entry, RUN_COLUMNS)).unwrap_or_default();
            let agrees = entry.is_some_and(|it| it.agrees_with(&machine.true_chance(dice, dice)));
            compared(found, format!("1/{sides}^{dice}"), agrees)
        };
        let (counted, outcomes) = (machine.final_sum(), RBig::from(UBig::from(sides).pow(dice)));
        let found = number::integer(&counted.trunc(), RUN_COLUMNS);
        let counts = compared(found, format!("{sides}^{dice}"), counted == outcomes);

        let sums = dice * (sides - 1) + 1;
        let formula = format!("{}n+1 = {sums}", sides - 1);
        let length = compared(answer.len().to_string(), formula, answer.len() == sums);

        let (has_counts, total) =
            (method != Method::Probabilities, answer.iter().map(Value::to_f64).sum());
        let is_one = match has_counts {
            true => Value::sum(answer) == Some(RBig::ONE),
            false => Value::Float(total).agrees_with(&Value::Float(1.0)),
        };
        let is_symmetric =
            row.iter().zip(row.iter().rev()).all(|(left, right)| left.agrees_with(right));
        let findings = [
            Self::of_number(SelfCheck::CountsTotal, counts, wording),
            Self::of_symmetry(is_symmetric, wording),
            Self::of_number(SelfCheck::Length, length, wording),
            Self::of_ends(end(answer.first()), end(answer.last()), wording),
            Self::of_number(
                SelfCheck::ChancesTotal,
                compared(near_one(total), "1".into(), is_one),
                wording,
            ),
        ];
        findings.into_iter().filter(|it| has_counts || it.check != SelfCheck::CountsTotal).collect()
    }

    /// The checks of an output, but only those that the right answer would pass.
    pub fn of_output(diagnosis: &Diagnosis, wording: Wording) -> Vec<Self> {
        let (truth, listed) = (&diagnosis.truth, diagnosis.listed());
        let (found, right) = (listed.len().to_string(), truth.sum_count().to_string());
        let length = Compared { agrees: found == right, found, right };
        let end = |entry: Option<&(i64, &Printed)>, sum| Compared {
            found: diagnosis.printed(entry.map_or(sum, |(own, _)| *own), NUMBER_COLUMNS, wording),
            right: diagnosis.right_entry(sum, NUMBER_COLUMNS, wording),
            agrees: entry.is_some_and(|(_, entry)| diagnosis.is_right_as_printed(sum, entry)),
        };
        let mut findings = vec![
            Self::of_number(SelfCheck::Length, length, wording),
            Self::of_total(diagnosis, wording),
        ];
        if truth.counts().zip(truth.counts().rev()).all(|((_, left), (_, right))| left == right) {
            let entries = || listed.iter().map(|(_, entry)| diagnosis.precision.of_entry(entry));
            let passed =
                entries().zip(entries().rev()).all(|(left, right)| left.could_equal(&right));
            findings.push(Self::of_symmetry(passed, wording));
        }
        let (first, last) =
            (end(listed.first(), truth.lowest()), end(listed.last(), truth.highest()));
        findings.push(Self::of_ends(first, last, wording));
        findings
    }

    fn of_total(diagnosis: &Diagnosis, wording: Wording) -> Self {
        let entries = || diagnosis.output.entries.values();
        let slacks = entries().map(|entry| diagnosis.precision.of_entry(entry).slack);
        // Chances are added as floats, because an exact sum of unlike fractions can grow very long.
        let total: f64 = entries().map(Printed::to_f64).sum();
        if diagnosis.output.kind == EntryKind::Chances {
            let slack: f64 = slacks.map(|slack| slack.to_f64().value() + f64::EPSILON).sum();
            let (found, agrees) = (near_one(total), (total - 1.0).abs() <= slack);
            return Self::of_number(
                SelfCheck::ChancesTotal,
                Compared { found, right: "1".into(), agrees },
                wording,
            );
        }
        let spelled = |count: &IBig| {
            let (sign, size) = number::signed(count);
            format!("{sign}{}", number::elided(&size, NUMBER_COLUMNS, wording))
        };
        let slack: IBig = slacks.map(|slack| slack.round()).sum();
        let right = IBig::from(diagnosis.truth.total().clone());
        let count: Option<IBig> = entries().map(Printed::count).sum();
        let total = Compared {
            found: count.as_ref().map_or_else(|| near_one(total), spelled),
            right: spelled(&right),
            agrees: count.is_some_and(|count| (count - right).abs() <= slack),
        };
        Self::of_number(SelfCheck::CountsTotal, total, wording)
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
