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
//! in [`kinds`]. An error here names only the cause: [`advice`](super::advice) adds what to write instead.

use super::{
    Formula, MAX_NESTING, Operation, Operator, ParseError, Parsed, Pool, Term,
    explode::WorkAllowance, faces, kinds, scan::Scanner, slip::Slip, suffixes,
};
use crate::language::msg;

pub fn pool(text: &str) -> Parsed<Pool> {
    let mut parser = NotationParser {
        scanner: Scanner::new(text)?,
        allowance: WorkAllowance::default(),
        nesting: 0,
    };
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

struct NotationParser<'a> {
    scanner: Scanner<'a>,
    allowance: WorkAllowance,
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
        if function == Some(Operator::Distance) {
            steps.push(Operation {
                operator: Operator::Distance,
                operand: Pool { terms: Vec::new() },
            });
        }
        Ok(formula(first, steps))
    }

    fn term(&mut self) -> Parsed<Term> {
        let scanner = &mut self.scanner;
        let start = scanner.start();
        let count = scanner.count();
        scanner.whole(start, msg!("whole-count"))?;
        let bad_count = match count {
            Some(0) => Some(scanner.since(start, msg!("one-die-needed"))),
            Some(u64::MAX) => Some(scanner.since(start, msg!("far-too-many"))),
            _ => None,
        };
        if let Some(group) = kinds::group(scanner, count, &mut self.allowance)? {
            return bad_count.map_or(Ok(Term::Dice(group)), Err);
        }
        if !scanner.eat("d") {
            return match (count, scanner.peek()) {
                (_, Some('{' | '[')) => Err(scanner.next_is_wrong(Slip::DMissing)),
                (Some(size), _) => Ok(Term::Constant(scanner.in_range(start, size)?)),
                (None, None | Some('+' | '-' | '*' | '/' | ',' | ')')) => {
                    Err(scanner.next_is_wrong(msg!("term-missing")))
                }
                (None, _) => Err(scanner.next_is_unknown()),
            };
        }
        if let Some(error) = bad_count {
            return Err(error);
        }
        let die = faces::die(scanner)?;
        suffixes::group(scanner, count.unwrap_or(1), die, &mut self.allowance).map(Term::Dice)
    }

    /// Explains what stands where a sign, a closing bracket or the end should.
    fn unexpected(&mut self) -> ParseError {
        let scanner = &mut self.scanner;
        match scanner.peek() {
            None => scanner.next_is_wrong(msg!("bracket-not-closed")),
            Some(')') => scanner.next_is_wrong(msg!("bracket-not-opened")),
            Some('0'..='9') => scanner.next_is_wrong(msg!("sign-missing")),
            Some('(') => scanner.next_is_wrong(Slip::TimesMissing),
            Some('<' | '>' | '=' | '≤' | '≥') => scanner.next_is_wrong(Slip::Comparison),
            Some('x' | '·') => scanner.next_is_wrong(Slip::LetterX),
            Some('d') => scanner.next_is_wrong(msg!("count-is-a-number")),
            Some('k') if scanner.follows(')') || scanner.sees("kh") || scanner.sees("kl") => {
                scanner.next_is_wrong(Slip::KeepAcrossTerms)
            }
            Some('!' | 'r' | 'm' | 'c') => scanner.next_is_wrong(msg!("suffix-misplaced")),
            Some(':') => scanner.next_is_wrong(msg!("braces-expanded")),
            Some(_) => scanner.next_is_unknown(),
        }
    }
}

fn formula(first: Pool, steps: Vec<Operation>) -> Pool {
    match steps.is_empty() {
        true => first,
        false => Pool { terms: vec![Term::Formula(Formula { negative: false, first, steps })] },
    }
}
