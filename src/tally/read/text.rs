//! Splits text into rows.

use std::{borrow::Cow, collections::HashMap};

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    MAX_COLUMNS, ReadError, TakeRow,
    cell::{Datum, FileRow},
    clue::Clue,
    labels,
};
use crate::language::{msg, text::narrow};

const LONGEST_CELL: usize = 4096;
/// The lines that the separator is chosen from.
const SAMPLE: usize = 40;
const OPENING_BRACKETS: [char; 3] = ['[', '(', '{'];
/// What may follow the last number of a list.
const CLOSING_MARKS: [char; 5] = [']', ')', '}', '.', '。'];
/// On a tie, the first wins.
const SEPARATORS: [char; 10] = ['\t', ';', ',', '|', '；', '，', '、', ':', '：', ' '];

/// A line of more than [`MAX_COLUMNS`] cells comes as several rows with one line number. Last comes
/// an empty row with the number of the last line.
pub fn rows(text: &str, take: &mut TakeRow) -> Result<(), ReadError> {
    let mut text: Cow<str> = text.into();
    if !text.contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    let separator = separator(&text.chars().take(1 << 16).collect::<String>());
    let mut row = FileRow { spaced: separator == ' ', ..FileRow::default() };
    // The parser splits at one byte, so a wide separator is replaced by a tab.
    if row.spaced {
        text = text.replace(|c: char| c.is_whitespace() && c != '\n', " ").into();
    } else if !separator.is_ascii() {
        text = text.replace(separator, "\t").into();
    }
    let mut parser =
        ReaderBuilder::new().delimiter(u8::try_from(separator).unwrap_or(b'\t')).build();
    let (mut cell, mut length) = ([0; LONGEST_CELL], 0);
    for mut input in [text.as_bytes(), if text.ends_with('\n') { b"" } else { b"\n" }] {
        while !input.is_empty() {
            let (result, read, written) = parser.read_field(input, &mut cell[length..]);
            row.line = parser.line() - u64::from(input[..read].ends_with(b"\n"));
            (input, length) = (&input[read..], length + written);
            let ends_row = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::OutputFull => return Err(unclosed(&cell, parser.line())),
                ReadFieldResult::InputEmpty | ReadFieldResult::End => break,
            };
            // The text is split only at ASCII, so each cell is UTF-8.
            let typed = str::from_utf8(&cell[..std::mem::take(&mut length)]).unwrap_or_default();
            if !(row.spaced && typed.is_empty()) {
                row.cells.push(Datum::parse(unquoted(typed), separator == ';'));
            }
            if ends_row || row.cells.len() == MAX_COLUMNS {
                mend(&mut row);
                if !take(&row)? {
                    return Ok(());
                }
                row.cells.clear();
            }
        }
    }
    if length > 0 { Err(unclosed(&cell[..length], parser.line())) } else { take(&row).map(drop) }
}

/// The fault of a cell that had not ended by `line`.
fn unclosed(cell: &[u8], line: u64) -> ReadError {
    let breaks = cell.iter().filter(|byte| **byte == b'\n').count() as u64;
    ReadError::at(line - breaks, msg!("tally-long-cell", limit = LONGEST_CELL))
}

/// A quotation mark after a space doesn't quote in CSV, but is meant to.
fn unquoted(typed: &str) -> &str {
    let inner = typed.strip_prefix(" \"").and_then(|rest| rest.trim_end().strip_suffix('"'));
    inner.unwrap_or(typed).trim()
}

/// The separator that gives the most rows of numbers one width, and then makes the most numbers.
fn separator(text: &str) -> char {
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let has_times = lines.iter().any(|line| has_time(line));
    let score = |separator: &char| {
        let (mut rows_of_width, mut numbers) = (HashMap::<usize, usize>::new(), 0);
        for line in &lines {
            let cells = rough_cells(line, *separator);
            let parse = |cell: &String| Datum::parse(unbracketed(cell), false);
            let data: Vec<Datum> = cells.iter().take(SAMPLE).map(parse).collect();
            let has_unit = |cell: &&Datum| {
                data.len() > 1 && cell.starts_with_digit() && labels::split(&cell.name()).is_some()
            };
            let whole = data.iter().filter(|cell| cell.whole().is_some() || has_unit(cell)).count();
            // A line such as `11,6` is two numbers far more often than it is one.
            let has_numbers = whole > 0 || (data.len() > 1 && data.iter().any(Datum::is_number));
            let is_split = !cells.iter().any(|cell| cell.ends_with([',', ';']));
            *rows_of_width.entry(cells.len()).or_default() += usize::from(has_numbers && is_split);
            numbers += whole;
        }
        (rows_of_width.into_values().max(), numbers)
    };
    // Where tabs part the cells, a space belongs to a name such as `Team 3`.
    let has_tabs =
        lines.iter().filter(|line| line.trim().contains('\t')).count() * 2 >= lines.len();
    let allowed = SEPARATORS.into_iter().filter(|mark| match narrow(*mark) {
        _ if *mark == '\t' => true,
        ':' => !has_times,
        ' ' => !has_tabs,
        _ => true,
    });
    allowed.rev().max_by_key(score).unwrap_or('\t')
}

