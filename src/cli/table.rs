//! The `table` command.

use super::{
    environment,
    failure::Failure,
    input::{DiceArgs, digits, good_to, one_of},
    output::print,
    progress::{self, Progress},
};
use crate::{
    count::cost,
    dice::Pool,
    distribution::stream::Stream,
    language::{Wording, t},
    report::table::{Digits, Format},
};

/// Print every possible sum, with its ways and its chance
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope table 2d6 --format csv")]
pub struct Args {
    #[command(flatten)]
    dice: DiceArgs,
    /// How to write the table
    #[arg(long, value_parser = one_of::<Format>(), default_value_t, ignore_case = true)]
    format: Format,
    /// Significant digits in csv and json, and decimal places in the others
    #[arg(long, value_name = "N", value_parser = digits, allow_negative_numbers = true)]
    digits: Option<usize>,
    /// Give each chance as a reduced fraction, with E(X) and Var(X)
    #[arg(long)]
    fractions: bool,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    write(&args.dice.pool()?, args.format, args.digits, args.fractions, wording)
}

/// The table as text, which stands in for the explorer when there is no screen.
pub fn plain(pool: &Pool, wording: Wording) -> Result<(), Failure> {
    write(pool, Format::Text, None, false, wording)
}

fn write(
    pool: &Pool,
    format: Format,
    digits: Option<usize>,
    fractions: bool,
    wording: Wording,
) -> Result<(), Failure> {
    if matches!(format.digits(), Digits::Significant(_)) && digits == Some(0) {
        return Err(Failure::input(t!(wording, "digits-zero")));
    }
    let pool = &good_to(format.significant(digits), pool, wording)?;
    let dice = progress::counting(wording, || {
        let reducing = |limbs| if fractions { 3.0 * cost::reduce(limbs) } else { 0.0 };
        Stream::for_table(pool, |limbs| format.row_work(digits, limbs) + reducing(limbs))
    })?;
    // Rows that scroll past on the terminal are progress enough.
    let progress = Progress::new(
        t!(wording, "progress-rows"),
        dice.most_sums(),
        !environment::output_is_terminal(),
    );
    let (fractions, wording) = (fractions.then(|| dice.moments()), wording.about(pool));
    print(|out| format.write(&dice, digits, fractions, wording, &|rows| progress.show(rows), out))
}
