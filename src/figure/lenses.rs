//! The ways of looking at a distribution, shared by the explorer, lessons and charts.

use std::ops::RangeInclusive;

use serde::Deserialize;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::{
    dice::SumRange,
    distribution::{
        Distribution,
        normal::{Area, Bell},
    },
    number::Readout,
};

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

/// What the horizontal axis spans, and in which unit.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Axis {
    /// The bulk of the distribution.
    #[default]
    Fitted,
    /// Every possible sum.
    Full,
    /// A frozen range, so that the hill drifts and flattens.
    Fixed,
    /// z-scores and density, so that the shape settles.
    Standardised,
    /// The average per die, so that the hill narrows.
    Average,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lenses {
    pub mode: Mode,
    pub axis: Axis,
    pub log: bool,
    /// Whether the table beside the picture has fractions, with E(X) and Var(X) under it.
    pub fractions: bool,
    pub bell: bool,
    pub poisson: bool,
    /// Whether the Q–Q picture takes the place of the bars. The other lenses then do nothing to it.
    pub qq: bool,
}

impl Lenses {
    /// What is shown for the sums of one of `pools`. They share an axis, which is of averages only
    /// if all of them have one.
    pub fn readout(self, of: &Distribution, pools: &[&Distribution]) -> Readout {
        let is_of_averages = self.axis == Axis::Average && have_averages(pools);
        of.pool().averaged_dice().filter(|_| is_of_averages).map_or(Readout::Sum, Readout::Average)
    }
}

pub(super) fn have_averages(pools: &[&Distribution]) -> bool {
    pools.iter().all(|dice| dice.pool().averaged_dice().is_some())
}
