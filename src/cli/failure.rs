//! Tells the user what went wrong, and chooses the exit status.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{
    count::Halt,
    dice::ParseError,
    distribution::LimitError,
    language::{Wording, t, text},
    report::{pointer::point_at, refusal::refusal},
};

const BAD_INPUT: u8 = 2;
const FAILED: u8 = 1;
const LONGEST_LINE: usize = 200;

pub enum Failure {
    Notation {
        typed: String,
        error: ParseError,
    },
    Limit(LimitError),
    /// Any other bad input: the cause, then any lines that show the place.
    Input(Vec<String>),
    /// Arguments that clap refused: the cause, and then advice laid out in lines.
    Usage(Vec<String>),
    /// Standard output could not be written.
    Output(io::Error),
    Other(String),
    /// What was checked is wrong. The report has said so, and only the status is left to give.
    Wrong,
}

impl From<LimitError> for Failure {
    fn from(error: LimitError) -> Self {
        Self::Limit(error)
    }
}

impl Failure {
    pub fn input(cause: String) -> Self {
        Self::Input(vec![cause])
    }

    pub fn report(self, wording: Wording) -> ExitCode {
        let (status, lines) = match self {
            Self::Notation { typed, error } => {
                let place = (error.span().end > 0).then(|| point_at(&typed, error.span(), wording));
                (
                    BAD_INPUT,
                    [wording.say(&error.message)]
                        .into_iter()
                        .chain(place.into_iter().flatten())
                        .collect(),
                )
            }
            Self::Limit(error) => (
                if error.halt == Halt::NoRoom { FAILED } else { BAD_INPUT },
                vec![refusal(&error, wording)],
            ),
            Self::Input(lines) => (BAD_INPUT, lines),
            Self::Usage(lines) => (BAD_INPUT, vec![lines.join("\n")]),
            // A reader such as `head` may close the pipe early, which is not a failure.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (
                FAILED,
                vec![t!(
                    wording,
                    "cannot-write",
                    path = t!(wording, "standard-output"),
                    cause = error
                )],
            ),
            Self::Other(cause) => (FAILED, vec![cause]),
            Self::Wrong => return ExitCode::from(FAILED),
        };
        complain(&format!("{}: {}", t!(wording, "error"), lines.join("\n  ")));
        ExitCode::from(status)
    }
}

/// An argument, short enough to repeat in a message.
pub fn excerpt(argument: impl ToString) -> String {
    text::cut(&text::printable(&argument.to_string()), LONGEST_LINE, "...")
}

/// Something worth knowing that is not a result.
pub fn note(text: &str, wording: Wording) {
    complain(&format!("{}: {text}", t!(wording, "note")));
}

/// Errors are ignored here: if standard error fails, there is nowhere to report that.
fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
