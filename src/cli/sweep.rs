//! The `sweep` command.

use super::failure::Failure;
use crate::explorer::Options;

/// Answer one question for more and more dice
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope sweep")]
pub struct Args {}

pub fn run(_: &Args, _: Options) -> Result<(), Failure> {
    Err(Failure::Wrong)
}
