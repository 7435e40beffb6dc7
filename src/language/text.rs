//! Text on a terminal: its width, what may be printed, and how to spell it in ASCII.

use std::sync::atomic::{AtomicBool, Ordering};

use textwrap::{WordSeparator, WordSplitter, core::Word};
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

static LOST_LETTERS: AtomicBool = AtomicBool::new(false);

/// The columns that `text` takes.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Whether a character commands a terminal or reorders its text, instead of being shown.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// `text` on one line, with a stand-in for each control character.
pub fn printable(text: &str) -> String {
    if !text.contains(is_control) {
        return text.to_owned();
    }
    text.chars()
        .map(|c| match c {
            '\t' | '\n' | '\r' => ' ',
            c if is_control(c) => '\u{fffd}',
            c => c,
        })
        .collect()
}

/// `text` with symbols and drawing characters in ASCII. Other scripts stay if `keep_scripts`.
pub fn to_ascii(text: &str, keep_scripts: bool) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match ascii_for(c) {
            Some(spelling) => out.push_str(spelling),
            None if c.is_ascii() || keep_scripts => out.push(c),
            None => {
                LOST_LETTERS.store(true, Ordering::Relaxed);
                out.push('?');
            }
        }
    }
    out
}

/// Whether [`to_ascii`] has ever had to write `?`, which the user should be told.
pub fn has_lost_letters() -> bool {
    LOST_LETTERS.load(Ordering::Relaxed)
}

/// Drawing characters map to exactly one column, so that pictures keep their shape.
fn ascii_for(c: char) -> Option<&'static str> {
    Some(match c {
        '█' | '▇' | '▆' | '▅' | '■' => "#",
        '▄' | '▃' | '━' => "=",
        '▂' | '▁' => "_",
        '▀' => "\"",
        '\u{2800}'..='\u{28ff}' => ".",
        '▓' => "@",
        '▒' => "%",
        '░' => ":",
        '─' | '−' | '–' | '—' | '▔' | '·' | '┄' | '⎺'..='⎽' => "-",
        '│' | '▌' | '▐' | '▏' | '▕' => "|",
        '╭' | '╮' | '╰' | '╯' | '┬' | '┴' | '┤' | '├' | '┼' => "+",
        '▲' => "^",
        '▼' => "v",
        '▶' | '›' => ">",
        '◀' | '‹' => "<",
        '•' | '◆' => "*",
        '×' => "x",
        '●' | '○' => "o",
        '✓' => "+",
        '✗' => "X",
        '÷' => "/",
        '≈' => "~",
        '‘' | '’' => "'",
        '“' | '”' => "\"",
        '\u{a0}' => " ",
        '…' => "..",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '½' => "1/2",
        'χ' => "chi",
        '⏎' => "Enter",
        '±' => "+/-",
        'σ' => "sd",
        'Σ' => "sum of",
        '√' => "sqrt ",
        '²' => "^2",
        'ⁿ' => "^n",
        '↑' => "Up",
        '↓' => "Down",
        '←' => "Left",
        '→' => "Right",
        _ => return None,
    })
}

/// `text` in at most `columns`, ending in `mark` if it had to be cut.
pub fn cut(text: &str, columns: usize, mark: &str) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let room = columns.checked_sub(width(mark));
    room.map(|room| text.unicode_truncate(room).0.to_owned() + mark).unwrap_or_default()
}

/// `text` in at most `columns`, starting with `mark` if it had to be cut.
pub fn cut_start(text: &str, columns: usize, mark: &str) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let room = columns.checked_sub(width(mark));
    room.map(|room| mark.to_owned() + text.unicode_truncate_start(room).0).unwrap_or_default()
}

/// `text` broken into lines of at most `columns`, by the rules of either language.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1))
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The pieces between Unicode's line breaks, but with `1/6`, `2!×2!` and `six-sided` whole.
/// textwrap's own separator would bring in ICU, which is slow to build.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
    let ends = ends.filter(|&end| end == line.len() || !line[..end].ends_with(['/', '-', '!']));
    Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}

/// `text` at the right of a field of `columns`.
pub fn pad_left(text: &str, columns: usize) -> String {
    text.unicode_pad(columns, Alignment::Right, false).into_owned()
}

/// `text` at the left of a field of `columns`.
pub fn pad_right(text: &str, columns: usize) -> String {
    text.unicode_pad(columns, Alignment::Left, false).into_owned()
}

/// The ASCII character that a full-width or Chinese one stands for, or the character itself.
///
/// Characters map one by one. Unicode's own folding would turn `d6²` into `d62`.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '、' | '､' => ',',
        '。' | '｡' => '.',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '「' => '{',
        '」' => '}',
        '《' | '〈' => '<',
        '》' | '〉' => '>',
        '−' | '‐'..='―' | '﹣' => '-',
        '〜' => '~',
        '⁄' | '∕' => '/',
        '\u{200b}' | '\u{2060}' | '\u{feff}' => ' ',
        c if c.is_whitespace() => ' ',
        c => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cutting_counts_columns_and_shows_the_cut() {
        assert_eq!(cut("点数和的分布", 7, "…"), "点数和…");
        assert_eq!(cut("点数和", 6, "…"), "点数和");
        assert_eq!(cut("abc", 1, ".."), "");
    }

    #[test]
    fn control_characters_never_survive() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\nb"), "a�[2J�� b");
    }

    #[test]
    fn chinese_wraps_between_characters_but_never_before_punctuation() {
        assert_eq!(wrap("两个骰子，点数和为 7。", 8), ["两个骰", "子，点数", "和为 7。"]);
    }

    #[test]
    fn a_fraction_is_not_split_across_lines() {
        assert_eq!(wrap("is 27/216 so", 8), ["is", "27/216", "so"]);
        assert_eq!(wrap("= 4! / (2!×2!)", 11), ["= 4! /", "(2!×2!)"]);
        assert_eq!(wrap("a six-sided --die", 9), ["a", "six-sided", "--die"]);
    }
}
