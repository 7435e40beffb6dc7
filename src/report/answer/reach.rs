//! Hitting a target with the running total of one die.

use std::io::{self, Write};

use dashu_int::UBig;
use serde::Serialize;

use super::{Answer, Number, Style};
use crate::{
    dice::Pool,
    distribution::{Probability, cut_off},
    language::t,
    report::in_one_line,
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
    /// For one roll: their number varies.
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<String>,
}

impl Answer for Reach {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let mut lines = vec![in_one_line(&self.die, style.wording)];
        let cut_off = cut_off(&self.die).map(|chance| style.percent(&chance));
        lines.extend(cut_off.map(|chance| t!(style.wording, "cut-off-each", chance = chance)));
        lines.push(t!(style.wording, "reaching", target = self.target));
        let facts = [
            ("chance", style.percent(&self.chance)),
            ("fraction", style.fraction(&self.chance)),
            ("ordered-ways", style.count(&self.ways)),
        ];
        style.write(out, &lines, &facts)
    }

    fn json(&self, style: Style) -> impl Serialize {
        ReachJson {
            dice: self.die.to_string(),
            target: self.target,
            ways: self.ways.to_string(),
            fraction: self.chance.to_string(),
            probability: Number(self.chance.machine(style.significant())),
            cut_off: cut_off(&self.die).map(|chance| chance.to_string()),
        }
    }
}
