//! Says why a question doesn't fit the grammar.

use super::{
    MAX_DEPTH,
    grammar::GRAMMAR,
    lex::{self, Token, TokenKind},
    readings_of,
};
use crate::{
    dice::{ParseError, Parsed},
    language::{msg, text},
    question::CentralShare,
};

/// The columns of a word that a message repeats.
const LONGEST_WORD: usize = 24;

/// Corrections are tried only on a question of up to so many tokens.
const LONGEST_TO_CORRECT: usize = 40;

pub(super) fn check_brackets(tokens: &[Token]) -> Parsed<()> {
    let mut open = Vec::new();
    for token in tokens {
        let wrong = |message| Err(ParseError::new(token.span.clone(), message));
        match token.text.as_str() {
            "(" if open.len() == MAX_DEPTH => {
                return wrong(msg!("question-too-deep", limit = MAX_DEPTH));
            }
            "(" => open.push(token.span.clone()),
            ")" if open.pop().is_none() => return wrong(msg!("question-not-opened")),
            _ => {}
        }
    }
    open.pop().map_or(Ok(()), |span| Err(ParseError::new(span, msg!("question-not-closed"))))
}

/// The mistake in a question of which no parse got past the token at `stop`. Advice to change the
/// words is given only if it has been tried, and works.
pub(super) fn explain(text: &str, tokens: &[Token], stop: usize) -> ParseError {
    let unknown = tokens.iter().position(|token| token.kind == TokenKind::Unknown);
    let fits = |at: usize, length: usize, new: &str| {
        let Some(after) = tokens.get(at + length..) else { return false };
        let changed = [&tokens[..at], &lex::tokens(new), after].concat();
        tokens.len() <= LONGEST_TO_CORRECT && readings_of(&changed, &[]).is_ok()
    };
    // `5 9` could go on as `5 9 times`, but it likelier lacks a word in the middle.
    let is_unjoined = stop == tokens.len() && stop > 0 && fits(stop - 1, 0, "or");
    let at = unknown.unwrap_or(stop - usize::from(is_unjoined));
    if let Some(sign) = tokens.iter().find(|token| token.text == "%" && unknown.is_none()) {
        let message = msg!("question-percent", places = CentralShare::MAX_PLACES);
        return ParseError::new(sign.span.clone(), message);
    }
    let Some(token) = tokens.get(at) else {
        let end = tokens.last().map_or(0, |last| last.span.end);
        return ParseError::new(end..end, msg!("question-unfinished"));
    };
    let word = text::cut(&text::printable(&text[token.span.clone()]), LONGEST_WORD, "…");
    // A Chinese word that is mistyped falls into single characters, so two are replaced as well.
    let is_correction = |new: &String| fits(at, 1, new) || (token.is_chinese() && fits(at, 2, new));
    let is_condition = |token: &Token| ["given", "|", "已知"].contains(&token.text.as_str());
    let message = if let Some(nearest) = similar(&token.text).into_iter().find(is_correction) {
        msg!("question-nearest", word = word, nearest = nearest)
    } else if unknown.is_some() {
        msg!("question-unknown", word = word)
    } else if is_condition(token) && tokens[..at].iter().any(is_condition) {
        msg!("question-one-condition")
    } else if fits(at, 0, "or") {
        msg!("question-join", word = word)
    } else {
        msg!("question-misplaced", word = word)
    };
    ParseError::new(token.span.clone(), message)
}

/// The known words that `typed` may be a slip for, the likeliest first.
fn similar(typed: &str) -> Vec<String> {
    /// A word may have one wrong letter for every so many that it has, up to [`MOST_EDITS`].
    const LETTERS_PER_EDIT: usize = 3;
    const MOST_EDITS: usize = 2;

    let others = GRAMMAR.words.keys().filter(|word| **word != typed);
    if !typed.is_ascii() {
        return others.filter(|word| word.starts_with(typed)).map(ToString::to_string).collect();
    }
    // A word that is spelled rightly is taken for a slip only if it is one letter away.
    let most_edits = if GRAMMAR.words.contains_key(typed) { 1 } else { MOST_EDITS };
    let allowed = (typed.len() / LETTERS_PER_EDIT).min(most_edits);
    let edits = |word: &str| strsim::osa_distance(typed, word);
    let mut close: Vec<String> = others
        .filter(|word| word.len().abs_diff(typed.len()) <= allowed && edits(word) <= allowed)
        .map(ToString::to_string)
        .collect();
    // Of equally close words, one of the same length is likelier: `then` is `than`, not `ten`.
    close.sort_by_key(|word| (edits(word), word.len() != typed.len()));
    if ["least", "most"].contains(&typed) {
        close.push(format!("at {typed}"));
    }
    close
}
