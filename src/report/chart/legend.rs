//! Says what each colour and line of a figure stands for.

use super::{
    drawing::{Drawing, Path, Rect},
    look::{BarPart, Look},
    palette::LABEL,
};
use crate::{
    figure::{Figure, Role, Series},
    language::{Wording, t},
};

pub const LINE: f64 = 24.0;
const SAMPLE: f64 = 30.0;
const SPACE: f64 = 8.0;
const BETWEEN: f64 = 26.0;

struct LegendEntry {
    label: String,
    series: usize,
    /// The part of a bar that it shows.
    part: Option<BarPart>,
    curve: bool,
}

impl LegendEntry {
    fn samples(&self) -> f64 {
        (SAMPLE + SPACE) * f64::from(u8::from(self.part.is_some()) + u8::from(self.curve))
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

    pub fn paint(&self, looks: &[Look], area: Rect, drawing: &mut Drawing) {
        for PlacedEntry { entry, line, left } in &self.entries {
            let (mut x, y) = (area.left + left, area.top + (*line as f64 + 0.5) * LINE);
            let look = &looks[entry.series];
            if let Some(part) = entry.part {
                let sample = Path::rectangle(Rect::new(x, y - 8.0, SAMPLE, 16.0));
                look.fill(drawing, sample.clone(), part);
                look.outline(drawing, sample);
                x += SAMPLE + SPACE;
            }
            if entry.curve {
                look.curve(drawing, Path::through([(x, y), (x + SAMPLE, y)]));
                x += SAMPLE + SPACE;
            }
            drawing.text((x, y), &entry.label, LABEL);
        }
    }
}

fn entries(figure: &Figure, named: bool, asked: &str, wording: Wording) -> Vec<LegendEntry> {
    let all = &figure.series;
    let is_alone = all.iter().filter(|series| series.role == Role::Subject).count() == 1;
    let has_curve = |series: &Series| !series.curve.is_empty();
    let bars = || all.iter().flat_map(|series| &series.bars);
    let key = |label: String, part| LegendEntry { label, series: 0, part, curve: part.is_none() };

    let names = all.iter().enumerate().filter(|(_, series)| named && !series.name.is_empty());
    let mut entries: Vec<LegendEntry> = names
        .map(|(index, series)| LegendEntry {
            label: series.name.clone(),
            series: index,
            part: Some(if is_alone { BarPart::Rest } else { BarPart::Asked }),
            curve: !is_alone && has_curve(series),
        })
        .collect();
    if !is_alone {
        // Each series has its own colour and curve, so the rest can only be put in words.
        let words = [
            all.iter().any(has_curve).then(|| t!(wording, "normal-curves")),
            (!asked.is_empty()).then(|| t!(wording, "legend-strong", event = asked)),
        ];
        let said = |label| LegendEntry { label, series: 0, part: None, curve: false };
        entries.extend(words.into_iter().flatten().map(said));
        return entries;
    }
    entries.extend(has_curve(&all[0]).then(|| key(t!(wording, "normal-curve"), None)));
    entries.extend((!asked.is_empty()).then(|| key(asked.to_owned(), Some(BarPart::Asked))));
    let excludes = bars().any(|bar| bar.excluded > 0.0);
    entries.extend(excludes.then(|| key(t!(wording, "legend-excluded"), Some(BarPart::RuledOut))));
    entries
}
