//! Paints a [`Figure`] in cells.

mod axis;
mod bars;
mod dots;
mod look;
#[cfg(test)]
pub mod tests;

use ratatui::layout::Rect;

pub use self::look::{LegendEntry, draw_legend, notes_in_legend};
use self::{bars::BarCells, dots::DotCells};
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::TakeFromEdge,
        session::Revealed,
        theme::{MUTED, PLAIN},
    },
    figure::{Chart, Figure, Mark, Room, Scale, Shape, Side, Unit},
    language::text,
    report::blocks,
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

    /// The rows above the baseline and its labels.
    pub fn rows(self) -> f64 {
        self.area.height.saturating_sub(2).max(1).into()
    }

    /// Draws `figure`, and leaves its legend on the canvas for [`draw_legend`].
    pub fn draw(self, figure: &Figure, canvas: &mut Canvas) {
        let mut area = self.area;
        if let Some(strip) = &figure.strip {
            self.draw_strip(strip, canvas, &mut area);
        }
        let mut row = |wanted: bool, least: u16| {
            self.beside_gutter(area.take_bottom(usize::from(wanted && area.height >= least)))
        };
        let landmarks = row(!figure.x.landmarks.is_empty(), 11);
        let labels = row(!figure.x.ticks.is_empty(), 3);
        let baseline = row(true, 2);
        axis::draw(figure, canvas, [baseline, labels, landmarks]);

        // Above a scale, the top row is kept for labels, whether or not these bars have any.
        let has_headroom = area.height >= 4 && !matches!(figure.y.unit, Unit::UpTo(_));
        let rows = area.height - u16::from(has_headroom);
        let scale = figure.scale(rows.into(), if rows < 9 { 2.0 } else { (3 + rows / 16).into() });
        let cells = self.beside_gutter(area);
        let ticks = if self.gutter > 0 { &scale.ticks[..] } else { &[] };
        ticks.iter().skip(1).for_each(|tick| draw_gridline(canvas, cells, tick.place as usize));
        draw_layers(figure, &scale, canvas, cells);
        for Mark { place, label } in ticks {
            let column = self.gutter.saturating_sub(label.len() + 1);
            canvas.put_from_foot(area, column, *place as usize, &format!("{label} "), MUTED);
        }
        look::note_legend(figure, canvas);

        for (ruler, on_click) in figure.x.ruler.iter().zip(self.on_click) {
            for (sums, place) in ruler.slots() {
                let (column, width) = (place.start.round() as usize, ruler.pitch.ceil() as usize);
                let strip = self.beside_gutter(self.area).part(column, 0, width, usize::MAX);
                canvas.clickable(strip, on_click(sums.start().midpoint(*sums.end())));
            }
        }
    }

    /// Draws the layers of `figure` over a line at 0, in the whole of the plot and with no axes.
    pub fn draw_on_a_line(self, figure: &Figure, canvas: &mut Canvas) {
        let (cells, scale) =
            (self.beside_gutter(self.area), figure.scale(self.area.height.into(), 1.0));
        draw_gridline(canvas, cells, scale.place(0.0).round() as usize);
        draw_layers(figure, &scale, canvas, cells);
        look::note_legend(figure, canvas);
    }

    fn beside_gutter(self, area: Rect) -> Rect {
        area.part(self.gutter, 0, usize::MAX, usize::MAX)
    }

    /// Takes its rows off the bottom of `area`, if the figure can spare them.
    fn draw_strip(self, strip: &Figure, canvas: &mut Canvas, area: &mut Rect) {
        let half = (usize::from(area.height) / 11).min(3);
        if half == 0 {
            return;
        }
        canvas.text(self.beside_gutter(area.take_bottom(1)), &strip.y.title, MUTED);
        let area = area.take_bottom(2 * half);
        Self { area, ..self }.draw_on_a_line(strip, canvas);
        if let (Unit::Signed { signs, .. }, Some(room)) =
            (&strip.y.unit, self.gutter.checked_sub(1))
        {
            for (sign, row) in signs.iter().zip([half - 1, half]) {
                canvas.put(area, 0, row, &text::pad_left(sign, room), MUTED);
            }
        }
    }
}

/// A line along the foot of a row, which is where a bar of that many rows ends.
fn draw_gridline(canvas: &mut Canvas, cells: Rect, row: usize) {
    canvas.put_from_foot(cells, 0, row, &"_".repeat(cells.width.into()), MUTED);
}

/// Bars are at the back, dots at the front, and text and rules between them.
fn draw_layers(figure: &Figure, scale: &Scale, canvas: &mut Canvas, cells: Rect) {
    let bars = BarCells::of(figure, scale, cells);
    bars.draw(canvas, cells);
    for layer in &figure.layers {
        let style = look::style(layer.tone);
        match &layer.shape {
            Shape::Label(point, words) | Shape::Cell(point, words) if cells.height >= 4 => {
                let words = canvas.wording.plain(words);
                let start = match layer.shape {
                    Shape::Label(..) => axis::start_of(&words, point.place),
                    _ => (point.place as usize).saturating_sub(text::width(&words)),
                };
                let row = blocks::eighths(scale.place(point.value)).div_ceil(blocks::FULL);
                canvas.put_from_foot(cells, start, row, &words, style);
            }
            // The line is at the edge of the column on its side, and rises from the bars there.
            Shape::Rule { place, label, side } => {
                let edge = (place.round() as usize).max(1);
                let (column, line, start) = match side {
                    Side::Left => (edge - 1, "▕", (edge - 1).checked_sub(label.len())),
                    Side::Right => (edge, "▏", Some(edge + 1)),
                };
                for row in bars.rows(column)..cells.height.into() {
                    canvas.put_from_foot(cells, column, row, line, style);
                }
                if let Some(start) = start.filter(|start| start + label.len() <= cells.width.into())
                {
                    canvas.put(cells, start, 0, label, style);
                }
            }
            _ => {}
        }
    }
    DotCells::of(figure, scale, cells).draw(&bars, canvas);
}

/// What a figure's heights are, and its notes. Where both don't fit, the notes matter more.
pub fn title(figure: &Figure, canvas: &mut Canvas, area: Rect) {
    let notes = figure.notes.join(" · ");
    if notes.is_empty() {
        canvas.text(area, &figure.y.title, PLAIN);
    } else if has_room_for_title(figure, canvas, area) {
        canvas.line(area, &[span(&figure.y.title, PLAIN), span(format!("  {notes}"), MUTED)]);
    } else {
        canvas.text(area, notes, MUTED);
    }
}

pub fn has_room_for_title(figure: &Figure, canvas: &Canvas, area: Rect) -> bool {
    let both = format!("{}  {}", figure.y.title, figure.notes.join(" · "));
    canvas.wording.width(&both) <= area.width.into()
}

/// A small picture of the session's dice, to tie another view to the bars.
pub fn thumbnail(session: &Revealed, canvas: &mut Canvas, area: Rect) {
    let plot = Plot::bare(area).clickable(Target::Sum);
    let (pools, answers) = (&[&**session.shown], &Vec::from_iter(session.answer()));
    let chart = Chart { cursor: Some(session.sum()), answers, ..Chart::of(pools, canvas.wording) };
    let mut figure = chart.figure(plot.room());
    // The view's own legend has no room to say what the numbers are.
    let numbers = figure.layers.iter_mut().filter(|layer| matches!(layer.shape, Shape::Label(..)));
    numbers.for_each(|layer| layer.name.clear());
    plot.draw(&figure, canvas);
}
