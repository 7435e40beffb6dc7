//! What a workbook's XML says and calamine doesn't: how large it is once unpacked, what is hidden,
//! and whether its formulas have been worked out.

use std::{
    io::{self, BufReader, Cursor, Read},
    ops::Range,
};

use quick_xml::events::{BytesStart as Tag, Event, attributes::Attribute};
use zip::ZipArchive;

use super::{ReadError, check_size};
use crate::language::msg;

const MAX_UNPACKED: u64 = 256 << 20;
/// What a cell of an ods sheet takes in memory, even an empty one.
const CELL_BYTES: f64 = 64.0;

/// The markup of one sheet.
#[derive(Clone, Default)]
pub struct Markup {
    /// Runs of rows, counted from 0, in order.
    pub hidden_rows: Vec<Range<u32>>,
    pub hidden_columns: Vec<Range<u32>>,
    /// In xlsx, whether the formulas wait to be worked out, so that a stored 0 means nothing.
    pub is_stale: bool,
    /// In ods, the row and column of each formula with no result. An empty paragraph is a result.
    pub uncalculated: Vec<(u32, u32)>,
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn damaged(cause: impl ToString) -> ReadError {
    msg!("tally-bad-workbook", cause = cause).into()
}

pub fn check_unpacked(bytes: u64) -> Result<(), ReadError> {
    check_size(bytes, MAX_UNPACKED, "tally-unpacks-large")
}

/// Opens a workbook's archive, unless it is too large once unpacked.
pub fn unzip(bytes: &[u8]) -> Result<Archive<'_>, ReadError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut unpacked = 0;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        // The size that a part states may be untrue, so it is unpacked.
        unpacked += io::copy(&mut part.take(MAX_UNPACKED + 1), &mut io::sink()).map_err(damaged)?;
        check_unpacked(unpacked)?;
    }
    Ok(zip)
}

/// The markup of the sheet at this place in an xlsx file.
pub fn xlsx_sheet(zip: &mut Archive, place: usize) -> Result<Markup, ReadError> {
    let (mut markup, mut ids, mut path) = (Markup::default(), Vec::new(), String::new());
    tags(zip, "xl/workbook.xml", |name, tag| match name {
        "sheet" => ids.push(attribute(tag, "id")),
        "calcPr" => markup.is_stale = is_set(tag, "fullCalcOnLoad"),
        _ => {}
    })?;
    tags(zip, "xl/_rels/workbook.xml.rels", |_, tag| {
        if ids.get(place) == Some(&attribute(tag, "Id")) {
            path = attribute(tag, "Target").unwrap_or_default();
        }
    })?;
    let mut line = 0;
    let path = path.strip_prefix('/').map_or_else(|| format!("xl/{path}"), str::to_owned);
    tags(zip, &path, |name, tag| {
        let number = |name| Some(attribute(tag, name)?.parse::<u32>().ok()?.max(1));
        if name == "row" {
            line = number("r").unwrap_or(u32::saturating_add(line, 1));
            markup.hidden_rows.extend(is_set(tag, "hidden").then_some(line - 1..line));
        } else if name == "col" && is_set(tag, "hidden") {
            let run = number("min").zip(number("max")).map(|(min, max)| min - 1..max);
            markup.hidden_columns.extend(run);
        }
    })?;
    Ok(markup)
}

/// Visits each opening tag of a part, with its name.
fn tags(zip: &mut Archive, part: &str, mut visit: impl FnMut(&str, &Tag)) -> Result<(), ReadError> {
    events(zip.by_name(part).map_err(damaged)?, |event| {
        if let Event::Start(tag) | Event::Empty(tag) = event {
            visit(tag.local_name().into_inner(), tag);
        }
    })
}

fn events(xml: impl Read, mut visit: impl FnMut(&Event)) -> Result<(), ReadError> {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(xml)), Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            event => visit(&event),
        }
    }
}

fn attribute(tag: &Tag, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|it| it.key.local_name().into_inner() == name);
    found.map(|it| it.value.into_owned())
}

fn is_set(tag: &Tag, name: &str) -> bool {
    attribute(tag, name).is_some_and(|value| value == "1" || value == "true")
}

/// Reads the markup of an ods file, and refuses one that is too large once its repeated rows and
/// cells are written out, as calamine does on opening it. A few hundred bytes can ask for gigabytes.
pub fn ods_sheets(content: impl Read) -> Result<Vec<Markup>, ReadError> {
    let mut sheets = Vec::<Markup>::new();
    let [mut bytes, mut row, mut rows, mut column, mut copies, mut height, mut width] = [0f64; 7];
    events(content, |event| {
        let (Event::Start(tag) | Event::Empty(tag)) = event else {
            return bytes += event.len() as f64 * copies;
        };
        let repeats =
            |name| attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1f64).max(1.0);
        let hidden = |start: f64, count: f64| {
            let is_hidden = attribute(tag, "visibility").is_some_and(|it| it != "visible");
            is_hidden.then_some(start as u32..(start + count) as u32)
        };
        match (tag.name().into_inner(), sheets.last_mut()) {
            ("table:table", _) => {
                bytes += height * width * CELL_BYTES;
                [row, column, height, width, copies] = [0.0; 5];
                sheets.push(Markup::default());
            }
            ("table:table-column", Some(sheet)) => {
                let columns = repeats("number-columns-repeated");
                sheet.hidden_columns.extend(hidden(column, columns));
                column += columns;
            }
            ("table:table-row", Some(sheet)) => {
                rows = repeats("number-rows-repeated");
                sheet.hidden_rows.extend(hidden(row, rows));
                (row, column) = (row + rows, 0.0);
            }
            ("table:table-cell" | "table:covered-table-cell", Some(sheet)) => {
                let is_value = |it: Attribute| it.key.into_inner().starts_with("office:");
                let has_value =
                    matches!(event, Event::Start(_)) || tag.attributes().flatten().any(is_value);
                let has_formula = attribute(tag, "formula").is_some();
                if has_formula && !has_value {
                    sheet.uncalculated.push(((row - rows) as u32, column as u32));
                }
                let columns = repeats("number-columns-repeated");
                (column, copies) = (column + columns, 0.0);
                if has_value || has_formula {
                    (height, width, copies) = (row, width.max(column), rows * columns);
                    bytes += tag.len() as f64 * (copies - 1.0);
                }
            }
            ("text:s", _) => bytes += repeats("c") * copies,
            _ => {}
        }
    })?;
    check_unpacked((bytes + height * width * CELL_BYTES) as u64)?;
    Ok(sheets)
}
