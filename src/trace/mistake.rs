//! The mistakes that people make, and the methods in which each can be made.

use serde::{Deserialize, Serialize};

use super::Method;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// Filling the one row from the left.
    Forwards,
    /// Reading the one row below i − 1.
    Stale,
    /// Dividing by kⁿ⁻¹.
    WrongTotal,
    /// Writing `ans[s]` for `ans[s − n]`.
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
}

impl Mistake {
    pub const ALL: [Self; 12] = [
        Self::Forwards,
        Self::Stale,
        Self::WrongTotal,
        Self::NoOffset,
        Self::Int32,
        Self::Int64,
        Self::Uncleared,
        Self::WrongRow,
        Self::SaturatedTotal,
        Self::FiveFaces,
        Self::IntegerDivision,
        Self::Flat,
    ];

    /// `method` if the mistake can be made in it, and otherwise one in which it can.
    pub fn method(self, method: Method) -> Method {
        match (self, method) {
            (Self::Forwards | Self::Stale, _) => Method::OneRow,
            (Self::NoOffset | Self::FiveFaces | Self::Flat, _) => method,
            (Self::Uncleared, _) | (Self::WrongRow, Method::OneRow) => Method::TwoRows,
            // The rest need counts and a total.
            (_, Method::Probabilities) => Method::TwoRows,
            _ => method,
        }
    }
}
