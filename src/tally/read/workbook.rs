//! The rows of an xlsx or ods workbook.

use std::{io::Cursor, ops::Range};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xlsx};

use super::{
    Datum, FileRow, MAX_COLUMNS, ReadError, Source, listed,
    markup::{Markup, check_unpacked, damaged, ods_sheets, unzip, xlsx_sheet},
    same_name,
};
use crate::language::msg;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// The sheet of this name, or else the only one in sight with numbers in it.
pub fn sheet(bytes: &[u8], wanted: Option<&str>) -> Result<Source, ReadError> {
    let mut zip = unzip(bytes)?;
    let ods = zip.by_name("content.xml").ok().map(ods_sheets).transpose()?;
    let mut book = match ods {
        Some(_) => Sheets::Ods(Ods::new(Cursor::new(bytes)).map_err(damaged)?),
        None => Sheets::Xlsx(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?),
    };
    let sheets = book.sheets_metadata().to_vec();
    let sheets = sheets.iter().enumerate().filter(|(_, it)| it.typ == SheetType::WorkSheet);
    let mut found = Vec::new();
    for (place, sheet) in sheets.clone() {
        let is_visible = sheet.visible == SheetVisible::Visible;
        if wanted.map_or(is_visible, |wanted| same_name(&sheet.name, wanted)) {
            let markup = ods.as_ref().map(|sheets| sheets.get(place).cloned().unwrap_or_default());
            let markup = markup.map_or_else(|| xlsx_sheet(&mut zip, place), Ok);
            let read = markup.and_then(|it| read(&mut book, &sheet.name, &it));
            found.extend(read.transpose().map(|read| (&sheet.name, read)));
        }
    }
    if found.len() > 1 {
        return Err(ReadError::Sheets(found.into_iter().map(|(name, _)| name.clone()).collect()));
    }
    let names = sheets.map(|(_, sheet)| &sheet.name);
    let unknown = wanted.filter(|wanted| !names.clone().any(|name| same_name(name, wanted)));
    let unknown = unknown.map(|name| msg!("tally-no-sheet", name = name, names = listed(names)));
    let (_, read) = found.pop().ok_or(unknown.unwrap_or(msg!("tally-no-numbers")))?;
    read
}

/// None if the sheet has no numbers.
fn read(book: &mut Workbook, name: &str, markup: &Markup) -> Result<Option<Source>, ReadError> {
    let (mut rows, mut cells) = (Vec::<FileRow>::new(), 0);
    let mut take = |(row, column): (u32, u32), data: &Data, is_uncalculated: bool| {
        let (line, at) = (u64::from(row) + 1, column as usize);
        let fault = |message| ReadError::Wrong(Some(line), message);
        if covers(&markup.hidden_columns, column) || covers(&markup.hidden_rows, row) {
            return Ok(());
        } else if is_uncalculated {
            return Err(fault(msg!("tally-uncalculated")));
        }
        let last = rows.pop_if(|row| row.line == line);
        let mut row = last.unwrap_or(FileRow { line, ..FileRow::default() });
        if !(row.cells.len()..MAX_COLUMNS).contains(&at) {
            return Err(fault(msg!("tally-outside", cell = cell(data).quoted())));
        }
        cells += at + 1 - row.cells.len();
        check_unpacked((cells * size_of::<Datum>()) as u64)?;
        row.cells.resize(at, Datum::Blank);
        row.cells.push(cell(data));
        rows.push(row);
        Ok(())
    };
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let data = Data::from(cell.value);
            let is_stand_in = markup.is_stale && data == Data::Float(0.0);
            let is_uncalculated = cell.formula.is_some() && (data == Data::Empty || is_stand_in);
            if data != Data::Empty || is_uncalculated {
                take(cell.pos, &data, is_uncalculated)?;
            }
        }
    } else {
        markup.uncalculated.iter().try_for_each(|at| take(*at, &Data::Empty, true))?;
        let range = book.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            take((top + row as u32, left + column as u32), data, false)?;
        }
    }
    let columns = listed(markup.hidden_columns.iter().cloned().flatten().map(letters));
    let lines = listed(markup.hidden_rows.iter().cloned().flatten().map(|row| row + 1));
    let mut account = vec![msg!("read-sheet", name = listed([name]))];
    account.extend((!columns.is_empty()).then(|| msg!("read-hidden-columns", names = columns)));
    account.extend((!lines.is_empty()).then(|| msg!("read-hidden-rows", lines = lines)));
    Ok(rows.iter().any(|row| row.numbers() > 0).then_some(Source::Sheet(rows, account)))
}

fn covers(runs: &[Range<u32>], at: u32) -> bool {
    runs.get(runs.partition_point(|run| run.end <= at)).is_some_and(|run| run.start <= at)
}

/// A column's name in a spreadsheet: A to Z, and then AA.
fn letters(column: u32) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

fn cell(data: &Data) -> Datum {
    match data {
        Data::Int(number) => Datum::Whole(*number),
        Data::Float(number) => Datum::float(*number, &number.to_string()),
        Data::String(text) => Datum::parse(&text.chars().take(200).collect::<String>(), false),
        // A date is stored as a number, but is none.
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let text = format!("{year}-{month:02}-{day:02} {hour}:{minute:02}");
            Datum::Text(text.trim_end_matches(" 0:00").into())
        }
        other => Datum::Text(other.to_string().into()),
    }
}
