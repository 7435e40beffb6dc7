//! Comma-separated values.

use std::io::{self, Write};

use super::SumTable;
use crate::{
    distribution::{Distribution, decimal},
    report::MACHINE_DIGITS,
};

/// No cell has a comma or a quote, so none needs quoting.
pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let last_title = if table.fractions.is_some() { ",fraction" } else { "" };
    writeln!(out, "sum,ways,probability,at_most,at_least{last_title}")?;
    table.for_programs().try_for_each(|(entry, ways)| {
        let [exactly, at_most, at_least] =
            entry.chances().map(|chance| chance.machine(table.digits));
        let (sum, ways) = (entry.name(), ways.unwrap_or_default());
        write!(out, "{sum},{ways},{exactly},{at_most},{at_least}")?;
        if table.fractions.is_some() {
            write!(out, ",{}", table.fraction(entry.sums, &entry.exactly).unwrap_or_default())?;
        }
        writeln!(out)
    })
}

/// About how large the table is, from a sample of its rows.
pub fn bytes(distribution: &Distribution) -> u64 {
    // Three chances, of which the cumulative ones are often just 1, and what separates the cells.
    let chances = 5 * (MACHINE_DIGITS + 5) / 2;
    let sums = distribution.sums().step_by(distribution.sum_count().div_ceil(200));
    let row = |sum| decimal::digits(&distribution.ways_to(sum)) + sum.to_string().len() + chances;
    let (sampled, rows) = (sums.len() as u64, distribution.sum_count() as u64);
    sums.map(row).sum::<usize>() as u64 * rows / sampled
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::testing::pool, language::Wording, report::table::Format};

    #[test]
    fn the_predicted_size_is_close() {
        for notation in ["500d6", "d20000", "300d{1..5,6:900}", "30d{0,1,1000000}"] {
            let (distribution, mut out) = (Distribution::of(&pool(notation)).unwrap(), Vec::new());
            Format::Csv
                .write(&distribution, None, None, Wording::default(), &|_| {}, &mut out)
                .unwrap();
            let ratio = bytes(&distribution) as f64 / out.len() as f64;
            assert!((0.8..2.2).contains(&ratio), "{notation}: {ratio}");
        }
    }
}
