//! Refuses what can be read in two ways, and spells out both.

use std::ops::Range;

use super::{
    Subject,
    lex::{Token, TokenKind},
};
use crate::{
    dice::ParseError,
    language::{msg, text},
};

/// The columns that a spelling may take in a message.
const LONGEST: usize = 80;

/// `3,500` could be one number or two.
pub(super) fn grouped_digits(text: &str, tokens: &[Token]) -> Result<(), ParseError> {
    let could_group = |[before, comma, after]: &[Token; 3]| {
        [before.kind, comma.kind, after.kind] == [TokenKind::Digits, TokenKind::Comma, TokenKind::Digits]
            // The Chinese comma for lists groups no digits.
            && matches!(&text[comma.span.clone()], "," | "，")
            && before.touches(comma)
            && comma.touches(after)
            && before.folded(text).len() <= 3
            && after.folded(text).len() == 3
    };
    let found: Vec<&[Token; 3]> = (tokens.windows(3).filter_map(|three| three.first_chunk()))
        .filter(|three| could_group(three))
        .collect();
    let Some([before, _, after]) = found.first() else { return Ok(()) };
    let with = |new| respelled(text, found.iter().map(|[_, comma, _]| (comma.span.clone(), new)));
    let message = msg!("question-grouped", one = with(""), several = with(" or "));
    Err(ParseError::new(before.span.start..after.span.end, message))
}

/// The 6 of `any 5 or 6` could be a face or a sum. `unclear` has each such test, with its subject
/// if it is a face.
pub(super) fn face_or_sum(
    text: &str,
    unclear: &[(Range<usize>, Subject)],
) -> Result<(), ParseError> {
    let Some((span, subject)) = unclear.first() else { return Ok(()) };
    let with = |choose: fn(Subject) -> Subject| {
        let edits = unclear.iter().map(|(test, subject)| {
            let space = if text[..test.start].ends_with(' ') { "" } else { " " };
            (test.start..test.start, format!("{space}{} ", choose(*subject).word()))
        });
        respelled(text, edits)
    };
    // `all 5 or all 6` leaves out a roll of fives and sixes, so that reading needs a word more.
    let id = if *subject == Subject::All { "question-all-or-sum" } else { "question-face-or-sum" };
    let message = msg!(id, face = with(|subject| subject), sum = with(|_| Subject::Sum));
    Err(ParseError::new(span.clone(), message))
}

/// `text` with new words in some places, which are in order.
fn respelled(text: &str, edits: impl Iterator<Item = (Range<usize>, impl AsRef<str>)>) -> String {
    let (mut spelling, mut at) = (String::new(), 0);
    for (place, new) in edits {
        spelling.extend([&text[at..place.start], new.as_ref()]);
        at = place.end;
    }
    text::cut((spelling + &text[at..]).trim(), LONGEST, "…")
}
