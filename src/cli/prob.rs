//! The `prob` command.

use dashu_int::UBig;

use super::{
    failure::Failure,
    input::{Dice, number},
    output::{Output, answer},
};
use crate::{
    dice::SumRange, distribution::Distribution, explorer::Options, language::t,
    report::answer::Prob,
};

/// Print the chance of one event
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope prob 2d6 --at-least 5 --at-most 9")]
pub struct Args {
    #[command(flatten)]
    dice: Dice,
    #[command(flatten)]
    event: Event,
    /// Also give the ways modulo M
    #[arg(long = "mod", value_name = "M", value_parser = modulus, allow_negative_numbers = true)]
    modulus: Option<UBig>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct Event {
    /// The sum is S
    #[arg(long, value_name = "S", value_parser = sum, allow_negative_numbers = true, conflicts_with_all = ["at_least", "at_most"])]
    exactly: Option<i64>,
    /// The sum is A or more
    #[arg(long, value_name = "A", value_parser = sum, allow_negative_numbers = true)]
    at_least: Option<i64>,
    /// The sum is B or less
    #[arg(long, value_name = "B", value_parser = sum, allow_negative_numbers = true)]
    at_most: Option<i64>,
}

pub fn run(args: &Args, Options { wording, .. }: Options) -> Result<(), Failure> {
    let (pool, event) = (args.dice.pool()?, &args.event);
    let question = match (event.exactly, event.at_least, event.at_most) {
        (Some(sum), ..) => SumRange::Exactly(sum),
        (_, Some(low), Some(high)) if low > high => {
            return Err(Failure::input(t!(wording, "empty-range", low = low, high = high)));
        }
        (_, Some(low), Some(high)) => SumRange::spanning(low, high),
        (_, Some(low), None) => SumRange::AtLeast(low),
        (_, None, high) => SumRange::AtMost(high.unwrap_or(i64::MAX)),
    };
    answer(args.output, wording, || {
        let chance = Distribution::of(&pool)?.probability(question.sums());
        Ok(Prob { pool, question, chance, modulus: args.modulus.clone() })
    })
}

fn sum(typed: &str) -> Result<i64, &'static str> {
    number(typed).ok_or("a sum is a whole number of at most 18 digits")
}

fn modulus(typed: &str) -> Result<UBig, &'static str> {
    number(typed)
        .filter(|modulus: &UBig| !modulus.is_zero())
        .ok_or("the modulus is a whole number, 1 or more")
}
