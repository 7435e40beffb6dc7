//! With no command, opens the explorer.

use std::{path::PathBuf, sync::Arc};

use super::{
    environment,
    failure::{Failure, note},
    fit::{self, HowToRead},
    input::pool,
    output::{AnswerFormat, Output, answer},
    progress,
    screen::open,
    table,
};
use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::{Opening, Options, Start},
    language::t,
    report::fit::reading::account,
};

#[derive(clap::Args)]
pub struct Args {
    /// The dice to explore [default: 2d6]. If the output is not a terminal, their table is printed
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
    let pool = if args.dice.is_empty() { Pool::plain(2, 6) } else { pool(&args.dice)? };
    let count = || progress::counting(wording, || Distribution::of(&pool));
    if let Some(path) = &args.tally {
        let dice = count()?;
        let wording = wording.about(&pool);
        let reading = args.how.read(path, &dice, wording)?;
        let account = account(&reading, wording);
        if !environment::can_explore() {
            let tested = || fit::tested(dice, reading.tallies.together(), account, wording);
            return answer(Output { format: AnswerFormat::Text, digits: None }, wording, tested);
        }
        let opening = Opening::tallies(&pool, reading.tallies, account);
        return open(Start::In(Arc::new(dice), opening), options);
    }
    if args.how.is_given() {
        return Err(Failure::input(t!(wording, "tally-flag-alone")));
    }
    if !environment::can_explore() {
        if environment::output_is_terminal() && environment::is_dumb() {
            note(&t!(wording, "dumb-terminal"), wording);
        }
        return table::plain(&pool, wording);
    }
    open(Start::Dice(Arc::new(count()?)), options)
}
