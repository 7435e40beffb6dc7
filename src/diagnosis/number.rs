//! A number as a program printed it.

use dashu_int::{IBig, UBig};
use dashu_ratio::Relaxed;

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
        let mut rest = Unread(text);
        let form = if rest.skip("Fraction(") { rest.python_fraction()? } else { rest.number()? };
        Ok(form.map(|form| Self { text: text[..text.len() - rest.0.len()].into(), form }))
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

/// The text that is still to be read.
#[derive(Clone, Copy)]
struct Unread<'a>(&'a str);

impl<'a> Unread<'a> {
    /// Moves past `prefix`, if the text starts with it.
    fn skip(&mut self, prefix: &str) -> bool {
        self.0.strip_prefix(prefix).map(|rest| self.0 = rest).is_some()
    }

    /// Moves past `sign`, if it comes next or after one space.
    fn skip_spaced(&mut self, sign: &str) -> bool {
        let mut ahead = *self;
        ahead.skip(" ");
        let found = ahead.skip(sign);
        if found {
            *self = ahead;
        }
        found
    }

    fn digits(&mut self) -> Result<&'a str, TooLong> {
        let digits;
        (digits, self.0) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        if digits.len() > MAX_DIGITS { Err(TooLong) } else { Ok(digits) }
    }

    /// The digits after `sign` and any spaces. If either is missing, the position stays as it was.
    fn denominator(&mut self, sign: &str) -> Result<Option<UBig>, TooLong> {
        let mut ahead = *self;
        if !ahead.skip_spaced(sign) {
            return Ok(None);
        }
        ahead.0 = ahead.0.trim_start();
        Ok(ahead.digits()?.parse().ok().inspect(|_| *self = ahead))
    }

    fn exponent(&mut self) -> Result<Option<i32>, TooLong> {
        let mut ahead = *self;
        if !ahead.skip("e") && !ahead.skip("E") {
            return Ok(None);
        }
        let sign = if !ahead.skip("+") && ahead.skip("-") { -1 } else { 1 };
        match ahead.digits()? {
            "" => Ok(None),
            digits => {
                *self = ahead;
                let size = digits.parse().ok().filter(|&size: &i32| size <= MAX_DIGITS as i32);
                size.map(|size| Some(sign * size)).ok_or(TooLong)
            }
        }
    }

    fn number(&mut self) -> Result<Option<Form>, TooLong> {
        let sign = if self.skip("-") { "-" } else { "" };
        let whole = self.digits()?;
        let point = !self.0.starts_with("..") && self.skip(".");
        let decimals = self.digits()?;
        let Ok(units) = format!("{sign}{whole}{decimals}").parse::<IBig>() else { return Ok(None) };
        let exponent = self.exponent()?;
        let percent = self.skip_spaced("%");
        if !decimals.is_empty() || exponent.is_some() || percent {
            let places = decimals.len() as i32 - exponent.unwrap_or(0) + 2 * i32::from(percent);
            return Ok(Some(Form::Decimal { units, places }));
        }
        let below = if point { None } else { self.denominator("/")? };
        Ok(Some(match below {
            Some(below) => fraction(units, below),
            None => Form::Whole(units),
        }))
    }

    /// The rest of `Fraction(1, 36)`.
    fn python_fraction(&mut self) -> Result<Option<Form>, TooLong> {
        let Some(Form::Whole(above)) = self.number()? else { return Ok(None) };
        Ok(self.denominator(",")?.filter(|_| self.skip(")")).map(|below| fraction(above, below)))
    }
}

fn fraction(above: IBig, below: UBig) -> Form {
    if below.is_zero() { Form::Undefined } else { Form::Fraction(above, below) }
}
