//! Labels with one number in them, such as `7点`, `Sum of 7` and `Sevens`.

use std::{borrow::Cow, collections::HashMap};

use super::{Clue, Datum, FileRow};
use crate::language::text::narrow;

/// Each list counts up from 0.
const NUMERALS: [&str; 3] = [
    "zero one two three four five six seven eight nine ten eleven twelve",
    "零 一 二 三 四 五 六 七 八 九 十 十一 十二",
    "□ ⚀ ⚁ ⚂ ⚃ ⚄ ⚅",
];

/// A label's number, and its wording with `_` in the number's place.
pub fn split(label: &str) -> Option<(i64, String)> {
    let label = label.chars().map(narrow).collect::<String>().to_lowercase();
    let label = label.trim_end_matches(['s', '\'']);
    let Some(mut start) = label.find(|c: char| c.is_ascii_digit()) else {
        let word = label.trim_end_matches('点').replace("sixe", "six");
        let number = NUMERALS.iter().find_map(|all| all.split(' ').position(|it| it == word))?;
        return Some((number as i64, "_ 点".to_owned()));
    };
    let end = label.rfind(|c: char| c.is_ascii_digit())? + 1;
    start -= usize::from(&label[..start] == "-" || label[..start].ends_with(" -"));
    Some((label[start..end].parse().ok()?, format!("{}_{}", &label[..start], &label[end..])))
}

/// What the number in such a label is. `3 times` is a count, but `Count of 3` names a sum.
pub fn clue(wording: &str) -> Clue {
    // An ending `s` was dropped, so that `1 time` and `2 times` are worded alike.
    match Clue::of(&wording.replace("time", "times").replace("head", "heads").replace('#', "")) {
        Clue::Count | Clue::Number if wording.starts_with('_') => Clue::Count,
        Clue::Count | Clue::Total => Clue::Sum,
        Clue::Number | Clue::OneRoll => Clue::Index,
        clue => clue,
    }
}

/// The wording that each column's labels share, if they differ only by their numbers.
#[derive(Default)]
pub struct Labels(HashMap<usize, String>);

impl Labels {
    /// The labels, and the rows with them read. Labels that number groups or dice stay words.
    pub fn find(rows: &[FileRow]) -> (Self, Vec<FileRow>) {
        let shared = |at: usize| {
            let cells = || rows.iter().map(move |row| row.cell(at));
            let labels: Vec<_> = cells().filter_map(|cell| split(cell.text()?)).collect();
            let (number, wording) = labels.get(labels.len() / 2)?;
            let alike = || labels.iter().filter(|(_, other)| other == wording);
            let numbered = labels.len() + cells().filter(|cell| cell.is_number()).count();
            let is_shared = alike().count() * 2 > numbered && alike().any(|(n, _)| n != number);
            let is_name = matches!(clue(wording), Clue::Group | Clue::OneGroup | Clue::Die);
            (is_shared && !is_name).then(|| (at, wording.clone()))
        };
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let labels = Self((0..width).filter_map(shared).collect());
        let rows = rows.iter().map(|row| labels.read(row).into_owned()).collect();
        (labels, rows)
    }

    pub fn clue(&self, column: usize) -> Option<Clue> {
        self.0.get(&column).map(|wording| clue(wording))
    }

    /// The row with these labels taken as numbers.
    pub fn read<'a>(&self, row: &'a FileRow) -> Cow<'a, FileRow> {
        let mut read = Cow::Borrowed(row);
        for (at, shared) in &self.0 {
            if let Some(text) = row.cell(*at).text()
                && let Some((number, _)) = split(text).filter(|(_, wording)| wording == shared)
            {
                read.to_mut().cells[*at] = Datum::Label { number, text: text.into() };
            }
        }
        read
    }
}
