//! Finds the table in the first rows of a file, and surveys its columns.

use super::{
    cell::{Datum, FileRow},
    clue::Clue,
    same_name,
};

/// The most rows of totals and remarks that are looked for under a table.
const FOOTER_ROWS: usize = 3;

/// The first rows of a table. One that runs across the page is turned, so that it runs down.
pub struct Excerpt {
    /// The lines above the table.
    pub titles: Vec<u64>,
    pub header: Option<FileRow>,
    /// From the first row of data on.
    pub body: Vec<FileRow>,
    pub columns: Vec<Survey>,
    /// If it was turned, the line that each column came from.
    pub turned_from: Option<Vec<u64>>,
    /// If spaces part its cells, the first line that has too few to tell which is missing.
    pub short_line: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Nothing,
    Words,
    Fractions,
    /// Whole numbers, and perhaps a slip among them.
    Numbers,
}

/// One column, in the rows of data.
pub struct Survey {
    pub at: usize,
    pub heading: Datum,
    pub clue: Clue,
    pub holds: Holds,
    pub cells: Vec<Datum>,
    /// Its numbers added up.
    pub total: f64,
}

impl Survey {
    /// Its heading, or else its number.
    pub fn label(&self) -> String {
        if self.heading.is_blank() { (self.at + 1).to_string() } else { self.heading.quoted() }
    }

    pub fn wholes(&self) -> impl Iterator<Item = i64> + Clone {
        self.cells.iter().filter_map(Datum::whole)
    }

    /// Whether it only rises or only falls, as a table's sums do.
    pub fn is_ordered(&self) -> bool {
        self.wholes().is_sorted_by(|a, b| a < b) || self.wholes().is_sorted_by(|a, b| a > b)
    }

    /// Where it starts, if it goes up by one in every row.
    pub fn run_start(&self) -> Option<i64> {
        let goes_up = self.wholes().is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
        self.wholes().next().filter(|_| goes_up && self.wholes().count() > 1)
    }

    /// A few words or fractions among whole numbers are slips, which must be refused and not passed over.
    fn contents(&self, is_left_of_numbers: bool) -> Holds {
        let count = |is: fn(&Datum) -> bool| self.cells.iter().filter(|cell| is(cell)).count();
        let (words, numbers) = (count(Datum::is_text), count(Datum::is_number));
        let fractions = count(Datum::is_plainly_fraction);
        let is_headed = !self.heading.is_blank();
        let is_label = is_left_of_numbers && (words > 1 || count(Datum::starts_with_digit) == 0);
        let is_free_text = is_label || matches!(self.clue, Clue::Aside | Clue::Group);
        let is_aside = matches!(self.clue, Clue::Aside | Clue::Statistic);
        let is_alone = numbers == 1 && words == 0 && is_headed;
        let is_all_words = numbers == 0 && (is_headed || words > 1);
        if words + numbers == 0 {
            Holds::Nothing
        } else if is_all_words || (words > numbers && is_free_text) {
            Holds::Words
        } else if fractions > 0
            && (is_aside || (fractions * 2 >= numbers && (fractions > 1 || is_alone)))
        {
            Holds::Fractions
        } else {
            Holds::Numbers
        }
    }
}

impl Excerpt {
    /// None if there are no numbers at all.
    pub fn find(rows: &[FileRow]) -> Option<Self> {
        let start = after_known_header(rows).or_else(|| after_titles(rows))?;
        let header = rows[..start].last().filter(|row| heads(row, &rows[start]));
        let table = match &rows[start..] {
            [top, body @ ..] if !header.is_some_and(has_clue) && numbers_groups(top, body) => {
                Self::new(Some(top), body)
            }
            body => Self::new(header, body),
        };
        let top = table.header.as_ref().unwrap_or(&table.body[0]).line;
        let titles = rows.iter().map(|row| row.line).take_while(|line| *line < top).collect();
        Some(Self { titles, ..table })
    }

