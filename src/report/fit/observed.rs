//! Observed beside expected.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    distribution::Distribution,
    language::{t, text},
    number::{self, Readout},
    report::{
        columns::Columns,
        json::{Number, RowSums, Streamed},
        style::Style,
    },
    tally::Tally,
};

/// With more sums than this, text leaves out the two ends that were never rolled.
const ALL_ROWS: usize = 120;

/// The table that `roll` and `fit` share.
#[derive(Clone, Copy)]
pub struct Observed<'a> {
    pub dice: &'a Distribution,
    pub tally: &'a Tally,
}

#[derive(Serialize)]
struct JsonRow {
    #[serde(flatten)]
    sums: RowSums,
    observed: u64,
    expected: Number,
}

impl Observed<'_> {
    fn expected(self, sum: i64) -> String {
        number::expected(&self.tally.expected(self.dice, self.dice.row_of(sum)))
    }

    /// Writes the table, an empty line, and what the table leaves out.
    pub fn write(self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (Self { dice, tally }, wording) = (self, style.wording);
        let rolled = tally.range().filter(|_| dice.sum_count() > ALL_ROWS).unwrap_or(dice.range());
        let shown = dice.nearest_sum(*rolled.start())..=dice.nearest_sum(*rolled.end());
        let cells = |sum: i64| {
            let observed = tally.count_in(dice.row_of(sum));
            [
                wording.plain(&Readout::Sum.row(dice.row_of(sum))),
                observed.to_string(),
                self.expected(sum),
                style.percent(&tally.share(observed)),
                style.percent(&dice.probability(dice.row_of(sum))),
            ]
        };
        let samples = [*shown.start(), dice.likeliest(), *shown.end()].map(cells);
        let widest: [usize; 5] = std::array::from_fn(|i| {
            samples
                .iter()
                .map(|cells| text::width(&cells[i]) + usize::from(i > 0))
                .max()
                .unwrap_or(0)
        });
        let titles = ["sum", "observed", "expected", "share", "chance"].map(|id| t!(wording, id));
        let columns = Columns::start(out, &titles, &widest)?;
        dice.sums_in(shown.clone()).try_for_each(|sum| columns.row(out, &cells(sum)))?;
        writeln!(out)?;
        if shown != dice.range() {
            writeln!(out, "{}", t!(wording, "never-rolled"))?;
        }
        Ok(())
    }

    pub fn rows(self) -> impl Serialize {
        let row = move |sum| JsonRow {
            sums: self.dice.row_of(sum).into(),
            observed: self.tally.count_in(self.dice.row_of(sum)),
            expected: Number(self.expected(sum)),
        };
        Streamed(move || self.dice.sums().map(row))
    }
}
