//! What every command's answer can do, and how it spells its numbers.

use std::{
    cell::Cell,
    io::{self, Write},
};

use dashu_int::UBig;
use dashu_ratio::Relaxed;
use serde::Serialize;

use super::{AboutDice, MACHINE_DIGITS, columns};
use crate::{
    distribution::{Probability, decimal},
    language::{Wording, t},
    number,
};

/// In text, a count longer than this would bury the answer, and is shortened.
const LONGEST_COUNT: usize = 160;

/// The same for each half of a fraction that shares its line with a percentage.
const COUNT_IN_A_LINE: usize = 28;

/// What a command prints, as text or as JSON.
pub trait Report {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()>;

    /// The fields are a contract, and never change with the language.
    fn json(&self, style: Style) -> AboutDice<impl Serialize>;
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub wording: Wording,
    /// Decimal places in text, and significant digits in JSON.
    pub digits: Option<usize>,
    /// Set once a number has been shortened, so that the answer can say where it is whole.
    pub shortened: &'a Cell<bool>,
}

impl Style<'_> {
    pub fn percent(self, chance: &Probability) -> String {
        chance.percent(self.places())
    }

    pub fn places(self) -> usize {
        self.digits.unwrap_or(number::PLACES)
    }

    pub fn count(self, count: &UBig) -> String {
        self.count_in(count, LONGEST_COUNT)
    }

    pub fn rational(self, number: &Relaxed) -> String {
        let (sign, size) = number::signed(number.numerator());
        format!("{sign}{}", self.ratio_in(&size, number.denominator(), LONGEST_COUNT))
    }

    pub fn fraction(self, chance: &Probability) -> String {
        let Probability { ways, total } = chance.reduced();
        self.ratio_in(&ways, &total, LONGEST_COUNT)
    }

    /// `12.50% (1/8)`, on one line of a terminal.
    pub fn chance(self, chance: &Probability) -> String {
        let Probability { ways, total } = chance.reduced();
        format!("{} ({})", self.percent(chance), self.ratio_in(&ways, &total, COUNT_IN_A_LINE))
    }

    fn ratio_in(self, top: &UBig, bottom: &UBig, columns: usize) -> String {
        number::ratio(top, bottom, |count| self.count_in(count, columns))
    }

    fn count_in(self, count: &UBig, columns: usize) -> String {
        self.shortened.set(self.shortened.get() || decimal::digits(count) > columns);
        number::elided(count, columns, self.wording)
    }

    pub fn significant(self) -> usize {
        self.digits.unwrap_or(MACHINE_DIGITS)
    }

    /// Writes some lines, then labelled values, and where to find any that were shortened.
    pub fn write(
        self,
        out: &mut dyn Write,
        lines: &[String],
        facts: &[(&'static str, String)],
    ) -> io::Result<()> {
        writeln!(out, "{}\n", lines.join("\n"))?;
        let facts: Vec<_> =
            facts.iter().map(|(id, value)| (t!(self.wording, id), value.clone())).collect();
        columns::facts(out, &facts)?;
        if self.shortened.get() {
            writeln!(out, "\n{}", t!(self.wording, "whole-in-json"))?;
        }
        Ok(())
    }
}
