//! Paints a [`Figure`] in cells.

mod axis;
mod bars;
pub mod blocks;
mod curve;
mod half_steps;
mod residual;
#[cfg(test)]
mod tests;

use std::ops::Range;

use ratatui::{layout::Rect, style::Style};

pub use self::bars::swatch;
use self::{bars::BarStacks, curve::CurveCells};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::TakeFromEdge,
        session::Revealed,
        theme::{ACCENT, MUTED, PLAIN},
    },
    figure::{Bar, Figure, Room, Ruler, Scale, Series, bins::Extent},
    language::t,
};

/// The columns for the labels of a vertical axis. Longer ones run on over their gridline.
pub const GUTTER: usize = 5;

/// A place on the screen for a figure.
#[derive(Clone, Copy)]
pub struct Plot {
    area: Rect,
    gutter: usize,
    on_click: Option<fn(i64) -> Target>,
}

impl Plot {
    /// With a vertical axis and gridlines.
    pub fn with_scale(area: Rect) -> Self {
        Self { gutter: GUTTER, ..Self::bare(area) }
    }

    pub fn bare(area: Rect) -> Self {
        Self { area, gutter: 0, on_click: None }
    }

    /// A click on a bar does this with the sum in its middle.
    pub fn clickable(self, on_click: fn(i64) -> Target) -> Self {
        Self { on_click: Some(on_click), ..self }
    }

    pub fn room(self) -> Room {
        Room::cells(usize::from(self.area.width).saturating_sub(self.gutter))
    }

    pub fn draw(self, figure: &Figure, canvas: &mut Canvas) {
        let mut area = self.area;
        if let Some(residual) = &figure.residual {
            residual::draw(figure, residual, self.gutter, canvas, &mut area);
        }
        let mut row = |wanted: bool, least: u16| {
            area.take_bottom(usize::from(wanted && area.height >= least)).part(
                self.gutter,
                0,
                usize::MAX,
                1,
            )
        };
        let sigmas = row(!figure.sigmas.is_empty(), 11);
        let labels = row(!figure.ticks.is_empty(), 3);
        let baseline = row(true, 2);
        let cells = area.part(self.gutter, 0, usize::MAX, usize::MAX);

        // The top row is kept for labels, whether or not these bars have any.
        let rows = usize::from(area.height) - usize::from(area.height >= 4);
        let gap = if rows < 9 { 2 } else { 3 + rows / 16 };
        let scale = figure.scale(rows, gap);
        if self.gutter > 0 {
            let lines = scale.ticks.iter().skip(1);
            lines.for_each(|(row, _)| draw_rule(canvas, cells, *row, MUTED));
        }
        if let Some((height, name)) = &figure.level {
            let row = scale.place(*height).round() as usize;
            draw_rule(canvas, cells, row, ACCENT);
            canvas.put_from_foot(cells, 0, row, &format!("{name} "), ACCENT);
        }
        let mut columns = BarStacks::of(figure, &scale, canvas.has_colour());
        let curves = CurveCells::of(figure, &scale, cells.height.into());
        curves.make_room(figure, &mut columns);
        columns.draw(canvas, cells);
        if rows < area.height.into() {
            columns.label(figure, canvas, cells);
        }
        half_steps::draw(figure, &columns, canvas, cells);
        curves.draw(&columns, canvas, cells);
        for series in figure.series.iter().skip(2) {
            curve::draw_outline(series, &scale, &columns, canvas, cells);
        }
        self.draw_scale(&scale, canvas, area);
        axis::draw(figure, canvas, [baseline, labels, sigmas]);

        for (bar, on_click) in figure.series[0].bars.iter().zip(self.on_click.into_iter().cycle()) {
            let slot = slot(bar);
            let strip = self.area.part(self.gutter + slot.start, 0, slot.len(), usize::MAX);
            canvas.clickable(strip, on_click(bar.sums.start().midpoint(*bar.sums.end())));
        }
    }

    fn draw_scale(self, scale: &Scale, canvas: &mut Canvas, area: Rect) {
        for (row, label) in scale.ticks.iter().filter(|_| self.gutter > 0) {
            let column = self.gutter.saturating_sub(label.len() + 1);
            canvas.put_from_foot(area, column, *row, &format!("{label} "), MUTED);
        }
    }
}

/// A line along the foot of a row, which is where a bar of that many rows ends.
fn draw_rule(canvas: &mut Canvas, cells: Rect, row: usize, style: Style) {
    canvas.put_from_foot(cells, 0, row, &"_".repeat(cells.width.into()), style);
}

/// The blank columns at the right of each bar. Narrow bars touch: with gaps they read as a comb.
fn gap(ruler: &Ruler) -> usize {
    // Bars of uneven width need a column more to stay clear of that.
    let least = if ruler.pitch.fract() == 0.0 { 3.0 } else { 4.0 };
    if ruler.pitch < least || ruler.bars_touch { 0 } else { (ruler.pitch as usize / 4).max(1) }
}

/// The columns of a bar, with its gap.
fn slot(bar: &Bar) -> Range<usize> {
    bar.place.start.round() as usize..bar.place.end.round() as usize
}

/// The columns of a bar, without its gap.
pub fn solid(ruler: &Ruler, bar: &Bar) -> Range<usize> {
    let slot = slot(bar);
    slot.start..slot.end.saturating_sub(gap(ruler)).max(slot.start + 1).min(slot.end)
}

/// The column in the middle of a bar.
pub fn middle_of(ruler: &Ruler, bar: &Bar) -> usize {
    let solid = solid(ruler, bar);
    solid.start.midpoint(solid.end)
}

/// What a figure's heights are, and its notes. Where both don't fit, the notes matter more.
pub fn title(figure: &Figure, canvas: &mut Canvas, area: Rect) {
    let correction = half_steps::shown(figure).next().map(|_| t!(canvas.wording, "half-steps"));
    let notes: Vec<&str> = figure.notes.iter().chain(&correction).map(String::as_str).collect();
    let notes = notes.join(" · ");
    let both = [span(&figure.y_title, PLAIN), span(format!("  {notes}"), MUTED)];
    match canvas.width(&both) <= area.width.into() || notes.is_empty() {
        true => canvas.line(area, &both[..1 + usize::from(!notes.is_empty())]),
        false => canvas.line(area, &[span(notes, MUTED)]),
    }
}

/// A small picture of the session's dice, to tie another view to the bars.
pub fn thumbnail(session: &Revealed, canvas: &mut Canvas, area: Rect) {
    let plot = Plot::bare(area).clickable(Target::Sum);
    let ruler = Ruler::over(&Extent::of(session.shown, []), Some(session.sum()), plot.room());
    let mut series = Series::of(session.shown, Default::default(), &ruler);
    session.answer().inspect(|answer| series.ask(session.shown, Default::default(), answer));
    let mut figure = Figure::new(ruler, series, canvas.wording);
    figure.hold_peak_of(session.shown);
    figure.point_at(session.sum());
    plot.draw(&figure, canvas);
}
