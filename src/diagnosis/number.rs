//! A number as a program printed it.

use dashu_int::{IBig, UBig};
use dashu_ratio::Relaxed;

use crate::regex::regex;

/// How programs print the result of a division by zero.
pub const NOT_NUMBERS: [&str; 4] = ["nan", "inf", "infinity", "∞"];
/// How they print an entry that was never written.
pub const NULLS: [&str; 4] = ["none", "null", "nil", "undefined"];
/// The most digits in a number, and its largest exponent.
pub const MAX_DIGITS: usize = 9999;

#[derive(Clone, Debug, PartialEq)]
pub struct Printed {
    pub text: String,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// Digits alone.
    Whole(IBig),
    /// `units` × 10^−`places`, written with a point, an exponent or a percent sign.
    Decimal {
        units: IBig,
        places: i32,
    },
    Fraction(IBig, UBig),
    /// NaN, infinity, a fraction over zero, or a null in a list.
    Undefined,
}

/// A number has more than [`MAX_DIGITS`], or a larger exponent.
pub struct TooLong;

pub fn power_of_ten(exponent: i32) -> Relaxed {
    let power = UBig::from(10u8).pow(exponent.unsigned_abs() as usize);
    if exponent < 0 { Relaxed::from_parts(IBig::ONE, power) } else { power.into() }
}

impl Printed {
    /// The number that `text` starts with, if any. Its `text` is the part that was read.
    pub fn leading(text: &str) -> Result<Option<Self>, TooLong> {
        let pattern = match text.as_bytes() {
            [b'F', ..] => regex!(r"^Fraction\((?<whole>-?\d+) ?,\s*(?<below>\d+)\)"),
            [b'0'..=b'9' | b'-' | b'.', ..] => regex!(
                r"(?x) ^ (?<whole> -?\d* )
                (?: \ ?/\s* (?<below> \d+ )
                  | (?: \. (?<decimals> \d* ) )? (?: [eE] (?<exponent> [-+]?\d+ ) )? (?<percent> \ ?% )?
                )"
            ),
            _ => return Ok(None),
        };
        let Some(found) = pattern.captures(text) else { return Ok(None) };
        let [whole, below, decimals, exponent, percent] =
            ["whole", "below", "decimals", "exponent", "percent"]
                .map(|name| found.name(name).map_or("", |part| part.as_str()));
        let parts = [whole.trim_start_matches('-'), below, decimals];
        if parts.iter().any(|digits| digits.len() > MAX_DIGITS) {
            return Err(TooLong);
        }
        let Ok(units) = [whole, decimals].concat().parse() else { return Ok(None) };
        let form = match (below.parse::<UBig>(), [decimals, exponent, percent]) {
            (Ok(below), _) if below.is_zero() => Form::Undefined,
            (Ok(below), _) => Form::Fraction(units, below),
            (_, ["", "", ""]) => Form::Whole(units),
            _ => {
                let exponent = if exponent.is_empty() { Some(0) } else { exponent.parse().ok() };
                let exponent = exponent.filter(|it: &i32| it.unsigned_abs() as usize <= MAX_DIGITS);
                let places = decimals.len() as i32 + if percent.is_empty() { 0 } else { 2 };
                Form::Decimal { units, places: places - exponent.ok_or(TooLong)? }
            }
        };
        // The first point of `1...` is not the number's.
        let is_in_dots = found[0].ends_with('.') && text[found[0].len()..].starts_with('.');
        Ok(Some(Self { text: text[..found[0].len() - usize::from(is_in_dots)].into(), form }))
    }

    pub fn exact(&self) -> Option<Relaxed> {
        match &self.form {
            Form::Whole(whole) => Some(whole.clone().into()),
            Form::Decimal { units, places } => Some(power_of_ten(-places) * units),
            Form::Fraction(top, bottom) => Some(Relaxed::from_parts(top.clone(), bottom.clone())),
            Form::Undefined => None,
        }
    }

    /// The value of a number that could be a count: `36`, or `36.0` from a float.
    pub fn count(&self) -> Option<IBig> {
        let exact = self.exact().filter(|_| !matches!(self.form, Form::Fraction(..)))?;
        (exact.numerator() % exact.denominator()).is_zero().then(|| exact.trunc())
    }

    /// The value of a number that could be a sum.
    pub fn label(&self) -> Option<i64> {
        self.count().and_then(|count| count.try_into().ok())
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.form, Form::Whole(_))
    }

    pub fn has_exponent(&self) -> bool {
        self.text.contains(['e', 'E'])
    }

    pub fn is_zero(&self) -> bool {
        self.exact().is_some_and(|exact| exact.is_zero())
    }

    pub fn is_null(&self) -> bool {
        NULLS.iter().any(|null| self.text.eq_ignore_ascii_case(null))
    }

    pub fn to_f64(&self) -> f64 {
        self.exact().map_or(f64::NAN, |exact| exact.to_f64().value())
    }

    /// The same digits, taken as a percentage.
    pub fn percent(self) -> Self {
        let form = match self.form {
            Form::Whole(units) => Form::Decimal { units, places: 2 },
            Form::Decimal { units, places } => Form::Decimal { units, places: places + 2 },
            other => other,
        };
        Self { form, ..self }
    }
}
