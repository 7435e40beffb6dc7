//! A table with a row for each pool, as `compare` and `sweep` print it in every format.

use std::io::{self, Write};

use dashu_ratio::Relaxed;
use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

use super::{
    AboutDice, MACHINE_DIGITS, columns,
    json::Number,
    question::{echo, formula},
    short_name,
};
use crate::{
    dice::Pool,
    distribution::{Exactness, Probability, cut_off, moments::Moments},
    language::{
        Wording,
        csv::{CsvWriter, text_cell},
        t,
    },
    number,
    question::{Answer, ChanceOnly, Interval, Question},
};

/// The columns for a pool's notation, where people read it.
const NAME_COLUMNS: usize = 24;
/// The columns for each part of a fraction.
const COUNT_COLUMNS: usize = 11;
const GAP_FIGURES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RowsFormat {
    #[default]
    Text,
    Csv,
    Json,
    Markdown,
}

/// How a table is to be written.
#[derive(Clone, Copy)]
pub struct RowsStyle {
    pub format: RowsFormat,
    /// Decimal places for people, and significant digits for programs.
    pub digits: usize,
    pub wording: Wording,
}

impl RowsStyle {
    pub fn new(format: RowsFormat, digits: Option<usize>, wording: Wording) -> Self {
        let usual = Self { format, digits: MACHINE_DIGITS, wording };
        let digits =
            digits.unwrap_or(if usual.is_for_people() { number::PLACES } else { usual.digits });
        Self { digits, ..usual }
    }

    pub fn is_for_people(self) -> bool {
        matches!(self.format, RowsFormat::Text | RowsFormat::Markdown)
    }

    /// The significant digits that a chance is written with.
    pub fn significant(self) -> usize {
        if self.is_for_people() { self.digits + 2 } else { self.digits }
    }

    /// Writes sentences that stand above or below the table.
    pub fn lines(self, lines: &[String], out: &mut dyn Write) -> io::Result<()> {
        lines.iter().try_for_each(|line| match self.format {
            RowsFormat::Markdown => writeln!(out, "- {}", columns::markdown_text(line)),
            _ => writeln!(out, "{line}"),
        })
    }

    /// Writes rows that all have the same columns, as text, Markdown or CSV.
    pub fn table(self, rows: &[PoolRow], out: &mut dyn Write) -> io::Result<()> {
        let cut_offs: Vec<_> = rows.iter().map(|row| cut_off(row.pool)).collect();
        let has_cut_off = self.format == RowsFormat::Csv && cut_offs.iter().any(Option::is_some);
        let mut table: Vec<Vec<String>> = Vec::new();
        for (row, cut_off) in rows.iter().zip(&cut_offs) {
            let mut cells = row.cells(self);
            if has_cut_off {
                cells.push(("cut_off".into(), cut_off.iter().map(ToString::to_string).collect()));
            }
            let (titles, cells) = cells.into_iter().unzip();
            if table.is_empty() {
                table.push(titles);
            }
            table.push(cells);
        }
        match self.format {
            RowsFormat::Markdown => columns::markdown(out, table),
            RowsFormat::Text => {
                let is_lettered = rows.iter().any(|row| matches!(row.key, RowKey::Letter(_)));
                columns::table(out, &table, usize::from(is_lettered))
            }
            RowsFormat::Csv | RowsFormat::Json => {
                let mut csv = CsvWriter::new(out);
                table.into_iter().try_for_each(|row| csv.row(row))?;
                csv.finish()
            }
        }
    }
}

/// What tells a row from the others.
#[derive(Clone, Copy)]
pub enum RowKey {
    Letter(char),
    /// The number of dice in a sweep.
    N(u64),
}

pub struct PoolRow<'a> {
    pub key: RowKey,
    pub pool: &'a Pool,
    pub mean: &'a Relaxed,
    pub sd: Relaxed,
    /// None if the table has no such column, and Some(None) if the sum never varies.
    pub gap: Option<Option<f64>>,
    /// There is no answer where a condition can't happen.
    pub answers: Vec<(&'a Question, Option<&'a Answer<ChanceOnly>>)>,
    pub rivals: Vec<Rival<'a>>,
}

/// Another pool, and the chance of a greater sum than its. A pool has none against itself.
pub struct Rival<'a> {
    pub letter: char,
    pub pool: &'a Pool,
    pub beaten: Option<&'a Probability>,
}

/// The title of a column, and a row's text under it.
type Cell = (String, String);

#[derive(Serialize)]
pub struct RowJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    n: Option<u64>,
    dice: String,
    mean: String,
    sd: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    corrected_gap: Option<Option<Number>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answers: Vec<AnswerJson>,
}

