//! Hitting a target with the running total of one die.

use std::io::{self, Write};

use dashu_int::UBig;
use serde::Serialize;

use crate::{
    dice::Pool,
    distribution::Probability,
    language::t,
    report::{
        AboutDice, CutOff, in_one_line,
        json::Number,
        style::{Report, Style},
    },
};

pub struct Reach {
    pub die: Pool,
    pub target: u64,
    pub ways: UBig,
    pub chance: Probability,
}

#[derive(Serialize)]
struct ReachJson {
    dice: String,
    target: u64,
    ways: String,
    fraction: String,
    probability: Number,
}

impl Report for Reach {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let mut lines = vec![in_one_line(&self.die, style.wording)];
        lines.extend(
            CutOff::of(&self.die)
                .map(|cut_off| cut_off.sentence_for_each_roll(style.places(), style.wording)),
        );
        lines.push(t!(style.wording, "reaching", target = self.target));
        let facts = [
            ("chance", style.percent(&self.chance)),
            ("fraction", style.fraction(&self.chance)),
            ("ordered-ways", style.count(&self.ways)),
        ];
        style.write(out, &lines, &facts)
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        let fields = ReachJson {
            dice: self.die.to_string(),
            target: self.target,
            ways: self.ways.to_string(),
            fraction: self.chance.to_string(),
            probability: Number(self.chance.machine(style.significant())),
        };
        AboutDice::new(&self.die, fields)
    }
}
