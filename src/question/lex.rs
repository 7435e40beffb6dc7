//! Cuts a question into words, signs and numbers, in whatever script and case it was typed.

use std::ops::Range;

use super::Subject;
use crate::{
    dice::ParseError,
    language::{Message, text::narrow},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Digits,
    Of(Subject),
    Compare(Sign),
    Given,
    Or,
    Comma,
    And,
    Not,
    Open,
    Close,
    Even,
    Odd,
    Prime,
    /// Before its number.
    MultipleOf,
    /// After its number, as Chinese has it.
    Multiples,
    Same,
    Different,
    Dots,
    /// Joins two numbers as dots do, but leaves no end open.
    To,
    Plus,
    Minus,
    Point,
    Percent,
    /// Adds nothing to the percentage after it.
    Central,
    /// Adds nothing to the subject before it.
    Is,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Equal,
    Unequal,
    AtLeast,
    AtMost,
    Above,
    Below,
}

impl Sign {
    /// The sign that says the same with its two sides swapped.
    pub fn turned(self) -> Self {
        match self {
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::AtLeast,
            Self::Above => Self::Below,
            Self::Below => Self::Above,
            Self::Equal | Self::Unequal => self,
        }
    }
}

/// The longest spelling that fits is taken. A space in one stands for any number of them.
const SPELLINGS: &[(TokenKind, &[&str])] = &[
    (TokenKind::Of(Subject::Sum), &["sum", "x", "s", "点数和", "总和", "和"]),
    (TokenKind::Of(Subject::Any), &["any", "at least one", "有", "任一", "至少有一个", "至少一个"]),
    (TokenKind::Of(Subject::All), &["all", "全部", "都"]),
    (TokenKind::Of(Subject::First), &["first", "第一个", "首个"]),
    (TokenKind::Compare(Sign::Equal), &["=", "==", "exactly", "等于", "恰好"]),
    (TokenKind::Compare(Sign::Unequal), &["!=", "<>", "≠", "不等于"]),
    (
        TokenKind::Compare(Sign::AtLeast),
        &[">=", "=>", "≥", "⩾", "≧", "at least", "至少", "大于等于"],
    ),
    (TokenKind::Compare(Sign::AtMost), &["<=", "=<", "≤", "⩽", "≦", "at most", "至多", "小于等于"]),
    (TokenKind::Compare(Sign::Above), &[">", "above", "more than", "greater than", "大于"]),
    (TokenKind::Compare(Sign::Below), &["<", "below", "less than", "小于"]),
    (TokenKind::Given, &["given", "|", "已知"]),
    (TokenKind::Or, &["or", "或", "或者"]),
    (TokenKind::Comma, &[","]),
    (TokenKind::And, &["and", "且", "并且"]),
    (TokenKind::Not, &["not", "非"]),
    (TokenKind::Open, &["("]),
    (TokenKind::Close, &[")"]),
    (TokenKind::Even, &["even", "偶数"]),
    (TokenKind::Odd, &["odd", "奇数"]),
    (TokenKind::Prime, &["prime", "质数", "素数"]),
    (TokenKind::MultipleOf, &["multiple of"]),
    (TokenKind::Multiples, &["的倍数"]),
    (TokenKind::Same, &["same", "doubles", "all match", "相同", "全部相同", "对子"]),
    (TokenKind::Different, &["different", "all differ", "不同", "互不相同"]),
    (TokenKind::Dots, &["..", "...", "..=", "…"]),
    (TokenKind::To, &["~", "to", "到"]),
    (TokenKind::Plus, &["+"]),
    (TokenKind::Minus, &["-"]),
    (TokenKind::Point, &["."]),
    (TokenKind::Percent, &["%"]),
    (TokenKind::Central, &["central", "中间"]),
    (TokenKind::Is, &["is", "是", "为"]),
];

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    /// Bytes of the text as it was typed.
    pub span: Range<usize>,
}

impl Token {
    pub fn error(&self, message: Message) -> ParseError {
        ParseError::new(self.span.clone(), message)
    }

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

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let (starts, chars): (Vec<usize>, Vec<char>) =
        text.char_indices().map(|(start, c)| (start, fold(c))).unzip();
    let byte = |at: usize| starts.get(at).copied().unwrap_or(text.len());
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(spaces) = chars[at..].iter().position(|&c| c != ' ') {
        at += spaces;
        let (kind, length) = next(&chars[at..]);
        tokens.push(Token { kind, span: byte(at)..byte(at + length) });
        at += length;
    }
    tokens
}

/// The token that `rest` starts with, and its length in characters.
fn next(rest: &[char]) -> (TokenKind, usize) {
    let run = |like: fn(&char) -> bool| rest.iter().take_while(|c| like(c)).count();
    if rest[0].is_ascii_digit() {
        return (TokenKind::Digits, run(char::is_ascii_digit));
    }
    let known = SPELLINGS.iter().flat_map(|&(kind, spellings)| {
        spellings.iter().filter_map(move |spelling| Some((kind, matched(rest, spelling)?)))
    });
    let unknown = || (TokenKind::Unknown, run(char::is_ascii_alphabetic).max(1));
    known.max_by_key(|&(_, length)| length).unwrap_or_else(unknown)
}

/// The length of `spelling` at the start of `rest`, unless it is only the start of a longer word.
fn matched(rest: &[char], spelling: &str) -> Option<usize> {
    let mut at = 0;
    for wanted in spelling.chars() {
        at += match wanted {
            ' ' => rest[at..].iter().take_while(|&&c| c == ' ').count(),
            _ => (rest.get(at) == Some(&wanted)).then_some(1)?,
        };
    }
    let is_letter = |at: usize| rest.get(at).is_some_and(char::is_ascii_alphabetic);
    (!(is_letter(at - 1) && is_letter(at))).then_some(at)
}
