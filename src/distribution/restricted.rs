//! The statistics of some of a pool's rolls: those that meet a condition.

use dashu_int::{IBig, UBig};
use dashu_ratio::Relaxed;

use super::{Distribution, moments::root, stream::Modes};
use crate::count::{Halt, Stop};

pub struct RestrictedSummary {
    pub mean: Relaxed,
    pub sd: Relaxed,
    pub modes: Modes,
}

impl RestrictedSummary {
    /// `ways_left` gives the ways to a sum that count. Some sum has at least one.
    pub fn of(
        dice: &Distribution,
        ways_left: impl Fn(i64) -> UBig,
        stop: &Stop,
    ) -> Result<Self, Halt> {
        let (mut total, mut of_sums, mut of_squares) = (UBig::ZERO, IBig::ZERO, IBig::ZERO);
        let counts = dice.every_sum().take_while(|_| stop.check().is_ok()).map(|sum| {
            let ways = ways_left(sum);
            let weighted = IBig::from(sum) * &ways;
            total += &ways;
            of_squares += &weighted * sum;
            of_sums += weighted;
            (sum, ways)
        });
        let modes = Modes::among(counts, UBig::cmp, dice.spacing());
        stop.check()?;
        let variance = Relaxed::from_parts(of_squares * &total - of_sums.pow(2), total.sqr());
        Ok(Self { mean: Relaxed::from_parts(of_sums, total), sd: root(&variance), modes })
    }
}
