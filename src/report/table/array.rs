//! `[0.16667,…]`: one of the two forms in which the n-dice problem is set.

use std::io::{self, Write};

use super::SumTable;

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    table.write_list(out, |entry| entry.exactly.fixed(table.digits))?;
    writeln!(out)
}
