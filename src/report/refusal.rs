//! Says which limit was passed, and what would fit.

use std::fmt;

use crate::{
    count::{Halt, cost},
    distribution::LimitError,
    language::{Wording, t, text},
};

pub fn cause(halt: Halt, wording: Wording) -> String {
    match halt {
        Halt::Memory => t!(wording, "limit-memory", limit = cost::MAX_BYTES >> 30),
        Halt::Time => t!(wording, "limit-time"),
        Halt::Digits => t!(wording, "limit-digits", limit = cost::MAX_DIGITS),
        Halt::NoRoom => t!(wording, "limit-no-room"),
        Halt::Abandoned => t!(wording, "limit-abandoned"),
    }
}

pub fn refusal(error: &LimitError, wording: Wording) -> String {
    let cause = cause(error.halt, wording);
    match &error.fits {
        Some(group) => {
            let dice = text::cut(&group.to_string(), 40, "…");
            t!(wording, "limit-would-fit", cause = cause, dice = dice)
        }
        None => t!(wording, "limit-use-fewer", cause = cause),
    }
}

impl fmt::Display for LimitError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&refusal(self, Wording::default()))
    }
}

impl std::error::Error for LimitError {}
