//! Lessons: TOML files whose pages set up the explorer, with numbers filled in by the engine.
//!
//! A file is read, costed and filled in whole before anything is shown, so a mistake on the last
//! page is found before the class starts.

mod blank;
mod budget;
mod decode;
mod error;
mod fields;
mod migrate;
mod pages;
mod quantity;
mod rolls;
mod settings;
#[cfg(test)]
mod tests;
mod words;
mod worksheet;

use std::{path::Path, sync::Arc};

pub(crate) use self::{
    error::LessonError,
    rolls::RollSettings,
    settings::{AlgorithmSettings, RecurrenceSettings, TrendSettings, ViewId},
    words::Text,
    worksheet::worksheet,
};
use crate::{distribution::Distribution, figure::lenses::Lenses, question::Question};

macro_rules! built_in {
    ($($audience:literal: [$($name:literal),*]),* $(,)?) => {
        &[$($(BuiltIn {
            name: $name,
            audience: $audience,
            source: include_str!(concat!("../../assets/lessons/", $name, ".toml")),
        }),*),*]
    };
}

/// The lessons in the binary, by who they are for, and in teaching order.
pub(crate) const BUILT_IN: &[BuiltIn] = built_in![
    "for-school": ["seven", "two-dice", "race", "coins", "fair", "given", "fair-game", "galileo", "de-mere"],
    "for-university": ["convolution", "bell", "any-die", "normal", "tails", "average", "odd-dice"],
    "for-programming": ["recurrence", "bugs"],
];

pub(crate) struct BuiltIn {
    pub name: &'static str,
    /// The message that heads its part of the list.
    pub audience: &'static str,
    pub source: &'static str,
}

impl BuiltIn {
    pub fn title(&self) -> Text {
        let title = fields::Fields::of_file(self.source).and_then(|mut it| pages::title(&mut it));
        title.expect("the built-in lessons are tested")
    }

    pub fn open(&self) -> Result<Lesson, LessonError> {
        Lesson::parse(self.source)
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
    /// What a worksheet's key says about the page. The screen never shows it.
    pub answer: Option<Text>,
    paper: worksheet::Paper,
    pub setup: Setup,
}

/// What a page puts on the screen.
#[derive(Debug)]
pub(crate) struct Setup {
    /// A page that has only text keeps the dice of the page before it, and doesn't show them.
    pub dice: Arc<Distribution>,
    pub text_only: bool,
    pub view: ViewId,
    pub cursor: Option<i64>,
    pub question: Option<Question>,
    pub pin: Option<Arc<Distribution>>,
    pub lenses: Lenses,
    pub hidden: bool,
    pub recurrence: RecurrenceSettings,
    pub algorithm: AlgorithmSettings,
    pub roll: RollSettings,
    pub trend: TrendSettings,
}

impl Lesson {
    pub fn open(path: &Path) -> Result<Self, LessonError> {
        Self::parse(&decode::read(path)?)
    }

    pub fn parse(source: &str) -> Result<Self, LessonError> {
        pages::lesson(source).map_err(|error| error.within(source))
    }
}
