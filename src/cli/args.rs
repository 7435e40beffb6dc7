//! The command line, as `--help` and the manual page describe it.

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};

use super::{
    check, code, compare, explore,
    failure::{Failure, excerpt},
    fit, judge, lesson, plot, prob, reach, roll, stats, sweep, table,
};
use crate::{
    dice::Pool,
    language::{Language, Wording, t},
};

const EXAMPLES: &str = "\
Examples:
  dicescope                             Explore two six-sided dice; ? lists the keys
  dicescope 4d6dl1                      Explore four dice with the lowest dropped
  dicescope lesson seven                Open a guided lesson
  dicescope table 3 --format array      The n-dice problem's answer for three dice
  dicescope prob 2d6+3 --at-least 10    One exact chance
  dicescope compare 2d6 d12             Which rolls higher?
  dicescope plot 2d6 d12 -o chart.svg   A chart for a handout

Dice:
  3d6  d20+5  2d6-d4  4d6kh3  4dF  d%  '10d{0,1}'  '5d{1..5,6:3}'
  A bare number is that many six-sided dice. Quote braces, and put a pool that
  starts with a minus after --.";

/// See, and understand, the exact distribution of a sum of dice
#[derive(Parser)]
#[command(name = "dicescope", version, after_help = EXAMPLES, max_term_width = 100)]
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
    #[arg(long, global = true, value_name = "S")]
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
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

/// Spells the minus of `-d4` and `-2d6` as a real one, so that clap doesn't take them for flags.
pub fn with_subtractions(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut args: Vec<OsString> = args.collect();
    for at in 1..args.len() {
        let is_text = ["-o", "--output", "--title"].iter().any(|flag| args[at - 1] == *flag);
        let term = args[at].to_str().and_then(|arg| arg.strip_prefix('-'));
        if let Some(term) =
            term.filter(|term| !is_text && format!("-{term}").parse::<Pool>().is_ok())
        {
            args[at] = format!("−{term}").into();
        }
    }
    args
}

/// Words that are not dice may hold a command that is misspelled, or in the wrong place.
pub fn stray_command(words: &[String], wording: Wording) -> Option<Failure> {
    let cli = Cli::command();
    let commands = || cli.get_subcommands().map(clap::Command::get_name);
    if let Some(at) =
        words.iter().position(|word| commands().any(|name| name == word)).filter(|&at| at > 0)
    {
        return Some(dice_before_command(&words[..at], wording));
    }
    let word = words.first().filter(|word| word.len() < 16)?;
    let command =
        commands().find(|name| strsim::jaro_winkler(&word.to_lowercase(), name) > 0.82)?;
    Some(Failure::input(t!(wording, "did-you-mean", word = word, command = command)))
}

pub fn dice_before_command(dice: &[String], wording: Wording) -> Failure {
    Failure::input(t!(wording, "dice-before-command", dice = excerpt(dice.join(" "))))
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("write en for English or zh for Chinese")
}
