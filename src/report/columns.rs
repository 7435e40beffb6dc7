//! Text in aligned columns, written a line at a time.

use std::io::{self, Write};

use crate::language::text;

/// Right-aligned columns whose widths are known before the first row.
pub struct Columns<const N: usize>([usize; N]);

impl<const N: usize> Columns<N> {
    /// Writes the titles. Each column is as wide as its title or its `widest` cell.
    pub fn start(out: &mut dyn Write, titles: [String; N], widest: [usize; N]) -> io::Result<Self> {
        let columns = Self(std::array::from_fn(|i| text::width(&titles[i]).max(widest[i])));
        columns.row(out, titles)?;
        Ok(columns)
    }

    pub fn row(&self, out: &mut dyn Write, cells: [String; N]) -> io::Result<()> {
        let padded: Vec<String> =
            cells.iter().zip(self.0).map(|(cell, width)| text::pad_left(cell, width)).collect();
        writeln!(out, "{}", padded.join("  "))
    }
}

/// Labelled values, one to a line, with the values aligned.
pub fn facts(out: &mut dyn Write, facts: &[(String, String)]) -> io::Result<()> {
    let width = facts.iter().map(|(label, _)| text::width(label)).max().unwrap_or(0);
    facts.iter().try_for_each(|(label, value)| {
        writeln!(out, "  {}  {value}", text::pad_right(label, width))
    })
}
