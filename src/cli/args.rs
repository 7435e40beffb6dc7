//! The command line, as `--help` and the manual page describe it.

use std::{ffi::OsString, path::PathBuf};

use clap::{
    Args, Parser, Subcommand, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use dashu_int::UBig;

use crate::{
    dice::Pool,
    distribution::lenses::Mode,
    language::{Language, text::narrow},
    report::{
        MAX_DIGITS,
        table::{FORMATS, Format},
    },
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
    /// The dice to explore [default: 2d6]. If the output is not a terminal, their table is printed
    #[arg(allow_negative_numbers = true)]
    pub dice: Vec<String>,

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
    /// Print every possible sum, with its ways and its chance
    #[command(after_help = "Example:\n  dicescope table 2d6 --format csv")]
    Table {
        #[command(flatten)]
        dice: Dice,
        /// How to write the table
        #[arg(long, default_value = FORMATS[0].name, value_parser = table_format(), ignore_case = true)]
        format: Format,
        /// Significant digits in csv and json, and decimal places in the others
        #[arg(long, value_name = "N", value_parser = digits, allow_negative_numbers = true)]
        digits: Option<usize>,
    },
    /// Print the chance of one event
    #[command(after_help = "Example:\n  dicescope prob 2d6 --at-least 5 --at-most 9")]
    Prob {
        #[command(flatten)]
        dice: Dice,
        #[command(flatten)]
        event: Event,
        /// Also give the ways modulo M
        #[arg(long = "mod", value_name = "M", value_parser = modulus, allow_negative_numbers = true)]
        modulus: Option<UBig>,
        #[command(flatten)]
        output: Output,
    },
    /// Print the range, mean, spread, shape, median and modes
    #[command(after_help = "Example:\n  dicescope stats 4d6dl1")]
    Stats {
        #[command(flatten)]
        dice: Dice,
        #[command(flatten)]
        output: Output,
    },
    /// Print the chances that the first pool is greater, equal and less
    #[command(after_help = "Example:\n  dicescope compare 2d6 d12")]
    #[command(override_usage = "dicescope compare [OPTIONS] <DICE> <DICE>")]
    Compare {
        /// Two pools. Quote one that has spaces or braces
        #[arg(required = true, value_name = "DICE")]
        pools: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Roll one die again and again: the ways to total exactly TARGET, and the chance of it
    #[command(after_help = "Example:\n  dicescope reach d6 10")]
    #[command(override_usage = "dicescope reach [OPTIONS] <DIE> <TARGET>")]
    Reach {
        /// A die whose faces are all positive, then the target
        #[arg(required = true, value_name = "DIE TARGET", allow_negative_numbers = true)]
        words: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Really roll the dice, and print observed beside expected
    #[command(after_help = "Example:\n  dicescope roll 2d6 --times 1000 --seed 1")]
    Roll {
        #[command(flatten)]
        dice: Dice,
        /// How many rolls. At most 10,000,000,000 dice are thrown in all
        #[arg(long, value_name = "N", value_parser = times, allow_negative_numbers = true)]
        times: u64,
        #[command(flatten)]
        output: Output,
    },
    /// Draw a chart for a handout
    #[command(after_help = "Example:\n  dicescope plot 2d6 d12 -o chart.png")]
    Plot(Plot),
    /// Open a guided lesson, or list them
    #[command(after_help = "Example:\n  dicescope lesson galileo")]
    Lesson {
        /// A built-in lesson, or a lesson file
        #[arg(value_name = "NAME or FILE", value_hint = clap::ValueHint::FilePath)]
        lesson: Option<PathBuf>,
    },
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

#[derive(Args)]
pub struct Dice {
    /// The dice, such as 2d6+3. Several words are joined with spaces
    #[arg(required = true, value_name = "DICE", allow_negative_numbers = true)]
    pub words: Vec<String>,
}

#[derive(Args)]
#[group(required = true, multiple = true)]
pub struct Event {
    /// The sum is S
    #[arg(long, value_name = "S", value_parser = sum, allow_negative_numbers = true, conflicts_with_all = ["at_least", "at_most"])]
    pub exactly: Option<i64>,
    /// The sum is A or more
    #[arg(long, value_name = "A", value_parser = sum, allow_negative_numbers = true)]
    pub at_least: Option<i64>,
    /// The sum is B or less
    #[arg(long, value_name = "B", value_parser = sum, allow_negative_numbers = true)]
    pub at_most: Option<i64>,
}

#[derive(Args, Clone, Copy)]
pub struct Output {
    /// How to write the answer
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Notation,
    /// Significant digits in json, and decimal places in text
    #[arg(long, value_name = "N", value_parser = digits, allow_negative_numbers = true)]
    pub digits: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Notation {
    #[default]
    Text,
    Json,
}

#[derive(Args)]
pub struct Plot {
    /// One pool or several. Quote one that has spaces or braces
    #[arg(required = true, value_name = "DICE")]
    pub pools: Vec<String>,
    /// Where to write it: a name that ends in .svg or .png
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// What a bar's height is the chance of
    #[arg(long, default_value = MODES[0], value_parser = mode())]
    pub mode: Mode,
    /// Draw the normal curve over the bars
    #[arg(long)]
    pub bell: bool,
    /// Use a logarithmic scale
    #[arg(long)]
    pub log: bool,
    /// A title of your own
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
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

/// The names of [`Mode::ALL`].
const MODES: [&str; 3] = ["exactly", "at-least", "at-most"];

fn mode() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(MODES)
        .map(|name| Mode::ALL[MODES.iter().position(|mode| *mode == name).unwrap_or(0)])
}

fn table_format() -> impl TypedValueParser<Value = Format> {
    let named = |name: String| {
        *FORMATS
            .iter()
            .find(|format| format.name.eq_ignore_ascii_case(&name))
            .unwrap_or(&FORMATS[0])
    };
    PossibleValuesParser::new(FORMATS.iter().map(|format| format.name)).map(named)
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("write en for English or zh for Chinese")
}

/// A number, read as notation is: full-width digits and stray spaces are fine.
pub fn number<T: std::str::FromStr>(typed: &str) -> Option<T> {
    let typed: String = typed.chars().map(narrow).collect();
    typed.trim().parse().ok().filter(|_| !typed.contains('_'))
}

fn sum(typed: &str) -> Result<i64, &'static str> {
    number(typed).ok_or("a sum is a whole number of at most 18 digits")
}

fn digits(typed: &str) -> Result<usize, String> {
    number(typed)
        .filter(|&digits| digits <= MAX_DIGITS)
        .ok_or(format!("write a whole number up to the limit of {MAX_DIGITS}"))
}

fn modulus(typed: &str) -> Result<UBig, &'static str> {
    number(typed)
        .filter(|modulus: &UBig| !modulus.is_zero())
        .ok_or("the modulus is a whole number, 1 or more")
}

fn times(typed: &str) -> Result<u64, &'static str> {
    let times = number::<UBig>(typed)
        .filter(|times| !times.is_zero())
        .ok_or("write a whole number, 1 or more")?;
    // Anything this large is refused later, with what would fit.
    Ok(times.try_into().unwrap_or(u64::MAX))
}
