//! Exact minus normal, bar by bar. Skew shows in it as an S, and flatness as a W.

use std::ops::RangeInclusive;

use super::{Series, lenses::Mode};
use crate::{
    distribution::{Distribution, normal::Bell},
    number,
};

/// A bar of more sums than this is judged by so many of them, evenly spread.
const SAMPLES: usize = 9;

/// A difference of this share of the tallest bar fills the strip.
const FULL: f64 = 0.1;
/// A difference that is this many powers of ten smaller would vanish, but for the least height.
const DECADES: f64 = 5.0;
const LEAST_HEIGHT: f64 = 0.3;

pub struct Residual {
    /// For each bar of the first series, from −1 to 1. They are magnified, but less than they
    /// shrink, so that the strip is seen to fade as n grows while its shape stays legible.
    pub heights: Vec<f64>,
    /// The largest difference, as a percentage.
    pub largest: String,
}

impl Residual {
    pub(super) fn of(of: &Distribution, bell: &Bell, mode: Mode, series: &Series) -> Self {
        let normal = |sum: i64| 10f64.powf(mode.normal(bell, bell.z(sum, 0.0)));
        let difference = |sums: &RangeInclusive<i64>| match mode {
            Mode::Exactly => {
                let samples = of.spread_over(sums.clone(), SAMPLES);
                let count = samples.len().max(1) as f64;
                samples.map(|sum| 10f64.powf(of.log10_chance(sum)) - normal(sum)).sum::<f64>()
                    / count
            }
            Mode::AtLeast => 10f64.powf(mode.height(of, sums.clone())) - normal(*sums.start()),
            Mode::AtMost => 10f64.powf(mode.height(of, sums.clone())) - normal(*sums.end()),
        };
        let differences: Vec<f64> = series.bars.iter().map(|bar| difference(&bar.sums)).collect();
        let largest = differences.iter().fold(0.0, |largest: f64, one| largest.max(one.abs()));

        let tallest = if mode == Mode::Exactly { of.log10_chance(of.likeliest()) } else { 0.0 };
        let decades = FULL.log10() + tallest - largest.log10();
        let height = (1.0 - decades / DECADES).clamp(LEAST_HEIGHT, 1.0);
        let zoom = height / largest.max(f64::MIN_POSITIVE);
        Self {
            heights: differences.iter().map(|difference| difference * zoom).collect(),
            largest: format!("{}%", number::float(largest * 100.0, 2)),
        }
    }
}
