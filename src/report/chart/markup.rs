//! The little of SVG that a chart needs.

use std::fmt::{Arguments, Write};

use crate::language::text;

/// How a series is drawn. Neighbours differ in lightness, hatching and dashes, and not only in
/// hue, so that they survive a greyscale printer.
pub struct Ink {
    pub fill: &'static str,
    pub line: &'static str,
    /// A path across an 8 by 8 tile.
    pub hatch: &'static str,
    pub dashes: &'static str,
}

pub const INKS: [Ink; 6] = [
    Ink { fill: "#3a6ea5", line: "#1b3a5c", hatch: "", dashes: "none" },
    Ink { fill: "#f7c87e", line: "#b36200", hatch: "M0 8L8 0M-2 2L2-2M6 10L10 6", dashes: "9 4" },
    Ink { fill: "#8fc7b0", line: "#1d7355", hatch: "M0 4H8", dashes: "2 3" },
    Ink { fill: "#ffffff", line: "#a3244f", hatch: "M0 0L8 8M0 8L8 0", dashes: "12 3 2 3" },
    Ink { fill: "#b7a6d9", line: "#53378f", hatch: "M3 4H5", dashes: "5 5" },
    Ink { fill: "#e6e6e6", line: "#555555", hatch: "M4 0V8", dashes: "18 6" },
];

pub const TEXT: &str = "#1f2933";
pub const MUTED: &str = "#52606d";

pub struct Svg(String);

impl Svg {
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        let mut svg = Self(String::new());
        svg.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif">"#
        ));
        svg.add(format_args!("<title>{}</title>", escape(title)));
        svg.add(format_args!(r#"<rect width="{width}" height="{height}" fill="white"/>"#));
        svg
    }

    fn add(&mut self, element: Arguments) {
        // Writing to a string can't fail.
        let _ = writeln!(self.0, "{element}");
    }

    /// Defines the fill of a series, and gives its name.
    pub fn fill(&mut self, series: usize) -> String {
        let Ink { fill, line, hatch, .. } = INKS[series];
        if hatch.is_empty() {
            return fill.into();
        }
        self.add(format_args!(
            r#"<pattern id="ink{series}" width="8" height="8" patternUnits="userSpaceOnUse"><rect width="8" height="8" fill="{fill}"/><path d="{hatch}" stroke="{line}"/></pattern>"#
        ));
        format!("url(#ink{series})")
    }

    pub fn area(&mut self, path: &str, fill: &str, outline: &str) {
        self.add(format_args!(
            r#"<path d="{path}" fill="{fill}" stroke="{outline}" stroke-width="0.7"/>"#
        ));
    }

    pub fn line(&mut self, path: &str, colour: &str, width: f64, dashes: &str) {
        self.add(format_args!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linejoin="round"/>"#
        ));
    }

    /// `anchor` is `start`, `middle` or `end`.
    pub fn text(&mut self, (x, y): (f64, f64), anchor: &str, size: f64, colour: &str, text: &str) {
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" font-size="{size}" fill="{colour}">{}</text>"#,
            escape(text)
        ));
    }

    /// Text that reads upwards, centred on a point.
    pub fn upright(&mut self, (x, y): (f64, f64), size: f64, text: &str) {
        self.add(format_args!(r#"<g transform="rotate(-90 {x} {y})">"#));
        self.text((x, y), "middle", size, TEXT, text);
        self.add(format_args!("</g>"));
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

pub fn rectangle(x: f64, y: f64, width: f64, height: f64) -> String {
    format!("M{x:.1} {y:.1}h{width:.1}v{height:.1}h{:.1}z", -width)
}

pub fn polyline(points: impl Iterator<Item = (f64, f64)>) -> String {
    let steps = points
        .enumerate()
        .map(|(i, (x, y))| format!("{}{x:.1} {y:.1}", if i == 0 { 'M' } else { 'L' }));
    steps.collect()
}

fn escape(content: &str) -> String {
    text::printable(content).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
