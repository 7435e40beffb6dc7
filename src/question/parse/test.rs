//! Reads a test of a number.
//!
//! ```text
//! test  := range | "!=" NUMBER | "even" | "odd" | "prime" | "composite" | "square"
//!        | "multiple of" NUMBER | "factor of" NUMBER
//! range := [SIGN] NUMBER | NUMBER ("+" | "-" | "or more" | "or less")
//!        | [NUMBER] ".." [NUMBER] | ["from"] NUMBER ("to" | "-") NUMBER
//!        | "between" NUMBER "and" NUMBER ("inclusive" | "exclusive")
//!        | NUMBER SIGN "x" [SIGN NUMBER]
//! ```

use super::{
    QuestionParser, ambiguity,
    words::TokenKind::{self, *},
};
use crate::{
    dice::{MAX_SUM, ParseError, Parsed, SumRange},
    language::msg,
    question::{Decimal, Sign, Test},
};

/// A comparison as it was written. Only an average may be compared with decimals.
pub(super) enum TypedBounds {
    In(SumRange<Decimal>),
    Not(Decimal),
}

impl QuestionParser<'_> {
    pub(super) fn test(&mut self) -> Parsed<Test> {
        let start = self.at;
        if let Some(Property(test)) = self.peek(0) {
            self.at += 1;
            return Ok(test);
        }
        let test = if self.eat(MultipleOf) {
            let of = self.number()?.whole();
            self.eat(DividesAfter);
            self.check_one_divisor(start)?;
            Test::Multiple(of)
        } else if self.eat(FactorOf) {
            Test::Factor(self.number()?.whole())
        } else {
            match self.bounds()? {
                TypedBounds::In(SumRange::Exactly(of)) if self.eat(MultipleAfter) => {
                    Test::Multiple(of.whole())
                }
                TypedBounds::In(SumRange::Exactly(of)) if self.eat(FactorAfter) => {
                    Test::Factor(of.whole())
                }
                TypedBounds::In(range) => Test::In(range.map(Decimal::whole)),
                TypedBounds::Not(number) => Test::Not(number.whole()),
            }
        };
        match test {
            Test::Multiple(..=0) | Test::Factor(..=0) => {
                Err(self.wrong(start, msg!("question-multiple")))
            }
            Test::In(range @ SumRange::Inside(_)) if range.sums().is_empty() => {
                Err(self.wrong(start, msg!("question-chain")))
            }
            test => Ok(test),
        }
    }

    /// Refuses `divisible by 2 or 3`, whose 3 would be read as a sum. A bare `multiple of 2 or 3`
    /// has always meant that, so it is let through.
    fn check_one_divisor(&self, start: usize) -> Parsed<()> {
        let word = &self.tokens[start];
        let is_bare = !word.follows_article && word.folded(self.text).starts_with("multiple");
        if !is_bare && self.sees(&[Or, And, Comma]) && self.sees_number(1) && self.commas_join {
            return Err(self.wrong(start, msg!("question-one-divisor")));
        }
        Ok(())
    }

    pub(super) fn sees_test(&self) -> bool {
        self.sees_number(0)
            || self.sees_property()
            || matches!(self.peek(0), Some(Compare(_) | Than | Dots | From | Between | Exclusive))
    }

    pub(super) fn sees_property(&self) -> bool {
        matches!(self.peek(0), Some(Property(_) | MultipleOf | FactorOf))
    }

    pub(super) fn sees_number(&self, ahead: usize) -> bool {
        matches!(self.peek(ahead), Some(Digits | Numeral(_) | Minus | Plus))
            || (self.reads_decimals && self.peek(ahead) == Some(Point))
    }

    pub(super) fn bounds(&mut self) -> Parsed<TypedBounds> {
        let start = self.at;
        if let Some(Compare(sign)) = self.peek(0) {
            self.at += 1;
            self.eat(Is);
            return Ok(compared(sign, self.number()?));
        }
        if self.eat(Than) {
            let number = self.number()?;
            return Ok(compared(self.more_or_less()?, number));
        }
        if self.eat(Dots) {
            return Ok(TypedBounds::In(SumRange::AtMost(self.number()?)));
        }
        let is_strict = self.eat(Exclusive);
        let is_between = self.eat(Between);
        if is_strict || is_between || self.eat(From) {
            let low = self.number()?;
            if !self.eat_any(&[And, Sum, To, Dots, Minus]) {
                return Err(self.next_is_wrong(msg!("question-number")));
            }
            let ends = if is_strict { Some(Exclusive) } else { (!is_between).then_some(Inclusive) };
            return self.upper_end(start, low, ends);
        }
        if !self.sees_number(0) {
            return Err(self.next_is_wrong(msg!("question-expected")));
        }
        let number = self.number()?;
        self.after_number(start, number)
    }

    /// The `大` of `比5大`.
    pub(super) fn more_or_less(&mut self) -> Parsed<Sign> {
        let Some(More(sign)) = self.peek(0) else {
            return Err(self.next_is_wrong(msg!("question-expected")));
        };
        self.at += 1;
        Ok(sign)
    }

    /// The rest of a range that starts with a number.
    fn after_number(&mut self, start: usize, number: Decimal) -> Parsed<TypedBounds> {
        let is_open = !self.sees_number(1);
        if self.eat(Plus) || (is_open && self.eat(Dots)) {
            return Ok(TypedBounds::In(SumRange::AtLeast(number)));
        }
        if is_open && self.eat(Minus) {
            return Ok(TypedBounds::In(SumRange::AtMost(number)));
        }
        if let Some(sign) = self.attempt(Self::or_more) {
            return Ok(compared(sign.or_equal(), number));
        }
        // Some books count 10 as `10以上`, and some don't.
        if let Some(More(sign)) = self.peek(0) {
            self.at += 1;
            let readings = [sign.or_equal(), sign].map(|sign| format!("{sign}{number}"));
            return Err(self.ends_unclear(start, readings));
        }
        if let (Some(Compare(sign)), Some(Sum | Average)) = (self.peek(0), self.peek(1))
            && (self.peek(1) == Some(Sum) || self.reads_decimals)
        {
            self.at += 2;
            return self.chain(start, compared(sign.turned(), number));
        }
        let past_number = self.peek_past(|kind| matches!(kind, And | Sum | Digits | Minus | Point));
        let is_between = self.sees(&[And, Sum]) && past_number == Some(BetweenAfter);
        if self.eat_any(&[Dots, To, Minus]) || (is_between && self.eat_any(&[And, Sum])) {
            return self.upper_end(start, number, Some(Inclusive));
        }
        Ok(TypedBounds::In(SumRange::Exactly(number)))
    }

    /// The last two words of `10 or more`. In `7 or above 9`, they begin another test.
    fn or_more(&mut self) -> Option<Sign> {
        self.eat_any(&[Or, And]).then_some(())?;
        let token = self.tokens.get(self.at)?;
        let is_word = token.folded(self.text).chars().all(|c| c.is_ascii_alphabetic());
        self.at += 1;
        match token.kind {
            More(sign) => Some(sign),
            Compare(sign @ (Sign::Above | Sign::Below)) if is_word => {
                (!self.sees_number(0) && !self.sees(&[Is])).then_some(sign)
            }
            _ => None,
        }
    }

    /// The rest of a range with two ends. `ends` is what the words so far say of them, if anything.
    fn upper_end(
        &mut self,
        start: usize,
        low: Decimal,
        ends: Option<TokenKind>,
    ) -> Parsed<TypedBounds> {
        let high = self.number()?;
        if high < low {
            return Err(self.wrong(start, msg!("range-backwards", low = high, high = low)));
        }
        let ends = if self.eat(BetweenAfter) { None } else { ends };
        let range = match self.attempt(|parser| parser.ends([low, high])).or(ends) {
            Some(Inclusive) => Some(SumRange::spanning(low, high)),
            Some(_) => SumRange::Above(low).and(SumRange::Below(high)),
            None => {
                let readings = [format!("{low}..{high}"), format!("{low}<x<{high}")];
                return Err(self.ends_unclear(start, readings));
            }
        };
        range.map(TypedBounds::In).ok_or_else(|| self.wrong(start, msg!("question-chain")))
    }

    /// `inclusive`, `(exclusive)` or `（含5和9）`.
    fn ends(&mut self, [low, high]: [Decimal; 2]) -> Option<TokenKind> {
        let is_bracketed = self.eat(Open);
        let ends = self.peek(0).filter(|kind| matches!(kind, Inclusive | Exclusive))?;
        self.at += 1;
        if is_bracketed && self.sees_number(0) {
            let names_both = self.number().ok()? == low
                && self.eat_any(&[And, Sum, Comma])
                && self.number().ok()? == high;
            names_both.then_some(())?;
        }
        (!is_bracketed || self.eat(Close)).then_some(ends)
    }

    /// Refuses a range that may or may not hold its ends, with the spellings for each.
    fn ends_unclear(&self, start: usize, readings: [String; 2]) -> ParseError {
        let span = self.since(start);
        let [with, without] =
            readings.map(|reading| ambiguity::respelled(self.text, [(span.clone(), reading)]));
        ParseError::new(span, msg!("question-ends", with = with, without = without))
    }

    /// What may follow the `5<x` of `5<x<9`.
    fn chain(&mut self, start: usize, first: TypedBounds) -> Parsed<TypedBounds> {
        let Some(Compare(sign)) = self.peek(0) else { return Ok(first) };
        self.at += 1;
        let both = match (first, compared(sign, self.number()?)) {
            (TypedBounds::In(first), TypedBounds::In(second)) => {
                first.and(second).or(second.and(first))
            }
            _ => None,
        };
        both.map(TypedBounds::In).ok_or_else(|| self.wrong(start, msg!("question-chain")))
    }

    /// Runs `read` with decimals allowed.
    pub(super) fn with_decimals<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.reads_decimals = true;
        let found = read(self);
        self.reads_decimals = false;
        found
    }

    pub(super) fn number(&mut self) -> Parsed<Decimal> {
        let start = self.at;
        if let Some(Numeral(number)) = self.peek(0) {
            self.at += 1;
            return Ok(number.into());
        }
        let is_negative = self.eat(Minus);
        if !is_negative {
            self.eat(Plus);
        }
        let whole = self.digits();
        let decimals = match self.sees(&[Point]) && (whole.is_some() || self.reads_decimals) {
            true => {
                self.at += 1;
                self.digits().or(Some(String::new()))
            }
            false => None,
        };
        if decimals.is_some() && !self.reads_decimals {
            return Err(self.wrong(start, msg!("question-whole")));
        }
        let [whole, decimals] = [whole, decimals].map(Option::unwrap_or_default);
        if whole.is_empty() && decimals.is_empty() {
            return Err(self.next_is_wrong(msg!("question-number")));
        }
        if decimals.trim_end_matches('0').len() > Decimal::PLACES {
            return Err(self.wrong(start, msg!("question-places", places = Decimal::PLACES)));
        }
        let too_large = || self.wrong(start, msg!("question-too-large", power = MAX_SUM.ilog10()));
        Decimal::new(is_negative, &whole, &decimals).ok_or_else(too_large)
    }

    fn digits(&mut self) -> Option<String> {
        self.eat(Digits).then(|| self.tokens[self.at - 1].folded(self.text))
    }
}

fn compared(sign: Sign, number: Decimal) -> TypedBounds {
    TypedBounds::In(match sign {
        Sign::Unequal => return TypedBounds::Not(number),
        Sign::Equal => SumRange::Exactly(number),
        Sign::AtLeast => SumRange::AtLeast(number),
        Sign::AtMost => SumRange::AtMost(number),
        Sign::Above => SumRange::Above(number),
        Sign::Below => SumRange::Below(number),
    })
}