    /// The table with its rows as columns, unless its header shows that it runs down.
    pub fn turned(&self) -> Option<Self> {
        let worded = self.header.as_ref().filter(|header| header.numbers() == 0);
        let names_columns = |header: &FileRow| {
            header.filled().count() > 1 && (has_clue(header) || self.body.len() > 1)
        };
        if worded.is_some_and(names_columns) {
            return None;
        }
        let rows = self.header.iter().chain(&self.body).filter(|row| row.numbers() > 0);
        let rows: Vec<&FileRow> = rows.collect();
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let columns: Vec<FileRow> = (0..width)
            .map(|at| FileRow {
                // Its place tells it from the others. Messages take their lines from `turned_from`.
                line: at as u64,
                cells: rows.iter().map(|row| row.cell(at).clone()).collect(),
                spaced: false,
            })
            .filter(|column| !column.first().is_blank())
            .collect();
        let start = columns.iter().position(|column| column.cell(0).is_number())?;
        let is_short = |row: &&&FileRow| row.spaced && row.cells.len() < width && !row.is_summary();
        let mut turned = Self::new(columns[..start].first(), &columns[start..]);
        // In the corner, `Group` heads the names below it, so the row beside it has the sums.
        if turned.columns.first()?.clue == Clue::Group {
            turned.columns[0].clue = Clue::Sum;
        }
        Some(Self {
            titles: self.titles.clone(),
            turned_from: Some(rows.iter().map(|row| row.line).collect()),
            short_line: rows.iter().find(is_short).map(|row| row.line),
            ..turned
        })
    }

    fn new(header: Option<&FileRow>, body: &[FileRow]) -> Self {
        let data = data_rows(body);
        let width = data.iter().copied().chain(header).map(|row| row.cells.len()).max();
        let mut columns: Vec<Survey> = Vec::new();
        let mut is_left_of_numbers = true;
        for at in 0..width.unwrap_or(0) {
            let heading = header.map_or(Datum::Blank, |header| header.cell(at).clone());
            let cells: Vec<Datum> = data.iter().map(|row| row.cell(at).clone()).collect();
            let total = cells.iter().filter_map(Datum::value).sum();
            let mut column =
                Survey { at, clue: heading.clue(), heading, holds: Holds::Nothing, cells, total };
            column.holds = column.contents(is_left_of_numbers);
            is_left_of_numbers &= column.holds != Holds::Numbers;
            columns.push(column);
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
        let is_short =
            |row: &&&FileRow| row.spaced && (2..columns.len()).contains(&row.cells.len());
        let short_line = data.iter().find(is_short).map(|row| row.line);
        Self {
            titles: Vec::new(),
            header: header.cloned(),
            body: body.to_vec(),
            columns,
            turned_from: None,
            short_line,
        }
    }

    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, |column| column.cells.len())
    }

    /// Whether the header is surely one, and not a title with a comma in it.
    pub fn is_headed(&self) -> bool {
        self.header.as_ref().is_some_and(has_clue)
    }

    /// Whether the column has numbers, and no heading where others before it have one. They may be
    /// halves of numbers such as `3,246`, so they are an error and not a group.
    pub fn is_stray(&self, column: &Survey) -> bool {
        column.holds == Holds::Numbers
            && column.heading.is_blank()
            && self.turned_from.is_none()
            && self.columns[..column.at].iter().any(|before| before.clue != Clue::None)
    }

    pub fn has(&self, clue: Clue) -> bool {
        self.columns.iter().any(|column| column.clue == clue && column.holds == Holds::Numbers)
    }

    /// The column with this heading, or else this number.
    pub fn column(&self, name: &str) -> Option<&Survey> {
        let named = self.columns.iter().find(|column| same_name(&column.heading.name(), name));
        let numbered = || self.columns.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        named.or_else(|| numbered().filter(|_| self.turned_from.is_none()))
    }
}

