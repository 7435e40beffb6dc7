//! Cuts a question into words, signs and numbers, in whatever script and case it was typed.

use std::ops::Range;

use super::words::{self, CHINESE_NUMERALS, TokenKind};
use crate::language::text::narrow;

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    /// Bytes of the text as it was typed.
    pub span: Range<usize>,
    pub follows_article: bool,
}

impl Token {
    pub fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start
    }

    /// In lower-case ASCII, where it can be.
    pub fn folded(&self, text: &str) -> String {
        text[self.span.clone()].chars().map(fold).collect()
    }
}

fn fold(c: char) -> char {
    narrow(c).to_ascii_lowercase()
}

/// The tokens that bear on the meaning.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    use TokenKind::*;

    let all = every_token(text);
    let mut kept: Vec<Token> = Vec::new();
    for (index, mut token) in all.iter().cloned().enumerate() {
        let before = all[..index].last();
        let next = all.get(index + 1).map(|next| next.kind);
        token.follows_article = before.is_some_and(|before| before.kind == Article);
        match token.kind {
            Article | Filler => continue,
            // Punctuation, as in `2, 3, or 12.`
            Comma if matches!(next, Some(Or | And | Given | Inclusive | Exclusive)) => continue,
            Point if next.is_none() => continue,
            Sum if token.folded(text) == "s"
                && before.is_some_and(|it| it.kind == Digits && it.touches(&token)) =>
            {
                token.kind = Plural;
            }
            Numeral(_)
                if CHINESE_NUMERALS.contains(&token.folded(text))
                    && !matches!(next, Some(Die | Times | Sd)) =>
            {
                token.kind = Unknown;
            }
            // `a higher number than` is one comparison.
            Than => {
                if let Some(last) = kept.last_mut()
                    && let More(sign) = last.kind
                {
                    last.kind = Compare(sign);
                    continue;
                }
            }
            _ => {}
        }
        kept.push(token);
    }
    match &kept[..] {
        [p, open, inside @ .., close]
            if [p.kind, open.kind, close.kind] == [Probability, Open, Close] =>
        {
            inside.to_vec()
        }
        _ => kept,
    }
}

fn every_token(text: &str) -> Vec<Token> {
    let (starts, chars): (Vec<usize>, Vec<char>) =
        text.char_indices().map(|(start, c)| (start, fold(c))).unzip();
    let byte = |at: usize| starts.get(at).copied().unwrap_or(text.len());
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(spaces) = chars[at..].iter().position(|&c| c != ' ') {
        at += spaces;
        let (kinds, length) = next(&chars[at..]);
        let span = byte(at)..byte(at + length);
        let token = |&kind| Token { kind, span: span.clone(), follows_article: false };
        tokens.extend(kinds.iter().map(token));
        at += length;
    }
    tokens
}

/// What the word at the start of `rest` stands for, and its length in characters.
fn next(rest: &[char]) -> (&'static [TokenKind], usize) {
    let run = |like: fn(&char) -> bool| rest.iter().take_while(|c| like(c)).count();
    let known = (words::starting_with(rest[0]).iter())
        .filter_map(|spelling| Some((&spelling.kinds[..], matched(rest, spelling.text)?)));
    match known.max_by_key(|&(_, length)| length) {
        Some(longest) => longest,
        None if rest[0].is_ascii_digit() => (&[TokenKind::Digits], run(char::is_ascii_digit)),
        None => (&[TokenKind::Unknown], run(char::is_ascii_alphabetic).max(1)),
    }
}

/// The length of `spelling` at the start of `rest`, unless it is only the start of a longer word
/// or number.
fn matched(rest: &[char], spelling: &str) -> Option<usize> {
    let mut at = 0;
    for wanted in spelling.chars() {
        at += match wanted {
            ' ' => rest[at..].iter().take_while(|&&c| c == ' ').count(),
            _ => (rest.get(at) == Some(&wanted)).then_some(1)?,
        };
    }
    let goes_on = |like: fn(&char) -> bool| like(&rest[at - 1]) && rest.get(at).is_some_and(like);
    (!goes_on(char::is_ascii_alphabetic) && !goes_on(char::is_ascii_digit)).then_some(at)
}
