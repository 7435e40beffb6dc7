//! A sweep as a table: a row for each number of dice.

mod chart;

use std::{
    cmp::Ordering,
    io::{self, Write},
};

use serde::Serialize;

pub use self::chart::Trend;
use super::{
    json::Streamed,
    pool_table::{PoolRow, RowKey, RowsFormat, RowsStyle, explained},
};
use crate::{
    dice::Pool,
    language::{Wording, t},
    number,
    question::sweep::{Point, Sweep, passing_half},
};

pub struct SweepTable<'a> {
    pub sweep: &'a Sweep,
    pub points: &'a [Point],
}

#[derive(Serialize)]
struct SweepJson<Rows> {
    rows: Rows,
}

impl SweepTable<'_> {
    pub fn write(&self, style: RowsStyle, out: &mut dyn Write) -> io::Result<()> {
        let rows = || self.points.iter().map(|point| self.row(point, style));
        if style.format == RowsFormat::Json {
            let rows = Streamed(|| rows().map(|row| row.json(style.digits)));
            serde_json::to_writer(&mut *out, &SweepJson { rows })?;
            return writeln!(out);
        }
        style.table(&rows().collect::<Vec<_>>(), out)?;
        if style.is_for_people() {
            writeln!(out)?;
            style.lines(&self.notes(style.wording), out)?;
        }
        Ok(())
    }

    fn row<'a>(&'a self, point: &'a Point, style: RowsStyle) -> PoolRow<'a> {
        let questions = &self.sweep.questions;
        // Beside the answers to questions, the gap would only distract a reader.
        let has_gap = questions.is_empty() || !style.is_for_people();
        PoolRow {
            key: RowKey::N(point.n),
            pool: &point.pool,
            mean: &point.mean,
            sd: point.sd.clone(),
            gap: has_gap.then_some(point.gap),
            answers: questions.iter().zip(point.answers.iter().map(Option::as_ref)).collect(),
            rivals: Vec::new(),
        }
    }

    fn notes(&self, wording: Wording) -> Vec<String> {
        let pools: Vec<&Pool> = self.points.iter().map(|point| &point.pool).collect();
        let mut notes = explained(&self.sweep.questions, &pools, wording);
        match self.sweep.questions.len() {
            0 => notes.push(t!(wording, "corrected-gap-is")),
            1 => notes.extend(passing_half(self.points).and_then(|point| half(point, wording))),
            _ => {}
        }
        if self.points.iter().flat_map(|point| &point.answers).any(Option::is_none) {
            notes.push(t!(wording, "sweep-excluded"));
        }
        notes
    }
}

/// "The chance first passes a half at n = 4: 51.77%."
pub fn half(point: &Point, wording: Wording) -> Option<String> {
    let id = if point.side() == Some(Ordering::Greater) { "half-rises" } else { "half-falls" };
    Some(t!(wording, id, n = point.n, chance = point.chance()?.percent(number::PLACES)))
}
