//! The normal curve with a distribution's mean and spread, and how well it fits.

use std::{
    f64::consts::{LN_10, PI, SQRT_2},
    ops::RangeInclusive,
};

use dashu_base::SquareRoot;
use dashu_int::IBig;
use dashu_ratio::Relaxed;

use super::moments::Moments;
use crate::{
    count::{Row, log2},
    dice::{MAX_SUM, SumRange},
};

/// This many σ from the mean, the normal curve has no area left that an `f64` could add to 1.
const FAR: f64 = 9.0;

#[derive(Clone, Debug)]
pub struct Bell {
    /// The mean is `whole + fraction`, so that sums too large for an `f64` keep their places.
    whole: i64,
    fraction: f64,
    pub sd: f64,
    lowest: i64,
    pub spacing: i64,
    /// The largest difference between the exact and the normal cumulative chance at the edges of
    /// the bars, half a spacing above and below each possible sum. It is the worst error of the
    /// continuity correction.
    pub gap: f64,
}

/// An area under the curve, as a base-10 logarithm so that the far tails don't underflow.
#[derive(Clone, Copy, Debug)]
pub struct Area(pub f64);

impl Bell {
    /// None if the sum never varies.
    pub(super) fn over(row: &Row, moments: &Moments) -> Option<Self> {
        let bell = Self::new(moments, row.lowest(), row.spacing())?;
        Some(Self { gap: bell.measure_gap(row), ..bell })
    }

    /// The curve alone: with no counts to hold it against, its `gap` is left at 0.
    pub fn new(moments: &Moments, lowest: i64, spacing: i64) -> Option<Self> {
        if moments.variance.is_zero() {
            return None;
        }
        let whole = moments.mean.floor();
        Some(Self {
            fraction: (&moments.mean - &whole).to_f64().value(),
            whole: whole.try_into().ok()?,
            sd: moments.variance.to_f64().value().sqrt().max(1e-100),
            lowest,
            spacing,
            gap: 0.0,
        })
    }

    /// How many σ above the mean `sum + offset` is.
    pub fn z(&self, sum: i64, offset: f64) -> f64 {
        ((i128::from(sum) - i128::from(self.whole)) as f64 + offset - self.fraction) / self.sd
    }

    /// The whole number nearest to so many σ above the mean, the lower on a tie.
    pub fn sum_at(&self, z: f64) -> i64 {
        self.whole.saturating_add((self.fraction + z * self.sd - 0.5).ceil() as i64)
    }

    /// The base-10 logarithm of the height of the curve at `z`, per unit of the sum.
    pub fn log_density(&self, z: f64) -> f64 {
        (-z * z / 2.0 - (self.sd * (2.0 * PI).sqrt()).ln()) / LN_10
    }

    /// The low and the high edge of the bars of `range`, half a spacing beyond its outermost sums.
    /// Each is doubled, which keeps it whole. An open end has none.
    pub fn edges(&self, range: SumRange) -> [Option<i128>; 2] {
        let (lowest, spacing) = (i128::from(self.lowest), i128::from(self.spacing));
        let edge_after = |sum: i128| 2 * (sum - (sum - lowest).rem_euclid(spacing)) + spacing;
        let (low, high) = range.sums().into_inner();
        let below = (low > i64::MIN).then(|| edge_after(i128::from(low) - 1));
        [below, (high < i64::MAX).then(|| edge_after(high.into()))]
    }

    /// The area between those edges.
    pub fn corrected(&self, range: SumRange) -> Area {
        let z = |doubled: i128| {
            let sum = (doubled / 2).clamp(i64::MIN.into(), i64::MAX.into());
            self.z(sum as i64, (doubled - 2 * sum) as f64 / 2.0)
        };
        match self.edges(range) {
            [Some(low), Some(high)] if low == high => Area::NONE,
            [low, high] => {
                Area::between(low.map_or(-f64::INFINITY, z), high.map_or(f64::INFINITY, z))
            }
        }
    }

