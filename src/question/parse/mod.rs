//! Reads a question.
//!
//! ```text
//! question := event ["given" event] | "given" event "," event | PERCENT
//! event    := both (("or" | ",") both)*
//! both     := item ("and" item)*
//! item     := "not" item | "neither" item "nor" item | "(" event ")" | clause
//! ```
//!
//! A clause is read in [`clause`], its subject in [`subject`], and the tests in it in [`mod@test`].
//! Each quoted word in these grammars stands for all its synonyms in [`words`].

mod alike;
mod ambiguity;
mod clause;
mod lex;
mod subject;
mod test;
mod words;

use std::ops::Range;

use self::{
    ambiguity::{Previous, UnclearTest},
    lex::Token,
    words::TokenKind::{self, *},
};
use super::{CentralShare, Event, Question};
use crate::{
    dice::{MAX_NOTATION, ParseError, Parsed},
    language::{Message, msg, text},
};
#[cfg(test)]
pub(super) use words::spellings;

const MAX_DEPTH: usize = 32;

/// The columns of an unknown word that a message repeats.
const LONGEST_WORD: usize = 24;

pub(super) fn question(text: &str) -> Parsed<Question> {
    if text.len() > MAX_NOTATION {
        let message = msg!("question-too-long", limit = MAX_NOTATION / 1024);
        return Err(ParseError::new(0..0, message));
    }
    let tokens = lex::tokens(text);
    check_words(text, &tokens)?;
    if let Some(sign) = tokens.iter().find(|token| token.kind == Percent) {
        let message = msg!("question-percent", places = CentralShare::MAX_PLACES);
        let error = ParseError::new(tokens[0].span.start..sign.span.end, message);
        return central(text, &tokens).map(Question::Central).ok_or(error);
    }
    ambiguity::grouped_digits(text, &tokens)?;

    let mut parser = QuestionParser {
        text,
        tokens: &tokens,
        at: 0,
        commas_join: true,
        reads_decimals: false,
        previous: None,
        unclear: Vec::new(),
    };
    let question = parser.chance()?;
    match parser.peek(0) {
        None => ambiguity::face_or_sum(text, &parser.unclear).map(|()| question),
        Some(Given | GivenAfter) => Err(parser.next_is_wrong(msg!("question-one-condition"))),
        Some(Close) => Err(parser.next_is_wrong(msg!("question-not-opened"))),
        Some(_) => Err(parser.next_is_wrong(msg!("question-join"))),
    }
}

/// Refuses the first word that has no place in any question.
fn check_words(text: &str, tokens: &[Token]) -> Parsed<()> {
    let Some(token) = tokens.iter().find(|token| matches!(token.kind, Unknown | Formula)) else {
        return Ok(());
    };
    let word = text::cut(&text::printable(&text[token.span.clone()]), LONGEST_WORD, "…");
    let message = if token.kind == Formula {
        msg!("question-formula", word = word)
    } else if words::CHINESE_NUMERALS.contains(&token.folded(text)) {
        msg!("question-digits", word = word)
    } else if let Some(nearest) = words::nearest(&token.folded(text)) {
        msg!("question-nearest", word = word, nearest = nearest)
    } else {
        msg!("question-unknown", word = word)
    };
    Err(ParseError::new(token.span.clone(), message))
}

/// `95%`, or `the sum is in the central 95%`.
fn central(text: &str, tokens: &[Token]) -> Option<CentralShare> {
    let lead = tokens.iter().take_while(|token| matches!(token.kind, Sum | Is | On | Central));
    let tokens = &tokens[lead.count()..];
    let digits = |at: usize| tokens[at].folded(text);
    match tokens.iter().map(|token| token.kind).collect::<Vec<_>>()[..] {
        [Digits, Percent] => CentralShare::new(&digits(0), ""),
        [Digits, Point, Digits, Percent] => CentralShare::new(&digits(0), &digits(2)),
        _ => None,
    }
}

struct QuestionParser<'a> {
    text: &'a str,
    tokens: &'a [Token],
    at: usize,
    /// Whether a comma means `or`. After a leading `given` it ends the condition instead.
    commas_join: bool,
    /// Whether the numbers that are being read may have a decimal point.
    reads_decimals: bool,
    /// The clause before this one, whose subject may be meant to carry over.
    previous: Option<Previous>,
    /// The tests that could be of the sum, or go on from the clause before.
    unclear: Vec<UnclearTest>,
}

