//! The size of a sheet, and how much a figure can show on it.

use std::{fmt, iter::successors, ops::RangeInclusive, str::FromStr};

use super::{axes, palette::LABEL};
use crate::{
    figure::Room,
    language::{Message, msg, text},
};

/// Layouts are designed for this size, and magnified to a larger one.
pub const USUAL: ChartSize = ChartSize { width: 900, height: 540 };
/// Down to this size text stays as large, and the plot gives way.
const TIGHT: ChartSize = ChartSize { width: 640, height: 340 };
/// To make room for its plots, a sheet is shrunk by this factor at a time, but no further than
/// leaves its labels about 11 pixels high.
const SHRINKING: f64 = 0.92;
const LEAST_ZOOM: f64 = 0.8;
/// A size that is too small is enlarged by this factor at a time, to a multiple of ten pixels.
const GROWTH: f64 = 1.08;
const SIDES: RangeInclusive<u32> = 200..=4096;
pub const MARGIN: f64 = 28.0;
const NARROWEST_BAR: f64 = 5.0;
/// However many sums there are, a chart has no more bars than this, so files stay small.
const MOST_BARS: usize = 200;
/// A small panel still has room for so many bars, so that a few dice show every sum.
const FEWEST_BARS: usize = 64;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChartSize {
    pub width: u32,
    pub height: u32,
}

impl ChartSize {
    /// The pixels for each unit of the layout, if the contents leave the choice.
    fn usual_zoom(self) -> f64 {
        let fitting = |other: Self| {
            let across = f64::from(self.width) / f64::from(other.width);
            across.min(f64::from(self.height) / f64::from(other.height))
        };
        fitting(USUAL).max(fitting(TIGHT).min(1.0))
    }

    /// The zooms to try, from the largest down.
    pub(super) fn zooms(self) -> impl Iterator<Item = f64> {
        let zooms = successors(Some(self.usual_zoom()), |zoom| Some(zoom * SHRINKING));
        zooms.take_while(|zoom| *zoom > LEAST_ZOOM).chain([self.usual_zoom().min(LEAST_ZOOM)])
    }

    /// The first larger size that `is_enough`. It has the same shape until a side is at its limit.
    pub fn first_larger(self, is_enough: impl Fn(Self) -> bool) -> Self {
        let largest = Self { width: *SIDES.end(), height: *SIDES.end() };
        let sizes = successors(Some(GROWTH), |factor| Some(factor * GROWTH)).map(|factor| {
            let side = |side: u32| {
                ((f64::from(side) * factor) as u32).next_multiple_of(10).min(*SIDES.end())
            };
            Self { width: side(self.width), height: side(self.height) }
        });
        sizes.take_while(|size| *size != largest).find(|size| is_enough(*size)).unwrap_or(largest)
    }
}

impl fmt::Display for ChartSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for ChartSize {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        let typed: String = typed.chars().map(text::narrow).collect();
        let side = |side: &str| side.trim().parse().ok().filter(|side| SIDES.contains(side));
        let size = typed
            .split_once(['x', 'X', '×', '*'])
            .and_then(|(width, height)| Some(Self { width: side(width)?, height: side(height)? }));
        size.ok_or_else(|| msg!("bad-size", least = SIDES.start(), most = SIDES.end()))
    }
}

/// The columns that so many panels stand in. A few are stacked, over one axis. A slide has as many
/// columns as rows, or one more, and a sheet that may grow downwards has fewer.
pub(super) fn panel_columns(size: Option<ChartSize>, panels: usize) -> usize {
    let is_slide = size.is_some_and(|size| size.width > size.height);
    match panels {
        ..=3 => 1,
        _ if is_slide => (panels - 1).isqrt() + 1,
        4..=6 | 8 => 2,
        _ => 3,
    }
}

/// The room of each figure, on a sheet of so many panels.
pub fn room(size: Option<ChartSize>, panels: usize) -> Room {
    let sheet = size.unwrap_or(USUAL);
    let inside = f64::from(sheet.width) / sheet.usual_zoom() - 2.0 * MARGIN - axes::TITLE;
    let plot = inside / panel_columns(size, panels) as f64 - axes::LEFT;
    let fitting = (plot / NARROWEST_BAR).min(MOST_BARS as f64).floor();
    // A small panel's bars are often stretched, so it asks for ticks as a larger one would. Those
    // that then have no room are left out.
    let character = LABEL.width("0") * fitting / plot;
    Room { columns: (fitting as usize).max(FEWEST_BARS), character, is_grid: false }
}
