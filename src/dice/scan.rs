//! Reads typed text a character at a time, in whatever script and case it was typed.

use std::ops::Range;

use super::{MAX_NOTATION, MAX_SUM, ParseError, Parsed};
use crate::language::{Message, msg, text};

/// The lower-case ASCII character that `c` stands for, or `c`.
pub fn fold(c: char) -> char {
    match text::narrow(c).to_ascii_lowercase() {
        // Würfel in German; дайс and кубик in Russian.
        'w' | 'д' | 'Д' | 'к' | 'К' => 'd',
        c => c,
    }
}

/// A position in some text. Positions are byte offsets into the text as it was typed.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Parsed<Self> {
        if text.len() > MAX_NOTATION {
            let message = msg!("too-long", limit = MAX_NOTATION / 1024);
            return Err(ParseError::new(0..0, message));
        }
        Ok(Self { text, at: 0 })
    }

    /// Skips spaces, and gives the position of the next token.
    pub fn start(&mut self) -> usize {
        while self.touching(" ") {}
        self.at
    }

    /// The first character of the next token.
    pub fn peek(&self) -> Option<char> {
        self.unread().chars().map(fold).find(|&c| c != ' ')
    }

    /// Whether the last character that was read, spaces aside, is `c`.
    pub fn follows(&self, c: char) -> bool {
        self.text[..self.at].chars().map(fold).rfind(|&last| last != ' ') == Some(c)
    }

    /// Whether `token` comes next, after any spaces.
    pub fn sees(&self, token: &str) -> bool {
        Self { ..*self }.eat(token)
    }

    /// Takes `token` if it comes next, after any spaces.
    pub fn eat(&mut self, token: &str) -> bool {
        let before = self.at;
        self.start();
        let found = self.touching(token);
        if !found {
            self.at = before;
        }
        found
    }

    /// Takes the first of `tokens` that comes next.
    pub fn eat_any<'t>(&mut self, tokens: &[&'t str]) -> Option<&'t str> {
        tokens.iter().copied().find(|token| self.eat(token))
    }

    /// The text that has not been read.
    pub fn unread(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Takes `token` if it comes next, with no space before it.
    pub fn touching(&mut self, token: &str) -> bool {
        let mut rest = self.unread().chars();
        let found = token.chars().all(|c| rest.next().map(fold) == Some(c));
        if found {
            self.at = self.text.len() - rest.as_str().len();
        }
        found
    }

    /// Takes the digits that come next, with no space before them. There may be none.
    pub fn digits(&mut self) -> String {
        let digits: String =
            self.unread().chars().map(fold).take_while(char::is_ascii_digit).collect();
        self.touching(&digits);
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
        start..start + self.text[start..self.at].trim_end_matches(|c| fold(c) == ' ').len()
    }

    /// An error in what was read since `start`.
    pub fn since(&self, start: usize, message: Message) -> ParseError {
        ParseError::new(self.span(start), message)
    }

    /// An error at the next character. A character that no notation uses is named instead.
    pub fn next_is_wrong(&self, message: Message) -> ParseError {
        let next = self.unread().char_indices().find(|&(_, c)| fold(c) != ' ');
        let Some((spaces, c)) = next else { return ParseError::new(self.at..self.at, message) };
        let is_known = fold(c).is_ascii_graphic() || "≤≥·×÷".contains(c);
        let start = self.at + spaces;
        ParseError::new(start..start + c.len_utf8(), if is_known { message } else { unknown(c) })
    }

    /// An error that names the next character as one that has no meaning here.
    pub fn next_is_unknown(&self) -> ParseError {
        self.next_is_wrong(unknown(self.unread().chars().find(|&c| fold(c) != ' ').unwrap_or(' ')))
    }
}

/// Names a character. Its code tells it apart from any that look like it.
fn unknown(c: char) -> Message {
    let name = match c {
        _ if c.is_ascii_graphic() => format!("‘{c}’"),
        _ if text::is_control(c) => format!("U+{:04X}", c as u32),
        _ => format!("‘{c}’ (U+{:04X})", c as u32),
    };
    msg!("unknown-character", character = name)
}
