//! The `plot` command.

use std::{path::PathBuf, sync::Arc};

use super::{
    destination::Overwriting,
    failure::{Failure, require},
    input::{one_of, pool, question},
    output::print_line,
    progress,
};
use crate::{
    count::{Stop, cost::Cost},
    dice::Pool,
    distribution::{Distribution, LimitError, plan},
    figure::{
        Chart,
        lenses::{Axis, Lenses, Mode},
    },
    language::{Wording, msg},
    question::{Answer, Question},
    report::chart::{ChartSize, MAX_PANELS, MAX_SERIES, PoolSheet, Sheet},
};

/// Draw a chart for a handout or a slide
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  dicescope plot 2d6 d12 -o chart.png\n  \
    dicescope plot 1d6 2d6 5d6 30d6 --panels --axis standardised --bell -o bell.svg")]
pub struct Args {
    /// One pool or several. Quote one that has spaces or braces
    #[arg(required = true, value_name = "DICE")]
    pools: Vec<String>,
    /// Where to write it: a name that ends in .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What a bar's height is the chance of
    #[arg(long, value_parser = one_of::<Mode>(), default_value_t, ignore_case = true)]
    mode: Mode,
    /// What the horizontal axis spans, and in which unit
    #[arg(long, value_parser = one_of::<Axis>(), default_value_t, ignore_case = true)]
    axis: Axis,
    /// Draw the normal curve over the bars
    #[arg(long)]
    bell: bool,
    /// Mark the Poisson distribution with the same mean
    #[arg(long)]
    poisson: bool,
    /// Use a logarithmic scale
    #[arg(long)]
    log: bool,
    /// Draw a Q–Q plot against the normal distribution, in place of the bars
    #[arg(long, conflicts_with_all = ["mode", "axis", "bell", "poisson", "log", "question"])]
    qq: bool,
    /// Light the bars of a question, and write its answer under them
    #[arg(long, value_name = "Q")]
    question: Option<String>,
    /// Give each pool a small chart of its own, on shared axes
    #[arg(long)]
    panels: bool,
    /// What to call a pool. Give it once for each, in their order
    #[arg(long, value_name = "NAME")]
    label: Vec<String>,
    /// A title of your own
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The width and height in pixels, such as 1920x1080
    #[arg(long, value_name = "WxH", value_parser = str::parse::<ChartSize>)]
    size: Option<ChartSize>,
    #[command(flatten)]
    overwriting: Overwriting,
}

pub fn run(args: &Args, wording: Wording) -> Result<(), Failure> {
    let saved = args.overwriting.save_chart(&args.output, wording, |on_paper| {
        let pools = pools(args)?;
        let question = args.question.as_deref().map(|typed| question(typed, &pools, wording));
        let question = question.transpose()?;
        let (counted, answers) = progress::counting(wording, || count(&pools, question.as_ref()))?;

        let Args { mode, axis, log, bell, poisson, qq, panels, size, .. } = *args;
        let counted: Vec<&Distribution> = counted.iter().map(Arc::as_ref).collect();
        let answers: Vec<&Answer> = answers.iter().collect();
        let lenses = Lenses { mode, axis, log, bell, poisson, qq, fractions: false };
        let bare = Chart::of(&counted, on_paper.about_all(&pools));
        let chart = Chart { lenses, names: &args.label, answers: &answers, ..bare };
        let sheet_of_size = |size: Option<ChartSize>| {
            let sheet = PoolSheet { chart, question: question.as_ref(), panels, size }.sheet();
            Sheet { title: args.title.clone().unwrap_or(sheet.title), ..sheet }
        };
        let sheet = sheet_of_size(size);
        let Some(size) = size.filter(|_| !sheet.is_legible()) else { return Ok(sheet) };
        let larger = size.first_larger(|larger| sheet_of_size(Some(larger)).is_legible());
        Err(msg!("chart-too-small", size = size, larger = larger).into())
    })?;
    print_line(&saved)
}

fn pools(args: &Args) -> Result<Vec<Pool>, Failure> {
    let (count, labels) = (args.pools.len(), args.label.len());
    let is_cut = |typed: &String| typed.ends_with(['+', '-']) || typed.starts_with('+');
    require(!args.pools.iter().any(is_cut), msg!("split-pool"))?;
    let (limit, too_many) =
        if args.panels { (MAX_PANELS, "too-many-panels") } else { (MAX_SERIES, "too-many-series") };
    require(count <= limit, msg!(too_many, limit = limit, count = count))?;
    require([0, count].contains(&labels), msg!("label-each-pool", labels = labels, pools = count))?;
    args.pools.iter().map(|typed| pool(&[typed])).collect()
}

/// The pools of a chart share the limits of one count.
fn count(
    pools: &[Pool],
    question: Option<&Question>,
) -> Result<(Vec<Arc<Distribution>>, Vec<Answer>), Failure> {
    let mut cost = Cost::default();
    for pool in pools {
        let asking = question.map_or(Ok(Cost::default()), |question| question.check(pool));
        cost = cost + plan(pool)?.cost() + asking?;
    }
    cost.check().map_err(LimitError::from)?;

    let counted = pools.iter().map(|pool| Distribution::of(pool).map(Arc::new));
    let counted: Vec<_> = counted.collect::<Result<_, _>>()?;
    let answers = counted.iter().filter_map(|dice| Some(question?.answer(dice, &Stop::default())));
    let answers = answers.collect::<Result<_, _>>()?;
    Ok((counted, answers))
}
