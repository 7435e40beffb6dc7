//! The ways in which a program can lay out its table.

use serde::Deserialize;
use strum::{Display, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    #[default]
    FullTable,
    TwoRows,
    /// One row, filled from the right.
    OneRow,
    /// A map from sum to probability, in floats.
    Probabilities,
}
