//! The explorer's colours, on white. Whatever must be told apart also differs in lightness,
//! hatching or dashes, so that it survives a grey printer.

use super::drawing::{Colour, Hatch, Pen, Type};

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
    pub hatch: Option<Hatch>,
    /// Of its normal curve.
    pub dashes: &'static [f32],
}

const fn ink(fill: u32, line: u32, hatch: Option<Hatch>, dashes: &'static [f32]) -> SeriesInk {
    SeriesInk { fill: Colour::new(fill), line: Colour::new(line), hatch, dashes }
}

// A diagonal leaves its tile at the corners, so the neighbours' diagonals are drawn there too.
const RISING: Hatch = Hatch {
    name: "rising",
    lines: &[[(0.0, 1.0), (1.0, 0.0)], [(-0.2, 0.2), (0.2, -0.2)], [(0.8, 1.2), (1.2, 0.8)]],
};
const FALLING: Hatch = Hatch {
    name: "falling",
    lines: &[[(0.0, 0.0), (1.0, 1.0)], [(-0.2, 0.8), (0.2, 1.2)], [(0.8, -0.2), (1.2, 0.2)]],
};
const DOTTED: Hatch = Hatch { name: "dotted", lines: &[[(0.4, 0.5), (0.6, 0.5)]] };
const FLAT: Hatch = Hatch { name: "flat", lines: &[[(0.0, 0.5), (1.0, 0.5)]] };
const CROSSED: Hatch =
    Hatch { name: "crossed", lines: &[[(0.0, 0.5), (1.0, 0.5)], [(0.5, 0.0), (0.5, 1.0)]] };

pub const INKS: [SeriesInk; 6] = [
    ink(BAR.rgb, 0x004a69, None, &[]),
    ink(0xffb866, 0xb85200, Some(RISING), &[9.0, 4.0]),
    ink(0xc5e3d3, 0x1d7355, Some(DOTTED), &[2.0, 3.0]),
    ink(0xa48fcf, 0x53378f, Some(FALLING), &[11.0, 3.0, 2.0, 3.0]),
    ink(0xfbe3ea, 0xa3244f, Some(FLAT), &[4.5, 4.5]),
    ink(0xd4d4d4, 0x444444, Some(CROSSED), &[20.0, 5.0]),
];
