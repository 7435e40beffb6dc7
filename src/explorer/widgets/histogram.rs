//! The histogram: bars in eighths of a row, with axes, and lines drawn over them.

use std::ops::RangeInclusive;

use ratatui::{layout::Rect, style::Style};

use super::{
    labels::Labels,
    plot::Plot,
    ruler::{Ruler, Slot},
};
use crate::{
    distribution::{
        Distribution,
        bins::{Bins, Extent},
        lenses::Mode,
    },
    explorer::{
        canvas::{Canvas, Target},
        cut::Cut,
        session::Session,
        theme::{MUTED, PLAIN, Theme},
    },
    language::text,
    report::axis::{Scale, Unit},
};

/// The columns of a vertical axis of percentages.
pub const GUTTER: usize = 6;
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Heights are base-10 logarithms throughout, so that no tail underflows.
pub struct Bar {
    pub slot: Slot,
    pub height: f64,
    /// The share of it that is singled out, from 0 to 1.
    pub shaded: f64,
    /// Written above it, if every bar has room for its own.
    pub label: String,
}

pub struct Histogram<'a> {
    pub ruler: &'a Ruler,
    pub bars: Vec<Bar>,
    /// The columns of the vertical axis; 0 for none.
    pub gutter: usize,
    pub log: bool,
    pub unit: Unit,
    /// A height that the axis reaches, even if no bar does.
    pub reach: f64,
    /// A height for each column.
    pub outline: Vec<f64>,
    pub curve: Vec<f64>,
    pub ticks: Vec<(f64, String)>,
    /// The sum that is marked, with its label.
    pub cursor: Option<(i64, String)>,
    /// Whether the bars go on past the left edge, and past the right.
    pub continues: [bool; 2],
    pub clickable: bool,
}

impl<'a> Histogram<'a> {
    /// Bars with the heights that `height` gives, and nothing else.
    pub fn new(ruler: &'a Ruler, gutter: usize, height: impl Fn(&Slot) -> f64) -> Self {
        let bar = |slot| Bar { height: height(&slot), slot, shaded: 0.0, label: String::new() };
        Self {
            ruler,
            bars: ruler.slots().into_iter().map(bar).collect(),
            gutter,
            log: false,
            unit: Unit::Percent,
            reach: f64::NEG_INFINITY,
            outline: Vec::new(),
            curve: Vec::new(),
            ticks: ruler.ticks(),
            cursor: None,
            continues: [false; 2],
            clickable: false,
        }
    }

    /// The chances of a distribution. Where a bar is one sum, it is labelled with its ways.
    pub fn of(distribution: &Distribution, mode: Mode, ruler: &'a Ruler, gutter: usize) -> Self {
        let row = distribution.row();
        let mut histogram =
            Self::new(ruler, gutter, |slot| mode.bar(distribution, slot.sums.clone()));
        if mode == Mode::Exactly {
            // Panning into a tail must not blow it up to the size of the peak.
            histogram.reach = mode
                .bar(distribution, ruler.bins.sums(ruler.bins.index(row.sum(distribution.peak()))));
            if ruler.bins.size == 1 && row.log2_ways(distribution.peak()) < 40.0 {
                histogram.label(|slot| distribution.ways(slot.sums.clone()).to_string());
            }
        }
        let shown = histogram.bars.first().zip(histogram.bars.last());
        histogram.continues = shown.map_or([false; 2], |(first, last)| {
            [*first.slot.sums.start() > row.lowest(), *last.slot.sums.end() < row.highest()]
        });
        histogram
    }

    pub fn label(&mut self, label: impl Fn(&Slot) -> String) {
        self.bars
            .iter_mut()
            .filter(|bar| bar.height.is_finite())
            .for_each(|bar| bar.label = label(&bar.slot));
    }

    /// Marks the session's cursor, and lets clicks move it.
    pub fn point_at(&mut self, session: &Session) {
        self.cursor = Some((session.sum(), session.sum().to_string()));
        self.clickable = true;
    }

