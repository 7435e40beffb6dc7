//! Tells people what they probably meant, which is often another tool's notation.
//!
//! Every suggestion is the typed text with the mistake replaced, and is offered only if it then
//! parses. Where none does, the parser's own message stands.

use std::ops::Range;

use super::{
    Die, FaceTest, MAX_NOTATION, ParseError, Pool, habits,
    scan::{Scanner, fold},
    slip::Slip,
    suggestion::{suggestion, written_dice},
};
use crate::language::{Message, msg};

/// Stands for a reading that the message leaves out.
const NONE: &str = "none";

/// `error`, which was found in `text`, with the spellings to use instead.
pub fn improve(text: &str, error: ParseError) -> ParseError {
    if text.len() > MAX_NOTATION {
        return error;
    }
    (habits::recognise(text))
        .or_else(|| with_fix(text, &error))
        .or_else(|| habits::foreign_word(text, error.span.start))
        .unwrap_or(error)
}

fn with_fix(text: &str, error: &ParseError) -> Option<ParseError> {
    let mut scanner = Scanner::new(text).ok()?;
    scanner.jump_to(error.span.start);
    let mut adviser = Adviser { text, start: error.span.start, scanner };
    let message = adviser.advice(error.slip?)?;
    let end = adviser.scanner.span(adviser.start).end.max(error.span.end);
    Some(ParseError::new(adviser.start..end, message))
}

/// A comparison that was typed, put in the form that notation takes: `<3` is `<=2`.
struct TypedTest {
    /// `=`, `<=` or `>=`.
    sign: &'static str,
    face: i64,
    /// For `<` and `>`, the face as Roll20 reads it, which takes them to mean `<=` and `>=`.
    roll20: Option<i64>,
}

/// Looks for a fix. The mistake runs from `start` to as far as the scanner has read.
struct Adviser<'a> {
    text: &'a str,
    start: usize,
    scanner: Scanner<'a>,
}

