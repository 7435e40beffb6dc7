//! Observed beside expected.

use std::io::{self, Write};

use crate::{
    distribution::Distribution,
    language::{Wording, t},
    number::{self, Readout},
    report::{
        columns, heading,
        json::{Json, Number, Object},
        style::{Report, Style},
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

impl<'a> Observed<'a> {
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
            vec![
                wording.plain(&Readout::Sum.row(dice.row_of(sum))),
                observed.to_string(),
                self.expected(sum),
                style.percent(&tally.share(observed)),
                style.percent(&dice.probability(dice.row_of(sum))),
            ]
        };
        let mut widest =
            columns::widths(&[*shown.start(), dice.likeliest(), *shown.end()].map(cells));
        // The numbers of other rows may be a digit longer.
        widest.iter_mut().skip(1).for_each(|width| *width += 1);
        let titles = ["sum", "observed", "expected", "relative-frequency", "chance"];
        let titles = titles.map(|id| t!(wording, id)).to_vec();
        columns::stream(
            out,
            [titles].into_iter().chain(dice.sums_in(shown.clone()).map(cells)),
            &widest,
        )?;
        writeln!(out)?;
        if shown != dice.range() {
            writeln!(out, "{}", t!(wording, "never-rolled"))?;
        }
        let [own, exact] = self.moments(true, wording).unwrap_or_default();
        writeln!(out, "{own}  {exact}")
    }

    /// "The rolls: mean 3.58, σ 1.74", and the same of the dice, which are `?` unless they are shown.
    pub fn moments(self, is_shown: bool, wording: Wording) -> Option<[String; 2]> {
        let own = self.tally.mean_and_sd()?.map(|it| number::brief(&it));
        let exact = match is_shown.then(|| self.dice.summary()) {
            Some(summary) => [&summary.moments.mean, &summary.sd].map(number::brief),
            None => ["?", "?"].map(String::from),
        };
        let id = if self.dice.pool().is_weighted() { "moments-exact" } else { "moments-fair" };
        Some(
            [("moments-own", own), (id, exact)]
                .map(|(id, [mean, sd])| t!(wording, id, mean = mean, sd = sd)),
        )
    }

    pub fn rows(self) -> Json<'a> {
        Json::list(self.dice.sums().map(move |sum| {
            Object::row(self.dice.row_of(sum))
                .with("observed", self.tally.count_in(self.dice.row_of(sum)))
                .with("expected", Number(self.expected(sum)))
        }))
    }

    /// Ends `object` with the rolls' own mean and σ.
    pub fn finish(self, object: Object<'a>, style: Style) -> Object<'a> {
        let [mean, sd] = self.tally.mean_and_sd().unwrap_or_default();
        object
            .with("observed_mean", style.decimal(&mean))
            .with("observed_sd", style.decimal(&sd))
            .with_cut_off(self.dice.pool())
    }
}

/// The answer of `roll`.
pub struct RollReport {
    pub dice: Distribution,
    pub tally: Tally,
    pub seed: u64,
}

impl Report for RollReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (Self { dice, tally, seed }, wording) = (self, style.wording);
        writeln!(out, "{}", heading(dice.pool(), wording))?;
        writeln!(out, "{}\n", t!(wording, "rolled-with-seed", times = tally.rolls(), seed = seed))?;
        Observed { dice, tally }.write(style, out)?;
        tally.distance(dice).map_or(Ok(()), |distance| {
            writeln!(out, "{}", t!(wording, "distance-is", distance = style.percent(&distance)))
        })
    }

    fn json(&self, style: Style) -> Object<'_> {
        let observed = Observed { dice: &self.dice, tally: &self.tally };
        let object = Object::about(self.dice.pool())
            .with("seed", self.seed.to_string())
            .with("times", self.tally.rolls())
            .with("rows", observed.rows());
        observed.finish(object, style)
    }
}
