//! Paints a drawing into pixels.

use std::{io, ops::RangeInclusive};

use tiny_skia::{FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::{
    drawing::{Anchor, Colour, Drawing, PagePoint, Path, Pen, Segment, Shape, Type},
    font::Fonts,
};
use crate::language::{Message, msg};

pub struct Png {
    pub bytes: Vec<u8>,
    /// What of its text could not be drawn as it should be.
    pub flaws: Vec<Message>,
}

/// Hebrew, Arabic and the Indic scripts, whose letters run leftwards, join or change places.
const SHAPED_SCRIPTS: RangeInclusive<char> = '\u{590}'..='\u{dff}';
const MOST_NAMED: usize = 8;

/// Paints `drawing` with `zoom` pixels for each of its own.
pub fn paint(drawing: &Drawing, zoom: f64, fonts: &mut Fonts) -> io::Result<Png> {
    let flaws = load_glyphs(drawing, fonts);
    let mut canvas = Raster::new((drawing.width, drawing.height), zoom)?;
    canvas.pixmap.fill(tiny_skia::Color::WHITE);
    for shape in &drawing.shapes {
        match shape {
            Shape::Fill(path, colour) => canvas.fill(path, *colour),
            Shape::Stroke(path, pen) => canvas.stroke(path, *pen),
            Shape::Text(at, text, style) => canvas.text(*at, text, *style, fonts),
        }
    }
    Ok(Png { bytes: canvas.pixmap.encode_png().map_err(io::Error::other)?, flaws })
}

fn load_glyphs(drawing: &Drawing, fonts: &mut Fonts) -> Vec<Message> {
    let mut characters = drawing.shapes.iter().flat_map(|shape| match shape {
        Shape::Text(_, text, _) => text.chars(),
        _ => "".chars(),
    });
    let lacking = fonts.load(characters.clone());
    let named = lacking.iter().take(MOST_NAMED).map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
    let named: Vec<String> =
        named.chain((lacking.len() > MOST_NAMED).then(|| "…".into())).collect();
    let flaws = [
        (!named.is_empty()).then(|| msg!("no-font-has", characters = named.join(", "))),
        characters.any(|c| SHAPED_SCRIPTS.contains(&c)).then(|| msg!("no-shaping")),
    ];
    flaws.into_iter().flatten().collect()
}

struct Raster {
    pixmap: Pixmap,
    zoom: Transform,
}

impl Raster {
    fn new((width, height): (f64, f64), zoom: f64) -> io::Result<Self> {
        let [width, height] = [width, height].map(|side| (side * zoom).round() as u32);
        let pixmap = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
        Ok(Self { pixmap, zoom: Transform::from_scale(zoom as f32, zoom as f32) })
    }

    fn fill(&mut self, path: &Path, colour: Colour) {
        if let Some(path) = traced(path) {
            self.pixmap.fill_path(&path, &plain(colour), FillRule::Winding, self.zoom, None);
        }
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        let stroke = Stroke {
            width: pen.width as f32,
            line_join: LineJoin::Round,
            dash: StrokeDash::new(pen.dashes.to_vec(), 0.0),
            ..Stroke::default()
        };
        if let Some(path) = traced(path) {
            self.pixmap.stroke_path(&path, &plain(pen.colour), &stroke, self.zoom, None);
        }
    }

    fn text(&mut self, (x, y): PagePoint, text: &str, style: Type, fonts: &Fonts) {
        let width: f32 = fonts.glyphs(text).map(|glyph| glyph.advance).sum();
        let mut along = match style.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => -width / 2.0,
            Anchor::End => -width,
        };
        let line = (self.zoom.pre_translate(x as f32, y as f32))
            .pre_rotate(if style.turned { -90.0 } else { 0.0 })
            .pre_scale(style.size as f32, style.size as f32);
        let paint = plain(style.colour);
        for glyph in fonts.glyphs(text) {
            if let Some(outline) = &glyph.outline {
                let place = line.pre_translate(along, 0.0);
                self.pixmap.fill_path(outline, &paint, FillRule::Winding, place, None);
            }
            along += glyph.advance;
        }
    }
}

fn plain(Colour { rgb, opacity }: Colour) -> Paint<'static> {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
    paint
}

/// None if there is nothing to draw.
fn traced(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for step in &path.0 {
        match *step {
            Segment::Move((x, y)) => builder.move_to(x as f32, y as f32),
            Segment::Line((x, y)) => builder.line_to(x as f32, y as f32),
            Segment::Curve(points) => {
                let [a, b, c] = points.map(|(x, y)| (x as f32, y as f32));
                builder.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1);
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}
