//! The `compare` command.

use super::{
    failure::Failure,
    input::pool,
    output::{Output, answer},
    prob::{question, refused},
};
use crate::{
    count::Stop,
    dice::Pool,
    distribution::{LimitError, league::League, plan},
    language::{Wording, t},
    report::{answer::CompareReport, question::refusal, refusal::cause, short_name},
};

/// More columns than these would not fit a terminal.
const MAX_POOLS: usize = 6;

/// Print pools side by side: mean, spread, and who beats whom
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope compare 2d6 d12 '2d6ro<=2' --question '>=10'")]
#[command(override_usage = "dicescope compare [OPTIONS] <DICE> <DICE>...")]
pub struct Args {
    /// Two to six pools. Quote one that has spaces, brackets or signs such as * ! <
    #[arg(required = true, value_name = "DICE")]
    pools: Vec<String>,
    /// Add each pool's chance of this, such as '>=10' or 'any 6'
    #[arg(long, value_name = "Q")]
    question: Option<String>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let count = args.pools.len();
    if !(2..=MAX_POOLS).contains(&count) {
        return Err(Failure::input(t!(wording, "pools-needed", count = count, most = MAX_POOLS)));
    }
    if args.pools.iter().any(|word| ["+", "-", "*", "/"].contains(&word.trim())) {
        return Err(Failure::input(t!(wording, "pools-unquoted")));
    }
    let pools: Vec<Pool> =
        args.pools.iter().map(|typed| pool(&[typed])).collect::<Result<_, _>>()?;
    let question = args.question.as_deref().map(|typed| question(typed, wording)).transpose()?;
    let unanswered = |pool, why| match refused(&why, wording) {
        limit @ Failure::Limit(_) => limit,
        _ => {
            let dice = short_name(pool, 40, wording);
            Failure::input(t!(wording, "heading", dice = dice, words = refusal(&why, wording)))
        }
    };
    answer(args.output, wording, || {
        let league = League::new(&pools)?;
        let mut cost = league.cost;
        for (pool, question) in pools.iter().filter_map(|pool| Some((pool, question.as_ref()?))) {
            let answer = question.check_chance(pool).map_err(|why| unanswered(pool, why))?;
            cost = cost.then(plan(pool)?.cost() + answer);
        }
        cost.check().map_err(|halt| {
            Failure::input(t!(wording, "limit-pools", cause = cause(halt, wording)))
        })?;
        let answers = question.iter().flat_map(|question| {
            pools.iter().map(|pool| question.chance(pool).map_err(|why| unanswered(pool, why)))
        });
        Ok(CompareReport {
            answers: answers.collect::<Result<_, _>>()?,
            standings: league.run(&Stop::default()).map_err(LimitError::from)?,
            question: question.clone(),
            pools: pools.clone(),
        })
    })
}
