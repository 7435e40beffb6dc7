//! Mean, variance, skewness and kurtosis, exactly.
//!
//! Cumulants of independent dice add up, so a pool's come from its dice and need no pass over
//! the row. Only a pool that does more than add dice is summed sum by sum.

use std::collections::BTreeSet;

use dashu_base::{BitTest, Gcd, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::Relaxed;

use crate::{
    count::Row,
    dice::{DiceGroup, OneRoll, Pool, Run},
};

/// More than a thousand digits.
const ROOT_BITS: usize = 3500;

pub struct Moments {
    /// These two are in lowest terms.
    pub mean: Relaxed,
    pub variance: Relaxed,
    /// The third and fourth cumulants. They are not reduced: that can cost more than the count.
    higher: [Relaxed; 2],
    /// If not, they come from endless dice that were followed only so far, and are very close.
    pub are_exact: bool,
}

/// Σ weight · valueᵖ, for p from 0 to 4.
type PowerSums = [IBig; 5];

impl Moments {
    pub(super) fn of(pool: &Pool, row: &Row) -> Self {
        if pool.only_adds() {
            Self::of_dice(pool)
        } else {
            let counts = (0..row.len()).map(|index| (row.sum(index), row.ways(index)));
            Self::new(pool, cumulants(sums_of_counts(counts)))
        }
    }

    /// The moments of a pool that only adds its dice.
    pub(super) fn of_dice(pool: &Pool) -> Self {
        assert!(pool.only_adds(), "{pool} needs its row");
        Self::new(pool, cumulants_of_dice(pool))
    }

    fn new(pool: &Pool, [mean, variance, third, fourth]: [Relaxed; 4]) -> Self {
        let totals: BTreeSet<UBig> = pool.groups().map(|group| group.die.total()).collect();
        let base = totals.into_iter().product();
        let [mean, variance] = [mean, variance].map(|moment| reduced(moment, &base));
        Self { mean, variance, higher: [third, fourth], are_exact: Self::are_exact_for(pool) }
    }

    pub fn are_exact_for(pool: &Pool) -> bool {
        let is_known =
            |group: &DiceGroup| group.doubt().is_none() || group.endless_roll().is_some();
        pool.doubt().is_none() || pool.only_adds() && pool.groups().all(is_known)
    }

    /// The standard deviation, closer than a thousand digits can tell.
    pub fn sd(&self) -> Relaxed {
        root(&self.variance)
    }

    /// None if the sum never varies.
    pub fn skewness(&self) -> Option<Relaxed> {
        let variance = &self.variance;
        (!variance.is_zero()).then(|| &self.higher[0] / (variance * self.sd()))
    }

    /// None if the sum never varies.
    pub fn excess_kurtosis(&self) -> Option<Relaxed> {
        let variance = &self.variance;
        (!variance.is_zero()).then(|| &self.higher[1] / (variance * variance))
    }
}

/// Reduces a fraction whose denominator has no prime that `base` lacks. Each gcd then has one
/// short side, where that of two counts of 100,000 digits takes a tenth of a second.
fn reduced(fraction: Relaxed, base: &UBig) -> Relaxed {
    let ((mut top, mut bottom), mut probe) = (fraction.into_parts(), base.clone());
    loop {
        let common = (&bottom).gcd((&top).gcd(probe));
        if common.is_one() {
            return Relaxed::from_parts(top, bottom);
        }
        (top, bottom, probe) = (top / &common, bottom / &common, common.sqr());
    }
}

/// The root of a fraction, to at least [`ROOT_BITS`].
fn root(square: &Relaxed) -> Relaxed {
    let (top, bottom) = (square.numerator().unsigned_abs(), square.denominator());
    // With so long a denominator the root is no short decimal, so no rounding of it is a tie.
    if bottom.bit_len() > 8000 {
        let shift = ROOT_BITS + bottom.bit_len().saturating_sub(top.bit_len()) / 2 + 1;
        let root = ((top << (2 * shift)) / bottom).sqrt();
        return Relaxed::from_parts(root.into(), UBig::ONE << shift);
    }
    // √(a/b) = √(a·b)/b, which is exact for a square.
    let product = top * bottom;
    let extra = ROOT_BITS.saturating_sub(product.bit_len() / 2);
    Relaxed::from_parts((product << (2 * extra)).sqrt().into(), bottom << extra)
}

fn cumulants_of_dice(pool: &Pool) -> [Relaxed; 4] {
    let mut sums = [pool.constant(), 0, 0, 0].map(Relaxed::from);
    for group in pool.groups() {
        let of_die = match group.endless_roll() {
            Some(roll) => sums_of_explosion(&roll),
            None => sums_of_faces(group.die.runs()),
        };
        for (order, cumulant) in cumulants(of_die).into_iter().enumerate() {
            let sign = group.signed(1).pow(order as u32 + 1);
            sums[order] += cumulant * IBig::from(group.count as i64 * sign);
        }
    }
    sums
}

/// An endless die X is a face that stands, or a face A that is rolled again plus another such die.
/// Expanding (A + X)ᵖ gives each moment of X from the lower ones.
fn sums_of_explosion(roll: &OneRoll) -> PowerSums {
    const BINOMIALS: [&[u8]; 5] = [&[], &[1], &[1, 2], &[1, 3, 3], &[1, 4, 6, 4]];
    let (again, stand) = (sums_of_faces(&roll.again), sums_of_faces(&roll.stand));
    // With this for the total weight, every division below is exact.
    let mut sums = PowerSums::default();
    sums[0] = stand[0].pow(4);
    for power in 1..sums.len() {
        let lower = BINOMIALS[power].iter().enumerate();
        let going_on: IBig = lower.map(|(j, &ways)| &again[power - j] * &sums[j] * ways).sum();
        sums[power] = (&stand[power] * &sums[0] + going_on) / &stand[0];
    }
    sums
}

fn sums_of_faces(runs: &[Run]) -> PowerSums {
    // Faulhaber's formulas for 1ᵖ + … + nᵖ. As polynomials they hold for negative n too.
    let up_to = |n: i64| -> PowerSums {
        let n = IBig::from(n);
        let triangle: IBig = &n * (&n + 1) / 2;
        let squares: IBig = &triangle * (2 * &n + 1) / 3;
        let fourths = &squares * (6 * &triangle - 1) / 5;
        [n, triangle.clone(), squares, triangle.pow(2), fourths]
    };
    let mut sums = PowerSums::default();
    for run in runs {
        for ((sum, high), low) in sums.iter_mut().zip(up_to(run.high)).zip(up_to(run.low - 1)) {
            *sum += (high - low) * &run.weight;
        }
    }
    sums
}

fn sums_of_counts<const N: usize>(counts: impl Iterator<Item = (i64, UBig)>) -> [IBig; N] {
    let mut sums = [IBig::ZERO; N];
    for (value, ways) in counts {
        let mut term = IBig::from(ways);
        for sum in &mut sums {
            *sum += &term;
            term *= value;
        }
    }
    sums
}

/// The mean and σ of some sums, each with its weight. None if they weigh nothing.
pub fn mean_and_sd(counts: impl Iterator<Item = (i64, UBig)>) -> Option<[Relaxed; 2]> {
    let [total, sums, squares] = sums_of_counts(counts);
    let total = UBig::try_from(total).ok().filter(|total| !total.is_zero())?;
    let variance = Relaxed::from_parts(squares * &total - sums.pow(2), total.sqr());
    Some([Relaxed::from_parts(sums, total), root(&variance)])
}

fn cumulants([total, s1, s2, s3, s4]: PowerSums) -> [Relaxed; 4] {
    // Central moment p, times totalᵖ.
    let t = &total;
    let second: IBig = &s2 * t - s1.pow(2);
    let third: IBig = (&s3 * t - 3 * &s1 * &s2) * t + 2 * s1.pow(3);
    let fourth: IBig = ((s4 * t - 4 * &s1 * s3) * t + 6 * s1.pow(2) * s2) * t - 3 * s1.pow(4);
    let total: UBig = total.into_parts().1;
    let fourth = fourth - 3 * second.pow(2);
    [(s1, 1), (second, 2), (third, 3), (fourth, 4)]
        .map(|(top, power)| Relaxed::from_parts(top, total.pow(power)))
}
