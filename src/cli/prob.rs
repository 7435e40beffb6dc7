//! The `prob` command, and reading a question for any command.

use dashu_int::UBig;

use super::{
    failure::Failure,
    input::{DiceArgs, good_to, number},
    output::{Output, answer},
    progress,
};
use crate::{
    dice::{Pool, SumRange},
    distribution::{normal::Bell, poisson::Poisson, stream::Stream},
    language::{Message, Wording, msg, t},
    question::{Answer, ChanceOnly, Question, Refusal, Region},
    report::{
        answer::ProbReport,
        pointer::point_at,
        question::{refusal, unread},
        yardsticks::Yardsticks,
    },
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
    #[arg(long = "mod", value_name = "M", value_parser = super::modulus::parse, allow_negative_numbers = true)]
    modulus: Option<UBig>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct EventArgs {
    /// The sum is S
    #[arg(long, value_name = "S", value_parser = sum, allow_negative_numbers = true, conflicts_with_all = ["at_least", "at_most"])]
    exactly: Option<i64>,
    /// The sum is A or more
    #[arg(long, value_name = "A", value_parser = sum, allow_negative_numbers = true)]
    at_least: Option<i64>,
    /// The sum is B or less
    #[arg(long, value_name = "B", value_parser = sum, allow_negative_numbers = true)]
    at_most: Option<i64>,
    /// A question, such as '>=10', even, doubles, '7 given any 6' or 95%
    #[arg(long, value_name = "Q", conflicts_with_all = ["exactly", "at_least", "at_most"])]
    question: Option<String>,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let pool = args.dice.pool()?;
    let wording = wording.about(&pool);
    let question = args.event.question(&pool, wording)?;
    let has_yardsticks = args.bell || args.poisson;
    let is_central = matches!(question, Question::Central(_));
    if has_yardsticks && !is_central && question.region(&pool, || None).is_none() {
        question.check_chance(&pool).map_err(|why| refused(&why, wording))?;
        let flag = if args.bell { "--bell" } else { "--poisson" };
        return Err(Failure::input(t!(wording, "yardstick-needs-range", flag = flag)));
    }
    if args.modulus.is_some() && pool.is_endless() {
        return Err(Failure::input(t!(wording, "no-outcomes")));
    }
    let digits = args.output.style(wording)?.significant();
    let work = || {
        let (answer, yardsticks) = if has_yardsticks {
            let stream = question.stream(&good_to(digits, &pool, wording)?)?;
            args.with_yardsticks(&question, &stream, wording)?
        } else {
            let answer = question.chance_to(digits, &pool).map_err(|why| refused(&why, wording))?;
            (answer, Yardsticks::default())
        };
        Ok(ProbReport { pool, question, answer, yardsticks, modulus: args.modulus.clone() })
    };
    answer(args.output, wording, || progress::counting(wording, work))
}

impl Args {
    fn with_yardsticks(
        &self,
        question: &Question,
        stream: &Stream,
        wording: Wording,
    ) -> Result<(Answer<ChanceOnly>, Yardsticks), Failure> {
        let (moments, lowest) = (stream.moments(), stream.lowest());
        let lacking = |id| Failure::input(t!(wording, id, power = Poisson::MOST_MEAN_POWER));
        let bell = self.bell.then(|| Bell::new(moments, lowest, stream.spacing()));
        let bell = bell.map(|it| it.ok_or_else(|| lacking("bell-needs-spread"))).transpose()?;
        let poisson = self.poisson.then(|| Poisson::new(moments, lowest));
        let poisson = poisson.map(|it| it.ok_or_else(|| lacking("no-poisson"))).transpose()?;

        let answer = question.chance_in_stream(stream).map_err(|why| refused(&why, wording))?;
        let region = answer.range.map(Region::from);
        let region = region.or_else(|| question.region(stream.pool(), || Some(moments)));
        let yardsticks = region.map(|region| Yardsticks::new(&region, bell.as_ref(), poisson));
        Ok((answer, yardsticks.unwrap_or_default()))
    }
}

impl EventArgs {
    fn question(&self, pool: &Pool, wording: Wording) -> Result<Question, Failure> {
        if let Some(typed) = &self.question {
            return question(typed, std::slice::from_ref(pool), wording);
        }
        Ok(Question::from(match (self.exactly, self.at_least, self.at_most) {
            (Some(sum), ..) => SumRange::Exactly(sum),
            (_, Some(low), Some(high)) if low > high => {
                return Err(Failure::input(t!(wording, "empty-range", low = low, high = high)));
            }
            (_, Some(low), Some(high)) => SumRange::spanning(low, high),
            (_, Some(low), None) => SumRange::AtLeast(low),
            (_, None, high) => SumRange::AtMost(high.unwrap_or(i64::MAX)),
        }))
    }
}

/// The question that was typed after `--question`, to be asked of each of `pools`.
pub fn question(typed: &str, pools: &[Pool], wording: Wording) -> Result<Question, Failure> {
    Question::read(typed, &Vec::from_iter(pools)).map_err(|why| {
        let span = why.error.span();
        let place = (span.end > 0).then(|| point_at(typed, span, wording));
        let lines = unread(&why, wording.about_all(pools));
        Failure::Input(lines.into_iter().chain(place.into_iter().flatten()).collect())
    })
}

pub fn refused(why: &Refusal, wording: Wording) -> Failure {
    match why {
        Refusal::Dice(error) => Failure::Limit(error.clone()),
        _ => Failure::input(refusal(why, wording)),
    }
}

fn sum(typed: &str) -> Result<i64, Message> {
    number(typed).ok_or_else(|| msg!("bad-sum"))
}
