//! Every possible sum, streamed in one of several formats.

mod array;
mod csv;
mod json;
mod markdown;
mod pairs;
mod text;

use std::{
    io::{self, Write},
    iter,
    ops::RangeInclusive,
};

use dashu_int::UBig;
use strum::{Display, IntoStaticStr, VariantArray};

pub use self::csv::bytes as csv_bytes;
use super::MACHINE_DIGITS;
use crate::{
    count::cost,
    distribution::{Exactness, Probability, moments::Moments, stream::Counts},
    language::{Wording, t},
    number::{self, Readout},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    #[default]
    Text,
    Csv,
    Json,
    Markdown,
    Array,
    Pairs,
}

/// What `--digits` counts in a format, and its default.
#[derive(Clone, Copy, Debug)]
pub enum Digits {
    Places(usize),
    Significant(usize),
}

impl Format {
    pub fn digits(self) -> Digits {
        match self {
            Self::Text | Self::Markdown => Digits::Places(number::PLACES),
            Self::Csv | Self::Json => Digits::Significant(MACHINE_DIGITS),
            Self::Array => Digits::Places(5),
            Self::Pairs => Digits::Places(2),
        }
    }

    /// The significant digits that it gives of a chance that isn't small.
    pub fn significant(self, digits: Option<usize>) -> usize {
        match self.digits() {
            Digits::Places(usual) => digits.unwrap_or(usual) + 2,
            Digits::Significant(usual) => digits.unwrap_or(usual),
        }
    }

    /// The work of writing one row, whose count has so many limbs.
    pub fn row_work(self, digits: Option<usize>, limbs: f64) -> f64 {
        /// A disk takes a few hundred megabytes in a second.
        const WORK_PER_BYTE: f64 = 8.0;
        const DIGITS_PER_LIMB: f64 = 19.3;
        /// Rounding a chance takes so many products, each about as long as its digits.
        const PRODUCTS_PER_CHANCE: f64 = 20.0;

        let (Digits::Places(default) | Digits::Significant(default)) = self.digits();
        let digits = digits.unwrap_or(default) as f64;
        let (counts, chances) =
            if matches!(self, Self::Array | Self::Pairs) { (0.0, 1.0) } else { (1.0, 3.0) };
        let precision = digits / DIGITS_PER_LIMB + 3.0;
        let rounding = PRODUCTS_PER_CHANCE * cost::multiply(precision, precision.min(limbs));
        counts * limbs * DIGITS_PER_LIMB * WORK_PER_BYTE
            + chances * (rounding + digits * WORK_PER_BYTE + cost::add(limbs))
    }

    /// Writes the table, telling `progress` how many rows are done. With the moments for `fractions`,
    /// it is the table that homework asks for.
    pub fn write(
        self,
        counts: &impl Counts,
        digits: Option<usize>,
        fractions: Option<&Moments>,
        wording: Wording,
        progress: &dyn Fn(u64),
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (Digits::Places(default) | Digits::Significant(default)) = self.digits();
        let table =
            SumTable { counts, digits: digits.unwrap_or(default), fractions, wording, progress };
        match self {
            Self::Text => text::write(&table, out),
            Self::Csv => csv::write(&table, out),
            Self::Json => json::write(&table, out),
            Self::Markdown => markdown::write(&table, out),
            Self::Array => array::write(&table, out),
            Self::Pairs => pairs::write(&table, out),
        }
    }
}

struct SumTable<'a> {
    counts: &'a dyn Counts,
    digits: usize,
    /// The moments that stand under the table, if its chances are written as fractions.
    fractions: Option<&'a Moments>,
    wording: Wording,
    progress: &'a dyn Fn(u64),
}

struct SumRow {
    /// One sum, or all those from an open end on.
    sums: RangeInclusive<i64>,
    exactly: Probability,
    at_most: Probability,
    at_least: Probability,
}

