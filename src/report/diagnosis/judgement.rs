//! How far a student's program got, and what stopped it.

use std::{
    io::{self, Write},
    time::Duration,
};

use serde::Serialize;

use super::verdict::{Verdict, VerdictJson, write_wrapped};
use crate::{
    diagnosis::{Diagnosis, MAX_BYTES},
    distribution::Distribution,
    language::{Wording, t, text},
    report::{
        AboutDice,
        answer::{Answer, Style},
    },
};

/// The lines kept from each end of an error text. Java's cause is at the top, Python's at the bottom.
const ERROR_LINES: usize = 10;
const LONGEST_LINE: usize = 200;
/// With fewer dice, even trying every roll takes no time.
const BRUTE_FORCE_SLOWS_AT: u64 = 6;

/// The last run of a program: the first that failed, if any did.
pub struct Judgement {
    pub n: u64,
    pub truth: Distribution,
    pub outcome: RunOutcome,
}

pub enum RunOutcome {
    Answered(Diagnosis),
    Broke(Breakdown),
}

pub enum Breakdown {
    /// The status as the system words it, and the program's error text.
    Crash {
        status: String,
        error: String,
    },
    Timeout(Duration),
    EndlessOutput,
}

impl Breakdown {
    /// As JSON spells it.
    fn name(&self) -> &'static str {
        match self {
            Self::Crash { .. } => "crash",
            Self::Timeout(_) => "timeout",
            Self::EndlessOutput => "endless-output",
        }
    }
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        matches!(&self.outcome, RunOutcome::Answered(diagnosis) if diagnosis.is_right())
    }

    fn explain(&self, breakdown: &Breakdown, wording: Wording) -> String {
        match breakdown {
            Breakdown::Crash { status, .. } => t!(wording, "judge-crash", status = status),
            Breakdown::Timeout(limit) if self.n < BRUTE_FORCE_SLOWS_AT => {
                t!(wording, "judge-hang", seconds = limit.as_secs())
            }
            Breakdown::Timeout(limit) => {
                t!(wording, "judge-slow", seconds = limit.as_secs(), n = self.n)
            }
            Breakdown::EndlessOutput => t!(wording, "judge-endless", limit = MAX_BYTES >> 20),
        }
    }
}

/// The first and last lines of an error text, without control characters.
fn excerpt(error: &str) -> Vec<String> {
    let mut lines: Vec<&str> = error.trim_end().lines().collect();
    if lines.len() > 2 * ERROR_LINES + 1 {
        lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["..."]);
    }
    lines.into_iter().map(|line| text::cut(&text::printable(line), LONGEST_LINE, "...")).collect()
}

impl Answer for Judgement {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (wording, passed) = (style.wording, self.n - u64::from(!self.is_right()));
        if passed > 0 {
            writeln!(out, "{}", t!(wording, "judge-right", last = passed))?;
        }
        if self.is_right() {
            return Ok(());
        }
        writeln!(out, "{}\n", t!(wording, "judge-fails", n = self.n))?;
        match &self.outcome {
            RunOutcome::Answered(diagnosis) => {
                Verdict { diagnosis, truth: &self.truth }.text(style, out)
            }
            RunOutcome::Broke(breakdown) => {
                write_wrapped(out, &self.explain(breakdown, wording))?;
                let Breakdown::Crash { error, .. } = breakdown else { return Ok(()) };
                excerpt(error)
                    .iter()
                    .try_for_each(|line| writeln!(out, "  {}", wording.plain(line)))
            }
        }
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        let verdict = match &self.outcome {
            RunOutcome::Answered(diagnosis) => {
                Verdict { diagnosis, truth: &self.truth }.fields(style)
            }
            RunOutcome::Broke(_) => {
                VerdictJson { dice: self.truth.pool().to_string(), ..VerdictJson::default() }
            }
        };
        let mut json = JudgementJson { verdict, n: self.n, failure: None, error: None };
        if let RunOutcome::Broke(breakdown) = &self.outcome {
            json.failure = Some(breakdown.name());
            if let Breakdown::Crash { error, .. } = breakdown {
                json.error = Some(excerpt(error).join("\n"));
            }
        }
        AboutDice::new(self.truth.pool(), json)
    }
}

#[derive(Serialize)]
struct JudgementJson {
    #[serde(flatten)]
    verdict: VerdictJson,
    n: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}
