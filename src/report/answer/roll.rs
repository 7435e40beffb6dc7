//! Simulated rolls, beside what was expected.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    distribution::Distribution,
    language::t,
    report::{
        AboutDice,
        fit::Observed,
        heading,
        json::Number,
        style::{Report, Style},
    },
    tally::Tally,
};

pub struct RollReport {
    pub dice: Distribution,
    pub tally: Tally,
    pub seed: u64,
}

#[derive(Serialize)]
struct RollJson<Rows> {
    dice: String,
    seed: String,
    times: u64,
    rows: Rows,
    observed_mean: Number,
    observed_sd: Number,
}

impl Report for RollReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (Self { dice, tally, seed }, wording) = (self, style.wording);
        writeln!(out, "{}", heading(dice.pool(), wording))?;
        writeln!(out, "{}\n", t!(wording, "rolled-with-seed", times = tally.rolls(), seed = seed))?;
        Observed { dice, tally }.write(style, out)?;
        tally.distance(dice).map_or(Ok(()), |distance| {
            writeln!(out, "{}", t!(wording, "distance-is", distance = style.percent(&distance)))
        })
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        let observed = Observed { dice: &self.dice, tally: &self.tally };
        let [observed_mean, observed_sd] = observed.json_moments(style);
        let fields = RollJson {
            dice: self.dice.pool().to_string(),
            seed: self.seed.to_string(),
            times: self.tally.rolls(),
            rows: observed.rows(),
            observed_mean,
            observed_sd,
        };
        AboutDice::new(self.dice.pool(), fields)
    }
}
