//! Hitting a target with the running total of one die.

use std::io::{self, Write};

use dashu_int::UBig;
use serde::Serialize;

use crate::{
    dice::Pool,
    distribution::Probability,
    language::t,
    report::{
        AboutDice, heading,
        json::Number,
        style::{Report, Style},
    },
};

pub struct Reach {
    pub die: Pool,
    pub target: u64,
    /// None for an endless die.
    pub ways: Option<UBig>,
    pub chance: Probability,
}

#[derive(Serialize)]
struct ReachJson {
    dice: String,
    target: u64,
    ways: Option<String>,
    fraction: String,
    probability: Number,
}

impl Report for Reach {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let reaching = t!(style.wording, "reaching", target = self.target);
        let lines = [heading(&self.die, style.wording), reaching];
        let mut facts = vec![
            ("chance", style.percent(&self.chance)),
            ("fraction", style.fraction(&self.chance)),
        ];
        let ways = self.ways.as_ref().filter(|_| self.die.has_outcomes());
        facts.extend(ways.map(|ways| ("ordered-ways", style.count(ways))));
        style.write(out, &lines, &facts)
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        let fields = ReachJson {
            dice: self.die.to_string(),
            target: self.target,
            ways: self.ways.as_ref().map(UBig::to_string),
            fraction: self.chance.to_string(),
            probability: Number(self.chance.machine(style.significant())),
        };
        AboutDice::new(&self.die, fields)
    }
}
