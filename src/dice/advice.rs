//! Tells people what they probably meant, which is often another tool's notation.
//!
//! Every suggestion is the typed text with the mistake replaced, and is offered only if it then
//! parses. Where none does, the parser's own message stands.

use super::{
    Die, FaceTest, ParseError, Pool, habits, parse,
    scan::{Scanner, fold},
};
use crate::language::{Message, msg};

/// A longer suggestion would bury the message.
const LONGEST: usize = 120;

/// Stands for a reading that the message leaves out.
const NONE: &str = "none";

/// `error`, which was found in `text`, with the spellings to use instead.
pub fn improve(text: &str, error: ParseError) -> ParseError {
    let Ok(scanner) = Scanner::new(text) else { return error };
    let start = error.span.start;
    let with_fix = || {
        let mut adviser = Adviser { text, start, scanner: Scanner { text, at: start } };
        let message = adviser.advice(error.message.id)?;
        Some(ParseError::new(adviser.start..adviser.scanner.at.max(error.span.end), message))
    };
    let improved = habits::recognise(scanner).or_else(with_fix);
    improved.or_else(|| habits::foreign_word(text, start)).unwrap_or(error)
}

/// The pool that `text` spells, if it is short enough to be offered.
pub fn suggestion(text: &str) -> Option<Pool> {
    parse::pool(text).ok().filter(|pool| pool.to_string().len() <= LONGEST)
}

/// The same, if `text` has a letter. A number within some longer text was hardly meant as so many
/// six-sided dice.
pub fn written_dice(text: &str) -> Option<Pool> {
    suggestion(text).filter(|_| text.contains(char::is_alphabetic))
}

/// Looks for a fix. The mistake runs from `start` to as far as the scanner has read.
struct Adviser<'a> {
    text: &'a str,
    start: usize,
    scanner: Scanner<'a>,
}

