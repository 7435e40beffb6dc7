//! Paints a drawing into pixels.

use std::{collections::BTreeSet, io, ops::RangeInclusive};

use itertools::Itertools;
use tiny_skia::{FillRule, LineJoin, Paint, Pixmap, Stroke, StrokeDash, Transform};

use super::{
    drawing::{Anchor, Colour, Drawing, Shape, Type},
    font::{self, Glyph},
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
pub fn paint(drawing: &Drawing, zoom: f64) -> io::Result<Png> {
    let texts = drawing.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(_, text, _) => Some(text.chars()),
        _ => None,
    });
    let characters: BTreeSet<char> = texts.flatten().collect();
    let (glyphs, missing) = (font::glyphs(characters.clone()), font::missing_glyph());
    // Joiners and variation selectors have nothing to draw.
    let is_lacking = |c: &char| !glyphs.contains_key(c) && font::advance(*c) > 0.0;
    let glyph = |c: char| if is_lacking(&c) { Some(&missing) } else { glyphs.get(&c) };

    let [width, height] = [drawing.width, drawing.height].map(|side| (side * zoom).round() as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let zoom = Transform::from_scale(zoom as f32, zoom as f32);
    for shape in &drawing.shapes {
        match shape {
            Shape::Fill(path, colour) => {
                pixmap.fill_path(path, &plain(*colour), FillRule::Winding, zoom, None);
            }
            Shape::Stroke(path, pen) => {
                let stroke = Stroke {
                    width: pen.width as f32,
                    line_join: LineJoin::Round,
                    dash: StrokeDash::new(pen.dashes.to_vec(), 0.0),
                    ..Stroke::default()
                };
                pixmap.stroke_path(path, &plain(pen.colour), &stroke, zoom, None);
            }
            Shape::Text((x, y), text, style) => {
                let glyphs: Vec<&Glyph> = text.chars().filter_map(glyph).collect();
                write(&glyphs, *style, zoom.pre_translate(*x as f32, *y as f32), &mut pixmap);
            }
        }
    }

    let mut flaws = Vec::new();
    let lacking: Vec<char> = characters.iter().copied().filter(is_lacking).collect();
    if !lacking.is_empty() {
        let named = lacking.iter().take(MOST_NAMED).map(|&c| format!("{c} (U+{:04X})", c as u32));
        let more = (lacking.len() > MOST_NAMED).then(|| "…".into());
        flaws.push(msg!("no-font-has", characters = named.chain(more).join(", ")));
    }
    if characters.iter().any(|c| SHAPED_SCRIPTS.contains(c)) {
        flaws.push(msg!("no-shaping"));
    }
    Ok(Png { bytes: pixmap.encode_png().map_err(io::Error::other)?, flaws })
}

/// Paints a line of `glyphs`, whose anchor is at the origin of `place`.
fn write(glyphs: &[&Glyph], style: Type, place: Transform, pixmap: &mut Pixmap) {
    let width: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
    let mut along = match style.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => -width / 2.0,
        Anchor::End => -width,
    };
    let line = place
        .pre_rotate(if style.turned { -90.0 } else { 0.0 })
        .pre_scale(style.size as f32, style.size as f32);
    for glyph in glyphs {
        if let Some(outline) = &glyph.outline {
            let place = line.pre_translate(along, 0.0);
            pixmap.fill_path(outline, &plain(style.colour), FillRule::Winding, place, None);
        }
        along += glyph.advance;
    }
}

fn plain(Colour { rgb, opacity }: Colour) -> Paint<'static> {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
    paint
}
