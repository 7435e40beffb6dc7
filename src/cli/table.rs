//! The `table` command.

use std::io::{self, IsTerminal};

use super::{
    failure::Failure,
    input::{DiceArgs, good_to},
    output::{Output, for_a_table, print},
    progress,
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

pub fn write(
    pool: &Pool,
    output: Output,
    fractions: bool,
    wording: Wording,
) -> Result<(), Failure> {
    let style = output.style(wording.about(pool))?;
    let pool = &good_to(style.significant(), pool)?;
    let dice = progress::counting(wording, || {
        let reducing = |limbs| if fractions { 3.0 * cost::reduce(limbs) } else { 0.0 };
        Stream::for_table(pool, |limbs| row_work(style, limbs) + reducing(limbs))
    })?;
    // Rows that scroll past on the terminal are progress enough.
    let is_wanted = !io::stdout().is_terminal();
    let bar = is_wanted.then(|| progress::bar(t!(wording, "progress-rows"), dice.most_sums()));
    let show = |rows| bar.iter().for_each(|bar| bar.set_position(rows));
    let fractions = fractions.then(|| dice.moments());
    let table = SumTable { counts: &dice, fractions, progress: &show };
    print(|out| table.write(style, out))
}
