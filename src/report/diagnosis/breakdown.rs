//! The ways in which a student's program can fail to give an answer.

use std::{process::ExitStatus, time::Duration};

use crate::{
    diagnosis::{Case, MAX_BYTES, ProblemFunction, ReturnForm},
    language::{Wording, t, text},
};

/// The lines kept from each end of an error text. Java's cause is at the top, Python's at the bottom.
const ERROR_LINES: usize = 10;
const LONGEST_LINE: usize = 200;
/// With fewer dice, even trying every roll takes no time.
const BRUTE_FORCE_SLOWS_AT: u64 = 6;
/// The advice for a crash whose error text has one of these in it.
const KNOWN_CRASHES: [(&str, &[&str]); 3] = [
    (
        "judge-index",
        &["__n < this->size()", "out of bounds", "-buffer-", "index out of range", "OutOfBounds"],
    ),
    ("judge-deep", &["RecursionError", "StackOverflow", "stack-overflow", "call stack size"]),
    ("judge-no-memory", &["MemoryError", "bad_alloc", "out of memory"]),
];

/// JSON has its name.
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Breakdown {
    /// The compiler's error text.
    Compile(String),
    /// The compiler went past a limit. This one is its limit of time.
    #[strum(serialize = "compile")]
    EndlessBuild(Duration),
    /// The status, and the program's error text.
    Crash(ExitStatus, String),
    Timeout(Duration),
    /// It held more than this many bytes.
    Memory(u64),
    EndlessOutput,
    /// The function returned this, which is not what its name asks for.
    ReturnValue(ProblemFunction, String),
}

impl Breakdown {
    pub(super) fn explain(&self, case: Case, wording: Wording) -> String {
        match self {
            Self::Compile(_) => t!(wording, "judge-compile"),
            Self::EndlessBuild(limit) => t!(wording, "judge-slow-build", seconds = limit.as_secs()),
            Self::Crash(status, error) => {
                let has_sign = |signs: &[&str]| signs.iter().any(|sign| error.contains(sign));
                let known = KNOWN_CRASHES.iter().find(|(_, signs)| has_sign(signs));
                t!(wording, known.map_or("judge-crash", |(id, _)| id), status = status)
            }
            Self::Timeout(limit) if case.dice < BRUTE_FORCE_SLOWS_AT => {
                t!(wording, "judge-hang", seconds = limit.as_secs())
            }
            Self::Timeout(limit) => {
                t!(wording, "judge-slow", seconds = limit.as_secs(), n = case.dice, k = case.sides)
            }
            Self::Memory(limit) => t!(wording, "judge-memory", limit = limit >> 20),
            Self::EndlessOutput => t!(wording, "judge-endless", limit = MAX_BYTES >> 20),
            Self::ReturnValue(function, returned) => {
                let id =
                    if returned.is_empty() { "judge-never-returned" } else { "judge-returned" };
                let form = match function.asks_for {
                    ReturnForm::Chances => "form-chances",
                    ReturnForm::Counts => "form-counts",
                    ReturnForm::Pairs => "form-pairs",
                    ReturnForm::WaysToTarget => "form-integer",
                };
                t!(wording, id, function = function.signature(), form = t!(wording, form))
            }
        }
    }

    /// The line that is likeliest to say what went wrong.
    pub fn cause(&self) -> String {
        let lines = self.excerpt().unwrap_or_default();
        let named = lines.iter().find(|line| line.to_lowercase().contains("error"));
        named.or(lines.last()).map_or(self.into(), |line| line.trim()).to_owned()
    }

    /// The first and last lines of the program's own text, without control characters.
    pub(super) fn excerpt(&self) -> Option<Vec<String>> {
        let (Self::Compile(text) | Self::Crash(_, text) | Self::ReturnValue(_, text)) = self else {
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
