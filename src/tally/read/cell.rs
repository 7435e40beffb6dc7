//! The cells and rows of a table, whatever kind of file they came from.

use std::fmt;

use super::role::Role;
use crate::language::text::{cut, narrow, printable};

/// The columns of a cell that are repeated in a message.
const QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Blank,
    Whole(i64),
    /// A number that is not plainly whole: `2.5`, `15%`, or `1.000`, which may be 1 or 1000.
    Fraction(String),
    Text(String),
}

impl Cell {
    /// Where semicolons separate the cells, a comma is the decimal mark.
    pub fn parse(typed: &str, decimal_comma: bool) -> Self {
        if let Ok(number) = typed.parse() {
            return Self::Whole(number);
        }
        let narrowed: String = typed.chars().map(narrow).collect();
        let plain = narrowed.trim();
        // A dash stands for nothing, and a row of them is a ruled line.
        if plain.chars().all(|c| "-=:+_".contains(c)) {
            return Self::Blank;
        }
        let digits = plain.trim_start_matches(['+', '-']).trim_end_matches(['%', ' ']);
        let is_grouped = |mark: char| {
            let mut groups = digits.split(mark);
            groups
                .next()
                .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
                && groups.all(|group| group.len() == 3)
        };
        let marks = if decimal_comma { &[' ', '\'', '’'][..] } else { &[' ', '\'', '’', ','] };
        let mut ungrouped =
            marks.iter().filter(|mark| is_grouped(**mark)).map(|mark| plain.replace(*mark, ""));
        if let Some(number) = plain.parse().ok().or_else(|| ungrouped.find_map(|n| n.parse().ok()))
        {
            return Self::Whole(number);
        }
        let decimal = |text: &str| text.replace(',', ".").parse::<f64>().ok();
        let typed = typed.trim().to_owned();
        if !digits.ends_with(|c: char| c.is_ascii_digit()) {
            return Self::Text(typed);
        }
        let may_be_thousands =
            ['.', ','].into_iter().any(|mark| digits.contains(mark) && is_grouped(mark));
        match decimal(plain) {
            Some(number) if !may_be_thousands => Self::float(number, typed),
            _ if decimal(digits).is_some() => Self::Fraction(typed),
            _ => Self::Text(typed),
        }
    }

    pub fn float(number: f64, shown: String) -> Self {
        let is_exact = number.fract() == 0.0 && number.abs() < 2f64.powi(53);
        if is_exact { Self::Whole(number as i64) } else { Self::Fraction(shown) }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Whole(_) | Self::Fraction(_))
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    pub fn role(&self) -> Role {
        if let Self::Text(text) = self { Role::of(text) } else { Role::Other }
    }

    /// The cell as a name: without the apostrophe that marks one as plain text.
    pub fn name(&self) -> String {
        let text = self.to_string();
        printable(text.strip_prefix('\'').unwrap_or(&text)).trim().to_owned()
    }

    /// Short enough to stand in a message.
    pub fn quoted(&self) -> String {
        cut(&self.name(), QUOTED, "…")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => Ok(()),
            Self::Whole(number) => number.fmt(f),
            Self::Fraction(text) | Self::Text(text) => text.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Counted from 1, as an editor or a spreadsheet shows it.
    pub line: u64,
    pub cells: Vec<Cell>,
    /// Whether only spaces parted the cells, so that an empty one leaves no trace.
    pub spaced: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &Cell {
        self.cells.get(column).unwrap_or(&Cell::Blank)
    }

    /// The cells that hold anything, each with its column.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &Cell)> {
        self.cells.iter().enumerate().filter(|(_, cell)| **cell != Cell::Blank)
    }

    pub fn first(&self) -> &Cell {
        self.filled().next().map_or(&Cell::Blank, |(_, cell)| cell)
    }

    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_number()).count()
    }

    /// A remark, such as `Recorded by 8B`. A single word is more likely a mistyped number.
    pub fn is_remark(&self) -> bool {
        let is_prose = |text: &str| {
            !text.starts_with(char::is_numeric)
                && (text.contains(' ') || text.len() > 9 || self.filled().count() > 1)
        };
        matches!(self.first(), Cell::Text(text) if self.numbers() == 0 && is_prose(text))
    }

    /// Whether the row is worked out from the others, as a total or a mean is.
    pub fn is_summary(&self) -> bool {
        matches!(self.first().role(), Role::Total | Role::Sum | Role::Aside)
    }
}
