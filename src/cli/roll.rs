//! The `roll` command.

use super::{
    failure::{Failure, require},
    input::{DiceArgs, count, good_to, within},
    output::Output,
    progress,
};
use crate::{
    count::{
        Halt, Stop, Tree,
        cost::{Cost, largest_that_fits},
    },
    dice::Pool,
    distribution::{
        Distribution, LimitError,
        roller::{MAX_THROWS, Roller, THROW_WORK, effort},
        within_limits,
    },
    language::{Wording, msg, t},
    report::{fit::RollReport, race::RaceReport},
    tally::{
        Tally,
        race::{self, MAX_STEPS, Race},
    },
};

/// Really roll the dice, and print observed beside expected
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  dicescope roll 2d6 --times 1000 --seed 1\n  dicescope roll 2d6 --race 10"
)]
pub struct Args {
    #[command(flatten)]
    dice: DiceArgs,
    /// How many rolls. At most 10,000,000,000 dice are thrown in all, in about a minute
    #[arg(long, value_name = "N", value_parser = count("bad-times"), required_unless_present = "race")]
    times: Option<u64>,
    /// Race the sums: each moves a step when it comes up, and the first to so many steps wins.
    /// --times then counts races
    #[arg(long, value_name = "STEPS", value_parser = within(1..=MAX_STEPS, "race-bad-steps"))]
    race: Option<u64>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, seed: u64, wording: Wording) -> Result<(), Failure> {
    let pool = &good_to(args.output.style(wording)?.significant(), &args.dice.pool()?)?;
    let (times, wording) = (args.times.unwrap_or(1), wording.about(pool));
    let horses = within_limits(pool, |pool| sums_to_tally(pool, times))?;
    let check_times =
        |most| require(times <= most, msg!("limit-times", limit = MAX_THROWS, times = most));
    let (most, mut roller) = (most_rolls(pool, horses), Roller::new(pool, seed));
    let count = || progress::counting(wording, || Distribution::of(pool));
    let rolling = || progress::bar(t!(wording, "progress-rolls"), times);
    match args.race {
        None => args.output.answer(wording, |_| {
            check_times(most)?;
            let (dice, bar, batch) = (count()?, rolling(), most / 10_000 + 1);
            let batches =
                (0..times).step_by(batch as usize).inspect(|&done| bar.set_position(done));
            let rolls = batches.flat_map(|done| done..times.min(done + batch));
            let tally = Tally::of_rolls(&dice, rolls.map(|_| roller.roll()));
            Ok(RollReport { dice, tally, seed })
        }),
        Some(finish) => args.output.answer(wording, |_| {
            race::check(pool, horses, finish)?;
            check_times(most / race::longest(horses, finish))?;
            let dice = count()?;
            let chances =
                progress::counting(wording, || race::chances(&dice, finish, &Stop::default()));
            let chances = chances.map_err(LimitError::from)?;
            let (mut race, mut winners) = (Race::new(finish), Tally::default());
            for _ in rolling().wrap_iter(0..times) {
                race = Race::new(finish);
                winners.add(race.run(|| roller.roll()), 1);
            }
            Ok(RaceReport { dice, race, winners, chances, seed })
        }),
    }
}

/// The limits on rolling dice with so many sums: the dice thrown, and the time to tally them.
fn most_rolls(pool: &Pool, sums: usize) -> u64 {
    // A roll's sum is found in the row by halving it, and each step is like a throw.
    let tallying = Cost::work(THROW_WORK * (1.0 + (sums as f64).log2()));
    let fits = |rolls: u64| (tallying * rolls as f64).check().is_ok();
    largest_that_fits(1..=MAX_THROWS / effort(pool), fits).unwrap_or(0)
}

/// At most how many sums there are, if there is room for their row and a tally of so many rolls.
fn sums_to_tally(pool: &Pool, times: u64) -> Result<usize, Halt> {
    /// What a sum that comes up takes, beyond what a row allows for each.
    const BYTES_PER_SUM_SEEN: f64 = 24.0;

    let plan = Tree::new(pool)?;
    let sums = plan.size().len;
    (plan.cost() + Cost::memory(BYTES_PER_SUM_SEEN * sums.min(times as f64))).check()?;
    Ok(sums as usize)
}
