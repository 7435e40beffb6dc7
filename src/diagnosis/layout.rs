//! Finds the answer among the lines of an output, as a record for each sum.
//!
//! The answer is the largest group of lines with one shape: a list on one line, or the rows of a
//! loop. The other lines are headings and remarks. Whatever could be a second answer, or a part
//! of the first that would be lost, is refused.

use std::collections::HashMap;

use super::{
    lines::{ScannedLine, ScannedNumber, is_ellipsis, words},
    number::Printed,
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
};

/// The numbers that belong to one sum: its value, perhaps after the sum and beside other values.
pub type SumRecord = Vec<Printed>;

const WIDEST_RECORD: usize = 6;
/// The most numbers in a remark, such as a date and a time.
const LONGEST_REMARK: usize = 6;
/// The fewest entries that can be told from a sentence that happens to hold numbers.
const SHORTEST_LIST: usize = 3;

/// Records of equal width, and at least one.
pub fn records(lines: &[ScannedLine], truth: &Distribution) -> Result<Vec<SumRecord>, Message> {
    refuse_commas(lines)?;
    let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, line) in lines.iter().enumerate() {
        groups.entry(line.shape()).or_default().push(index);
    }
    let size = |group: &Vec<usize>| group.len() * lines[group[0]].items.len();
    let largest = groups.values().max_by_key(|group| (size(group), group[0]));
    let Some(group) = largest else { return Err(msg!("output-no-numbers")) };
    let (mut first, mut last) = (group[0], group[group.len() - 1]);
    let (model, width) = (&lines[first], lines[first].items.len());

    let records = if model.is_bare() && !is_table(&lines[first..=last], truth) {
        // The last line of a wrapped list is a short one.
        last += usize::from(lines.get(last + 1).is_some_and(ScannedLine::is_bare));
        first += usize::from(first < last && width == 1 && is_caption(model, &lines[first + 1]));
        let mut records = wrapped(&lines[first..=last], truth)?;
        if width == 1 {
            add_row_before(&mut records, lines[..first].last(), truth);
        }
        records
    } else if first == last {
        list(model)?
    } else {
        let mut records = rows(&lines[first..=last])?;
        add_row_before(&mut records, lines[..first].last(), truth);
        // A remark may have given the last row's line another shape.
        let after = last_record(lines.get(last + 1), width).filter(|_| width > 1);
        records.extend(after.filter(|record| is_missing_row(record, &records, truth)));
        records
    };

    let is_second_answer = |other: &&Vec<usize>| {
        let outside = other.iter().any(|index| !(first..=last).contains(index));
        other[0] != group[0] && outside && size(other) > LONGEST_REMARK.min(size(group) - 1)
    };
    // A few numbers among words are a message, not a short answer.
    if !model.is_bare()
        && !model.items[width - 1].in_brackets
        && records.len() * 2 < truth.sum_count().min(2 * SHORTEST_LIST)
    {
        return Err(msg!("output-no-list"));
    }
    match groups.values().filter(is_second_answer).map(|other| other[0]).min() {
        Some(other) => Err(two_lists(&lines[other.min(first)], &lines[other.max(first)])),
        None => Ok(paired(records)),
    }
}

fn two_lists(one: &ScannedLine, other: &ScannedLine) -> Message {
    msg!("output-several", line = one.line_number, other = other.line_number)
}

