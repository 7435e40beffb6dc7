//! The `plot` command.

use super::{
    args::Plot,
    failure::{Failure, excerpt, note},
    pool, print,
};
use crate::{
    count::cost::Cost,
    dice::Pool,
    distribution::{Distribution, LimitError, plan},
    language::{Wording, t},
    report::{
        chart::{Chart, MAX_SERIES},
        file,
    },
};

pub fn plot(plot: &Plot, wording: Wording) -> Result<(), Failure> {
    let path = excerpt(plot.output.display());
    let is_png = match plot.output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "png" || ending == "svg" => ending == "png",
        _ => return Err(Failure::input(t!(wording, "chart-ending", path = path))),
    };
    if plot.pools.iter().any(|typed| typed.ends_with(['+', '-']) || typed.starts_with('+')) {
        return Err(Failure::input(t!(wording, "split-pool")));
    }
    if plot.pools.len() > MAX_SERIES {
        return Err(Failure::input(t!(
            wording,
            "too-many-series",
            limit = MAX_SERIES,
            count = plot.pools.len()
        )));
    }
    let pools: Vec<Pool> =
        plot.pools.iter().map(|typed| pool(&[typed])).collect::<Result<_, _>>()?;
    let cost = pools
        .iter()
        .try_fold(Cost::default(), |cost, pool| plan(pool).map(|plan| cost + plan.cost()))?;
    cost.check().map_err(LimitError::from)?;
    let counted: Vec<Distribution> =
        pools.iter().map(Distribution::of).collect::<Result<_, _>>()?;

    let Plot { mode, log, bell, .. } = *plot;
    let series: Vec<&Distribution> = counted.iter().collect();
    let chart = Chart {
        series: &series,
        title: plot.title.as_deref(),
        mode,
        log,
        bell,
        question: None,
        wording,
    };
    let written = file::replace(&plot.output, |out| {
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
