//! The cells and rows of a table, whatever kind of file they came from.

use compact_str::CompactString;
use strum::{Display, EnumIs};

use super::{Clue, listed};
use crate::{
    language::{Message, msg, text},
    regex::regex,
};

/// A spreadsheet's formula may miss a whole number by this much, as in 7.000000000000001.
const ROUNDING_ERROR: f64 = 1e-9;

/// What one cell holds.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumIs)]
pub enum Datum {
    #[strum(to_string = "")]
    Blank,
    #[strum(transparent)]
    Whole(i64),
    /// A number with words, such as `7点`, in a column of the like.
    #[strum(to_string = "{text}")]
    Label { number: i64, text: CompactString },
    /// A number that is not plainly whole: `2.5`, `15%` or `1.000`.
    #[strum(transparent)]
    Fraction(CompactString),
    /// Short text is kept in place, since a long log has millions of names and times.
    #[strum(transparent)]
    Text(CompactString),
}

impl Datum {
    /// Where semicolons separate the cells, a comma is the decimal mark.
    pub fn parse(typed: &str, decimal_comma: bool) -> Self {
        if let Ok(number) = typed.parse() {
            return Self::Whole(number);
        }
        // Names, times and dates fill long logs, so they are spared the work below.
        let is_word = typed.starts_with(|c: char| c.is_ascii_alphabetic());
        if is_word || is_time(typed) {
            return Self::Text(typed.trim_end().into());
        }
        let narrowed: String = typed.chars().map(text::narrow).collect();
        let plain = narrowed.trim();
        // A dash stands for nothing, and a row of them is a ruled line or a code fence.
        if plain.chars().all(|c| "-=:+_`".contains(c)) {
            return Self::Blank;
        }
        let is_grouped = regex!(r"^[+-]?[1-9]\d?\d?([ ,'’]\d\d\d)+$").is_match(plain);
        let is_mark = |c| " '’".contains(c) || (c == ',' && !decimal_comma);
        let digits = plain.replace(|c| is_grouped && is_mark(c), "");
        let typed = typed.trim();
        match (digits.parse(), digits.replace(',', ".").parse()) {
            (Ok(number), _) => Self::Whole(number),
            _ if !regex!(r"^[+-]?\d*[.,]?\d+([eE][+-]?\d+)?[ %]*$").is_match(plain) => {
                Self::Text(typed.into())
            }
            (_, Ok(number)) if !may_be_thousands(plain) => Self::float(number, typed),
            _ => Self::Fraction(typed.into()),
        }
    }

    pub fn float(number: f64, shown: &str) -> Self {
        let is_whole = (number - number.round()).abs() < ROUNDING_ERROR;
        let is_exact = is_whole && number.abs() < 2f64.powi(53);
        if is_exact { Self::Whole(number.round() as i64) } else { Self::Fraction(shown.into()) }
    }

    pub fn whole(&self) -> Option<i64> {
        let (Self::Whole(number) | Self::Label { number, .. }) = self else { return None };
        Some(*number)
    }

    /// Whether it is text such as `7*`, which may be a mistyped number.
    pub fn starts_with_digit(&self) -> bool {
        matches!(self, Self::Text(text) if text.starts_with(char::is_numeric))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Whole(_) | Self::Label { .. } | Self::Fraction(_))
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn is_word(&self) -> bool {
        self.is_text() && !self.starts_with_digit()
    }

    pub fn clue(&self) -> Clue {
        self.text().map_or(Clue::None, Clue::of)
    }

    /// The cell as a name: without the apostrophe that marks one as plain text.
    pub fn name(&self) -> String {
        let name = self.to_string();
        text::printable(name.strip_prefix('\'').unwrap_or(&name)).trim().to_owned()
    }

    /// Short enough to stand in a message.
    pub fn quoted(&self) -> String {
        listed([self.name()])
    }
}

/// Whether it is a time or a date, in digits.
pub fn is_time(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && (text.bytes().any(|byte| matches!(byte, b':' | b'/')) || text.matches('-').count() == 2)
}

/// Whether it is like `1.000`, which may be 1 or 1000.
pub fn may_be_thousands(number: &str) -> bool {
    regex!(r"^[+-]?[1-9]\d?\d?[.,]\d\d\d$").is_match(number)
}

/// What is wrong, and in which column.
pub struct BadCell(pub usize, pub Message);

#[derive(Clone, Debug, Default)]
pub struct FileRow {
    /// Counted from 1, as an editor or a spreadsheet shows it.
    pub line: u64,
    pub cells: Vec<Datum>,
    /// Whether only spaces parted the cells, so that an empty one leaves no trace.
    pub spaced: bool,
}

impl FileRow {
    pub fn cell(&self, column: usize) -> &Datum {
        self.cells.get(column).unwrap_or(&Datum::Blank)
    }

    /// The cells that hold anything, each with its column.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &Datum)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_blank())
    }

    pub fn first(&self) -> &Datum {
        self.filled().next().map_or(&Datum::Blank, |(_, cell)| cell)
    }

    pub fn is_filled(&self) -> bool {
        !self.first().is_blank()
    }

    /// The column of its first number.
    pub fn first_number(&self) -> Option<usize> {
        self.cells.iter().position(Datum::is_number)
    }

    pub fn wholes(&self) -> impl Iterator<Item = i64> {
        self.cells.iter().filter_map(Datum::whole)
    }

    /// The whole number that must be in this column.
    pub fn whole(&self, at: usize) -> Result<i64, BadCell> {
        let cell = self.cell(at);
        let why = match cell {
            Datum::Whole(number) | Datum::Label { number, .. } => return Ok(*number),
            Datum::Blank => msg!("tally-missing"),
            Datum::Fraction(_) => msg!("tally-not-whole", cell = cell.quoted()),
            Datum::Text(_) => msg!("tally-not-number", cell = cell.quoted()),
        };
        Err(BadCell(at, why))
    }

    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_number()).count()
    }

    /// Whether the row calls itself a total, a mean or the like.
    pub fn is_summary(&self) -> bool {
        self.first().text().is_some_and(Clue::starts_with_known_word)
            && matches!(self.first().clue(), Clue::Total | Clue::Statistic)
    }
}