    /// The exact curve is a staircase, so the gap is largest just before or just after a step.
    fn measure_gap(&self, row: &Row) -> f64 {
        // Past the first sum that is far out, the normal curve is flat and the gap only shrinks.
        let start = row.count_below(self.sum_at(-FAR).saturating_sub(1)).saturating_sub(1);
        let end = (row.count_below(self.sum_at(FAR).saturating_add(2)) + 1).min(row.len());
        let (total, half_step) = (log2(row.total()), self.spacing as f64 / 2.0);
        let mut before = (log2(&row.ways_in(0..start)) - total).exp2();
        let mut gap: f64 = 0.0;
        for index in start..end {
            let sum = row.sum(index);
            let after = before + (row.log2_ways(index) - total).exp2();
            let normal = |offset: f64| cumulative(self.z(sum, offset));
            gap = gap.max((after - normal(half_step)).abs());
            // A bar that touches the one before shares its edge, which has been measured.
            if index == start || row.sum(index - 1) + self.spacing < sum {
                gap = gap.max((before - normal(-half_step)).abs());
            }
            before = after;
        }
        gap
    }
}

impl Area {
    pub const NONE: Self = Self(f64::NEG_INFINITY);

    pub fn plus(self, other: Self) -> Self {
        let (less, more) = (self.0.min(other.0), self.0.max(other.0));
        if less == Self::NONE.0 {
            Self(more)
        } else {
            Self(more + 10f64.powf(less - more).ln_1p() / LN_10)
        }
    }

    /// The area from one z-score to another.
    pub fn between(low: f64, high: f64) -> Self {
        if low >= high {
            return Self::NONE;
        }
        // Work in the lower tail, where small areas keep their digits.
        let (low, high) = if low + high > 0.0 { (-high, -low) } else { (low, high) };
        let (outer, inner) = (log_cumulative(low), log_cumulative(high));
        let width = high - low;
        if width * (1.0 + low.abs()) < 1e-6 {
            return Self((-high * high / 2.0 + (width / (2.0 * PI).sqrt()).ln()) / LN_10);
        }
        Self((inner + (-(outer - inner).exp_m1()).ln()) / LN_10)
    }
}

/// The sums within so many σ of the mean, found exactly: a sum may lie right on the edge.
pub fn within(moments: &Moments, sigmas: u8) -> RangeInclusive<i64> {
    within_ratio(moments, &sigmas.into())
}

/// The same, for any number of σ that is not negative.
pub fn within_ratio(moments: &Moments, sigmas: &Relaxed) -> RangeInclusive<i64> {
    // With the mean as a/b, |sum·b − a| is a whole number, so the root may be rounded down.
    let (a, b) = (moments.mean.numerator(), moments.mean.denominator());
    let square = &moments.variance * (sigmas * b).sqr();
    let reach = IBig::from(square.floor().into_parts().1.sqrt());
    let edge = |top: IBig| Relaxed::from_parts(top, b.clone());
    clamped_sum(edge(a - &reach).ceil())..=clamped_sum(edge(a + &reach).floor())
}

/// `whole`, or a number just past every possible sum on the same side.
pub fn clamped_sum(whole: IBig) -> i64 {
    let past = MAX_SUM + 1;
    whole.clamp((-past).into(), past.into()).try_into().unwrap_or(past)
}

fn cumulative(z: f64) -> f64 {
    libm::erfc(-z / SQRT_2) / 2.0
}

/// The natural logarithm of the area up to `z`. Where that underflows, its asymptotic series serves.
pub fn log_cumulative(z: f64) -> f64 {
    if z > -35.0 {
        return cumulative(z).ln();
    }
    let r = 1.0 / (z * z);
    -z * z / 2.0 - (-z * (2.0 * PI).sqrt()).ln() + (r * (-1.0 + r * (3.0 - 15.0 * r))).ln_1p()
}
