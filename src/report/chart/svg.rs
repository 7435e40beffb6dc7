//! Writes a drawing as SVG. Text stays text, so that it can be searched and edited.

use itertools::Itertools;
use tiny_skia::{Path, PathSegment, Point};

use super::drawing::{Anchor, Colour, Drawing, Shape};
use crate::language::text;

/// Layouts are measured in the first. Verdana is as wide, and the rest have Simplified Chinese.
const FONTS: &str =
    "DejaVu Sans, Verdana, Noto Sans CJK SC, PingFang SC, Microsoft YaHei, sans-serif";

/// Nothing in it has an id, so any number of pictures can stand in one HTML page.
pub fn write(drawing: &Drawing) -> String {
    let Drawing { title, width, height, zoom, shapes } = drawing;
    let [across, down] = [width, height].map(|side| (side * zoom).round());
    let elements: String = shapes.iter().map(|shape| element(shape) + "\n").collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width:.1} {height:.1}" font-family="{FONTS}" stroke-linejoin="round">
<title>{}</title>
<rect width="100%" height="100%" fill="white"/>
{elements}</svg>
"#,
        escape(title)
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Fill(path, colour) => {
            format!(r#"<path d="{}" {}/>"#, data(path), paint("fill", *colour))
        }
        Shape::Stroke(path, pen) => {
            let dashes = match pen.dashes.is_empty() {
                true => String::new(),
                false => format!(r#" stroke-dasharray="{}""#, pen.dashes.iter().join(" ")),
            };
            format!(
                r#"<path d="{}" fill="none" {} stroke-width="{}"{dashes}/>"#,
                data(path),
                paint("stroke", pen.colour),
                pen.width
            )
        }
        Shape::Text((x, y), text, style) => {
            let anchor = match style.anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            };
            let turn = match style.turned {
                true => format!(r#" transform="rotate(-90 {x:.1} {y:.1})""#),
                false => String::new(),
            };
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{:.1}" {}{anchor}{turn}>{}</text>"#,
                style.size,
                paint("fill", style.colour),
                escape(text)
            )
        }
    }
}

fn paint(attribute: &str, Colour { rgb, opacity }: Colour) -> String {
    match opacity < 1.0 {
        true => format!(r##"{attribute}="#{rgb:06x}" {attribute}-opacity="{opacity:.2}""##),
        false => format!(r##"{attribute}="#{rgb:06x}""##),
    }
}

fn data(path: &Path) -> String {
    let tenths = |length: f32| (length * 10.0).round() / 10.0;
    let point = |Point { x, y }| format!("{} {}", tenths(x), tenths(y));
    let step = |step| match step {
        PathSegment::MoveTo(to) => format!("M{}", point(to)),
        PathSegment::LineTo(to) => format!("L{}", point(to)),
        PathSegment::QuadTo(a, to) => format!("Q{}", [a, to].map(point).join(" ")),
        PathSegment::CubicTo(a, b, to) => format!("C{}", [a, b, to].map(point).join(" ")),
        PathSegment::Close => "z".to_owned(),
    };
    path.segments().map(step).collect()
}

/// Any text as the content of an SVG or HTML element.
pub fn escape(content: &str) -> String {
    text::printable(content).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
