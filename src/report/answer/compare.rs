//! Pools side by side.

use std::{
    io::{self, Write},
    ops::Range,
};

use super::facts::Facts;
use crate::{
    dice::Pool,
    distribution::{Probability, compare::Comparison, league::Standings},
    language::t,
    question::{Answer, ChanceOnly, Question},
    report::{
        heading,
        json::{Json, Object},
        pool_table::{PoolRow, Rival, RowKey, explained, write_lines, write_rows},
        style::{Format, Report, Style},
    },
};

/// More columns of who beats whom would not fit a terminal, so the table goes on underneath.
const RIVALS_ACROSS: usize = 6;
/// The columns for each half of a fraction that shares its line with a percentage.
const COUNT_IN_A_LINE: usize = 28;

pub struct CompareReport {
    pub pools: Vec<Pool>,
    pub standings: Standings,
    pub questions: Vec<Question>,
    /// For each pool, the answer to each question.
    pub answers: Vec<Vec<Answer<ChanceOnly>>>,
}

/// What a pool is called in the table.
fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

impl CompareReport {
    /// The chance that one pool's sum is greater than another's.
    fn beats(&self, winner: usize, loser: usize) -> Option<&Probability> {
        self.standings.pairs.iter().find_map(|(pair, comparison)| match *pair {
            pair if pair == [winner, loser] => Some(&comparison.greater),
            pair if pair == [loser, winner] => Some(&comparison.less),
            _ => None,
        })
    }

    /// Each pool's row, with its chance of beating each of `rivals`.
    fn rows(&self, rivals: Range<usize>) -> Vec<PoolRow<'_>> {
        let row = |index: usize| PoolRow {
            key: RowKey::Letter(letter(index)),
            pool: &self.pools[index],
            mean: &self.standings.moments[index].mean,
            sd: self.standings.moments[index].sd(),
            gap: None,
            answers: self.questions.iter().zip(self.answers[index].iter().map(Some)).collect(),
            rivals: Vec::from_iter(rivals.clone().map(|rival| Rival {
                letter: letter(rival),
                pool: &self.pools[rival],
                beaten: self.beats(index, rival),
            })),
        };
        (0..self.pools.len()).map(row).collect()
    }
}

impl Report for CompareReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        // Questions take the place of who beats whom.
        let rivals = if self.questions.is_empty() { self.pools.len() } else { 0 };
        if style.is_for_programs() {
            return write_rows(&self.rows(0..rivals), style, out);
        }
        let (wording, is_text) = (style.wording, style.format == Format::Text);
        let named = |(index, pool)| format!("{}  {}", letter(index), heading(pool, wording));
        write_lines(self.pools.iter().enumerate().map(named), style, out)?;
        let across = if is_text { RIVALS_ACROSS } else { self.pools.len() };
        for first in (0..rivals.max(1)).step_by(across) {
            writeln!(out)?;
            write_rows(&self.rows(first..rivals.min(first + across)), style, out)?;
        }
        writeln!(out)?;
        match &self.standings.pairs[..] {
            [] => write_lines(explained(&self.questions, self.pools.iter(), wording), style, out),
            [(_, only)] if is_text => duel(only, style, out),
            _ => write_lines([t!(wording, "who-beats-whom")], style, out),
        }
    }

    fn json(&self, style: Style) -> Object<'_> {
        let pair = move |([first, second], comparison): &([usize; 2], Comparison)| {
            let written = |chance: &Probability| match comparison.is_exact {
                true => chance.to_string(),
                false => chance.machine(style.digits()),
            };
            Object::default()
                .with("first", self.pools[*first].to_string())
                .with("second", self.pools[*second].to_string())
                .with("greater", written(&comparison.greater))
                .with("equal", written(&comparison.equal))
                .with("less", written(&comparison.less))
        };
        let all_dice =
            self.pools[1..].iter().fold(self.pools[0].clone(), |all, pool| all.minus(pool));
        Object::default()
            .with("pools", Json::list(self.rows(0..0).into_iter().map(move |row| row.json(style))))
            .with("pairs", Json::list(self.standings.pairs.iter().map(pair)))
            .with_cut_off(&all_dice)
    }
}

/// Two pools have room for their ties and their fractions.
fn duel(comparison: &Comparison, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let Comparison { greater, equal, less, is_exact } = comparison;
    let mut facts = Facts::new(style.wording);
    for (id, chance) in [("greater", greater), ("equal", equal), ("less", less)] {
        let fraction = is_exact.then(|| format!(" ({})", facts.fraction(chance, COUNT_IN_A_LINE)));
        facts.add(id, style.percent(chance) + &fraction.unwrap_or_default());
    }
    facts.write(&[t!(style.wording, "first-sum-is")], out)
}
