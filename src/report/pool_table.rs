//! A table with a row for each pool, as `compare` and `sweep` print it in every format.

use std::io::{self, Write};

use dashu_ratio::Relaxed;

use super::{
    columns,
    json::{Json, Object},
    question::{echo, formula},
    short_name,
    style::{Format, Style},
};
use crate::{
    dice::Pool,
    distribution::{Exactness, Probability, cut_off, moments::Moments},
    language::{Wording, csv, t},
    number,
    question::{Answer, ChanceOnly, Interval, Question},
};

/// The columns for a pool's notation, where people read it.
const NAME_COLUMNS: usize = 24;
/// The columns for each part of a fraction.
const COUNT_COLUMNS: usize = 11;
const GAP_FIGURES: usize = 3;

/// Writes sentences that stand above or below the table.
pub fn write_lines(
    lines: impl IntoIterator<Item = String>,
    style: Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| match style.format {
        Format::Markdown => writeln!(out, "- {}", columns::markdown_text(&line)),
        _ => writeln!(out, "{line}"),
    })
}

/// Writes rows that all have the same columns, as text, Markdown or CSV.
pub fn write_rows(rows: &[PoolRow], style: Style, out: &mut dyn Write) -> io::Result<()> {
    let has_cut_off = style.is_for_programs() && rows.iter().any(|row| cut_off(row.pool).is_some());
    let mut table: Vec<Vec<String>> = Vec::new();
    for row in rows {
        let cells = match style.is_for_programs() {
            true => row.for_csv(style.digits(), has_cut_off),
            false => row.for_people(style.digits(), style.wording),
        };
        let (titles, cells) = cells.into_iter().unzip();
        if table.is_empty() {
            table.push(titles);
        }
        table.push(cells);
    }
    match style.format {
        Format::Markdown => columns::markdown(out, table),
        Format::Text => {
            let is_lettered = rows.iter().any(|row| matches!(row.key, RowKey::Letter(_)));
            columns::table(out, &table, usize::from(is_lettered))
        }
        _ => csv::write(out, table),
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

impl PoolRow<'_> {
    fn for_people(&self, places: usize, wording: Wording) -> Vec<Cell> {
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
        if let (RowKey::N(_), [(question, answer)]) = (self.key, &self.answers[..])
            && question.central().is_none()
        {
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
    fn for_csv(&self, digits: usize, has_cut_off: bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut push = |title: &str, text: Option<String>| {
            cells.push((title.to_owned(), text.unwrap_or_default()));
        };
        if let RowKey::N(n) = self.key {
            push("n", Some(n.to_string()));
        }
        push("dice", Some(csv::text_cell(&self.pool.to_string())));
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
        if has_cut_off {
            push("cut_off", cut_off(self.pool).map(|chance| chance.to_string()));
        }
        cells
    }

    pub fn json<'a>(&self, style: Style) -> Object<'a> {
        let (digits, is_exact) = (style.digits(), Moments::are_exact_for(self.pool));
        let answers = self.answers.iter().map(|(question, answer)| {
            let interval = answer.and_then(|answer| answer.interval);
            Object::default()
                .with("question", question.to_string())
                .with("fraction", answer.and_then(Answer::fraction))
                .with_or_null("probability", answer.map(|answer| style.probability(&answer.chance)))
                .with_some("from", interval.map(|interval| interval.from))
                .with_some("to", interval.map(|interval| interval.to))
        });
        let gap =
            |gap: Option<f64>| Json::Raw(gap.map_or("null".into(), |it| number::float(it, digits)));
        Object::default()
            .with_some("n", if let RowKey::N(n) = self.key { Some(n) } else { None })
            .with("dice", self.pool.to_string())
            .with("mean", number::fraction_or_digits(self.mean, is_exact, digits))
            .with("sd", style.decimal(&self.sd))
            .with_some("corrected_gap", self.gap.map(gap))
            .with_any("answers", answers.collect())
            .with_cut_off(self.pool)
    }
}

/// Says in words what the column of each question holds.
pub fn explained<'a>(
    questions: &[Question],
    pools: impl Iterator<Item = &'a Pool> + Clone,
    wording: Wording,
) -> Vec<String> {
    let sentence = |question| {
        let event = echo(question, pools.clone(), wording);
        t!(wording, "column-is-chance", name = title(question, wording), event = event)
    };
    questions.iter().map(sentence).collect()
}

fn title(question: &Question, wording: Wording) -> String {
    format!("P({})", formula(question, wording))
}
