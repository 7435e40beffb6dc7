//! A sweep as text, CSV or JSON: a row for each number of dice.

mod chart;

use std::{
    cmp::Ordering,
    io::{self, Write},
    iter::once,
};

use serde::Serialize;

pub use self::chart::Trend;
use super::{
    answer_columns::{AnswerJson, Answered, ChanceJson, TitledCell, explained, under_titles},
    columns,
    json::{Number, Streamed},
    question::echo,
    short_name,
};
use crate::{
    language::{
        Wording,
        csv::{CsvWriter, text_cell},
        t,
    },
    number,
    question::{
        Interval, Question,
        sweep::{Point, Sweep, passing_half},
    },
};

/// The columns for a pool, and for each part of a fraction, in text.
const DICE_COLUMNS: usize = 24;
const COUNT_COLUMNS: usize = 11;

pub struct SweepTable<'a> {
    pub sweep: &'a Sweep,
    pub points: &'a [Point],
}

#[derive(Serialize)]
struct SweepJson<Rows> {
    rows: Rows,
}

#[derive(Serialize)]
struct PointJson {
    n: u64,
    dice: String,
    mean: String,
    sd: Number,
    gap: Option<Number>,
    corrected_gap: Option<Number>,
    /// The first question's, if there is one.
    #[serde(flatten)]
    chance: Option<ChanceJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answers: Vec<AnswerJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<String>,
}

impl SweepTable<'_> {
    fn answered<'a>(&'a self, point: &'a Point) -> impl Iterator<Item = Answered<'a>> {
        let answers = once(&point.answer).chain(&point.further).map(Option::as_ref);
        self.sweep.questions().zip(answers).map(|(question, answer)| Answered { question, answer })
    }

    /// A question that is asked alone has room for its fraction too.
    fn only_question(&self) -> Option<&Question> {
        self.sweep.question.as_ref().filter(|_| self.sweep.further.is_empty())
    }

    pub fn json(&self, digits: usize, out: &mut dyn Write) -> io::Result<()> {
        let row = |point: &Point| PointJson {
            n: point.n,
            dice: point.pool.to_string(),
            mean: point.mean.to_string(),
            sd: Number(number::significant(&point.sd, digits)),
            gap: point.gaps.map(|gaps| Number(number::float(gaps.plain, digits))),
            corrected_gap: point.gaps.map(|gaps| Number(number::float(gaps.corrected, digits))),
            chance: self.answered(point).next().map(|first| first.chance_json(digits)),
            answers: self.answered(point).map(|answered| answered.json(digits)).collect(),
            cut_off: point.cut_off.as_ref().map(ToString::to_string),
        };
        let rows = Streamed(|| self.points.iter().map(row));
        serde_json::to_writer(&mut *out, &SweepJson { rows })?;
        writeln!(out)
    }

    /// The fields of JSON, with the mean as a decimal that a spreadsheet can plot.
    pub fn csv(&self, digits: usize, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = CsvWriter::new(out);
        let rows = under_titles(self.points.iter().map(|point| self.csv_row(point, digits)));
        rows.into_iter().try_for_each(|row| csv.row(row))?;
        csv.finish()
    }

    fn csv_row(&self, point: &Point, digits: usize) -> Vec<TitledCell> {
        let optional =
            |title, text: Option<String>| TitledCell::new(title, text.unwrap_or_default());
        let mut row = vec![
            TitledCell::new("n", point.n),
            TitledCell::new("dice", text_cell(&point.pool.to_string())),
            TitledCell::new("mean", number::significant(&point.mean, digits)),
            TitledCell::new("sd", number::significant(&point.sd, digits)),
            optional("gap", point.gaps.map(|gaps| number::float(gaps.plain, digits))),
        ];
        if self.only_question().is_some() {
            row.push(optional("fraction", point.chance().map(ToString::to_string)));
            row.push(optional("probability", point.chance().map(|chance| chance.machine(digits))));
            if let Some(Interval { from, to }) = point.interval() {
                row.extend([TitledCell::new("from", from), TitledCell::new("to", to)]);
            }
        } else {
            row.extend(self.answered(point).flat_map(|answered| answered.csv_cells(digits)));
        }
        row.extend(point.cut_off.as_ref().map(|chance| TitledCell::new("cut_off", chance)));
        // It comes last, because programs may read the other columns by their places.
        let corrected_gap = point.gaps.map(|gaps| number::float(gaps.corrected, digits));
        row.push(optional("corrected_gap", corrected_gap));
        row
    }

    pub fn text(&self, places: usize, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        let pools = || self.points.iter().map(|point| &point.pool);
        if let Some(question) = self.only_question() {
            writeln!(
                out,
                "{}\n",
                t!(wording, "chance-that", event = echo(question, pools(), wording))
            )?;
        }
        let rows = self.points.iter().map(|point| self.text_row(point, places, wording));
        columns::table(out, &under_titles(rows), 0)?;

        let about_questions = match self.only_question() {
            Some(_) => passing_half(self.points).and_then(|point| half(point, wording)),
            None => {
                let lines: Vec<_> =
                    self.sweep.questions().map(|it| explained(it, pools(), wording)).collect();
                (!lines.is_empty()).then(|| lines.join("\n"))
            }
        };
        let mut cells = self.points.iter().flat_map(|point| self.answered(point));
        let notes = [
            about_questions,
            cells.any(|cell| cell.answer.is_none()).then(|| t!(wording, "sweep-excluded")),
            self.points.last().and_then(|last| {
                let chance = last.cut_off.as_ref()?.percent(number::PLACES);
                Some(t!(wording, "sweep-cut-off", n = last.n, chance = chance))
            }),
            Some(t!(wording, "corrected-gap-is")),
        ];
        notes.iter().flatten().try_for_each(|note| writeln!(out, "\n{note}"))
    }

    fn text_row(&self, point: &Point, places: usize, wording: Wording) -> Vec<TitledCell> {
        let cell = |title: &'static str, text: Option<String>| {
            TitledCell::new(t!(wording, title), text.unwrap_or_else(|| wording.plain("–")))
        };
        let mut row = vec![
            cell("sweep-n", Some(point.n.to_string())),
            cell("sweep-dice", Some(short_name(&point.pool, DICE_COLUMNS, wording))),
            cell("mean", Some(number::brief(&point.mean))),
            cell("sweep-sd", Some(number::brief(&point.sd))),
            cell("corrected-gap", point.gaps.map(|gaps| number::float(gaps.corrected, 3))),
        ];
        if self.only_question().is_none() {
            row.extend(self.answered(point).flat_map(|it| it.text_cells(places, wording)));
            return row;
        }
        row.push(cell("chance", point.chance().map(|chance| chance.percent(places))));
        row.push(match point.interval() {
            Some(Interval { from, to }) => {
                cell("interval", Some(t!(wording, "sum-range", low = from, high = to)))
            }
            None => {
                let fraction = point.chance().map(|it| number::reduced(it, COUNT_COLUMNS, wording));
                cell("fraction", fraction)
            }
        });
        row
    }
}

/// "The chance first passes a half at n = 4: 51.77%."
pub fn half(point: &Point, wording: Wording) -> Option<String> {
    let id = if point.side() == Some(Ordering::Greater) { "half-rises" } else { "half-falls" };
    Some(t!(wording, id, n = point.n, chance = point.chance()?.percent(number::PLACES)))
}
