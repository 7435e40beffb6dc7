//! Reads a program's output, holds it against the truth, and matches it to a known mistake.
//!
//! Text becomes [`lines`] of [`number`]s, the [`layout`] of the answer is found among them, and
//! an [`output`] gives each sum its entry. What could be read in two ways is refused, since a
//! wrong verdict does more harm than none. A mistake is named only if running it prints the same.

mod checks;
mod layout;
mod lines;
mod number;
mod output;
mod precision;
#[cfg(test)]
mod tests;

use dashu_ratio::Relaxed;

pub(crate) use self::{
    checks::Check,
    number::{Form, Printed},
    output::{Kind, Output},
    precision::Precision,
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
    trace::{self, Machine, Mistake, Program, Value},
};

/// The most output that is read, in bytes.
pub(crate) const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    pub output: Output,
    pub precision: Precision,
    /// The sums whose entries are wrong or missing, ascending.
    pub wrong: Vec<i64>,
    /// A program for each mistake that prints this output, the likeliest first.
    /// None if the mistakes can't be run with these dice.
    pub suspects: Option<Vec<Program>>,
}

impl Diagnosis {
    /// The verdict on `text`, or why it can't be read.
    pub fn of(text: &str, truth: &Distribution) -> Result<Self, Message> {
        let columns = output::read(text, truth)?.into_iter().map(|output| Self::new(output, truth));
        let first_wrong =
            columns.reduce(|first, second| if first.is_right() { second } else { first });
        first_wrong.ok_or(msg!("output-no-numbers"))
    }

    fn new(output: Output, truth: &Distribution) -> Self {
        let precision = Precision::of(&output, truth.pool().dice());
        let mut new = Self { output, precision, wrong: Vec::new(), suspects: Some(Vec::new()) };
        let missing = truth.sums().filter(|sum| !new.output.entries.contains_key(sum));
        let mistaken = new.listed(truth).into_iter().filter(|&(sum, entry)| {
            !truth.is_possible(sum) || !new.precision.accepts(entry, &new.expected(sum, truth))
        });
        new.wrong = missing.chain(mistaken.map(|(sum, _)| sum)).collect();
        new.wrong.sort_unstable();
        if !new.is_right() {
            new.suspects = new.find_suspects(truth);
        }
        new
    }

    pub fn is_right(&self) -> bool {
        self.wrong.is_empty()
    }

    /// The entries, less the zeros that rightly say that a sum can't be rolled.
    pub fn listed(&self, truth: &Distribution) -> Vec<(i64, &Printed)> {
        let says_impossible = |sum: i64, entry: &Printed| {
            (self.output.labelled || truth.range().contains(&sum))
                && !truth.is_possible(sum)
                && entry.is_zero()
        };
        let entries = self.output.entries.iter().map(|(&sum, entry)| (sum, entry));
        entries.filter(|&(sum, entry)| !says_impossible(sum, entry)).collect()
    }

    /// What the entry for `sum` should be.
    pub fn expected(&self, sum: i64, truth: &Distribution) -> Relaxed {
        match self.output.kind {
            Kind::Counts => truth.ways_to(sum).into(),
            Kind::Chances => Relaxed::from_parts(truth.ways_to(sum).into(), truth.total().clone()),
        }
    }

    /// Whether the same program's output for one more die could settle something about this one.
    pub fn is_in_doubt(&self) -> bool {
        // Six numbers are too few to be sure of.
        let is_unsure =
            |suspects: &Vec<Program>| suspects.len() > 1 || suspects.iter().any(|it| it.dice == 1);
        self.is_all_ones() || self.suspects.as_ref().is_some_and(is_unsure)
    }

    /// Ones are the right counts for one die, and also its chances over a total of 1.
    fn is_all_ones(&self) -> bool {
        self.output.entries.values().all(|entry| entry.label() == Some(1))
    }

