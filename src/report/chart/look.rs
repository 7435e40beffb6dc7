//! How each series of a figure looks, in the plot and in the legend alike.

use super::{
    drawing::{Colour, Drawing, Hatch, Path, Pen, Shape},
    palette::{ACCENT, BAR, BEHIND, DARK_ACCENT, EXCLUDED, GREY, INKS, TEXT, WHITE},
};
use crate::figure::{Figure, Role, Series};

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
pub struct Look {
    fills: Fills,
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
            fills: Fills { asked: ACCENT, rest: BAR, ruled_out: EXCLUDED },
            hatch: None,
            outline: None,
            // A question is drawn in the accent colour, so the curve then needs another.
            curve: Pen::solid(if shaded { TEXT } else { DARK_ACCENT }, 2.2),
        }
    }

    fn behind() -> Self {
        Self {
            fills: Fills { asked: BEHIND, rest: BEHIND, ruled_out: EXCLUDED },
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
            fills: Fills {
                asked: full,
                rest: if shaded { full.faded(0.22) } else { full },
                ruled_out: WHITE.faded(0.0),
            },
            hatch: ink.hatch.map(|hatch| (hatch, ink.line.faded(0.6))),
            outline: Some(Pen::solid(ink.line, if layered { 1.0 } else { 0.8 })),
            curve: Pen { colour: ink.line, width: 2.2, dashes: ink.dashes },
        }
    }

    /// Fills `path` as that `part` of a bar.
    pub fn fill(&self, drawing: &mut Drawing, path: Path, part: BarPart) {
        if path.0.is_empty() {
            return;
        }
        let colour = match part {
            BarPart::Asked => self.fills.asked,
            BarPart::Rest => self.fills.rest,
            BarPart::RuledOut => self.fills.ruled_out,
        };
        let strength = colour.opacity / self.fills.asked.opacity;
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
