//! The chance of one event, and that of hitting a target with the running total of one die.

use std::io::{self, Write};

use dashu_int::UBig;

use super::facts::{Facts, LONGEST_COUNT};
use crate::{
    dice::Pool,
    distribution::{Exactness, Probability, normal::Area},
    language::t,
    number,
    question::{self, ChanceOnly, Interval, Question},
    report::{
        heading,
        json::{Json, Object},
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

impl Report for ProbReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (wording, chance) = (style.wording, &self.answer.chance);
        let mut facts = Facts::new(wording);
        if let Some(Interval { from, to }) = self.answer.interval {
            facts.add("interval", t!(wording, "sum-range", low = from, high = to));
        }
        facts.add("chance", style.percent(chance));
        if self.answer.exactness != Exactness::Digits {
            facts.add("fraction", facts.fraction(chance, LONGEST_COUNT));
        }
        if self.answer.exactness == Exactness::Outcomes {
            let id = if self.question.is_conditional() { "ways-of-condition" } else { "ways-of" };
            let [ways, total] =
                [&chance.ways, &chance.total].map(|it| facts.count(it, LONGEST_COUNT));
            facts.add("ways", t!(wording, id, ways = ways, total = total));
        }
        facts.add("otherwise", style.percent(&chance.complement()));
        if let Some(modulus) = &self.modulus {
            facts.add("remainder", format!("{} (mod {modulus})", &chance.ways % modulus));
        }
        for (id, value) in self.yardsticks.beside(chance) {
            facts.add(id, wording.plain(&value));
        }
        let asked = t!(wording, "chance-that", event = echo(&self.question, [&self.pool], wording));
        facts.write(&[heading(&self.pool, wording), asked], out)
    }

    fn json(&self, style: Style) -> Object<'_> {
        let (chance, interval) = (&self.answer.chance, self.answer.interval);
        let Yardsticks { normal, corrected, chebyshev, poisson } = &self.yardsticks;
        let area = |area: &Option<Area>| area.map(|area| plain(area, style.digits()));
        // The counts of endless dice depend on how far they were followed, but their ratio doesn't.
        let counts = (self.answer.exactness != Exactness::Digits)
            .then(|| if self.pool.is_endless() { chance.reduced() } else { chance.clone() });
        Object::about(&self.pool)
            .with("ways", counts.as_ref().map(Probability::ways))
            .with("total", counts.as_ref().map(Probability::total))
            .with("fraction", self.answer.fraction())
            .with("probability", style.probability(chance))
            .with_some("ways_mod", self.modulus.as_ref().map(|it| (&chance.ways % it).to_string()))
            .with_some("from", interval.map(|interval| interval.from))
            .with_some("to", interval.map(|interval| interval.to))
            .with_some("normal", area(normal))
            .with_some("corrected", area(corrected))
            .with_some("chebyshev", chebyshev.as_ref().map(|it| style.probability(it.bound())))
            .with_some("poisson", area(poisson))
            .with_cut_off(&self.pool)
    }
}

/// An area as a plain number. Beyond the range of an `f64`, it has five figures.
fn plain<'a>(area: Area, digits: usize) -> Json<'a> {
    Json::Raw(match area.0 {
        -300.0.. => number::float(10f64.powf(area.0), digits),
        -1e9.. => number::area(area),
        _ => "0".into(),
    })
}

pub struct Reach {
    pub die: Pool,
    pub target: u64,
    /// None for an endless die.
    pub ways: Option<UBig>,
    pub chance: Probability,
}

impl Report for Reach {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let mut facts = Facts::new(style.wording);
        facts.add("chance", style.percent(&self.chance));
        facts.add("fraction", facts.fraction(&self.chance, LONGEST_COUNT));
        if let Some(ways) = self.ways.as_ref().filter(|_| self.die.has_outcomes()) {
            facts.add("ordered-ways", facts.count(ways, LONGEST_COUNT));
        }
        let reaching = t!(style.wording, "reaching", target = self.target);
        facts.write(&[heading(&self.die, style.wording), reaching], out)
    }

    fn json(&self, style: Style) -> Object<'_> {
        Object::about(&self.die)
            .with("target", self.target)
            .with("ways", self.ways.as_ref().map(UBig::to_string))
            .with("fraction", self.chance.to_string())
            .with("probability", style.probability(&self.chance))
            .with_cut_off(&self.die)
    }
}
