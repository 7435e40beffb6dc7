//! Paints figures for handouts and slides.
//!
//! A [`Sheet`] is laid out as a plain [`drawing`], which is written as SVG or painted as PNG.

mod axes;
mod block;
mod die;
mod drawing;
mod font;
mod grid;
mod layers;
mod layout;
mod legend;
mod marker;
mod outline;
mod palette;
mod panels;
mod png;
mod pools;
mod rolls;
mod size;
mod svg;
#[cfg(test)]
mod tests;

use std::io;

use self::layout::LaidOut;
pub(crate) use self::{
    font::Fonts,
    png::Png,
    pools::PoolSheet,
    rolls::ListedRoll,
    size::{ChartSize, room},
    svg::escape,
};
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
    pub panels: Vec<Panel>,
    /// Lines at the foot, such as an answer or a verdict.
    pub caption: Vec<String>,
    /// Without one, the sheet is as high as its contents need.
    pub size: Option<ChartSize>,
}

pub enum Panel {
    Figure {
        heading: String,
        /// The answer to a question, spelled ever more briefly, or nothing.
        answer: Vec<String>,
        figure: Box<Figure>,
    },
    /// An empty grid has the faces, and leaves the sums to be written in.
    Grid {
        grid: Grid,
        empty: bool,
    },
    Rolls(Vec<ListedRoll>),
}

impl Panel {
    pub fn headed(heading: String, figure: Figure) -> Self {
        Self::Figure { heading, answer: Vec::new(), figure: Box::new(figure) }
    }

    fn figure(&self) -> Option<&Figure> {
        match self {
            Self::Figure { figure, .. } => Some(figure),
            Self::Grid { .. } | Self::Rolls(_) => None,
        }
    }
}

impl From<Figure> for Panel {
    fn from(figure: Figure) -> Self {
        Self::headed(String::new(), figure)
    }
}

impl From<Grid> for Panel {
    fn from(grid: Grid) -> Self {
        Self::Grid { grid, empty: false }
    }
}

impl Sheet {
    /// One panel, under a title.
    pub fn of(title: String, panel: impl Into<Panel>) -> Self {
        Self::of_panels(title, vec![panel.into()])
    }

    pub fn of_panels(title: String, panels: Vec<Panel>) -> Self {
        let (subtitle, caption) = Default::default();
        Self { title, subtitle, panels, caption, size: None }
    }

    /// Whether its size leaves each plot enough room to be read.
    pub fn is_legible(&self) -> bool {
        LaidOut::of(self).is_legible()
    }

    pub fn svg(&self) -> String {
        svg::write(&LaidOut::of(self).drawing)
    }

    pub fn png(&self, fonts: &mut Fonts) -> io::Result<Png> {
        let drawing = LaidOut::of(self).drawing;
        png::paint(&drawing, if self.size.is_some() { drawing.zoom } else { PRINT_ZOOM }, fonts)
    }
}
