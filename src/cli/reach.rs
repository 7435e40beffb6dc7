//! The `reach` command.

use dashu_int::UBig;

use super::{
    failure::{Failure, excerpt, require},
    input::{number, pool},
    output::Output,
    progress,
};
use crate::{
    count::{cost::largest_that_fits, reach::TargetWalk},
    distribution::Probability,
    language::{Wording, msg},
    report::{answer::Reach, refusal::cause},
};

/// Roll one die again and again: the ways to total exactly TARGET, and the chance of it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope reach d6 10")]
#[command(override_usage = "dicescope reach [OPTIONS] <DIE> <TARGET>")]
pub struct Args {
    /// A die whose faces are all positive, then the target
    #[arg(required = true, value_name = "DIE TARGET", allow_negative_numbers = true)]
    words: Vec<String>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let words = args.words.split_last().filter(|(_, die)| !die.is_empty());
    let (typed, die_words) = words.ok_or(msg!("reach-arguments"))?;
    let pool = pool(die_words)?;
    let lowest = pool.as_die().ok_or(msg!("reach-one-die"))?.lowest();
    let may_be_low = pool.doubt().is_some_and(|doubt| doubt.meets(i64::MIN..=0));
    require(lowest > 0 && !may_be_low, msg!("reach-positive"))?;
    let target: UBig = number(typed).ok_or(msg!("reach-target", target = excerpt(typed)))?;
    let target = u64::try_from(target).unwrap_or(u64::MAX);
    // An endless die is followed past the target, so that every face that can hit it is exact.
    let faces = 1..=target.try_into().unwrap_or(i64::MAX);
    let mut followed = pool.clone();
    while followed.doubt().is_some_and(|doubt| doubt.meets(faces.clone())) {
        followed = followed.deeper().ok_or(msg!("too-far-out"))?;
    }
    let die = &followed.first().die;
    let reach = TargetWalk::new(die, target).map_err(|halt| {
        let fits = largest_that_fits(1..=target, |target| TargetWalk::new(die, target).is_ok());
        msg!("limit-reach", cause = cause(halt, wording), target = fits.unwrap_or(0))
    })?;
    args.output.answer(wording, |_| {
        let (ordered, (ways, total)) =
            progress::counting(wording, || (reach.ways(), reach.chance()));
        let (die, chance) = (pool.clone(), Probability { ways, total });
        Ok(Reach { die, target, ways: (!pool.is_endless()).then_some(ordered), chance })
    })
}
