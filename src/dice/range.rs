//! A question about the sum: `7`, `<300`, `>=10`, `5..9`.

use std::{ops::RangeInclusive, str::FromStr};

use super::{
    ParseError,
    scan::{Parsed, Scanner},
};
use crate::language::msg;

/// Which sums are asked about.
///
/// `Below(300)` and `AtMost(299)` hold the same sums, but the normal curve tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SumRange {
    Exactly(i64),
    AtLeast(i64),
    AtMost(i64),
    Above(i64),
    Below(i64),
    Between(i64, i64),
}

impl SumRange {
    /// The sums from one to the other, in either order.
    pub fn spanning(a: i64, b: i64) -> Self {
        if a == b { Self::Exactly(a) } else { Self::Between(a.min(b), a.max(b)) }
    }

    pub fn sums(self) -> RangeInclusive<i64> {
        match self {
            Self::Exactly(sum) => sum..=sum,
            Self::AtLeast(sum) => sum..=i64::MAX,
            Self::AtMost(sum) => i64::MIN..=sum,
            Self::Above(sum) => sum.saturating_add(1)..=i64::MAX,
            Self::Below(sum) => i64::MIN..=sum.saturating_sub(1),
            Self::Between(low, high) => low..=high,
        }
    }

    /// The sums from this lower bound to that upper one, if they are such bounds and have any.
    pub fn and(self, upper: Self) -> Option<Self> {
        let bounds = matches!(self, Self::AtLeast(_) | Self::Above(_))
            && matches!(upper, Self::AtMost(_) | Self::Below(_));
        let (low, high) = (*self.sums().start(), *upper.sums().end());
        (bounds && low <= high).then(|| Self::spanning(low, high))
    }

    /// The numbers at its ends as they are written, whether or not they belong to it.
    pub fn written(self) -> (Option<i64>, Option<i64>) {
        match self {
            Self::Exactly(sum) => (Some(sum), Some(sum)),
            Self::AtLeast(sum) | Self::Above(sum) => (Some(sum), None),
            Self::AtMost(sum) | Self::Below(sum) => (None, Some(sum)),
            Self::Between(low, high) => (Some(low), Some(high)),
        }
    }

    /// The question as it goes inside `P( )`, with `sum` as the name of the sum.
    pub fn formula(self, sum: &str) -> String {
        match self {
            Self::Exactly(n) => format!("{sum} = {n}"),
            Self::AtLeast(n) => format!("{sum} ≥ {n}"),
            Self::AtMost(n) => format!("{sum} ≤ {n}"),
            Self::Above(n) => format!("{sum} > {n}"),
            Self::Below(n) => format!("{sum} < {n}"),
            Self::Between(low, high) => format!("{low} ≤ {sum} ≤ {high}"),
        }
    }
}

impl FromStr for SumRange {
    type Err = ParseError;

    fn from_str(text: &str) -> Parsed<Self> {
        let mut scanner = Scanner::new(text)?;
        let question = question(&mut scanner)?;
        match scanner.peek() {
            None => Ok(question),
            Some(_) => Err(scanner.next_is_wrong(msg!("question-form"))),
        }
    }
}

fn question(scanner: &mut Scanner) -> Parsed<SumRange> {
    let mut eat_any = |signs: &[&str]| signs.iter().any(|sign| scanner.eat(sign));
    let form: Option<fn(i64) -> SumRange> = if eat_any(&[">=", "=>", "≥", "⩾", "≧"]) {
        Some(SumRange::AtLeast)
    } else if eat_any(&["<=", "=<", "≤", "⩽", "≦", "..=", ".."]) {
        Some(SumRange::AtMost)
    } else if eat_any(&[">"]) {
        Some(SumRange::Above)
    } else if eat_any(&["<"]) {
        Some(SumRange::Below)
    } else if eat_any(&["==", "="]) {
        Some(SumRange::Exactly)
    } else {
        None
    };
    let start = scanner.start();
    let low = scanner.value(msg!("question-form"))?;
    if let Some(form) = form {
        return Ok(form(low));
    }
    if scanner.eat("+") {
        return Ok(SumRange::AtLeast(low));
    }
    let dots = ["..=", "...", "..", "…"].iter().any(|dots| scanner.eat(dots));
    if dots && scanner.peek().is_none() {
        return Ok(SumRange::AtLeast(low));
    }
    if !(dots || scanner.eat("-") || scanner.eat("~")) {
        return Ok(SumRange::Exactly(low));
    }
    match scanner.value(msg!("question-form"))? {
        high if high < low => {
            Err(scanner.since(start, msg!("range-backwards", low = high, high = low)))
        }
        high => Ok(SumRange::spanning(low, high)),
    }
}

impl std::fmt::Display for SumRange {
    /// As it is typed in a question.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Exactly(sum) => write!(f, "{sum}"),
            Self::AtLeast(sum) => write!(f, ">={sum}"),
            Self::AtMost(sum) => write!(f, "<={sum}"),
            Self::Above(sum) => write!(f, ">{sum}"),
            Self::Below(sum) => write!(f, "<{sum}"),
            Self::Between(low, high) => write!(f, "{low}..{high}"),
        }
    }
}
