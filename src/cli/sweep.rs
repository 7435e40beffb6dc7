//! The `sweep` command.

use std::{ops::RangeInclusive, path::PathBuf};

use itertools::Itertools;

use super::{
    destination::Overwriting,
    failure::{Failure, require},
    input::{DiceArgs, count, good_to, one_of, question},
    output::{Output, ROW_FORMATS, for_a_table, print, print_line},
    progress,
};
use crate::{
    count::Stop,
    dice::Pool,
    language::{Wording, msg, t},
    question::{
        Refusal,
        sweep::{Measure, Point, Sweep},
    },
    report::{
        refusal::cause,
        style::{Report, Style},
        sweep::Trend,
    },
};

/// Print the mean, the spread and a question's chance for more and more dice
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope sweep d6 --to 8 --question 'any 6'")]
#[command(mut_args = for_a_table(ROW_FORMATS))]
pub struct Args {
    #[command(flatten)]
    dice: DiceArgs,
    /// The most dice in the first term
    #[arg(long, value_name = "N", value_parser = count("bad-dice-count"))]
    to: u64,
    /// The fewest dice in the first term [default: as few as it can have]
    #[arg(long, value_name = "M", value_parser = count("bad-dice-count"))]
    from: Option<u64>,
    /// A question, such as '>=10', even, doubles, '7 given any 6' or 95%. Can be repeated
    #[arg(long, value_name = "Q")]
    question: Vec<String>,
    #[command(flatten)]
    rows: Output,
    /// Draw it instead: a name that ends in .svg or .png
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["format", "digits"])]
    output: Option<PathBuf>,
    /// What is drawn [default: the chance, or without a question the mean]
    #[arg(
        long, value_parser = one_of::<Measure>(),
        ignore_case = true,
        requires = "output",
        requires_if("chance", "question")
    )]
    measure: Option<Measure>,
    #[command(flatten)]
    overwriting: Overwriting,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let pool = args.dice.pool()?;
    let pools = args.some_pools(&Sweep::new(&pool, None));
    let questions = args.question.iter().map(|typed| question(typed, &pools, wording));
    let questions = questions.collect::<Result<Vec<_>, _>>()?;
    let style = args.rows.style(wording)?;
    let sweep = Sweep::new(&good_to(style.significant(), &pool)?, questions);
    require(args.output.is_none() || sweep.questions.len() <= 1, msg!("sweep-chart-of-one"))?;
    let ns = args.counts(&sweep, wording)?;
    // One die of `d20kh1` is only a sum, so the most dice say what is counted.
    let wording = wording.about(&sweep.pool(args.to).unwrap_or(pool));
    if let Some(path) = &args.output {
        let saved = args.overwriting.save_chart(path, wording, |on_paper| {
            let points = points(&sweep, ns, wording)?;
            Ok(Trend::of(&sweep, args.measure.unwrap_or_default(), &points, on_paper).sheet())
        })?;
        return print_line(&saved);
    }
    let points = points(&sweep, ns, wording)?;
    let table = Trend::of(&sweep, Measure::default(), &points, wording);
    print(|out| table.write(Style { wording, ..style }, out))
}

impl Args {
    /// The first few pools and the last. Readings of a question that differ for any do so for these.
    fn some_pools(&self, sweep: &Sweep) -> Vec<Pool> {
        const FEW: usize = 5;

        let first = (self.from.unwrap_or(sweep.fewest())..self.to).take(FEW);
        first.chain([self.to]).filter_map(|n| sweep.pool(n).ok()).collect()
    }

    /// The numbers of dice, if all of them together are within the limits.
    fn counts(&self, sweep: &Sweep, wording: Wording) -> Result<RangeInclusive<u64>, Failure> {
        let (fewest, to) = (sweep.first_to_ask(), self.to);
        let from = self.from.unwrap_or(fewest);
        require(from.min(to) >= fewest, msg!("sweep-too-few", fewest = fewest))?;
        require(from <= to, msg!("sweep-backwards", from = from, to = to))?;
        sweep.cost(from..=from)?;
        if sweep.cost(from..=to).is_ok() {
            return Ok(from..=to);
        }
        let too_many = sweep.first_too_many(from..=to);
        let cause = match sweep.cost(from..=too_many) {
            Err(Refusal::Limit { halt, .. }) => cause(halt, wording),
            Err(Refusal::Dice(error)) => cause(error.halt, wording),
            _ => t!(wording, "sweep-past-sums"),
        };
        Err(msg!("sweep-would-fit", cause = cause, to = too_many - 1).into())
    }
}

fn points(sweep: &Sweep, ns: RangeInclusive<u64>, wording: Wording) -> Result<Vec<Point>, Failure> {
    let bar = progress::bar(t!(wording, "progress-sweep"), ns.end() - ns.start() + 1);
    let refused = |why| Failure::Refused(why).worded(wording);
    let points: Vec<Point> =
        bar.wrap_iter(sweep.points(ns, &Stop::default())).try_collect().map_err(refused)?;
    let has_answer = points.iter().flat_map(|point| &point.answers).any(Option::is_some);
    require(has_answer || sweep.questions.is_empty(), msg!("question-impossible")).map(|()| points)
}
