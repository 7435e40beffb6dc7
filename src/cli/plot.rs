//! The `plot` command, and how any command writes a picture.

use std::{path::PathBuf, sync::Arc};

use super::{
    destination::{Destination, Overwriting},
    failure::{Failure, excerpt, note},
    input::{one_of, pool},
    prob, progress,
};
use crate::{
    count::{Stop, cost::Cost},
    dice::Pool,
    distribution::{Distribution, LimitError, plan},
    figure::{
        Chart,
        lenses::{Axis, Lenses, Mode},
    },
    language::{Language, Wording, t},
    question::{Answer, Question},
    report::{
        chart::{ChartSize, MAX_PANELS, MAX_SERIES, PoolSheet, Sheet, can_draw},
        signature::signed,
    },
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
    save(&args.overwriting.chart_to(&args.output, wording)?, wording, |on_paper| {
        let pools = pools(args, wording)?;
        let question = args.question.as_deref().map(|typed| prob::question(typed, &pools, wording));
        let question = question.transpose()?;
        let (counted, answers) =
            progress::counting(wording, || count(&pools, question.as_ref(), wording))?;

        let Args { mode, axis, log, bell, poisson, qq, panels, size, .. } = *args;
        let counted: Vec<&Distribution> = counted.iter().map(Arc::as_ref).collect();
        let answers: Vec<&Answer> = answers.iter().collect();
        let lenses = Lenses { mode, axis, log, bell, poisson, qq, fractions: false };
        let chart = Chart { lenses, ..Chart::of(&counted, on_paper.about_all(&pools)) };
        let asked = question.as_ref().map(|question| (question, &answers[..]));
        let sheet_of_size = |size: Option<ChartSize>| {
            let sheet = PoolSheet { chart, labels: &args.label, asked, panels, size }.sheet();
            Sheet { title: args.title.clone().unwrap_or(sheet.title), ..sheet }
        };
        let sheet = sheet_of_size(size);
        let Some(size) = size.filter(|_| !sheet.is_legible()) else { return Ok(sheet) };
        let larger = size.first_larger(|larger| sheet_of_size(Some(larger)).is_legible());
        Err(Failure::input(t!(wording, "chart-too-small", size = size, larger = larger)))
    })
}

fn pools(args: &Args, wording: Wording) -> Result<Vec<Pool>, Failure> {
    let (count, labels) = (args.pools.len(), args.label.len());
    let refusal =
        if args.pools.iter().any(|typed| typed.ends_with(['+', '-']) || typed.starts_with('+')) {
            t!(wording, "split-pool")
        } else if args.panels && count > MAX_PANELS {
            t!(wording, "too-many-panels", limit = MAX_PANELS, count = count)
        } else if !args.panels && count > MAX_SERIES {
            t!(wording, "too-many-series", limit = MAX_SERIES, count = count)
        } else if labels > 0 && labels != count {
            t!(wording, "label-each-pool", labels = labels, pools = count)
        } else {
            return args.pools.iter().map(|typed| pool(&[typed])).collect();
        };
    Err(Failure::input(refusal))
}

/// The pools of a chart share the limits of one count.
fn count(
    pools: &[Pool],
    question: Option<&Question>,
    wording: Wording,
) -> Result<(Vec<Arc<Distribution>>, Vec<Answer>), Failure> {
    let refused = |why| prob::refused(&why, wording);
    let mut cost = Cost::default();
    for pool in pools {
        let asking = question.map_or(Ok(Cost::default()), |question| question.check(pool));
        cost = cost + plan(pool)?.cost() + asking.map_err(refused)?;
    }
    cost.check().map_err(LimitError::from)?;

    let counted = pools.iter().map(|pool| Distribution::of(pool).map(Arc::new));
    let counted: Vec<_> = counted.collect::<Result<_, _>>()?;
    let answers = counted.iter().filter_map(|dice| Some(question?.answer(dice, &Stop::default())));
    let answers = answers.collect::<Result<_, _>>().map_err(refused)?;
    Ok((counted, answers))
}

/// [Writes](write()) a picture, and says so.
pub fn save(
    destination: &Destination,
    wording: Wording,
    sheet: impl FnOnce(Wording) -> Result<Sheet, Failure>,
) -> Result<(), Failure> {
    write(destination, wording, sheet)?;
    destination.print_saved()
}

/// Writes a picture as SVG or PNG, by the ending of its name, which is checked before any work.
/// `sheet` is told the wording that the picture can show.
pub fn write(
    destination: &Destination,
    wording: Wording,
    sheet: impl FnOnce(Wording) -> Result<Sheet, Failure>,
) -> Result<(), Failure> {
    let shown = excerpt(destination.path.display());
    // Fonts, not terminals, show this text.
    let mut on_paper = Wording { ascii: false, ..wording };
    let mut notes = Vec::new();
    match destination.path.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" => {
            destination.write(&signed(sheet(on_paper)?.svg().as_bytes()))?;
        }
        Some(ending) if ending == "png" => {
            if !can_draw(&t!(on_paper, "sum")) {
                on_paper.language = Language::English;
                notes.push(t!(wording, "no-chinese-font"));
            }
            let png = sheet(on_paper)?.png().map_err(|cause| destination.failed(&cause))?;
            notes.extend(png.flaws.iter().map(|flaw| wording.say(flaw)));
            destination.write(&signed(&png.bytes))?;
        }
        _ => return Err(Failure::input(t!(wording, "chart-ending", path = shown))),
    }
    notes.iter().for_each(|text| note(text, wording));
    Ok(())
}