#[derive(Serialize)]
struct AnswerJson {
    question: String,
    fraction: Option<String>,
    probability: Option<Number>,
    #[serde(flatten)]
    interval: Option<Interval>,
}

impl PoolRow<'_> {
    fn cells(&self, style: RowsStyle) -> Vec<Cell> {
        if style.is_for_people() { self.for_people(style) } else { self.for_csv(style.digits) }
    }

    fn for_people(&self, RowsStyle { digits: places, wording, .. }: RowsStyle) -> Vec<Cell> {
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| wording.plain("–"));
        let name = short_name(self.pool, NAME_COLUMNS, wording);
        let mut cells = match self.key {
            RowKey::Letter(letter) => vec![(String::new(), format!("{letter}  {name}"))],
            RowKey::N(n) => vec![("n".into(), n.to_string()), (t!(wording, "sweep-dice"), name)],
        };
        cells.push((t!(wording, "mean"), number::statistic(self.mean, places)));
        cells.push((wording.plain("σ"), number::statistic(&self.sd, places)));
        cells.extend(self.gap.map(|gap| {
            (t!(wording, "corrected-gap"), or_dash(gap.map(|gap| number::float(gap, GAP_FIGURES))))
        }));
        for (question, answer) in &self.answers {
            cells.extend(answer.and_then(|it| it.interval).map(|Interval { from, to }| {
                (t!(wording, "interval"), t!(wording, "sum-range", low = from, high = to))
            }));
            let chance = answer.map(|answer| answer.chance.percent(places));
            cells.push((title(question, wording), or_dash(chance)));
        }
        // A sweep's lone question leaves room for its fraction.
        if let (RowKey::N(_), [(Question::Chance { .. }, answer)]) = (self.key, &self.answers[..]) {
            let exact = answer.filter(|answer| answer.exactness != Exactness::Digits);
            let fraction = exact.map(|it| number::reduced(&it.chance, COUNT_COLUMNS, wording));
            cells.push((t!(wording, "fraction"), or_dash(fraction)));
        }
        cells.extend(self.rivals.iter().map(|Rival { letter, beaten, .. }| {
            (format!("> {letter}"), beaten.map_or(wording.plain("·"), |it| it.percent(places)))
        }));
        cells
    }

    /// Plain decimals, which a spreadsheet can plot.
    fn for_csv(&self, digits: usize) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut push = |title: &str, text: Option<String>| {
            cells.push((title.to_owned(), text.unwrap_or_default()));
        };
        if let RowKey::N(n) = self.key {
            push("n", Some(n.to_string()));
        }
        push("dice", Some(text_cell(&self.pool.to_string()).to_string()));
        push("mean", Some(number::significant(self.mean, digits)));
        push("sd", Some(number::significant(&self.sd, digits)));
        if let Some(gap) = self.gap {
            push("corrected_gap", gap.map(|gap| number::float(gap, digits)));
        }
        for (question, answer) in &self.answers {
            push(&format!("P({question})"), answer.map(|answer| answer.chance.machine(digits)));
            if let Some(Interval { from, to }) = answer.and_then(|answer| answer.interval) {
                push(&format!("from({question})"), Some(from.to_string()));
                push(&format!("to({question})"), Some(to.to_string()));
            }
        }
        for Rival { pool, beaten, .. } in &self.rivals {
            push(&format!("beats({pool})"), beaten.map(|chance| chance.machine(digits)));
        }
        cells
    }

    pub fn json(&self, digits: usize) -> AboutDice<RowJson> {
        let answers = self.answers.iter().map(|(question, answer)| AnswerJson {
            question: question.to_string(),
            fraction: answer.and_then(Answer::fraction),
            probability: answer.map(|answer| Number(answer.chance.machine(digits))),
            interval: answer.and_then(|answer| answer.interval),
        });
        let fields = RowJson {
            n: if let RowKey::N(n) = self.key { Some(n) } else { None },
            dice: self.pool.to_string(),
            mean: number::fraction_or_digits(self.mean, Moments::are_exact_for(self.pool), digits),
            sd: Number(number::significant(&self.sd, digits)),
            corrected_gap: self.gap.map(|gap| gap.map(|gap| Number(number::float(gap, digits)))),
            answers: answers.collect(),
        };
        AboutDice::new(self.pool, fields)
    }
}

/// Says in words what the column of each question holds.
pub fn explained(questions: &[Question], pools: &[&Pool], wording: Wording) -> Vec<String> {
    let sentence = |question| {
        let event = echo(question, pools.iter().copied(), wording);
        t!(wording, "column-is-chance", name = title(question, wording), event = event)
    };
    questions.iter().map(sentence).collect()
}

fn title(question: &Question, wording: Wording) -> String {
    format!("P({})", formula(question, wording))
}
