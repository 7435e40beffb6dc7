//! The explorer's colours, on white. Whatever must be told apart also differs in lightness,
//! hatching, dashes or markers, so that it survives a grey printer.

use super::{
    drawing::{Colour, Pen, Type},
    marker::Marker,
};

pub const WHITE: Colour = Colour::new(0xffffff);
pub const TEXT: Colour = Colour::new(0x1c242b);
pub const MUTED: Colour = Colour::new(0x5c666f);
pub const BAR: Colour = Colour::new(0x0087af);
/// The cursor, and what a question asks about.
pub const ACCENT: Colour = Colour::new(0xff9d2e);
/// The accent for lines and text, which need more weight on white.
pub const DARK_ACCENT: Colour = Colour::new(0xd75f00);
pub const OVERLAP: Colour = Colour::new(0x005f87);
pub const GREY: Colour = Colour::new(0x8a8a8a);
pub const BEHIND: Colour = Colour::new(0xc9cdd1);
pub const EXCLUDED: Colour = Colour::new(0xeceef0);

pub const AXIS: Pen = Pen::solid(MUTED, 1.2);
pub const GRIDLINE: Pen = Pen::solid(Colour::new(0xdde1e5), 1.0);
pub const LEVEL: Pen = Pen { colour: TEXT, width: 1.2, dashes: &[6.0, 4.0] };
pub const HALF_STEP: Pen = Pen::solid(DARK_ACCENT, 1.6);

pub const TITLE: Type = Type::new(24.0, TEXT);
pub const HEADING: Type = Type::new(16.0, TEXT);
pub const LABEL: Type = Type::new(14.0, TEXT);
pub const NOTE: Type = Type::new(14.0, MUTED);
pub const SMALL: Type = Type::new(12.0, MUTED);

/// How one of several series of equal standing is drawn.
#[derive(Clone, Copy)]
pub struct SeriesInk {
    pub fill: Colour,
    pub line: Colour,
    pub marker: Marker,
}

const fn ink(fill: u32, line: u32, marker: Marker) -> SeriesInk {
    SeriesInk { fill: Colour::new(fill), line: Colour::new(line), marker }
}

pub const INKS: [SeriesInk; 6] = [
    ink(BAR.rgb, 0x004a69, Marker::Disc),
    ink(0xffb866, 0xb85200, Marker::Square),
    ink(0x1d7355, 0x1d7355, Marker::Triangle),
    ink(0xe9e2f7, 0x6a45b8, Marker::Diamond),
    ink(0xc22a5e, 0xc22a5e, Marker::Cross),
    ink(0xffffff, 0x444444, Marker::InvertedTriangle),
];
