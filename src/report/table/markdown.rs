//! A Markdown table.

use std::io::{self, Write};

use super::SumTable;
use crate::report::columns;

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    columns::markdown(out, [table.titles()].into_iter().chain(table.for_people()))?;
    table.write_moments(out)
}
