//! The ways of looking at a distribution, shared by the explorer, lessons and charts.

use strum::{Display, IntoStaticStr, VariantArray};

pub(crate) use crate::distribution::Mode;
use crate::{distribution::Distribution, number::Readout};

/// What the horizontal axis spans, and in which unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
        let have_averages = pools.iter().all(|dice| dice.pool().averaged_dice().is_some());
        let is_of_averages = self.axis == Axis::Average && have_averages;
        of.pool().averaged_dice().filter(|_| is_of_averages).map_or(Readout::Sum, Readout::Average)
    }
}
