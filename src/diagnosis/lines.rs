//! Splits an output into lines of numbers, and the text between them.

use super::number::{Form, MAX_DIGITS, NOT_NUMBERS, NULLS, Printed, TooLong};
use crate::{
    language::{Message, msg, text},
    regex::regex,
};

pub const MAX_NUMBERS: usize = 200_000;
/// The most columns of an error message that are quoted.
const QUOTED_COLUMNS: usize = 80;
/// A line with any of these is from the report of a crash, whose numbers are not an answer.
const SIGNS_OF_A_CRASH: [&str; 5] =
    ["Traceback (", "Error:", "Exception", " panicked at ", "#DIV/0!"];

/// A line that holds numbers. While a bracket is open, it runs on into the next.
#[derive(Default)]
pub struct ScannedLine {
    /// Counted from 1.
    pub line_number: usize,
    pub items: Vec<ScannedNumber>,
    /// What follows the last number.
    pub tail: String,
}

pub struct ScannedNumber {
    /// What lies between this number and the one before, or the start of the line.
    pub gap: String,
    pub number: Printed,
    pub in_brackets: bool,
}

impl ScannedLine {
    pub fn numbers(&self) -> Vec<Printed> {
        self.items.iter().map(|item| item.number.clone()).collect()
    }

    /// Whether the line has no words and no brackets.
    pub fn is_bare(&self) -> bool {
        let mut gaps = self.items.iter().map(|item| &item.gap).chain([&self.tail]);
        gaps.all(|gap| !gap.contains(|c: char| c.is_alphabetic() || "[{".contains(c)))
    }

    /// What all the lines that one loop prints have in common: how many numbers, and which words.
    pub fn shape(&self) -> (usize, String) {
        // After a sum and its value, a row may end in anything, such as a bar of a histogram.
        let tail = (self.items.len() == 1).then_some(&self.tail);
        let gaps = self.items.iter().map(|item| &item.gap).chain(tail);
        (self.items.len(), gaps.map(|gap| words(gap)).collect())
    }
}

/// The words of `gap` without case or plural, so that "1 way" matches "2 Ways".
pub fn words(gap: &str) -> String {
    let words = gap.split(|c: char| !c.is_alphabetic());
    words.map(|word| word.to_lowercase().trim_end_matches('s').to_owned()).collect()
}

pub fn is_ellipsis(gap: &str) -> bool {
    gap.contains("...") || gap.contains('…')
}

/// The lines of `output` that hold numbers.
pub fn scan(output: &str) -> Result<Vec<ScannedLine>, Message> {
    let (mut lines, mut scanner) = (Vec::new(), LineScanner::default());
    for (index, text) in output.lines().flat_map(|line| line.split('\r')).enumerate() {
        let (line_number, text) = (index + 1, plain(text));
        if scanner.depth == 0 {
            scanner.line = ScannedLine { line_number, ..ScannedLine::default() };
        }
        if SIGNS_OF_A_CRASH.iter().any(|sign| text.contains(sign)) {
            let quoted = text::cut(text.trim(), QUOTED_COLUMNS, "...");
            return Err(msg!("output-error", line = line_number, text = quoted));
        }
        // Java prints an array as `[D@1b6d3586`.
        if text.contains('@') && regex!(r"^\s*\[[^@]*@[[:xdigit:]]*\s*$").is_match(&text) {
            return Err(msg!("output-address", line = line_number));
        }
        let is_only_dots = text.trim().trim_matches(['.', '…', ' ']).is_empty();
        if scanner.numbers > 0 && is_only_dots && is_ellipsis(&text) {
            return Err(msg!("output-shortened", line = line_number));
        }
        scanner.read(&text, line_number)?;
        if scanner.depth == 0 && !scanner.line.items.is_empty() {
            lines.push(std::mem::take(&mut scanner.line));
        }
    }
    match scanner.depth {
        0 => Ok(lines),
        _ => Err(msg!("output-unclosed", line = scanner.line.line_number)),
    }
}

/// `line` without its colours, and with narrow punctuation.
fn plain(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let first = pieces.next();
    let shown =
        pieces.map(|piece| piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
    let shown = shown.map(|piece| piece.strip_prefix('m').unwrap_or(piece));
    first.into_iter().chain(shown).flat_map(str::chars).map(text::narrow).collect()
}

#[derive(Default)]
struct LineScanner {
    line: ScannedLine,
    /// How many brackets are open.
    depth: usize,
    numbers: usize,
}

impl LineScanner {
    fn read(&mut self, text: &str, line_number: usize) -> Result<(), Message> {
        let too_long = |TooLong| msg!("output-long-number", line = line_number, limit = MAX_DIGITS);
        let mut at = 0;
        while let Some(next) = text[at..].chars().next() {
            let rest = &text[at..];
            let word = &rest[..word_length(rest)];
            // A minus or a point just after a number or a word joins them, as in 2-12.
            let joins = "-.".contains(next)
                && text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || ".)]".contains(c));
            let number = match word {
                _ if self.is_undefined(word) => {
                    Some(Printed { text: word.into(), form: Form::Undefined })
                }
                "" | "Fraction" if !joins => Printed::leading(rest).map_err(too_long)?,
                _ => None,
            };
            if let Some(number) = number {
                at += number.text.len();
                self.push(number)?;
                continue;
            }
            match next {
                '[' | '{' => self.depth += 1,
                ']' | '}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            let taken = &rest[..word.len().max(next.len_utf8())];
            self.line.tail += taken;
            at += taken.len();
        }
        self.line.tail.push(' ');
        Ok(())
    }

    /// A null counts only in a list: Python prints a stray `None` for a function that prints.
    fn is_undefined(&self, word: &str) -> bool {
        let among = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        among(&NOT_NUMBERS) || (self.depth > 0 && among(&NULLS))
    }

    fn push(&mut self, number: Printed) -> Result<(), Message> {
        self.numbers += 1;
        if self.numbers > MAX_NUMBERS {
            return Err(msg!("output-many-numbers", limit = MAX_NUMBERS));
        }
        let gap = std::mem::take(&mut self.line.tail);
        self.line.items.push(ScannedNumber { gap, number, in_brackets: self.depth > 0 });
        Ok(())
    }
}

/// The length of the word that `text` starts with. The digits in `float64` and `3d6` are a word's.
fn word_length(text: &str) -> usize {
    let after_count = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_dice = matches!(after_count.as_bytes(), [b'd' | b'D', b'0'..=b'9', ..]);
    if is_dice || text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
    } else if text.starts_with('∞') {
        '∞'.len_utf8()
    } else {
        0
    }
}
