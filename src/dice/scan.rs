//! Reads notation a token at a time.

use std::ops::Range;

use super::{MAX_SUM, ParseError, Parsed};
use crate::language::{Message, msg, text};

/// Says that a character has no meaning. [`advice`](super::advice) names it as it was typed.
pub const UNKNOWN: Message = Message { id: "unknown-character", args: Vec::new() };

/// The lower-case ASCII character that `c` stands for, or `c`.
pub fn fold(c: char) -> char {
    match text::narrow(c).to_ascii_lowercase() {
        // Würfel in German; дайс and кубик in Russian.
        'w' | 'д' | 'Д' | 'к' | 'К' => 'd',
        c => c,
    }
}

/// A position in some text that has been [`fold`]ed. Positions are byte offsets.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    /// The text that has not been read.
    pub fn unread(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Skips spaces, and gives the position of the next token.
    pub fn start(&mut self) -> usize {
        while self.touching(" ") {}
        self.at
    }

    /// The first character of the next token.
    pub fn peek(&self) -> Option<char> {
        self.unread().trim_start().chars().next()
    }

    /// Whether `token` comes next, after any spaces.
    pub fn sees(&self, token: &str) -> bool {
        self.unread().trim_start().starts_with(token)
    }

    /// Takes `token` if it comes next, after any spaces.
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.sees(token);
        if found {
            self.at = self.start() + token.len();
        }
        found
    }

    /// Takes the first of `tokens` that comes next.
    pub fn eat_any<'t>(&mut self, tokens: &[&'t str]) -> Option<&'t str> {
        tokens.iter().copied().find(|token| self.eat(token))
    }

    /// Takes `token` if it comes next, with no space before it.
    pub fn touching(&mut self, token: &str) -> bool {
        let found = self.unread().starts_with(token);
        self.at += if found { token.len() } else { 0 };
        found
    }

    /// Takes the digits that come next, with no space before them. There may be none.
    pub fn digits(&mut self) -> &'a str {
        let digits = self.unread().split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        self.at += digits.len();
        digits
    }

    /// Takes a whole number, if one comes next. One that is too large reads as `u64::MAX`.
    pub fn count(&mut self) -> Option<u64> {
        self.peek().filter(char::is_ascii_digit)?;
        self.start();
        Some(self.digits().parse().unwrap_or(u64::MAX))
    }

    /// Takes a whole number with an optional sign, or fails with `missing`.
    pub fn value(&mut self, missing: Message) -> Parsed<i64> {
        let start = self.start();
        let negative = self.eat("-");
        if !negative {
            self.eat("+");
        }
        let Some(size) = self.count() else {
            return Err(self.next_is_wrong(missing));
        };
        self.whole(start, msg!("whole-value"))?;
        let size = self.in_range(start, size)?;
        Ok(if negative { -size } else { size })
    }

    /// Fails with `message` if the number that began at `start` goes on after a point.
    pub fn whole(&mut self, start: usize, message: Message) -> Parsed<()> {
        if self.sees("..") || !self.touching(".") {
            return Ok(());
        }
        self.digits();
        Err(self.since(start, message))
    }

    /// The number that began at `start`, if it is no larger than a sum may be.
    pub fn in_range(&self, start: usize, size: u64) -> Parsed<i64> {
        let size = i64::try_from(size).ok().filter(|&size| size <= MAX_SUM);
        size.ok_or_else(|| self.out_of_range(start))
    }

    pub fn out_of_range(&self, start: usize) -> ParseError {
        self.since(start, msg!("out-of-range", power = MAX_SUM.ilog10()))
    }

    /// What was read since `start`, without the spaces at its end.
    pub fn span(&self, start: usize) -> Range<usize> {
        start..start + self.text[start..self.at].trim_end().len()
    }

    /// An error in what was read since `start`.
    pub fn since(&self, start: usize, message: Message) -> ParseError {
        ParseError::new(self.span(start), message)
    }

    /// An error at the next character. A character that no notation uses is [`UNKNOWN`] instead.
    pub fn next_is_wrong(&self, message: Message) -> ParseError {
        let Some(c) = self.peek() else { return ParseError::new(self.at..self.at, message) };
        let is_known = c.is_ascii_graphic() || "≤≥·×÷".contains(c);
        let start = self.text.len() - self.unread().trim_start().len();
        ParseError::new(start..start + c.len_utf8(), if is_known { message } else { UNKNOWN })
    }
}
