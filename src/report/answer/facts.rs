//! An answer as a list of labelled values.

use std::{
    cell::Cell,
    io::{self, Write},
};

use dashu_int::UBig;

use crate::{
    distribution::{Probability, decimal},
    language::{Wording, t},
    number,
    report::columns,
};

/// A count longer than this would bury the answer, and is shortened.
pub const LONGEST_COUNT: usize = 160;

#[derive(Default)]
pub struct Facts {
    wording: Wording,
    rows: Vec<(String, String)>,
    /// Set once a number has been shortened, so that the answer can say where it is whole.
    is_shortened: Cell<bool>,
}

impl Facts {
    pub fn new(wording: Wording) -> Self {
        Self { wording, ..Self::default() }
    }

    /// Adds `value`, labelled by the message `id`.
    pub fn add(&mut self, id: &'static str, value: String) {
        self.rows.push((t!(self.wording, id), value));
    }

    /// `count`, shortened to so many columns.
    pub fn count(&self, count: &UBig, columns: usize) -> String {
        self.is_shortened.set(self.is_shortened.get() || decimal::digits(count) > columns);
        number::elided(count, columns, self.wording)
    }

    /// `chance` in lowest terms, with each half shortened to so many columns.
    pub fn fraction(&self, chance: &Probability, columns: usize) -> String {
        let Probability { ways, total } = chance.reduced();
        number::ratio(&ways, &total, |count| self.count(count, columns))
    }

    /// Writes some lines, then the values, and where to find any that were shortened.
    pub fn write(&self, lines: &[String], out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}\n", lines.join("\n"))?;
        columns::facts(out, &self.rows)?;
        if self.is_shortened.get() {
            writeln!(out, "\n{}", t!(self.wording, "whole-in-json"))?;
        }
        Ok(())
    }
}
