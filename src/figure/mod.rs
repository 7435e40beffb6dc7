//! What a chart holds, whatever paints it.
//!
//! A painter says how much [`Room`] it has and gets a [`Figure`]: two axes and a list of
//! [layers](Layer). Places along the horizontal axis are in the room's columns. Values are in the
//! unit of the vertical axis, and [`Figure::scale`] turns them into the painter's own.

mod axes;
pub(crate) mod bins;
mod chart;
pub(crate) mod convolution;
mod curves;
pub(crate) mod grid;
mod layer;
pub(crate) mod lenses;
mod peers;
pub(crate) mod pips;
mod quantiles;
mod ruler;
pub(crate) mod scale;
mod series;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::{
    axes::FixedRange,
    chart::Chart,
    layer::{Bar, Layer, Point, Shape, Side, Tone, legend},
    ruler::{Mark, Room, Ruler},
    scale::{Scale, Unit},
    series::Series,
};
use crate::language::{Wording, t};

pub(crate) struct Figure {
    pub x: XAxis,
    pub y: YAxis,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// Everything about the picture that a reader would not assume.
    pub notes: Vec<String>,
    /// A low figure under this one, on the same places. Its `y.title` is its caption.
    pub strip: Option<Box<Figure>>,
}

pub(crate) struct XAxis {
    pub title: String,
    pub room: Room,
    /// Where each sum is, if the axis is of sums.
    pub ruler: Option<Ruler>,
    pub ticks: Vec<Mark>,
    /// A second row of ticks, such as those of σ.
    pub landmarks: Vec<Mark>,
    /// What is singled out. It may lie outside the room.
    pub cursor: Option<Mark>,
    /// Whether the sums go on past the left edge, and past the right.
    pub continues: [bool; 2],
}

#[derive(Default)]
pub(crate) struct YAxis {
    pub title: String,
    pub unit: Unit,
    /// Values that the axis holds even if no layer has them.
    pub holds: Vec<f64>,
}

impl XAxis {
    /// The columns that the axis runs over. Any others are a margin for text.
    pub fn span(&self) -> usize {
        self.ruler.as_ref().map_or(self.room, |ruler| ruler.room).columns
    }
}

impl Figure {
    /// Bare axes, with no ticks along the bottom.
    pub fn blank(room: Room) -> Self {
        let (title, ruler, ticks, landmarks, cursor, continues) = Default::default();
        let x = XAxis { title, room, ruler, ticks, landmarks, cursor, continues };
        Self { x, y: YAxis::default(), layers: Vec::new(), notes: Vec::new(), strip: None }
    }

    /// The axes for chances over sums.
    pub fn over(ruler: &Ruler, wording: Wording) -> Self {
        let mut figure = Self { notes: ruler.notes(wording).collect(), ..Self::blank(ruler.room) };
        (figure.x.title, figure.y.title) = (t!(wording, "sum"), t!(wording, "chance"));
        (figure.x.ticks, figure.x.ruler) = (ruler.ticks(), Some(ruler.clone()));
        figure.y.holds.push(0.0);
        figure
    }

    /// Puts the cursor under the bar of `sum`. Bars that are added after this light that one.
    pub fn point_at(&mut self, sum: i64, label: impl ToString) {
        let mark = |ruler: &Ruler| Mark { place: ruler.middle_of(sum), label: label.to_string() };
        self.x.cursor = self.x.ruler.as_ref().map(mark);
    }

    /// Every value that the vertical axis must hold. On a log scale, lines may run under it.
    fn values(&self) -> Vec<f64> {
        let mut values = self.y.holds.clone();
        for layer in &self.layers {
            let points: Vec<&Point> = match &layer.shape {
                Shape::Bars(bars) => {
                    values.extend(bars.iter().flat_map(|bar| [bar.foot, bar.top]));
                    continue;
                }
                Shape::Line { runs, .. } => runs.iter().flatten().collect(),
                Shape::Marks(points) => points.iter().collect(),
                Shape::Band(_) | Shape::Rule { .. } | Shape::Label(..) | Shape::Cell(..) => {
                    continue;
                }
            };
            let all = || points.iter().map(|point| point.value);
            values.extend(all().reduce(f64::max));
            values.extend(all().reduce(f64::min).filter(|_| self.y.unit != Unit::Log));
        }
        values.retain(|value| value.is_finite());
        values
    }

    /// The vertical axis for a plot that is `length` units high, with ticks about `gap` apart.
    pub fn scale(&self, length: f64, gap: f64) -> Scale {
        Scale::new(&self.values(), &self.y.unit, length, gap, self.x.room.is_grid)
    }

    /// Gives `figures` one vertical axis.
    pub fn share_scale(figures: &mut [Self]) {
        let values = || figures.iter().flat_map(Self::values);
        let ends = [values().reduce(f64::min), values().reduce(f64::max)];
        figures.iter_mut().for_each(|figure| figure.y.holds.extend(ends.iter().flatten()));
    }

    /// Leaves only the axes, for a pupil to draw on.
    pub fn erase(&mut self) {
        self.y.holds = self.values();
        (self.layers, self.strip, self.x.cursor, self.x.landmarks) = Default::default();
    }
}
