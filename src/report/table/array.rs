//! `[0.16667,…]`: one of the two forms in which the n-dice problem is set.

use std::io::{self, Write};

use super::{SumTable, write_list};

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    write_list(table.entries().map(|entry| table.item(&entry)), out)?;
    writeln!(out)
}
