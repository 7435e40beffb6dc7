//! Every possible sum, streamed in one of several formats.

mod array;
mod csv;
mod json;
mod markdown;
mod pairs;
mod text;

use std::io::{self, Write};

use dashu_int::UBig;
use strum::{Display, IntoStaticStr, VariantArray};

pub use self::csv::bytes as csv_bytes;
use super::{CutOff, MACHINE_DIGITS};
use crate::{
    count::cost,
    dice::Pool,
    distribution::{Probability, stream::Counts},
    language::{Wording, t},
    number,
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

    /// The note on cut-off explosions, if there is one and this format has no place for it.
    pub fn note_left_out(self, pool: &Pool, wording: Wording) -> Option<String> {
        match self {
            Self::Text | Self::Json | Self::Markdown => None,
            Self::Csv | Self::Array | Self::Pairs => {
                Some(CutOff::of(pool)?.sentence(number::PLACES, wording))
            }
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

    /// Writes the table, telling `progress` how many rows are done.
    pub fn write(
        self,
        counts: &impl Counts,
        digits: Option<usize>,
        wording: Wording,
        progress: &dyn Fn(u64),
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (Digits::Places(default) | Digits::Significant(default)) = self.digits();
        let table = SumTable { counts, digits: digits.unwrap_or(default), wording, progress };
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
    wording: Wording,
    progress: &'a dyn Fn(u64),
}

struct SumRow {
    sum: i64,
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
        (0..).zip(self.counts.ascending()).map(move |(done, (sum, ways))| {
            (self.progress)(done);
            let at_least = self.share(self.counts.total() - &below);
            below += &ways;
            SumRow { sum, exactly: self.share(ways), at_most: self.share(below.clone()), at_least }
        })
    }

    /// Each entry, with its ways in decimal digits.
    fn written_entries(&self) -> impl Iterator<Item = (SumRow, String)> {
        self.entries().zip(self.counts.written())
    }

    /// The titles of the columns that people read.
    fn titles(&self) -> [String; 5] {
        ["sum", "ways", "chance", "at-most", "at-least"].map(|id| t!(self.wording, id))
    }
}

impl SumRow {
    fn chances(&self) -> [&Probability; 3] {
        [&self.exactly, &self.at_most, &self.at_least]
    }

    /// The cells under [`SumTable::titles`].
    fn cells(&self, ways: String, places: usize) -> [String; 5] {
        let [exactly, at_most, at_least] = self.chances().map(|chance| chance.percent(places));
        [self.sum.to_string(), ways, exactly, at_most, at_least]
    }
}

/// Writes `[a,b,c]`.
fn write_list(items: impl Iterator<Item = String>, out: &mut dyn Write) -> io::Result<()> {
    for (index, item) in items.enumerate() {
        write!(out, "{}{item}", if index == 0 { '[' } else { ',' })?;
    }
    write!(out, "]")
}
