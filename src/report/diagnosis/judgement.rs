//! How far a student's program got, and what stopped it.

use std::io::{self, Write};

use super::{
    Breakdown, target,
    verdict::{verdict_json, wrong_entry},
    write_wrapped,
};
use crate::{
    diagnosis::{Case, Diagnosis, EntryKind, MODULUS, ProblemFunction, ReturnedWays},
    language::{Wording, t},
    number,
    report::{
        json::Object,
        style::{Report, Style},
    },
};

/// The last case that a program was tried on: the first that failed, if any did.
pub struct Judgement {
    pub case: Case,
    /// The function that was called. None if the program printed its answer.
    pub function: Option<ProblemFunction>,
    pub outcome: RunOutcome,
    /// The number of cases that came before this one.
    pub passed: usize,
    /// The call just before, if the case fails after it but is right in a process of its own.
    pub spoilt_after: Option<Case>,
}

pub enum RunOutcome {
    Answered(Box<Diagnosis>),
    Counted(ReturnedWays),
    Broke(Breakdown),
}

/// `n = 2`, or `n = 2, k = 6, target = 7`
fn spelled(Case { dice, sides, target }: Case) -> String {
    match target {
        Some(target) => format!("n = {dice}, k = {sides}, target = {target}"),
        None => format!("n = {dice}"),
    }
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        match &self.outcome {
            RunOutcome::Answered(diagnosis) => diagnosis.is_right(),
            RunOutcome::Counted(answer) => answer.is_right(),
            RunOutcome::Broke(_) => false,
        }
    }

    /// "✓ Right for n = 1 to 11." None if nothing was right.
    fn describe_passed(&self, wording: Wording) -> Option<String> {
        let (case, failed) = (spelled(self.case), !self.is_right());
        Some(match self.case.target {
            _ if self.spoilt_after.is_some() => t!(wording, "judge-right-alone", case = case),
            _ if failed && self.passed == 0 => return None,
            None => t!(wording, "judge-right", last = self.case.dice - u64::from(failed)),
            Some(_) if failed => t!(wording, "judge-right-before", count = self.passed),
            Some(_) => t!(wording, "judge-right-cases", count = self.passed + 1, case = case),
        })
    }

    /// Says in which form the answer was taken, and how closely it was checked.
    fn describe_accepted(&self, wording: Wording) -> String {
        let accepted = match &self.outcome {
            RunOutcome::Answered(diagnosis) => {
                match (diagnosis.output.kind, diagnosis.places(), diagnosis.figures()) {
                    (EntryKind::Counts, _, None) => t!(wording, "accepted-counts"),
                    (EntryKind::Counts, _, Some(figures)) => {
                        t!(wording, "accepted-rounded-counts", figures = figures)
                    }
                    (EntryKind::Chances, None, _) => t!(wording, "accepted-fractions"),
                    (EntryKind::Chances, Some(places), _) => {
                        t!(wording, "accepted-chances", places = places)
                    }
                }
            }
            _ => t!(wording, "accepted-remainders", modulus = number::grouped(MODULUS)),
        };
        match self.function {
            Some(function) => {
                t!(wording, "judge-returns", function = function.signature(), accepted = accepted)
            }
            None => t!(wording, "judge-prints", accepted = accepted),
        }
    }

    /// What was wrong. Unless `advises`, nothing is said of where such a bug usually lies.
    fn write_failure(&self, advises: bool, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let wording = style.wording;
        match &self.outcome {
            RunOutcome::Answered(diagnosis) if advises => diagnosis.text(style, out),
            RunOutcome::Answered(diagnosis) => diagnosis.write_verdict(wording, out),
            RunOutcome::Counted(answer) => {
                target::write_values(answer, wording, out)?;
                if advises { target::write_advice(answer, self.case, wording, out) } else { Ok(()) }
            }
            RunOutcome::Broke(breakdown) => {
                write_wrapped(out, &breakdown.explain(self.case, wording))?;
                let mut lines = breakdown.excerpt().into_iter().flatten();
                lines.try_for_each(|line| writeln!(out, "  {}", wording.plain(&line)))
            }
        }
    }
}

impl Report for Judgement {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (wording, case) = (style.wording, spelled(self.case));
        if let Some(passed) = self.describe_passed(wording) {
            writeln!(out, "{passed}")?;
        }
        if self.is_right() {
            return write_wrapped(out, &self.describe_accepted(wording));
        }
        if let Some(before) = self.spoilt_after {
            writeln!(out, "{}\n", t!(wording, "judge-fails-after", case = spelled(before)))?;
            self.write_failure(false, style, out)?;
            writeln!(out)?;
            return write_wrapped(out, &t!(wording, "judge-leftover-state"));
        }
        match self.outcome {
            RunOutcome::Broke(Breakdown::Compile(_) | Breakdown::EndlessBuild(_)) => {}
            _ => writeln!(out, "{}\n", t!(wording, "judge-fails", case = case))?,
        }
        self.write_failure(true, style, out)
    }

    fn json(&self, style: Style) -> Object<'_> {
        let cause = self.spoilt_after.map(|_| "leftover-state");
        let (is_right, pool, causes) = (self.is_right(), self.case.pool(), cause.as_slice());
        let (mut form, mut places, mut breakdown) = (None, None, None);
        let verdict = match &self.outcome {
            RunOutcome::Answered(diagnosis) => {
                (form, places) = (Some(diagnosis.output.kind), diagnosis.places());
                diagnosis.fields(cause, style)
            }
            RunOutcome::Counted(answer) => {
                form = Some(EntryKind::Counts);
                let (got, right) = (answer.returned.to_string(), answer.expected().to_string());
                let entry = (!is_right).then(|| wrong_entry(answer.target, got.into(), right));
                verdict_json(is_right, &pool, entry, causes, None)
            }
            RunOutcome::Broke(broke) => {
                breakdown = Some(broke);
                verdict_json(is_right, &pool, None, causes, None)
            }
        };
        verdict
            .with("n", self.case.dice)
            .with_some("k", self.case.target.map(|_| self.case.sides))
            .with_some("target", self.case.target)
            .with_some("function", self.function.map(|function| function.name))
            .with_some("form", form)
            .with_some("places", places)
            .with_some("failure", breakdown.map(<&str>::from))
            .with_some("error", breakdown.and_then(Breakdown::excerpt).map(|it| it.join("\n")))
    }
}
