//! Every possible sum, streamed in one of several formats.

use std::{
    io::{self, Write},
    iter,
    ops::RangeInclusive,
};

use dashu_int::UBig;

use super::{
    MACHINE_DIGITS, columns, heading,
    json::{Json, Object},
    style::{Format, Report, Style},
};
use crate::{
    count::cost,
    distribution::{
        Distribution, Exactness, Probability, decimal, moments::Moments, stream::Stream,
    },
    language::t,
    number::{self, Readout},
};

pub struct SumTable<'a> {
    pub counts: &'a Stream,
    /// With these under it, the table has fractions, as homework asks.
    pub fractions: Option<&'a Moments>,
    /// Is told how many rows are done.
    pub progress: &'a dyn Fn(u64),
}

struct Row {
    /// One sum, or all those from an open end on.
    sums: RangeInclusive<i64>,
    /// In decimal digits.
    ways: Option<String>,
    /// Exactly, at most and at least.
    chances: [Probability; 3],
}

impl Row {
    /// For programs: `7`, or `>=49` for an open end.
    fn name(&self) -> String {
        match self.sums.clone().into_inner() {
            (low, i64::MAX) => format!(">={low}"),
            (i64::MIN, high) => format!("<={high}"),
            (sum, _) => sum.to_string(),
        }
    }
}

impl Report for SumTable<'_> {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match style.format {
            Format::Csv => return self.write_csv(style, out),
            Format::Array | Format::Pairs => {
                let items = self.rows(false).map(move |row| self.item(&row, style));
                return Json::list(items).write_line(out);
            }
            Format::Markdown => columns::markdown(out, self.for_people(style))?,
            Format::Text | Format::Json => self.write_columns(style, out)?,
        }
        let Some(moments) = self.fractions else { return Ok(()) };
        let [mean, variance] = number::expectation_and_variance(moments, usize::MAX, style.wording);
        writeln!(out, "\n{mean}\n\n{variance}")
    }

    /// Counts are strings, because doubles lose them from 23d6 on.
    fn json(&self, style: Style) -> Object<'_> {
        let pool = self.counts.pool();
        let rows = self.rows(!pool.is_endless()).map(move |Row { sums, ways, chances }| {
            let [exactly, at_most, at_least] = &chances;
            Object::row(sums.clone())
                // Digits need no escaping, and may run to gigabytes.
                .with_or_null("ways", ways.map(|ways| Json::Raw(format!("\"{ways}\""))))
                .with("probability", style.probability(exactly))
                .with("at_most", style.probability(at_most))
                .with("at_least", style.probability(at_least))
                .with_some("fraction", self.fractions.map(|_| self.fraction(sums, exactly)))
        });
        let spelled =
            |value, it: &Moments| number::fraction_or_digits(value, it.are_exact, style.digits());
        Object::about(pool)
            .with("total", (!pool.is_endless()).then(|| self.counts.total().to_string()))
            .with("rows", Json::list(rows))
            .with_some("mean", self.fractions.map(|it| spelled(&it.mean, it)))
            .with_some("variance", self.fractions.map(|it| spelled(&it.variance, it)))
            .with_cut_off(pool)
    }
}

