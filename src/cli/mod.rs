//! Arguments and subcommands. Each subcommand has a file, with its `Args` and its `run`.

mod args;
mod check;
mod code;
mod compare;
mod environment;
mod explore;
mod failure;
mod fit;
mod input;
mod judge;
mod lesson;
mod manual;
mod output;
mod plot;
mod prob;
mod progress;
mod reach;
mod roll;
mod screen;
mod stats;
mod sweep;
mod table;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::{
    args::{Cli, Command},
    failure::Failure,
    output::print,
};
use crate::language::Wording;

/// Runs the `dicescope` command with this process's arguments.
///
/// Errors go to standard error. The status is 0 for success, 2 for bad input and 1 for any
/// other failure.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     dicescope::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse_from(args::with_subtractions(std::env::args_os())) {
        Ok(cli) => cli,
        Err(error) => return failure::usage(&error),
    };
    let wording = environment::wording(cli.lang, cli.ascii);
    dispatch(cli, wording).map_or_else(|failure| failure.report(wording), |()| ExitCode::SUCCESS)
}

fn dispatch(cli: Cli, wording: Wording) -> Result<(), Failure> {
    let seed = cli.seed.unwrap_or_else(environment::random_seed);
    let options = crate::explorer::Options {
        wording,
        colour: environment::wants_colour(),
        mouse: !cli.no_mouse,
        seed,
    };
    let dice = &cli.explore.dice;
    let Some(command) = &cli.command else {
        return explore::run(&cli.explore, options).map_err(|failure| match failure {
            Failure::Notation { .. } => args::stray_command(dice, wording).unwrap_or(failure),
            _ => failure,
        });
    };
    if !dice.is_empty() {
        return Err(args::dice_before_command(dice, wording));
    }
    match command {
        Command::Table(args) => table::run(args, options),
        Command::Prob(args) => prob::run(args, options),
        Command::Sweep(args) => sweep::run(args, options),
        Command::Stats(args) => stats::run(args, options),
        Command::Compare(args) => compare::run(args, options),
        Command::Reach(args) => reach::run(args, options),
        Command::Roll(args) => roll::run(args, options),
        Command::Fit(args) => fit::run(args, options),
        Command::Plot(args) => plot::run(args, options),
        Command::Lesson(args) => lesson::run(args, options),
        Command::Check(args) => check::run(args, options),
        Command::Judge(args) => judge::run(args, options),
        Command::Code(args) => code::run(args, options),
        Command::Completions { shell } => {
            // clap_complete panics if its writer fails, so it gets one that can't.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "dicescope", &mut script);
            print(|out| out.write_all(&script))
        }
        Command::Man => print(manual::write),
    }
}
