//! The rows of an xlsx or ods workbook.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{
    MAX_COLUMNS, ReadError,
    cell::{Datum, FileRow},
};
use crate::language::msg;

pub const MAX_PACKED: u64 = 32 << 20;
const MAX_UNPACKED: u64 = 256 << 20;
/// What a cell of an ods sheet takes in memory, even an empty one.
const CELL_BYTES: u64 = 64;

type Take<'a> = dyn FnMut(u32, u32, &Data) -> Result<(), ReadError> + 'a;

pub enum Workbook<'a> {
    Xlsx(Box<Xlsx<Cursor<&'a [u8]>>>),
    Ods(Box<Ods<Cursor<&'a [u8]>>>),
}

fn damaged(cause: impl ToString) -> ReadError {
    msg!("tally-bad-workbook", cause = cause).into()
}

/// A program wrote a formula in this row, and no spreadsheet has worked it out since.
fn uncalculated(row: u32) -> ReadError {
    ReadError::at(u64::from(row) + 1, msg!("tally-uncalculated"))
}

fn check_unpacked(bytes: u64) -> Result<(), ReadError> {
    match bytes > MAX_UNPACKED {
        true => Err(msg!("tally-unpacks-large", limit = MAX_UNPACKED >> 20).into()),
        false => Ok(()),
    }
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut unpacked = 0u64;
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            // The stated size refuses at once, but only unpacking shows that it is true.
            check_unpacked(unpacked.saturating_add(part.size()))?;
            unpacked +=
                io::copy(&mut part.take(MAX_UNPACKED + 1), &mut io::sink()).map_err(damaged)?;
            check_unpacked(unpacked)?;
        }
        let Ok(content) = archive.by_name("content.xml") else {
            return Ok(Self::Xlsx(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?.into()));
        };
        check_unpacked(spread_out(content)?)?;
        Ok(Self::Ods(Ods::new(Cursor::new(bytes)).map_err(damaged)?.into()))
    }

    /// The sheet of this name, or else the only one in sight with numbers in it.
    pub fn sheet(&mut self, wanted: Option<&str>) -> Result<String, ReadError> {
        let sheets = match self {
            Self::Xlsx(book) => book.sheets_metadata(),
            Self::Ods(book) => book.sheets_metadata(),
        };
        let mut names: Vec<String> = (sheets.iter())
            .filter(|sheet| sheet.typ == SheetType::WorkSheet)
            .filter(|sheet| wanted.is_some() || sheet.visible == SheetVisible::Visible)
            .map(|sheet| sheet.name.clone())
            .collect();
        if let Some(wanted) = wanted {
            let found = names.iter().find(|name| super::same_name(name, wanted)).cloned();
            let missing = || msg!("tally-no-sheet", name = wanted, names = super::listed(&names));
            return found.ok_or_else(|| missing().into());
        }
        if names.len() > 1 {
            // The first number ends the search, as a fault would; a real fault is met again later.
            let mut stop_at_number = |_, _, data: &Data| match cell(data).is_number() {
                true => Err(ReadError::no_rolls()),
                false => Ok(()),
            };
            names.retain(|name| self.cells(name, &mut stop_at_number).is_err());
        }
        match &names[..] {
            [] => Err(ReadError::no_rolls()),
            [name] => Ok(name.clone()),
            _ => Err(msg!("tally-which-sheet", names = super::listed(&names)).into()),
        }
    }

    pub fn rows(
        &mut self,
        sheet: &str,
        take: &mut impl FnMut(&FileRow) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let mut row = FileRow::default();
        self.cells(sheet, &mut |line, column, data| {
            let (line, column) = (u64::from(line) + 1, column as usize);
            if line != row.line {
                take(&row)?;
                row.cells.clear();
                row.line = line;
            }
            if column >= MAX_COLUMNS || column < row.cells.len() {
                return Err(ReadError::at(line, msg!("tally-outside", cell = cell(data).quoted())));
            }
            row.cells.resize(column, Datum::Blank);
            row.cells.push(cell(data));
            Ok(())
        })?;
        take(&row)
    }

    /// Each cell that holds anything, with its row and column.
    fn cells(&mut self, sheet: &str, take: &mut Take) -> Result<(), ReadError> {
        match self {
            Self::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(sheet).map_err(damaged)?;
                while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                    let (row, column) = cell.pos;
                    match cell.value.into() {
                        Data::Empty if cell.formula.is_some() => return Err(uncalculated(row)),
                        Data::Empty => {}
                        data => take(row, column, &data)?,
                    }
                }
                Ok(())
            }
            Self::Ods(book) => {
                let range = book.worksheet_range(sheet).map_err(damaged)?;
                let formulas = book.worksheet_formula(sheet).map_err(damaged)?;
                let (top, left) = formulas.start().unwrap_or_default();
                for (row, column, _) in formulas.used_cells() {
                    let at = (top + row as u32, left + column as u32);
                    if range.get_value(at).is_none_or(|data| *data == Data::Empty) {
                        return Err(uncalculated(at.0));
                    }
                }
                let (top, left) = range.start().unwrap_or_default();
                range.used_cells().try_for_each(|(row, column, data)| {
                    take(top + row as u32, left + column as u32, data)
                })
            }
        }
    }
}

fn cell(data: &Data) -> Datum {
    match data {
        Data::Int(number) => Datum::Whole(*number),
        Data::Float(number) => Datum::float(*number, number.to_string()),
        Data::String(text) => Datum::parse(&text.chars().take(200).collect::<String>(), false),
        // A date is stored as a number, but is none.
        other => Datum::Text(other.to_string().into()),
    }
}

/// The bytes that an ods file takes once its repeated rows and cells are written out, as calamine
/// does on opening it. A few hundred bytes can ask for gigabytes.
fn spread_out(content: impl Read) -> Result<u64, ReadError> {
    let repeats = |tag: &BytesStart, name| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.and_then(|value| value.value.parse::<f64>().ok()).unwrap_or(1.0).max(1.0)
    };
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), vec![]);
    let [mut bytes, mut row, mut rows, mut column, mut copies, mut height, mut width] = [0f64; 7];
    loop {
        buffer.clear();
        let (tag, has_contents) = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok((bytes + height * width * CELL_BYTES as f64) as u64),
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            other => {
                bytes += other.len() as f64 * copies;
                continue;
            }
        };
        match tag.name().into_inner() {
            "table:table" => {
                bytes += height * width * CELL_BYTES as f64;
                [row, height, width, copies] = [0.0; 4];
            }
            "table:table-row" => {
                rows = repeats(&tag, "table:number-rows-repeated");
                (row, column) = (row + rows, 0.0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let columns = repeats(&tag, "table:number-columns-repeated");
                let has_value = |name: &str| name.starts_with("office:") || name == "table:formula";
                let mut attributes = tag.attributes().flatten();
                let is_used = has_contents || attributes.any(|a| has_value(a.key.into_inner()));
                (column, copies) = (column + columns, if is_used { rows * columns } else { 0.0 });
                if is_used {
                    (height, width) = (row, width.max(column));
                    bytes += tag.len() as f64 * (copies - 1.0);
                }
            }
            "text:s" => bytes += repeats(&tag, "text:c") * copies,
            _ => {}
        }
    }
}
