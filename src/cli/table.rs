//! The `table` command.

use super::{
    environment,
    failure::Failure,
    input::{DiceArgs, good_to},
    output::{Output, for_a_table, print},
    progress::{self, Progress},
};
use crate::{
    count::cost,
    dice::Pool,
    distribution::stream::Stream,
    language::{Wording, t},
    named::Named,
    report::{
        style::{Format, Report},
        table::{SumTable, row_work},
    },
};

/// Print every possible sum, with its ways and its chance
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope table 2d6 --format csv")]
#[command(mut_args = for_a_table(Format::ALL))]
pub struct Args {
    #[command(flatten)]
    dice: DiceArgs,
    #[command(flatten)]
    output: Output,
    /// Give each chance as a reduced fraction, with E(X) and Var(X)
    #[arg(long)]
    fractions: bool,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    write(&args.dice.pool()?, args.output, args.fractions, wording)
}

/// The table as text, which stands in for the explorer when there is no screen.
pub fn plain(pool: &Pool, wording: Wording) -> Result<(), Failure> {
    write(pool, Output::default(), false, wording)
}

fn write(pool: &Pool, output: Output, fractions: bool, wording: Wording) -> Result<(), Failure> {
    let style = output.style(wording.about(pool))?;
    let pool = &good_to(style.significant(), pool, wording)?;
    let dice = progress::counting(wording, || {
        let reducing = |limbs| if fractions { 3.0 * cost::reduce(limbs) } else { 0.0 };
        Stream::for_table(pool, |limbs| row_work(style, limbs) + reducing(limbs))
    })?;
    // Rows that scroll past on the terminal are progress enough.
    let progress = Progress::new(
        t!(wording, "progress-rows"),
        dice.most_sums(),
        !environment::output_is_terminal(),
    );
    let fractions = fractions.then(|| dice.moments());
    let table = SumTable { counts: &dice, fractions, progress: &|rows| progress.show(rows) };
    print(|out| table.write(style, out))
}
