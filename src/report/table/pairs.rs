//! `[[1,0.17],…]`: the form of the n-dice problem that names each sum.

use std::io::{self, Write};

use super::SumTable;

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    table.write_list(out, |entry| {
        format!("[{},{}]", entry.sum, entry.exactly.fixed(table.digits))
    })?;
    writeln!(out)
}