impl SumTable<'_> {
    fn share(&self, ways: UBig) -> Probability {
        Probability { ways, total: self.counts.total().clone() }
    }

    fn entries(&self) -> impl Iterator<Item = SumRow> {
        let mut below = UBig::ZERO;
        (0..).zip(self.counts.rows()).map(move |(done, (sums, ways))| {
            (self.progress)(done);
            let at_least = self.share(self.counts.total() - &below);
            below += &ways;
            SumRow { sums, exactly: self.share(ways), at_most: self.share(below.clone()), at_least }
        })
    }

    /// Each entry, with its ways in decimal digits if they are `wanted`.
    fn written_entries(&self, wanted: bool) -> impl Iterator<Item = (SumRow, Option<String>)> {
        let ways = wanted.then(|| self.counts.written()).into_iter().flatten();
        self.entries().zip(ways.map(Some).chain(iter::repeat(None)))
    }

    /// Programs get the ways of any dice that have a fixed number of them.
    fn for_programs(&self) -> impl Iterator<Item = (SumRow, Option<String>)> {
        self.written_entries(!self.counts.pool().is_endless())
    }

    /// The titles of the columns that people read.
    fn titles(&self) -> Vec<String> {
        let ways = self.counts.pool().has_outcomes().then_some("ways");
        let ids = ["sum"].into_iter().chain(ways).chain(["chance", "at-most", "at-least"]);
        ids.map(|id| t!(self.wording, id)).collect()
    }

    /// The cells under those titles, row by row.
    fn for_people(&self) -> impl Iterator<Item = Vec<String>> {
        self.written_entries(self.counts.pool().has_outcomes()).map(|(entry, ways)| {
            let name = self.wording.plain(&Readout::Sum.row(entry.sums.clone()));
            let (low, high) = entry.sums.clone().into_inner();
            let events =
                [low..=high, i64::MIN..=high, low..=i64::MAX].into_iter().zip(entry.chances());
            let chances = events.map(|(sums, chance)| {
                self.fraction(sums, chance).unwrap_or_else(|| chance.percent(self.digits))
            });
            [name].into_iter().chain(ways).chain(chances).collect()
        })
    }

    /// The chance of `sums` as a reduced fraction, if that is wanted and there is one.
    fn fraction(&self, sums: RangeInclusive<i64>, chance: &Probability) -> Option<String> {
        self.fractions?;
        (Exactness::of(self.counts.pool(), sums) != Exactness::Digits).then(|| chance.to_string())
    }

    /// The chance of a row in an array: a decimal, or a fraction in quotes.
    fn item(&self, entry: &SumRow) -> String {
        let fraction = self.fraction(entry.sums.clone(), &entry.exactly);
        fraction.map_or_else(|| entry.exactly.fixed(self.digits), |it| format!(r#""{it}""#))
    }

    /// Writes E(X) and Var(X), each as a paragraph, if the table is of fractions.
    fn write_moments(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(moments) = self.fractions else { return Ok(()) };
        let [mean, variance] = number::expectation_and_variance(moments, usize::MAX, self.wording);
        writeln!(out, "\n{mean}\n\n{variance}")
    }
}

impl SumRow {
    fn chances(&self) -> [&Probability; 3] {
        [&self.exactly, &self.at_most, &self.at_least]
    }

    /// For programs: `7`, or `>=49` for an open end.
    fn name(&self) -> String {
        match self.sums.clone().into_inner() {
            (low, i64::MAX) => format!(">={low}"),
            (i64::MIN, high) => format!("<={high}"),
            (sum, _) => sum.to_string(),
        }
    }
}

/// Writes `[a,b,c]`.
fn write_list(items: impl Iterator<Item = String>, out: &mut dyn Write) -> io::Result<()> {
    for (index, item) in items.enumerate() {
        write!(out, "{}{item}", if index == 0 { '[' } else { ',' })?;
    }
    write!(out, "]")
}
