//! Whether the mean of each bar would hide how its sums differ.

use crate::distribution::{Distribution, Extremes};

/// A hill is smooth if it has no dip among so many sums around the likeliest.
const SUMMIT: usize = 48;

/// A mean misleads if one of its sums strays from it, and from the means beside it, by this share
/// of the peak. On a smooth hill it must stray further: a coarse bar always cuts off the summit.
const STRAY: f64 = 0.05;
const STRAY_IF_SMOOTH: f64 = 0.5;

/// Whether the `extremes` of some bar are far from the `means` around it. All are logarithms.
pub fn means_mislead(of: &Distribution, means: &[f64], extremes: &[Extremes]) -> bool {
    let peak = of.log10_chance(of.likeliest());
    let share = |log: f64| 10f64.powf(log - peak);
    let summit = of.sums_around(of.likeliest(), SUMMIT);
    let summit: Vec<f64> = summit.map(|sum| share(of.log10_chance(sum))).collect();
    let is_dip = |it: &[f64]| it[1] < it[0].min(it[2]) && it[1] + STRAY < it[0].max(it[2]);
    let stray = if summit.windows(3).any(is_dip) { STRAY } else { STRAY_IF_SMOOTH };
    extremes.iter().enumerate().any(|(at, Extremes { least, greatest })| {
        let near = &means[at.saturating_sub(1)..means.len().min(at + 2)];
        near.iter().all(|mean| share(*greatest) > share(*mean) + stray)
            || near.iter().all(|mean| share(*least) < share(*mean) - stray)
    })
}
