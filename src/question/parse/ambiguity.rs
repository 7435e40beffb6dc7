//! Refuses what can be read in two ways, and spells out both.

use std::ops::Range;

use super::{lex::Token, words::TokenKind};
use crate::{
    dice::{ParseError, Parsed},
    language::{msg, text},
    question::{Atom, Event, HowMany, Position, Subject, Test},
};

/// The columns that a spelling may take in a message.
const LONGEST: usize = 80;

/// A clause that the next one might be read together with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Previous {
    Faces(Subject, Test),
    /// The end of `one 6 and the other 5`.
    OtherDie,
    Average,
    /// A test with no subject.
    BareSum,
}

impl Previous {
    /// Whether `next`, which has no subject, may be meant to share this one's. The `even` of
    /// `any 6 and even` is not: a 6 needs no such test.
    pub fn may_go_on_with(self, next: Test) -> bool {
        match self {
            Self::Faces(_, test) => next.is_comparison() || !test.is_comparison(),
            Self::OtherDie => true,
            Self::Average => next.is_comparison(),
            Self::BareSum => false,
        }
    }

    /// The words that would give the next test the same subject.
    fn subject(self) -> String {
        match self {
            Self::Faces(subject, _) => subject.to_string(),
            Self::OtherDie => "other".into(),
            Self::Average => "average".into(),
            Self::BareSum => Subject::Sum.to_string(),
        }
    }
}

/// A test that could be of the sum, or go on from the clause before.
pub(super) struct UnclearTest {
    pub span: Range<usize>,
    pub previous: Previous,
}

/// `3,500` could be one number or two.
pub(super) fn grouped_digits(text: &str, tokens: &[Token]) -> Parsed<()> {
    use TokenKind::{Comma, Digits};

    let could_group = |[before, comma, after]: &[Token; 3]| {
        [before.kind, comma.kind, after.kind] == [Digits, Comma, Digits]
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

/// A comma means `or`, but in `first 6, second 5` most people would mean `and`.
pub(super) fn and_or_or(text: &str, comma: &Token, joined: &[Event]) -> Parsed<()> {
    let dice = joined.iter().flat_map(Event::atoms).filter_map(Atom::last_die_named);
    if dice.max() <= Some(Position::First) {
        return Ok(());
    }
    let with = |word| respelled(text, [(comma.span.clone(), word)]).replace("  ", " ");
    let message = msg!("question-comma", both = with(" and "), either = with(" or "));
    Err(ParseError::new(comma.span.clone(), message))
}

/// The 6 of `any 5 or 6` could be a face or a sum.
pub(super) fn face_or_sum(text: &str, unclear: &[UnclearTest]) -> Parsed<()> {
    let Some(first) = unclear.first() else { return Ok(()) };
    let with = |subject: fn(Previous) -> String| {
        let edits = unclear.iter().map(|UnclearTest { span, previous }| {
            let space = if text[..span.start].ends_with(' ') { "" } else { " " };
            (span.start..span.start, format!("{space}{} ", subject(*previous)))
        });
        respelled(text, edits)
    };
    let id = match first.previous {
        Previous::OtherDie => "question-other-or-sum",
        Previous::Average => "question-average-or-sum",
        // `all 5 or all 6` leaves out a roll of fives and sixes, so that reading needs a range.
        Previous::Faces(Subject::Count(how_many), _) if how_many != HowMany::ANY => {
            "question-count-or-sum"
        }
        Previous::Faces(..) | Previous::BareSum => "question-face-or-sum",
    };
    let message =
        msg!(id, face = with(Previous::subject), sum = with(|_| Subject::Sum.to_string()));
    Err(ParseError::new(first.span.clone(), message))
}

/// `text` with new words in some places, which are in order.
pub(super) fn respelled(
    text: &str,
    edits: impl IntoIterator<Item = (Range<usize>, impl AsRef<str>)>,
) -> String {
    let (mut spelling, mut at) = (String::new(), 0);
    for (place, new) in edits {
        spelling.extend([&text[at..place.start], new.as_ref()]);
        at = place.end;
    }
    text::cut((spelling + &text[at..]).trim(), LONGEST, "…")
}
