//! Several questions side by side, as `compare` and `sweep` print them: a column for each.

use serde::Serialize;

use super::{
    json::Number,
    question::{echo, formula},
};
use crate::{
    dice::Pool,
    language::{Wording, t},
    question::{Answer, ChanceOnly, Interval, Question},
};

/// A question and its answer for one pool. There is none where the condition can't happen.
#[derive(Clone, Copy)]
pub struct Answered<'a> {
    pub question: &'a Question,
    pub answer: Option<&'a Answer<ChanceOnly>>,
}

#[derive(Serialize)]
pub struct AnswerJson {
    question: String,
    #[serde(flatten)]
    chance: ChanceJson,
}

#[derive(Serialize)]
pub struct ChanceJson {
    fraction: Option<String>,
    probability: Option<Number>,
    #[serde(flatten)]
    interval: Option<Interval>,
}

/// A cell of a table, with the title of its column.
pub struct TitledCell {
    pub title: String,
    pub text: String,
}

impl TitledCell {
    pub fn new(title: impl ToString, text: impl ToString) -> Self {
        Self { title: title.to_string(), text: text.to_string() }
    }
}

/// The rows of a table, under a first row of titles. Every row must have the same columns.
pub fn under_titles(rows: impl Iterator<Item = Vec<TitledCell>>) -> Vec<Vec<String>> {
    let mut table = Vec::new();
    for row in rows {
        if table.is_empty() {
            table.push(row.iter().map(|cell| cell.title.clone()).collect());
        }
        table.push(row.into_iter().map(|cell| cell.text).collect());
    }
    table
}

/// Says in words what the column of `question` holds.
pub fn explained<'a>(
    question: &Question,
    pools: impl IntoIterator<Item = &'a Pool>,
    wording: Wording,
) -> String {
    let (name, event) = (title(question, wording), echo(question, pools, wording));
    t!(wording, "column-is-chance", name = name, event = event)
}

fn title(question: &Question, wording: Wording) -> String {
    format!("P({})", formula(question, wording))
}

impl Answered<'_> {
    fn interval(self) -> Option<Interval> {
        self.answer?.interval
    }

    fn is_central(self) -> bool {
        matches!(self.question, Question::Central(_))
    }

    pub fn json(self, digits: usize) -> AnswerJson {
        AnswerJson { question: self.question.to_string(), chance: self.chance_json(digits) }
    }

    pub fn chance_json(self, digits: usize) -> ChanceJson {
        ChanceJson {
            fraction: self.answer.map(|answer| answer.chance.to_string()),
            probability: self.answer.map(|answer| Number(answer.chance.machine(digits))),
            interval: self.interval(),
        }
    }

    /// The chance as a percentage. A central interval's ends come before it.
    pub fn text_cells(self, places: usize, wording: Wording) -> Vec<TitledCell> {
        let ends = self.interval().map(|Interval { from, to }| {
            TitledCell::new(
                t!(wording, "interval"),
                t!(wording, "sum-range", low = from, high = to),
            )
        });
        let chance = self.answer.map_or(wording.plain("–"), |it| it.chance.percent(places));
        ends.into_iter().chain([TitledCell::new(title(self.question, wording), chance)]).collect()
    }

    /// The chance as a decimal, headed `P(>=10)`. A central interval's ends come after it.
    pub fn csv_cells(self, digits: usize) -> Vec<TitledCell> {
        let cell = |name: &str, text: Option<String>| {
            TitledCell::new(format!("{name}({})", self.question), text.unwrap_or_default())
        };
        let mut cells = vec![cell("P", self.answer.map(|answer| answer.chance.machine(digits)))];
        if self.is_central() {
            cells.push(cell("from", self.interval().map(|ends| ends.from.to_string())));
            cells.push(cell("to", self.interval().map(|ends| ends.to.to_string())));
        }
        cells
    }
}
