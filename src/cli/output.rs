//! How commands write their results.

use std::io::{self, BufWriter, Write};

use clap::Arg;

use super::{
    failure::{Failure, require},
    input::{one_among, within},
};
use crate::{
    language::{Wording, msg},
    report::{
        MAX_DIGITS,
        style::{Format, Report, Style},
    },
};

/// The formats of a table that has a row for each pool.
pub const ROW_FORMATS: &[Format] = &[Format::Text, Format::Csv, Format::Json, Format::Markdown];

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Output {
    /// How to write the answer
    #[arg(long, value_parser = one_among(&[Format::Text, Format::Json]), default_value_t, ignore_case = true)]
    pub format: Format,
    /// Significant digits in json, and decimal places in text
    #[arg(long, value_name = "N", value_parser = within(0..=MAX_DIGITS, "bad-digits"))]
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
        require(style.significant() > 0, msg!("digits-zero")).map(|()| style)
    }

    /// Checks how the answer is wanted, and only then works it out and prints it.
    pub fn answer<A: Report>(
        self,
        wording: Wording,
        work: impl FnOnce(Style) -> Result<A, Failure>,
    ) -> Result<(), Failure> {
        let style = self.style(wording)?;
        let answer = work(style).map_err(|failure| failure.worded(wording))?;
        print(|out| answer.write(style, out))
    }
}

pub fn print_line(line: &str) -> Result<(), Failure> {
    print(|out| writeln!(out, "{line}"))
}

/// Writes a result to standard output.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).or_else(unless_pipe_closed)
}

/// A reader such as `head` may close the pipe early, which is not a failure.
pub fn unless_pipe_closed(error: io::Error) -> Result<(), Failure> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(Failure::Output(error)) }
}