    /// Learns from the `next` output of the same program, which is for one more die.
    pub fn settle(&mut self, next: &Self, truth: &Distribution) {
        if self.is_all_ones() {
            *self = Self::new(Output { kind: next.output.kind, ..self.output.clone() }, truth);
        }
        if let Some((suspects, later)) = self.suspects.as_mut().zip(next.suspects.as_ref()) {
            suspects.retain(|suspect| later.iter().any(|later| later.mistake == suspect.mistake));
        }
    }

    /// Drops the mistakes that would have spoiled the right output for one die fewer.
    pub fn recall(&mut self, before: &Self, its_truth: &Distribution) {
        let Some(suspects) = self.suspects.as_mut().filter(|it| !it.is_empty()) else { return };
        let unseen = before.find_suspects(its_truth).unwrap_or_default();
        // With one die, a program may well have the same numbers in both of its rows.
        suspects.retain(|suspect| {
            suspect.makes(Mistake::WrongRow)
                || unseen.iter().any(|it| it.mistake == suspect.mistake)
        });
    }

    fn find_suspects(&self, truth: &Distribution) -> Option<Vec<Program>> {
        let runs = trace::mistaken_runs(truth.pool())?;
        let mut suspects: Vec<_> = runs
            .filter(|run| self.is_printed_by(run) || self.is_other_row_of(run))
            .map(|run| run.program)
            .collect();
        suspects.dedup_by_key(|program| program.mistake);
        // With one die the other row is all zeros, which integer division gives far more often.
        suspects.sort_by_key(|program| program.makes(Mistake::WrongRow));
        Some(suspects)
    }

    /// Whether this is the wrong row alone, with its own length and total.
    fn is_other_row_of(&self, run: &Machine) -> bool {
        let (Program { dice, sides, .. }, entries) = (run.program, &self.output.entries);
        if !run.program.makes(Mistake::WrongRow) || dice == 1 {
            return false;
        }
        let cells = (dice - 1..=(dice - 1) * sides).map(|sum| run.value(run.answer_row(), sum));
        let counts: Vec<Relaxed> = cells.filter_map(|cell| Some(cell.exact()?.relax())).collect();
        let total = match self.output.kind {
            Kind::Counts => Relaxed::ONE,
            Kind::Chances => counts.iter().fold(Relaxed::ZERO, |total, count| total + count),
        };
        entries.len() == counts.len()
            && entries
                .values()
                .zip(counts)
                .all(|(entry, count)| self.precision.accepts(entry, &(count / &total)))
    }

    fn is_printed_by(&self, run: &Machine) -> bool {
        let (program, Output { kind, labelled, entries }) = (run.program, &self.output);
        let only_divides = [Mistake::WrongTotal, Mistake::SaturatedTotal, Mistake::IntegerDivision];
        if *kind == Kind::Counts && only_divides.into_iter().any(|mistake| program.makes(mistake)) {
            return false;
        }
        let sums = program.dice as i64..(program.dice + run.answer.len()) as i64;
        let nothing_more =
            entries.iter().all(|(sum, entry)| sums.contains(sum) || (*labelled && entry.is_zero()));
        nothing_more
            && sums.zip(&run.answer).all(|(sum, value)| {
                let exact = match (kind, value) {
                    (Kind::Counts, Value::Ratio(count, _)) => Some(count.clone().into()),
                    _ => value.exact().map(|exact| exact.relax()),
                };
                match (entries.get(&sum), exact) {
                    (Some(entry), Some(exact)) => self.precision.accepts(entry, &exact),
                    (Some(entry), None) => entry.form == Form::Undefined,
                    // An array of the right length has no room for the last sums.
                    (None, _) if program.makes(Mistake::NoOffset) => {
                        !labelled && entries.len() == program.dice * (program.sides - 1) + 1
                    }
                    // A map has no entry for a sum that the program never makes.
                    (None, exact) => {
                        program.makes(Mistake::FiveFaces)
                            && exact.is_some_and(|exact| exact.is_zero())
                    }
                }
            })
    }
}
