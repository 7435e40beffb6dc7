//! With no command, opens the explorer.

use std::sync::Arc;

use super::{
    environment,
    failure::{Failure, note},
    input::pool,
    screen::open,
    table,
};
use crate::{
    dice::Pool,
    distribution::{Distribution, plan},
    explorer::{Options, Start},
    language::t,
};

#[derive(clap::Args)]
pub struct Args {
    /// The dice to explore [default: 2d6]. If the output is not a terminal, their table is printed
    #[arg(allow_negative_numbers = true)]
    pub dice: Vec<String>,
}

pub fn run(args: &Args, options: Options) -> Result<(), Failure> {
    let wording = options.wording;
    let pool = if args.dice.is_empty() { Pool::plain(2, 6) } else { pool(&args.dice)? };
    if !environment::can_explore() {
        if environment::output_is_terminal() && environment::is_dumb() {
            note(&t!(wording, "dumb-terminal"), wording);
        }
        return table::plain(&pool, wording);
    }
    if plan(&pool)?.cost().seconds() > 1.0 {
        note(&t!(wording, "counting"), wording);
    }
    open(Start::Dice(Arc::new(Distribution::of(&pool)?)), options)
}
