//! How each series of a figure looks, in the plot and in the legend alike.

use super::{
    drawing::{Colour, Drawing, PagePoint, Path, Pen, Rect},
    outline::{hatching, skyline},
    palette::{ACCENT, BAR, BEHIND, EXCLUDED, GREY, INKS, SeriesInk, TEXT, WHITE},
};
use crate::figure::{Figure, Series, SeriesRole};

/// The bars of so many series would be a thicket.
const FEWEST_LINES: usize = 3;

/// How the series of a figure share its plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Their bars stand next to one another. A single series is drawn like this too.
    SideBySide,
    /// Their bars stand in front of one another.
    Layered,
    /// Each is a line with markers.
    Lines,
}

/// How many series are of equal standing.
pub fn subjects(figure: &Figure) -> usize {
    figure.series.iter().filter(|series| series.role == SeriesRole::Subject).count()
}

pub fn has_lines(figure: &Figure) -> bool {
    subjects(figure) >= FEWEST_LINES
}

/// A question cuts each bar into these parts, from its foot up.
#[derive(Clone, Copy)]
pub enum BarPart {
    Asked,
    Rest,
    RuledOut,
}

#[derive(Clone, Copy)]
struct Fills {
    asked: Colour,
    rest: Colour,
    ruled_out: Colour,
}

#[derive(Clone, Copy)]
pub struct BarLook {
    fills: Fills,
    hatching: Option<Colour>,
    outline: Option<Pen>,
    curve: Pen,
}

impl BarLook {
    /// One for each series.
    pub fn all(figure: &Figure, grouping: Grouping) -> Vec<Self> {
        let shaded = figure.series.iter().any(Series::is_shaded);
        let look = |(index, series): (usize, &Series)| match subjects(figure) {
            _ if series.role == SeriesRole::Behind => Self::behind(),
            1 => Self::alone(),
            _ => Self::one_of_two(index, grouping == Grouping::Layered, shaded),
        };
        figure.series.iter().enumerate().map(look).collect()
    }

    fn alone() -> Self {
        Self {
            fills: Fills { asked: ACCENT, rest: BAR, ruled_out: EXCLUDED },
            hatching: None,
            outline: None,
            curve: Pen::solid(TEXT, 2.2),
        }
    }

    fn behind() -> Self {
        Self {
            fills: Fills { asked: BEHIND, rest: BEHIND, ruled_out: EXCLUDED },
            hatching: None,
            outline: Some(Pen::solid(GREY, 0.8)),
            curve: Pen { colour: GREY, width: 2.0, dashes: &[6.0, 4.0] },
        }
    }

    /// No colour is left for a question here, so it fades what it doesn't ask about.
    fn one_of_two(index: usize, layered: bool, shaded: bool) -> Self {
        let (ink, is_second) = (INKS[index % INKS.len()], index > 0);
        let full = if layered { ink.fill.faded(if shaded { 0.7 } else { 0.45 }) } else { ink.fill };
        let dashes: &[f32] = if is_second { &[9.0, 4.0] } else { &[] };
        Self {
            fills: Fills {
                asked: full,
                rest: if shaded { full.faded(0.22) } else { full },
                ruled_out: WHITE.faded(0.0),
            },
            hatching: is_second.then_some(ink.line.faded(0.6)),
            outline: Some(Pen::solid(ink.line, if layered { 1.0 } else { 0.8 })),
            curve: Pen { colour: ink.line, width: 2.2, dashes },
        }
    }

    /// Fills `rects` as that `part` of their bars.
    pub fn fill(&self, drawing: &mut Drawing, rects: &[Rect], part: BarPart) {
        let colour = match part {
            BarPart::Asked => self.fills.asked,
            BarPart::Rest => self.fills.rest,
            BarPart::RuledOut => self.fills.ruled_out,
        };
        let path = skyline(rects.iter().copied());
        drawing.fill(path.clone(), colour);
        if let Some(line) = self.hatching {
            let strength = colour.opacity / self.fills.asked.opacity;
            drawing.stroke(hatching(rects), Pen::solid(line.faded(strength.sqrt()), 1.0));
        } else if colour == EXCLUDED {
            drawing.stroke(path, Pen::solid(BEHIND, 0.8));
        }
    }

    pub fn outline(&self, drawing: &mut Drawing, path: Path) {
        if let Some(pen) = self.outline {
            drawing.stroke(path, pen);
        }
    }

    pub fn curve(&self, drawing: &mut Drawing, path: Path) {
        // The white edge keeps the curve clear of dark bars.
        drawing.stroke(path.clone(), Pen::solid(WHITE.faded(0.85), self.curve.width + 2.0));
        drawing.stroke(path, self.curve);
    }
}

#[derive(Clone, Copy)]
pub struct LineLook(SeriesInk);

impl LineLook {
    pub fn of_series(index: usize) -> Self {
        Self(INKS[index % INKS.len()])
    }

    pub fn line(self, drawing: &mut Drawing, path: Path) {
        drawing.stroke(path, Pen::solid(self.0.line, 1.8));
    }

    pub fn markers(self, drawing: &mut Drawing, points: impl IntoIterator<Item = PagePoint>) {
        let path: Path = points.into_iter().map(|point| self.0.marker.around(point)).collect();
        drawing.fill(path.clone(), self.0.fill);
        drawing.stroke(path, Pen::solid(self.0.line, 1.4));
    }

    /// Shades what a question asks about, faintly enough for other series to show through.
    pub fn shade(self, drawing: &mut Drawing, path: Path) {
        drawing.fill(path, self.0.line.faded(0.14));
    }

    pub fn curve(self, drawing: &mut Drawing, path: Path) {
        drawing.stroke(path, Pen { colour: self.0.line, width: 1.2, dashes: &[5.0, 4.0] });
    }
}
