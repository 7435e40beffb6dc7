//! Text in aligned columns.

use std::io::{self, Write};

use itertools::Itertools;

use crate::language::text;

const GAP: &str = "  ";

/// Writes a whole table, whose first `names` columns are aligned left.
pub fn table(out: &mut dyn Write, rows: &[Vec<String>], names: usize) -> io::Result<()> {
    let widths = widths(rows);
    rows.iter().try_for_each(|cells| row(out, cells, &widths, names))
}

/// Writes a long table of numbers as it is made. Its first row has the titles, and each column is
/// as wide as its title or as its `widest` cell.
pub fn stream(
    out: &mut dyn Write,
    mut rows: impl Iterator<Item = Vec<String>>,
    widest: &[usize],
) -> io::Result<()> {
    let titles = rows.next().unwrap_or_default();
    let widths =
        titles.iter().zip(widest).map(|(title, &cell)| text::width(title).max(cell)).collect_vec();
    [titles].into_iter().chain(rows).try_for_each(|cells| row(out, &cells, &widths, 0))
}

/// The width of each column of `rows`.
pub fn widths(rows: &[Vec<String>]) -> Vec<usize> {
    let widest = |column: usize| rows.iter().map(|row| text::width(&row[column])).max();
    (0..rows.first().map_or(0, Vec::len)).filter_map(widest).collect()
}

fn row(out: &mut dyn Write, cells: &[String], widths: &[usize], names: usize) -> io::Result<()> {
    let mut padded = cells.iter().zip(widths).enumerate().map(|(column, (cell, &width))| {
        if column < names { text::pad_right(cell, width) } else { text::pad_left(cell, width) }
    });
    writeln!(out, "{}", padded.join(GAP).trim_end())
}

/// Writes a Markdown table, whose first row has the titles.
pub fn markdown(
    out: &mut dyn Write,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    for (index, row) in rows.into_iter().enumerate() {
        writeln!(out, "| {} |", row.iter().map(|cell| markdown_text(cell)).join(" | "))?;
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
