//! Finds the blanks in a page's text: `{{name}}`, `{{name argument}}`, `{{name argument of DICE}}`,
//! and `{{screen WORDS}}`.

use std::ops::Range;

use toml::Spanned;

use super::{
    blank::{Blank, Scope},
    budget::Budget,
    error::{LessonFault, fault},
    settings::PageRolls,
    words::{Passage, Piece},
};
use crate::language::{Wording, msg};

/// A text whose blanks have been read and budgeted for.
pub struct Template {
    pub span: Range<usize>,
    /// Each blank, after the words that come before it.
    blanks: Vec<(String, Part)>,
    rest: String,
}

enum Part {
    Blank(Box<Spanned<Blank>>),
    OnScreen(String),
}

impl Template {
    pub fn read(
        written: &Spanned<String>,
        source: &str,
        scope: &Scope,
        budget: &mut Budget,
    ) -> Result<Self, LessonFault> {
        let (mut rest, mut blanks) = (written.get_ref().as_str(), Vec::new());
        let place = |part| find(source, written.span(), part);
        while let Some(start) = rest.find("{{") {
            let (words, from) = rest.split_at(start);
            let end = closing(from).ok_or_else(|| fault(place("{{"), msg!("lesson-blank-open")))?;
            let (whole, after) = from.split_at(end);
            let inside = whole[2..end - 2].replace('\n', " ");
            let part = match inside.trim_start().split_once(' ') {
                Some((name, words)) if name.eq_ignore_ascii_case("screen") => {
                    budget.format.allows(name, place(whole))?;
                    Part::OnScreen(words.to_owned())
                }
                _ => {
                    let (asked, dice) = split(&inside);
                    let blank = Blank::read(&asked, dice.as_deref(), scope, budget);
                    let blank = blank.map_err(|cause| cause.at(place(whole)))?;
                    Part::Blank(Spanned::new(place(whole), blank).into())
                }
            };
            blanks.push((words.to_owned(), part));
            rest = after;
        }
        Ok(Self { span: written.span(), blanks, rest: rest.to_owned() })
    }

    pub fn fill(
        &self,
        observed: &PageRolls,
        wording: Wording,
        budget: &mut Budget,
    ) -> Result<Passage, LessonFault> {
        let mut passage = Passage::default();
        for (words, part) in &self.blanks {
            passage.push(Piece::Words(words));
            let blank = match part {
                Part::Blank(blank) => blank,
                Part::OnScreen(words) => {
                    passage.push(Piece::OnScreen(words));
                    continue;
                }
            };
            let value = blank.get_ref().value(observed, wording, budget);
            let value = value.map_err(|cause| cause.at(blank.span()))?;
            let plain = value.plain(wording);
            let shown = (!budget.format.is_first()).then(|| value.readable());
            passage.push(Piece::Blank { shown: shown.as_ref().unwrap_or(&plain), plain: &plain });
        }
        passage.push(Piece::Words(&self.rest));
        Ok(passage)
    }
}

/// Just past the `}}` that closes the blank at the start of `text`. Dice inside have braces too.
fn closing(text: &str) -> Option<usize> {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    text[..=end].ends_with("}}").then_some(end + 1)
}

/// What is asked, and of which dice. The "of" in `multiple of 3` is the question's.
fn split(inside: &str) -> (String, Option<String>) {
    let lower = inside.to_ascii_lowercase();
    let is_the_dices = |at: &usize| {
        !["multiple", "multiples"].iter().any(|word| lower[..*at].trim_end().ends_with(word))
    };
    match lower.match_indices(" of ").map(|(at, _)| at).find(is_the_dices) {
        Some(at) => (inside[..at].trim().to_owned(), Some(inside[at + " of ".len()..].to_owned())),
        None => (inside.trim().to_owned(), None),
    }
}

/// Where `part` stands within `span` of the source, or all of `span` if it is spelled otherwise.
fn find(source: &str, span: Range<usize>, part: &str) -> Range<usize> {
    let at = source.get(span.clone()).and_then(|written| written.find(part));
    at.map_or(span.clone(), |at| span.start + at..span.start + at + part.len())
}
