//! Pools side by side.

use std::io::{self, Write};

use dashu_ratio::Relaxed;
use serde::Serialize;

use super::{Answer, Number, Style};
use crate::{
    dice::Pool,
    distribution::{Probability, compare::Comparison, league::Standings},
    language::t,
    number,
    question::{self, ChanceOnly, Interval, Question},
    report::{AboutDice, CutOff, columns, in_one_line, question::in_words, short_name},
};

pub struct CompareReport {
    pub pools: Vec<Pool>,
    pub standings: Standings,
    pub question: Option<Question>,
    /// One for each pool, if there is a question.
    pub answers: Vec<question::Answer<ChanceOnly>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    fraction: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<Number>,
    #[serde(flatten)]
    interval: Option<Interval>,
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

    fn titles(&self, style: Style) -> Vec<String> {
        let wording = style.wording;
        let mut titles = vec![String::new(), t!(wording, "mean"), wording.plain("σ")];
        if let Some(answer) = self.answers.first() {
            titles.extend(answer.interval.map(|_| t!(wording, "interval")));
            titles.push(t!(wording, "chance"));
        }
        titles.extend((0..self.pools.len()).map(|index| format!("> {}", letter(index))));
        titles
    }

    fn row(&self, index: usize, style: Style) -> Vec<String> {
        let (moments, wording) = (&self.standings.moments[index], style.wording);
        let decimal =
            |value: &Relaxed| number::fixed(value, style.digits.unwrap_or(number::PLACES));
        let name = format!("{}  {}", letter(index), short_name(&self.pools[index], 14, wording));
        let mut row = vec![name, decimal(&moments.mean), decimal(&moments.sd())];
        if let Some(answer) = self.answers.get(index) {
            let ends = |Interval { from, to }| t!(wording, "sum-range", low = from, high = to);
            row.extend(answer.interval.map(ends));
            row.push(style.percent(&answer.chance));
        }
        let beaten = (0..self.pools.len()).map(|other| self.beats(index, other));
        row.extend(beaten.map(|chance| chance.map_or(wording.plain("·"), |it| style.percent(it))));
        row
    }

    fn table(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let mut rows = vec![self.titles(style)];
        rows.extend((0..self.pools.len()).map(|index| self.row(index, style)));
        columns::table(out, &rows, 1)
    }
}

impl Answer for CompareReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let wording = style.wording;
        for (index, pool) in self.pools.iter().enumerate() {
            writeln!(out, "{}  {}", letter(index), in_one_line(pool, wording))?;
            if let Some(cut_off) = CutOff::of(pool) {
                writeln!(out, "   {}", cut_off.sentence(style.places(), wording))?;
            }
        }
        if let Some(question) = &self.question {
            writeln!(out, "{}", t!(wording, "chance-that", event = in_words(question, wording)))?;
        }
        writeln!(out)?;
        self.table(style, out)?;
        writeln!(out)?;
        let [(_, Comparison { greater, equal, less })] = &self.standings.pairs[..] else {
            return writeln!(out, "{}", t!(wording, "who-beats-whom"));
        };
        let facts = [("greater", greater), ("equal", equal), ("less", less)];
        let facts = facts.map(|(id, chance)| (id, style.chance(chance)));
        style.write(out, &[t!(wording, "first-sum-is")], &facts)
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
            let (moments, answer) = (&self.standings.moments[index], self.answers.get(index));
            let fields = PoolJson {
                dice: pool.to_string(),
                mean: moments.mean.to_string(),
                sd: Number(number::significant(&moments.sd(), style.significant())),
                fraction: answer.map(|it| it.chance.to_string()),
                probability: answer.map(|it| Number(it.chance.machine(style.significant()))),
                interval: answer.and_then(|it| it.interval),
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
