//! Checks the pages of a file, counts their dice and fills in their text.

use std::{ops::Range, str::FromStr};

use toml::Spanned;

use super::{
    Lesson, Page, Setup, Text, ViewId,
    error::{Fault, fault},
    fill::fill,
    format::{self, File, Typed, Words},
    quantity::Engine,
};
use crate::{
    dice::ParseError,
    distribution::lenses::Lenses,
    language::{Language, msg, text},
    trace::{Method, Program},
};

const MAX_PAGES: usize = 100;
const MAX_ROLLS: u64 = 1_000_000;
/// In columns. A page this long still leaves a view half of an 80 by 24 screen.
const MAX_TEXT: usize = 480;
const MAX_TITLE: usize = 80;

pub fn lesson(file: &File, source: &str) -> Result<Lesson, Fault> {
    let title = title(file)?;
    if let Some(page) = file.page.get(MAX_PAGES) {
        return Err(fault(page.dice.span(), msg!("lesson-too-many-pages", limit = MAX_PAGES)));
    }
    if file.page.is_empty() {
        return Err(fault(file.title.span(), msg!("lesson-no-pages")));
    }
    let mut engine = Engine::default();
    let mut pages = Vec::new();
    for page in &file.page {
        let setup = setup(page, &mut engine)?;
        let text = words(&page.text, MAX_TEXT, |text, span, language| {
            fill(text, &setup, &mut engine, language)
                .map_err(|(blank, cause)| cause.at(find(source, span, blank)))
        })?;
        pages.push(Page { text, setup });
    }
    Ok(Lesson { title, pages })
}

pub fn title(file: &File) -> Result<Text, Fault> {
    words(&file.title, MAX_TITLE, |text, _, _| Ok(text.to_owned()))
}

/// Where `part` stands within `span` of the source, or all of `span` if it is spelled otherwise.
fn find(source: &str, span: Range<usize>, part: &str) -> Range<usize> {
    let at = source.get(span.clone()).and_then(|written| written.find(part));
    at.map_or(span.clone(), |at| span.start + at..span.start + at + part.len())
}

fn words(
    words: &Spanned<Words>,
    limit: usize,
    mut finish: impl FnMut(&str, Range<usize>, Language) -> Result<String, Fault>,
) -> Result<Text, Fault> {
    let mut in_language = |language| {
        let (written, span) = match words.get_ref() {
            Words::One(text) => (text, words.span()),
            Words::Each(each) => {
                let [own, other] = if language == Language::English {
                    [&each.en, &each.zh]
                } else {
                    [&each.zh, &each.en]
                };
                let text = own
                    .as_ref()
                    .or(other.as_ref())
                    .ok_or_else(|| fault(words.span(), msg!("lesson-no-words")))?;
                (text.get_ref(), text.span())
            }
        };
        if let Some(c) =
            written.chars().find(|&c| text::is_control(c) && !matches!(c, '\n' | '\r' | '\t'))
        {
            return Err(fault(
                span,
                msg!("lesson-control", character = format!("U+{:04X}", c as u32)),
            ));
        }
        let text = finish(&paragraph(written), span.clone(), language)?;
        match text::width(&text) {
            0 => Err(fault(span, msg!("lesson-no-words"))),
            width if width > limit => {
                Err(fault(span, msg!("lesson-text-too-long", width = width, limit = limit)))
            }
            _ => Ok(text),
        }
    };
    Ok(Text { english: in_language(Language::English)?, chinese: in_language(Language::Chinese)? })
}

/// Joins lines with a space, except next to a Chinese character.
fn paragraph(written: &str) -> String {
    let is_wide = |c: Option<char>| c.is_some_and(|c| text::width(&c.to_string()) == 2);
    let mut joined = String::new();
    for line in written.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if !joined.is_empty() && !is_wide(joined.chars().last()) && !is_wide(line.chars().next()) {
            joined.push(' ');
        }
        joined += line;
    }
    joined
}

fn notation<T: FromStr<Err = ParseError>>(typed: &Spanned<Typed>) -> Result<T, Fault> {
    typed
        .get_ref()
        .to_string()
        .parse()
        .map_err(|error: ParseError| fault(typed.span(), error.message))
}

fn setup(page: &format::Page, engine: &mut Engine) -> Result<Setup, Fault> {
    let mut count = |typed: &Spanned<Typed>| {
        engine.count(&notation(typed)?).map_err(|cause| cause.at(typed.span()))
    };
    let dice = count(&page.dice)?;
    let pin = page.pin.as_ref().map(count).transpose()?;
    let view = page.view.as_ref().map_or(Ok(ViewId::default()), |name| {
        let known = ViewId::ALL.into_iter().find(|view| view.name() == name.get_ref());
        known.ok_or_else(|| {
            fault(
                name.span(),
                msg!("lesson-view", views = ViewId::ALL.map(ViewId::name).join(", ")),
            )
        })
    })?;

    let impossible = |sum: &&Spanned<i64>| dice.indices(sum.get_ref()..=sum.get_ref()).is_empty();
    if let Some(sum) = page.cursor.as_ref().filter(impossible) {
        let nearest = dice.row().sum(dice.nearest(*sum.get_ref()));
        return Err(fault(
            sum.span(),
            msg!("lesson-cursor", sum = sum.get_ref(), nearest = nearest),
        ));
    }
    if let Some(rolls) = page.rolls.as_ref().filter(|rolls| *rolls.get_ref() > MAX_ROLLS) {
        return Err(fault(rolls.span(), msg!("lesson-rolls", limit = MAX_ROLLS)));
    }
    if view == ViewId::Algorithm && Program::new(dice.pool(), Method::default(), None).is_none() {
        return Err(fault(page.dice.span(), msg!("lesson-cannot-step")));
    }
    let (method, mistake) = (value(&page.method), value(&page.mistake));
    if let (Some(method), Some(mistake)) = (method, &page.mistake)
        && mistake.get_ref().method(method) != method
    {
        return Err(fault(mistake.span(), msg!("lesson-mistake")));
    }

    Ok(Setup {
        dice,
        view,
        cursor: value(&page.cursor),
        question: page.question.as_ref().map(notation).transpose()?,
        pin,
        lenses: Lenses { mode: page.mode, axis: page.axis, log: page.log, bell: page.bell },
        method: method.unwrap_or_default(),
        mistake,
        finished: page.finished,
        rolls: value(&page.rolls).unwrap_or(0),
        hidden: page.hidden,
    })
}

fn value<T: Copy>(field: &Option<Spanned<T>>) -> Option<T> {
    field.as_ref().map(|field| *field.get_ref())
}
