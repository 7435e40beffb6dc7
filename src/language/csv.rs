//! Writes CSV that a spreadsheet opens safely.

use std::io::{self, Write};

/// Writes rows of cells, quoted where they need it.
pub fn write(out: &mut dyn Write, rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    // Some spreadsheets split at a semicolon. Naming it as the comment mark gets it quoted.
    let mut csv = csv::WriterBuilder::new().comment(Some(b';')).from_writer(out);
    for cells in rows {
        // Keeping the kind of an I/O error is what lets a closed pipe end quietly.
        csv.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            _ => io::ErrorKind::InvalidData.into(),
        })?;
    }
    csv.flush()
}

/// A user's text as a cell. An apostrophe stops a spreadsheet from running `-1d4+2` as a formula.
pub fn text_cell(text: &str) -> String {
    match text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        true => format!("'{text}"),
        false => text.to_owned(),
    }
}