impl Adviser<'_> {
    /// `cause` is the parser's message.
    fn advice(&mut self, cause: &str) -> Option<Message> {
        match (cause, self.scanner.peek()?) {
            ("keep-which", _) => {
                self.scanner.eat("k");
                Some(msg!("write-keep", highest = self.with("kh")?, lowest = self.with("kl")?))
            }
            ("drop-which", _) => {
                self.scanner.eat("d");
                Some(msg!("write-drop", lowest = self.with("dl")?, highest = self.with("dh")?))
            }
            ("explode-and-keep" | "explode-and-count", _) => {
                Some(msg!("write-compound", dice = self.with("!")?))
            }
            ("times-missing", _) => Some(msg!("write-times", dice = self.with("*")?)),
            ("bare-reroll", _) => self.reroll(),
            ("bare-comparison", _) => self.strict_test(),
            ("no-comparisons", _) => self.comparison(),
            ("no-x", _) | ("unknown-character", 'e') => self.explode_or_multiply(),
            ("keep-across" | "unknown-character", 'k') => self.roll_and_keep(),
            ("d-missing", '{') => self.braced_dice(),
            ("d-missing" | "unknown-character", '[' | '#') => self.labels(),
            ("unknown-character", 'f') => self.failures(),
            ("unknown-character", 'l' | 'h') => self.minus_lowest(),
            _ => None,
        }
    }

    /// The pool with `fix` in place of the mistake.
    fn with(&self, fix: &str) -> Option<Pool> {
        suggestion(&format!("{}{fix}{}", &self.text[..self.start], self.scanner.unread()))
    }

    /// The pool with `fix`, or with `shorter` if that makes the same dice.
    fn tersest(&self, fix: &str, shorter: &str) -> Option<Pool> {
        let pool = self.with(fix)?;
        let is_alike = |other: &Pool| {
            other.groups().map(|group| group.die.runs()).eq(pool.groups().map(|it| it.die.runs()))
        };
        self.with(shorter).filter(is_alike).or(Some(pool))
    }

    /// Takes a comparison with a number, and gives the test that it is: `<3` is `<=2`. For `<` and
    /// `>` it also gives the test that Roll20 reads, which takes them to mean `<=` and `>=`.
    fn test(&mut self) -> Option<(FaceTest, Option<FaceTest>)> {
        let sign = self.scanner.eat_any(&["<=", "≤", ">=", "≥", "<", ">", "==", "="]);
        let face = self.scanner.value(msg!("test-missing")).ok()?;
        Some(match sign {
            Some("<=" | "≤") => (FaceTest::AtMost(face), None),
            Some(">=" | "≥") => (FaceTest::AtLeast(face), None),
            Some("<") => (FaceTest::AtMost(face - 1), Some(FaceTest::AtMost(face))),
            Some(">") => (FaceTest::AtLeast(face + 1), Some(FaceTest::AtLeast(face))),
            _ => (FaceTest::Exactly(face), None),
        })
    }

    /// `2d6r<2`.
    fn reroll(&mut self) -> Option<Message> {
        self.scanner.eat("r");
        let (test, roll20) = self.test()?;
        let [once, until] = ["ro", "rr"]
            .map(|verb| self.tersest(&format!("{verb}{test}"), &format!("{verb}={}", test.face())));
        let roll20 = or_none(roll20.and_then(|test| self.with(&format!("rr{test}"))));
        Some(msg!("write-reroll", once = once?, until = until?, roll20 = roll20))
    }

    /// `2d6ro<2`.
    fn strict_test(&mut self) -> Option<Message> {
        let (test, roll20) = self.test()?;
        let strict = self.tersest(&test.to_string(), &format!("={}", test.face()))?;
        Some(msg!("write-test", strict = strict, roll20 = or_none(self.with(&roll20?.to_string()))))
    }

    /// `3d6>4` asks about the sum in some tools, and counts successes in others.
    fn comparison(&mut self) -> Option<Message> {
        let (test, roll20) = self.test()?;
        if self.scanner.peek().is_some() {
            return None;
        }
        let flag = match test {
            FaceTest::AtMost(sum) => format!("--at-most {sum}"),
            FaceTest::AtLeast(sum) => format!("--at-least {sum}"),
            FaceTest::Exactly(sum) => format!("--exactly {sum}"),
        };
        // Nobody means a count in which every die succeeds, or none can.
        let varies = |pool: &Pool| pool.groups().last().is_some_and(|it| it.die.face_count() > 1);
        let counting = |test: FaceTest| self.with(&format!("cs{test}")).filter(varies);
        Some(msg!(
            "write-question",
            dice = self.with("")?,
            flag = flag,
            successes = or_none(counting(test)),
            roll20 = or_none(roll20.and_then(counting)),
        ))
    }

    /// `5d10x10`, `2x3d6` and `d6e6`.
    fn explode_or_multiply(&mut self) -> Option<Message> {
        let letter = self.scanner.eat_any(&["x", "·", "e"])?;
        let times = self.with("*").filter(|_| letter != "e");
        let exploding = match self.scanner.peek() {
            _ if letter == "·" => None,
            Some('d') => None,
            Some('0'..='9' | '=' | '<' | '>') => match self.test()? {
                (test, None) if self.scanner.peek() != Some('d') => {
                    self.tersest(&format!("!{test:#}"), "!")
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
        let (failure, None) = self.test()? else { return None };
        let overlaps =
            success.passes(*failure.faces().start()) || failure.passes(*success.faces().start());
        if overlaps || !pool.only_adds() || pool.explodes() || group.negative {
            return None;
        }
        let [lost, won] = [failure, success].map(|test| group.shown().weight_where(test));
        let neither = group.shown().total() - &lost - &won;
        let die = Die::weighted(&[(-1, lost), (0, neither), (1, won)])?;
        let rest = self.scanner.unread();
        let is_added = self.scanner.peek().is_none_or(|sign| "+-".contains(sign));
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
        let chooses = Scanner { text: after, at: 0 }.peek().is_some_and(|c| matches!(c, 'k' | 'd'));
        let id = if chooses { "keep-across" } else { "braces-are-faces" };
        inside.contains(|c| fold(c) == 'd').then(|| msg!(id))
    }
}

fn or_none(pool: Option<Pool>) -> String {
    pool.map_or(NONE.into(), |pool| pool.to_string())
}