impl QuestionParser<'_> {
    fn chance(&mut self) -> Parsed<Question> {
        let condition_leads = self.eat(Given);
        self.commas_join = !condition_leads;
        let first = self.event(0)?;
        if self.eat(GivenAfter) || condition_leads {
            self.eat(Comma);
            return Ok(Question::Chance { event: self.event(0)?, given: Some(first) });
        }
        let given = self.eat(Given).then(|| self.event(0)).transpose()?;
        Ok(Question::Chance { event: first, given })
    }

    fn event(&mut self, depth: usize) -> Parsed<Event> {
        self.previous = None;
        let mut events = vec![self.both(depth)?];
        while self.eat(Or) || ((self.commas_join || depth > 0) && self.eat(Comma)) {
            let (word, before) = (&self.tokens[self.at - 1], events.len() - 1);
            events.push(self.both(depth)?);
            if word.kind == Comma {
                ambiguity::and_or_or(self.text, word, &events[before..])?;
            }
        }
        self.previous = None;
        Ok(if events.len() == 1 { events.remove(0) } else { Event::Or(events) })
    }

    fn both(&mut self, depth: usize) -> Parsed<Event> {
        let mut events = vec![self.item(depth)?];
        while self.eat(And) {
            events.push(self.item(depth)?);
        }
        Ok(Event::all_of(events))
    }

    fn item(&mut self, depth: usize) -> Parsed<Event> {
        if depth > MAX_DEPTH {
            return Err(self.next_is_wrong(msg!("question-too-deep", limit = MAX_DEPTH)));
        }
        self.eat(Is);
        if self.eat(Not) {
            return Ok(!self.item(depth + 1)?);
        }
        if self.sees(&[No]) && self.peek_past(|kind| kind != Nor).is_some() {
            self.at += 1;
            let first = self.item(depth + 1)?;
            self.expect(Nor, msg!("question-join"))?;
            return Ok(!Event::Or(vec![first, self.item(depth + 1)?]));
        }
        if !self.eat(Open) {
            return self.clause();
        }
        let event = self.event(depth + 1)?;
        self.expect(Close, msg!("question-not-closed"))?;
        Ok(event)
    }

    fn peek(&self, ahead: usize) -> Option<TokenKind> {
        self.tokens.get(self.at + ahead).map(|token| token.kind)
    }

    fn sees(&self, kinds: &[TokenKind]) -> bool {
        self.peek(0).is_some_and(|kind| kinds.contains(&kind))
    }

    /// The first token past any of `kinds`. It looks only as far as one clause can reach.
    fn peek_past(&self, passes: impl Fn(TokenKind) -> bool) -> Option<TokenKind> {
        const REACH: usize = 8;
        (0..REACH).map_while(|ahead| self.peek(ahead)).find(|&kind| !passes(kind))
    }

    fn eat(&mut self, kind: TokenKind) -> bool {
        self.eat_any(&[kind])
    }

    fn eat_any(&mut self, kinds: &[TokenKind]) -> bool {
        let found = self.sees(kinds);
        self.at += usize::from(found);
        found
    }

    fn skip(&mut self, kinds: &[TokenKind]) {
        while self.eat_any(kinds) {}
    }

    fn expect(&mut self, kind: TokenKind, otherwise: Message) -> Parsed<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.next_is_wrong(otherwise)) }
    }

    /// Reads something that may not be there. If it is not, no token is used up.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    /// The bytes of the tokens that were read from `start` on.
    fn since(&self, start: usize) -> Range<usize> {
        self.tokens[start].span.start..self.tokens[self.at - 1].span.end
    }

    fn wrong(&self, start: usize, message: Message) -> ParseError {
        ParseError::new(self.since(start), message)
    }

    fn next_is_wrong(&self, message: Message) -> ParseError {
        let end = self.tokens.last().map_or(0, |last| last.span.end);
        let span = self.tokens.get(self.at).map_or(end..end, |token| token.span.clone());
        ParseError::new(span, message)
    }
}
