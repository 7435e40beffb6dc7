//! Finds the table in the first rows of a file.

use super::{
    ReadError,
    cell::{BadCell, Datum, FileRow},
    clue::Clue,
    column::{FileColumn, Holds, counts_up},
    listed, same_name,
};

/// The most rows of totals and remarks that are looked for under a table.
const FOOTER_ROWS: usize = 3;
/// A log with no header has at most so many columns.
const WIDEST_LOG: usize = 4;

/// The first rows of a table. One that runs across the page is turned, so that it runs down.
#[derive(Default)]
pub struct FileTable {
    /// The lines above the table.
    pub titles: Vec<u64>,
    pub header: Option<FileRow>,
    /// From the first row of data on.
    pub body: Vec<FileRow>,
    pub columns: Vec<FileColumn>,
    /// If it was turned, the line that each column came from.
    pub turned_from: Option<Vec<u64>>,
    /// If spaces part its cells, the first line that has too few to tell which is missing.
    pub short_line: Option<u64>,
}

impl FileTable {
    /// None if there are no numbers at all.
    pub fn find(rows: &[FileRow]) -> Option<Self> {
        let mut start = after_known_header(rows).or_else(|| after_titles(rows))?;
        let mut header = rows[..start].last().filter(|row| heads(row, &rows[start]));
        if !header.is_some_and(has_clue) && numbers_groups(&rows[start..]) {
            header = Some(&rows[start]);
            start += 1;
        }
        let mut table = Self::new(header, &rows[start..]);
        let titles = &rows[..start - usize::from(header.is_some())];
        table.titles = titles.iter().map(|row| row.line).collect();
        let first_known = table.columns.iter().position(|column| column.clue != Clue::None);
        for column in table.columns.iter_mut().skip(first_known.unwrap_or(usize::MAX)) {
            if column.holds == Holds::Numbers && column.heading.is_blank() {
                column.holds = Holds::Strays;
            }
        }
        Some(table)
    }

    /// The table with its rows as columns, unless its header shows that it runs down.
    pub fn turned(&self) -> Option<Self> {
        let names_columns = |header: &FileRow| header.numbers() == 0 && header.filled().count() > 1;
        if self.header.as_ref().is_some_and(names_columns) && self.is_headed() {
            return None;
        }
        let rows = self.header.iter().chain(&self.body).filter(|row| row.numbers() > 0);
        let rows: Vec<&FileRow> = rows.collect();
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let column = |at: usize| FileRow {
            cells: rows.iter().map(|row| row.cell(at).clone()).collect(),
            ..FileRow::default()
        };
        let columns: Vec<FileRow> = (0..width).map(column).filter(FileRow::is_filled).collect();
        let start = columns.iter().position(|column| column.cell(0).is_number())?;
        let mut turned = Self::new(columns[..start].first(), &columns[start..]);
        // In the corner, `Group` heads the names below it, so the row beside it has the sums.
        if turned.columns.first()?.clue == Clue::Group {
            turned.columns[0].clue = Clue::Sum;
        }
        Some(Self {
            titles: self.titles.clone(),
            turned_from: Some(rows.iter().map(|row| row.line).collect()),
            short_line: self.short_line,
            ..turned
        })
    }

