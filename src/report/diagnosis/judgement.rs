//! How far a student's program got, and what stopped it.

use std::{
    io::{self, Write},
    time::Duration,
};

use serde::Serialize;

use super::{
    verdict::{DiagnosisReport, VerdictJson},
    write_wrapped,
};
use crate::{
    diagnosis::{Diagnosis, EntryKind, MAX_BYTES, ProblemFunction, ReturnForm},
    distribution::Distribution,
    language::{Wording, t, text},
    report::{
        AboutDice,
        style::{Report, Style},
    },
};

/// The lines kept from each end of an error text. Java's cause is at the top, Python's at the bottom.
const ERROR_LINES: usize = 10;
const LONGEST_LINE: usize = 200;
/// With fewer dice, even trying every roll takes no time.
const BRUTE_FORCE_SLOWS_AT: u64 = 6;
/// All that GCC's library says of an index past the end of a vector.
const CPP_INDEX_CHECK: &str = "Assertion '__n < this->size()' failed";

/// The last run of a program: the first that failed, if any did.
pub struct Judgement {
    pub n: u64,
    pub truth: Distribution,
    /// The function that was called. None if the program printed its answer.
    pub function: Option<ProblemFunction>,
    pub outcome: RunOutcome,
}

pub enum RunOutcome {
    Answered(Box<Diagnosis>),
    Broke(Breakdown),
}

pub enum Breakdown {
    Compile {
        error: String,
    },
    /// The compiler ran for this long, or printed without end.
    EndlessBuild(Duration),
    /// The status as the system words it, and the program's error text.
    Crash {
        status: String,
        error: String,
    },
    Timeout(Duration),
    EndlessOutput,
    /// The function returned something other than the list that its name asks for.
    WrongReturn {
        function: ProblemFunction,
        returned: String,
    },
}

impl Breakdown {
    /// As JSON spells it.
    fn name(&self) -> &'static str {
        match self {
            Self::Compile { .. } | Self::EndlessBuild(_) => "compile",
            Self::Crash { .. } => "crash",
            Self::Timeout(_) => "timeout",
            Self::EndlessOutput => "endless-output",
            Self::WrongReturn { .. } => "return-value",
        }
    }

    fn explain(&self, n: u64, wording: Wording) -> String {
        match self {
            Self::Compile { .. } => t!(wording, "judge-compile"),
            Self::EndlessBuild(limit) => t!(wording, "judge-slow-build", seconds = limit.as_secs()),
            Self::Crash { error, .. } if error.contains(CPP_INDEX_CHECK) => {
                t!(wording, "judge-index")
            }
            Self::Crash { status, .. } => t!(wording, "judge-crash", status = status),
            Self::Timeout(limit) if n < BRUTE_FORCE_SLOWS_AT => {
                t!(wording, "judge-hang", seconds = limit.as_secs())
            }
            Self::Timeout(limit) => t!(wording, "judge-slow", seconds = limit.as_secs(), n = n),
            Self::EndlessOutput => t!(wording, "judge-endless", limit = MAX_BYTES >> 20),
            Self::WrongReturn { function, returned } => {
                let id =
                    if returned.is_empty() { "judge-never-returned" } else { "judge-returned" };
                t!(wording, id, function = function.name, form = asked_for(*function, wording))
            }
        }
    }

    /// The first and last lines of the program's own text, without control characters.
    fn excerpt(&self) -> Option<Vec<String>> {
        let (Self::Compile { error: text }
        | Self::Crash { error: text, .. }
        | Self::WrongReturn { returned: text, .. }) = self
        else {
            return None;
        };
        let mut lines: Vec<&str> = text.trim_end().lines().collect();
        if lines.len() > 2 * ERROR_LINES + 1 {
            lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["..."]);
        }
        let shown = |line: &str| text::cut(&text::printable(line), LONGEST_LINE, "...");
        Some(lines.into_iter().map(shown).collect())
    }
}

/// "a list of the chances of the sums n to 6n"
fn asked_for(function: ProblemFunction, wording: Wording) -> String {
    let id = match function.asks_for {
        ReturnForm::Chances => "form-chances",
        ReturnForm::Counts => "form-counts",
        ReturnForm::Pairs => "form-pairs",
    };
    t!(wording, id)
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        self.accepted().is_some()
    }

    fn accepted(&self) -> Option<&Diagnosis> {
        match &self.outcome {
            RunOutcome::Answered(diagnosis) if diagnosis.is_right() => Some(diagnosis),
            _ => None,
        }
    }

    /// Says in which form the answer was taken, and how closely it was checked.
    fn describe_accepted(&self, diagnosis: &Diagnosis, wording: Wording) -> String {
        let accepted =
            match (diagnosis.output.kind, diagnosis.places(), diagnosis.precision.figures()) {
                (EntryKind::Counts, _, None) => t!(wording, "accepted-counts"),
                (EntryKind::Counts, _, Some(figures)) => {
                    t!(wording, "accepted-rounded-counts", figures = figures)
                }
                (EntryKind::Chances, None, _) => t!(wording, "accepted-fractions"),
                (EntryKind::Chances, Some(places), _) => {
                    t!(wording, "accepted-chances", places = places)
                }
            };
        match self.function {
            Some(function) => {
                t!(wording, "judge-returns", function = function.name, accepted = accepted)
            }
            None => t!(wording, "judge-prints", accepted = accepted),
        }
    }
}

impl Report for Judgement {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (wording, passed) = (style.wording, self.n - u64::from(!self.is_right()));
        if passed > 0 {
            writeln!(out, "{}", t!(wording, "judge-right", last = passed))?;
        }
        if let Some(diagnosis) = self.accepted() {
            return write_wrapped(out, &self.describe_accepted(diagnosis, wording));
        }
        if !matches!(
            self.outcome,
            RunOutcome::Broke(Breakdown::Compile { .. } | Breakdown::EndlessBuild(_))
        ) {
            writeln!(out, "{}\n", t!(wording, "judge-fails", n = self.n))?;
        }
        match &self.outcome {
            RunOutcome::Answered(diagnosis) => {
                DiagnosisReport { diagnosis, truth: &self.truth }.text(style, out)
            }
            RunOutcome::Broke(breakdown) => {
                write_wrapped(out, &breakdown.explain(self.n, wording))?;
                let mut lines = breakdown.excerpt().into_iter().flatten();
                lines.try_for_each(|line| writeln!(out, "  {}", wording.plain(&line)))
            }
        }
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        let function = self.function.map(|function| function.name);
        let json = JudgementJson { n: self.n, function, ..JudgementJson::default() };
        let json = match &self.outcome {
            RunOutcome::Answered(diagnosis) => JudgementJson {
                verdict: DiagnosisReport { diagnosis, truth: &self.truth }.fields(style),
                form: Some(diagnosis.output.kind),
                places: diagnosis.places(),
                ..json
            },
            RunOutcome::Broke(breakdown) => JudgementJson {
                verdict: VerdictJson {
                    dice: self.truth.pool().to_string(),
                    ..VerdictJson::default()
                },
                failure: Some(breakdown.name()),
                error: breakdown.excerpt().map(|lines| lines.join("\n")),
                ..json
            },
        };
        AboutDice::new(self.truth.pool(), json)
    }
}

#[derive(Default, Serialize)]
struct JudgementJson {
    #[serde(flatten)]
    verdict: VerdictJson,
    n: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    function: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<EntryKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}
