//! The `roll` command.

use dashu_int::UBig;

use super::{
    failure::Failure,
    input::{DiceArgs, good_to, number},
    output::{Output, answer},
    progress::{self, Progress},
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
    language::{Message, Wording, msg, t},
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
    #[arg(long, value_name = "N", value_parser = times, allow_negative_numbers = true, required_unless_present = "race")]
    times: Option<u64>,
    /// Race the sums: each moves a step when it comes up, and the first to so many steps wins.
    /// --times then counts races
    #[arg(long, value_name = "STEPS", value_parser = steps, allow_negative_numbers = true)]
    race: Option<u64>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, seed: u64, wording: Wording) -> Result<(), Failure> {
    let (pool, times) = (
        &good_to(args.output.style(wording)?.significant(), &args.dice.pool()?, wording)?,
        args.times.unwrap_or(1),
    );
    let horses = within_limits(pool, |pool| sums_to_tally(pool, times))?;
    if let Some(finish) = args.race {
        race::check(pool, horses, finish)
            .map_err(|why| Failure::input(wording.about(pool).say(&why)))?;
    }
    let most =
        most_rolls(pool, horses) / args.race.map_or(1, |finish| race::longest(horses, finish));
    if times > most {
        return Err(Failure::input(t!(wording, "limit-times", limit = MAX_THROWS, times = most)));
    }
    if let Some(finish) = args.race {
        return answer(args.output, wording.about(pool), || {
            races(pool, finish, times, seed, wording)
        });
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

fn races(
    pool: &Pool,
    finish: u64,
    times: u64,
    seed: u64,
    wording: Wording,
) -> Result<RaceReport, Failure> {
    let (dice, chances) = progress::counting(wording, || {
        let dice = Distribution::of(pool)?;
        let chances = race::chances(&dice, finish, &Stop::default())?;
        Ok::<_, LimitError>((dice, chances))
    })?;
    let progress = Progress::new(t!(wording, "progress-rolls"), times, true);
    let (mut roller, mut race, mut winners) =
        (Roller::new(pool, seed), Race::new(finish), Tally::default());
    for done in 0..times {
        progress.show(done);
        race = Race::new(finish);
        winners.add(race.run(|| roller.roll()), 1);
    }
    Ok(RaceReport { dice, race, winners, chances, seed })
}

fn steps(typed: &str) -> Result<u64, Message> {
    let steps = number::<u64>(typed).filter(|steps| (1..=MAX_STEPS).contains(steps));
    steps.ok_or_else(|| msg!("race-bad-steps", limit = MAX_STEPS))
}

fn times(typed: &str) -> Result<u64, Message> {
    let times =
        number::<UBig>(typed).filter(|times| !times.is_zero()).ok_or_else(|| msg!("bad-times"))?;
    // Anything this large is refused later, with what would fit.
    Ok(times.try_into().unwrap_or(u64::MAX))
}
