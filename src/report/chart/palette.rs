//! The explorer's colours, on white. Whatever must be told apart also differs in lightness,
//! hatching, dashes or markers, so that it survives a grey printer.

use super::drawing::{Colour, PagePoint, Pen, Type};
use crate::figure::Tone;

pub const WHITE: Colour = Colour::new(0xffffff);
pub const TEXT: Colour = Colour::new(0x1c242b);
pub const MUTED: Colour = Colour::new(0x5c666f);
pub const BAR: Colour = Colour::new(0x0087af);
/// The cursor, and what a question asks about.
pub const ACCENT: Colour = Colour::new(0xff9d2e);
/// The accent for lines and text, which need more weight on white.
pub const DARK_ACCENT: Colour = Colour::new(0xd75f00);
pub const GREY: Colour = Colour::new(0x8a8a8a);
pub const BEHIND: Colour = Colour::new(0xc9cdd1);

pub const AXIS: Pen = Pen::solid(MUTED, 1.2);
pub const GRIDLINE: Pen = Pen::solid(Colour::new(0xdde1e5), 1.0);

pub const TITLE: Type = Type::new(24.0, TEXT);
pub const HEADING: Type = Type::new(16.0, TEXT);
pub const LABEL: Type = Type::new(14.0, TEXT);
pub const NOTE: Type = Type::new(14.0, MUTED);
pub const SMALL: Type = Type::new(12.0, MUTED);

/// The corners of a shape that tells a line from others, in radii. They are chosen to make the
/// shapes look equally large.
type Marker = &'static [PagePoint];

pub const DISC: Marker = &[];
const SQUARE: Marker = &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)];
const TRIANGLE: Marker = &[(0.0, -1.3), (1.2, 0.8), (-1.2, 0.8)];
const DIAMOND: Marker = &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)];
const CROSS: Marker = &[(0.0, 0.0), (-1.0, -1.0), (1.0, 1.0), (0.0, 0.0), (-1.0, 1.0), (1.0, -1.0)];
const INVERTED_TRIANGLE: Marker = &[(0.0, 1.3), (-1.2, -0.8), (1.2, -0.8)];

/// How the layers of one tone are painted.
#[derive(Clone, Copy)]
pub struct Ink {
    pub fill: Colour,
    pub line: Colour,
    /// Around bars, and across them.
    pub outline: Option<Colour>,
    pub hatching: Option<Colour>,
    pub marker: Marker,
    pub dashes: &'static [f32],
}

const fn plain(fill: Colour, line: Colour) -> Ink {
    Ink { fill, line, outline: None, hatching: None, marker: DISC, dashes: &[6.0, 4.0] }
}

/// Its bars may stand over those of another, which show through.
const fn peer(fill: u32, line: u32, marker: Marker) -> Ink {
    let line = Colour::new(line);
    Ink { outline: Some(line), marker, ..plain(Colour::new(fill).faded(0.66), line) }
}

pub const PEERS: [Ink; 6] = [
    peer(BAR.rgb, 0x004a69, DISC),
    Ink {
        hatching: Some(Colour::new(0xb85200).faded(0.6)),
        dashes: &[2.0, 3.0],
        ..peer(0xffb866, 0xb85200, SQUARE)
    },
    peer(0x1d7355, 0x1d7355, TRIANGLE),
    peer(0xb9a3e6, 0x6a45b8, DIAMOND),
    peer(0xc22a5e, 0xc22a5e, CROSS),
    peer(0xcccccc, 0x444444, INVERTED_TRIANGLE),
];

/// Dark and light take turns, so that neighbours differ in grey too.
const PARTS: [(u32, u32); 6] = [
    (0x7451a6, 0x7451a6),
    (0x86a9e8, 0x3f6bbd),
    (0x0f8f94, 0x0b7b80),
    (0x9ccf8c, 0x3f8a37),
    (0x94902f, 0x7d7a1f),
    (0xeb93b0, 0xc23f6c),
];

pub fn ink(tone: Tone) -> Ink {
    match tone {
        Tone::Subject => plain(BAR, BAR),
        Tone::PaleSubject => plain(Colour::new(0xa8d4e6), BAR),
        Tone::Peer(index) => PEERS[usize::from(index) % PEERS.len()],
        Tone::PalePeer(index) => {
            let Ink { fill, line, .. } = ink(Tone::Peer(index));
            Ink { outline: Some(line.faded(0.4)), ..plain(fill.faded(0.25), line) }
        }
        Tone::Part(index) => {
            let (fill, line) = PARTS[usize::from(index) % PARTS.len()];
            plain(Colour::new(fill), Colour::new(line))
        }
        Tone::Lit => plain(ACCENT, DARK_ACCENT),
        Tone::PaleLit => plain(Colour::new(0xffd9a8), DARK_ACCENT),
        Tone::Behind => Ink { outline: Some(GREY), ..plain(BEHIND, MUTED) },
        Tone::PaleBehind => Ink { outline: Some(BEHIND), ..plain(Colour::new(0xeceef0), GREY) },
        Tone::Overlap => plain(Colour::new(0x005f87), TEXT),
        Tone::LitOverlap => plain(DARK_ACCENT, TEXT),
        Tone::Ink => plain(TEXT, TEXT),
    }
}
