//! Text in aligned columns.

use std::io::{self, Write};

use crate::language::text;

const GAP: &str = "  ";

/// Columns whose widths are known before the first row, so that a long table can be streamed.
pub struct Columns {
    widths: Vec<usize>,
    /// How many of the first columns hold names, which are aligned left. Numbers are aligned right.
    names: usize,
}

impl Columns {
    /// Writes the titles. Each column is as wide as its title or its `widest` cell.
    pub fn start(out: &mut dyn Write, titles: &[String], widest: &[usize]) -> io::Result<Self> {
        let widths = titles.iter().zip(widest).map(|(title, &cell)| text::width(title).max(cell));
        let columns = Self { widths: widths.collect(), names: 0 };
        columns.row(out, titles)?;
        Ok(columns)
    }

    pub fn row(&self, out: &mut dyn Write, cells: &[String]) -> io::Result<()> {
        let padded = cells.iter().zip(&self.widths).enumerate().map(|(column, (cell, &width))| {
            let pad = if column < self.names { text::pad_right } else { text::pad_left };
            pad(cell, width)
        });
        writeln!(out, "{}", padded.collect::<Vec<_>>().join(GAP).trim_end())
    }
}

/// Writes a whole table, whose first `names` columns are aligned left.
pub fn table(out: &mut dyn Write, rows: &[Vec<String>], names: usize) -> io::Result<()> {
    let widest = |column: usize| rows.iter().map(|row| text::width(&row[column])).max();
    let widths = (0..rows.first().map_or(0, Vec::len)).filter_map(widest).collect();
    let columns = Columns { widths, names };
    rows.iter().try_for_each(|row| columns.row(out, row))
}

/// Labelled values, one to a line and indented, with the values aligned.
pub fn facts(out: &mut dyn Write, facts: &[(String, String)]) -> io::Result<()> {
    let row = |(label, value): &(String, String)| vec![String::new(), label.clone(), value.clone()];
    table(out, &facts.iter().map(row).collect::<Vec<_>>(), usize::MAX)
}
