//! A title or a page's text, in each language: as it is written, and once it is filled in.

use toml::Spanned;

use super::{
    error::{Result, fault},
    fields::Fields,
};
use crate::language::{Language, msg, text};

pub const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

/// Some words as the file has them, in each of [`LANGUAGES`].
pub type Written = [Spanned<String>; 2];

/// Some words in each language. A lesson written in one language has them for both.
#[derive(Debug)]
pub(crate) struct Text {
    pieces: [Vec<Piece>; 2],
    shown: [String; 2],
}

/// A stretch of a text.
#[derive(Debug)]
pub enum Piece {
    Words(String),
    /// Words that a worksheet leaves out, such as which key to press.
    OnScreen(String),
    /// A blank's value as people read it, and with its counts as plain digits.
    Blank {
        shown: String,
        plain: String,
    },
}

impl Piece {
    fn shown(&self) -> &str {
        let (Self::Words(shown) | Self::OnScreen(shown) | Self::Blank { shown, .. }) = self;
        shown
    }

    fn plain(&self) -> &str {
        let (Self::Words(plain) | Self::OnScreen(plain) | Self::Blank { plain, .. }) = self;
        plain
    }
}

impl Text {
    pub(super) fn new(pieces: [Vec<Piece>; 2]) -> Self {
        let shown = pieces.each_ref().map(|pieces| pieces.iter().map(Piece::shown).collect());
        Self { pieces, shown }
    }

    /// As people read it. It may have line breaks.
    pub fn get(&self, language: Language) -> &str {
        &self.shown[usize::from(language == Language::Chinese)]
    }

    /// As scripts read it: its counts are not grouped or rounded.
    pub fn plain(&self, language: Language) -> String {
        self.pieces(language).iter().map(Piece::plain).collect()
    }

    pub(super) fn pieces(&self, language: Language) -> &[Piece] {
        &self.pieces[usize::from(language == Language::Chinese)]
    }
}

/// `name = "…"`, or `name.en = "…"` and `name.zh = "…"`.
pub fn read(fields: &mut Fields, name: &'static str) -> Result<Option<Written>> {
    let Some(value) = fields.value(name)? else { return Ok(None) };
    let [english, chinese] = match fields.within(&value) {
        Some(mut each) => {
            let both =
                [each.read("en", "lesson-wants-text")?, each.read("zh", "lesson-wants-text")?];
            each.finish()?;
            both
        }
        None => [fields.read(name, "lesson-wants-text")?, None],
    };
    let tidy = |own: &Option<_>, other: &Option<_>| {
        let written = own.as_ref().or(other.as_ref());
        let written = written.ok_or_else(|| fault(value.span(), msg!("lesson-no-words")))?;
        // A title is one line.
        tidied(written, !fields.format.is_first() && name != "title")
    };
    Ok(Some([tidy(&english, &chinese)?, tidy(&chinese, &english)?]))
}

fn tidied(written: &Spanned<String>, keep_breaks: bool) -> Result<Spanned<String>> {
    let (span, written) = (written.span(), written.get_ref());
    let is_stray = |c: &char| text::is_control(*c) && !matches!(c, '\n' | '\r' | '\t');
    if let Some(c) = written.chars().find(is_stray) {
        let character = format!("U+{:04X}", u32::from(c));
        return Err(fault(span, msg!("lesson-control", character = character)));
    }
    let lines = written.trim().lines().map(str::trim);
    let text = if keep_breaks { lines.collect::<Vec<_>>().join("\n") } else { paragraph(lines) };
    match text::width(&text) {
        0 => Err(fault(span, msg!("lesson-no-words"))),
        _ => Ok(Spanned::new(span, text)),
    }
}

/// Joins lines with a space, except next to a Chinese character.
fn paragraph<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let is_wide = |c: Option<char>| c.is_some_and(|c| text::width(&c.to_string()) == 2);
    let mut joined = String::new();
    for line in lines.filter(|line| !line.is_empty()) {
        if !joined.is_empty() && !is_wide(joined.chars().last()) && !is_wide(line.chars().next()) {
            joined.push(' ');
        }
        joined += line;
    }
    joined
}
