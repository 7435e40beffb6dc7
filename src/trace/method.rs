//! The ways in which a program can count, from the slowest to the neatest.

use serde::Deserialize;
use strum::{Display, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// A call for each face of each die.
    Recursion,
    /// The same, with every result kept.
    Memo,
    #[default]
    FullTable,
    TwoRows,
    /// One row, filled from the right.
    OneRow,
    /// Two rows, where each old cell adds itself to the cells after it.
    Push,
    /// A map from sum to probability, in floats.
    Probabilities,
}

impl Method {
    pub fn is_recursive(self) -> bool {
        matches!(self, Self::Recursion | Self::Memo)
    }

    /// Whether each number of dice has a row of its own.
    pub fn keeps_every_row(self) -> bool {
        self.is_recursive() || self == Self::FullTable
    }

    /// Whether each cell hands its value on, so that no cell is finished before its row is.
    pub fn pushes(self) -> bool {
        matches!(self, Self::Push | Self::Probabilities)
    }

    /// Whether it has two rows, which change places after each die.
    pub fn swaps(self) -> bool {
        self.pushes() || self == Self::TwoRows
    }
}
