//! Splits a text file into rows as it streams by.

use std::io::Read;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Decoder, UTF_8};

use super::{
    Fault, MAX_COLUMNS, MAX_TEXT,
    cell::{Cell, Row},
    role::Role,
};
use crate::language::msg;

const CHUNK: u64 = 1 << 16;
const LONGEST_CELL: usize = 4096;
/// The lines that the separator is chosen from.
const SAMPLE: usize = 40;
/// On a tie, the first wins.
const SEPARATORS: [char; 10] = ['\t', ';', ',', '|', '；', '，', '、', ':', '：', ' '];

/// Text a piece at a time, with every line ending as `\n`.
struct Chunks<R> {
    bytes: R,
    decoder: Option<Decoder>,
    read: u64,
    after_return: bool,
}

impl<R: Read> Chunks<R> {
    fn next(&mut self) -> Result<Option<String>, Fault> {
        let Some(decoder) = &mut self.decoder else { return Ok(None) };
        let mut bytes = Vec::new();
        self.read += (&mut self.bytes).take(CHUNK).read_to_end(&mut bytes)? as u64;
        if self.read > MAX_TEXT {
            return Err(Fault::too_large(MAX_TEXT));
        }
        let is_last = (bytes.len() as u64) < CHUNK;
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let _ = decoder.decode_to_string(&bytes, &mut text, is_last);
        if text.contains('\0') {
            return Err(msg!("tally-not-text").into());
        }
        if std::mem::replace(&mut self.after_return, text.ends_with('\r')) && text.starts_with('\n')
        {
            text.remove(0);
        }
        if is_last {
            self.decoder = None;
            text.push('\n');
        }
        Ok(Some(text.replace("\r\n", "\n").replace('\r', "\n")))
    }
}

/// A line of more than [`MAX_COLUMNS`] cells comes as several rows with one line number.
pub fn rows(
    bytes: impl Read,
    take: &mut impl FnMut(&Row) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut chunks =
        Chunks { bytes, decoder: Some(UTF_8.new_decoder()), read: 0, after_return: false };
    let mut chunk = chunks.next()?;
    let separator = separator(chunk.as_deref().unwrap_or_default());
    // The parser splits at one byte, so a wide separator is replaced by a tab.
    let mut parser =
        ReaderBuilder::new().delimiter(u8::try_from(separator).unwrap_or(b'\t')).build();
    let mut row = Row { spaced: separator == ' ', ..Row::default() };
    let (mut cell, mut length) = ([0; LONGEST_CELL], 0);
    while let Some(mut text) = chunk {
        if row.spaced {
            text = text.replace(|c: char| c.is_whitespace() && c != '\n', " ");
        } else if !separator.is_ascii() {
            text = text.replace(separator, "\t");
        }
        let mut input = text.as_bytes();
        while !input.is_empty() {
            let (result, read, written) = parser.read_field(input, &mut cell[length..]);
            (input, length) = (&input[read..], length + written);
            let ends_row = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::OutputFull => return Err(unclosed(&cell, parser.line())),
                ReadFieldResult::InputEmpty | ReadFieldResult::End => break,
            };
            let typed = String::from_utf8_lossy(&cell[..std::mem::take(&mut length)]);
            if !(row.spaced && typed.is_empty()) {
                row.cells.push(Cell::parse(unquoted(&typed), separator == ';'));
            }
            if ends_row || row.cells.len() == MAX_COLUMNS {
                row.line = parser.line() - u64::from(ends_row);
                if row.first().is_text() {
                    regroup(&mut row);
                }
                take(&row)?;
                row.cells.clear();
            }
        }
        chunk = chunks.next()?;
    }
    if length > 0 { Err(unclosed(&cell[..length], parser.line())) } else { Ok(()) }
}

/// The fault of a cell that had not ended by `line`.
fn unclosed(cell: &[u8], line: u64) -> Fault {
    let breaks = cell.iter().filter(|byte| **byte == b'\n').count() as u64;
    Fault::at(line - breaks, msg!("tally-long-cell", limit = LONGEST_CELL))
}

/// A quotation mark after a space doesn't quote in CSV, but is meant to.
fn unquoted(typed: &str) -> &str {
    let inner = typed.strip_prefix(" \"").and_then(|rest| rest.trim_end().strip_suffix('"'));
    inner.unwrap_or(typed).trim()
}

/// The separator that makes the most numbers of the first lines. Whole ones count double.
fn separator(text: &str) -> char {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE);
    let score = |separator: &char| {
        let (mut in_tables, mut anywhere) = (0, 0);
        for line in lines() {
            let splits = |c: char| c == *separator || (*separator == ' ' && c.is_whitespace());
            let mut in_quotes = false;
            let cells = line.split(|c| {
                in_quotes ^= c == '"';
                !in_quotes && splits(c)
            });
            let cells: Vec<Cell> =
                cells.take(SAMPLE).map(|cell| Cell::parse(&cell.replace('"', ""), false)).collect();
            let numbers = cells.iter().filter(|cell| cell.is_number()).count();
            let words = cells.iter().filter(|cell| cell.is_text()).count();
            let points =
                numbers + cells.iter().filter(|cell| matches!(cell, Cell::Whole(_))).count();
            // The numbers in a title say nothing, while any line is mostly numbers.
            in_tables += if numbers > words { points } else { 0 };
            anywhere += points;
        }
        (in_tables, if in_tables == 0 { anywhere } else { 0 })
    };
    SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or('\t')
}

/// Mends a row that starts with a word: `Total: 60` is two cells, and where spaces part the
/// cells, `Die 1` and `Red table` are each one.
fn regroup(row: &mut Row) {
    if let [Cell::Text(text), rest @ ..] = &row.cells[..]
        && rest.iter().all(|cell| *cell == Cell::Blank)
        && let Some((label, number)) = text.rsplit_once([':', '：', '=', ' '])
        && let (Role::Total, total @ Cell::Whole(_)) = (Role::of(label), Cell::parse(number, false))
    {
        row.cells = vec![Cell::Text(label.to_owned()), total];
    }
    if !row.spaced || row.numbers() == 0 {
        return;
    }
    let any_pair = |is: fn(&[Cell]) -> bool| row.cells.windows(2).any(is);
    let is_heading = any_pair(|pair| pair[0].is_number() && pair[1].is_text())
        && !any_pair(|pair| pair[0].is_number() && pair[1].is_number());
    row.cells.dedup_by(|next, before| {
        let joins = before.is_text() && next.is_number() == is_heading;
        if joins {
            *before = Cell::Text(format!("{before} {next}"));
        }
        joins
    });
}
