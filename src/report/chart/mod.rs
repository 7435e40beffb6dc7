//! Paints figures for handouts and slides.
//!
//! A [`Sheet`] is laid out as a plain [`drawing`], which is written as SVG or painted as PNG.

mod axes;
mod dice;
mod drawing;
mod font;
mod layers;
mod layout;
mod legend;
mod palette;
mod png;
mod pools;
mod size;
mod svg;
#[cfg(test)]
mod tests;

use std::io;

pub(crate) use self::{
    dice::ListedRoll,
    font::can_draw,
    pools::PoolSheet,
    size::{ChartSize, room},
    svg::escape,
};
use self::{layout::LaidOut, png::Png};
use crate::figure::{Figure, grid::Grid};

/// More than this can't be told apart in grey.
pub const MAX_SERIES: usize = palette::PEERS.len();
pub const MAX_PANELS: usize = 12;

/// The pixels of a PNG for each of the SVG, where no size is given: sharp on a printed page.
const PRINT_ZOOM: f64 = 2.0;

/// One picture file. Its figures are made for the [`room`] that it has.
pub struct Sheet {
    pub title: String,
    /// The figures' notes are added to it.
    pub subtitle: String,
    pub body: Body,
    /// Lines at the foot, such as an answer or a verdict.
    pub caption: Vec<String>,
    /// Without one, the sheet is as high as its contents need.
    pub size: Option<ChartSize>,
}

pub enum Body {
    /// Figures with one vertical axis.
    Panels(Vec<Panel>),
    /// An empty grid has the faces, and leaves the sums to be written in.
    Grid {
        grid: Grid,
        empty: bool,
    },
    Rolls(Vec<ListedRoll>),
}

pub struct Panel {
    pub heading: String,
    /// The answer to a question, spelled ever more briefly, or nothing.
    pub answer: Vec<String>,
    pub figure: Figure,
}

impl Panel {
    pub fn headed(heading: String, figure: Figure) -> Self {
        Self { heading, answer: Vec::new(), figure }
    }
}

impl From<Figure> for Body {
    fn from(figure: Figure) -> Self {
        Self::Panels(vec![Panel::headed(String::new(), figure)])
    }
}

impl From<Grid> for Body {
    fn from(grid: Grid) -> Self {
        Self::Grid { grid, empty: false }
    }
}

impl Sheet {
    pub fn of(title: String, body: impl Into<Body>) -> Self {
        Self { title, subtitle: String::new(), body: body.into(), caption: Vec::new(), size: None }
    }

    /// Whether its size leaves each plot enough room to be read.
    pub fn is_legible(&self) -> bool {
        LaidOut::of(self).is_legible
    }

    pub fn svg(&self) -> String {
        svg::write(&LaidOut::of(self).drawing)
    }

    pub fn png(&self) -> io::Result<Png> {
        let drawing = LaidOut::of(self).drawing;
        png::paint(&drawing, if self.size.is_some() { drawing.zoom } else { PRINT_ZOOM })
    }
}
