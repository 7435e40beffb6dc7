//! Writes CSV that a spreadsheet opens safely.

use std::io::{self, Write};

/// Writes rows of cells, quoted where they need it.
pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W) -> Self {
        // Some spreadsheets split at a semicolon. Naming it as the comment mark gets it quoted.
        Self(csv::WriterBuilder::new().comment(Some(b';')).from_writer(out))
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item: AsRef<[u8]>>) -> io::Result<()> {
        // Keeping the kind of an I/O error is what lets a closed pipe end quietly.
        self.0.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            _ => io::ErrorKind::InvalidData.into(),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A user's text as a cell. An apostrophe stops a spreadsheet from running `-1d4+2` as a formula.
pub fn text_cell(text: &str) -> String {
    match text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        true => format!("'{text}"),
        false => text.to_owned(),
    }
}
