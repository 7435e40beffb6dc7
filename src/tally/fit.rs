//! Pearson's test: how often the dice themselves would stray as far as a tally does.

use std::ops::{Range, RangeInclusive};

use dashu_int::UBig;
use dashu_ratio::Relaxed;

use super::{Tally, chi_square::log10_tail};
use crate::{
    count::{Halt, Stop},
    distribution::{Distribution, samples::Samples},
};

/// The χ² curve is trusted only where every group of sums expects at least this many rolls.
pub const LEAST_EXPECTED: u64 = 5;
/// A pooled end holds at most one part in so many of the chance. More would hide how rolls stray.
const LARGEST_END: u8 = 10;
/// The end of endless dice may hold more, because unpooled its many rare sums would drown the rest.
const LARGEST_OPEN_END: u8 = 4;
pub const SAMPLES: usize = 100_000;
/// The same tally always gets the same p.
const SEED: u64 = 1900;
/// χ² is added up in this many decimal places, as its terms have no small common denominator.
const PLACES: usize = 40;

#[derive(Debug)]
pub struct Fit {
    pub chi_square: Relaxed,
    pub df: usize,
    /// A logarithm, as p can lie far below the range of `f64`.
    pub log10_p: f64,
    pub method: FitMethod,
}

#[derive(Debug)]
pub enum FitMethod {
    /// The χ² curve, with the sums at each end pooled.
    Curve { ends: [RangeInclusive<i64>; 2] },
    /// The χ² of each simulated sample, ascending, and how many strayed as far as the tally.
    Simulation { samples: Vec<f64>, as_far: usize },
}

pub struct Spread {
    /// From 0 to 1.
    pub heights: Vec<f64>,
    /// The tally's own bar, unless it lies beyond them all.
    pub here: Option<usize>,
    /// The √χ² at the ends of the bars.
    pub roots: Range<f64>,
}

impl Fit {
    /// Tests a tally of at least one roll, all of whose sums `dice` can make.
    pub fn test(dice: &Distribution, tally: &Tally, stop: &Stop) -> Result<Self, Halt> {
        if let Some(fit) = Self::by_curve(dice, tally) {
            return Ok(fit);
        }
        let chi_square = chi_square(dice, tally, tally.rows_seen(dice));
        let mut samples = Samples::new(dice, tally.rolls()).chi_squares(SAMPLES, SEED, stop)?;
        samples.sort_unstable_by(f64::total_cmp);
        // Samples that stray exactly as far are common, and must not be lost to rounding.
        let least = chi_square.to_f64().value() * (1.0 - 1e-9) - 1e-9;
        let as_far = SAMPLES - samples.partition_point(|sample| *sample < least);
        // The tally counts as one more sample, so p is never 0.
        let log10_p = ((as_far + 1) as f64 / (SAMPLES + 1) as f64).log10();
        let method = FitMethod::Simulation { samples, as_far };
        Ok(Self { chi_square, df: dice.sum_count() - 1, log10_p, method })
    }

    /// The quick test, if the tally is large enough for it.
    pub fn by_curve(dice: &Distribution, tally: &Tally) -> Option<Self> {
        let is_enough = |ways: &UBig| ways * tally.rolls() >= dice.total() * LEAST_EXPECTED;
        let [low, high] = dice.tails(is_enough).map(|sum| dice.nearest_sum(sum));
        // An open end begins where the sums, going out from the likeliest, first get too thin.
        let ([is_open_below, is_open_above], peak) = (dice.goes_on(), dice.likeliest());
        let is_thin = |sum: &i64| !is_enough(&dice.ways_to(*sum));
        let low =
            dice.sums_in(low..=peak).rfind(|sum| is_open_below && is_thin(sum)).unwrap_or(low);
        let high =
            dice.sums_in(peak..=high).find(|sum| is_open_above && is_thin(sum)).unwrap_or(high);
        let middle = || dice.sums_in(low + 1..=high - 1);
        if low >= high || !middle().all(|sum| is_enough(&dice.ways_to(sum))) {
            return None;
        }
        let [first, last] = [dice.lowest(), dice.highest()].map(|end| dice.row_of(end));
        let ends = [*first.start()..=low, high..=*last.end()];
        let is_too_large = |end: &RangeInclusive<i64>| {
            let is_open = *end.start() == i64::MIN || *end.end() == i64::MAX;
            let largest = if is_open { LARGEST_OPEN_END } else { LARGEST_END };
            end.start() < end.end() && dice.ways(end.clone()) * largest > *dice.total()
        };
        if ends.iter().any(is_too_large) {
            return None;
        }
        let chi_square = chi_square(dice, tally, middle().map(|sum| sum..=sum).chain(ends.clone()));
        let df = middle().len() + 1;
        let log10_p = log10_tail(chi_square.to_f64().value(), df);
        Some(Self { chi_square, df, log10_p, method: FitMethod::Curve { ends } })
    }

    pub fn p(&self) -> f64 {
        10f64.powf(self.log10_p)
    }

    /// How far samples of the dice themselves stray, in so many bars. The axis is √χ², on which
    /// they make a hump whatever the degrees of freedom.
    pub fn spread(&self, bars: usize) -> Spread {
        let (low, high) = match &self.method {
            FitMethod::Curve { .. } => {
                ((self.df as f64).sqrt() - 2.5, (self.df as f64).sqrt() + 2.5)
            }
            FitMethod::Simulation { samples, .. } => {
                let at = |share: f64| samples[(share * SAMPLES as f64) as usize].max(0.0).sqrt();
                (at(0.001) - 0.3, at(0.99) + 0.5)
            }
        };
        let (low, width) = (low.max(0.0), (high - low.max(0.0)) / bars as f64);
        let edge = |bar: f64| (low + bar * width).powi(2);
        let ln_height = |bar: f64| match &self.method {
            FitMethod::Curve { .. } => {
                ((self.df - 1) as f64 * edge(bar + 0.5).ln() - edge(bar + 0.5)) / 2.0
            }
            // A few rolls make few values of χ², so each bar takes in its neighbours.
            FitMethod::Simulation { samples, .. } => {
                let below =
                    |bar: f64| samples.partition_point(|sample| *sample < edge(bar.max(0.0)));
                ((below(bar + 2.0) - below(bar - 1.0)) as f64).ln()
            }
        };
        let heights: Vec<f64> = (0..bars).map(|bar| ln_height(bar as f64)).collect();
        let top = heights.iter().copied().fold(f64::MIN, f64::max);
        let here = ((self.chi_square.to_f64().value().sqrt() - low) / width) as usize;
        Spread {
            heights: heights.iter().map(|height| (height - top).exp()).collect(),
            here: (here < bars).then_some(here),
            roots: low..high,
        }
    }
}

/// Σ (O − E)² / E, as Σ O² / E − n, to which groups that never came up add nothing.
fn chi_square(
    dice: &Distribution,
    tally: &Tally,
    groups: impl Iterator<Item = RangeInclusive<i64>>,
) -> Relaxed {
    let unit = UBig::from(10u8).pow(PLACES);
    let scaled_total = dice.total() * &unit;
    let terms = groups.map(|sums| {
        let (observed, below) = (tally.count_in(sums.clone()), dice.ways(sums) * tally.rolls());
        // Rounding up keeps the result from falling below 0, and a half from rounding down.
        (&scaled_total * observed * observed + &below - 1u8) / below
    });
    Relaxed::from_parts((terms.sum::<UBig>() - &unit * tally.rolls()).into(), unit)
}
