//! Recognises text that is not a slip in notation, but another way of speaking: a chat command,
//! several pools, or plain words.

use super::{
    ParseError,
    advice::{suggestion, written_dice},
    scan::{Scanner, fold},
};
use crate::language::{Message, msg, text};

/// What a roll starts with in chat programs. Of two that start alike, the longer is first.
const COMMANDS: [&str; 12] =
    ["/gmroll", "/roll", "/gr", "/r", ".roll", ".rh", ".r", "!roll", "!r", "roll", "掷", "投"];

const WORDS_FOR_DICE: [&str; 6] = ["dice", "die", "个骰子", "枚骰子", "颗骰子", "个色子"];

/// The words of notation that have more than one letter.
const KEYWORDS: [&str; 15] = [
    "spinner", "coin", "then", "depth", "min", "max", "abs", "kh", "kl", "dh", "dl", "ro", "rr",
    "cs", "df",
];

/// The columns of an unknown word that a message repeats.
const LONGEST_WORD: usize = 24;

/// What to say about the text that `scanner` is at the start of, if the whole of it follows a known habit.
pub(super) fn recognise(scanner: Scanner) -> Option<ParseError> {
    let text = scanner.text;
    let whole = |message| ParseError::new(0..text.len(), message);
    (expanded_braces(text).or_else(|| several_pools(text)).or_else(|| counted_things(scanner)))
        .map(whole)
        .or_else(|| command(scanner))
        .or_else(|| repeated(scanner))
}

/// What a shell makes of unquoted braces: `3d{1,2,3}` becomes `3d1 3d2 3d3`.
fn expanded_braces(text: &str) -> Option<Message> {
    let text: String = text.chars().map(fold).collect();
    let words: Vec<&str> = text.split_whitespace().collect();
    let stem = words.first()?.split_inclusive('d').next().filter(|stem| stem.ends_with('d'))?;
    let is_face = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c));
    let is_expanded = words.len() > 1
        && !text.contains(['{', '['])
        && words.iter().all(|word| word.strip_prefix(stem).is_some_and(is_face));
    is_expanded.then(|| msg!("braces-expanded"))
}

/// `2d6 d12`, which could be added up or compared.
fn several_pools(text: &str) -> Option<Message> {
    let pieces: Vec<&str> =
        text.split(|c| " ,;".contains(fold(c))).filter(|piece| !piece.is_empty()).collect();
    // Nobody rolls a d1, so `4d6 d1` is about dropping a die.
    let is_dice =
        |piece: &&str| written_dice(piece).is_some_and(|it| it.as_plain() != Some((1, 1)));
    let added = suggestion(&pieces.join("+")).filter(|_| pieces.len() > 1)?;
    let is_signed = |piece: &&str| piece.starts_with(|c| "+-".contains(fold(c)));
    (pieces.iter().all(is_dice) && !pieces.iter().any(is_signed))
        .then(|| msg!("write-added", dice = added))
}

/// `3 dice`.
fn counted_things(mut scanner: Scanner) -> Option<Message> {
    let count = scanner.count()?;
    let is_whole = scanner.eat_any(&WORDS_FOR_DICE).is_some() && scanner.peek().is_none();
    Some(msg!("write-dice", dice = suggestion(&format!("{count}d6")).filter(|_| is_whole)?))
}

/// `/r 2d8`.
fn command(mut scanner: Scanner) -> Option<ParseError> {
    let start = scanner.start();
    let command = scanner.eat_any(&COMMANDS)?;
    let rest = scanner.unread();
    let message = match written_dice(rest) {
        Some(dice) => msg!("write-without-command", command = command, dice = dice),
        None if rest.starts_with(char::is_alphabetic) => return None,
        None => msg!("no-commands", command = command),
    };
    Some(scanner.since(start, message))
}

/// `3#1d20` asks a dice bot for three separate rolls.
fn repeated(mut scanner: Scanner) -> Option<ParseError> {
    let start = scanner.start();
    let times = scanner.count().filter(|_| scanner.eat("#"))?;
    let dice = written_dice(scanner.unread())?;
    Some(scanner.since(start, msg!("write-once", repeats = times, dice = dice)))
}

/// Names the word around the byte `at`, unless it is made of notation. The parser can only say
/// what is wrong with one of its letters: to it, `damage` is a `d` that drops no dice.
pub(super) fn foreign_word(text: &str, at: usize) -> Option<ParseError> {
    let is_letter = |c| text::narrow(c).is_ascii_alphabetic();
    let start = text[..at].trim_end_matches(is_letter).len();
    let span = start..text.len() - text[at..].trim_start_matches(is_letter).len();
    let folded: String = text[span.clone()].chars().map(fold).collect();
    let strays = KEYWORDS.iter().fold(folded, |rest, keyword| rest.replace(keyword, " "));
    (strays.replace(' ', "").len() > 1).then(|| {
        let word: String = text[span.clone()].chars().map(text::narrow).collect();
        let word = text::cut(&word.to_lowercase(), LONGEST_WORD, "…");
        ParseError::new(span, msg!("unknown-character", character = format!("‘{word}’")))
    })
}
