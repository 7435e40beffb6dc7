//! Charts for handouts.

mod markup;
mod png;
mod svg;

use std::io;

use crate::{
    dice::SumRange,
    distribution::{Distribution, lenses::Mode},
    language::Wording,
};

/// More than this can't be told apart in grey.
pub const MAX_SERIES: usize = markup::INKS.len();

#[derive(Clone, Copy)]
pub struct Chart<'a> {
    /// From one to [`MAX_SERIES`].
    pub series: &'a [&'a Distribution],
    pub title: Option<&'a str>,
    pub mode: Mode,
    pub log: bool,
    pub bell: bool,
    /// Shaded behind the bars, and answered for the first series.
    pub question: Option<SumRange>,
    pub wording: Wording,
}

pub use png::Png;

impl Chart<'_> {
    pub fn svg(&self) -> String {
        svg::draw(self)
    }

    pub fn png(&self) -> io::Result<Png> {
        png::draw(self, true)
    }
}