/// The cells of a line, near enough to judge a separator by.
fn rough_cells(line: &str, separator: char) -> Vec<String> {
    let (mut in_quotes, is_spaced) = (false, separator == ' ');
    let cells = line.split(|c: char| {
        in_quotes ^= c == '"';
        !in_quotes && (c == separator || (is_spaced && c.is_whitespace()))
    });
    cells.filter(|cell| !(is_spaced && cell.is_empty())).map(|cell| cell.replace('"', "")).collect()
}

/// Whether the line has something like `10:05` or `10:15:30`, which is no sum and its count.
fn has_time(line: &str) -> bool {
    line.as_bytes().windows(5).any(|part| {
        matches!(
            part,
            [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', b':']
                | [_, b'0'..=b'9', b':', b'0', b'0'..=b'9']
        )
    })
}

fn unbracketed(text: &str) -> &str {
    text.trim().trim_start_matches(OPENING_BRACKETS).trim_end_matches(CLOSING_MARKS).trim()
}

/// Mends a row with text in it. The brackets round a list are no part of its numbers, `Total: 60`
/// is two cells, and where spaces part the cells, `Die 1` and `Red table` are each one.
fn mend(row: &mut FileRow) {
    let Some((last, _)) = row.filled().next_back() else { return };
    // In front of other cells, `[1]` is a label.
    let is_label =
        last > 0 && matches!(&row.cells[0], Datum::Text(text) if text.ends_with([']', ')', '.']));
    for at in [0, last].into_iter().skip(is_label.into()) {
        if let Datum::Text(text) = &row.cells[at]
            && unbracketed(text).len() < text.len()
            && let bare @ (Datum::Whole(_) | Datum::Blank) = Datum::parse(unbracketed(text), false)
        {
            row.cells[at] = bare;
        }
    }
    if let Datum::Text(text) = &row.cells[0]
        && let Some((label, number)) = label_and_number(text, last == 0)
    {
        row.cells.splice(..1, [label, number]);
    }
    if !row.spaced || row.numbers() == 0 || !row.first().is_text() {
        return;
    }
    let any_pair = |is: fn(&[Datum]) -> bool| row.cells.windows(2).any(is);
    let is_heading = any_pair(|pair| pair[0].is_number() && pair[1].is_text())
        && !any_pair(|pair| pair[0].is_number() && pair[1].is_number())
        && row.cells.iter().all(|cell| !cell.starts_with_digit())
        && row.cells.iter().any(|cell| cell.clue() != Clue::None);
    row.cells.dedup_by(|next, before| {
        let joins = before.is_text() && if is_heading { next.is_number() } else { next.is_text() };
        if joins {
            *before = Datum::Text(format!("{before} {next}").into());
        }
        joins
    });
}

/// The two parts of `Rolls: 7`, `rolls = [7` or a `Total 60` that `is_alone` in its row.
fn label_and_number(text: &str, is_alone: bool) -> Option<(Datum, Datum)> {
    if !text.contains(char::is_numeric) || !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let names_sum = |label| text.starts_with(&format!("{label}=")) && Clue::of(label) == Clue::Sum;
    let marked = text.rsplit_once([':', '：', '=', '(', '[']);
    let marked =
        marked.filter(|(label, _)| !label.ends_with(char::is_numeric) || text.contains(": "));
    let total = text.rsplit_once(' ').filter(|it| is_alone && Clue::of(it.0) == Clue::Total);
    let (label, number) = marked.filter(|it| is_alone || !names_sum(it.0)).or(total)?;
    Some((Datum::Text(label.into()), Datum::Whole(number.trim().parse().ok()?)))
}
