//! Aligned columns, with every count whole.

use std::io::{self, Write};

use super::SumTable;
use crate::{
    distribution::decimal,
    language::t,
    report::{columns::Columns, heading},
};

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let (counts, wording) = (table.counts, table.wording);
    writeln!(out, "{}", heading(counts.pool(), wording))?;
    writeln!(out, "{}\n", t!(wording, "outcome-count", count = counts.total()))?;

    let sums = [counts.range().start(), counts.range().end()].map(|sum| sum.to_string().len());
    let ways = decimal::digits(&counts.most_ways());
    // The widest chance is either `>99.99%` or the smallest there could be.
    let chance = table.share(1u8.into()).percent(table.digits).len().max(table.digits + 5);
    let columns = Columns::start(
        out,
        &table.titles(),
        &[sums[0].max(sums[1]), ways, chance, chance, chance],
    )?;
    table
        .written_entries()
        .try_for_each(|(entry, ways)| columns.row(out, &entry.cells(ways, table.digits)))
}
