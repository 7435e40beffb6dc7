//! One JSON object, streamed. Counts are strings, because doubles lose them from 23d6 on.

use std::io::{self, Write};

use super::SumTable;
use crate::report::CutOff;

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let dice = serde_json::to_string(&table.counts.pool().to_string())?;
    write!(out, r#"{{"dice":{dice},"total":"{}","rows":"#, table.counts.total())?;
    table.write_list(out, |entry| {
        let [exactly, at_most, at_least] = entry.chances().map(|chance| chance.machine(table.digits));
        format!(
            r#"{{"sum":{},"ways":"{}","probability":{exactly},"at_most":{at_most},"at_least":{at_least}}}"#,
            entry.sum, entry.exactly.ways
        )
    })?;
    if let Some(CutOff(chance)) = CutOff::of(table.counts.pool()) {
        write!(out, r#","cut_off":"{chance}""#)?;
    }
    writeln!(out, "}}")
}
