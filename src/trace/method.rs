//! The ways in which a program can count, and the mistakes that people make in each.

use strum::{Display, IntoStaticStr, VariantArray};

/// From the slowest to the neatest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// Filling the one row from the left.
    Forwards,
    /// Reading the one row below i − 1.
    Stale,
    /// Dividing by kⁿ⁻¹.
    WrongTotal,
    /// Writing `answer[s]` for `answer[s − n]`.
    NoOffset,
    Int32,
    Int64,
    /// Swapping two rows and never clearing them, so that new counts are added to old.
    Uncleared,
    /// Reading the answer from the row for n − 1.
    WrongRow,
    /// Casting kⁿ from a float to 32 bits, which in Java stops at 2³¹ − 1.
    SaturatedTotal,
    /// Stopping the loop over the faces one short.
    FiveFaces,
    IntegerDivision,
    /// Taking every sum as equally likely.
    Flat,
    /// Adding to a cell of the one row without first setting it to 0.
    NoReset,
}

/// The forms of one mistake that print different answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Usual,
    /// Rows that are never cleared, and start from f(0,0) = 1.
    FromNoDice,
    /// Uncleared rows that are never read below i − 1.
    Guarded,
    /// One row that is never reset, and is also read below i − 1.
    Unguarded,
    /// A face is missing only from the first die.
    FirstDieOnly,
    /// Only the counts overflow: the total is a double from `pow`.
    CountsOnly,
    /// Only the total overflows.
    TotalOnly,
    /// The total is cast to 32 bits, and the counts overflow 32 bits too.
    CountsToo,
    /// The cast gives −2³¹, as it does in C++ on x86.
    Lowest,
}

impl Mistake {
    /// `method` if the mistake can be made in it, and otherwise one in which it can.
    pub fn method(self, method: Method) -> Method {
        match (self, method) {
            (Self::Forwards | Self::Stale | Self::NoReset, _) => Method::OneRow,
            (_, Method::Recursion | Method::Memo) => self.method(Method::FullTable),
            (Self::NoOffset | Self::FiveFaces | Self::Flat, _) => method,
            (Self::Uncleared, _) | (Self::WrongRow, Method::OneRow | Method::Push) => {
                Method::TwoRows
            }
            // The rest need counts and a total.
            (_, Method::Probabilities) => Method::TwoRows,
            _ => method,
        }
    }

    /// The mistake with a method and a variant, for each different answer that it can give.
    pub(super) fn forms(self) -> impl Iterator<Item = (Self, Method, Variant)> {
        use {Method::*, Variant::*};
        let others: &[_] = match self {
            Self::Uncleared => &[(TwoRows, Guarded), (TwoRows, FromNoDice)],
            Self::NoReset => &[(OneRow, Unguarded), (OneRow, FromNoDice)],
            Self::FiveFaces => &[(OneRow, Usual), (OneRow, FirstDieOnly)],
            Self::Int32 | Self::Int64 => &[(FullTable, CountsOnly), (FullTable, TotalOnly)],
            Self::SaturatedTotal => &[(FullTable, CountsToo), (FullTable, Lowest)],
            _ => &[],
        };
        let forms = [&[(self.method(FullTable), Usual)], others].concat();
        forms.into_iter().map(move |(method, variant)| (self, method, variant))
    }
}
