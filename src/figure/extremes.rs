//! The least and the greatest of the sums in one bar, which their mean may hide.

use std::ops::RangeInclusive;

use crate::distribution::Distribution;

/// A bar of more sums than this is judged by so many pairs of neighbours, and by the likeliest.
const SAMPLES: usize = 48;
const SAMPLES_IF_SMOOTH: usize = 3;

/// A mean misleads if one of its sums strays from it, and from the means beside it, by this share
/// of the peak. On a smooth hill it must stray further: a coarse bar always cuts off the summit.
const STRAY: f64 = 0.05;
const STRAY_IF_SMOOTH: f64 = 0.5;

pub struct Extremes<'a> {
    of: &'a Distribution,
    /// The base-10 logarithm of the greatest chance.
    peak: f64,
    /// Whether there is no dip among the sums around the likeliest.
    is_smooth: bool,
}

impl<'a> Extremes<'a> {
    pub fn of(of: &'a Distribution) -> Self {
        let peak = of.log10_chance(of.likeliest());
        let around = of.sums_around(of.likeliest(), SAMPLES);
        let shares: Vec<f64> = around.map(|sum| 10f64.powf(of.log10_chance(sum) - peak)).collect();
        let is_dip = |it: &[f64]| it[1] < it[0].min(it[2]) && it[1] + STRAY < it[0].max(it[2]);
        Self { of, peak, is_smooth: !shares.windows(3).any(is_dip) }
    }

    /// The least and the greatest `value` of the possible sums of one bar, or minus infinity.
    pub fn among(&self, sums: &RangeInclusive<i64>, value: impl Fn(i64) -> f64) -> [f64; 2] {
        let (of, most) = (self.of, if self.is_smooth { SAMPLES_IF_SMOOTH } else { SAMPLES });
        let mut samples: Vec<i64> = of.spread_over(sums.clone(), most).collect();
        if samples.len() == most {
            // An even stride could land on the crests of a zigzag alone.
            let neighbours = samples.iter().map(|&sum| of.step(sum, 1)).filter(|_| !self.is_smooth);
            let mut all = of.sums_in(sums.clone());
            let ends = all.next().into_iter().chain(all.next_back());
            let more: Vec<i64> = neighbours.chain(ends).chain([of.likeliest()]).collect();
            samples.extend(more.into_iter().filter(|sum| sums.contains(sum)));
        }
        let values = samples.into_iter().map(value).map(|value| [value; 2]);
        values.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([f64::NEG_INFINITY; 2])
    }

    /// Whether the `ends` of some bar are far from the `means` around it. All are logarithms.
    pub fn stray_from(&self, means: &[f64], ends: &[[f64; 2]]) -> bool {
        let stray = if self.is_smooth { STRAY_IF_SMOOTH } else { STRAY };
        let share = |log: f64| 10f64.powf(log - self.peak);
        ends.iter().enumerate().any(|(at, [least, greatest])| {
            let near = &means[at.saturating_sub(1)..means.len().min(at + 2)];
            near.iter().all(|mean| share(*greatest) > share(*mean) + stray)
                || near.iter().all(|mean| share(*least) < share(*mean) - stray)
        })
    }
}