impl Adviser<'_> {
    fn advice(&mut self, slip: Slip) -> Option<Message> {
        let next = self.scanner.peek()?;
        match slip {
            Slip::KeepWithoutEnd => {
                let [highest, lowest] = self.respelled("k", ["kh", "kl"])?;
                Some(msg!("write-keep", highest = highest, lowest = lowest))
            }
            Slip::DropWithoutEnd => {
                let [lowest, highest] = self.respelled("d", ["dl", "dh"])?;
                Some(msg!("write-drop", lowest = lowest, highest = highest))
            }
            Slip::ExplodeAndKeep | Slip::ExplodeAndCount => {
                let [dice] = self.respelled("!", ["!!"])?;
                Some(msg!("write-compound", dice = dice))
            }
            Slip::TimesMissing => {
                let [dice] = self.respelled("", ["*"])?;
                Some(msg!("write-times", dice = dice))
            }
            Slip::BareReroll => self.reroll(),
            Slip::StrictTest => self.strict_test(),
            Slip::Comparison => self.comparison(),
            Slip::LetterX => self.explode_or_multiply(),
            Slip::KeepAcrossTerms => self.roll_and_keep(),
            Slip::DMissing if next == '{' => self.braced_dice(),
            Slip::DMissing => self.labels(),
            Slip::UnknownCharacter(_) => match next {
                'e' => self.explode_or_multiply(),
                'f' => self.failures(),
                'k' => self.roll_and_keep(),
                'l' | 'h' => self.minus_lowest(),
                '[' | '#' => self.labels(),
                _ => None,
            },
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

    /// Takes a comparison with a number.
    fn test(&mut self) -> Option<TypedTest> {
        let scanner = &mut self.scanner;
        let (sign, is_strict) = if scanner.eat("<=") || scanner.eat("≤") {
            ("<=", false)
        } else if scanner.eat(">=") || scanner.eat("≥") {
            (">=", false)
        } else if scanner.eat("<") {
            ("<=", true)
        } else if scanner.eat(">") {
            (">=", true)
        } else {
            let _ = scanner.eat("==") || scanner.eat("=");
            ("=", false)
        };
        let number = scanner.value(msg!("test-missing")).ok()?;
        if !is_strict {
            return Some(TypedTest { sign, face: number, roll20: None });
        }
        let face = if sign == "<=" { number - 1 } else { number + 1 };
        Some(TypedTest { sign, face, roll20: Some(number) })
    }

    /// `2d6r<2`.
    fn reroll(&mut self) -> Option<Message> {
        self.scanner.eat("r");
        let TypedTest { sign, face, roll20 } = self.test()?;
        let [once, until] = ["ro", "rr"]
            .map(|verb| self.tersest(&format!("{verb}{sign}{face}"), &format!("{verb}={face}")));
        let roll20 = or_none(roll20.and_then(|face| self.with(&format!("rr{sign}{face}"))));
        Some(msg!("write-reroll", once = once?, until = until?, roll20 = roll20))
    }

    /// `2d6ro<2`.
    fn strict_test(&mut self) -> Option<Message> {
        let TypedTest { sign, face, roll20 } = self.test()?;
        let strict = self.tersest(&format!("{sign}{face}"), &format!("={face}"))?;
        let roll20 = or_none(self.with(&format!("{sign}{}", roll20?)));
        Some(msg!("write-test", strict = strict, roll20 = roll20))
    }

    /// `3d6>4` asks about the sum in some tools, and counts successes in others.
    fn comparison(&mut self) -> Option<Message> {
        let TypedTest { sign, face: target, roll20 } = self.test()?;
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
                TypedTest { sign, face, roll20: None } if self.scanner.peek() != Some('d') => {
                    self.tersest(&format!("!{sign}{face}"), "!")
                }
                _ => None,
            },
            _ => self.with("!"),
        };
        let explodes = |pool: &Pool| pool.groups().any(|group| group.doubt().is_some());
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

    /// In `4d10cs>=7f1`, each 1 takes a success away. A die with the faces -1, 0 and 1 does that.
    fn failures(&mut self) -> Option<Message> {
        let pool = suggestion(&self.text[..self.start]).filter(|pool| pool.terms.len() == 1)?;
        let (group, success) = (pool.first(), pool.first().success()?);
        self.scanner.eat("f");
        let failure = match self.test()? {
            TypedTest { roll20: Some(_), .. } => return None,
            TypedTest { sign: "<=", face, .. } => FaceTest::AtMost(face),
            TypedTest { sign: ">=", face, .. } => FaceTest::AtLeast(face),
            TypedTest { face, .. } => FaceTest::Exactly(face),
        };
        let overlaps =
            success.passes(*failure.faces().start()) || failure.passes(*success.faces().start());
        if overlaps || !pool.only_adds() || pool.explodes() || group.negative {
            return None;
        }
        let [lost, won] = [failure, success].map(|test| group.shown().weight_where(test));
        let neither = group.shown().total() - &lost - &won;
        let die = Die::weighted(&[(-1, lost), (0, neither), (1, won)])?;
        let rest = &self.text[self.scanner.span(self.start).end..];
        let is_added = Scanner::new(rest).ok()?.peek().is_none_or(|sign| "+-".contains(sign));
        let dice = suggestion(&format!("{}{die}{rest}", group.count)).filter(|_| is_added)?;
        Some(msg!("write-failures", dice = dice))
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
        if let Some((before, comment)) = rest.split_once(|c| fold(c) == '#') {
            // Dice after a `#` are no comment, and it isn't clear what they are.
            written_dice(comment).is_none().then_some(())?;
            rest = before;
        }
        for piece in rest.split_inclusive(|c| fold(c) == ']') {
            match piece.split_once(|c| fold(c) == '[') {
                Some((dice, label)) if label.contains(char::is_alphabetic) => {
                    kept.extend([dice, " "]);
                }
                _ => kept.push_str(piece),
            }
        }
        Some(msg!("write-unlabelled", dice = written_dice(&kept)?))
    }

    /// `{4d6+3d8}k4`.
    fn braced_dice(&mut self) -> Option<Message> {
        let (inside, after) = self.text[self.start..].split_once(|c| fold(c) == '}')?;
        let chooses = Scanner::new(after).ok()?.peek().is_some_and(|c| matches!(c, 'k' | 'd'));
        let id = if chooses { "keep-across" } else { "braces-are-faces" };
        inside.contains(|c| fold(c) == 'd').then(|| msg!(id))
    }
}

fn or_none(pool: Option<Pool>) -> String {
    pool.map_or(NONE.into(), |pool| pool.to_string())
}
