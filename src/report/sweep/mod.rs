//! A sweep as a table: a row for each number of dice.

mod chart;

use std::{
    cmp::Ordering,
    io::{self, Write},
};

pub use self::chart::Trend;
use super::{
    json::{Json, Object},
    pool_table::{PoolRow, RowKey, explained, write_lines, write_rows},
    style::{Report, Style},
};
use crate::{
    language::{Wording, t},
    number,
    question::sweep::{Point, Sweep, passing_half},
};

pub struct SweepTable<'a> {
    pub sweep: &'a Sweep,
    pub points: &'a [Point],
}

impl Report for SweepTable<'_> {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let rows: Vec<_> = self.points.iter().map(|point| self.row(point, style)).collect();
        write_rows(&rows, style, out)?;
        if style.is_for_programs() {
            return Ok(());
        }
        writeln!(out)?;
        write_lines(self.notes(style.wording), style, out)
    }

    fn json(&self, style: Style) -> Object<'_> {
        let rows = self.points.iter().map(move |point| self.row(point, style).json(style));
        Object::default().with("rows", Json::list(rows))
    }
}

impl SweepTable<'_> {
    fn row<'a>(&'a self, point: &'a Point, style: Style) -> PoolRow<'a> {
        let questions = &self.sweep.questions;
        // Beside the answers to questions, the gap would only distract a reader.
        let has_gap = questions.is_empty() || style.is_for_programs();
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
        let pools = self.points.iter().map(|point| &point.pool);
        let mut notes = explained(&self.sweep.questions, pools, wording);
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
