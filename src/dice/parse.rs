//! Reads a pool.
//!
//! ```text
//! pool   := [sign] term (sign term)*
//! term   := INT | [INT] "d" faces [suffix]
//! suffix := ("kh" | "kl" | "dh" | "dl") [INT]
//! ```
//!
//! The faces are read in [`faces`]. The grammar needs one token of lookahead; most of the code is
//! for telling people what they probably meant.

use super::{
    Die, End, Group, MAX_NOTATION, ParseError, Pool, faces,
    group::Suffix,
    pool::Term,
    scan::{Parsed, Scanner, fold},
};
use crate::language::{Message, msg};

pub fn pool(text: &str) -> Parsed<Pool> {
    let mut scanner = Scanner::new(text)?;
    let pool = terms(&mut scanner).map_err(|error| match looks_expanded(text) {
        true => ParseError { span: 0..text.len(), message: msg!("braces-expanded") },
        false => error,
    })?;
    // Canonical notation is a little longer than the tersest spelling, and must be readable too.
    if pool.to_string().len() > MAX_NOTATION {
        return Err(Scanner::too_long());
    }
    Ok(pool)
}

/// Whether `text` is what a shell makes of unquoted braces: `3d{1,2,3}` becomes `3d1 3d2 3d3`.
fn looks_expanded(text: &str) -> bool {
    let text: String = text.chars().map(fold).collect();
    let words: Vec<&str> = text.split_whitespace().collect();
    let stem = words.first().and_then(|word| word.split_inclusive('d').next());
    let stem = stem.filter(|stem| stem.ends_with('d'));
    words.len() > 1
        && !text.contains(['{', '['])
        && stem.is_some_and(|stem| words.iter().all(|word| word.starts_with(stem)))
}

fn terms(scanner: &mut Scanner) -> Parsed<Pool> {
    let start = scanner.start();
    if scanner.peek().is_none() {
        return Err(scanner.since(start, msg!("dice-needed")));
    }
    let first_sign = sign(scanner);
    let mut terms = vec![term(scanner, first_sign.unwrap_or(false))?];
    while scanner.peek().is_some() {
        let Some(negative) = sign(scanner) else {
            return Err(after_term(scanner, &terms[terms.len() - 1]));
        };
        terms.push(term(scanner, negative)?);
    }
    if let (None, &[Term::Constant(count @ 1..)]) = (first_sign, &terms[..]) {
        terms = Pool::plain(count.unsigned_abs(), 6).terms;
    }
    if !terms.iter().any(|term| matches!(term, Term::Dice(_))) {
        return Err(scanner.since(start, msg!("one-die-needed")));
    }
    Pool::new(terms).ok_or_else(|| scanner.out_of_range(start))
}

/// Takes a sign, and tells whether it is a minus.
fn sign(scanner: &mut Scanner) -> Option<bool> {
    let negative = scanner.eat("-");
    (negative || scanner.eat("+")).then_some(negative)
}

fn term(scanner: &mut Scanner, negative: bool) -> Parsed<Term> {
    let start = scanner.start();
    let count = scanner.count();
    scanner.whole(start, msg!("whole-count"))?;
    let bad_count = match count {
        Some(0) => Some(scanner.since(start, msg!("one-die-needed"))),
        Some(u64::MAX) => Some(scanner.since(start, msg!("far-too-many"))),
        _ => None,
    };
    if !scanner.eat("d") {
        return match (count, scanner.peek()) {
            (Some(size), _) => {
                let size = scanner.in_range(start, size)?;
                Ok(Term::Constant(if negative { -size } else { size }))
            }
            (None, None | Some('+' | '-')) => Err(scanner.next_is_wrong(msg!("term-missing"))),
            (None, Some('{' | '[')) => Err(scanner.next_is_wrong(msg!("d-missing"))),
            (None, Some('(')) => Err(scanner.next_is_wrong(msg!("no-parentheses"))),
            (None, _) => Err(scanner.next_is_unknown()),
        };
    }
    if let Some(error) = bad_count {
        return Err(error);
    }
    let count = count.unwrap_or(1);
    let die = faces::die(scanner)?;
    let suffix = suffix(scanner, count)?;
    Ok(Term::Dice(Group { negative, count, die, suffix }))
}

