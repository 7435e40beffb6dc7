//! The formats that commands print in, and how each spells its numbers.

use std::io::{self, Write};

use dashu_ratio::Relaxed;
use strum::{Display, IntoStaticStr, VariantArray};

use super::{
    MACHINE_DIGITS,
    json::{Json, Object},
};
use crate::{distribution::Probability, language::Wording, number};

/// What a command prints.
pub trait Report {
    /// In any format of the command but JSON.
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()>;

    /// The fields are a contract, and never change with the language.
    fn json(&self, style: Style) -> Object<'_>;

    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match style.format {
            Format::Json => Json::from(self.json(style)).write_line(out),
            _ => self.text(style, out),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Text,
    Csv,
    Json,
    Markdown,
    /// `[0.16667,…]`: one of the two forms in which the n-dice problem is set.
    Array,
    /// `[[1,0.17],…]`: the form that names each sum.
    Pairs,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub format: Format,
    /// As many as were asked for.
    pub digits: Option<usize>,
    pub wording: Wording,
}

impl Style {
    /// Whether its digits are significant ones, and not decimal places.
    pub fn is_for_programs(self) -> bool {
        matches!(self.format, Format::Csv | Format::Json)
    }

    /// The digits that were asked for, or else those that are usual in the format.
    pub fn digits(self) -> usize {
        self.digits.unwrap_or(match self.format {
            Format::Text | Format::Markdown => number::PLACES,
            Format::Csv | Format::Json => MACHINE_DIGITS,
            Format::Array => 5,
            Format::Pairs => 2,
        })
    }

    /// The significant digits that it gives of a chance that isn't small.
    pub fn significant(self) -> usize {
        if self.is_for_programs() { self.digits() } else { self.digits() + 2 }
    }

    pub fn percent(self, chance: &Probability) -> String {
        chance.percent(self.digits())
    }

    /// A chance, for a program.
    pub fn probability<'a>(self, chance: &Probability) -> Json<'a> {
        Json::Raw(chance.machine(self.digits()))
    }

    /// Any other number, for a program.
    pub fn decimal<'a>(self, value: &Relaxed) -> Json<'a> {
        Json::Raw(number::significant(value, self.digits()))
    }
}
