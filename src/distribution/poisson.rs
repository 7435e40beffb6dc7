//! The Poisson distribution with the same mean as some dice, which a count of rare events tends to.

use std::{
    f64::consts::{LN_10, TAU},
    ops::RangeInclusive,
};

use super::{Distribution, moments::Moments, normal::Area};

#[derive(Clone, Copy, Debug)]
pub struct Poisson {
    mean: f64,
}

impl Poisson {
    /// A chance takes a term for each sum within a few σ of the mean, so the mean is limited.
    pub const MOST_MEAN_POWER: i32 = 9;

    /// None unless the sums are from 0 up, and their mean is above 0 and within the limit.
    pub fn new(moments: &Moments, lowest: i64) -> Option<Self> {
        let mean = moments.mean.to_f64().value();
        let is_in_range = mean > 0.0 && mean <= 10f64.powi(Self::MOST_MEAN_POWER);
        (lowest >= 0 && is_in_range).then_some(Self { mean })
    }

    pub fn like(dice: &Distribution) -> Option<Self> {
        Self::new(&dice.summary().moments, dice.lowest()).filter(|_| !dice.goes_on()[0])
    }

    /// The chance of some sums. Terms are added outwards from the largest, so nothing cancels.
    pub fn chance(self, sums: RangeInclusive<i64>) -> Area {
        let (low, high) = (*sums.start().max(&0), *sums.end());
        if low > high {
            return Area::NONE;
        }
        let likeliest = (self.mean as i64).clamp(low, high);
        let above = add_up((likeliest..high).map(|sum| self.mean / (sum + 1) as f64));
        let below = add_up((low..likeliest).rev().map(|sum| (sum + 1) as f64 / self.mean));
        Area((self.log_chance(likeliest) + (above + below).ln_1p()) / LN_10)
    }

    /// The natural logarithm of e^-λ λ^k / k!.
    fn log_chance(self, sum: i64) -> f64 {
        /// From here on, four terms of Stirling's series give every digit of ln k!.
        const STIRLING_FROM: f64 = 30.0;

        let (k, mean) = (sum as f64, self.mean);
        if k < STIRLING_FROM {
            return k * mean.ln() - mean - libm::lgamma(k + 1.0);
        }
        // With the series in place of ln k!, the large terms cancel before they are rounded.
        let r = 1.0 / (k * k);
        let rest = (1.0 / 12.0 - r * (1.0 / 360.0 - r * (1.0 / 1260.0 - r / 1680.0))) / k;
        let log_ratio = if k < 2.0 * mean { ((mean - k) / k).ln_1p() } else { mean.ln() - k.ln() };
        k * log_ratio + (k - mean) - (TAU * k).ln() / 2.0 - rest
    }
}

/// r₁ + r₁r₂ + r₁r₂r₃ + …, for `ratios` that fall and are at most 1.
fn add_up(ratios: impl Iterator<Item = f64>) -> f64 {
    const NEGLIGIBLE: f64 = 1e-20;

    let terms = ratios.scan(1.0, |term, ratio| {
        *term *= ratio;
        Some(*term)
    });
    terms.take_while(|&term| term > NEGLIGIBLE).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_agree_with_sums_taken_to_sixty_digits() {
        // The base-10 logarithms are from Python's decimal module.
        for (mean, sums, log10) in [
            (2.0, 0..=0, -0.8685889638065036),
            (2.0, 5..=i64::MAX, -1.2785767360041247),
            (0.001, 40..=41, -167.9120687702186),
            (350.0, i64::MIN..=299, -2.5382355557533054),
            (350.0, 330..=360, -0.23762145809902457),
            (10000.0, 10300..=i64::MAX, -2.843946188148761),
            (10000.0, 0..=50, -4207.425717205027),
        ] {
            let found = Poisson { mean }.chance(sums.clone()).0;
            assert!((found - log10).abs() < 1e-12 * (1.0 - log10), "{mean} {sums:?}: {found}");
        }
    }
}