/// Refuses `0,0278`, `2,78%` and `1,666`, which could each be one number or two.
fn refuse_commas(lines: &[ScannedLine]) -> Result<(), Message> {
    let pairs =
        || lines.iter().flat_map(|line| line.items.windows(2).map(move |pair| (line, pair)));
    let joined = || pairs().filter(|(_, pair)| pair[1].gap == "," && pair[0].number.is_whole());
    let digits =
        |item: &ScannedNumber| item.number.text.bytes().take_while(u8::is_ascii_digit).count();
    let items = lines.iter().flat_map(|line| &line.items);
    let has_points = items.filter(|item| item.number.text.contains('.')).count() > LONGEST_REMARK;
    let decimal = joined().filter(|_| !has_points).find(|(_, pair)| {
        let after = &pair[1].number;
        digits(&pair[1]) > 1
            && !after.text.contains(['.', '/'])
            && (pair[0].number.is_zero() || !after.is_whole())
    });
    let all_thousands =
        joined().all(|(_, pair)| pair[1].number.is_whole() && digits(&pair[1]) == 3);
    match decimal.or(joined().next().filter(|_| all_thousands && joined().count() > 2)) {
        Some((line, pair)) => {
            let text = format!("{},{}", pair[0].number.text, pair[1].number.text);
            Err(msg!("output-comma", line = line.line_number, text = text))
        }
        None => Ok(()),
    }
}

/// Whether lines without words are rows that each start with a sum, and not one long list.
fn is_table(lines: &[ScannedLine], truth: &Distribution) -> bool {
    let width = lines[0].items.len();
    let numbers: usize = lines.iter().map(|line| line.items.len()).sum();
    let is_one_list =
        (truth.sum_count().saturating_sub(width - 1)..=truth.sum_count()).contains(&numbers);
    let has_labels = |column: usize| {
        lines
            .iter()
            .all(|line| line.items.get(column).is_some_and(|item| item.number.label().is_some()))
    };
    let is_pairs =
        width > 2 && alternates(&lines.iter().flat_map(ScannedLine::numbers).collect::<Vec<_>>());
    lines.len() > 1
        && !is_pairs
        && (2..=WIDEST_RECORD).contains(&width)
        && !is_one_list
        && (0..width).any(has_labels)
}

/// Whether `line` is n or the length, printed above a column of chances.
fn is_caption(line: &ScannedLine, next: &ScannedLine) -> bool {
    let (number, next) = (&line.items[0].number, &next.items[0].number);
    number.is_whole() && !number.is_zero() && !next.is_whole() && next.to_f64() < 1.0
}

/// A list without brackets, on one line or broken into lines of one length.
fn wrapped(lines: &[ScannedLine], truth: &Distribution) -> Result<Vec<SumRecord>, Message> {
    let width = lines[0].items.len();
    if lines.len() == 1 {
        return list(&lines[0]);
    }
    if width > 1 && width == truth.sum_count() {
        return Err(two_lists(&lines[0], &lines[1]));
    }
    let fits = |index, line: &ScannedLine| {
        line.is_bare()
            && (line.items.len() == width || (index + 1 == lines.len() && line.items.len() < width))
    };
    match lines.iter().enumerate().find(|&(index, line)| !fits(index, line)) {
        Some((_, line)) => Err(msg!("output-odd-line", line = line.line_number)),
        None => {
            Ok(lines.iter().flat_map(ScannedLine::numbers).map(|number| vec![number]).collect())
        }
    }
}

/// A record from each line.
fn rows(lines: &[ScannedLine]) -> Result<Vec<SumRecord>, Message> {
    let width = lines[0].items.len();
    if width > WIDEST_RECORD {
        return Err(two_lists(&lines[0], &lines[1]));
    }
    let fits = |line: &&ScannedLine| {
        line.items.len() == width && (width > 1 || line.shape() == lines[0].shape())
    };
    match lines.iter().find(|line| !fits(line)) {
        Some(line) => Err(msg!("output-odd-line", line = line.line_number)),
        None => Ok(lines.iter().map(ScannedLine::numbers).collect()),
    }
}

/// Adds the first row, if a prompt such as `Enter n:` gave its line another shape.
fn add_row_before(records: &mut Vec<SumRecord>, line: Option<&ScannedLine>, truth: &Distribution) {
    let Some(record) = last_record(line, records[0].len()) else { return };
    let belongs = match &record[..] {
        [value] => {
            let is_like_the_next = value.is_zero() || value.is_whole() == records[0][0].is_whole();
            records.len() != truth.sum_count() && is_like_the_next && value.to_f64() <= 1.0
        }
        _ => is_missing_row(&record, records, truth),
    };
    if belongs {
        records.insert(0, record);
    }
}

