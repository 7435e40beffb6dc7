//! Comma-separated values. Every cell is a number, so none needs quoting.

use std::io::{self, Write};

use super::{Digits, Format, Table};
use crate::report::MACHINE_DIGITS;

pub const FORMAT: Format =
    Format { name: "csv", digits: Digits::Significant(MACHINE_DIGITS), write };

fn write(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "sum,ways,probability,at_most,at_least")?;
    table.entries().try_for_each(|entry| {
        let chances = entry.chances().map(|chance| chance.machine(table.digits));
        writeln!(out, "{},{},{}", entry.sum, entry.exactly.ways, chances.join(","))
    })
}
