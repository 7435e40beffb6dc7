//! Finds the table in the first rows of a file: its titles, header and columns.

use super::{
    cell::{Cell, Row},
    role::Role,
};

pub struct Table<'a> {
    pub header: Option<&'a Row>,
    /// From the first row of numbers on. Never empty.
    pub body: &'a [Row],
}

#[derive(Clone)]
pub struct Column {
    pub at: usize,
    pub heading: Cell,
    pub role: Role,
    /// Whether it has words where the others have numbers.
    pub is_text: bool,
    pub is_empty: bool,
    /// Whether it goes 1, 2, 3… or 0, 1, 2…
    pub counts_up: bool,
    /// Whether it has three numbers or more, each above the last.
    pub rises: bool,
}

impl Column {
    /// Its heading, or else its number.
    pub fn label(&self) -> String {
        if self.heading == Cell::Blank { (self.at + 1).to_string() } else { self.heading.quoted() }
    }
}

fn has_known_word(row: &Row) -> bool {
    row.cells.iter().any(|cell| !matches!(cell.role(), Role::Other | Role::Aside))
}

/// Whether `row` may head the columns of `below`. A title has one cell, or spaces anywhere.
fn heads(row: &Row, below: &Row) -> bool {
    let last = |row: &Row| row.filled().next_back().map(|(column, _)| column);
    let is_wide = row.filled().count() > 1 && !row.spaced;
    row.numbers() == 0 && below.numbers() > 0 && (is_wide || last(row) == last(below))
}

/// A row such as `Class,8`, which may be a title or a roll.
fn is_label_and_number(row: &Row) -> bool {
    row.first().is_text() && row.numbers() <= 1
}

impl<'a> Table<'a> {
    /// None if there are no numbers at all.
    pub fn find(rows: &'a [Row]) -> Option<Self> {
        let start = Self::after_known_header(rows).or_else(|| Self::after_titles(rows))?;
        let header = rows[..start].last().filter(|row| heads(row, &rows[start]));
        Some(Self { header, body: &rows[start..] })
    }

    /// Above a header with a word that we know, a title may have a number in it.
    fn after_known_header(rows: &[Row]) -> Option<usize> {
        (1..rows.len()).take_while(|&start| rows[start - 1].numbers() <= 1).find(|&start| {
            let (header, first) = (&rows[start - 1], &rows[start]);
            let is_list_above = rows[..start].iter().filter(|row| row.first().is_number()).count()
                >= header.filled().count().min(2);
            let is_title_below = is_label_and_number(first)
                && rows
                    .get(start + 1)
                    .is_some_and(|next| next.numbers() == 0 && has_known_word(next));
            heads(header, first) && has_known_word(header) && !is_list_above && !is_title_below
        })
    }

    /// Otherwise such a title must be set apart from the table.
    fn after_titles(rows: &[Row]) -> Option<usize> {
        let first = rows.iter().position(|row| row.numbers() > 0)?;
        let start = rows.iter().position(|row| row.numbers() > 0 && !is_label_and_number(row));
        let is_apart = |&start: &usize| {
            let (row, above) = (&rows[start], &rows[start - 1]);
            let is_wider = row.first().is_text() && row.numbers() > 2;
            row.spaced || above.numbers() == 0 || above.line + 1 < row.line || is_wider
        };
        Some(start.filter(|&start| start > first).filter(is_apart).unwrap_or(first))
    }

    /// The same table, with its first row of numbers as the header.
    pub fn headed_by_numbers(&self) -> Option<Self> {
        let (header, body) = self.body.split_first()?;
        (!body.is_empty()).then_some(Self { header: Some(header), body })
    }

    /// Whether the header is surely one, and not a title with a comma in it.
    pub fn is_headed(&self) -> bool {
        self.header.is_some_and(has_known_word)
    }

    /// The rows that hold rolls or counts.
    pub fn data(&self) -> impl Iterator<Item = &'a Row> {
        self.body.iter().filter(|row| row.numbers() > 0 && !row.is_summary())
    }

    /// Every column with a heading or anything in it.
    pub fn columns(&self) -> Vec<Column> {
        let data: Vec<&Row> = self.data().collect();
        let width = data.iter().copied().chain(self.header).map(|row| row.cells.len()).max();
        let mut columns: Vec<Column> = (0..width.unwrap_or(0))
            .map(|at| {
                let heading = self.header.map_or(Cell::Blank, |header| header.cell(at).clone());
                let cells = || data.iter().map(|row| row.cell(at));
                let numbers = cells().filter(|cell| cell.is_number()).count();
                let words = cells().filter(|cell| cell.is_text()).count();
                let from = |first| cells().zip(first..).all(|(cell, n)| *cell == Cell::Whole(n));
                Column {
                    at,
                    role: heading.role(),
                    heading,
                    is_text: words > numbers,
                    is_empty: words + numbers == 0,
                    counts_up: data.len() > 1 && (from(0) || from(1)),
                    rises: numbers > 2
                        && cells().is_sorted_by(
                            |a, b| matches!((a, b), (Cell::Whole(a), Cell::Whole(b)) if a < b),
                        ),
                }
            })
            .filter(|column| {
                !column.is_empty || (self.is_headed() && column.heading != Cell::Blank)
            })
            .collect();

        let has_count = columns.iter().any(|column| column.role == Role::Count);
        let is_named = |column: &Column, name| super::same_name(&column.heading.to_string(), name);
        let has = |name| columns.iter().any(|column| is_named(column, name));
        // In a textbook's χ² table, O and E are observed and expected. After D, E is a group.
        let is_textbook = has("o") && has("e") && !has("d");
        let has_fractions = |column: &Column| {
            data.iter().any(|row| matches!(row.cell(column.at), Cell::Fraction(_)))
        };
        for column in &mut columns {
            column.role = match column.role {
                Role::Marks if has_count || has_fractions(column) => Role::Aside,
                Role::Marks => Role::Count,
                Role::Other if is_textbook && is_named(column, "o") => Role::Count,
                role => role,
            };
        }
        columns
    }
}
