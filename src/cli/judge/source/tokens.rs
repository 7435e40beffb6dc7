//! Splits source code into words and signs, so that comments and strings can't be taken for code.

use std::ops::Range;

use super::Syntax;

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
        let mut tokens = Self { words: Vec::new(), starts: Vec::new(), source };
        let mut rest = source.trim_start();
        while !rest.is_empty() {
            let length = comment_length(rest, syntax).unwrap_or_else(|| {
                let length = word_length(rest);
                tokens.words.push(&rest[..length]);
                tokens.starts.push(source.len() - rest.len());
                length
            });
            rest = rest[length..].trim_start();
        }
        tokens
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

/// The length of the comment that `text` starts with, if it starts with one.
fn comment_length(text: &str, syntax: Syntax) -> Option<usize> {
    let through = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    match syntax {
        Syntax::Python => text.starts_with('#').then(|| through("\n")),
        _ if text.starts_with("//") => Some(through("\n")),
        _ => text.starts_with("/*").then(|| through("*/")),
    }
}

fn word_length(text: &str) -> usize {
    let mut quotes = ["\"\"\"", "'''", "\"", "'", "`"].into_iter();
    if let Some(quote) = quotes.find(|quote| text.starts_with(quote)) {
        return string_length(text, quote);
    }
    match text.find(|c: char| !c.is_alphanumeric() && c != '_') {
        Some(0) => text.chars().next().map_or(0, char::len_utf8),
        end => end.unwrap_or(text.len()),
    }
}

/// An ordinary string ends with its line at the latest, so a stray quote hides little.
fn string_length(text: &str, quote: &str) -> usize {
    let is_one_line = matches!(quote, "\"" | "'");
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' if is_one_line => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}