fn suffix(scanner: &mut Scanner, count: u64) -> Parsed<Option<Suffix>> {
    let Some(verb @ ('k' | 'd')) = scanner.peek() else {
        return Ok(None);
    };
    let start = scanner.start();
    scanner.eat(&verb.to_string());
    let ends = [("h", End::Highest), ("l", End::Lowest)];
    let end = ends.into_iter().find(|(letter, _)| scanner.eat(letter));
    let n = scanner.count().unwrap_or(1);
    scanner.whole(start, msg!("whole-count"))?;
    let fault = match (verb, end) {
        ('k', None) => msg!("keep-which", n = n),
        (_, None) => msg!("drop-which", n = n),
        ('k', _) if n == 0 => msg!("keep-none"),
        ('k', _) if n > count => msg!("keep-too-many", kept = n, count = count),
        ('k', Some((_, end))) => return Ok(Some(Suffix::Keep(end, n))),
        _ if n >= count => msg!("drop-too-many", dropped = n, count = count),
        (_, Some((_, end))) => return Ok(Some(Suffix::Drop(end, n))),
    };
    Err(scanner.since(start, fault))
}

/// Explains what stands where a sign should, which is often another tool's notation.
fn after_term(scanner: &mut Scanner, term: &Term) -> ParseError {
    let message = match (scanner.peek().unwrap_or(' '), term) {
        ('*' | 'x' | '×' | '·', _) => return multiplied(scanner, term),
        ('<' | '>' | '=' | '≤' | '≥' | 'c', Term::Dice(group)) => {
            return compared(scanner, group);
        }
        ('0'..='9', _) => msg!("sign-missing"),
        ('{' | '[', Term::Constant(_)) => msg!("d-missing"),
        ('k' | 'd', _) => msg!("one-suffix"),
        ('r', Term::Dice(_)) => msg!("no-rerolls"),
        ('!' | 'e', Term::Dice(_)) => msg!("no-exploding"),
        ('/' | '÷', _) => msg!("no-division"),
        ('(' | ')', _) => msg!("no-parentheses"),
        (':', Term::Dice(_)) => msg!("braces-expanded"),
        _ => return scanner.next_is_unknown(),
    };
    scanner.next_is_wrong(message)
}

/// `2*d6` and `d6*2` could mean two dice, or one die doubled.
fn multiplied(scanner: &mut Scanner, left: &Term) -> ParseError {
    let mut error = scanner.next_is_wrong(msg!("no-times"));
    error.message = match (left, term(scanner, false)) {
        (Term::Constant(factor), Ok(Term::Dice(group))) => times(factor.abs(), &group),
        (Term::Dice(group), Ok(Term::Constant(factor))) => times(factor, group),
        _ => msg!("no-times"),
    };
    error
}

fn times(factor: i64, group: &Group) -> Message {
    let small = (2..=1000).contains(&factor) && group.count <= 1000 && group.suffix.is_none();
    let Some(sides) = group.die.sides().filter(|&sides| small && sides <= 20) else {
        return msg!("no-times");
    };
    let faces: Vec<String> = (1..=sides).map(|face| (face * factor).to_string()).collect();
    let count = if group.count == 1 { String::new() } else { group.count.to_string() };
    msg!(
        "times-which",
        more = format!("{}{}", group.count * factor.unsigned_abs(), group.die),
        scaled = format!("{count}d{{{}}}", faces.join(",")),
        factor = factor,
    )
}

/// `3d6>4` asks about the sum in some tools, and counts successes in others.
fn compared(scanner: &mut Scanner, group: &Group) -> ParseError {
    let start = scanner.start();
    let _ = scanner.eat("cs") || scanner.eat("cf");
    let signs = [">=", "<=", "≥", "≤", ">", "<", "="];
    let sign = signs.into_iter().find(|sign| scanner.eat(sign));
    let target = scanner.count().map(|target| i64::try_from(target).unwrap_or(i64::MAX));
    if sign.is_none() && scanner.start() == start {
        return scanner.next_is_unknown();
    }
    let (flag, low, high) = match (sign, target) {
        (Some(">"), Some(n)) => ("--at-least", n.saturating_add(1), i64::MAX),
        (Some("<"), Some(n)) => ("--at-most", i64::MIN, n - 1),
        (Some("<=" | "≤"), Some(n)) => ("--at-most", i64::MIN, n),
        (Some("="), Some(n)) => ("--exactly", n, n),
        (_, n) => ("--at-least", n.unwrap_or(group.die.highest()), i64::MAX),
    };
    let dice = format!("{}{}", group.count, successes(&group.die, low, high));
    scanner.since(start, msg!("no-comparisons", flag = flag, dice = dice))
}

/// The die that shows 1 where `die` shows `low..=high`, and otherwise 0.
fn successes(die: &Die, low: i64, high: i64) -> String {
    let hits = die.runs().iter().map(|run| {
        let (low, high) = (run.low.max(low), run.high.min(high));
        &run.weight * if low <= high { high.abs_diff(low) + 1 } else { 0 }
    });
    let hits: dashu_int::UBig = hits.sum();
    format!("d{{0:{},1:{hits}}}", die.total() - &hits)
}
