//! Paints a running average inside its funnel, in braille.

use std::collections::BTreeMap;

use ratatui::{layout::Rect, style::Style, symbols::braille::BRAILLE};

use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        theme::{ACCENT, BAR, MUTED, PLAIN},
    },
    figure::{Mark, funnel::PlotPoint},
    report::running::{FunnelLabels, RunningChart},
};

/// The dots of one braille cell.
const DOTS_ACROSS: usize = 2;
const DOTS_UP: usize = 4;
/// The fewest rows between two ticks, and the fewest rows that leave room for the titles.
const TICK_ROWS: usize = 2;
const LEAST_ROWS_WITH_TITLES: u16 = 8;
const PATH: Style = BAR.bold();
/// Without braille, these tell the path and the exact value from the funnel's dots.
const ASCII_PATH: &str = "*";
const ASCII_EXACT: &str = "-";

pub fn legend(labels: &FunnelLabels, canvas: &Canvas) -> Vec<Spans> {
    let sample = |ascii: &str, braille: &str| {
        format!("{} ", if canvas.wording.ascii { ascii } else { braille }.repeat(2))
    };
    let mut parts = vec![vec![span(sample(ASCII_PATH, "⠶"), PATH), span(&labels.path, PLAIN)]];
    if let Some(exact) = &labels.exact {
        parts.push(vec![span(sample(ASCII_EXACT, "⠂"), ACCENT), span(exact, PLAIN)]);
        parts.push(vec![span(sample(".", "⠒"), MUTED), span(&labels.edges, PLAIN)]);
    }
    parts
}

pub fn draw(chart: &RunningChart, canvas: &mut Canvas, mut area: Rect) {
    let has_titles = area.height >= LEAST_ROWS_WITH_TITLES;
    canvas.line(area.take_top(has_titles.into()), &[span(&chart.labels.y_title, PLAIN)]);
    let x_title = area.take_bottom(has_titles.into());
    let mut x_labels = area.take_bottom(1);
    // The units are the middles of the rows, so that each label is level with its value.
    let rows = usize::from(area.height);
    let funnel = chart.picture.funnel(rows.saturating_sub(1), TICK_ROWS.max(rows / 7));

    let gutter = funnel.y_ticks.iter().map(|tick| tick.label.len()).max().unwrap_or(0);
    for row in 0..rows {
        let tick = funnel.y_ticks.iter().find(|tick| tick.place == row as f64);
        let (label, axis) = tick.map_or(("", '│'), |tick| (&tick.label, '┤'));
        canvas.put_from_foot(area, 0, row, &format!("{label:>gutter$} {axis}"), MUTED);
    }
    area.take_left(gutter + 2);
    x_labels.take_left(gutter + 2);
    draw_x_labels(&funnel.x_ticks, canvas, x_labels);
    canvas.centred(x_title, &[span(&chart.labels.x_title, MUTED)]);

    // A cell has one colour, so each layer covers the cells of those before it. The eye can
    // carry a straight line on, so the exact value gives way to the funnel.
    if let Some(exact) = &funnel.exact {
        let mut level = Dots::new(area);
        level.dash(exact.up);
        level.draw(ASCII_EXACT, ACCENT, canvas);
        let mut edges = Dots::new(area);
        exact.edges.iter().for_each(|edge| edges.join(edge));
        edges.draw(".", MUTED, canvas);
    }
    let mut path = Dots::new(area);
    // Two lines, half a dot above and below, make one that can be seen from the back of a room.
    for shift in [-0.5, 0.5].map(|dots| dots / DOTS_UP as f64) {
        let shifted = funnel.path.iter().map(|point| PlotPoint { up: point.up + shift, ..*point });
        path.join(&shifted.collect::<Vec<_>>());
    }
    path.draw(ASCII_PATH, PATH, canvas);
}

/// Each label that does not touch the one before it.
fn draw_x_labels(ticks: &[Mark], canvas: &mut Canvas, row: Rect) {
    let (width, mut free_from) = (usize::from(row.width), 0);
    for Mark { place, label } in ticks {
        let centred = (place * width as f64 - label.len() as f64 / 2.0).round() as usize;
        let Some(last_start) = width.checked_sub(label.len()) else { continue };
        let start = centred.min(last_start);
        if start >= free_from {
            canvas.put(row, start, 0, label, PLAIN);
            free_from = start + label.len() + 1;
        }
    }
}

/// A place in dots, from the left and from the foot.
#[derive(Clone, Copy)]
struct DotPlace {
    x: f64,
    y: f64,
}

/// One layer of the picture.
struct Dots {
    area: Rect,
    /// The pattern of each cell that has any, by its column and its row from the foot.
    cells: BTreeMap<(usize, usize), u8>,
}

impl Dots {
    fn new(area: Rect) -> Self {
        Self { area, cells: BTreeMap::new() }
    }

    fn width(&self) -> usize {
        usize::from(self.area.width) * DOTS_ACROSS
    }

    fn place(&self, point: PlotPoint) -> DotPlace {
        let x = point.across * self.width().saturating_sub(1) as f64;
        DotPlace { x: x.round(), y: (point.up + 0.5) * DOTS_UP as f64 }
    }

    fn set(&mut self, DotPlace { x, y }: DotPlace) {
        if y >= 0.0 {
            let (x, y) = (x.round() as usize, y as usize);
            // The bits run along each row of dots, from the top row down.
            let bit = (DOTS_UP - 1 - y % DOTS_UP) * DOTS_ACROSS + x % DOTS_ACROSS;
            *self.cells.entry((x / DOTS_ACROSS, y / DOTS_UP)).or_default() |= 1 << bit;
        }
    }

    /// An unbroken line through `points`.
    fn join(&mut self, points: &[PlotPoint]) {
        // No piece needs more dots than this, however far outside the plot it begins.
        let most_steps = (self.width() + usize::from(self.area.height) * DOTS_UP) as f64;
        let places: Vec<DotPlace> = points.iter().map(|point| self.place(*point)).collect();
        places.first().inspect(|first| self.set(**first));
        for pair in places.windows(2) {
            let (from, dx, dy) = (pair[0], pair[1].x - pair[0].x, pair[1].y - pair[0].y);
            let steps = dx.abs().max(dy.abs()).min(most_steps).ceil().max(1.0);
            for step in 1..=steps as usize {
                let share = step as f64 / steps;
                self.set(DotPlace { x: from.x + share * dx, y: from.y + share * dy });
            }
        }
    }

    /// A dotted line across the plot.
    fn dash(&mut self, up: f64) {
        let DotPlace { y, .. } = self.place(PlotPoint { across: 0.0, up });
        for x in (0..self.width()).step_by(DOTS_ACROSS) {
            self.set(DotPlace { x: x as f64, y });
        }
    }

    fn draw(&self, ascii: &str, style: Style, canvas: &mut Canvas) {
        for (&(column, row), &pattern) in &self.cells {
            let braille = BRAILLE[usize::from(pattern)].to_string();
            let symbol = if canvas.wording.ascii { ascii } else { &braille };
            canvas.put_from_foot(self.area, column, row, symbol, style);
        }
    }
}