    /// Marks the session's cursor, and shades its question.
    pub fn follow(&mut self, session: &Session) {
        self.point_at(session);
        if let Some(asked) = session.asked() {
            self.shade(&asked, |sums| session.shown.probability(sums).log10());
        }
    }

    /// Singles out `sums`. A bar that holds other sums too is shaded by its share of `weight`,
    /// which is a logarithm.
    pub fn shade(
        &mut self,
        sums: &RangeInclusive<i64>,
        weight: impl Fn(RangeInclusive<i64>) -> f64,
    ) {
        for bar in self.bars.iter_mut().filter(|bar| bar.slot.meets(sums)) {
            let own = &bar.slot.sums;
            let both = *own.start().max(sums.start())..=*own.end().min(sums.end());
            bar.shaded = if both == *own {
                1.0
            } else {
                10f64.powf(weight(both) - weight(own.clone())).max(1e-9)
            };
        }
    }

    /// The height of a bar of `ruler` for each column, as an outline.
    pub fn by_column(ruler: &Ruler, height: impl Fn(&Slot) -> f64) -> Vec<f64> {
        let mut heights = vec![f64::NEG_INFINITY; ruler.columns];
        ruler.slots().iter().for_each(|slot| heights[slot.columns.clone()].fill(height(slot)));
        heights
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let mut labels = area.take_bottom(usize::from(area.height >= 3 && !self.ticks.is_empty()));
        let gutter = area.take_left(self.gutter);
        let baseline = area.take_bottom(usize::from(area.height >= 2));
        labels.take_left(self.gutter);

        let has_room = |bar: &Bar| text::width(&bar.label) < bar.slot.columns.len();
        let labelled = area.height >= 4
            && self.outline.is_empty()
            && self.curve.is_empty()
            && self.bars.iter().all(has_room)
            && self.bars.iter().any(|bar| bar.height.is_finite() && !bar.label.is_empty());
        let rows = usize::from(area.height) - usize::from(labelled);
        let crest = self.curve.iter().copied().fold(self.reach, f64::max);
        let heights = self
            .bars
            .iter()
            .map(|bar| bar.height)
            .chain(self.outline.iter().copied())
            .chain([crest]);
        let scale = Scale::new(
            heights,
            self.log,
            self.unit,
            rows,
            if rows < 9 { 2 } else { 3 + rows / 20 },
        );

        self.draw_scale(canvas, gutter, &scale);
        let mut plot = Plot { canvas, area, scale, tops: vec![(0, PLAIN); self.ruler.columns] };
        self.bars.iter().for_each(|bar| self.draw_bar(&mut plot, bar, labelled));
        plot.outline(&self.outline);
        plot.curve(&self.curve);
        self.draw_axis(canvas, baseline, labels);
    }

    fn has_cursor(&self, bar: &Bar) -> bool {
        self.cursor.as_ref().is_some_and(|(sum, _)| bar.slot.sums.contains(sum))
    }

    /// Each tick is the top edge of a row, which is where a bar of that height ends.
    fn draw_scale(&self, canvas: &mut Canvas, gutter: Rect, scale: &Scale) {
        for (height, label) in &scale.ticks {
            if let Some(column) = self.gutter.checked_sub(label.len() + 1) {
                let row = usize::from(gutter.height).wrapping_sub(height + 1);
                canvas.put(gutter, column, row, &format!("{label}▔"), MUTED);
            }
        }
    }

