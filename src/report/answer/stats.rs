//! Where a distribution lies, how it spreads and how it leans.

use std::io::{self, Write};

use dashu_int::UBig;
use dashu_ratio::{RBig, Relaxed};

use super::facts::{Facts, LONGEST_COUNT};
use crate::{
    distribution::stream::{Modes, Stream},
    language::t,
    number,
    report::{
        heading,
        json::{Json, Object},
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

impl Report for StatsReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (dice, moments, wording) = (&self.dice, self.dice.moments(), style.wording);
        let decimal = |value: &Relaxed| match style.digits {
            Some(places) => number::fixed(value, places),
            None => number::brief(value),
        };
        let mut facts = Facts::new(wording);
        let [mean, variance] = [&moments.mean, &moments.variance].map(|value| {
            let (sign, size) = number::signed(value.numerator());
            let fraction =
                || number::ratio(&size, value.denominator(), |it| facts.count(it, LONGEST_COUNT));
            match (moments.are_exact, value.denominator().is_one()) {
                (false, _) => decimal(value),
                (true, true) => value.to_string(),
                (true, false) => format!("{} ({sign}{})", decimal(value), fraction()),
            }
        });
        let shape = |value: Option<Relaxed>| {
            value.map_or_else(|| t!(wording, "no-spread"), |value| decimal(&value))
        };
        facts.add("range", number::range(dice.ends(), wording));
        facts.add("mean", mean);
        facts.add("variance", variance);
        facts.add("standard-deviation", decimal(&moments.sd()));
        facts.add("skewness", shape(moments.skewness()));
        facts.add("excess-kurtosis", shape(moments.excess_kurtosis()));
        facts.add("median", self.median.to_string());
        facts.add("modes", number::Readout::Sum.modes(&self.modes, wording));
        for (chance, sum) in &self.quantiles {
            let percent = number::significant(&(chance.as_relaxed() * UBig::from(100u8)), 17);
            facts.add("quantile", t!(wording, "quantile-sum", sum = sum, percent = percent));
        }
        facts.write(&[heading(dice.pool(), wording)], out)
    }

    fn json(&self, style: Style) -> Object<'_> {
        let (dice, moments) = (&self.dice, self.dice.moments());
        let exact = |value| number::fraction_or_digits(value, moments.are_exact, style.digits());
        let quantile = |(chance, sum): &(RBig, i64)| {
            Object::default().with("p", chance.to_string()).with("sum", sum)
        };
        let [min, max] = dice.ends();
        Object::about(dice.pool())
            .with("min", min)
            .with("max", max)
            .with("mean", exact(&moments.mean))
            .with("variance", exact(&moments.variance))
            .with("sd", style.decimal(&moments.sd()))
            .with_or_null("skewness", moments.skewness().map(|it| style.decimal(&it)))
            .with_or_null("excess_kurtosis", moments.excess_kurtosis().map(|it| style.decimal(&it)))
            .with("median", self.median)
            .with("modes", Json::list(self.modes.sums()))
            .with_any("quantiles", self.quantiles.iter().map(quantile).collect())
            .with_cut_off(dice.pool())
    }
}
