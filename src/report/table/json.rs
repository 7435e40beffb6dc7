//! One JSON object, streamed. Counts are strings, because doubles lose them from 23d6 on.

use std::io::{self, Write};

use super::{SumTable, write_list};
use crate::{
    distribution::{cut_off, moments::Moments},
    number,
    report::json::RowSums,
};

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let pool = table.counts.pool();
    let dice = serde_json::to_string(&pool.to_string())?;
    let total = quoted((!pool.is_endless()).then(|| table.counts.total().to_string()));
    write!(out, r#"{{"dice":{dice},"total":{total},"rows":"#)?;
    let rows = table.for_programs().map(|(entry, ways)| {
        let [exactly, at_most, at_least] =
            entry.chances().map(|chance| chance.machine(table.digits));
        let fraction = table.fractions.map(|_| table.fraction(entry.sums.clone(), &entry.exactly));
        let fraction = fraction.map(|it| format!(r#","fraction":{}"#, quoted(it))).unwrap_or_default();
        let sums = serde_json::to_string(&RowSums::from(entry.sums)).unwrap_or_default();
        format!(
            r#"{},"ways":{},"probability":{exactly},"at_most":{at_most},"at_least":{at_least}{fraction}}}"#,
            sums.trim_end_matches('}'),
            quoted(ways)
        )
    });
    write_list(rows, out)?;
    if let Some(Moments { mean, variance, are_exact, .. }) = table.fractions {
        let [mean, variance] =
            [mean, variance].map(|it| number::fraction_or_digits(it, *are_exact, table.digits));
        write!(out, r#","mean":"{mean}","variance":"{variance}""#)?;
    }
    if let Some(chance) = cut_off(pool) {
        write!(out, r#","cut_off":"{chance}""#)?;
    }
    writeln!(out, "}}")
}

/// Some digits as a string, or null.
fn quoted(digits: Option<String>) -> String {
    digits.map_or("null".into(), |digits| format!(r#""{digits}""#))
}
