//! The widths and outlines of characters: from the embedded font, and then from installed ones.

use std::{
    collections::{BTreeSet, HashMap},
    sync::LazyLock,
};

use fontdb::{Database, FaceInfo};
use itertools::Itertools;
use tiny_skia::Transform;
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};

use super::drawing::Path;
use crate::language::text;

pub const FILE: &[u8] = include_bytes!("../../../assets/fonts/DejaVuSans-Latin.ttf");

static EMBEDDED: LazyLock<Face> =
    LazyLock::new(|| Face::parse(FILE, 0).expect("the embedded font is tested"));

/// Tried before any other font. Many fonts have Chinese characters only in their Japanese or
/// Traditional forms, so each system's Simplified sans is named.
const PREFERRED: [&str; 13] = [
    "DejaVu Sans",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti SC",
    "Microsoft YaHei",
    "DengXian",
    "SimHei",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
];

/// The width of `text`, in ems. It is the same on every machine, and so is every layout.
pub fn width(text: &str) -> f64 {
    text.chars().map(advance).sum()
}

pub fn advance(c: char) -> f64 {
    // Laying out a sheet measures the same few characters thousands of times.
    static OF_ASCII: LazyLock<Vec<f64>> =
        LazyLock::new(|| ('\0'..='\x7f').map(look_up_advance).collect());

    if c.is_ascii() { OF_ASCII[c as usize] } else { look_up_advance(c) }
}

fn look_up_advance(c: char) -> f64 {
    match EMBEDDED.glyph_index(c) {
        Some(glyph) => f64::from(advance_in(&EMBEDDED, glyph)),
        // A Chinese character is one em wide, and few letters of other scripts pass 0.75.
        None => (0.75 * text::width(c.encode_utf8(&mut [0; 4])) as f64).min(1.0),
    }
}

fn advance_in(face: &Face, glyph: GlyphId) -> f32 {
    f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(face.units_per_em())
}

/// A font at the weight of plain text. Left alone, a variable font may be at its thinnest.
pub fn regular_face(data: &[u8], index: u32) -> Option<Face<'_>> {
    let mut face = Face::parse(data, index).ok()?;
    face.set_variation(Tag::from_bytes(b"wght"), f32::from(fontdb::Weight::NORMAL.0));
    Some(face)
}

/// A character one em high, with its origin on the baseline and y downwards.
pub struct Glyph {
    /// None for a space.
    pub outline: Option<tiny_skia::Path>,
    pub advance: f32,
}

impl Glyph {
    /// None if the font lacks `c`, or has only a coloured picture of it.
    pub fn of(face: &Face, c: char) -> Option<Self> {
        let glyph = Self::numbered(face, face.glyph_index(c)?);
        (glyph.outline.is_some() || c.is_whitespace()).then_some(glyph)
    }

    fn numbered(face: &Face, glyph: GlyphId) -> Self {
        let mut outline = Path::default();
        face.outline_glyph(glyph, &mut outline);
        let em = 1.0 / f32::from(face.units_per_em());
        let outline = outline.0.finish();
        let outline = outline.and_then(|path| path.transform(Transform::from_scale(em, -em)));
        Self { outline, advance: advance_in(face, glyph) }
    }
}

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// The empty box that stands for a character that no font has.
pub fn missing_glyph() -> Glyph {
    Glyph::numbered(&EMBEDDED, GlyphId(0))
}

/// Whether some font has each character of `text`.
pub fn can_draw(text: &str) -> bool {
    let found = glyphs(text.chars().collect());
    text.chars().all(|c| found.contains_key(&c))
}

/// The glyphs of as many of the `wanted` characters as some font has.
pub fn glyphs(mut wanted: BTreeSet<char>) -> HashMap<char, Glyph> {
    static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
        let mut database = Database::new();
        database.load_system_fonts();
        database
    });

    let mut found = HashMap::new();
    let mut completes = |face: &Face| {
        found.extend(wanted.iter().filter_map(|&c| Some((c, Glyph::of(face, c)?))));
        wanted.retain(|c| !found.contains_key(c));
        wanted.is_empty()
    };
    // Installed fonts are looked for only if the embedded one falls short.
    if !completes(&EMBEDDED) {
        for FaceInfo { id, .. } in INSTALLED.faces().sorted_by_cached_key(|face| rank(face)) {
            let take =
                |data: &[u8], index| regular_face(data, index).is_some_and(|it| completes(&it));
            if INSTALLED.with_face_data(*id, take) == Some(true) {
                break;
            }
        }
    }
    found
}

/// Puts the most wanted font first, in an order that doesn't depend on the machine's folders.
fn rank(face: &FaceInfo) -> impl Ord {
    let is_named = |name: &&str| face.families.iter().any(|(family, _)| family == name);
    (
        PREFERRED.iter().position(is_named).unwrap_or(usize::MAX),
        face.style != fontdb::Style::Normal || face.stretch != fontdb::Stretch::Normal,
        face.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
        face.monospaced || !face.post_script_name.contains("Sans"),
        &face.post_script_name,
    )
}
