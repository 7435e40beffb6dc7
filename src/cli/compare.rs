//! The `compare` command.

use super::{
    failure::Failure,
    input::pool,
    output::{Output, answer},
};
use crate::{
    count::Stop,
    distribution::{LimitError, compare::Contest},
    explorer::Options,
    language::t,
    report::answer::Compare,
};

/// Print the chances that the first pool is greater, equal and less
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope compare 2d6 d12")]
#[command(override_usage = "dicescope compare [OPTIONS] <DICE> <DICE>")]
pub struct Args {
    /// Two pools. Quote one that has spaces or braces
    #[arg(required = true, value_name = "DICE")]
    pools: Vec<String>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, Options { wording, .. }: Options) -> Result<(), Failure> {
    let [first, second] = &args.pools[..] else {
        return Err(Failure::input(t!(wording, "two-pools", count = args.pools.len())));
    };
    let (first, second) = (pool(&[first])?, pool(&[second])?);
    answer(args.output, wording, || {
        let comparison =
            Contest::new(&first, &second)?.run(&Stop::default()).map_err(LimitError::from)?;
        Ok(Compare { first, second, comparison })
    })
}
