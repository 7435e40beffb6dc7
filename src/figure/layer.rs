//! The layers of a figure: a shape, the tone that it is painted in, and its name in the legend.

use std::ops::Range;

/// What a layer stands for. Each painter has one look for each, and the legend is in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// What the picture is about.
    Subject,
    /// One of several things of equal standing, and its paler form.
    Peer(u8),
    PalePeer(u8),
    PaleSubject,
    /// One of the parts that the subject is stacked from.
    Part(u8),
    /// The cursor, or what a question asks about.
    Lit,
    PaleLit,
    /// What the subject is held against: the pin, or the exact chances behind real rolls.
    Behind,
    PaleBehind,
    /// Where the subject covers what is behind it.
    Overlap,
    LitOverlap,
    /// The colour of text, for a curve over the bars.
    Ink,
}

/// A place along the horizontal axis, and a value of the vertical one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub place: f64,
    pub value: f64,
}

/// A rectangle. Values under the vertical axis, such as minus infinity, stand at its foot.
#[derive(Clone, Debug)]
pub struct Bar {
    pub place: Range<f64>,
    pub foot: f64,
    pub top: f64,
}

impl Bar {
    /// Whether it has any height, however little.
    pub fn exists(&self) -> bool {
        self.top > self.foot
    }

    /// The middle of its top.
    pub fn crown(&self) -> Point {
        Point { place: self.place.start.midpoint(self.place.end), value: self.top }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// From left to right.
    Bars(Vec<Bar>),
    /// Each run of points is joined up. What lies under a dashed line shows between its dashes.
    Line {
        runs: Vec<Vec<Point>>,
        is_dashed: bool,
    },
    /// The area between a lower and an upper edge. It may run outside the axes.
    Band([Vec<Point>; 2]),
    /// An upright line across the plot, with a label on one side of its top.
    Rule {
        place: f64,
        label: String,
        side: Side,
    },
    Marks(Vec<Point>),
    /// A text that stands just above its point.
    Label(Point, String),
    /// The same, but it ends at its point, as a cell of a table does.
    Cell(Point, String),
}

impl Shape {
    pub fn line(runs: impl IntoIterator<Item = Vec<Point>>) -> Self {
        Self::Line { runs: runs.into_iter().collect(), is_dashed: false }
    }

    pub fn dashed(points: Vec<Point>) -> Self {
        Self::Line { runs: vec![points], is_dashed: true }
    }

    /// A level stroke along the top of each of `bars`.
    pub fn tops(bars: &[Bar]) -> Self {
        let top = |bar: &Bar| {
            [bar.place.start, bar.place.end].map(|place| Point { place, value: bar.top }).into()
        };
        Self::line(bars.iter().filter(|bar| bar.exists()).map(top))
    }

    fn is_empty(&self) -> bool {
        match self {
            Self::Bars(bars) => bars.is_empty(),
            Self::Line { runs, .. } => runs.iter().all(Vec::is_empty),
            Self::Marks(points) => points.is_empty(),
            Self::Label(_, text) | Self::Cell(_, text) => text.is_empty(),
            Self::Band(_) | Self::Rule { .. } => false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub shape: Shape,
    pub tone: Tone,
    /// Layers with the same name share an entry of the legend. Without one, a layer has none.
    pub name: String,
}

impl super::Figure {
    /// Lays `shape` over what is there, unless it is empty.
    pub fn add(&mut self, shape: Shape, tone: Tone, name: impl Into<String>) {
        if !shape.is_empty() {
            self.layers.push(Layer { shape, tone, name: name.into() });
        }
    }

    /// Rules a dashed line across the plot.
    pub fn add_level(&mut self, value: f64, tone: Tone, name: String) {
        let ends = [0.0, self.x.room.columns as f64].map(|place| Point { place, value });
        self.add(Shape::dashed(ends.into()), tone, name);
    }
}

/// The entries of the legend of some figures. Each is layers of one name, and none is empty.
pub fn legend<'a>(figures: &[&'a super::Figure]) -> Vec<Vec<&'a Layer>> {
    let mut layers: Vec<&Layer> = figures.iter().flat_map(|figure| &figure.layers).collect();
    let is_aside =
        |it: &Layer| matches!(it.shape, Shape::Label(..) | Shape::Line { is_dashed: true, .. });
    layers.sort_by_key(|layer| (is_aside(layer), layer.tone));
    let look = |layer: &Layer| (layer.tone, std::mem::discriminant(&layer.shape));
    let mut entries: Vec<Vec<&Layer>> = Vec::new();
    for layer in layers.into_iter().filter(|layer| !layer.name.is_empty()) {
        match entries.iter_mut().find(|entry| entry[0].name == layer.name) {
            Some(entry) if entry.iter().any(|other| look(other) == look(layer)) => {}
            Some(entry) => entry.push(layer),
            None => entries.push(vec![layer]),
        }
    }
    entries
}
