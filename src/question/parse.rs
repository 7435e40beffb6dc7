//! Reads a question.
//!
//! ```text
//! question := event [("given" | "|") event] | PERCENT
//! event    := both (("or" | ",") both)*
//! both     := item ("and" item)*
//! item     := "not" item | "(" event ")" | "doubles" | "same" | "different"
//!           | ["sum" | "any" | "all" | "first"] test
//! test     := range | "even" | "odd" | "prime" | "multiple of" INT
//! range    := [SIGN] INT | INT "+" | [INT] ".." [INT] | INT "-" INT | INT SIGN "x" SIGN INT
//! ```

use std::ops::Range;

use super::{
    Atom, CentralShare, Event, Question, Subject, Test, ambiguity,
    lex::{self, Sign, Token, TokenKind},
};
use crate::{
    dice::{MAX_NOTATION, ParseError, Parsed, SumRange},
    language::{Message, msg, text},
};

const MAX_DEPTH: usize = 32;

/// No sum is larger than 10 to this power.
const MAX_POWER: u32 = 18;

pub(super) fn question(text: &str) -> Parsed<Question> {
    if text.len() > MAX_NOTATION {
        let message = msg!("question-too-long", limit = MAX_NOTATION / 1024);
        return Err(ParseError::new(0..0, message));
    }
    let tokens = lex::tokens(text);
    if let Some(token) = tokens.iter().find(|token| token.kind == TokenKind::Unknown) {
        let word = text::cut(&text::printable(&text[token.span.clone()]), 24, "…");
        return Err(token.error(msg!("question-unknown", word = word)));
    }
    if let Some(sign) = tokens.iter().find(|token| token.kind == TokenKind::Percent) {
        let message = msg!("question-percent", places = CentralShare::MAX_PLACES);
        let error = ParseError::new(tokens[0].span.start..sign.span.end, message);
        return percent(text, &tokens).map(Question::Central).ok_or(error);
    }
    ambiguity::grouped_digits(text, &tokens)?;

    let mut parser =
        QuestionParser { text, tokens: &tokens, at: 0, face: None, unclear: Vec::new() };
    let event = parser.event(0)?;
    let given = parser.eat(TokenKind::Given).then(|| parser.event(0)).transpose()?;
    match parser.peek(0) {
        None => ambiguity::face_or_sum(text, &parser.unclear)?,
        Some(TokenKind::Given) => return Err(parser.next_is_wrong(msg!("question-one-condition"))),
        Some(TokenKind::Close) => return Err(parser.next_is_wrong(msg!("question-not-opened"))),
        Some(_) => return Err(parser.next_is_wrong(msg!("question-join"))),
    }
    Ok(Question::Chance { event, given })
}

fn percent(text: &str, tokens: &[Token]) -> Option<CentralShare> {
    let tokens = &tokens[usize::from(tokens[0].kind == TokenKind::Central)..];
    let digits = |at: usize| tokens[at].folded(text);
    match tokens.iter().map(|token| token.kind).collect::<Vec<_>>()[..] {
        [TokenKind::Digits, TokenKind::Percent] => CentralShare::new(&digits(0), ""),
        [TokenKind::Digits, TokenKind::Point, TokenKind::Digits, TokenKind::Percent] => {
            CentralShare::new(&digits(0), &digits(2))
        }
        _ => None,
    }
}

struct QuestionParser<'a> {
    text: &'a str,
    tokens: &'a [Token],
    at: usize,
    /// The last item, if it tested faces: its subject may be meant to carry over to the next.
    face: Option<(Subject, Test)>,
    /// The tests that could be of a face or of the sum, each with the subject before it.
    unclear: Vec<(Range<usize>, Subject)>,
}

