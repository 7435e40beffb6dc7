//! Says what each colour and line of a figure stands for.

use super::{
    drawing::{Drawing, Path, Rect},
    look::{BarLook, BarPart, Grouping, LineLook, has_lines, subjects},
    palette::{HALF_STEP, LABEL},
};
use crate::{
    figure::{Figure, Series},
    language::{Wording, t},
};

pub const LINE: f64 = 24.0;
pub const SAMPLE: f64 = 30.0;
const SPACE: f64 = 8.0;
pub const BETWEEN: f64 = 26.0;

/// A small piece of the plot, before its label.
#[derive(Clone, Copy)]
enum Swatch {
    Bar(BarPart),
    Curve,
    Line,
    HalfStep,
}

struct LegendEntry {
    label: String,
    series: usize,
    swatches: Vec<Swatch>,
}

impl LegendEntry {
    fn samples(&self) -> f64 {
        (SAMPLE + SPACE) * self.swatches.len() as f64
    }
}

struct PlacedEntry {
    entry: LegendEntry,
    line: usize,
    left: f64,
}

#[derive(Default)]
pub struct Legend {
    entries: Vec<PlacedEntry>,
    pub lines: usize,
}

impl Legend {
    /// `asked` describes the lit bars. `named` is false for panels, which have titles instead.
    pub fn new(figure: &Figure, named: bool, asked: &str, width: f64, wording: Wording) -> Self {
        let mut legend = Self::default();
        let mut left = f64::INFINITY;
        for mut entry in entries(figure, named, asked, wording) {
            entry.label = LABEL.cut(&entry.label, width - entry.samples());
            let needed = entry.samples() + LABEL.width(&entry.label);
            if left + needed > width {
                (legend.lines, left) = (legend.lines + 1, 0.0);
            }
            legend.entries.push(PlacedEntry { entry, line: legend.lines - 1, left });
            // Short entries share a line in two columns.
            left = (left + needed + BETWEEN).max(if named { width / 2.0 } else { 0.0 });
        }
        legend
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn paint(&self, figure: &Figure, grouping: Grouping, area: Rect, drawing: &mut Drawing) {
        let looks = BarLook::all(figure, grouping);
        for PlacedEntry { entry, line, left } in &self.entries {
            let (mut x, y) = (area.left + left, area.top + (*line as f64 + 0.5) * LINE);
            let look = &looks[entry.series];
            for swatch in &entry.swatches {
                let room = Rect::new(x, y - 8.0, SAMPLE, 16.0);
                let across = Path::through([(x, y), (room.right(), y)]);
                match *swatch {
                    Swatch::Bar(part) => {
                        look.fill(drawing, &[room], part);
                        look.outline(drawing, Path::rectangle(room));
                    }
                    Swatch::Curve => look.curve(drawing, across),
                    Swatch::Line => {
                        let look = LineLook::of_series(entry.series);
                        look.line(drawing, across);
                        look.markers(drawing, [room.centre()]);
                    }
                    Swatch::HalfStep => {
                        let middle = room.across(0.5);
                        drawing.line((middle, room.top), (middle, room.bottom()), HALF_STEP);
                    }
                }
                x += SAMPLE + SPACE;
            }
            drawing.text((x, y), &entry.label, LABEL);
        }
    }
}

fn entries(figure: &Figure, named: bool, asked: &str, wording: Wording) -> Vec<LegendEntry> {
    let (all, is_alone) = (&figure.series, subjects(figure) == 1);
    let has_curve = |series: &Series| !series.curve.is_empty();
    let swatches = |series: &Series| match is_alone {
        true => vec![Swatch::Bar(BarPart::Rest)],
        false if has_lines(figure) => vec![Swatch::Line],
        false if has_curve(series) => vec![Swatch::Bar(BarPart::Asked), Swatch::Curve],
        false => vec![Swatch::Bar(BarPart::Asked)],
    };
    let names = all.iter().enumerate().filter(|(_, series)| named && !series.name.is_empty());
    let mut entries: Vec<LegendEntry> = names
        .map(|(index, series)| LegendEntry {
            label: series.name.clone(),
            series: index,
            swatches: swatches(series),
        })
        .collect();

    let mut explain = |is_drawn: bool, label: String, swatch: Option<Swatch>| {
        entries.extend(is_drawn.then(|| LegendEntry {
            label,
            series: 0,
            swatches: Vec::from_iter(swatch),
        }));
    };
    let (has_curves, is_asked) = (all.iter().any(has_curve), !asked.is_empty());
    if is_alone {
        let excludes = all.iter().flat_map(|series| &series.bars).any(|bar| bar.excluded > 0.0);
        explain(has_curves, t!(wording, "normal-curve"), Some(Swatch::Curve));
        explain(is_asked, asked.to_owned(), Some(Swatch::Bar(BarPart::Asked)));
        explain(excludes, t!(wording, "legend-excluded"), Some(Swatch::Bar(BarPart::RuledOut)));
    } else {
        // Each series has its own colour and curve, so these can only be put in words.
        let (curves, lit) = match has_lines(figure) {
            true => ("normal-curves-dashed", "legend-shaded"),
            false => ("normal-curves", "legend-strong"),
        };
        explain(has_curves, t!(wording, curves), None);
        explain(is_asked, t!(wording, lit, event = asked), None);
    }
    explain(
        !figure.half_steps.is_empty(),
        t!(wording, "legend-half-steps"),
        Some(Swatch::HalfStep),
    );
    entries
}
