//! Finds the known mistakes that print the same as a wrong output.

use std::mem::discriminant;

use super::{Diagnosis, DifferencePattern, EntryKind, Form, PrintedAnswer};
use crate::trace::{self, Machine, Mistake, Program, Value};

/// The mistakes that are made in dividing by the total, and so leave the counts right.
const MISTAKES_IN_DIVIDING: [Mistake; 3] =
    [Mistake::WrongTotal, Mistake::SaturatedTotal, Mistake::IntegerDivision];

impl Diagnosis {
    /// Whether the same program's output for one more die could change this diagnosis.
    pub fn is_in_doubt(&self) -> bool {
        // The six equal numbers of one die can fit a mistake or a pattern by coincidence.
        let rests_on_one_die = self.truth.pool().dice() == 1 && !self.is_right();
        // A program with n fixed at 1 prints, for two dice, what one that reads the wrong row does.
        let may_ignore_n =
            self.patterns.iter().any(|it| matches!(it, DifferencePattern::OtherN(_)));
        self.is_all_ones() || self.suspects.len() > 1 || rests_on_one_die || may_ignore_n
    }

    /// Ones are ambiguous: they are the right counts for one die, or wrong chances.
    fn is_all_ones(&self) -> bool {
        self.output.entries.values().all(|entry| entry.label() == Some(1))
    }

    /// Revises this diagnosis by the `next` output of the same program, which is for one more die.
    pub fn compare_with_next(&mut self, next: &Self) {
        if self.is_all_ones() && self.output.kind != next.output.kind {
            let output = PrintedAnswer { kind: next.output.kind, ..self.output.clone() };
            *self = Self::new(output, &self.truth, false);
        }
        if next.is_right() || trace::mistaken_runs(next.truth.pool()).is_some() {
            self.suspects.retain(|own| next.suspects.iter().any(|it| it.mistake == own.mistake));
        }
        // A program with n fixed at 2 is right the next time.
        if !next.is_right() {
            self.patterns
                .retain(|own| next.patterns.iter().any(|it| discriminant(it) == discriminant(own)));
        }
    }

    /// Drops the mistakes that would have shown in the `previous` output, which was right.
    pub fn compare_with_previous(&mut self, previous: &Self) {
        if self.suspects.is_empty() {
            return;
        }
        let harmless_so_far = previous.find_suspects();
        // Reading the wrong row may not show with one die, if both rows start with the same numbers.
        self.suspects.retain(|suspect| {
            suspect.makes(Mistake::WrongRow)
                || harmless_so_far.iter().any(|it| it.mistake == suspect.mistake)
        });
    }

    /// There are none for dice that the mistakes can't be run with.
    pub(super) fn find_suspects(&self) -> Vec<Program> {
        let runs = trace::mistaken_runs(self.truth.pool()).into_iter().flatten();
        let alike = runs.filter(|run| self.is_printed_by(run) || self.is_other_row_of(run));
        let mut suspects: Vec<_> = alike.map(|run| run.program).collect();
        suspects.dedup_by_key(|program| program.mistake);
        // With one die the wrong row is all zeros. Integer division is the commoner cause of those.
        suspects.sort_by_key(|program| program.makes(Mistake::WrongRow));
        suspects
    }

    /// Whether the output is the whole row for one die fewer, with that row's length and total.
    fn is_other_row_of(&self, run: &Machine) -> bool {
        let Program { dice, sides, .. } = run.program;
        if !run.program.makes(Mistake::WrongRow) || dice == 1 {
            return false;
        }
        let cells = (dice - 1..=(dice - 1) * sides).map(|sum| run.value(run.answer_row(), sum));
        self.lists(&Vec::from_iter(cells.filter_map(|cell| cell.exact()?.trunc().try_into().ok())))
    }

    fn is_printed_by(&self, run: &Machine) -> bool {
        let program = run.program;
        let PrintedAnswer { kind, labelled, entries } = &self.output;
        let errs_in_dividing = MISTAKES_IN_DIVIDING.into_iter().any(|it| program.makes(it));
        if *kind == EntryKind::Counts && errs_in_dividing {
            return false;
        }
        let sums = program.dice as i64..(program.dice + run.answer.len()) as i64;
        let has_nothing_more =
            entries.iter().all(|(sum, entry)| sums.contains(sum) || (*labelled && entry.is_zero()));
        has_nothing_more
            && sums.zip(&run.answer).all(|(sum, value)| self.entry_matches(sum, value, program))
    }

    /// Whether the entry for `sum`, or its absence, fits the `value` that `program` gives there.
    fn entry_matches(&self, sum: i64, value: &Value, program: Program) -> bool {
        let PrintedAnswer { kind, labelled, entries } = &self.output;
        let exact = match (kind, value) {
            (EntryKind::Counts, Value::Ratio(count, _)) => Some(count.clone().into()),
            _ => value.exact().map(|exact| exact.relax()),
        };
        match (entries.get(&sum), exact) {
            (Some(entry), Some(exact)) => self.tolerated(entry).could_be(&exact),
            (Some(entry), None) => entry.form == Form::Undefined,
            // An array of the right length has no room for the last sums.
            (None, _) if program.makes(Mistake::NoOffset) => {
                !labelled && entries.len() == program.dice * (program.sides - 1) + 1
            }
            // A map has no entry for a sum that the program never makes.
            (None, exact) => {
                program.makes(Mistake::FiveFaces) && exact.is_some_and(|exact| exact.is_zero())
            }
        }
    }
}
