//! Lessons: TOML files whose pages set up the explorer, with numbers filled in by the engine.
//!
//! A file is decoded, parsed and filled in whole before anything is shown, so a mistake on the
//! last page is found before the class starts.

mod decode;
mod error;
mod fill;
mod format;
mod pages;
mod quantity;
#[cfg(test)]
mod tests;
mod views;

use std::{path::Path, sync::Arc};

pub(crate) use error::LessonError;
pub(crate) use views::ViewId;

use crate::{
    dice::SumRange,
    distribution::{Distribution, lenses::Lenses},
    language::Language,
    trace::{Method, Mistake},
};

macro_rules! built_in {
    ($($name:literal),* $(,)?) => {
        &[$(BuiltIn { name: $name, source: include_str!(concat!("../../assets/lessons/", $name, ".toml")) }),*]
    };
}

/// The lessons in the binary, in teaching order.
pub(crate) const BUILT_IN: &[BuiltIn] =
    built_in!["seven", "galileo", "recurrence", "bugs", "bell", "any-die", "normal", "odd-dice"];

pub(crate) struct BuiltIn {
    pub name: &'static str,
    source: &'static str,
}

impl BuiltIn {
    pub fn title(&self) -> Text {
        let title = format::parse(self.source).and_then(|file| pages::title(&file));
        title.expect("the built-in lessons are tested")
    }

    pub fn open(&self) -> Result<Lesson, LessonError> {
        Lesson::parse(self.source)
    }
}

/// Some words in each language. A lesson written in one language has them for both.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    english: String,
    chinese: String,
}

impl Text {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Lesson {
    pub title: Text,
    /// At least one.
    pub pages: Vec<Page>,
}

#[derive(Debug)]
pub(crate) struct Page {
    pub text: Text,
    pub setup: Setup,
}

/// What a page puts on the screen.
#[derive(Debug)]
pub(crate) struct Setup {
    pub dice: Arc<Distribution>,
    pub view: ViewId,
    pub cursor: Option<i64>,
    pub question: Option<SumRange>,
    pub pin: Option<Arc<Distribution>>,
    pub lenses: Lenses,
    pub method: Method,
    pub mistake: Option<Mistake>,
    /// Whether the algorithm has run to its end.
    pub finished: bool,
    pub rolls: u64,
    pub hidden: bool,
}

impl Lesson {
    pub fn open(path: &Path) -> Result<Self, LessonError> {
        Self::parse(&decode::read(path)?)
    }

    pub fn parse(source: &str) -> Result<Self, LessonError> {
        let lesson = format::parse(source).and_then(|file| pages::lesson(&file, source));
        lesson.map_err(|fault| fault.located(source))
    }
}