/// The last `width` numbers of `line`.
fn last_record(line: Option<&ScannedLine>, width: usize) -> Option<SumRecord> {
    let mut numbers = line?.numbers();
    Some(numbers.split_off(numbers.len().checked_sub(width)?))
}

/// Whether `record` starts with a possible sum that none of `records` has.
fn is_missing_row(record: &SumRecord, records: &[SumRecord], truth: &Distribution) -> bool {
    record[0].label().is_some_and(|sum| {
        truth.is_possible(sum) && records.iter().all(|other| other[0].label() != Some(sum))
    })
}

/// A list on one line. Its records are found from how the text between the numbers repeats.
fn list(ScannedLine { items, tail, line_number }: &ScannedLine) -> Result<Vec<SumRecord>, Message> {
    let closing = tail.split([']', '}']).next().unwrap_or_default();
    if items[1..].iter().any(|item| is_ellipsis(&item.gap)) || is_ellipsis(closing) {
        return Err(msg!("output-shortened", line = line_number));
    }
    let gaps: Vec<String> = items.iter().map(|item| separator(&item.gap)).collect();
    // A few numbers at either end may be a caption's, as in `Map(11) {` and `n = 2:`.
    let is_edge = |at: usize| match (at.checked_sub(1).map(|before| &items[before]), items.get(at))
    {
        (Some(before), Some(item)) if before.in_brackets || item.in_brackets => {
            item.gap.contains(['[', ']', '{', '}'])
        }
        (Some(_), Some(item)) => item.gap.contains(|c: char| c.is_alphabetic() || ":=".contains(c)),
        _ => true,
    };
    let captions = (0..=LONGEST_REMARK)
        .flat_map(|both| (0..=both).rev().map(move |front| (front, both - front)));
    let spans = captions.filter_map(|(front, back)| Some(front..items.len().checked_sub(back)?));
    for span in spans
        .filter(|span| span.len() * 2 > items.len() && is_edge(span.start) && is_edge(span.end))
    {
        let inner = &gaps[span.start + 1..span.end];
        let repeats = |&width: &usize| {
            let is_periodic = inner.iter().skip(width).zip(inner).all(|(later, gap)| later == gap);
            is_periodic && span.len().is_multiple_of(width) && (width == 1 || span.len() > width)
        };
        if let Some(width) = (1..=WIDEST_RECORD).find(repeats) {
            let record =
                |items: &[ScannedNumber]| items.iter().map(|item| item.number.clone()).collect();
            return Ok(items[span].chunks(width).map(record).collect());
        }
    }
    Err(msg!("output-irregular", line = line_number))
}

/// The text between two numbers, without the spaces and the case that may vary along a list.
fn separator(gap: &str) -> String {
    words(gap).chars().chain(gap.chars().filter(char::is_ascii_punctuation)).collect()
}

/// Whether every other number is the next sum, as in `2 0.0278 3 0.0556`.
fn alternates(numbers: &[Printed]) -> bool {
    let labels: Vec<_> = numbers.iter().step_by(2).map(Printed::label).collect();
    let counts_up = |pair: &[Option<i64>]| pair[0].is_some_and(|sum| sum.checked_add(1) == pair[1]);
    numbers.len() >= 2 * SHORTEST_LIST
        && numbers.len().is_multiple_of(2)
        && labels.windows(2).all(counts_up)
}

/// Makes pairs of a list in which sums and values take turns.
fn paired(records: Vec<SumRecord>) -> Vec<SumRecord> {
    match records[0].len() == 1 && alternates(&records.concat()) {
        true => records.chunks(2).map(<[SumRecord]>::concat).collect(),
        false => records,
    }
}
