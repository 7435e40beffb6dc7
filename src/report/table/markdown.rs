//! A Markdown table. It holds only titles and numbers, never what a user typed.

use std::io::{self, Write};

use super::Table;

pub(super) fn write(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let mut line = |cells: [String; 5]| writeln!(out, "| {} |", cells.join(" | "));
    line(table.titles())?;
    line(["---:"; 5].map(String::from))?;
    table.entries().try_for_each(|entry| line(entry.cells(table.digits)))
}
