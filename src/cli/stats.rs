//! The `stats` command.

use super::{
    failure::Failure,
    input::Dice,
    output::{Output, answer},
};
use crate::{distribution::Distribution, explorer::Options, report::answer::Stats};

/// Print the range, mean, spread, shape, median and modes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope stats 4d6dl1")]
pub struct Args {
    #[command(flatten)]
    dice: Dice,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, Options { wording, .. }: Options) -> Result<(), Failure> {
    let pool = args.dice.pool()?;
    answer(args.output, wording, || Ok(Stats(Distribution::of(&pool)?)))
}
