//! The `plot` command.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{
    failure::{Failure, excerpt, note},
    input::pool,
    output::print,
};
use crate::{
    count::cost::Cost,
    dice::Pool,
    distribution::{Distribution, LimitError, lenses::Mode, plan},
    explorer::Options,
    language::t,
    report::{
        chart::{Chart, MAX_SERIES},
        file,
    },
};

/// Draw a chart for a handout
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicescope plot 2d6 d12 -o chart.png")]
pub struct Args {
    /// One pool or several. Quote one that has spaces or braces
    #[arg(required = true, value_name = "DICE")]
    pools: Vec<String>,
    /// Where to write it: a name that ends in .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What a bar's height is the chance of
    #[arg(long, default_value = MODES[0], value_parser = mode())]
    mode: Mode,
    /// Draw the normal curve over the bars
    #[arg(long)]
    bell: bool,
    /// Use a logarithmic scale
    #[arg(long)]
    log: bool,
    /// A title of your own
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

pub fn run(args: &Args, Options { wording, .. }: Options) -> Result<(), Failure> {
    let path = excerpt(args.output.display());
    let is_png = match args.output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "png" || ending == "svg" => ending == "png",
        _ => return Err(Failure::input(t!(wording, "chart-ending", path = path))),
    };
    if args.pools.iter().any(|typed| typed.ends_with(['+', '-']) || typed.starts_with('+')) {
        return Err(Failure::input(t!(wording, "split-pool")));
    }
    if args.pools.len() > MAX_SERIES {
        return Err(Failure::input(t!(
            wording,
            "too-many-series",
            limit = MAX_SERIES,
            count = args.pools.len()
        )));
    }
    let pools: Vec<Pool> =
        args.pools.iter().map(|typed| pool(&[typed])).collect::<Result<_, _>>()?;
    let cost = pools
        .iter()
        .try_fold(Cost::default(), |cost, pool| plan(pool).map(|plan| cost + plan.cost()))?;
    cost.check().map_err(LimitError::from)?;
    let counted: Vec<Distribution> =
        pools.iter().map(Distribution::of).collect::<Result<_, _>>()?;

    let Args { mode, log, bell, .. } = *args;
    let series: Vec<&Distribution> = counted.iter().collect();
    let chart = Chart {
        series: &series,
        title: args.title.as_deref(),
        mode,
        log,
        bell,
        question: None,
        wording,
    };
    let written = file::replace(&args.output, |out| {
        if !is_png {
            return out.write_all(chart.svg().as_bytes());
        }
        let png = chart.png()?;
        for (_, id) in [(png.fell_back, "no-chinese-font"), (png.lacks_glyphs, "no-title-font")]
            .into_iter()
            .filter(|(so, _)| *so)
        {
            note(&t!(wording, id), wording);
        }
        out.write_all(&png.bytes)
    });
    written
        .map_err(|cause| Failure::Other(t!(wording, "cannot-write", path = path, cause = cause)))?;
    print(|out| writeln!(out, "{}", t!(wording, "saved", path = path)))
}

/// The names of [`Mode::ALL`].
const MODES: [&str; 3] = ["exactly", "at-least", "at-most"];

fn mode() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(MODES)
        .map(|name| Mode::ALL[MODES.iter().position(|mode| *mode == name).unwrap_or(0)])
}