/// The rows with numbers, less any at the end that have none where the others have their first.
fn data_rows(body: &[FileRow]) -> Vec<&FileRow> {
    let mut data: Vec<&FileRow> =
        body.iter().filter(|row| row.numbers() > 0 && !row.is_summary()).collect();
    let first_number = |row: &FileRow| row.cells.iter().position(Datum::is_number);
    let key = data.first().and_then(|row| first_number(row));
    for _ in 0..FOOTER_ROWS {
        data.pop_if(|row| first_number(row) > key);
    }
    data
}

fn has_clue(row: &FileRow) -> bool {
    row.cells.iter().any(|cell| !matches!(cell.clue(), Clue::None | Clue::Aside))
}

/// Whether `row` may head the columns of `below`. A title has few cells, or spaces anywhere.
fn heads(row: &FileRow, below: &FileRow) -> bool {
    let last = |row: &FileRow| row.filled().next_back().map(|(column, _)| column);
    let is_wide = row.filled().count() * 2 > below.filled().count().max(2) && !row.spaced;
    row.numbers() == 0 && below.numbers() > 0 && (is_wide || last(row) == last(below))
}

/// Whether `top` is a header such as `Sum,1,2,3`, whose groups have numbers for names.
fn numbers_groups(top: &FileRow, body: &[FileRow]) -> bool {
    let below = body.first().and_then(|row| row.cells.iter().position(Datum::is_number));
    let Some(corner) = below.map(|at| top.cell(at)) else { return false };
    let names = || top.cells.iter().filter_map(Datum::whole);
    let are_numbered = matches!(names().next(), Some(0 | 1)) && names().is_sorted_by(|a, b| a < b);
    let is_heading = !corner.is_number() && !corner.starts_with_digit() && !top.is_summary();
    is_heading && corner.clue() != Clue::Group && (are_numbered || corner.clue() != Clue::None)
}

/// A row such as `Class,8`, which may be a title or a roll.
fn is_label_and_number(row: &FileRow) -> bool {
    row.first().is_text() && row.numbers() <= 1
}

/// Above a header with a word that we know, a title may have a number in it.
fn after_known_header(rows: &[FileRow]) -> Option<usize> {
    let is_title = |row: &FileRow| row.numbers() <= 1 || row.spaced && row.first().is_text();
    (1..rows.len()).take_while(|&start| is_title(&rows[start - 1])).find(|&start| {
        let (header, first) = (&rows[start - 1], &rows[start]);
        let is_list_above = rows[..start].iter().filter(|row| row.first().is_number()).count()
            >= header.filled().count().min(2);
        let is_title_below = is_label_and_number(first)
            && rows.get(start + 1).is_some_and(|next| next.numbers() == 0 && has_clue(next));
        heads(header, first) && has_clue(header) && !is_list_above && !is_title_below
    })
}

/// Whether its numbers go up by one, as the sums in a header do.
fn is_run(row: &FileRow) -> bool {
    row.cells.iter().filter_map(Datum::whole).is_sorted_by(|a, b| a.checked_add(1) == Some(*b))
}

/// Otherwise such a title must be set apart from the table.
fn after_titles(rows: &[FileRow]) -> Option<usize> {
    let first = rows.iter().position(|row| row.numbers() > 0)?;
    let is_title = |row: &FileRow| is_label_and_number(row) && !row.first().starts_with_digit();
    let start = rows.iter().position(|row| row.numbers() > 0 && !is_title(row));
    let is_apart = |&start: &usize| {
        let (row, above) = (&rows[start], &rows[start - 1]);
        let is_wider = row.first().is_text() && row.numbers() > 2 && is_run(row);
        row.spaced || above.numbers() == 0 || above.line + 1 < row.line || is_wider
    };
    Some(start.filter(|&start| start > first).filter(is_apart).unwrap_or(first))
}
