//! `[[1,0.17],…]`: the form of the n-dice problem that names each sum.

use std::io::{self, Write};

use super::{SumRow, SumTable, write_list};

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let pair = |entry: SumRow| format!("[{},{}]", entry.sum, entry.exactly.fixed(table.digits));
    write_list(table.entries().map(pair), out)?;
    writeln!(out)
}
