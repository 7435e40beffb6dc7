//! Whole samples of rolls, drawn at random, and how far each strays from the exact chances.
//!
//! A sample is not thrown die by die. Each common sum takes a binomial share of the rolls that
//! are left, and only the rolls of rare sums are placed one at a time, so the cost grows with
//! neither the dice nor the rolls.

use chacha20::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{Distribution, roller::THROW_WORK};
use crate::count::{Halt, Stop, cost::Cost, log2};

/// A sum that expects this many rolls is drawn faster as one binomial than a roll at a time.
const COMMON: f64 = 3.0;

pub struct Samples {
    rolls: u64,
    /// From the likeliest down.
    common: Vec<Expectation>,
    /// From the rarest up.
    rare: Vec<Expectation>,
    /// For each of as many equal slices of the rare rolls, the first sum in it.
    guide: Vec<usize>,
}

/// How often a sum is expected in one sample.
struct Expectation {
    count: f64,
    /// The same for this sum and all rarer ones together.
    with_rarer: f64,
}

/// How often a rare sum came up in the last sample that had it.
#[derive(Clone, Copy, Default)]
struct Sighting {
    sample: usize,
    times: u32,
}

impl Samples {
    pub fn new(dice: &Distribution, rolls: u64) -> Self {
        let total = log2(dice.total());
        let expected = dice.counts().map(|(_, ways)| (log2(&ways) - total).exp2() * rolls as f64);
        let mut expected: Vec<f64> = expected.filter(|count| *count > 1e-200).collect();
        // Ascending, so that no small count is lost in a running total.
        expected.sort_by(f64::total_cmp);
        let totals = expected.iter().scan(0.0, |total, &count| {
            *total += count;
            Some(Expectation { count, with_rarer: *total })
        });
        let (rare, mut common): (Vec<_>, Vec<_>) = totals.partition(|sum| sum.count < COMMON);
        common.reverse();
        let mut samples = Self { rolls, common, rare, guide: Vec::new() };
        let slice = samples.rare_rolls() / samples.rare.len() as f64;
        let first =
            |index| samples.rare.partition_point(|rare| rare.with_rarer < index as f64 * slice);
        samples.guide = (0..samples.rare.len()).map(first).collect();
        samples
    }

    fn rare_rolls(&self) -> f64 {
        self.rare.last().map_or(0.0, |sum| sum.with_rarer)
    }

    /// Pearson's χ² of each of `count` samples, with no sums pooled.
    pub fn chi_squares(&self, count: usize, seed: u64, stop: &Stop) -> Result<Vec<f64>, Halt> {
        // A binomial for each common sum takes about as long as three single rolls.
        let draws = 3.0 * self.common.len() as f64 + self.rare_rolls();
        Cost::work(count as f64 * draws * THROW_WORK).check()?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut seen = vec![Sighting::default(); self.rare.len()];
        (1..=count)
            .map(|sample| stop.check().map(|()| self.draw(sample, &mut seen, &mut rng)))
            .collect()
    }

    /// The χ² of one more sample. `seen` has an entry for each rare sum, and need not be cleared.
    fn draw(&self, sample: usize, seen: &mut [Sighting], rng: &mut impl Rng) -> f64 {
        // A rare sum that never comes up adds (0 − E)² / E = E.
        let (mut left, mut chi_square) = (self.rolls, self.rare_rolls());
        for &Expectation { count: expected, with_rarer } in &self.common {
            let observed = binomial(left, expected / with_rarer, rng);
            chi_square += (observed as f64 - expected).powi(2) / expected;
            left -= observed;
        }
        for _ in 0..left {
            let drawn = uniform(rng);
            let mut sum = self.guide[(drawn * self.guide.len() as f64) as usize];
            while self.rare[sum].with_rarer < drawn * self.rare_rolls() {
                sum += 1;
            }
            let before = if seen[sum].sample == sample { seen[sum].times } else { 0 };
            seen[sum] = Sighting { sample, times: before + 1 };
            chi_square += f64::from(2 * before + 1) / self.rare[sum].count - 2.0;
        }
        chi_square
    }
}

/// Strictly between 0 and 1.
fn uniform(rng: &mut impl Rng) -> f64 {
    ((rng.next_u64() >> 12) as f64 + 0.5) / (1u64 << 52) as f64
}

/// The successes in `trials` tries, each with the chance `p`.
fn binomial(trials: u64, p: f64, rng: &mut impl Rng) -> u64 {
    if p > 0.5 {
        return trials - binomial(trials, 1.0 - p, rng);
    }
    let (n, odds) = (trials as f64, p / (1.0 - p));
    if n * p < 10.0 {
        // Walks up the cumulative chances.
        let (mut drawn, mut chance, mut k) = (uniform(rng), (n * (-p).ln_1p()).exp(), 0);
        while drawn > chance && chance > 0.0 && k < trials {
            drawn -= chance;
            k += 1;
            chance *= odds * (trials - k + 1) as f64 / k as f64;
        }
        return k;
    }
    // Hörmann's transformed rejection with squeeze (BTRS), 1993.
    let sd = (n * p * (1.0 - p)).sqrt();
    let b = 1.15 + 2.53 * sd;
    let a = -0.0873 + 0.0248 * b + 0.01 * p;
    let mode = ((n + 1.0) * p).floor();
    let ln_weight = |k: f64| -libm::lgamma(k + 1.0) - libm::lgamma(n - k + 1.0);
    loop {
        let (u, v) = (uniform(rng) - 0.5, uniform(rng));
        let inside = 0.5 - u.abs();
        let k = ((2.0 * a / inside + b) * u + n * p + 0.5).floor();
        let is_under_curve = || {
            let height = v * (2.83 + 5.1 / b) * sd / (a / (inside * inside) + b);
            height.ln() <= ln_weight(k) - ln_weight(mode) + (k - mode) * odds.ln()
        };
        if (0.0..=n).contains(&k) && ((inside >= 0.07 && v <= 0.92 - 4.2 / b) || is_under_curve()) {
            return k as u64;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binomials_follow_their_exact_chances() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for (n, p) in [(12, 0.3), (40, 0.5), (300, 0.9), (1000, 0.011)] {
            let mut counts = vec![0.0; n + 1];
            (0..100_000).for_each(|_| counts[binomial(n as u64, p, &mut rng) as usize] += 1.0);
            let ln_factorial = |k: usize| libm::lgamma(k as f64 + 1.0);
            for (k, count) in counts.into_iter().enumerate() {
                let ways = ln_factorial(n) - ln_factorial(k) - ln_factorial(n - k);
                let chance = ways + k as f64 * f64::ln(p) + (n - k) as f64 * f64::ln(1.0 - p);
                let expected = 1e5 * chance.exp();
                assert!((count - expected).abs() < 4.5 * expected.sqrt() + 2.0, "{n} {p} {k}");
            }
        }
    }
}
