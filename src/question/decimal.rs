//! A decimal number as it was typed, held exactly: `3.7` is 37/10, and no float near it.

use std::{fmt, ops::Neg};

use dashu_ratio::Relaxed;

use crate::{
    dice::MAX_SUM,
    distribution::decimal,
    language::{Message, msg},
};

/// It is no further from 0 than a sum can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal {
    /// The number, times [`UNITS_IN_ONE`].
    units: i128,
}

const UNITS_IN_ONE: i128 = 10i128.pow(Decimal::PLACES as u32);

impl Decimal {
    const PLACES: usize = 18;

    /// From digits, perhaps with a point among them.
    pub(super) fn new(digits: &str) -> Result<Self, Message> {
        let ((whole, decimals), places) =
            (digits.split_once('.').unwrap_or((digits, "")), Self::PLACES);
        if decimals.trim_end_matches('0').len() > places {
            return Err(msg!("question-places", places = places));
        }
        let units = format!("{whole}{decimals:0<places$.places$}").parse().ok();
        let number = units.map(|units| Self { units }).filter(|number| *number <= MAX_SUM.into());
        number.ok_or_else(|| msg!("question-too-large", power = MAX_SUM.ilog10()))
    }

    /// The number, where only a whole one will do.
    pub(super) fn as_whole(self) -> Result<i64, Message> {
        let is_whole = self.units % UNITS_IN_ONE == 0;
        is_whole.then_some((self.units / UNITS_IN_ONE) as i64).ok_or(msg!("question-whole"))
    }

    pub(super) fn ratio(self) -> Relaxed {
        Relaxed::from_parts(self.units.into(), UNITS_IN_ONE.unsigned_abs().into())
    }
}

impl From<i64> for Decimal {
    fn from(whole: i64) -> Self {
        Self { units: i128::from(whole) * UNITS_IN_ONE }
    }
}

impl Neg for Decimal {
    type Output = Self;

    fn neg(self) -> Self {
        Self { units: -self.units }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.units < 0 { "-" } else { "" };
        let digits = decimal::with_point(&self.units.unsigned_abs().into(), Self::PLACES);
        write!(f, "{sign}{}", decimal::trim(digits))
    }
}
