//! Tells people what they probably meant, which is often another tool's notation.
//!
//! Every suggestion is the typed text with the mistake replaced, and is offered only if it then
//! parses. Where none does, the parser's own message stands.

use regex_lite::Captures;

use super::{
    Die, FaceTest, ParseError, Pool, parse,
    scan::{Scanner, UNKNOWN, fold},
};
use crate::{
    language::{Message, msg, text},
    regex::regex,
};

/// A longer suggestion would bury the message.
const LONGEST: usize = 120;

/// The columns of an unknown word that a message repeats.
const LONGEST_WORD: usize = 24;

/// `error`, which was found in the `folded` text, as an error in the `typed` one and with the
/// spellings to use instead.
pub fn improve(typed: &str, folded: &str, error: ParseError) -> ParseError {
    let as_typed = |ParseError { span, message }| {
        let [start, end] = [span.start, span.end]
            .map(|at| typed.chars().take(folded[..at].chars().count()).map(char::len_utf8).sum());
        ParseError::new(start..end, message)
    };
    let with_fix = || {
        let start = error.span.start;
        let mut adviser = Adviser { start, scanner: Scanner { text: folded, at: start } };
        let message = adviser.advice(error.message.id)?;
        Some(ParseError::new(adviser.start..adviser.scanner.at.max(error.span.end), message))
    };
    match habit(folded).or_else(with_fix) {
        Some(advice) => as_typed(advice),
        None => naming_the_unknown(typed, as_typed(error)),
    }
}

/// Names the word around an error, unless it is made of notation: to the parser, `damage` is a `d`
/// that drops no dice. Failing that, it names a character that is [`UNKNOWN`].
fn naming_the_unknown(typed: &str, error: ParseError) -> ParseError {
    let is_letter = |c| text::narrow(c).is_ascii_alphabetic();
    let (before, after) = typed.split_at(error.span.start);
    let start = before.trim_end_matches(is_letter).len();
    let span = start..typed.len() - after.trim_start_matches(is_letter).len();
    let word: String = typed[span.clone()].chars().map(text::narrow).collect();
    let keywords = regex!("spinner|coin|then|depth|min|max|abs|[kd][hl]|r[or]|cs|df");
    let strays = keywords.replace_all(&word.chars().map(fold).collect::<String>(), "").len();
    let (span, name) = match after.chars().next().filter(|_| error.message == UNKNOWN) {
        _ if strays > 1 => {
            (span, format!("‘{}’", text::cut(&word.to_lowercase(), LONGEST_WORD, "…")))
        }
        None => return error,
        Some(c) if c.is_ascii_graphic() => (error.span, format!("‘{c}’")),
        Some(c) if text::is_control(c) => (error.span, format!("U+{:04X}", c as u32)),
        // The code tells it apart from any character that looks like it.
        Some(c) => (error.span, format!("‘{c}’ (U+{:04X})", c as u32)),
    };
    ParseError::new(span, msg!(UNKNOWN.id, character = name))
}

/// The pool that `text` spells, if it is short enough to be offered.
fn suggestion(text: &str) -> Option<Pool> {
    parse::pool(text).ok().filter(|pool| pool.to_string().len() <= LONGEST)
}

/// The same, if `text` has a letter. A number within some longer text was hardly meant as so many
/// six-sided dice.
fn written_dice(text: &str) -> Option<Pool> {
    suggestion(text).filter(|_| text.contains(char::is_alphabetic))
}

/// What to say if the whole text is no slip in notation, but another way of speaking.
fn habit(text: &str) -> Option<ParseError> {
    let message = expanded_braces(text).or_else(|| several_pools(text)).or_else(|| in_words(text));
    let whole = message.map(|message| ParseError::new(0..text.len(), message));
    whole.or_else(|| chat_command(text)).or_else(|| repeated(text))
}

/// What a shell makes of unquoted braces: `3d{1,2,3}` becomes `3d1 3d2 3d3`.
fn expanded_braces(text: &str) -> Option<Message> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let stem = words.first()?.split_inclusive('d').next().filter(|stem| stem.ends_with('d'))?;
    let is_face = |rest: &str| regex!(r"^[-+\d]").is_match(rest);
    let is_expanded = words.iter().all(|word| word.strip_prefix(stem).is_some_and(is_face));
    (is_expanded && words.len() > 1 && !text.contains(['{', '['])).then(|| msg!("braces-expanded"))
}

