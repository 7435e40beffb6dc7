//! Arguments and subcommands.

mod answers;
mod args;
mod environment;
mod explore;
mod failure;
mod manual;
mod plot;
mod progress;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser};

use self::{
    args::{Cli, Command},
    failure::Failure,
    progress::Progress,
};
use crate::{
    dice::Pool,
    distribution::Distribution,
    language::{Wording, t},
    report::table::{Digits, Format},
};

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
    let Some(command) = cli.command else {
        return explore::dice(&cli.dice, options);
    };
    if !cli.dice.is_empty() {
        return Err(explore::dice_before_command(&cli.dice, wording));
    }
    match command {
        Command::Table { dice, format, digits } => {
            table(&pool(&dice.words)?, format, digits, wording)
        }
        Command::Prob { dice, event, modulus, output } => {
            answers::prob(pool(&dice.words)?, &event, modulus, output, wording)
        }
        Command::Stats { dice, output } => answers::stats(&pool(&dice.words)?, output, wording),
        Command::Compare { pools, output } => answers::compare(&pools, output, wording),
        Command::Reach { words, output } => answers::reach(&words, output, wording),
        Command::Roll { dice, times, output } => {
            answers::roll(&pool(&dice.words)?, times, seed, output, wording)
        }
        Command::Plot(plot) => plot::plot(&plot, wording),
        Command::Lesson { lesson: Some(lesson) } => explore::lesson(&lesson, options),
        Command::Lesson { lesson: None } => print(|out| explore::list_lessons(wording, out)),
        Command::Completions { shell } => {
            // clap_complete panics if its writer fails, so it gets one that can't.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dicescope", &mut script);
            print(|out| out.write_all(&script))
        }
        Command::Man => print(manual::write),
    }
}

/// The pool that some words spell.
fn pool(words: &[impl AsRef<str>]) -> Result<Pool, Failure> {
    let typed = words.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" ");
    typed.parse().map_err(|error| Failure::Notation { typed, error })
}

/// Writes a result to standard output.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
}

fn table(
    pool: &Pool,
    format: Format,
    digits: Option<usize>,
    wording: Wording,
) -> Result<(), Failure> {
    if matches!(format.digits, Digits::Significant(_)) && digits == Some(0) {
        return Err(Failure::input(t!(wording, "digits-zero")));
    }
    let distribution = Distribution::of(pool)?;
    // Rows that scroll past on the terminal are progress enough.
    let progress = Progress::new(
        t!(wording, "progress-rows"),
        distribution.row().len() as u64,
        !environment::output_is_terminal(),
    );
    print(|out| format.write(&distribution, digits, wording, &|rows| progress.show(rows), out))
}
