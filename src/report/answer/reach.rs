//! Hitting a target with the running total of one die.

use std::io::{self, Write};

use dashu_int::UBig;
use serde::Serialize;

use super::{Answer, Number, Style};
use crate::{dice::Pool, distribution::Probability, language::t, report::heading};

pub struct Reach {
    pub die: Pool,
    pub target: u64,
    pub ways: UBig,
    pub chance: Probability,
}

#[derive(Serialize)]
struct Json {
    dice: String,
    target: u64,
    ways: String,
    fraction: String,
    probability: Number,
}

impl Answer for Reach {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let lines = [
            heading(&self.die, style.wording),
            t!(style.wording, "reaching", target = self.target),
        ];
        let facts = [
            ("chance", style.percent(&self.chance)),
            ("fraction", style.fraction(&self.chance)),
            ("ordered-ways", style.count(&self.ways)),
        ];
        style.write(out, &lines, &facts)
    }

    fn json(&self, style: Style) -> impl Serialize {
        Json {
            dice: self.die.to_string(),
            target: self.target,
            ways: self.ways.to_string(),
            fraction: self.chance.to_string(),
            probability: Number(self.chance.machine(style.significant())),
        }
    }
}
