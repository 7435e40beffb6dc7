//! The `reach` command.

use std::iter;

use dashu_int::UBig;

use super::{
    failure::{Failure, excerpt},
    input::{number, pool},
    output::{Output, answer},
    progress,
};
use crate::{
    count::{cost::largest_that_fits, reach::TargetWalk},
    dice::Pool,
    distribution::Probability,
    language::{Wording, t},
    report::{answer, refusal},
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
    let refuse = |id| Failure::input(t!(wording, id));
    let (typed, die_words) = args
        .words
        .split_last()
        .filter(|(_, die)| !die.is_empty())
        .ok_or_else(|| refuse("reach-arguments"))?;
    let pool = pool(die_words)?;
    let die = pool.as_die().ok_or_else(|| refuse("reach-one-die"))?;
    if die.lowest() < 1 || pool.doubt().is_some_and(|doubt| doubt.meets(i64::MIN..=0)) {
        return Err(refuse("reach-positive"));
    }
    let target: UBig = number(typed)
        .ok_or_else(|| Failure::input(t!(wording, "reach-target", target = excerpt(typed))))?;
    let target = u64::try_from(target).unwrap_or(u64::MAX);
    // An endless die is followed past the target, so that every face that can hit it is exact.
    let faces = 1..=target.try_into().unwrap_or(i64::MAX);
    let is_past = |pool: &Pool| !pool.doubt().is_some_and(|doubt| doubt.meets(faces.clone()));
    let followed =
        iter::successors(Some(pool.clone()), |pool| (!is_past(pool)).then(|| pool.deeper())?);
    let followed = followed.last().filter(is_past).ok_or_else(|| refuse("too-far-out"))?;
    let die = &followed.first().die;
    let reach = TargetWalk::new(die, target).map_err(|halt| {
        let fits = largest_that_fits(1..=target, |target| TargetWalk::new(die, target).is_ok())
            .unwrap_or(0);
        Failure::input(t!(
            wording,
            "limit-reach",
            cause = refusal::cause(halt, wording),
            target = fits
        ))
    })?;
    answer(args.output, wording, || {
        let (ordered, (ways, total)) =
            progress::counting(wording, || (reach.ways(), reach.chance()));
        Ok(answer::Reach {
            die: pool.clone(),
            target,
            ways: (!pool.is_endless()).then_some(ordered),
            chance: Probability { ways, total },
        })
    })
}
