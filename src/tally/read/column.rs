//! One column of a table, and the kind of thing that it holds.

use std::collections::HashSet;

use super::{cell::Datum, clue::Clue};

/// So many sums in order show that a row or a column lists them, wherever it stands.
pub const RUN: usize = 4;
/// Rolls and their counts hardly ever come in order for so many rows.
pub const LONG_RUN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Nothing,
    Words,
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
    /// The column after those on its `left`.
    pub fn new(heading: Datum, cells: Vec<Datum>, left: &[Self]) -> Self {
        let (clue, is_headed) = (heading.clue(), !heading.is_blank());
        let count = |is: fn(&Datum) -> bool| cells.iter().filter(|cell| is(cell)).count();
        let (words, numbers) = (count(Datum::is_text), count(Datum::is_number));
        let fractions = count(Datum::is_plainly_fraction);

        // A few words or fractions among whole numbers are slips, which must not be passed over.
        let is_label = left.iter().all(|column| column.holds != Holds::Numbers)
            && (words > 1 || count(Datum::starts_with_digit) == 0);
        let is_free_text = is_label || matches!(clue, Clue::Aside | Clue::Group);
        let is_all_words = numbers == 0 && (is_headed || words > 1);
        let is_mostly_fractions = fractions * 2 >= numbers && fractions > 1;
        let is_aside = matches!(clue, Clue::Aside | Clue::Statistic);
        let holds = if words + numbers == 0 {
            Holds::Nothing
        } else if is_all_words || (words > numbers && is_free_text) {
            Holds::Words
        } else if is_mostly_fractions || (fractions > 0 && is_aside) {
            Holds::Fractions
        } else {
            Holds::Numbers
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

    /// Its numbers, with 0 where a cell has none.
    pub fn values(&self) -> Vec<f64> {
        self.cells.iter().map(|cell| cell.value().unwrap_or(0.0)).collect()
    }

    pub fn has_repeats(&self) -> bool {
        let mut seen = HashSet::new();
        !self.wholes().all(|number| seen.insert(number))
    }

    /// Whether it only rises or only falls, as a table's sums do.
    pub fn is_ordered(&self) -> bool {
        self.wholes().is_sorted_by(|a, b| a < b) || self.wholes().is_sorted_by(|a, b| a > b)
    }

    /// Whether it is in order for longer than luck explains.
    pub fn is_long_run(&self) -> bool {
        self.is_ordered() && self.wholes().count() >= LONG_RUN
    }

    /// Whether it has at least so many numbers, each one more than the last.
    pub fn counts_up(&self, rows: usize) -> bool {
        self.wholes().count() >= rows && counts_up(self.wholes())
    }
}

pub fn counts_up(numbers: impl Iterator<Item = i64>) -> bool {
    numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b))
}
