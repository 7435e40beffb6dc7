//! How each series of a figure looks, in the plot and in the legend alike.

use super::{
    drawing::{Colour, Drawing, Hatch, Path, Pen, Shape},
    palette::{ACCENT, BAR, BEHIND, DARK_ACCENT, EXCLUDED, GREY, INKS, TEXT, WHITE},
};
use crate::figure::{Figure, Role, Series};

#[derive(Clone, Copy)]
pub struct Look {
    /// What the question asks about, the rest, and what its condition rules out.
    pub fills: [Colour; 3],
    hatch: Option<(Hatch, Colour)>,
    outline: Option<Pen>,
    curve: Pen,
}

impl Look {
    /// One for each series. Series that are `layered` stand in front of one another.
    pub fn all(figure: &Figure, layered: bool) -> Vec<Self> {
        let is_subject = |series: &Series| series.role == Role::Subject;
        let subjects = figure.series.iter().filter(|series| is_subject(series)).count();
        let shaded = figure.series.iter().any(Series::is_shaded);
        let look = |(index, series)| match subjects {
            _ if !is_subject(series) => Self::behind(),
            1 => Self::alone(shaded),
            _ => Self::among_others(index, layered, shaded),
        };
        figure.series.iter().enumerate().map(look).collect()
    }

    fn alone(shaded: bool) -> Self {
        Self {
            fills: [ACCENT, BAR, EXCLUDED],
            hatch: None,
            outline: None,
            // A question takes the accent.
            curve: Pen::solid(if shaded { TEXT } else { DARK_ACCENT }, 2.2),
        }
    }

    fn behind() -> Self {
        Self {
            fills: [BEHIND, BEHIND, EXCLUDED],
            hatch: None,
            outline: Some(Pen::solid(GREY, 0.8)),
            curve: Pen { colour: GREY, width: 2.0, dashes: &[6.0, 4.0] },
        }
    }

    /// No colour is left for a question here, so it fades what it doesn't ask about.
    fn among_others(index: usize, layered: bool, shaded: bool) -> Self {
        let ink = INKS[index % INKS.len()];
        let full = if layered { ink.fill.faded(if shaded { 0.7 } else { 0.45 }) } else { ink.fill };
        Self {
            fills: [full, if shaded { full.faded(0.22) } else { full }, WHITE.faded(0.0)],
            hatch: ink.hatch.map(|hatch| (hatch, ink.line.faded(0.6))),
            outline: Some(Pen::solid(ink.line, if layered { 1.0 } else { 0.8 })),
            curve: Pen { colour: ink.line, width: 2.2, dashes: ink.dashes },
        }
    }

    /// Fills `path` as the part of a bar that [`fills`](Self::fills) has at `part`.
    pub fn fill(&self, drawing: &mut Drawing, path: Path, part: usize) {
        if path.0.is_empty() {
            return;
        }
        let colour = self.fills[part];
        let strength = colour.opacity / self.fills[0].opacity;
        drawing.fill(path.clone(), colour);
        if let Some((hatch, line)) = self.hatch {
            drawing.shapes.push(Shape::Hatch(path, hatch, line.faded(strength.sqrt())));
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
