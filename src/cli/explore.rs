//! With no command, opens the explorer.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    args::stray_command,
    environment,
    failure::{Failure, excerpt, note, require},
    fit::HowToRead,
    input::pool,
    output::Output,
    progress, table,
};
use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::{self, Opening, Options, Start, is_for_rolls},
    language::{msg, t},
};

#[derive(clap::Args)]
pub struct Args {
    /// The dice to explore [default: 2d6], and perhaps a file of real rolls. If the output is not a terminal, their table is printed
    #[arg(allow_negative_numbers = true)]
    pub dice: Vec<String>,
    /// Open on real rolls from a file, in any layout that fit reads
    #[arg(long, value_name = "FILE")]
    tally: Option<PathBuf>,
    #[command(flatten)]
    how: HowToRead,
}

pub fn run(args: &Args, options: Options) -> Result<(), Failure> {
    let wording = options.wording;
    let is_file = |word: &String| is_for_rolls(word.as_ref()) && args.tally.is_none();
    let (words, path) = match args.dice.split_last() {
        Some((last, words)) if is_file(last) => (words, Some(Path::new(last))),
        _ => (&args.dice[..], args.tally.as_deref()),
    };
    let pool = match words {
        [] => path.and_then(dice_in_name).unwrap_or_else(|| Pool::plain(2, 6)),
        words => {
            pool(words).map_err(|wrong| stray_command(&args.dice).map_or(wrong, Failure::from))?
        }
    };
    let count = || progress::counting(wording, || Distribution::of(&pool));
    if let Some(path) = path {
        let wording = wording.about(&pool);
        let advised = |failure| match failure {
            Failure::Input(lines) if words.is_empty() && path.exists() => {
                let advice =
                    t!(wording, "tally-give-dice", dice = pool, file = excerpt(path.display()));
                Failure::Input([lines, vec![advice]].concat())
            }
            failure => failure,
        };
        if !environment::can_explore() {
            let tested = |_| args.how.test(path, count()?, wording).map_err(advised);
            return Output::default().answer(wording, tested);
        }
        let dice = Arc::new(count()?);
        let loaded = args.how.load(path, &dice, true, wording).map_err(advised)?;
        return open(Start::In(dice, Opening::tallies(loaded, wording)), options);
    }
    require(!args.how.is_given(), msg!("tally-flag-alone"))?;
    if !environment::can_explore() {
        if io::stdout().is_terminal() && environment::is_dumb() {
            note(&t!(wording, "dumb-terminal"), wording);
        }
        return table::write(&pool, Output::default(), false, wording);
    }
    open(Start::Dice(Arc::new(count()?)), options)
}

pub fn open(start: Start, options: Options) -> Result<(), Failure> {
    explorer::run(start, options)
        .map_err(|cause| Failure::Other(t!(options.wording, "terminal-failed", cause = cause)))
}

/// The dice in a name such as `dicescope-3d6-rolls.csv`. An underscore stands for a mark that was lost.
fn dice_in_name(path: &Path) -> Option<Pool> {
    let (dice, _) = path.file_name()?.to_str()?.strip_prefix("dicescope-")?.split_once("-rolls")?;
    dice.parse().ok().filter(|_| !dice.contains('_'))
}
