//! Where a distribution lies, how it spreads and how it leans.

use std::io::{self, Write};

use dashu_int::UBig;
use dashu_ratio::{RBig, Relaxed};
use serde::Serialize;

use crate::{
    distribution::stream::{Counts, Modes, Stream},
    language::t,
    number,
    report::{
        AboutDice, heading,
        json::{Number, Streamed},
        style::{Report, Style},
    },
};

pub struct StatsReport {
    dice: Stream,
    median: i64,
    modes: Modes,
    /// Each chance that was asked for, and the smallest sum with P(at most) ≥ that.
    quantiles: Vec<(RBig, i64)>,
}

impl StatsReport {
    /// The chances are from 0 to 1.
    pub fn new(dice: Stream, chances: &[RBig]) -> Self {
        let half = RBig::from_parts(1.into(), 2u8.into());
        let rank =
            |chance: &RBig| -> UBig { (chance.as_relaxed() * dice.total()).ceil().into_parts().1 };
        let ranks: Vec<UBig> = [&half].into_iter().chain(chances).map(rank).collect();
        let (modes, sums) = dice.modes_and_sums_at(&ranks);
        let quantiles = chances.iter().cloned().zip(sums[1..].iter().copied()).collect();
        Self { dice, median: sums[0], modes, quantiles }
    }
}

#[derive(Serialize)]
struct StatsJson<Sums> {
    dice: String,
    min: Option<i64>,
    max: Option<i64>,
    mean: String,
    variance: String,
    sd: Number,
    skewness: Option<Number>,
    excess_kurtosis: Option<Number>,
    median: i64,
    modes: Sums,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    quantiles: Vec<Quantile>,
}

#[derive(Serialize)]
struct Quantile {
    p: String,
    sum: i64,
}

impl Report for StatsReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (dice, moments, wording) = (&self.dice, self.dice.moments(), style.wording);
        let decimal = |value: &Relaxed| match style.digits {
            Some(places) => number::fixed(value, places),
            None => number::brief(value),
        };
        let exact = |value: &Relaxed| match (moments.are_exact, value.denominator().is_one()) {
            (false, _) => decimal(value),
            (true, true) => value.to_string(),
            (true, false) => format!("{} ({})", decimal(value), style.rational(value)),
        };
        let shape = |value: Option<Relaxed>| {
            value.map_or_else(|| t!(wording, "no-spread"), |value| decimal(&value))
        };
        let modes = &self.modes;
        let mut facts = vec![
            ("range", number::range(dice.ends(), wording)),
            ("mean", exact(&moments.mean)),
            ("variance", exact(&moments.variance)),
            ("standard-deviation", decimal(&moments.sd())),
            ("skewness", shape(moments.skewness())),
            ("excess-kurtosis", shape(moments.excess_kurtosis())),
            ("median", self.median.to_string()),
            ("modes", number::Readout::Sum.modes(modes, wording)),
        ];
        facts.extend(self.quantiles.iter().map(|(chance, sum)| {
            let percent = number::significant(&(chance.as_relaxed() * UBig::from(100u8)), 17);
            ("quantile", t!(wording, "quantile-sum", sum = sum, percent = percent))
        }));
        style.write(out, &[heading(dice.pool(), wording)], &facts)
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        let (dice, moments) = (&self.dice, self.dice.moments());
        let number = |value: Relaxed| Number(number::significant(&value, style.significant()));
        let exact =
            |value| number::fraction_or_digits(value, moments.are_exact, style.significant());
        let [min, max] = dice.ends();
        let fields = StatsJson {
            dice: dice.pool().to_string(),
            min,
            max,
            mean: exact(&moments.mean),
            variance: exact(&moments.variance),
            sd: number(moments.sd()),
            skewness: moments.skewness().map(number),
            excess_kurtosis: moments.excess_kurtosis().map(number),
            median: self.median,
            modes: Streamed(|| self.modes.sums()),
            quantiles: (self.quantiles.iter())
                .map(|(chance, sum)| Quantile { p: chance.to_string(), sum: *sum })
                .collect(),
        };
        AboutDice::new(dice.pool(), fields)
    }
}
