//! Tells the user what went wrong, and chooses the exit status.

use std::{
    io::{self, Write},
    ops::Range,
    process::ExitCode,
};

use crate::{
    count::Halt,
    dice::ParseError,
    distribution::LimitError,
    language::{Message, Wording, t, text},
    question::Refusal,
    report::{pointer::point_at, question::refusal},
};

const BAD_INPUT: u8 = 2;
const FAILED: u8 = 1;
const LONGEST_LINE: usize = 200;

pub enum Failure {
    /// Bad input: the cause, then any lines that show the place.
    Input(Vec<String>),
    /// These two are bad input too, but are not yet [in words](Self::worded).
    Refused(Refusal),
    Notation(String, ParseError),
    /// Standard output could not be written.
    Output(io::Error),
    Other(String),
    /// What was checked is wrong. The report has said so, and only the status is left to give.
    Wrong,
}

/// This takes a [`Message`] and a [`LimitError`] too.
impl<T: Into<Refusal>> From<T> for Failure {
    fn from(cause: T) -> Self {
        Self::Refused(cause.into())
    }
}

/// Refuses the input unless the condition `holds`.
pub fn require(holds: bool, otherwise: Message) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

impl Failure {
    pub fn input(cause: String) -> Self {
        Self::Input(vec![cause])
    }

    /// Some `lines` about what was `typed`, and then the place that they mean.
    pub fn pointing(lines: Vec<String>, typed: &str, span: Range<usize>, wording: Wording) -> Self {
        let place = (span.end > 0).then(|| point_at(typed, span, wording));
        Self::Input(lines.into_iter().chain(place.into_iter().flatten()).collect())
    }

    /// Puts the cause into words. Whoever knows the dice does so first, to call their sum by its name.
    pub fn worded(self, wording: Wording) -> Self {
        match self {
            Self::Refused(why @ Refusal::Dice(LimitError { halt: Halt::NoRoom, .. })) => {
                Self::Other(refusal(&why, wording))
            }
            Self::Refused(why) => Self::input(refusal(&why, wording)),
            Self::Notation(typed, error) => {
                Self::pointing(vec![wording.say(&error.message)], &typed, error.span(), wording)
            }
            Self::Output(error) => {
                let path = t!(wording, "standard-output");
                Self::Other(t!(wording, "cannot-write", path = path, cause = error))
            }
            other => other,
        }
    }

    pub fn report(self, wording: Wording) -> ExitCode {
        let (status, cause) = match self.worded(wording) {
            Self::Input(lines) => (BAD_INPUT, lines.join("\n  ")),
            Self::Other(cause) => (FAILED, cause),
            _ => return ExitCode::from(FAILED),
        };
        complain(&format!("{}: {cause}", t!(wording, "error")));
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