    fn draw_bar(&self, plot: &mut Plot, bar: &Bar, labelled: bool) {
        let theme = plot.canvas.theme;
        let eighths = match bar.height.is_finite() {
            true => ((plot.scale.place(bar.height) * 8.0).round() as usize).max(1),
            false => 0,
        };
        let (start, width) = (bar.slot.solid.start, bar.slot.solid.len());
        let any_shaded = self.bars.iter().any(|bar| bar.shaded > 0.0);
        for row in 0..eighths.div_ceil(8) {
            let fill = (eighths - 8 * row).min(8);
            let shaded =
                (8 * row + fill / 2) as f64 <= bar.shaded * eighths as f64 && bar.shaded > 0.0;
            let (style, texture) = ink(theme, self.has_cursor(bar), shaded, any_shaded);
            plot.put(
                start,
                row,
                &(if fill == 8 { texture } else { EIGHTHS[fill] }).repeat(width),
                style,
            );
            plot.tops[bar.slot.solid.clone()].fill((eighths, style));
        }
        if labelled {
            let style = if self.has_cursor(bar) {
                theme.cursor.bold()
            } else if bar.shaded > 0.0 {
                theme.asked.bold()
            } else {
                MUTED
            };
            plot.put(
                start + width.saturating_sub(text::width(&bar.label)).div_ceil(2),
                eighths.div_ceil(8),
                &bar.label,
                style,
            );
        }
        if self.clickable {
            let Slot { sums, columns, .. } = &bar.slot;
            let strip = Rect { height: plot.area.height + 2, ..plot.area }.part(
                columns.start,
                0,
                columns.len(),
                usize::MAX,
            );
            plot.canvas.clickable(strip, Target::Sum(sums.start().midpoint(*sums.end())));
        }
    }

    fn draw_axis(&self, canvas: &mut Canvas, baseline: Rect, labels: Rect) {
        let (columns, theme) = (self.ruler.columns, canvas.theme);
        canvas.put(baseline, 0, 0, &"▔".repeat(columns), MUTED);
        for bar in self.bars.iter().filter(|bar| bar.shaded > 0.0) {
            canvas.put(
                baseline,
                bar.slot.columns.start,
                0,
                &"━".repeat(bar.slot.columns.len()),
                theme.asked,
            );
        }
        for (goes_on, column, arrow) in
            [(self.continues[0], 0, "‹"), (self.continues[1], columns.saturating_sub(1), "›")]
        {
            canvas.put(baseline, column, 0, if goes_on { arrow } else { "" }, PLAIN);
        }

        let mut line = Labels::new(labels);
        if let Some((sum, label)) = &self.cursor {
            let place = self.ruler.place((*sum).into(), 0.0);
            let (column, mark) = match self.bars.iter().find(|bar| self.has_cursor(bar)) {
                Some(bar) => (bar.slot.middle(), "▲"),
                None if place < columns as f64 / 2.0 => (0, "‹"),
                None => (columns.saturating_sub(1), "›"),
            };
            canvas.put(baseline, column, 0, mark, theme.cursor.bold());
            line.write(
                canvas,
                if mark == "▲" && self.ruler.bins.size == 1 {
                    place
                } else {
                    column as f64 + 0.5
                },
                label,
                theme.cursor.bold(),
            );
        }
        self.ticks.iter().for_each(|(place, label)| line.write(canvas, *place, label, PLAIN));
    }
}

/// The style of a cell of a bar, and its character when full. Without colour, texture tells.
fn ink(theme: Theme, cursor: bool, shaded: bool, any_shaded: bool) -> (Style, &'static str) {
    let (style, texture) = match (cursor, shaded) {
        (true, _) => (theme.cursor, "▒"),
        (false, true) => (theme.asked, "█"),
        (false, false) => (theme.bar, if any_shaded { "░" } else { "█" }),
    };
    (style, if theme.colour { "█" } else { texture })
}

/// The fitted ruler for `columns`, panned to the cursor.
pub fn ruler_for(session: &Session, extent: &Extent, columns: usize) -> Ruler {
    Ruler::fitted(Bins::fit(extent, columns).showing(session.sum()), columns)
}

/// A small picture of the session's dice, to tie another view to the bars.
pub fn thumbnail(session: &Session, canvas: &mut Canvas, area: Rect) {
    let ruler = ruler_for(session, &Extent::of(&session.shown, []), area.width.into());
    let mut histogram = Histogram::of(&session.shown, Mode::Exactly, &ruler, 0);
    histogram.follow(session);
    histogram.draw(canvas, area);
}
