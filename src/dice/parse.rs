//! Reads a pool.
//!
//! ```text
//! pool    := [sign] product (sign product)*
//! product := atom ("*" atom | "/" INT)*
//! atom    := term | "(" pool ")" | ("max" | "min") "(" pool ("," pool)+ ")" | "abs(" pool ")"
//! term    := INT | [INT] "d" faces suffixes | named
//! ```
//!
//! The faces are read in [`faces`], what follows them in [`suffixes`], and coins and the like
//! in [`kinds`]. An error here names only the cause: [`advice`](super::advice) adds what to write
//! instead.

use super::{
    Formula, MAX_NESTING, Operation, Operator, ParseError, Parsed, Pool, Term,
    explode::WorkAllowance,
    faces, kinds,
    scan::{Scanner, UNKNOWN},
    suffixes,
};
use crate::language::msg;

/// The pool that `text` spells, once it has been [`fold`](super::fold)ed.
pub fn pool(text: &str) -> Parsed<Pool> {
    let scanner = Scanner { text, at: 0 };
    let mut parser = NotationParser { scanner, allowance: WorkAllowance::default(), nesting: 0 };
    let start = parser.scanner.start();
    let Some(first) = parser.scanner.peek() else {
        return Err(parser.scanner.since(start, msg!("dice-needed")));
    };
    let mut pool = parser.sum()?;
    if parser.scanner.peek().is_some() {
        return Err(parser.unexpected());
    }
    if let ('0'..='9', &[Term::Constant(count @ 1..)]) = (first, &pool.terms[..]) {
        pool = Pool::plain(count.unsigned_abs(), 6);
    }
    if pool.groups().next().is_none() {
        return Err(parser.scanner.since(start, msg!("one-die-needed")));
    }
    pool.in_range().ok_or_else(|| parser.scanner.out_of_range(start))
}

pub struct NotationParser<'a> {
    pub scanner: Scanner<'a>,
    pub allowance: WorkAllowance,
    /// The brackets that are open.
    nesting: usize,
}

