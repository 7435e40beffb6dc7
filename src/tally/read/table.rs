//! Finds the table in the first rows of a file.

use std::ops::Range;

use super::{
    BadCell, Clue, Datum, FileColumn, FileRow, Holds, ReadError, Source, Wishes, cell::is_time,
    column::numbers_things, labels::Labels, listed, same_name,
};
use crate::{distribution::Distribution, tally::MAX_GROUPS};

/// The readings are found from so many rows, which is room for a row for each group.
const HEAD_ROWS: usize = MAX_GROUPS + 100;
/// Or from fewer, if they have so many cells.
const HEAD_CELLS: usize = 120_000;
/// The most rows of totals and remarks that are looked for under a table.
pub const FOOTER_ROWS: usize = 8;

/// The first rows of a table. One that runs across the page is turned, so that it runs down.
#[derive(Default)]
pub struct FileTable {
    /// The lines above the table.
    pub titles: Vec<u64>,
    pub header: Option<FileRow>,
    /// From the first row of data on.
    pub body: Vec<FileRow>,
    pub columns: Vec<FileColumn>,
    pub labels: Labels,
    /// If it was turned, the line that each column came from.
    pub turned_from: Vec<u64>,
    /// The lines that the data may fill, with the empty ones at each end.
    lines: Range<u64>,
    /// The column that the user picked, by its heading or its number.
    pub picked: Option<usize>,
    /// Where the user says that it ends.
    pub last_line: Option<u64>,
}

impl Source {
    /// The table that runs down, and the one that runs across if the whole file is in its head.
    pub(super) fn tables(&self, wishes: &Wishes) -> Result<Vec<FileTable>, ReadError> {
        let (mut head, mut width, mut end, mut is_whole) = (Vec::<FileRow>::new(), 0, 0, true);
        self.rows(wishes.last_line, &mut |row| {
            (width, end) = (width.max(row.cells.len()), row.line);
            is_whole = head.len() < HEAD_ROWS && width * (head.len() + 1) < HEAD_CELLS;
            head.extend((is_whole && row.is_filled()).then(|| row.clone()));
            Ok(is_whole)
        })?;
        let down = FileTable::down(&head, end);
        let across = is_whole.then(|| FileTable::across(&head, down.as_ref())).flatten();
        let across = across.filter(|table| table.header.is_some() || table.rows() > 1);
        let tables = down.into_iter().chain(across).filter(|table| table.rows() > 0);
        let picked = |table: &FileTable| table.column(wishes.column.as_ref()?);
        let last_line = wishes.last_line;
        Ok(tables.map(|table| FileTable { picked: picked(&table), last_line, ..table }).collect())
    }
}

impl FileTable {
    /// The table that runs down `rows`, in a file that goes on to `last_line`.
    fn down(rows: &[FileRow], last_line: u64) -> Option<Self> {
        let (labels, rows) = Labels::find(rows);
        let mut start = after_known_header(&rows).or_else(|| after_titles(&rows))?;
        let mut header = rows[..start].last().filter(|row| heads(row, &rows[start]));
        if !header.is_some_and(has_clue) && is_numbered_header(&rows[start..]) {
            header = Some(&rows[start]);
            start += 1;
        }
        let titles = rows[..start - usize::from(header.is_some())].iter().map(|row| row.line);
        let top = if start == 0 { 1 } else { header.map_or(rows[start].line, |it| it.line + 1) };
        let table = Self::new(header, &rows[start..], labels);
        Some(Self { titles: titles.collect(), lines: top..last_line + 1, ..table })
    }

