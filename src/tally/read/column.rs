//! One column of a table, and the kind of thing that it holds.

use itertools::Itertools;

use super::{Clue, Datum, cell::may_be_thousands, propose::MOST_TRIED, same_name};
use crate::regex::regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Nothing,
    Words,
    /// Numbers with unknown words, such as `Mesa 3`. They may name groups or sums.
    Labels,
    Fractions,
    /// Whole numbers, and perhaps a slip among them.
    Numbers,
    /// Numbers with no heading, after columns that have one. They may be the second halves of
    /// numbers such as `3,246`, so they are an error and not a group.
    Strays,
}

pub struct FileColumn {
    pub at: usize,
    pub heading: Datum,
    pub clue: Clue,
    pub holds: Holds,
    /// One for each row of data.
    pub cells: Vec<Datum>,
}

impl FileColumn {
    /// The column after those on its `left`. If it has labels, `unit` is what their words suggest.
    pub fn new(heading: Datum, cells: Vec<Datum>, unit: Option<Clue>, left: &[Self]) -> Self {
        // Under `Tally`, 111 may be three strokes.
        let are_ones = cells.iter().all(|cell| cell.name().trim_matches('1').is_empty());
        let clue = match (heading.clue(), unit) {
            _ if are_ones && same_name(&heading.to_string(), "tally") => Clue::Aside,
            (Clue::None | Clue::Number | Clue::Die, Some(unit)) => unit,
            (_, Some(Clue::Index)) => Clue::Index,
            (clue, _) => clue,
        };
        let count = |is: fn(&Datum) -> bool| cells.iter().filter(|cell| is(cell)).count();
        let (words, numbers) = (count(Datum::is_text), count(Datum::is_number));
        let fractions = count(|it| matches!(it, Datum::Fraction(text) if !may_be_thousands(text)));

        // A few words or fractions among whole numbers are slips, which must not be passed over.
        let is_label = left.iter().all(|column| column.holds != Holds::Numbers)
            && (words > 1 || count(Datum::starts_with_digit) == 0);
        let is_free_text = is_label || matches!(clue, Clue::Aside | Clue::Group);
        let is_mostly_fractions = fractions * 2 >= numbers && fractions > 1;
        let is_headed = |it: &Self| it.clue != Clue::None && !it.heading.is_blank();
        let holds = match (words, numbers) {
            (0, 0) => Holds::Nothing,
            (_, 0) if words > 1 || !heading.is_blank() => Holds::Words,
            _ if words > numbers && is_free_text => Holds::Words,
            _ if is_mostly_fractions || (fractions > 0 && clue.is_aside()) => Holds::Fractions,
            _ if unit.is_some() && clue == Clue::None => Holds::Labels,
            _ if heading.is_blank() && left.iter().take(MOST_TRIED).any(is_headed) => Holds::Strays,
            _ => Holds::Numbers,
        };
        Self { at: left.len(), heading, clue, holds, cells }
    }

    /// Its heading, or else its number.
    pub fn label(&self) -> String {
        if self.heading.is_blank() { (self.at + 1).to_string() } else { self.heading.quoted() }
    }

    pub fn wholes(&self) -> impl Iterator<Item = i64> + Clone {
        self.cells.iter().filter_map(Datum::whole)
    }

    /// Its whole numbers, with 0 where a cell has none.
    pub fn values(&self) -> Vec<f64> {
        self.cells.iter().map(|cell| cell.whole().unwrap_or(0) as f64).collect()
    }

    /// Whether its heading or a label has `tails` or the like, or is a throw such as `HT`.
    pub fn names_tails(&self) -> bool {
        let tails = regex!(r"(?i)\b\d*(tails?|[ht]*t[ht]*)\b|反");
        self.cells.iter().chain([&self.heading]).any(|cell| tails.is_match(&cell.name()))
    }

    pub fn has_repeats(&self) -> bool {
        self.wholes().sorted().tuple_windows().any(|(a, b)| a == b)
    }

    /// Whether it counts 0, 1, 2 or 1, 2, 3, for at least so many rows.
    pub fn numbers_rows(&self, rows: usize) -> bool {
        self.wholes().count() >= rows && numbers_things(self.wholes())
    }
}

/// Whether the numbers count up from 0 or 1.
pub fn numbers_things(mut numbers: impl Iterator<Item = i64>) -> bool {
    let Some(first @ (0 | 1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, next)| number == next)
}
