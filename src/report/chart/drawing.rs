//! A picture as a plain list of shapes and text, which `svg` writes and `png` paints.
//!
//! Lengths are in the units of the layout, and y grows downwards.

use tiny_skia::PathBuilder;

use super::font;
use crate::language::text;

pub type PagePoint = (f64, f64);

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, width: width.max(0.0), height: height.max(0.0) }
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    /// The x that is `share` of the way from the left.
    pub fn across(self, share: f64) -> f64 {
        self.left + share * self.width
    }

    /// The y that is `share` of the way from the bottom.
    pub fn up(self, share: f64) -> f64 {
        self.bottom() - share * self.height
    }

    pub fn centre(self) -> PagePoint {
        (self.across(0.5), self.up(0.5))
    }

    pub fn inset(self, x: f64, y: f64) -> Self {
        Self::new(self.left + x, self.top + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    pub fn take_top(&mut self, height: f64) -> Self {
        let taken = Self { height: height.min(self.height), ..*self };
        *self = Self::new(self.left, taken.bottom(), self.width, self.height - taken.height);
        taken
    }

    pub fn take_bottom(&mut self, height: f64) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { top: self.bottom(), height, ..*self }
    }

    pub fn take_left(&mut self, width: f64) -> Self {
        let taken = Self { width: width.min(self.width), ..*self };
        *self = Self::new(taken.right(), self.top, self.width - taken.width, self.height);
        taken
    }

    /// One of so many equal cells.
    pub fn cell(self, (column, columns): (usize, usize), (row, rows): (usize, usize)) -> Self {
        let (width, height) = (self.width / columns as f64, self.height / rows as f64);
        Self::new(self.left + column as f64 * width, self.top + row as f64 * height, width, height)
    }
}

/// An outline, while it is being made.
#[derive(Clone, Default)]
pub struct Path(pub PathBuilder);

impl Path {
    pub fn through(points: impl IntoIterator<Item = PagePoint>) -> Self {
        let mut path = PathBuilder::new();
        for (x, y) in points {
            debug_assert!(x.is_finite() && y.is_finite(), "the whole path would be left out");
            let go_to = if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
            go_to(&mut path, x as f32, y as f32);
        }
        Self(path)
    }

    pub fn rectangle(rect: Rect) -> Self {
        let (left, top, right, bottom) = (rect.left, rect.top, rect.right(), rect.bottom());
        Self::through([(left, bottom), (left, top), (right, top), (right, bottom)]).closed()
    }

    pub fn rounded(rect: Rect, radius: f64) -> Self {
        // Control points this far from the corner make a quarter circle.
        let near = radius * (1.0 - 0.5523);
        let (left, top, right, bottom) = (rect.left, rect.top, rect.right(), rect.bottom());
        let mut path = Self::through([(left + radius, top)]);
        // Each corner, and the direction in which the outline arrives at it.
        for ((x, y), (dx, dy)) in [
            ((right, top), (1.0, 0.0)),
            ((right, bottom), (0.0, 1.0)),
            ((left, bottom), (-1.0, 0.0)),
            ((left, top), (0.0, -1.0)),
        ] {
            let before = |length: f64| ((x - dx * length) as f32, (y - dy * length) as f32);
            let after = |length: f64| ((x - dy * length) as f32, (y + dx * length) as f32);
            let [start, a, b, end] = [before(radius), before(near), after(near), after(radius)];
            path.0.line_to(start.0, start.1);
            path.0.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
        }
        path.closed()
    }

    pub fn disc((x, y): PagePoint, radius: f64) -> Self {
        Self::rounded(Rect::new(x - radius, y - radius, 2.0 * radius, 2.0 * radius), radius)
    }

    pub fn closed(mut self) -> Self {
        self.0.close();
        self
    }
}

impl FromIterator<Self> for Path {
    fn from_iter<I: IntoIterator<Item = Self>>(paths: I) -> Self {
        let mut all = PathBuilder::new();
        paths.into_iter().filter_map(|path| path.0.finish()).for_each(|path| all.push_path(&path));
        Self(all)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    /// `0xRRGGBB`.
    pub rgb: u32,
    pub opacity: f32,
}

impl Colour {
    pub const fn new(rgb: u32) -> Self {
        Self { rgb, opacity: 1.0 }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The lengths of dashes and gaps in turn; none for a solid line.
    pub dashes: &'static [f32],
}

impl Pen {
    pub const fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: &[] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub size: f64,
    pub colour: Colour,
    pub anchor: Anchor,
    /// Reads from the bottom up.
    pub turned: bool,
}

impl Type {
    pub const fn new(size: f64, colour: Colour) -> Self {
        Self { size, colour, anchor: Anchor::Start, turned: false }
    }

    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn width(self, text: &str) -> f64 {
        font::width(text) * self.size
    }

    /// As large as lets `text` fit in `room`, but no larger than it is and no smaller than `least`.
    pub fn shrunk(self, text: &str, room: f64, least: f64) -> Self {
        let fitting = (2.0 * room / font::width(text)).floor() / 2.0;
        Self { size: fitting.max(least).min(self.size), ..self }
    }

    /// `text`, ending in an ellipsis if it is wider than `room`.
    pub fn cut(self, text: &str, room: f64) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut left = room - self.width("…");
        let fits = |c: &char| {
            left -= font::advance(*c) * self.size;
            left >= 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }

    /// The height of a line.
    pub const fn leading(self) -> f64 {
        1.5 * self.size
    }

    /// `text` in at most so many lines, none wider than `room`.
    pub fn wrap(self, text: &str, room: f64, most: usize) -> Vec<String> {
        let fits = |lines: &Vec<String>| lines.iter().all(|line| self.width(line) <= room);
        // No letter is narrower than a quarter of the size.
        let widest = text::width(text).min((4.0 * room / self.size) as usize);
        let mut tries = (1..=widest).rev().map(|columns| text::wrap(text, columns));
        let mut lines = tries.find(fits).unwrap_or_default();
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(self.cut(&(rest + "…"), room));
        }
        lines
    }
}

#[derive(Debug)]
pub enum Shape {
    Fill(tiny_skia::Path, Colour),
    Stroke(tiny_skia::Path, Pen),
    /// At a point on its baseline.
    Text(PagePoint, String, Type),
}

#[derive(Debug, Default)]
pub struct Drawing {
    pub title: String,
    pub width: f64,
    pub height: f64,
    /// The pixels for each unit of length.
    pub zoom: f64,
    /// From the back to the front, over white.
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn fill(&mut self, path: Path, colour: Colour) {
        self.shapes.extend(path.0.finish().map(|path| Shape::Fill(path, colour)));
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        self.shapes.extend(path.0.finish().map(|path| Shape::Stroke(path, pen)));
    }

    pub fn line(&mut self, from: PagePoint, to: PagePoint, pen: Pen) {
        self.stroke(Path::through([from, to]), pen);
    }

    /// Writes `text` with the middle of its digits level with the point.
    pub fn text(&mut self, (x, y): PagePoint, text: &str, style: Type) {
        let drop = 0.36 * style.size;
        let at = if style.turned { (x + drop, y) } else { (x, y + drop) };
        if !text.is_empty() {
            self.shapes.push(Shape::Text(at, text::printable(text), style));
        }
    }

    /// The same in `room`. The text is made as small as `least` for that, and then cut.
    pub fn fit_text(&mut self, at: PagePoint, text: &str, style: Type, room: f64, least: f64) {
        let style = style.shrunk(text, room, least);
        self.text(at, &style.cut(text, room), style);
    }
}
