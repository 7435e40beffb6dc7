//! The chance of one event.

use std::io::{self, Write};

use dashu_int::UBig;
use serde::Serialize;

use crate::{
    dice::Pool,
    distribution::{Exactness, Probability, normal::Area},
    language::t,
    number,
    question::{self, ChanceOnly, Interval, Question},
    report::{
        AboutDice, heading,
        json::Number,
        question::echo,
        style::{Report, Style},
        yardsticks::Yardsticks,
    },
};

pub struct ProbReport {
    pub pool: Pool,
    pub question: Question,
    pub answer: question::Answer<ChanceOnly>,
    pub yardsticks: Yardsticks,
    /// It is above zero.
    pub modulus: Option<UBig>,
}

#[derive(Serialize)]
struct ProbJson {
    dice: String,
    ways: Option<String>,
    total: Option<String>,
    fraction: Option<String>,
    probability: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    ways_mod: Option<String>,
    #[serde(flatten)]
    interval: Option<Interval>,
    #[serde(skip_serializing_if = "Option::is_none")]
    normal: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corrected: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chebyshev: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    poisson: Option<Number>,
}

impl Report for ProbReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (wording, chance) = (style.wording, &self.answer.chance);
        let id = if self.question.is_conditional() { "ways-of-condition" } else { "ways-of" };
        let ways = || {
            t!(wording, id, ways = style.count(&chance.ways), total = style.count(&chance.total))
        };
        let exactness = self.answer.exactness;
        let mut facts = vec![("chance", style.percent(chance))];
        facts
            .extend((exactness != Exactness::Digits).then(|| ("fraction", style.fraction(chance))));
        facts.extend((exactness == Exactness::Outcomes).then(|| ("ways", ways())));
        facts.push(("otherwise", style.percent(&chance.complement())));
        if let Some(Interval { from, to }) = self.answer.interval {
            facts.insert(0, ("interval", t!(wording, "sum-range", low = from, high = to)));
        }
        if let Some(modulus) = &self.modulus {
            facts.push(("remainder", format!("{} (mod {modulus})", &chance.ways % modulus)));
        }
        let yardsticks = self.yardsticks.facts();
        facts.extend((!yardsticks.is_empty()).then(|| ("yardstick-exact", chance.close_percent())));
        facts.extend(yardsticks.into_iter().map(|(name, value)| (name, wording.plain(&value))));
        let asked = t!(wording, "chance-that", event = echo(&self.question, [&self.pool], wording));
        style.write(out, &[heading(&self.pool, wording), asked], &facts)
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        let chance = &self.answer.chance;
        let Yardsticks { normal, corrected, chebyshev, poisson } = &self.yardsticks;
        let area = |area: &Option<Area>| area.map(|area| plain(area, style.significant()));
        // The counts of endless dice depend on how far they were followed, but their ratio doesn't.
        let counts = (self.answer.exactness != Exactness::Digits)
            .then(|| if self.pool.is_endless() { chance.reduced() } else { chance.clone() });
        let fields = ProbJson {
            dice: self.pool.to_string(),
            ways: counts.as_ref().map(Probability::ways),
            total: counts.as_ref().map(Probability::total),
            fraction: self.answer.fraction(),
            probability: Number(chance.machine(style.significant())),
            ways_mod: self.modulus.as_ref().map(|modulus| (&chance.ways % modulus).to_string()),
            interval: self.answer.interval,
            normal: area(normal),
            corrected: area(corrected),
            chebyshev: chebyshev.as_ref().map(|it| Number(it.bound().machine(style.significant()))),
            poisson: area(poisson),
        };
        AboutDice::new(&self.pool, fields)
    }
}

/// An area as a plain number. Beyond the range of an `f64`, it has five figures.
fn plain(area: Area, digits: usize) -> Number {
    Number(match area.0 {
        -300.0.. => number::float(10f64.powf(area.0), digits),
        -1e9.. => number::area(area),
        _ => "0".into(),
    })
}
