//! Aligned columns, with every count whole.

use std::io::{self, Write};

use super::SumTable;
use crate::{
    distribution::decimal,
    language::t,
    report::{
        columns::{self, Columns},
        heading,
    },
};

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let (counts, wording) = (table.counts, table.wording);
    writeln!(out, "{}", heading(counts.pool(), wording))?;
    let has_outcomes = counts.pool().has_outcomes();
    if has_outcomes {
        writeln!(out, "{}", t!(wording, "outcome-count", count = counts.total()))?;
    }
    writeln!(out)?;
    if counts.pool().is_endless() {
        // Such a table is short, and how wide its chances are is known only by writing them.
        let rows: Vec<_> = [table.titles()].into_iter().chain(table.for_people()).collect();
        columns::table(out, &rows, 0)?;
        return table.write_moments(out);
    }

    let sums = [counts.range().start(), counts.range().end()].map(|sum| sum.to_string().len());
    let ways = has_outcomes.then(|| decimal::digits(&counts.most_ways()));
    // The widest chance is either `>99.99%` or the smallest there could be.
    let chance = table.share(1u8.into()).percent(table.digits).len().max(table.digits + 5);
    let chance = table.fractions.map_or(chance, |_| 2 * decimal::digits(counts.total()) + 1);
    let widths: Vec<usize> =
        [sums[0].max(sums[1])].into_iter().chain(ways).chain([chance; 3]).collect();
    let columns = Columns::start(out, &table.titles(), &widths)?;
    table.for_people().try_for_each(|cells| columns.row(out, &cells))?;
    table.write_moments(out)
}
