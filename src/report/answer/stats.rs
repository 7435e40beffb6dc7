//! Where a distribution lies, how it spreads and how it leans.

use std::io::{self, Write};

use dashu_ratio::{RBig, Relaxed};
use serde::Serialize;

use super::{Answer, Number, Streamed, Style};
use crate::{
    distribution::{Distribution, decimal},
    language::t,
    report::{heading, number},
};

pub struct Stats(pub Distribution);

#[derive(Serialize)]
struct Json<Modes> {
    dice: String,
    min: i64,
    max: i64,
    mean: String,
    variance: String,
    sd: Number,
    skewness: Option<Number>,
    excess_kurtosis: Option<Number>,
    median: i64,
    modes: Modes,
}

impl Answer for Stats {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (distribution, wording) = (&self.0, style.wording);
        let (row, moments) = (distribution.row(), &distribution.summary().moments);
        let decimal = |value: &Relaxed| match (style.digits, number::signed(value.numerator())) {
            (Some(places), (sign, size)) => {
                format!("{sign}{}", decimal::fixed(&size, value.denominator(), places))
            }
            (None, _) => number::brief(value),
        };
        let exact = |value: &RBig| match value.is_int() {
            true => value.to_string(),
            false => format!("{} ({})", decimal(value.as_relaxed()), style.rational(value)),
        };
        let shape = |value: Option<Relaxed>| {
            value.map_or_else(|| t!(wording, "no-spread"), |value| decimal(&value))
        };
        let facts = [
            ("range", t!(wording, "sum-range", low = row.lowest(), high = row.highest())),
            ("mean", exact(&moments.mean)),
            ("variance", exact(&moments.variance)),
            ("standard-deviation", decimal(&moments.sd())),
            ("skewness", shape(moments.skewness())),
            ("excess-kurtosis", shape(moments.excess_kurtosis())),
            ("median", distribution.median().to_string()),
            ("modes", number::modes(distribution, wording)),
        ];
        style.write(out, &[heading(distribution.pool(), wording)], &facts)
    }

    fn json(&self, style: Style) -> impl Serialize {
        let (row, moments) = (self.0.row(), &self.0.summary().moments);
        let number = |value: Relaxed| Number(number::significant(&value, style.significant()));
        Json {
            dice: self.0.pool().to_string(),
            min: row.lowest(),
            max: row.highest(),
            mean: moments.mean.to_string(),
            variance: moments.variance.to_string(),
            sd: number(moments.sd()),
            skewness: moments.skewness().map(number),
            excess_kurtosis: moments.excess_kurtosis().map(number),
            median: self.0.median(),
            modes: Streamed(|| self.0.modes()),
        }
    }
}
