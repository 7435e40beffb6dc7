//! A sweep as text, CSV or JSON: a row for each number of dice.

mod chart;

use std::{
    cmp::Ordering,
    io::{self, Write},
};

use serde::Serialize;

pub use self::chart::Trend;
use super::{
    answer::{Number, Streamed},
    columns,
    question::in_words,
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
        sweep::{Point, passing_half},
    },
};

/// The columns for a pool, and for each part of a fraction, in text.
const DICE_COLUMNS: usize = 24;
const COUNT_COLUMNS: usize = 11;

pub struct Report<'a> {
    pub question: Option<&'a Question>,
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
    /// With a question; null where its condition can't happen.
    #[serde(skip_serializing_if = "Option::is_none")]
    fraction: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<Option<Number>>,
    #[serde(flatten)]
    interval: Option<Interval>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<String>,
}

impl Report<'_> {
    pub fn json(&self, digits: usize, out: &mut dyn Write) -> io::Result<()> {
        let rows = Streamed(|| self.points.iter().map(|point| self.row(point, digits)));
        serde_json::to_writer(&mut *out, &SweepJson { rows })?;
        writeln!(out)
    }

    fn row(&self, point: &Point, digits: usize) -> PointJson {
        let chance = self.question.map(|_| point.chance());
        PointJson {
            n: point.n,
            dice: point.pool.to_string(),
            mean: point.mean.to_string(),
            sd: Number(number::significant(&point.sd, digits)),
            gap: point.gaps.map(|gaps| Number(number::float(gaps.plain, digits))),
            corrected_gap: point.gaps.map(|gaps| Number(number::float(gaps.corrected, digits))),
            fraction: chance.map(|chance| chance.map(ToString::to_string)),
            probability: chance.map(|chance| chance.map(|chance| Number(chance.machine(digits)))),
            interval: point.interval(),
            cut_off: point.cut_off.as_ref().map(ToString::to_string),
        }
    }

    /// The fields of JSON, with the mean as a decimal that a spreadsheet can plot.
    pub fn csv(&self, digits: usize, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = CsvWriter::new(out);
        for (index, point) in self.points.iter().enumerate() {
            let PointJson {
                n,
                dice,
                sd,
                gap,
                corrected_gap,
                fraction,
                probability,
                interval,
                cut_off,
                ..
            } = self.row(point, digits);
            let decimal =
                |number: Option<Number>| number.map(|number| number.0).unwrap_or_default();
            let cells = [
                ("n", Some(n.to_string())),
                ("dice", Some(text_cell(&dice))),
                ("mean", Some(number::significant(&point.mean, digits))),
                ("sd", Some(sd.0)),
                ("gap", Some(decimal(gap))),
                ("fraction", fraction.map(Option::unwrap_or_default)),
                ("probability", probability.map(decimal)),
                ("from", interval.map(|interval| interval.from.to_string())),
                ("to", interval.map(|interval| interval.to.to_string())),
                ("cut_off", cut_off),
                // It comes last, because programs may read the older columns by their places.
                ("corrected_gap", Some(decimal(corrected_gap))),
            ];
            let (titles, cells): (Vec<_>, Vec<_>) =
                cells.into_iter().filter_map(|(title, cell)| Some((title, cell?))).unzip();
            if index == 0 {
                csv.row(titles)?;
            }
            csv.row(cells)?;
        }
        csv.finish()
    }

    pub fn text(&self, places: usize, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        self.table(places, wording, out)?;
        let excluded = self.question.is_some() && self.points.iter().any(|it| it.answer.is_none());
        let notes = [
            passing_half(self.points).and_then(|point| half(point, wording)),
            excluded.then(|| t!(wording, "sweep-excluded")),
            self.points.last().and_then(|point| cut_off(point, wording)),
            Some(t!(wording, "corrected-gap-is")),
        ];
        notes.iter().flatten().try_for_each(|note| writeln!(out, "\n{note}"))
    }

    fn table(&self, places: usize, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        let none = || wording.plain("–");
        let mut titles = vec!["sweep-n", "sweep-dice", "mean", "sweep-sd", "corrected-gap"];
        if let Some(question) = self.question {
            let is_central = matches!(question, Question::Central(_));
            titles.extend(["chance", if is_central { "interval" } else { "fraction" }]);
            writeln!(out, "{}\n", t!(wording, "chance-that", event = in_words(question, wording)))?;
        }
        let mut rows = vec![titles.into_iter().map(|id| t!(wording, id)).collect()];
        for point in self.points {
            let mut row = vec![
                point.n.to_string(),
                short_name(&point.pool, DICE_COLUMNS, wording),
                number::brief(&point.mean),
                number::brief(&point.sd),
                point.gaps.map_or_else(none, |gaps| number::float(gaps.corrected, 3)),
            ];
            if self.question.is_some() {
                let exact = match point.interval() {
                    Some(Interval { from, to }) => {
                        Some(t!(wording, "sum-range", low = from, high = to))
                    }
                    None => point.chance().map(|it| number::reduced(it, COUNT_COLUMNS, wording)),
                };
                row.push(point.chance().map_or_else(none, |chance| chance.percent(places)));
                row.push(exact.unwrap_or_else(none));
            }
            rows.push(row);
        }
        columns::table(out, &rows, 0)
    }
}

/// "The chance first passes a half at n = 4: 51.77%."
pub fn half(point: &Point, wording: Wording) -> Option<String> {
    let id = if point.side() == Some(Ordering::Greater) { "half-rises" } else { "half-falls" };
    Some(t!(wording, id, n = point.n, chance = point.chance()?.percent(number::PLACES)))
}

/// That explosions were cut off, if they were. The last point has the greatest chance of it.
fn cut_off(last: &Point, wording: Wording) -> Option<String> {
    let chance = last.cut_off.as_ref()?.percent(number::PLACES);
    Some(t!(wording, "sweep-cut-off", n = last.n, chance = chance))
}
