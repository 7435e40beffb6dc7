//! Splits source code into words and signs, so that comments and strings can't be taken for code.

use std::ops::Range;

use super::Syntax;
use crate::regex::regex;

/// Whatever is not a comment. An ordinary string ends with its line at the latest, so a stray quote
/// hides little.
const WORD: &str = r#"(?xs) (
      """ (?: \\. | . )*? (?: """ | $ ) | ''' (?: \\. | . )*? (?: ''' | $ )
    | " (?: \\. | [^"\n] )* "? | ' (?: \\. | [^'\n] )* '? | ` (?: \\. | [^`] )* `?
    | [\w\x80-\u{10ffff}]+ | \S
)"#;

/// The code of a file, without its comments.
pub struct Tokens<'a> {
    /// Each name, number, whole string, or single sign.
    pub words: Vec<&'a str>,
    /// Where in the source each word starts.
    starts: Vec<usize>,
    pub source: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn of(source: &'a str, syntax: Syntax) -> Self {
        let pattern = match syntax {
            Syntax::Python => regex!(&format!(r"#.*|{WORD}")),
            _ => regex!(&format!(r"//.*|/\*(?s:.*?)(?:\*/|$)|{WORD}")),
        };
        let words = pattern.captures_iter(source).filter_map(|found| found.get(1));
        let (words, starts) = words.map(|word| (word.as_str(), word.start())).unzip();
        Self { words, starts, source }
    }

    /// The bytes of the source that word number `index` takes up.
    pub fn span(&self, index: usize) -> Range<usize> {
        self.starts[index]..self.starts[index] + self.words[index].len()
    }

    /// Whether word number `index` is in the first column.
    pub fn starts_line(&self, index: usize) -> bool {
        let before = &self.source[..self.starts[index]];
        before.is_empty() || before.ends_with('\n')
    }

    /// The index at which these words first come in a row.
    pub fn find(&self, phrase: &[&str]) -> Option<usize> {
        self.words.windows(phrase.len()).position(|words| words == phrase)
    }

    pub fn has_balanced_braces(&self) -> bool {
        let count = |brace| self.words.iter().filter(|&&word| word == brace).count();
        count("{") == count("}")
    }

    /// The indices of the words that are outside all curly brackets.
    pub fn top_level(&self) -> impl Iterator<Item = usize> {
        let mut depth = 0;
        (0..self.words.len()).filter(move |&index| {
            depth += i32::from(self.words[index] == "{") - i32::from(self.words[index] == "}");
            depth == 0
        })
    }
}