    fn new(header: Option<&FileRow>, body: &[FileRow]) -> Self {
        let data = data_rows(body);
        let width = data.iter().copied().chain(header).map(|row| row.cells.len()).max();
        let mut columns: Vec<FileColumn> = Vec::new();
        for at in 0..width.unwrap_or(0) {
            let heading = header.map_or(Datum::Blank, |header| header.cell(at).clone());
            let cells = data.iter().map(|row| row.cell(at).clone()).collect();
            columns.push(FileColumn::new(heading, cells, &columns));
        }
        // In a textbook's χ² table, O and E are observed and expected. After D, E is a group.
        let find = |name| columns.iter().position(|c| same_name(&c.heading.to_string(), name));
        if let (Some(observed), Some(_), None) = (find("o"), find("e"), find("d")) {
            columns[observed].clue = Clue::Count;
        }
        // Without its counts, a table would pass for a list in which each sum came up once.
        if columns.iter().filter(|column| column.holds == Holds::Numbers).count() < 2 {
            let counts = columns.iter_mut().filter(|column| column.clue == Clue::Count);
            counts.for_each(|column| column.holds = Holds::Numbers);
        }
        let is_short = |row: &FileRow| row.spaced && (2..columns.len()).contains(&row.cells.len());
        let short_line = data.iter().find(|row| is_short(row)).map(|row| row.line);
        Self {
            header: header.cloned(),
            body: body.to_vec(),
            columns,
            short_line,
            ..Self::default()
        }
    }

    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, |column| column.cells.len())
    }

    /// Whether it has no header and many columns, like a list that is typed over several lines.
    pub fn is_wide_block(&self) -> bool {
        self.header.is_none() && self.columns.len() > WIDEST_LOG
    }

    /// Whether the header is surely one, and not a title with a comma in it.
    fn is_headed(&self) -> bool {
        self.header.as_ref().is_some_and(|header| has_clue(header) || self.body.len() > 1)
    }

    pub fn holding(&self, holds: Holds) -> impl Iterator<Item = &FileColumn> {
        self.columns.iter().filter(move |column| column.holds == holds)
    }

    /// The column with this heading, or else this number.
    pub fn column(&self, name: &str) -> Option<&FileColumn> {
        let named = self.columns.iter().find(|column| same_name(&column.heading.name(), name));
        let numbered = || self.columns.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        named.or_else(|| numbered().filter(|_| self.turned_from.is_none()))
    }

    /// The error for a cell of `row`, on the line of the file that it came from.
    pub fn error(&self, row: &FileRow, BadCell(at, message): BadCell) -> ReadError {
        let turned = self.turned_from.as_ref().and_then(|lines| lines.get(at));
        ReadError::at(turned.copied().unwrap_or(row.line), message)
    }

    /// The columns' labels, for a message.
    pub fn labels(&self) -> String {
        listed(&self.columns.iter().map(FileColumn::label).collect::<Vec<_>>())
    }
}

/// The rows with numbers, less any at the end that have none where the others have their first.
fn data_rows(body: &[FileRow]) -> Vec<&FileRow> {
    let mut data: Vec<&FileRow> =
        body.iter().filter(|row| row.numbers() > 0 && !row.is_summary()).collect();
    let key = data.first().and_then(|row| row.first_number());
    for _ in 0..FOOTER_ROWS {
        data.pop_if(|row| row.first_number() > key);
    }
    data
}

fn has_clue(row: &FileRow) -> bool {
    row.cells.iter().any(|cell| !matches!(cell.clue(), Clue::None | Clue::Aside))
}

/// Whether `row` may head the columns of `below`. A title has few cells, or spaces anywhere, or
/// stands apart.
fn heads(row: &FileRow, below: &FileRow) -> bool {
    let last = |row: &FileRow| row.filled().next_back().map(|(column, _)| column);
    let is_wide = row.filled().count() * 2 > below.filled().count().max(2) && !row.spaced;
    let is_near = row.line + 1 == below.line || last(row) > last(below);
    row.numbers() == 0 && below.numbers() > 0 && ((is_wide && is_near) || last(row) == last(below))
}

/// Whether the first row is a header such as `Sum,1,2,3`, whose groups have numbers for names.
fn numbers_groups(rows: &[FileRow]) -> bool {
    let [top, below, ..] = rows else { return false };
    let Some(corner) = below.first_number().map(|at| top.cell(at)) else { return false };
    let are_numbered = matches!(top.wholes().next(), Some(0 | 1)) && top.wholes().is_sorted();
    let is_heading = !corner.is_number() && !corner.starts_with_digit() && !top.is_summary();
    is_heading && corner.clue() != Clue::Group && (are_numbered || corner.clue() != Clue::None)
}

/// Whether the row may be a title, though it may have a number in it, as `Class,8` does.
fn may_be_title(row: &FileRow) -> bool {
    row.first().is_word() && row.numbers() <= 1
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
    let start = rows.iter().position(|row| row.numbers() > 0 && !may_be_title(row));
    let is_apart = |&start: &usize| {
        let (row, above) = (&rows[start], &rows[start - 1]);
        let lists_sums = row.first().is_text() && row.numbers() > 2 && counts_up(row.wholes());
        row.spaced || above.numbers() == 0 || above.line + 1 < row.line || lists_sums
    };
    Some(start.filter(|&start| start > first).filter(is_apart).unwrap_or(first))
}