/// `2d6 d12`, which could be added up or compared.
fn several_pools(text: &str) -> Option<Message> {
    let pieces: Vec<&str> = text.split([' ', ',', ';']).filter(|piece| !piece.is_empty()).collect();
    let added = suggestion(&pieces.join("+")).filter(|_| pieces.len() > 1)?;
    // Nobody rolls a d1, so `4d6 d1` is about dropping a die.
    let is_dice = |piece: &str| written_dice(piece).is_some_and(|it| it.as_plain() != Some((1, 1)));
    let are_pools = pieces.iter().all(|piece| is_dice(piece) && !piece.starts_with(['+', '-']));
    are_pools.then(|| msg!("write-added", dice = added))
}

/// `3 dice`.
fn in_words(text: &str) -> Option<Message> {
    let found = regex!(r"^ *(\d+) *(dice|die|[个枚颗]骰子|个色子) *$").captures(text)?;
    Some(msg!("write-dice", dice = suggestion(&format!("{}d6", &found[1]))?))
}

/// `/r 2d8`.
fn chat_command(text: &str) -> Option<ParseError> {
    let found = regex!(r"^ *(/gmroll|[/.!]?roll|/gr|\.rh|[/.!]r|掷|投)").captures(text)?.get(1)?;
    let (command, rest) = (found.as_str(), &text[found.end()..]);
    let message = match written_dice(rest) {
        Some(dice) => msg!("write-without-command", command = command, dice = dice),
        None if rest.starts_with(char::is_alphabetic) => return None,
        None => msg!("no-commands", command = command),
    };
    Some(ParseError::new(found.range(), message))
}

/// `3#1d20` asks a dice bot for three separate rolls.
fn repeated(text: &str) -> Option<ParseError> {
    let mut scanner = Scanner { text, at: 0 };
    let (start, times) = (scanner.start(), scanner.count().filter(|_| scanner.eat("#"))?);
    let dice = written_dice(scanner.unread())?;
    Some(scanner.since(start, msg!("write-once", repeats = times, dice = dice)))
}

/// Looks for a fix. The mistake runs from `start` to as far as the scanner has read.
struct Adviser<'a> {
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

    /// The text before the mistake.
    fn before(&self) -> &str {
        &self.scanner.text[..self.start]
    }

    /// The pool with `fix` in place of the mistake.
    fn with(&self, fix: &str) -> Option<Pool> {
        suggestion(&format!("{}{fix}{}", self.before(), self.scanner.unread()))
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
        let pool = suggestion(self.before()).filter(|pool| pool.terms.len() == 1)?;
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
        self.start = self.before().trim_end().strip_suffix('-')?.len();
        let fix = if self.scanner.eat("l") { "dl1" } else { "dh1" };
        self.scanner.eat("h");
        Some(msg!("write-dropped", dice = self.with(&format!("{fix} "))?))
    }

    /// `2d6[fire]+3[cold] # a comment`.
    fn labels(&mut self) -> Option<Message> {
        let rest = self.scanner.unread();
        let (rest, comment) = rest.split_once('#').unwrap_or((rest, ""));
        let kept = regex!(r"\[[^\]]*\]?").replace_all(rest, |found: &Captures| {
            if found[0].contains(char::is_alphabetic) { " " } else { &found[0] }.to_owned()
        });
        let dice = written_dice(&format!("{}{kept}", self.before()))?;
        // Dice after a `#` are no comment, and it isn't clear what they are.
        written_dice(comment).is_none().then(|| msg!("write-unlabelled", dice = dice))
    }

    /// `{4d6+3d8}k4`.
    fn braced_dice(&mut self) -> Option<Message> {
        let (inside, after) = self.scanner.unread().split_once('}')?;
        let chooses = after.trim_start().starts_with(['k', 'd']);
        inside.contains('d').then(|| msg!(if chooses { "keep-across" } else { "braces-are-faces" }))
    }
}

/// A message leaves out a reading that is `none`.
fn or_none(pool: Option<Pool>) -> String {
    pool.map_or("none".into(), |pool| pool.to_string())
}
