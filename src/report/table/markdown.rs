//! A Markdown table. It holds only our own words and numbers, never what a user typed.

use std::io::{self, Write};

use super::SumTable;
use crate::report::CutOff;

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let mut line = |cells: [String; 5]| writeln!(out, "| {} |", cells.join(" | "));
    line(table.titles())?;
    line(["---:"; 5].map(String::from))?;
    table.written_entries().try_for_each(|(entry, ways)| line(entry.cells(ways, table.digits)))?;
    let Some(cut_off) = CutOff::of(table.counts.pool()) else { return Ok(()) };
    writeln!(out, "\n{}", cut_off.sentence(table.digits, table.wording))
}
