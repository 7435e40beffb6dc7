//! The `code` command.

use super::failure::Failure;
use crate::explorer::Options;

/// Print a solution to the n-dice problem
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope code python")]
pub struct Args {}

pub fn run(_: &Args, _: Options) -> Result<(), Failure> {
    Err(Failure::Wrong)
}
