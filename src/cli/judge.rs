//! The `judge` command.

use super::failure::Failure;
use crate::explorer::Options;

/// Run a program for 1 die, 2 dice and so on, and check each answer
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope judge -- python3 dice.py")]
pub struct Args {}

pub fn run(_: &Args, _: Options) -> Result<(), Failure> {
    Err(Failure::Wrong)
}
