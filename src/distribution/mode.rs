//! The three chances that a sum has: of itself, of at least itself, and of at most itself.

use std::ops::RangeInclusive;

use serde::Deserialize;
use strum::{Display, IntoStaticStr, VariantArray};

use super::{
    Distribution,
    normal::{Area, Bell},
};
use crate::dice::SumRange;

/// What a bar's height is the chance of.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

impl Mode {
    /// What a bar over these sums stands for.
    pub fn question(self, sums: RangeInclusive<i64>) -> SumRange {
        match self {
            Self::Exactly => SumRange::spanning(*sums.start(), *sums.end()),
            Self::AtLeast => SumRange::AtLeast(*sums.start()),
            Self::AtMost => SumRange::AtMost(*sums.end()),
        }
    }

    /// The height of a bar over these sums, as a base-10 logarithm. A bar of several sums is as
    /// high as their mean, so that the axis agrees with the table.
    pub fn height(self, distribution: &Distribution, sums: RangeInclusive<i64>) -> f64 {
        let shared_by = match self {
            Self::Exactly => distribution.sums_in(sums.clone()).len().max(1),
            Self::AtLeast | Self::AtMost => 1,
        };
        distribution.probability(self.question(sums).sums()).log10() - (shared_by as f64).log10()
    }

    /// The height of the normal curve at `z`, in the same unit.
    pub fn normal(self, bell: &Bell, z: f64) -> f64 {
        match self {
            Self::Exactly => bell.log_density(z) + (bell.spacing as f64).log10(),
            Self::AtLeast => Area::between(z, f64::INFINITY).0,
            Self::AtMost => Area::between(f64::NEG_INFINITY, z).0,
        }
    }
}
