//! The size of a sheet, and how much a figure can show on it.

use std::{ops::RangeInclusive, str::FromStr};

use super::{axes, palette::LABEL};
use crate::{
    figure::Room,
    language::{Message, msg, text},
};

/// Layouts are designed for this size, and magnified to a larger one.
pub const USUAL: (f64, f64) = (900.0, 540.0);
/// Down to this size text stays as large, and the plot gives way.
const TIGHT: (f64, f64) = (640.0, 340.0);
const SIDES: RangeInclusive<u32> = 200..=4096;
pub const MARGIN: f64 = 28.0;
const NARROWEST_BAR: f64 = 5.0;
/// However many sums there are, a chart has no more bars than this, so files stay small.
const MOST_BARS: usize = 200;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChartSize {
    pub width: u32,
    pub height: u32,
}

impl ChartSize {
    /// The pixels for each unit of the layout.
    pub(super) fn zoom(self) -> f64 {
        let fitting = |(width, height)| {
            f64::min(f64::from(self.width) / width, f64::from(self.height) / height)
        };
        fitting(USUAL).max(fitting(TIGHT).min(1.0))
    }

    /// In the units of the layout.
    pub(super) fn laid_out(self) -> (f64, f64) {
        (f64::from(self.width) / self.zoom(), f64::from(self.height) / self.zoom())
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

/// The columns and rows that so many panels stand in. A few are stacked, over one axis.
pub(super) fn arrangement(panels: usize) -> (usize, usize) {
    let columns = match panels {
        ..=3 => 1,
        4..=6 | 8 => 2,
        _ => 3,
    };
    (columns, panels.div_ceil(columns).max(1))
}

/// The room of each figure, on a sheet of so many panels.
pub fn room(size: Option<ChartSize>, panels: usize) -> Room {
    let (width, _) = size.map_or(USUAL, ChartSize::laid_out);
    let plot = (width - 2.0 * MARGIN) / arrangement(panels).0 as f64 - axes::LEFT;
    let columns = ((plot / NARROWEST_BAR) as usize).min(MOST_BARS);
    Room { columns, character: LABEL.width("0") * columns as f64 / plot }
}