    /// The table that runs across `rows`, from where the one that runs `down` starts.
    fn across(rows: &[FileRow], down: Option<&Self>) -> Option<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let titles = down.map(|down| down.titles.clone()).unwrap_or_default();
        let header = down.and_then(|down| down.header.as_ref());
        let has_labels = |row: &FileRow| {
            let is_label = |cell: &&Datum| cell.to_string().contains(char::is_numeric);
            let is_header = header.is_some_and(|header| header.line == row.line);
            row.cells.iter().filter(is_label).count() > 1
                || (is_header && row.filled().count() + 1 >= width.max(3))
        };
        let is_data = |row: &&FileRow| row.numbers() > 0 || has_labels(row);
        let rows: Vec<&FileRow> = rows[titles.len()..].iter().filter(is_data).collect();
        let column = |at: usize| FileRow {
            line: at as u64 + 1,
            cells: rows.iter().map(|row| row.cell(at).clone()).collect(),
            spaced: rows.iter().any(|row| row.spaced && at >= row.cells.len()),
        };
        let turned: Vec<FileRow> = (0..width).map(column).filter(FileRow::is_filled).collect();
        let (labels, turned) = Labels::find(&turned);
        let key = turned.iter().filter_map(FileRow::first_number).min()?;
        let is_data = |row: &FileRow| {
            row.cell(key).is_number()
                || (row.cell(key).starts_with_digit() && row.cell(key).clue().is_name())
        };
        let (header, body) = turned.split_at(turned.iter().position(is_data)?);
        let mut table = Self::new(header.first(), body, labels);
        table.lines = header.last().map_or(1, |row| row.line + 1)..width as u64 + 1;
        // In the corner, `Group` heads the names below it, and not the row beside it.
        if table.columns[key].clue == Clue::Group && !table.has_heading(Clue::Sum) {
            table.columns[key].clue = Clue::None;
        }
        Some(Self { titles, turned_from: rows.iter().map(|row| row.line).collect(), ..table })
    }

    fn new(header: Option<&FileRow>, body: &[FileRow], labels: Labels) -> Self {
        let data = data_rows(body);
        let width = data.iter().copied().chain(header).map(|row| row.cells.len()).max();
        let mut columns: Vec<FileColumn> = Vec::new();
        for at in 0..width.unwrap_or(0) {
            let heading = header.map_or(Datum::Blank, |header| header.cell(at).clone());
            let cells = data.iter().map(|row| row.cell(at).clone()).collect();
            columns.push(FileColumn::new(heading, cells, labels.clue(at), &columns));
        }
        // In a textbook's χ² table, O and E are observed and expected. After D, E is a group.
        let find = |name| columns.iter().position(|c| same_name(&c.heading.to_string(), name));
        if let (Some(observed), Some(_), None) = (find("o"), find("e"), find("d")) {
            columns[observed].clue = Clue::Count;
        }
        // R and pandas number the rows under no heading, and a log may do so under `次数`.
        if let [first, second, rest @ ..] = &mut columns[..]
            && first.numbers_rows(3)
            && match first.clue {
                Clue::Count => second.has_repeats(),
                _ => first.heading.is_blank() && rest.iter().any(|it| it.clue == Clue::Count),
            }
        {
            first.clue = Clue::Index;
        }
        // This is how one group is saved, whatever its name.
        if let [sums, counts] = &mut columns[..]
            && sums.heading.text() == Some("sum")
            && !sums.has_repeats()
            && !matches!(counts.clue, Clue::Share | Clue::Count)
        {
            counts.clue = Clue::OneGroup;
        }
        // Without its counts, a table would pass for a list in which each sum came up once.
        if columns.iter().filter(|column| column.holds == Holds::Numbers).count() < 2 {
            let counts = columns.iter_mut().filter(|column| column.clue == Clue::Count);
            counts
                .filter(|it| it.holds != Holds::Fractions)
                .for_each(|it| it.holds = Holds::Numbers);
        }
        Self { header: header.cloned(), body: body.to_vec(), columns, labels, ..Self::default() }
    }

    pub fn is_across(&self) -> bool {
        !self.turned_from.is_empty()
    }

    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, |column| column.cells.len())
    }

    /// Whether a column of numbers has such a heading.
    pub fn has_heading(&self, clue: Clue) -> bool {
        self.holding(Holds::Numbers).any(|column| column.clue == clue)
    }

    /// The column that says whose rolls a row holds, given the `sums` of a table of counts.
    pub fn group_column(&self, sums: Option<&FileColumn>) -> Option<&FileColumn> {
        let last = self.holding(Holds::Numbers).last().map_or(0, |column| column.at);
        let is_named = |column: &&FileColumn| match column.holds {
            Holds::Words => matches!(column.clue, Clue::Group | Clue::Die),
            _ => column.clue == Clue::Group && column.at < last,
        };
        // If the headings name nobody, the words that start the rows do.
        let is_unnamed = self.header.as_ref().is_none_or(|header| header.numbers() > 1);
        let is_likely = |column: &&FileColumn| {
            let has_times = column.cells.iter().filter_map(Datum::text).any(is_time);
            let is_unreadable = column.heading.name().contains(char::REPLACEMENT_CHARACTER);
            match sums {
                _ if !matches!(column.holds, Holds::Words | Holds::Labels) => false,
                Some(sums) => column.clue.is_name() && column.at != sums.at && sums.has_repeats(),
                None if is_unreadable => column.at < last && !has_times,
                None => column.at == 0 && is_unnamed && !has_times,
            }
        };
        self.columns.iter().find(is_named).or_else(|| self.columns.iter().find(is_likely))
    }

    /// Where counts with no sums beside them start, if it takes some empty lines to give every
    /// possible sum a line.
    pub fn line_of_lowest_sum(&self, dice: &Distribution) -> Option<u64> {
        let data = data_rows(&self.body);
        let spans = [data.first()?.line..data.last()?.line + 1, self.lines.clone()];
        let span = spans.into_iter().find(|span| span.clone().count() == dice.sum_count())?;
        (data.len() < dice.sum_count()).then_some(span.start)
    }

    pub fn holding(&self, holds: Holds) -> impl Iterator<Item = &FileColumn> {
        self.columns.iter().filter(move |column| column.holds == holds)
    }

    /// The column with this heading, or else this number.
    fn column(&self, name: &str) -> Option<usize> {
        let numbered = |it: &FileColumn| !self.is_across() && name.parse() == Ok(it.at + 1);
        let named = self.columns.iter().position(|it| same_name(&it.heading.name(), name));
        named.or_else(|| self.columns.iter().position(numbered))
    }

    /// The error for a cell of `row`, on the line of the file that it came from.
    pub fn error(&self, row: &FileRow, BadCell(at, message): BadCell) -> ReadError {
        ReadError::Wrong(self.turned_from.get(at).copied().or(Some(row.line)), message)
    }

    /// The columns' headings, for a message.
    pub fn headings(&self) -> String {
        listed(self.columns.iter().map(FileColumn::label))
    }
}

