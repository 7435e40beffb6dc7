//! The `prob` command.

use dashu_int::UBig;

use super::{
    failure::{Failure, require},
    input::{DiceArgs, good_to, number, question},
    output::Output,
    progress,
};
use crate::{
    dice::{Pool, SumRange},
    distribution::{normal::Bell, poisson::Poisson},
    language::{Message, Wording, msg},
    question::{Answer, ChanceOnly, Question, Region},
    report::{answer::ProbReport, yardsticks::Yardsticks},
};

/// Print the chance of one event
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  dicescope prob 2d6 --at-least 5 --at-most 9\n  \
    dicescope prob 2d6 --question '7 given any 6'")]
pub struct Args {
    #[command(flatten)]
    dice: DiceArgs,
    #[command(flatten)]
    event: EventArgs,
    /// For a range or its two tails, also give the normal approximation, without and with
    /// continuity correction, and for a distance in sd Chebyshev's bound
    #[arg(long)]
    bell: bool,
    /// For a range or its two tails, also give the Poisson approximation with the same mean
    #[arg(long)]
    poisson: bool,
    /// Also give the ways modulo M, such as 1e9+7
    #[arg(long = "mod", value_name = "M", value_parser = super::modulus::parse)]
    modulus: Option<UBig>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct EventArgs {
    /// The sum is S
    #[arg(long, value_name = "S", value_parser = sum, conflicts_with_all = ["at_least", "at_most"])]
    exactly: Option<i64>,
    /// The sum is A or more
    #[arg(long, value_name = "A", value_parser = sum)]
    at_least: Option<i64>,
    /// The sum is B or less
    #[arg(long, value_name = "B", value_parser = sum)]
    at_most: Option<i64>,
    /// A question, such as '>=10', even, doubles, '7 given any 6' or 95%
    #[arg(long, value_name = "Q", conflicts_with_all = ["exactly", "at_least", "at_most"])]
    question: Option<String>,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let pool = args.dice.pool()?;
    let wording = wording.about(&pool);
    args.output.answer(wording, |style| {
        let question = args.event.question(&pool, wording)?;
        require(args.modulus.is_none() || !pool.is_endless(), msg!("no-outcomes"))?;
        let digits = style.significant();
        let (answer, yardsticks) =
            progress::counting(wording, || match args.bell || args.poisson {
                true => with_yardsticks(args, &question, &pool, digits),
                false => Ok((question.chance_to(digits, &pool)?, Yardsticks::default())),
            })?;
        Ok(ProbReport { pool, question, answer, yardsticks, modulus: args.modulus.clone() })
    })
}

fn with_yardsticks(
    args: &Args,
    question: &Question,
    pool: &Pool,
    digits: usize,
) -> Result<(Answer<ChanceOnly>, Yardsticks), Failure> {
    if question.central().is_none() && question.region(pool, || None).is_none() {
        question.check_chance(pool)?;
        let flag = if args.bell { "--bell" } else { "--poisson" };
        return Err(msg!("yardstick-needs-range", flag = flag).into());
    }
    let stream = question.stream(&good_to(digits, pool)?)?;
    let (moments, lowest) = (stream.moments(), *stream.range().start());
    let bell = args.bell.then(|| Bell::new(moments, lowest, stream.spacing())).flatten();
    require(bell.is_some() == args.bell, msg!("bell-needs-spread"))?;
    let poisson = args.poisson.then(|| Poisson::new(moments, lowest)).flatten();
    require(
        poisson.is_some() == args.poisson,
        msg!("no-poisson", power = Poisson::MOST_MEAN_POWER),
    )?;

    let answer = question.chance_in_stream(&stream)?;
    let region = answer.range.map(Region::from);
    let region = region.or_else(|| question.region(stream.pool(), || Some(moments)));
    let yardsticks = region.map(|region| Yardsticks::new(&region, bell.as_ref(), poisson));
    Ok((answer, yardsticks.unwrap_or_default()))
}

impl EventArgs {
    fn question(&self, pool: &Pool, wording: Wording) -> Result<Question, Failure> {
        if let Some(typed) = &self.question {
            return question(typed, std::slice::from_ref(pool), wording);
        }
        Ok(Question::from(match (self.exactly, self.at_least, self.at_most) {
            (Some(sum), ..) => SumRange::Exactly(sum),
            (_, Some(low), Some(high)) if low > high => {
                return Err(msg!("empty-range", low = low, high = high).into());
            }
            (_, Some(low), Some(high)) => SumRange::spanning(low, high),
            (_, Some(low), None) => SumRange::AtLeast(low),
            (_, None, high) => SumRange::AtMost(high.unwrap_or(i64::MAX)),
        }))
    }
}

fn sum(typed: &str) -> Result<i64, Message> {
    number(typed).ok_or_else(|| msg!("bad-sum"))
}
