//! The command line, as `--help` and the manual page describe it.

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand, parser::ValueSource};

use super::{
    check, code, compare, completions, explore,
    failure::{Failure, excerpt},
    fit,
    input::within,
    judge, lesson, plot, prob, reach, roll, stats, sweep, table, usage,
};
use crate::language::{Language, Message, Wording, msg};

const EXAMPLES: &str = "\
Examples:
  dicescope                                     Explore 2d6; ? lists the keys
  dicescope 4d6dl1                              Four dice, less the lowest
  dicescope lesson seven                        Open a guided lesson
  dicescope prob 2d6 --question doubles         One exact chance
  dicescope sweep d6 --to 6 --question 'any 6'  A chance, as dice are added
  dicescope compare 2d6 d12                     Which rolls higher?
  dicescope fit 2d6 class.csv                   Are the class's dice fair?
  dicescope plot 2d6 d12 -o chart.svg           A chart for a handout
  dicescope table 3 --format array              The n-dice problem's answer
  dicescope judge solution.py                   Check your own solution to it

Dice:
  3d6  d20+5  2d6-d4  4d6kh3  2d6ro1  4dF  d%  '3d6!'  '5d{1..5,6:3}'
  A bare number is that many six-sided dice. Quote brackets and ! * < >.";

/// See, and understand, the exact distribution of a sum of dice
#[derive(Parser)]
// Naming the binary keeps `.exe` out of the usage line on Windows.
#[command(name = "dicescope", bin_name = "dicescope")]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
#[command(override_usage = "dicescope [OPTIONS] [DICE]...\n       dicescope [OPTIONS] <COMMAND>")]
pub struct Cli {
    #[command(flatten)]
    pub explore: explore::Args,

    #[command(subcommand)]
    pub command: Option<Command>,

    /// The language, en or zh [default: the locale's]
    #[arg(long, global = true, value_parser = language, help_heading = "Display")]
    pub lang: Option<Language>,

    /// Draw with ASCII characters only
    #[arg(long, global = true, help_heading = "Display")]
    pub ascii: bool,

    /// Leave the mouse to the terminal
    #[arg(long, global = true, help_heading = "Display")]
    pub no_mouse: bool,

    /// Repeat the same rolls, on any platform [default: a random seed]
    #[arg(long, global = true, value_name = "S", value_parser = within(0..=u64::MAX, "bad-seed"))]
    pub seed: Option<u64>,
}

#[derive(Subcommand)]
pub enum Command {
    Table(table::Args),
    Prob(prob::Args),
    Sweep(sweep::Args),
    Stats(stats::Args),
    Compare(compare::Args),
    Reach(reach::Args),
    Roll(roll::Args),
    Fit(fit::Args),
    Plot(plot::Args),
    Lesson(lesson::Args),
    Check(check::Args),
    Judge(judge::Args),
    Code(code::Args),
    Completions(completions::Args),
    /// Print the manual page, in roff
    Man,
}

/// The command line, unless it has the explorer's arguments before a command, which ignores them.
pub fn read(root: &clap::Command, matches: &ArgMatches, wording: Wording) -> Result<Cli, Failure> {
    let cli = Cli::from_arg_matches(matches).map_err(|error| usage::failure(&error, wording))?;
    let Some(command) = matches.subcommand_name() else {
        return Ok(cli);
    };
    let stray = root
        .get_arguments()
        .filter(|arg| !arg.is_global_set())
        .find(|arg| matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine));
    match stray.map(clap::Arg::get_long) {
        None => Ok(cli),
        Some(None) => Err(dice_before_command(&cli.explore.dice).into()),
        Some(Some(flag)) => Err(msg!("flag-before-command", flag = flag, command = command).into()),
    }
}

/// Words that are not dice may hold a command that is misspelled, or in the wrong place.
pub fn stray_command(words: &[String]) -> Option<Message> {
    let cli = Cli::command();
    let commands = || cli.get_subcommands().map(clap::Command::get_name);
    if let Some(at) =
        words.iter().position(|word| commands().any(|name| name == word)).filter(|&at| at > 0)
    {
        return Some(dice_before_command(&words[..at]));
    }
    let word = words.first().filter(|word| word.len() < 16)?;
    let command =
        commands().find(|name| strsim::jaro_winkler(&word.to_lowercase(), name) > 0.82)?;
    Some(msg!("did-you-mean", word = word, command = command))
}

fn dice_before_command(dice: &[String]) -> Message {
    msg!("dice-before-command", dice = excerpt(dice.join(" ")))
}

fn language(tag: &str) -> Result<Language, Message> {
    Language::from_tag(tag).ok_or_else(|| msg!("bad-language"))
}
