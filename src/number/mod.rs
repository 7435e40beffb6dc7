//! How numbers are written. Every screen, report, chart and lesson takes its spelling from here.
//!
//! The exact rounding underneath is in [`decimal`](crate::distribution::decimal), and in
//! [`Probability::percent`](crate::distribution::Probability::percent).

mod chances;
mod counts;
mod decimals;
mod readout;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use self::{chances::*, counts::*, decimals::*, readout::Readout, values::*};

/// Decimal places in a percentage, unless more are asked for.
pub(crate) const PLACES: usize = 2;
