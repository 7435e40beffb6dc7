//! Arguments and subcommands. Each subcommand has a file, with its `Args` and its `run`.

mod args;
mod check;
mod code;
mod compare;
mod completions;
mod destination;
mod environment;
mod explore;
mod failure;
mod fit;
mod help;
mod input;
mod judge;
mod lesson;
mod manual;
mod modulus;
mod output;
mod plot;
mod prob;
mod progress;
mod reach;
mod roll;
mod signals;
mod stats;
mod sweep;
mod table;
mod typed;
mod usage;

use std::process::ExitCode;

use clap::CommandFactory;

use self::{
    args::{Cli, Command},
    failure::{Failure, note},
    output::{print, unless_pipe_closed},
};
use crate::language::{Wording, t, text};

/// Runs the `dicescope` command with this process's arguments.
///
/// Errors go to standard error. The status is 0 for success, 2 for bad input and 1 for a wrong
/// answer in `check` or `judge`, or any other failure.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     dicescope::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let mut root = Cli::command();
    let args = typed::with_minuses(&root, std::env::args_os());
    let wording = typed::wording(&args);
    let done = match root.try_get_matches_from_mut(&args) {
        Ok(matches) => args::read(&root, &matches, wording).and_then(|cli| dispatch(&cli, wording)),
        Err(error) if error.use_stderr() => Err(usage::failure(&error, wording)),
        // It is the help or the version, so ask again in the user's language.
        Err(english) => {
            let worded = help::worded(Cli::command(), wording).try_get_matches_from(&args);
            worded.err().unwrap_or(english).print().or_else(unless_pipe_closed)
        }
    };
    let status = done.map_or_else(|failure| failure.report(wording), |()| ExitCode::SUCCESS);
    if text::has_lost_letters() {
        note(&t!(wording, "lost-letters"), wording);
    }
    status
}

fn dispatch(cli: &Cli, wording: Wording) -> Result<(), Failure> {
    let seed = cli.seed.unwrap_or_else(environment::random_seed);
    let options = crate::explorer::Options {
        wording,
        colour: environment::wants_colour(),
        mouse: !cli.no_mouse,
        seed,
    };
    let Some(command) = &cli.command else { return explore::run(&cli.explore, options) };
    match command {
        Command::Table(args) => table::run(args, wording),
        Command::Prob(args) => prob::run(args, wording),
        Command::Sweep(args) => sweep::run(args, wording),
        Command::Stats(args) => stats::run(args, wording),
        Command::Compare(args) => compare::run(args, wording),
        Command::Reach(args) => reach::run(args, wording),
        Command::Roll(args) => roll::run(args, seed, wording),
        Command::Fit(args) => fit::run(args, wording),
        Command::Plot(args) => plot::run(args, wording),
        Command::Lesson(args) => lesson::run(args, options),
        Command::Check(args) => check::run(args, options),
        Command::Judge(args) => judge::run(args, wording),
        Command::Code(args) => code::run(args, wording),
        Command::Completions(args) => completions::run(args, &Cli::command()),
        Command::Man => print(|out| manual::write(Cli::command(), out)),
    }
}