impl QuestionParser<'_> {
    fn event(&mut self, depth: usize) -> Parsed<Event> {
        self.face = None;
        let mut events = vec![self.both(depth)?];
        while self.eat(TokenKind::Or) || self.eat(TokenKind::Comma) {
            events.push(self.both(depth)?);
        }
        self.face = None;
        Ok(if events.len() == 1 { events.remove(0) } else { Event::Or(events) })
    }

    fn both(&mut self, depth: usize) -> Parsed<Event> {
        let mut events = vec![self.item(depth)?];
        while self.eat(TokenKind::And) {
            events.push(self.item(depth)?);
        }
        Ok(if events.len() == 1 { events.remove(0) } else { Event::And(events) })
    }

    fn item(&mut self, depth: usize) -> Parsed<Event> {
        if depth > MAX_DEPTH {
            return Err(self.next_is_wrong(msg!("question-too-deep", limit = MAX_DEPTH)));
        }
        if self.eat(TokenKind::Not) {
            return Ok(Event::Not(Box::new(self.item(depth + 1)?)));
        }
        if self.eat(TokenKind::Open) {
            let event = self.event(depth + 1)?;
            return match self.eat(TokenKind::Close) {
                true => Ok(event),
                false => Err(self.next_is_wrong(msg!("question-not-closed"))),
            };
        }
        let before = self.face.take();
        for (kind, event) in [
            (TokenKind::Same, Event::Atom(Atom::Same)),
            (TokenKind::Different, Event::Atom(Atom::Different)),
        ] {
            if self.eat(kind) {
                return Ok(event);
            }
        }
        let Some(TokenKind::Of(subject)) = self.peek(0) else { return self.bare_test(before) };
        self.at += 1;
        self.eat(TokenKind::Is);
        let test = self.test()?;
        self.face = (subject != Subject::Sum).then_some((subject, test));
        Ok(Event::Atom(Atom::Is(subject, test)))
    }

    /// A test with no subject is of the sum, unless it reads as going on from a test of faces.
    fn bare_test(&mut self, before: Option<(Subject, Test)>) -> Parsed<Event> {
        let start = self.at;
        let test = self.test()?;
        let is_range = |test| matches!(test, Test::In(_) | Test::Not(_));
        let names_sum = self.tokens[start..self.at].iter().any(|token| token.kind == SUM);
        if let Some((subject, last)) = before
            && (is_range(test) || !is_range(last))
            && !names_sum
        {
            self.unclear.push((self.since(start), subject));
            self.face = before;
        }
        Ok(Event::Atom(Atom::Is(Subject::Sum, test)))
    }

    fn test(&mut self) -> Parsed<Test> {
        let (start, kind) = (self.at, self.peek(0));
        self.at += 1;
        Ok(match kind {
            Some(TokenKind::Even) => Test::Even,
            Some(TokenKind::Odd) => Test::Odd,
            Some(TokenKind::Prime) => Test::Prime,
            Some(TokenKind::MultipleOf) => self.number().and_then(|of| self.multiple(start, of))?,
            Some(TokenKind::Dots) => Test::In(SumRange::AtMost(self.number()?)),
            Some(TokenKind::Compare(sign)) => {
                self.eat(TokenKind::Is);
                compared(sign, self.number()?)
            }
            Some(TokenKind::Digits | TokenKind::Minus | TokenKind::Plus) => {
                self.at = start;
                self.range()?
            }
            _ => {
                self.at = start;
                return Err(self.next_is_wrong(msg!("question-expected")));
            }
        })
    }

    /// A test that starts with a number.
    fn range(&mut self) -> Parsed<Test> {
        let start = self.at;
        let low = self.number()?;
        let open =
            !matches!(self.peek(1), Some(TokenKind::Digits | TokenKind::Minus | TokenKind::Plus));
        if self.eat(TokenKind::Plus) || (open && self.eat(TokenKind::Dots)) {
            return Ok(Test::In(SumRange::AtLeast(low)));
        }
        if self.eat(TokenKind::Multiples) {
            return self.multiple(start, low);
        }
        if let (Some(TokenKind::Compare(sign)), Some(SUM)) = (self.peek(0), self.peek(1)) {
            self.at += 2;
            return self.chain(start, compared(sign.turned(), low));
        }
        if !(self.eat(TokenKind::Dots) || self.eat(TokenKind::To) || self.eat(TokenKind::Minus)) {
            return Ok(Test::In(SumRange::Exactly(low)));
        }
        match self.number()? {
            high if high < low => {
                Err(self.wrong(start, msg!("range-backwards", low = high, high = low)))
            }
            high => Ok(Test::In(SumRange::spanning(low, high))),
        }
    }

    /// What may follow the `5<x` of `5<x<9`.
    fn chain(&mut self, start: usize, first: Test) -> Parsed<Test> {
        let Some(TokenKind::Compare(sign)) = self.peek(0) else { return Ok(first) };
        self.at += 1;
        let both = match (first, compared(sign, self.number()?)) {
            (Test::In(first), Test::In(second)) => first.and(second).or(second.and(first)),
            _ => None,
        };
        both.map(Test::In).ok_or_else(|| self.wrong(start, msg!("question-chain")))
    }

    fn multiple(&self, start: usize, of: i64) -> Parsed<Test> {
        match of {
            1.. => Ok(Test::Multiple(of)),
            _ => Err(self.wrong(start, msg!("question-multiple"))),
        }
    }

    fn number(&mut self) -> Parsed<i64> {
        let start = self.at;
        let negative = self.eat(TokenKind::Minus);
        if !negative {
            self.eat(TokenKind::Plus);
        }
        if !self.eat(TokenKind::Digits) {
            return Err(self.next_is_wrong(msg!("question-number")));
        }
        let size = self.tokens[self.at - 1].folded(self.text).parse::<i64>().ok();
        if self.eat(TokenKind::Point) {
            self.eat(TokenKind::Digits);
            return Err(self.wrong(start, msg!("question-whole")));
        }
        match size.filter(|&size| size <= 10i64.pow(MAX_POWER)) {
            Some(size) => Ok(if negative { -size } else { size }),
            None => Err(self.wrong(start, msg!("question-too-large", power = MAX_POWER))),
        }
    }

    fn peek(&self, ahead: usize) -> Option<TokenKind> {
        self.tokens.get(self.at + ahead).map(|token| token.kind)
    }

    fn eat(&mut self, kind: TokenKind) -> bool {
        let found = self.peek(0) == Some(kind);
        self.at += usize::from(found);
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

const SUM: TokenKind = TokenKind::Of(Subject::Sum);

fn compared(sign: Sign, number: i64) -> Test {
    Test::In(match sign {
        Sign::Unequal => return Test::Not(number),
        Sign::Equal => SumRange::Exactly(number),
        Sign::AtLeast => SumRange::AtLeast(number),
        Sign::AtMost => SumRange::AtMost(number),
        Sign::Above => SumRange::Above(number),
        Sign::Below => SumRange::Below(number),
    })
}
