//! The chance of one event.

use std::io::{self, Write};

use dashu_int::UBig;
use serde::Serialize;

use super::{Answer, Number, Style};
use crate::{
    dice::{Pool, SumRange},
    distribution::Probability,
    language::t,
    report::heading,
};

pub struct Prob {
    pub pool: Pool,
    pub question: SumRange,
    pub chance: Probability,
    /// Above zero.
    pub modulus: Option<UBig>,
}

#[derive(Serialize)]
struct Json {
    dice: String,
    ways: String,
    total: String,
    fraction: String,
    probability: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    ways_mod: Option<String>,
}

impl Answer for Prob {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (wording, chance) = (style.wording, &self.chance);
        let ways = t!(
            wording,
            "ways-of",
            ways = style.count(&chance.ways),
            total = style.count(&chance.total)
        );
        let mut facts = vec![
            ("chance", style.percent(chance)),
            ("fraction", style.fraction(chance)),
            ("ways", ways),
            ("otherwise", style.percent(&chance.complement())),
        ];
        if let Some(modulus) = &self.modulus {
            facts.push(("remainder", format!("{} (mod {modulus})", &chance.ways % modulus)));
        }
        let asked = t!(wording, "chance-that", event = self.question.in_words(wording));
        style.write(out, &[heading(&self.pool, wording), asked], &facts)
    }

    fn json(&self, style: Style) -> impl Serialize {
        Json {
            dice: self.pool.to_string(),
            ways: self.chance.ways(),
            total: self.chance.total(),
            fraction: self.chance.to_string(),
            probability: Number(self.chance.machine(style.significant())),
            ways_mod: self
                .modulus
                .as_ref()
                .map(|modulus| (&self.chance.ways % modulus).to_string()),
        }
    }
}
