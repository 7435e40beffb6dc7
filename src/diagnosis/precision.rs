//! How far a printed chance may lie from the exact one.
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
use crate::{distribution::decimal, trace::Approximation};

/// A chance is held to this many decimal places, even if fewer were printed.
const LEAST_PLACES: i32 = 2;
/// The relative error that arithmetic in doubles is allowed to gather.
const DOUBLE_ERROR: f64 = 1e-12;

#[derive(Clone, Debug)]
pub struct Precision {
    /// The most digits in any entry without an exponent, and in any with one. They are kept apart
    /// because some programs use an exponent only where their places would show nothing.
    plain: Option<PrintedDigits>,
    scientific: Option<PrintedDigits>,
    relative_error: Relaxed,
    /// Below this, the program's floats lose digits and then become 0.
    underflow: Relaxed,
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
        // An output of nothing but zeros is never accepted as the rounding of small chances.
        let rounded =
            output.kind == EntryKind::Chances && !output.entries.values().all(Printed::is_zero);
        let [plain, scientific] = [false, true].map(|exponent| {
            let alike =
                output.entries.values().filter(|entry| rounded && entry.has_exponent() == exponent);
            alike.filter_map(PrintedDigits::of).reduce(PrintedDigits::most)
        });
        let (relative_error, underflow) = if output.entries.values().all(could_be_single) {
            // Each die adds a rounding or two.
            ((dice + 1) as f64 * f64::from(f32::EPSILON), f32::MIN_POSITIVE.into())
        } else {
            (DOUBLE_ERROR, f64::MIN_POSITIVE)
        };
        let relative_error = relative_error.try_into().unwrap_or_default();
        let underflow = underflow.try_into().unwrap_or_default();
        Self { plain, scientific, relative_error, underflow }
    }

    /// The significant figures of the longest entry. None if entries must be exact.
    pub fn figures(&self) -> Option<usize> {
        self.longest().map(|digits| digits.figures as usize)
    }

    fn longest(&self) -> Option<PrintedDigits> {
        self.plain.into_iter().chain(self.scientific).reduce(PrintedDigits::most)
    }

    /// Whether `entry` is how this output would print `exact`.
    pub fn accepts(&self, entry: &Printed, exact: &Relaxed) -> bool {
        self.of_entry(entry).could_be(exact)
    }

    pub fn of_entry(&self, entry: &Printed) -> Approximation {
        Approximation { value: entry.exact(), slack: self.slack(entry) }
    }

    /// The most that `entry` may be off by.
    pub fn slack(&self, entry: &Printed) -> Relaxed {
        let Some(rounding) = self.rounding(entry) else { return Relaxed::ZERO };
        rounding + entry.exact().unwrap_or_default().abs() * &self.relative_error + &self.underflow
    }

    /// Half a unit in the last place that the output would print of `entry`.
    fn rounding(&self, entry: &Printed) -> Option<Relaxed> {
        let alike = if entry.has_exponent() { self.scientific } else { self.plain };
        let places = match (&entry.form, PrintedDigits::of(entry).zip(alike)) {
            (Form::Fraction(..), _) => return None,
            (_, Some((own, most))) if !entry.is_zero() => {
                most.places.min(own.places + most.figures - own.figures)
            }
            _ => self.longest()?.places,
        };
        Some(half_unit(places.max(LEAST_PLACES)))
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