impl NotationParser<'_> {
    fn sum(&mut self) -> Parsed<Pool> {
        let mut terms = Vec::new();
        let mut sign = self.sign().or(Some(false));
        while let Some(negative) = sign {
            // The terms of a bracketed sum join this one, because a flat sum is faster to count.
            let added = self.product()?.terms.into_iter();
            terms.extend(added.map(|term| if negative { term.negated() } else { term }));
            sign = self.sign();
        }
        Ok(Pool { terms })
    }

    /// Takes a sign, and tells whether it is a minus. A macro with a negative bonus writes `+-5`.
    fn sign(&mut self) -> Option<bool> {
        let negative = self.scanner.eat("-");
        (negative || self.scanner.eat("+")).then(|| negative != self.scanner.eat("-"))
    }

    fn product(&mut self) -> Parsed<Pool> {
        let first = self.atom()?;
        let mut steps = Vec::new();
        loop {
            if self.scanner.eat("*") || self.scanner.eat("×") {
                if self.scanner.peek() == Some('-') {
                    return Err(self.scanner.next_is_wrong(msg!("factor-negative")));
                }
                steps.push(Operation { operator: Operator::Times, operand: self.atom()? });
            } else if self.scanner.eat("/") || self.scanner.eat("÷") {
                steps.push(Operation { operator: Operator::Over, operand: self.divisor()? });
            } else {
                return Ok(formula(first, steps));
            }
        }
    }

    fn divisor(&mut self) -> Parsed<Pool> {
        let start = self.scanner.start();
        if !matches!(self.scanner.peek(), Some('0'..='9')) {
            return Err(self.scanner.next_is_wrong(msg!("divisor-form")));
        }
        match self.term()? {
            Term::Constant(0) => Err(self.scanner.since(start, msg!("divisor-zero"))),
            divisor @ Term::Constant(_) => Ok(Pool { terms: vec![divisor] }),
            _ => Err(self.scanner.since(start, msg!("divisor-form"))),
        }
    }

    fn atom(&mut self) -> Parsed<Pool> {
        let start = self.scanner.start();
        let functions = [Operator::Max, Operator::Min, Operator::Distance];
        let function = functions.into_iter().find(|name| self.scanner.eat(name.spelling()));
        let takes_several = matches!(function, Some(Operator::Max | Operator::Min));
        let misused = |scanner: &Scanner| {
            scanner.since(start, msg!(if takes_several { "choice-form" } else { "abs-form" }))
        };
        if !self.scanner.eat("(") {
            return match function {
                Some(_) => Err(misused(&self.scanner)),
                None => Ok(Pool { terms: vec![self.term()?] }),
            };
        }
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(self.scanner.since(start, msg!("too-nested", limit = MAX_NESTING)));
        }
        let (first, mut steps) = (self.sum()?, Vec::new());
        while let Some(function) = function.filter(|_| self.scanner.eat(",")) {
            steps.push(Operation { operator: function, operand: self.sum()? });
        }
        if !self.scanner.eat(")") {
            return Err(self.unexpected());
        }
        self.nesting -= 1;
        if takes_several == steps.is_empty() {
            return Err(misused(&self.scanner));
        }
        if let Some(operator @ Operator::Distance) = function {
            steps.push(Operation { operator, operand: Pool { terms: Vec::new() } });
        }
        Ok(formula(first, steps))
    }

    fn term(&mut self) -> Parsed<Term> {
        let scanner = &mut self.scanner;
        let start = scanner.start();
        let count = scanner.count();
        scanner.whole(start, msg!("whole-count"))?;
        let count_span = scanner.span(start);
        let group = kinds::group(self, count)?;
        let scanner = &mut self.scanner;
        if group.is_none() && !scanner.eat("d") {
            return match (count, scanner.peek()) {
                (_, Some('{' | '[')) => Err(scanner.next_is_wrong(msg!("d-missing"))),
                (Some(size), _) => Ok(Term::Constant(scanner.in_range(start, size)?)),
                (None, None | Some('+' | '-' | '*' | '/' | ',' | ')')) => {
                    Err(scanner.next_is_wrong(msg!("term-missing")))
                }
                (None, _) => Err(scanner.next_is_wrong(UNKNOWN)),
            };
        }
        match (count.unwrap_or(1), group) {
            (0, _) => Err(ParseError::new(count_span, msg!("one-die-needed"))),
            (u64::MAX, _) => Err(ParseError::new(count_span, msg!("far-too-many"))),
            (_, Some(group)) => Ok(Term::Dice(group)),
            (count, None) => {
                let die = faces::die(scanner)?;
                suffixes::group(self, count, die).map(Term::Dice)
            }
        }
    }

    /// Explains what stands where a sign, a closing bracket or the end should.
    fn unexpected(&self) -> ParseError {
        let scanner = &self.scanner;
        let follows_brackets = scanner.text[..scanner.at].trim_end().ends_with(')');
        scanner.next_is_wrong(msg!(match scanner.peek() {
            None => "bracket-not-closed",
            Some(')') => "bracket-not-opened",
            Some('0'..='9') => "sign-missing",
            Some('(') => "times-missing",
            Some('<' | '>' | '=' | '≤' | '≥') => "no-comparisons",
            Some('x' | '·') => "no-x",
            Some('d') => "count-is-a-number",
            Some('k') if follows_brackets || scanner.sees("kh") || scanner.sees("kl") => {
                "keep-across"
            }
            Some('!' | 'r' | 'm' | 'c') => "suffix-misplaced",
            Some(':') => "braces-expanded",
            Some(_) => UNKNOWN.id,
        }))
    }
}

fn formula(first: Pool, steps: Vec<Operation>) -> Pool {
    match steps.is_empty() {
        true => first,
        false => Pool { terms: vec![Term::Formula(Formula { negative: false, first, steps })] },
    }
}
