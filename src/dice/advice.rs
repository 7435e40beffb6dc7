//! Tells people what they probably meant, which is often another tool's notation.
//!
//! Every suggestion is the typed text with the mistake replaced, and is offered only if it then
//! parses. Where none does, the parser's own message stands.

use std::ops::Range;

use super::{
    ParseError, Pool, parse,
    scan::{Scanner, fold},
};
use crate::language::{Message, msg};

/// A longer suggestion would bury the message.
const LONGEST: usize = 120;

/// Stands for a reading that the message leaves out.
const NONE: &str = "none";

/// `error`, which was found in `text`, with the spellings to use instead.
pub fn improve(text: &str, error: ParseError) -> ParseError {
    if looks_expanded(text) {
        return ParseError { span: 0..text.len(), message: msg!("braces-expanded") };
    }
    let Ok(mut scanner) = Scanner::new(text) else { return error };
    scanner.jump_to(error.span.start);
    let mut slip = Slip { text, start: error.span.start, scanner };
    match slip.advice(error.message.id) {
        Some(message) => {
            let end = slip.scanner.span(slip.start).end.max(error.span.end);
            ParseError { span: slip.start..end, message }
        }
        None => error,
    }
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

/// A mistake. It runs from `start` to as far as the scanner has read.
struct Slip<'a> {
    text: &'a str,
    start: usize,
    scanner: Scanner<'a>,
}

