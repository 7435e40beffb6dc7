//! The `fit` command.

use super::failure::Failure;
use crate::explorer::Options;

/// Test whether real throws fit the dice
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope fit")]
pub struct Args {}

pub fn run(_: &Args, _: Options) -> Result<(), Failure> {
    Err(Failure::Wrong)
}
