//! The `table` command.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{
    environment,
    failure::Failure,
    input::{Dice, digits},
    output::print,
    progress::Progress,
};
use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::Options,
    language::{Wording, t},
    report::table::{Digits, FORMATS, Format},
};

/// Print every possible sum, with its ways and its chance
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope table 2d6 --format csv")]
pub struct Args {
    #[command(flatten)]
    dice: Dice,
    /// How to write the table
    #[arg(long, default_value = FORMATS[0].name, value_parser = table_format(), ignore_case = true)]
    format: Format,
    /// Significant digits in csv and json, and decimal places in the others
    #[arg(long, value_name = "N", value_parser = digits, allow_negative_numbers = true)]
    digits: Option<usize>,
}

pub fn run(args: &Args, Options { wording, .. }: Options) -> Result<(), Failure> {
    write(&args.dice.pool()?, args.format, args.digits, wording)
}

/// The table as text, which stands in for the explorer when there is no screen.
pub fn plain(pool: &Pool, wording: Wording) -> Result<(), Failure> {
    write(pool, FORMATS[0], None, wording)
}

fn write(
    pool: &Pool,
    format: Format,
    digits: Option<usize>,
    wording: Wording,
) -> Result<(), Failure> {
    if matches!(format.digits, Digits::Significant(_)) && digits == Some(0) {
        return Err(Failure::input(t!(wording, "digits-zero")));
    }
    let distribution = Distribution::of(pool)?;
    // Rows that scroll past on the terminal are progress enough.
    let progress = Progress::new(
        t!(wording, "progress-rows"),
        distribution.row().len() as u64,
        !environment::output_is_terminal(),
    );
    print(|out| format.write(&distribution, digits, wording, &|rows| progress.show(rows), out))
}

fn table_format() -> impl TypedValueParser<Value = Format> {
    let named = |name: String| {
        *FORMATS
            .iter()
            .find(|format| format.name.eq_ignore_ascii_case(&name))
            .unwrap_or(&FORMATS[0])
    };
    PossibleValuesParser::new(FORMATS.iter().map(|format| format.name)).map(named)
}
