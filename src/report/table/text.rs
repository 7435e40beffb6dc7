//! Aligned columns, with every count whole.

use std::io::{self, Write};

use super::{Digits, Format, Table};
use crate::{
    distribution::decimal,
    language::t,
    report::{columns::Columns, heading, number},
};

pub const FORMAT: Format = Format { name: "text", digits: Digits::Places(number::PLACES), write };

fn write(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let (distribution, wording) = (table.distribution, table.wording);
    let row = distribution.row();
    writeln!(out, "{}", heading(distribution.pool(), wording))?;
    writeln!(out, "{}\n", t!(wording, "outcome-count", count = row.total()))?;

    let sums = [row.lowest(), row.highest()].map(|sum| sum.to_string().len());
    let ways = decimal::digits(&row.ways(distribution.peak()));
    // The widest chance is either `>99.99%` or the smallest there could be.
    let chance = distribution.share(1u8.into()).percent(table.digits).len().max(table.digits + 5);
    let columns =
        Columns::start(out, table.titles(), [sums[0].max(sums[1]), ways, chance, chance, chance])?;
    table.entries().try_for_each(|entry| columns.row(out, entry.cells(table.digits)))
}
