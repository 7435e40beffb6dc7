//! One JSON object, streamed. Counts are strings, because doubles lose them from 23d6 on.

use std::io::{self, Write};

use super::{SumTable, write_list};
use crate::report::CutOff;

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let dice = serde_json::to_string(&table.counts.pool().to_string())?;
    write!(out, r#"{{"dice":{dice},"total":"{}","rows":"#, table.counts.total())?;
    let rows = table.written_entries().map(|(entry, ways)| {
        let [exactly, at_most, at_least] = entry.chances().map(|chance| chance.machine(table.digits));
        format!(
            r#"{{"sum":{},"ways":"{ways}","probability":{exactly},"at_most":{at_most},"at_least":{at_least}}}"#,
            entry.sum
        )
    });
    write_list(rows, out)?;
    if let Some(CutOff(chance)) = CutOff::of(table.counts.pool()) {
        write!(out, r#","cut_off":"{chance}""#)?;
    }
    writeln!(out, "}}")
}
