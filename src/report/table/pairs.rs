//! `[[1,0.17],…]`: the form of the n-dice problem that names each sum.

use std::io::{self, Write};

use super::{SumRow, SumTable, write_list};

pub(super) fn write(table: &SumTable, out: &mut dyn Write) -> io::Result<()> {
    let pair = |entry: SumRow| {
        let (name, chance) = (entry.name(), table.item(&entry));
        let is_one_sum = entry.sums.start() == entry.sums.end();
        if is_one_sum { format!("[{name},{chance}]") } else { format!(r#"["{name}",{chance}]"#) }
    };
    write_list(table.entries().map(pair), out)?;
    writeln!(out)
}
