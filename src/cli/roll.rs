//! The `roll` command.

use dashu_int::UBig;

use super::{
    failure::Failure,
    input::{DiceArgs, good_to, number},
    output::{Output, answer},
    progress::{self, Progress},
};
use crate::{
    distribution::{
        Distribution, plan,
        roller::{MAX_THROWS, Roller, effort},
    },
    language::{Message, Wording, msg, t},
    report::answer::RollReport,
    tally::Tally,
};

/// Really roll the dice, and print observed beside expected
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope roll 2d6 --times 1000 --seed 1")]
pub struct Args {
    #[command(flatten)]
    dice: DiceArgs,
    /// How many rolls. At most 10,000,000,000 dice are thrown in all
    #[arg(long, value_name = "N", value_parser = times, allow_negative_numbers = true)]
    times: u64,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, seed: u64, wording: Wording) -> Result<(), Failure> {
    let (pool, times) =
        (&good_to(args.output.significant(), &args.dice.pool()?, wording)?, args.times);
    plan(pool)?;
    let most = MAX_THROWS / effort(pool);
    if times > most {
        return Err(Failure::input(t!(wording, "limit-times", limit = MAX_THROWS, times = most)));
    }
    answer(args.output, wording.about(pool), || {
        let dice = progress::counting(wording, || Distribution::of(pool))?;
        let mut roller = Roller::new(pool, seed);
        let progress = Progress::new(t!(wording, "progress-rolls"), times, true);
        let batch = most / 10_000 + 1;
        let batches = (0..times).step_by(batch as usize).inspect(|&done| progress.show(done));
        let sums = batches.flat_map(|done| done..times.min(done + batch)).map(|_| roller.roll());
        let tally = Tally::of_rolls(&dice, sums);
        Ok(RollReport { dice, tally, seed })
    })
}

fn times(typed: &str) -> Result<u64, Message> {
    let times =
        number::<UBig>(typed).filter(|times| !times.is_zero()).ok_or_else(|| msg!("bad-times"))?;
    // Anything this large is refused later, with what would fit.
    Ok(times.try_into().unwrap_or(u64::MAX))
}
