//! A title or a page's text, in each language: as it is written, and once it is filled in.

use std::ops::Range;

use toml::Spanned;

use super::{
    error::{LessonFault, fault},
    fields::Fields,
};
use crate::language::{Language, msg, text};

pub const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

/// Some words in each language. A lesson written in one language has them for both.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text(pub(super) [Passage; 2]);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Passage {
    shown: String,
    marked: Vec<MarkedStretch>,
}

/// A stretch of a passage that is a blank, or is for the screen alone.
#[derive(Clone, Debug, PartialEq)]
struct MarkedStretch {
    span: Range<usize>,
    /// A blank's value, with counts as plain digits. None for words that only the screen shows.
    plain: Option<String>,
}

/// A stretch of a passage.
pub enum Piece<'a> {
    Words(&'a str),
    /// Words that a worksheet leaves out, such as which key to press.
    OnScreen(&'a str),
    Blank {
        shown: &'a str,
        plain: &'a str,
    },
}

impl Passage {
    pub fn push(&mut self, piece: Piece) {
        let start = self.shown.len();
        match piece {
            Piece::Words(words) => self.shown += words,
            Piece::Blank { shown, plain } => {
                self.shown += shown;
                self.marked.push(MarkedStretch {
                    span: start..self.shown.len(),
                    plain: Some(plain.to_owned()),
                });
            }
            Piece::OnScreen(words) => {
                self.shown += words;
                self.marked.push(MarkedStretch { span: start..self.shown.len(), plain: None });
            }
        }
    }

    pub fn shown(&self) -> &str {
        &self.shown
    }
}

impl Text {
    /// As people read it. It may have line breaks.
    pub fn get(&self, language: Language) -> &str {
        &self.passage(language).shown
    }

    /// As scripts read it: its counts are not grouped or rounded.
    pub fn plain(&self, language: Language) -> String {
        let plain = |piece| match piece {
            Piece::Words(text) | Piece::OnScreen(text) | Piece::Blank { plain: text, .. } => text,
        };
        self.pieces(language).into_iter().map(plain).collect()
    }

    pub(super) fn pieces(&self, language: Language) -> Vec<Piece<'_>> {
        let Passage { shown, marked } = self.passage(language);
        let mut end = 0;
        let mut pieces = Vec::new();
        for MarkedStretch { span, plain } in marked {
            pieces.push(Piece::Words(&shown[end..span.start]));
            let shown = &shown[span.clone()];
            pieces.push(
                plain
                    .as_ref()
                    .map_or(Piece::OnScreen(shown), |plain| Piece::Blank { shown, plain }),
            );
            end = span.end;
        }
        pieces.push(Piece::Words(&shown[end..]));
        pieces
    }

    fn passage(&self, language: Language) -> &Passage {
        &self.0[usize::from(language == Language::Chinese)]
    }
}

/// `name = "…"`, or `name.en = "…"` and `name.zh = "…"`: the words for each of [`LANGUAGES`].
pub fn read(
    fields: &mut Fields,
    name: &'static str,
) -> Result<Option<[Spanned<String>; 2]>, LessonFault> {
    let Some(value) = fields.value(name)? else { return Ok(None) };
    let [english, chinese] = match (value.get_ref().as_str(), fields.within(&value)) {
        (Some(text), _) => [Some(Spanned::new(value.span(), text.to_owned())), None],
        (_, Some(mut each)) => {
            let both = [each.text("en")?, each.text("zh")?];
            each.finish()?;
            both
        }
        _ => return Err(fault(value.span(), msg!("lesson-wants-text", name = name))),
    };
    let tidy = |own: &Option<_>, other: &Option<_>| {
        let written = own.as_ref().or(other.as_ref());
        let written = written.ok_or_else(|| fault(value.span(), msg!("lesson-no-words")))?;
        // A title is one line.
        tidied(written, !fields.format.is_first() && name != "title")
    };
    Ok(Some([tidy(&english, &chinese)?, tidy(&chinese, &english)?]))
}

fn tidied(written: &Spanned<String>, keep_breaks: bool) -> Result<Spanned<String>, LessonFault> {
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
