//! How far a printed number may lie from the exact one.
//!
//! Programs print so many places or so many figures, and many drop trailing zeros. So precision
//! belongs to the whole output: among `0.11574`, a `0.125` stands for `0.12500`.

use dashu_base::{Abs, UnsignedAbs};
use dashu_int::IBig;
use dashu_ratio::Relaxed;

use super::{
    number::{Form, Printed, power_of_ten},
    output::{EntryKind, PrintedAnswer},
};
use crate::distribution::decimal;

/// A chance is held to this many decimal places, even if fewer were printed.
const LEAST_PLACES: i32 = 2;
/// The decimal places of the chance that a percentage such as `12.50%` stands for.
const PERCENT_PLACES: i32 = 4;
/// A count with an exponent is held to this many figures, even if fewer were printed.
const LEAST_FIGURES: i32 = 2;
/// The relative error that arithmetic in doubles is allowed to gather.
const DOUBLE_ERROR: f64 = 1e-12;

/// A number that a program printed, and how far rounding may have moved it.
pub struct Approximation {
    /// None for NaN, an infinity or a division by zero.
    pub value: Option<Relaxed>,
    pub slack: Relaxed,
}

impl Approximation {
    pub fn could_be(&self, exact: &Relaxed) -> bool {
        self.value.as_ref().is_some_and(|value| (value - exact).abs() <= self.slack)
    }

    pub fn could_equal(&self, other: &Self) -> bool {
        let (Some(mine), Some(theirs)) = (&self.value, &other.value) else { return false };
        (mine - theirs).abs() <= (&self.slack).max(&other.slack) * IBig::from(2)
    }
}

#[derive(Clone, Debug)]
pub struct Precision {
    kind: EntryKind,
    /// The most digits in any entry without an exponent, and in any with one. They are kept apart
    /// because some programs use an exponent only where their places would show nothing.
    plain: Option<PrintedDigits>,
    scientific: Option<PrintedDigits>,
    relative_error: Relaxed,
    /// What any chance may be off by, however small it is. Prefix sums subtract doubles near 1,
    /// which leaves an error of their size in a far smaller result.
    absolute_error: Relaxed,
}

#[derive(Clone, Copy, Debug)]
struct PrintedDigits {
    places: i32,
    figures: i32,
}

impl PrintedDigits {
    fn of(entry: &Printed) -> Option<Self> {
        let Form::Decimal { units, places } = &entry.form else { return None };
        Some(Self { places: *places, figures: decimal::digits(&units.unsigned_abs()) as i32 })
    }

    fn most(self, other: Self) -> Self {
        Self { places: self.places.max(other.places), figures: self.figures.max(other.figures) }
    }
}

impl Precision {
    pub fn of(output: &PrintedAnswer, dice: u64) -> Self {
        let entries = || output.entries.values();
        // An output of nothing but zeros is never accepted as the rounding of small chances.
        let has_values = !entries().all(Printed::is_zero);
        let most_digits = |has_exponent: bool| {
            let is_rounded = has_values && (has_exponent || output.kind == EntryKind::Chances);
            let alike = entries().filter(|it| is_rounded && it.has_exponent() == has_exponent);
            alike.filter_map(PrintedDigits::of).reduce(PrintedDigits::most)
        };
        // Each die adds a rounding or two.
        let roundings = (dice + 1) as f64;
        let relative_error = match entries().all(could_be_single) {
            true => roundings * f64::from(f32::EPSILON),
            false => DOUBLE_ERROR,
        };
        Self {
            kind: output.kind,
            plain: most_digits(false),
            scientific: most_digits(true),
            relative_error: relative_error.try_into().unwrap_or_default(),
            absolute_error: (roundings * f64::EPSILON).try_into().unwrap_or_default(),
        }
    }

    /// The significant figures that show an entry to be wrong. None if entries must be exact.
    pub fn figures(&self) -> Option<usize> {
        self.longest().map(|digits| digits.figures as usize)
    }

    /// The value of `entry`, and the most that it may be off by.
    pub fn of_entry(&self, entry: &Printed) -> Approximation {
        let value = entry.exact();
        let slack = self.places(entry).map(|places| {
            let size = value.clone().unwrap_or_default().abs();
            half_unit(places) + size * &self.relative_error + &self.absolute_error
        });
        Approximation { value, slack: slack.unwrap_or_default() }
    }

    fn longest(&self) -> Option<PrintedDigits> {
        self.plain.into_iter().chain(self.scientific).reduce(PrintedDigits::most)
    }

    /// The last decimal place that the output would print of `entry`. None if it must be exact.
    fn places(&self, entry: &Printed) -> Option<i32> {
        let alike = if entry.has_exponent() { self.scientific } else { self.plain };
        let digits = PrintedDigits::of(entry).zip(alike).filter(|_| !entry.is_zero());
        if self.kind == EntryKind::Counts {
            return digits
                .map(|(own, most)| own.places + most.figures.max(LEAST_FIGURES) - own.figures);
        }
        let places = match (&entry.form, digits) {
            (Form::Fraction(..), _) => return None,
            // A table of percentages often gives only its small ones more places.
            (_, Some((own, _))) if entry.text.ends_with('%') && own.places >= PERCENT_PLACES => {
                own.places
            }
            (_, Some((own, most))) => most.places.min(own.places + most.figures - own.figures),
            _ => self.longest()?.places,
        };
        Some(places.max(LEAST_PLACES))
    }
}

fn half_unit(places: i32) -> Relaxed {
    power_of_ten(-places) / IBig::from(2)
}

/// Whether some 32-bit float prints as `entry`. That is rare for the 16 digits of a double.
fn could_be_single(entry: &Printed) -> bool {
    let (Some(printed), Some(digits)) = (entry.exact(), PrintedDigits::of(entry)) else {
        return true;
    };
    let nearest = Relaxed::try_from(entry.to_f64() as f32);
    nearest.is_ok_and(|nearest| (printed - nearest).abs() <= half_unit(digits.places))
}
