//! The `compare` command.

use itertools::Itertools;

use super::{
    failure::{Failure, require},
    input::{good_to, pool, question},
    output::{Output, ROW_FORMATS, for_a_table},
    progress,
};
use crate::{
    count::Stop,
    dice::Pool,
    distribution::{LimitError, league::League, plan},
    language::{Wording, msg},
    question::{Question, Refusal},
    report::{
        NAME_IN_A_SENTENCE,
        answer::CompareReport,
        question::refusal,
        refusal::cause,
        short_name,
        style::{Format, Style},
    },
};

/// Each pool is known by a letter.
const MAX_POOLS: usize = 24;

/// Print pools side by side: mean, spread, and who beats whom or the chances you ask for
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  dicescope compare 2d6 d12 '2d6ro<=2'\n  \
    dicescope compare 2d6 2d6+1 2d6+2 --question '<=6' --question 7..9 --question '>=10'")]
#[command(override_usage = "dicescope compare [OPTIONS] <DICE> <DICE>...")]
#[command(mut_args = for_a_table(ROW_FORMATS))]
pub struct Args {
    /// From 2 to 24 pools. Quote one that has spaces, brackets or signs such as * ! <
    #[arg(required = true, value_name = "DICE")]
    pools: Vec<String>,
    /// A column with each pool's chance of this, such as '>=10' or 'any 6'. Can be repeated
    #[arg(long, value_name = "Q")]
    question: Vec<String>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let count = args.pools.len();
    require(
        (2..=MAX_POOLS).contains(&count),
        msg!("pools-needed", count = count, most = MAX_POOLS),
    )?;
    let is_sign = |word: &String| ["+", "-", "*", "/"].contains(&word.trim());
    require(!args.pools.iter().any(is_sign), msg!("pools-unquoted"))?;
    let pools: Vec<Pool> = args.pools.iter().map(|typed| pool(&[typed])).try_collect()?;
    let questions = args.question.iter().map(|it| question(it, &pools, wording)).try_collect()?;
    args.output.answer(wording.about_all(&pools), |style| {
        let pools = pools.iter().map(|pool| good_to(style.significant(), pool)).try_collect()?;
        progress::counting(wording, || compare(pools, questions, style))
    })
}

fn compare(
    pools: Vec<Pool>,
    questions: Vec<Question>,
    style: Style,
) -> Result<CompareReport, Failure> {
    let wording = style.wording;
    let unanswered = |pool, why| match why {
        Refusal::Dice(_) => Failure::from(why),
        _ => {
            let dice = short_name(pool, NAME_IN_A_SENTENCE, wording);
            msg!("heading", dice = dice, words = refusal(&why, wording)).into()
        }
    };
    // Questions take the place of who beats whom, except in JSON, which has every field.
    let with_contests = questions.is_empty() || style.format == Format::Json;
    let league = League::new(&pools, with_contests)?;
    let mut cost = league.cost;
    for pool in &pools {
        for question in &questions {
            let answer = question.check_chance(pool).map_err(|why| unanswered(pool, why))?;
            cost = cost.then(plan(pool)?.cost() + answer);
        }
    }
    cost.check().map_err(|halt| msg!("limit-pools", cause = cause(halt, wording)))?;

    let mut answers = Vec::new();
    for pool in &pools {
        let chances = questions.iter().map(|question| question.chance(pool));
        answers.push(chances.collect::<Result<_, _>>().map_err(|why| unanswered(pool, why))?);
    }
    let standings = league.run(&Stop::default()).map_err(LimitError::from)?;
    Ok(CompareReport { pools, standings, questions, answers })
}
