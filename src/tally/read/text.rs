//! Splits text into rows.

use std::collections::HashMap;

use csv_core::{ReadFieldResult, ReaderBuilder};
use itertools::Itertools;

use super::{Clue, Datum, FileRow, MAX_COLUMNS, ReadError, TakeRow, labels};
use crate::{language::msg, regex::regex};

const LONGEST_CELL: usize = 4096;
/// The separator is chosen from so many rows, and so many cells of each.
const SAMPLE: usize = 40;
const LONGEST_SAMPLE: usize = 1 << 16;
/// On a tie, the first wins.
const SEPARATORS: [char; 10] = ['\t', ';', ',', '|', '；', '，', '、', ':', '：', ' '];

/// A line of more than [`MAX_COLUMNS`] cells comes as several rows with one line number. Last comes
/// an empty row with the number of the last line.
pub fn rows(text: &str, separator: char, take: &mut TakeRow) -> Result<(), ReadError> {
    let mut row = FileRow { spaced: separator == ' ', ..FileRow::default() };
    // The parser splits at one byte and counts lines by `\n`, so the text is put in that form.
    let delimiter = if separator.is_ascii() { separator } else { '\t' };
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let plain = |c: char| match c {
        _ if c == line_end => '\n',
        _ if c == separator || (row.spaced && c.is_whitespace()) => delimiter,
        _ => c,
    };
    let text: String = text.strip_suffix(line_end).unwrap_or(text).chars().map(plain).collect();
    let mut parser = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (text, mut cell) = (text + "\n", [0; LONGEST_CELL]);
    let mut input = text.as_bytes();
    while !input.is_empty() {
        let (result, read, written) = parser.read_field(input, &mut cell);
        row.line = parser.line() - u64::from(input[..read].ends_with(b"\n"));
        input = &input[read..];
        let typed = String::from_utf8_lossy(&cell[..written]);
        let ends_row = match result {
            ReadFieldResult::Field { record_end } => record_end,
            _ if typed.is_empty() => break,
            _ => {
                let line = parser.line() - typed.matches('\n').count() as u64;
                let why = msg!("tally-long-cell", limit = LONGEST_CELL);
                return Err(ReadError::Wrong(Some(line), why));
            }
        };
        if !(row.spaced && typed.is_empty()) {
            // A quotation mark after a space doesn't quote in CSV, but is meant to.
            let quoted = typed.strip_prefix(" \"").and_then(|it| it.trim_end().strip_suffix('"'));
            row.cells.push(Datum::parse(quoted.unwrap_or(&typed).trim(), separator == ';'));
        }
        if ends_row || row.cells.len() == MAX_COLUMNS {
            mend(&mut row);
            if !take(&row)? {
                return Ok(());
            }
            row.cells.clear();
        }
    }
    take(&row).map(drop)
}

/// The separator that gives the most rows of numbers one width, and then makes the most numbers.
pub fn separator(text: &str) -> char {
    let text: String = text.chars().take(LONGEST_SAMPLE).collect();
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(SAMPLE);
    // Where tabs part the cells, or commas part words, a space belongs to a name such as `Team 3`.
    let parted = lines.clone().filter(|line| regex!(r"\t|[,;][A-Za-z]").is_match(line.trim()));
    let is_parted = parted.count() * 2 >= lines.clone().count();
    // A quotation mark that is never closed would swallow the lines after it.
    let sample = lines.map(|line| line.replacen('"', "", line.matches('"').count() % 2)).join("\n");
    let allowed = SEPARATORS.into_iter().filter(|mark| match mark {
        '\t' => true,
        ' ' => !is_parted,
        // `10:05` and `10:15:30` are times, and no sum and its count.
        ':' | '：' if regex!(r"\d:[0-5]\d:|.\d:0\d").is_match(&sample) => false,
        _ => sample.contains(*mark),
    });
    allowed.rev().max_by_key(|separator| score(&sample, *separator)).unwrap_or('\t')
}

fn score(sample: &str, separator: char) -> (Option<usize>, usize) {
    let (mut rows_of_width, mut numbers) = (HashMap::<usize, usize>::new(), 0);
    // A fault ends the sample early, and is reported if this separator is chosen all the same.
    let _ = rows(sample, separator, &mut |row| {
        let (cells, is_split) = (|| row.cells.iter().take(SAMPLE), row.cells.len() > 1);
        let has_unit = |it: &Datum| it.starts_with_digit() && labels::split(&it.name()).is_some();
        let wholes = cells().filter(|it| it.is_whole() || (is_split && has_unit(it))).count();
        // A line such as `11,6` is two numbers far more often than it is one.
        let has_numbers = wholes > 0 || (is_split && row.numbers() > 0);
        let is_clean = !cells().filter_map(Datum::text).any(|text| text.ends_with([',', ';']));
        *rows_of_width.entry(row.cells.len()).or_default() += usize::from(has_numbers && is_clean);
        numbers += wholes;
        Ok(true)
    });
    (rows_of_width.into_values().max(), numbers)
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
            && let inner = text.trim_start_matches(['[', '(', '{'])
            && let inner = inner.trim_end_matches([']', ')', '}', '.', '。'])
            && let bare @ (Datum::Whole(_) | Datum::Blank) = Datum::parse(inner.trim(), false)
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
