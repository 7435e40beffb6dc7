//! Pools side by side.

use std::{
    cell::Cell,
    io::{self, Write},
    ops::Range,
};

use serde::Serialize;

use crate::{
    dice::Pool,
    distribution::{Probability, compare::Comparison, league::Standings},
    language::t,
    question::{Answer, ChanceOnly, Question},
    report::{
        AboutDice, heading,
        pool_table::{PoolRow, Rival, RowJson, RowKey, RowsFormat, RowsStyle, explained},
        style::Style,
    },
};

/// More columns of who beats whom would not fit a terminal, so the table goes on underneath.
const RIVALS_ACROSS: usize = 6;

pub struct CompareReport {
    pub pools: Vec<Pool>,
    pub standings: Standings,
    pub questions: Vec<Question>,
    /// For each pool, the answer to each question.
    pub answers: Vec<Vec<Answer<ChanceOnly>>>,
}

#[derive(Serialize)]
struct CompareJson {
    pools: Vec<AboutDice<RowJson>>,
    pairs: Vec<PairJson>,
}

#[derive(Serialize)]
struct PairJson {
    first: String,
    second: String,
    greater: String,
    equal: String,
    less: String,
}

/// What a pool is called in the table.
fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

impl CompareReport {
    pub fn write(&self, style: RowsStyle, out: &mut dyn Write) -> io::Result<()> {
        // Questions take the place of who beats whom.
        let rivals = if self.questions.is_empty() { self.pools.len() } else { 0 };
        match style.format {
            RowsFormat::Json => {
                serde_json::to_writer(&mut *out, &self.json(style.digits))?;
                writeln!(out)
            }
            RowsFormat::Csv => style.table(&self.rows(0..rivals), out),
            RowsFormat::Text | RowsFormat::Markdown => self.for_people(rivals, style, out),
        }
    }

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

    fn for_people(&self, rivals: usize, style: RowsStyle, out: &mut dyn Write) -> io::Result<()> {
        let (wording, is_text) = (style.wording, style.format == RowsFormat::Text);
        let named = |(index, pool)| format!("{}  {}", letter(index), heading(pool, wording));
        style.lines(&Vec::from_iter(self.pools.iter().enumerate().map(named)), out)?;
        let across = if is_text { RIVALS_ACROSS } else { self.pools.len() };
        for first in (0..rivals.max(1)).step_by(across) {
            writeln!(out)?;
            style.table(&self.rows(first..rivals.min(first + across)), out)?;
        }
        writeln!(out)?;
        match &self.standings.pairs[..] {
            [] => {
                style.lines(&explained(&self.questions, &Vec::from_iter(&self.pools), wording), out)
            }
            [(_, only)] if is_text => duel(only, style, out),
            _ => style.lines(&[t!(wording, "who-beats-whom")], out),
        }
    }

    fn json(&self, digits: usize) -> AboutDice<CompareJson> {
        let pair = |([first, second], comparison): &([usize; 2], Comparison)| {
            let written = |chance: &Probability| match comparison.is_exact {
                true => chance.to_string(),
                false => chance.machine(digits),
            };
            PairJson {
                first: self.pools[*first].to_string(),
                second: self.pools[*second].to_string(),
                greater: written(&comparison.greater),
                equal: written(&comparison.equal),
                less: written(&comparison.less),
            }
        };
        let fields = CompareJson {
            pools: self.rows(0..0).iter().map(|row| row.json(digits)).collect(),
            pairs: self.standings.pairs.iter().map(pair).collect(),
        };
        let all_dice =
            self.pools[1..].iter().fold(self.pools[0].clone(), |all, pool| all.minus(pool));
        AboutDice::new(&all_dice, fields)
    }
}

/// Two pools have room for their ties and their fractions.
fn duel(comparison: &Comparison, rows: RowsStyle, out: &mut dyn Write) -> io::Result<()> {
    let Comparison { greater, equal, less, is_exact } = comparison;
    let style =
        Style { wording: rows.wording, digits: Some(rows.digits), shortened: &Cell::new(false) };
    let written = |chance| if *is_exact { style.chance(chance) } else { style.percent(chance) };
    let facts = [("greater", greater), ("equal", equal), ("less", less)];
    let facts = facts.map(|(id, chance)| (id, written(chance)));
    style.write(out, &[t!(rows.wording, "first-sum-is")], &facts)
}
