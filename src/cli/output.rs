//! How commands write their results.

use std::{
    cell::Cell,
    io::{self, BufWriter, Write},
};

use super::{
    failure::Failure,
    input::{digits, one_of},
};
use crate::{
    language::{Wording, t},
    number::PLACES,
    report::{
        MACHINE_DIGITS,
        pool_table::{RowsFormat, RowsStyle},
        style::{Report, Style},
    },
};

#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// How to write the answer
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: AnswerFormat,
    /// Significant digits in json, and decimal places in text
    #[arg(long, value_name = "N", value_parser = digits, allow_negative_numbers = true)]
    pub digits: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum AnswerFormat {
    #[default]
    Text,
    Json,
}

/// How a command that prints a row for each pool is to write them.
#[derive(clap::Args, Clone, Copy)]
pub struct RowsOutput {
    /// How to write the table
    #[arg(long, value_parser = one_of::<RowsFormat>(), default_value_t, ignore_case = true)]
    pub format: RowsFormat,
    /// Significant digits in csv and json, and decimal places in the others
    #[arg(long, value_name = "N", value_parser = digits, allow_negative_numbers = true)]
    pub digits: Option<usize>,
}

impl Output {
    /// The significant digits that a chance is written with.
    pub fn significant(self) -> usize {
        match self.format {
            AnswerFormat::Text => self.digits.unwrap_or(PLACES) + 2,
            AnswerFormat::Json => self.digits.unwrap_or(MACHINE_DIGITS),
        }
    }
}

impl RowsOutput {
    pub fn style(self, wording: Wording) -> Result<RowsStyle, Failure> {
        let style = RowsStyle::new(self.format, self.digits, wording);
        match style.significant() {
            0 => Err(Failure::input(t!(wording, "digits-zero"))),
            _ => Ok(style),
        }
    }
}

/// Checks how the answer is wanted, and only then works it out and prints it.
pub fn answer<A: Report>(
    output: Output,
    wording: Wording,
    work: impl FnOnce() -> Result<A, Failure>,
) -> Result<(), Failure> {
    if output.format == AnswerFormat::Json && output.digits == Some(0) {
        return Err(Failure::input(t!(wording, "digits-zero")));
    }
    let answer = work()?;
    let style = Style { wording, digits: output.digits, shortened: &Cell::new(false) };
    print(|out| match output.format {
        AnswerFormat::Text => answer.text(style, out),
        AnswerFormat::Json => {
            serde_json::to_writer(&mut *out, &answer.json(style))?;
            writeln!(out)
        }
    })
}

/// Writes a result to standard output.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
}
