//! Turns the SVG into a PNG, with a font of its own so that no machine lacks one.

use std::{io, sync::Arc};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, Font, FontData, FontKey, FontResolver, FontdbResolver, fontdb::Database},
};

use super::Chart;
use crate::language::{Language, Wording};

const FONT: &[u8] = include_bytes!("../../../assets/fonts/DejaVuSans-Latin.ttf");

/// Pixels per SVG unit: sharp on a printed page.
const ZOOM: f32 = 2.0;

pub struct Png {
    pub bytes: Vec<u8>,
    /// No installed font had the characters for the labels, so they are in English.
    pub fell_back: bool,
    /// No installed font had some character of the title.
    pub lacks_glyphs: bool,
}

/// The embedded font, then the system's for any character that it lacks.
struct Fonts {
    database: FontdbResolver,
    lacking: std::sync::atomic::AtomicBool,
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.database.select_font(font)
    }

    fn select_fallback(&self, c: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let found = self.database.select_fallback(c, font, used);
        self.lacking.fetch_or(found.is_none(), std::sync::atomic::Ordering::Relaxed);
        found
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.database.load(key)
    }
}

pub fn draw(chart: &Chart, system_fonts: bool) -> io::Result<Png> {
    let mut database = Database::new();
    database.load_font_data(FONT.to_vec());
    let chinese = chart.wording.language == Language::Chinese;
    if system_fonts && (chinese || chart.title.is_some_and(|title| !title.is_ascii())) {
        database.load_system_fonts();
    }
    let database = Arc::new(database);
    let (mut tree, mut lacks_glyphs) = typeset(chart, &database)?;
    let fell_back = lacks_glyphs && chinese;
    if fell_back {
        (tree, lacks_glyphs) =
            typeset(&Chart { wording: Wording::default(), ..*chart }, &database)?;
    }

    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * ZOOM) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(&tree, Transform::from_scale(ZOOM, ZOOM), &mut pixmap.as_mut());
    Ok(Png { bytes: pixmap.encode_png().map_err(io::Error::other)?, fell_back, lacks_glyphs })
}

/// The chart with its text as outlines, and whether any character had no font.
fn typeset(chart: &Chart, database: &Arc<Database>) -> io::Result<(usvg::Tree, bool)> {
    let database = database.clone();
    let fonts = Fonts { database: FontdbResolver::new(|| database), lacking: false.into() };
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(&chart.svg(), &usvg::Options::default(), &resolvers);
    drop(resolvers);
    Ok((tree.map_err(io::Error::other)?, fonts.lacking.into_inner()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::testing::pool, distribution::Distribution};

    #[test]
    fn with_no_fonts_installed_text_is_drawn_and_chinese_falls_back() {
        let distribution = Distribution::of(&pool("2d6")).unwrap();
        let chart = Chart {
            series: &[&distribution],
            title: None,
            mode: Default::default(),
            log: true,
            bell: true,
            question: Some(crate::dice::SumRange::Between(5, 9)),
            wording: Wording::default(),
        };
        let english = draw(&chart, false).unwrap();
        assert!(!english.fell_back && !english.lacks_glyphs);
        let retitled = draw(&Chart { title: Some("Würfel & <dice>"), ..chart }, false).unwrap();
        assert!(!retitled.lacks_glyphs && retitled.bytes != english.bytes);

        let wording = Wording { language: Language::Chinese, ascii: false };
        let chinese = draw(&Chart { wording, ..chart }, false).unwrap();
        assert!(chinese.fell_back && chinese.bytes == english.bytes);
    }
}
