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

/// Writes a Markdown table, whose first row has the titles.
pub fn markdown(
    out: &mut dyn Write,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    for (index, row) in rows.into_iter().enumerate() {
        let cells: Vec<String> = row.iter().map(|cell| markdown_text(cell)).collect();
        writeln!(out, "| {} |", cells.join(" | "))?;
        if index == 0 {
            writeln!(out, "|{}", " ---: |".repeat(row.len()))?;
        }
    }
    Ok(())
}

/// Text that Markdown shows as it is. Dice and questions have signs that it would act on.
pub fn markdown_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if r"\`*_[]<|&".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Labelled values, one to a line and indented, with the values aligned.
pub fn facts(out: &mut dyn Write, facts: &[(String, String)]) -> io::Result<()> {
    let row = |(label, value): &(String, String)| vec![String::new(), label.clone(), value.clone()];
    table(out, &facts.iter().map(row).collect::<Vec<_>>(), usize::MAX)
}