/// The rows with numbers, less any at the end that have none where the others have their first.
pub fn data_rows(body: &[FileRow]) -> Vec<&FileRow> {
    let mut data: Vec<&FileRow> =
        body.iter().filter(|row| row.numbers() > 0 && !row.is_summary()).collect();
    let key = data.first().and_then(|row| row.first_number());
    for _ in 0..FOOTER_ROWS {
        data.pop_if(|row| row.first_number() > key);
    }
    data
}

fn has_clue(row: &FileRow) -> bool {
    row.cells.iter().any(|cell| (Clue::Statistic..=Clue::Number).contains(&cell.clue()))
}

/// Whether `row` may head the columns of `below`. A title has few cells, or spaces anywhere, or
/// stands apart.
fn heads(row: &FileRow, below: &FileRow) -> bool {
    let last = |row: &FileRow| row.filled().next_back().map(|(column, _)| column);
    let is_wide = row.filled().count() * 2 > below.filled().count().max(2) && !row.spaced;
    let is_near = row.line + 1 == below.line || last(row) > last(below);
    let has_times = below.cells.iter().filter_map(Datum::text).any(is_time) && !has_clue(below);
    let is_data = below.numbers() > 0 || has_times;
    row.numbers() == 0 && is_data && ((is_wide && is_near) || last(row) == last(below))
}

/// Whether the first row is a header with numbers in it, such as `Sum,1,2,3` or `Name,1,2,3`.
fn is_numbered_header(rows: &[FileRow]) -> bool {
    let [top, below, ..] = rows else { return false };
    let Some(corner) = below.first_number().map(|at| top.cell(at)) else { return false };
    let is_numbered = numbers_things(top.wholes());
    if corner.is_number() {
        let is_plain = top.wholes().count() > 2 || top.cell(0).clue() == Clue::Group;
        return is_numbered && is_plain && !top.cell(0).is_number();
    }
    let is_heading =
        !corner.starts_with_digit() && (!top.is_summary() || (is_numbered && top.numbers() > 1));
    is_heading && (is_numbered || !corner.clue().is_name())
}

/// Where the data starts, if it is under a header with a word that we know.
fn after_known_header(rows: &[FileRow]) -> Option<usize> {
    let is_title = |row: &&FileRow| row.first().is_text() && (row.numbers() <= 1 || row.spaced);
    let titles = rows.iter().take_while(is_title).count();
    let is_header = |pair: &[FileRow]| has_clue(&pair[0]) && heads(&pair[0], &pair[1]);
    Some(rows.windows(2).take(titles).position(is_header)? + 1)
}

/// Otherwise a title with a number in it must be set apart from the table.
fn after_titles(rows: &[FileRow]) -> Option<usize> {
    let first = rows.iter().position(|row| row.numbers() > 0)?;
    // A word with one number, as in `Class,8`, may be a title.
    let start = rows.iter().position(|row| row.numbers() > usize::from(row.first().is_word()));
    let is_apart = |&start: &usize| {
        let (row, above) = (&rows[start], &rows[start - 1]);
        let counts_up = row.wholes().is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
        let lists_sums = row.first().is_text() && row.numbers() > 2 && counts_up;
        row.spaced || above.numbers() == 0 || above.line + 1 < row.line || lists_sums
    };
    Some(start.filter(|&start| start > first).filter(is_apart).unwrap_or(first))
}
