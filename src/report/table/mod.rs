//! Every possible sum, streamed in one of several formats.

use std::io::{self, Write};

use dashu_int::UBig;

use crate::{
    distribution::{Distribution, Probability},
    language::{Wording, t},
};

/// Declares the module of each format, and lists its `FORMAT`.
macro_rules! formats {
    ($($name:ident),*) => {
        $(pub mod $name;)*
        /// The first is the default.
        pub const FORMATS: &[Format] = &[$($name::FORMAT),*];
    };
}

formats!(text, csv, json, markdown, array, pairs);

#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub name: &'static str,
    pub digits: Digits,
    write: fn(&Table, &mut dyn Write) -> io::Result<()>,
}

/// What `--digits` counts in a format, and its default.
#[derive(Clone, Copy, Debug)]
pub enum Digits {
    Places(usize),
    Significant(usize),
}

impl Format {
    /// Writes the table, telling `progress` how many rows are done.
    pub fn write(
        &self,
        distribution: &Distribution,
        digits: Option<usize>,
        wording: Wording,
        progress: &dyn Fn(u64),
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (Digits::Places(default) | Digits::Significant(default)) = self.digits;
        (self.write)(
            &Table { distribution, digits: digits.unwrap_or(default), wording, progress },
            out,
        )
    }
}

struct Table<'a> {
    distribution: &'a Distribution,
    digits: usize,
    wording: Wording,
    progress: &'a dyn Fn(u64),
}

struct Entry {
    sum: i64,
    exactly: Probability,
    at_most: Probability,
    at_least: Probability,
}

impl Table<'_> {
    fn entries(&self) -> impl Iterator<Item = Entry> {
        let (distribution, row) = (self.distribution, self.distribution.row());
        let mut below = UBig::ZERO;
        (0..row.len()).map(move |index| {
            (self.progress)(index as u64);
            let ways = row.ways(index);
            let at_least = distribution.share(row.total() - &below);
            below += &ways;
            let (exactly, at_most) = (distribution.share(ways), distribution.share(below.clone()));
            Entry { sum: row.sum(index), exactly, at_most, at_least }
        })
    }

    /// `[a,b,c]`, with one item for each sum.
    fn write_list(&self, out: &mut dyn Write, item: impl Fn(Entry) -> String) -> io::Result<()> {
        for (index, entry) in self.entries().enumerate() {
            write!(out, "{}{}", if index == 0 { '[' } else { ',' }, item(entry))?;
        }
        write!(out, "]")
    }

    /// The titles of the columns that people read.
    fn titles(&self) -> [String; 5] {
        ["sum", "ways", "chance", "at-most", "at-least"].map(|id| t!(self.wording, id))
    }
}

impl Entry {
    fn chances(&self) -> [&Probability; 3] {
        [&self.exactly, &self.at_most, &self.at_least]
    }

    /// The cells under [`Table::titles`].
    fn cells(&self, places: usize) -> [String; 5] {
        let [exactly, at_most, at_least] = self.chances().map(|chance| chance.percent(places));
        [self.sum.to_string(), self.exactly.ways(), exactly, at_most, at_least]
    }
}
