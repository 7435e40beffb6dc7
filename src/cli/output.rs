//! How commands write their results.

use std::io::{self, BufWriter, Write};

use clap::Arg;

use super::{
    failure::Failure,
    input::{digits, one_among},
};
use crate::{
    language::{Wording, t},
    report::style::{Format, Report, Style},
};

/// The formats of a table that has a row for each pool.
pub const ROW_FORMATS: &[Format] = &[Format::Text, Format::Csv, Format::Json, Format::Markdown];

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Output {
    /// How to write the answer
    #[arg(long, value_parser = one_among(&[Format::Text, Format::Json]), default_value_t, ignore_case = true)]
    pub format: Format,
    /// Significant digits in json, and decimal places in text
    #[arg(long, value_name = "N", value_parser = digits, allow_negative_numbers = true)]
    pub digits: Option<usize>,
}

/// Adapts the flags of [`Output`] to a command that prints a table in one of `formats`.
pub fn for_a_table(formats: &'static [Format]) -> impl Fn(Arg) -> Arg {
    move |arg| match arg.get_id().as_str() {
        "format" => arg.value_parser(one_among(formats)).help("How to write the table"),
        "digits" => {
            arg.help("Significant digits in csv and json, and decimal places in the others")
        }
        _ => arg,
    }
}

impl Output {
    pub fn style(self, wording: Wording) -> Result<Style, Failure> {
        let style = Style { format: self.format, digits: self.digits, wording };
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
    let (style, answer) = (output.style(wording)?, work()?);
    print(|out| answer.write(style, out))
}

/// Writes a result to standard output.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
}
