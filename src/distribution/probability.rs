//! An exact chance.

use std::fmt;

use dashu_base::Gcd;
use dashu_int::UBig;

use super::decimal;
use crate::count::log2;

/// A percentage with this many places, such as `0.00012%`, is no wider than one with an exponent.
const MOST_PLACES: usize = 5;

/// So many ways out of so many, exactly. It displays as a reduced fraction.
///
/// ```
/// use dicescope::distribution::Distribution;
///
/// let no_heads = Distribution::of(&"5d{0,1}".parse()?)?.probability(0..=0);
/// assert_eq!(no_heads.to_string(), "1/32");
/// assert_eq!((no_heads.ways(), no_heads.total()), ("1".into(), "32".into()));
/// assert_eq!(no_heads.to_f64(), 0.03125);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Probability {
    pub(crate) ways: UBig,
    pub(crate) total: UBig,
}

impl Probability {
    /// The ways in which the event happens, in decimal digits.
    pub fn ways(&self) -> String {
        self.ways.to_string()
    }

    /// The ways in which anything happens, in decimal digits.
    pub fn total(&self) -> String {
        self.total.to_string()
    }

    /// The nearest `f64`, which is 0 for a small enough chance.
    pub fn to_f64(&self) -> f64 {
        let ratio = dashu_ratio::Relaxed::from_parts(self.ways.clone().into(), self.total.clone());
        ratio.to_f64().value()
    }

    /// A logarithm, for placing pixels. It has no underflow.
    pub(crate) fn log10(&self) -> f64 {
        (log2(&self.ways) - log2(&self.total)) * 2f64.log10()
    }

    pub(crate) fn complement(&self) -> Self {
        Self { ways: &self.total - &self.ways, total: self.total.clone() }
    }

    pub(crate) fn reduced(&self) -> Self {
        let common = (&self.ways).gcd(&self.total);
        Self { ways: &self.ways / &common, total: &self.total / &common }
    }

    /// For people: `12.50%`, `0.0033%` or `3.34e-7%`. What is possible never reads as 0, nor what is
    /// uncertain as 100%.
    pub(crate) fn percent(&self, places: usize) -> String {
        if self.ways.is_zero() {
            return "0%".into();
        }
        if self.ways == self.total {
            return "100%".into();
        }
        let units = decimal::round(&self.ways, &self.total, places as i64 + 2);
        // At the usual places or more, a small chance keeps two significant digits.
        let fewest_units: u8 = if places < 2 { 1 } else { 10 };
        if units < fewest_units.into() {
            self.small_percent(places) + "%"
        } else if units == UBig::from(10u8).pow(places + 2) {
            format!(">{}%", decimal::with_point(&(units - 1u8), places))
        } else {
            decimal::with_point(&units, places) + "%"
        }
    }

    /// The figures of a percentage that is too small for so many places: `0.0033` or `3.34e-7`.
    fn small_percent(&self, places: usize) -> String {
        let hundredfold = &self.ways * 100u8;
        let units = |places: usize| decimal::round(&hundredfold, &self.total, places as i64);
        match (places + 1..=MOST_PLACES).find(|&places| units(places) >= 10u8.into()) {
            Some(places) => decimal::with_point(&units(places), places),
            None => decimal::scientific(&hundredfold, &self.total, places.max(2) + 1),
        }
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { ways, total } = self.reduced();
        if total.is_one() { write!(f, "{ways}") } else { write!(f, "{ways}/{total}") }
    }
}
