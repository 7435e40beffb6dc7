//! The `check` command.

use super::failure::Failure;
use crate::explorer::Options;

/// Check a program's output, and name its mistake
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope check 3d6 output.txt")]
pub struct Args {}

pub fn run(_: &Args, _: Options) -> Result<(), Failure> {
    Err(Failure::Wrong)
}