impl SumTable<'_> {
    fn share(&self, ways: UBig) -> Probability {
        Probability { ways, total: self.counts.total().clone() }
    }

    fn rows(&self, with_ways: bool) -> impl Iterator<Item = Row> {
        let mut written = with_ways.then(|| self.counts.written()).into_iter().flatten();
        let mut below = UBig::ZERO;
        (0..).zip(self.counts.rows()).map(move |(done, (sums, exactly))| {
            (self.progress)(done);
            let at_least = self.counts.total() - &below;
            below += &exactly;
            let chances = [exactly, below.clone(), at_least].map(|ways| self.share(ways));
            Row { sums, ways: written.next(), chances }
        })
    }

    /// The chance of `sums` as a reduced fraction, if that is wanted and there is one.
    fn fraction(&self, sums: RangeInclusive<i64>, chance: &Probability) -> Option<String> {
        self.fractions?;
        (Exactness::of(self.counts.pool(), sums) != Exactness::Digits).then(|| chance.to_string())
    }

    /// The titles of the columns that people read, and then the cells under them, row by row.
    fn for_people(&self, style: Style) -> impl Iterator<Item = Vec<String>> {
        let has_outcomes = self.counts.pool().has_outcomes();
        let titles = ["sum", "ways", "chance", "at-most", "at-least"].into_iter();
        let titles = titles.filter(|id| has_outcomes || *id != "ways");
        let rows = self.rows(has_outcomes).map(move |Row { sums, ways, chances }| {
            let name = style.wording.plain(&Readout::Sum.row(sums.clone()));
            let (low, high) = sums.into_inner();
            let events = [low..=high, i64::MIN..=high, low..=i64::MAX].into_iter().zip(&chances);
            let chances = events.map(|(sums, chance)| {
                self.fraction(sums, chance).unwrap_or_else(|| style.percent(chance))
            });
            iter::once(name).chain(ways).chain(chances).collect()
        });
        iter::once(titles.map(|id| t!(style.wording, id)).collect()).chain(rows)
    }

    /// Aligned columns, with every count whole.
    fn write_columns(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (counts, wording) = (self.counts, style.wording);
        writeln!(out, "{}", heading(counts.pool(), wording))?;
        let has_outcomes = counts.pool().has_outcomes();
        if has_outcomes {
            writeln!(out, "{}", t!(wording, "outcome-count", count = counts.total()))?;
        }
        writeln!(out)?;
        let rows = self.for_people(style);
        if counts.pool().is_endless() {
            // Such a table is short, and how wide its chances are is known only by writing them.
            return columns::table(out, &rows.collect::<Vec<_>>(), 0);
        }

        let sums = [counts.range().start(), counts.range().end()].map(|sum| sum.to_string().len());
        let ways = has_outcomes.then(|| decimal::digits(&counts.most_ways()));
        // The widest chance is either `>99.99%` or the smallest there could be.
        let chance = style.percent(&self.share(1u8.into())).len().max(style.digits() + 5);
        let chance = self.fractions.map_or(chance, |_| 2 * decimal::digits(counts.total()) + 1);
        let widths: Vec<usize> =
            [sums[0].max(sums[1])].into_iter().chain(ways).chain([chance; 3]).collect();
        columns::stream(out, rows, &widths)
    }

    /// No cell has a comma or a quote, so none needs quoting.
    fn write_csv(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let last_title = if self.fractions.is_some() { ",fraction" } else { "" };
        writeln!(out, "sum,ways,probability,at_most,at_least{last_title}")?;
        self.rows(!self.counts.pool().is_endless()).try_for_each(|row| {
            let [exactly, at_most, at_least] =
                row.chances.each_ref().map(|it| it.machine(style.digits()));
            let (sum, ways) = (row.name(), row.ways.unwrap_or_default());
            write!(out, "{sum},{ways},{exactly},{at_most},{at_least}")?;
            if self.fractions.is_some() {
                write!(out, ",{}", self.fraction(row.sums, &row.chances[0]).unwrap_or_default())?;
            }
            writeln!(out)
        })
    }

    /// A row's place in an array or in a list of pairs. Its chance is a decimal, or a fraction.
    fn item<'a>(&self, row: &Row, style: Style) -> Json<'a> {
        let fraction = self.fraction(row.sums.clone(), &row.chances[0]);
        let chance =
            fraction.map_or_else(|| Json::Raw(row.chances[0].fixed(style.digits())), Json::from);
        match style.format {
            Format::Array => chance,
            _ if row.sums.start() == row.sums.end() => {
                Json::list([row.sums.start().into(), chance])
            }
            _ => Json::list([row.name().into(), chance]),
        }
    }
}

/// The work of writing one row, whose count has so many limbs.
pub fn row_work(style: Style, limbs: f64) -> f64 {
    /// A disk takes a few hundred megabytes in a second.
    const WORK_PER_BYTE: f64 = 8.0;
    const DIGITS_PER_LIMB: f64 = 19.3;
    /// Rounding a chance takes so many products, each about as long as its digits.
    const PRODUCTS_PER_CHANCE: f64 = 20.0;

    let digits = style.digits() as f64;
    let (counts, chances) =
        if matches!(style.format, Format::Array | Format::Pairs) { (0.0, 1.0) } else { (1.0, 3.0) };
    let precision = digits / DIGITS_PER_LIMB + 3.0;
    let rounding = PRODUCTS_PER_CHANCE * cost::multiply(precision, precision.min(limbs));
    counts * limbs * DIGITS_PER_LIMB * WORK_PER_BYTE
        + chances * (rounding + digits * WORK_PER_BYTE + cost::add(limbs))
}

/// About how large the table is, from a sample of its rows.
pub fn csv_bytes(distribution: &Distribution) -> u64 {
    // Three chances, of which the cumulative ones are often just 1, and what separates the cells.
    let chances = 5 * (MACHINE_DIGITS + 5) / 2;
    let sums = distribution.sums().step_by(distribution.sum_count().div_ceil(200));
    let row = |sum| decimal::digits(&distribution.ways_to(sum)) + sum.to_string().len() + chances;
    let (sampled, rows) = (sums.len() as u64, distribution.sum_count() as u64);
    sums.map(row).sum::<usize>() as u64 * rows / sampled
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::testing::pool, language::Wording};

    #[test]
    fn the_predicted_size_is_close() {
        for notation in ["500d6", "d20000", "300d{1..5,6:900}", "30d{0,1,1000000}"] {
            let distribution = std::sync::Arc::new(Distribution::of(&pool(notation)).unwrap());
            let (counts, mut out) = (&distribution.clone().into(), Vec::new());
            let style = Style { format: Format::Csv, digits: None, wording: Wording::default() };
            let table = SumTable { counts, fractions: None, progress: &|_| {} };
            table.write(style, &mut out).unwrap();
            let ratio = csv_bytes(&distribution) as f64 / out.len() as f64;
            assert!((0.8..2.2).contains(&ratio), "{notation}: {ratio}");
        }
    }
}
