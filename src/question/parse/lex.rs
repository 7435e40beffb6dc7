//! Cuts a question into words, signs and numbers, in whatever script and case it was typed.

use std::ops::Range;

use super::grammar::GRAMMAR;
use crate::language::text::narrow;

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    /// In lower-case ASCII, where it can be.
    pub text: String,
    /// Bytes of the text as it was typed.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// One of the grammar's words and signs.
    Word(usize),
    Number,
    Unknown,
}

impl Token {
    pub fn is_chinese(&self) -> bool {
        self.text.starts_with(|c| ('\u{4e00}'..='\u{9fff}').contains(&c))
    }
}

/// The tokens that bear on the meaning.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let fold = |c| if c == '’' { '\'' } else { narrow(c).to_ascii_lowercase() };
    let (starts, chars): (Vec<usize>, Vec<char>) =
        text.char_indices().map(|(start, c)| (start, fold(c))).unzip();
    let byte = |at: usize| starts.get(at).copied().unwrap_or(text.len());
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(spaces) = chars[at..].iter().position(|&c| c != ' ') {
        at += spaces;
        let (kind, length) = next(&chars[at..]);
        let text: String = chars[at..at + length].iter().collect();
        if !GRAMMAR.skipped.contains(&text.as_str()) {
            tokens.push(Token { kind, text, span: byte(at)..byte(at + length) });
        }
        at += length;
    }
    tokens
}

/// The longest token at the start of `rest`, and its length in characters.
fn next(rest: &[char]) -> (TokenKind, usize) {
    let run = |from: usize, like: fn(&char) -> bool| {
        rest.iter().skip(from).take_while(|c| like(c)).count()
    };
    let whole = run(0, char::is_ascii_digit);
    let has_point = rest.get(whole) == Some(&'.');
    let decimals = if has_point { run(whole + 1, char::is_ascii_digit) } else { 0 };
    let number = if decimals > 0 { whole + 1 + decimals } else { whole };

    let first = rest[0].to_string();
    let known = (GRAMMAR.words.range(&*first..).take_while(|(word, _)| word.starts_with(&first)))
        .filter_map(|(word, &id)| Some((TokenKind::Word(id), matched(rest, word)?)));
    let longest = known.chain([(TokenKind::Number, number)]).max_by_key(|&(_, length)| length);
    (longest.filter(|&(_, length)| length > 0))
        .unwrap_or_else(|| (TokenKind::Unknown, run(0, char::is_ascii_alphabetic).max(1)))
}

/// The length of `word` at the start of `rest`, unless it is only the start of a longer word or
/// number.
fn matched(rest: &[char], word: &str) -> Option<usize> {
    let length = word.chars().count();
    let is_there = word.chars().eq(rest.iter().copied().take(length));
    let goes_on =
        |like: fn(&char) -> bool| like(&rest[length - 1]) && rest.get(length).is_some_and(like);
    (is_there && !goes_on(char::is_ascii_alphabetic) && !goes_on(char::is_ascii_digit))
        .then_some(length)
}

/// The text with each `3,500` as one number, if there is any. The Chinese `、` groups no digits.
pub(super) fn ungrouped(text: &str, tokens: &[Token]) -> Option<String> {
    let digits = |token: &Token| token.text.chars().take_while(char::is_ascii_digit).count();
    let mut ungrouped = text.to_owned();
    for three in tokens.windows(3).rev() {
        let between = three[0].span.end..three[2].span.start;
        let could_group = (1..=3).contains(&digits(&three[0])) && digits(&three[2]) == 3;
        if could_group && matches!(&text[between.clone()], "," | "，") {
            ungrouped.replace_range(between, "");
        }
    }
    (ungrouped != text).then_some(ungrouped)
}
