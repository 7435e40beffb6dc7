//! Observed beside expected.

use std::io::{self, Write};

use serde::Serialize;

use super::{Answer, Number, Streamed, Style};
use crate::{
    distribution::{Distribution, Probability, sample::Experiment},
    language::t,
    report::{columns::Columns, heading, number},
};

/// With more sums than this, text leaves out the two ends that were never rolled.
const ALL_ROWS: usize = 120;

pub struct Roll {
    pub distribution: Distribution,
    pub experiment: Experiment,
    pub seed: u64,
}

#[derive(Serialize)]
struct Json<Rows> {
    dice: String,
    seed: String,
    times: u64,
    rows: Rows,
}

#[derive(Serialize)]
struct JsonRow {
    sum: i64,
    observed: u64,
    expected: Number,
}

impl Roll {
    fn expected(&self, index: usize) -> String {
        number::expected(&self.experiment.expected(&self.distribution, index))
    }
}

impl Answer for Roll {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (wording, row) = (style.wording, self.distribution.row());
        let (observed, times) = (self.experiment.observed(), self.experiment.rolls());
        writeln!(out, "{}", heading(self.distribution.pool(), wording))?;
        writeln!(out, "{}\n", t!(wording, "rolled-with-seed", times = times, seed = self.seed))?;

        let shown = |&index: &usize| row.len() <= ALL_ROWS || observed[index] > 0;
        let [first, last] =
            [(0..row.len()).find(shown), (0..row.len()).rfind(shown)].map(|end| end.unwrap_or(0));
        let cells = |index: usize| {
            let share = Probability { ways: observed[index].into(), total: times.into() };
            let exact = self.distribution.share(row.ways(index));
            let sum = row.sum(index).to_string();
            [
                sum,
                observed[index].to_string(),
                self.expected(index),
                style.percent(&share),
                style.percent(&exact),
            ]
        };
        let samples = [first, self.distribution.peak(), last].map(cells);
        let widest = std::array::from_fn(|i| {
            samples.iter().map(|cells| cells[i].len() + usize::from(i > 0)).max().unwrap_or(0)
        });
        let titles = ["sum", "observed", "expected", "share", "chance"].map(|id| t!(wording, id));
        let columns = Columns::start(out, titles, widest)?;
        (first..=last).try_for_each(|index| columns.row(out, cells(index)))?;

        writeln!(out)?;
        if last - first + 1 < row.len() {
            writeln!(out, "{}", t!(wording, "never-rolled"))?;
        }
        let distance = self.experiment.distance(&self.distribution);
        distance.map_or(Ok(()), |distance| {
            writeln!(out, "{}", t!(wording, "distance-is", distance = style.percent(&distance)))
        })
    }

    fn json(&self, _: Style) -> impl Serialize {
        let rows = || {
            self.distribution.sums().enumerate().map(|(index, sum)| JsonRow {
                sum,
                observed: self.experiment.observed()[index],
                expected: Number(self.expected(index)),
            })
        };
        Json {
            dice: self.distribution.pool().to_string(),
            seed: self.seed.to_string(),
            times: self.experiment.rolls(),
            rows: Streamed(rows),
        }
    }
}
