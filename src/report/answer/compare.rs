//! Pools side by side.

use std::{
    io::{self, Write},
    ops::Range,
};

use dashu_ratio::Relaxed;
use serde::Serialize;

use crate::{
    dice::Pool,
    distribution::{Probability, compare::Comparison, league::Standings},
    language::{
        csv::{CsvWriter, text_cell},
        t,
    },
    number,
    question::{self, ChanceOnly, Question},
    report::{
        AboutDice, CutOff,
        answer_columns::{AnswerJson, Answered, ChanceJson, TitledCell, explained, under_titles},
        columns, in_one_line,
        json::Number,
        short_name,
        style::{Report, Style},
    },
};

/// More columns of who beats whom would not fit a terminal, so the table goes on underneath.
const RIVALS_ACROSS: usize = 6;
/// The columns for a pool's notation in the table.
const NAME_COLUMNS: usize = 14;

pub struct CompareReport {
    pub pools: Vec<Pool>,
    pub standings: Standings,
    pub questions: Vec<Question>,
    /// For each pool, the answer to each question.
    pub answers: Vec<Vec<question::Answer<ChanceOnly>>>,
}

#[derive(Serialize)]
struct CompareJson {
    /// If there are just two pools.
    #[serde(flatten)]
    only_pair: Option<PairJson>,
    pools: Vec<AboutDice<PoolJson>>,
    pairs: Vec<PairJson>,
}

#[derive(Clone, Serialize)]
struct PairJson {
    first: String,
    second: String,
    greater: String,
    equal: String,
    less: String,
}

#[derive(Serialize)]
struct PoolJson {
    dice: String,
    mean: String,
    sd: Number,
    /// The first question's, if there is one.
    #[serde(flatten)]
    chance: Option<ChanceJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answers: Vec<AnswerJson>,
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

    fn answered(&self, pool: usize) -> impl Iterator<Item = Answered<'_>> {
        let pairs = self.questions.iter().zip(&self.answers[pool]);
        pairs.map(|(question, answer)| Answered { question, answer: Some(answer) })
    }

    /// A pool's row in the table, with its chance of beating each of `rivals`.
    fn row(&self, pool: usize, rivals: Range<usize>, style: Style) -> Vec<TitledCell> {
        let (moments, wording) = (&self.standings.moments[pool], style.wording);
        let decimal = |value: &Relaxed| number::fixed(value, style.places());
        let name = short_name(&self.pools[pool], NAME_COLUMNS, wording);
        let mut row = vec![
            TitledCell::new("", format!("{}  {name}", letter(pool))),
            TitledCell::new(t!(wording, "mean"), decimal(&moments.mean)),
            TitledCell::new(wording.plain("σ"), decimal(&moments.sd())),
        ];
        row.extend(self.answered(pool).flat_map(|it| it.text_cells(style.places(), wording)));
        row.extend(rivals.map(|rival| {
            let chance =
                self.beats(pool, rival).map_or(wording.plain("·"), |it| style.percent(it));
            TitledCell::new(format!("> {}", letter(rival)), chance)
        }));
        row
    }

    fn table(&self, rivals: Range<usize>, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let rows = (0..self.pools.len()).map(|pool| self.row(pool, rivals.clone(), style));
        writeln!(out)?;
        columns::table(out, &under_titles(rows), 1)
    }

    fn who_beats_whom(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (count, wording) = (self.pools.len(), style.wording);
        for first in (0..count).step_by(RIVALS_ACROSS) {
            self.table(first..count.min(first + RIVALS_ACROSS), style, out)?;
        }
        writeln!(out)?;
        let [(_, Comparison { greater, equal, less })] = &self.standings.pairs[..] else {
            return writeln!(out, "{}", t!(wording, "who-beats-whom"));
        };
        let facts = [("greater", greater), ("equal", equal), ("less", less)];
        let facts = facts.map(|(id, chance)| (id, style.chance(chance)));
        style.write(out, &[t!(wording, "first-sum-is")], &facts)
    }

    /// The columns of the text, with plain decimals that a spreadsheet can plot.
    pub fn csv(&self, digits: usize, out: &mut dyn Write) -> io::Result<()> {
        let some_explode = self.pools.iter().any(|pool| CutOff::of(pool).is_some());
        let row = |(index, pool): (usize, &Pool)| {
            let moments = &self.standings.moments[index];
            let mut row = vec![
                TitledCell::new("dice", text_cell(&pool.to_string())),
                TitledCell::new("mean", number::significant(&moments.mean, digits)),
                TitledCell::new("sd", number::significant(&moments.sd(), digits)),
            ];
            row.extend(self.answered(index).flat_map(|answered| answered.csv_cells(digits)));
            if self.questions.is_empty() {
                row.extend(self.pools.iter().enumerate().map(|(rival, name)| {
                    let chance = self.beats(index, rival).map(|chance| chance.machine(digits));
                    TitledCell::new(format!("beats({name})"), chance.unwrap_or_default())
                }));
            }
            if some_explode {
                let chance = CutOff::of(pool).map(|cut_off| cut_off.0.to_string());
                row.push(TitledCell::new("cut_off", chance.unwrap_or_default()));
            }
            row
        };
        let mut csv = CsvWriter::new(out);
        let rows = under_titles(self.pools.iter().enumerate().map(row));
        rows.into_iter().try_for_each(|row| csv.row(row))?;
        csv.finish()
    }
}

impl Report for CompareReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let wording = style.wording;
        for (index, pool) in self.pools.iter().enumerate() {
            writeln!(out, "{}  {}", letter(index), in_one_line(pool, wording))?;
            if let Some(cut_off) = CutOff::of(pool) {
                writeln!(out, "   {}", cut_off.sentence(style.places(), wording))?;
            }
        }
        if self.questions.is_empty() {
            return self.who_beats_whom(style, out);
        }
        self.table(0..0, style, out)?;
        writeln!(out)?;
        self.questions
            .iter()
            .try_for_each(|it| writeln!(out, "{}", explained(it, &self.pools, wording)))
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        let pair = |([first, second], comparison): &([usize; 2], Comparison)| PairJson {
            first: self.pools[*first].to_string(),
            second: self.pools[*second].to_string(),
            greater: comparison.greater.to_string(),
            equal: comparison.equal.to_string(),
            less: comparison.less.to_string(),
        };
        let entry = |(index, pool): (usize, &Pool)| {
            let (moments, digits) = (&self.standings.moments[index], style.significant());
            let fields = PoolJson {
                dice: pool.to_string(),
                mean: moments.mean.to_string(),
                sd: Number(number::significant(&moments.sd(), digits)),
                chance: self.answered(index).next().map(|first| first.chance_json(digits)),
                answers: self.answered(index).map(|answered| answered.json(digits)).collect(),
            };
            AboutDice::new(pool, fields)
        };
        let pairs: Vec<PairJson> = self.standings.pairs.iter().map(pair).collect();
        let all_dice =
            self.pools[1..].iter().fold(self.pools[0].clone(), |all, pool| all.minus(pool));
        let fields = CompareJson {
            only_pair: pairs.first().filter(|_| pairs.len() == 1).cloned(),
            pools: self.pools.iter().enumerate().map(entry).collect(),
            pairs,
        };
        AboutDice::new(&all_dice, fields)
    }
}