impl Slip<'_> {
    fn advice(&mut self, cause: &str) -> Option<Message> {
        match (cause, self.scanner.peek()?) {
            ("keep-which", _) => {
                let [highest, lowest] = self.respelled("k", ["kh", "kl"])?;
                Some(msg!("write-keep", highest = highest, lowest = lowest))
            }
            ("drop-which", _) => {
                let [lowest, highest] = self.respelled("d", ["dl", "dh"])?;
                Some(msg!("write-drop", lowest = lowest, highest = highest))
            }
            ("explode-and-keep" | "explode-and-count", _) => {
                let [dice] = self.respelled("!", ["!!"])?;
                Some(msg!("write-compound", dice = dice))
            }
            ("times-missing", _) => {
                let [dice] = self.respelled("", ["*"])?;
                Some(msg!("write-times", dice = dice))
            }
            ("bare-reroll", _) => self.reroll(),
            ("bare-comparison", _) => self.strict_test(),
            ("no-comparisons", _) => self.comparison(),
            ("no-x", _) | ("unknown-character", 'e') => self.explode_or_multiply(),
            ("keep-across" | "unknown-character", 'k') => self.roll_and_keep(),
            ("unknown-character", 'l' | 'h') => self.minus_lowest(),
            ("unknown-character" | "d-missing", '[' | '#') => self.labels(),
            ("d-missing", '{') => self.braced_dice(),
            _ => None,
        }
    }

    /// The pool with `fix` in place of the mistake.
    fn with(&self, fix: &str) -> Option<Pool> {
        let Range { start, end } = self.scanner.span(self.start);
        suggestion(&format!("{}{fix}{}", &self.text[..start], &self.text[end..]))
    }

    /// The pool with `fix`, or with `shorter` if that makes the same dice.
    fn tersest(&self, fix: &str, shorter: &str) -> Option<Pool> {
        let pool = self.with(fix)?;
        let is_alike = |other: &Pool| {
            other.groups().map(|group| group.die.runs()).eq(pool.groups().map(|it| it.die.runs()))
        };
        self.with(shorter).filter(is_alike).or(Some(pool))
    }

    /// The pool with each of `fixes` in place of `typed`, which comes next.
    fn respelled<const N: usize>(&mut self, typed: &str, fixes: [&str; N]) -> Option<[Pool; N]> {
        self.scanner.eat(typed);
        let pools: Option<Vec<Pool>> = fixes.iter().map(|fix| self.with(fix)).collect();
        pools?.try_into().ok()
    }

    /// Takes a comparison, and gives it with `=`, `<=` or `>=`: a strict one as the mathematician
    /// reads it, and then as Roll20 does.
    fn test(&mut self) -> Option<(&'static str, i64, Option<i64>)> {
        let signs = [
            ("<=", "<=", 0),
            ("≤", "<=", 0),
            (">=", ">=", 0),
            ("≥", ">=", 0),
            ("<", "<=", -1),
            (">", ">=", 1),
            ("==", "=", 0),
            ("=", "=", 0),
            ("", "=", 0),
        ];
        let (_, sign, shift) = signs.into_iter().find(|(typed, ..)| self.scanner.eat(typed))?;
        let number = self.scanner.value(msg!("test-missing")).ok()?;
        Some((sign, number + shift, (shift != 0).then_some(number)))
    }

    /// `2d6r<2`.
    fn reroll(&mut self) -> Option<Message> {
        self.scanner.eat("r");
        let (sign, face, roll20) = self.test()?;
        let [once, until] = ["ro", "rr"]
            .map(|verb| self.tersest(&format!("{verb}{sign}{face}"), &format!("{verb}={face}")));
        let roll20 = or_none(roll20.and_then(|face| self.with(&format!("rr{sign}{face}"))));
        Some(msg!("write-reroll", once = once?, until = until?, roll20 = roll20))
    }

    /// `2d6ro<2`.
    fn strict_test(&mut self) -> Option<Message> {
        let (sign, face, roll20) = self.test()?;
        let strict = self.tersest(&format!("{sign}{face}"), &format!("={face}"))?;
        let roll20 = or_none(self.with(&format!("{sign}{}", roll20?)));
        Some(msg!("write-test", strict = strict, roll20 = roll20))
    }

    /// `3d6>4` asks about the sum in some tools, and counts successes in others.
    fn comparison(&mut self) -> Option<Message> {
        let (sign, target, roll20) = self.test()?;
        if self.scanner.peek().is_some() {
            return None;
        }
        let flag = match sign {
            "<=" => "--at-most",
            ">=" => "--at-least",
            _ => "--exactly",
        };
        // Nobody means a count in which every die succeeds, or none can.
        let varies = |pool: &Pool| pool.groups().last().is_some_and(|it| it.die.face_count() > 1);
        let counting = |target| self.with(&format!("cs{sign}{target}")).filter(varies);
        Some(msg!(
            "write-question",
            dice = self.with("")?,
            flag = format!("{flag} {target}"),
            successes = or_none(counting(target)),
            roll20 = or_none(roll20.and_then(counting)),
        ))
    }

    /// `5d10x10`, `2x3d6` and `d6e6`.
    fn explode_or_multiply(&mut self) -> Option<Message> {
        let letter = ["x", "·", "e"].into_iter().find(|letter| self.scanner.eat(letter))?;
        let times = self.with("*").filter(|_| letter != "e");
        let exploding = match self.scanner.peek() {
            _ if letter == "·" => None,
            Some('d') => None,
            Some('0'..='9' | '=' | '<' | '>') => match self.test()? {
                (sign, face, None) if self.scanner.peek() != Some('d') => {
                    self.tersest(&format!("!{sign}{face}"), "!")
                }
                _ => None,
            },
            _ => self.with("!"),
        };
        let explodes = |pool: &Pool| {
            pool.groups().any(|group| group.uncut().is_some_and(|it| it < group.shown().total()))
        };
        match (exploding.filter(explodes), times) {
            (None, times) => Some(msg!("write-times", dice = times?)),
            (Some(dice), times) => Some(msg!("write-explode", dice = dice, times = or_none(times))),
        }
    }

    /// `8k6` is eight six-sided dice in Polish, and the best six of eight in roll-and-keep games.
    fn roll_and_keep(&mut self) -> Option<Message> {
        self.scanner.eat("k");
        self.scanner.peek().filter(char::is_ascii_digit)?;
        Some(msg!("write-d", dice = self.with("d")?, kept = or_none(self.with("d10!!kh"))))
    }

    /// `4d6-L`.
    fn minus_lowest(&mut self) -> Option<Message> {
        let mut before = self.text[..self.start].char_indices().rev();
        (self.start, _) = before.find(|&(_, c)| fold(c) != ' ').filter(|&(_, c)| fold(c) == '-')?;
        let fix = if self.scanner.eat("l") { "dl1" } else { "dh1" };
        self.scanner.eat("h");
        Some(msg!("write-dropped", dice = self.with(&format!("{fix} "))?))
    }

    /// `2d6[fire]+3[cold] # a comment`.
    fn labels(&mut self) -> Option<Message> {
        let (mut kept, mut rest) = (self.text[..self.start].to_owned(), &self.text[self.start..]);
        rest = rest.split(|c| fold(c) == '#').next()?;
        for piece in rest.split_inclusive(|c| fold(c) == ']') {
            match piece.split_once(|c| fold(c) == '[') {
                Some((dice, label)) if label.contains(char::is_alphabetic) => {
                    kept.extend([dice, " "]);
                }
                _ => kept.push_str(piece),
            }
        }
        Some(msg!("write-unlabelled", dice = suggestion(&kept)?))
    }

    /// `{4d6+3d8}k4`.
    fn braced_dice(&mut self) -> Option<Message> {
        let (inside, after) = self.text[self.start..].split_once(|c| fold(c) == '}')?;
        let chooses = Scanner::new(after).ok()?.peek().is_some_and(|c| matches!(c, 'k' | 'd'));
        let id = if chooses { "keep-across" } else { "braces-are-faces" };
        inside.contains(|c| fold(c) == 'd').then(|| msg!(id))
    }
}

fn suggestion(text: &str) -> Option<Pool> {
    parse::pool(text).ok().filter(|pool| pool.to_string().len() <= LONGEST)
}

fn or_none(pool: Option<Pool>) -> String {
    pool.map_or(NONE.into(), |pool| pool.to_string())
}
