//! The bars, as a stack of inks in each column, in eighths of a row.

use std::ops::Range;

use ratatui::{layout::Rect, style::Style, text::Span};

use super::{
    blocks::{BarPlace, Base, Block, paint},
    slot, solid,
};
use crate::{
    explorer::{
        canvas::{Canvas, span},
        theme::{ACCENT, BAR, MUTED, OVERLAP},
    },
    figure::{Bar, Figure, Scale, SeriesRole},
    language::text,
    report::blocks::{FULL, GLYPHS},
};

/// From this many columns to a bar, the shape behind it stands beside it instead.
const PAIRED: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum BarInk {
    Bar,
    Accent,
    Excluded,
    Behind,
    Overlap,
}

impl BarInk {
    fn style(self) -> Style {
        match self {
            Self::Bar => BAR,
            Self::Accent => ACCENT,
            Self::Excluded | Self::Behind => MUTED,
            Self::Overlap => OVERLAP,
        }
    }

    /// What tells it from the others where there is no colour.
    fn texture(self) -> &'static str {
        match self {
            Self::Bar => "█",
            Self::Accent => "▒",
            Self::Excluded => "·",
            Self::Behind => "░",
            Self::Overlap => "▓",
        }
    }
}

/// The sample of a series in a legend.
pub fn swatch(role: SeriesRole, canvas: &Canvas) -> Span<'static> {
    let ink = if role == SeriesRole::Behind { BarInk::Behind } else { BarInk::Bar };
    span(format!("{} ", if canvas.has_colour() { "■" } else { ink.texture() }), ink.style())
}

/// A stretch of one ink, which ends so many eighths above the baseline.
#[derive(Clone, Copy)]
struct Layer {
    top: usize,
    ink: BarInk,
}

/// The layers in one column, from the foot up.
#[derive(Clone, Default)]
struct Stack(Vec<Layer>);

impl Stack {
    fn top(&self) -> usize {
        self.0.last().map_or(0, |layer| layer.top)
    }

    fn raise(&mut self, top: usize, ink: BarInk) {
        if top > self.top() {
            self.0.push(Layer { top, ink });
        }
    }

    /// The layer that holds this eighth.
    fn at(&self, eighth: usize) -> Option<Layer> {
        self.0.iter().copied().find(|layer| eighth < layer.top)
    }

    /// This stack in front of a shape that is `behind` eighths high.
    fn in_front_of(&self, behind: usize) -> Self {
        let mut stack = Self::default();
        for &Layer { top, ink } in &self.0 {
            stack.raise(top.min(behind), if ink == BarInk::Bar { BarInk::Overlap } else { ink });
            stack.raise(top, ink);
        }
        stack.raise(behind, BarInk::Behind);
        stack
    }
}

pub struct BarStacks {
    stacks: Vec<Stack>,
    /// The columns of sums that are possible, and too unlikely to be seen.
    unseen: Vec<(usize, BarInk)>,
    has_colour: bool,
    /// Whether grey is taken by a shape behind the bars.
    has_behind: bool,
}

impl BarStacks {
    pub fn of(figure: &Figure, scale: &Scale, has_colour: bool) -> Self {
        let (ruler, subject) = (&figure.ruler, &figure.series[0]);
        let eighths = |bar: &Bar| scale.place(bar.height) * FULL as f64;
        let behind = figure.series.get(1);
        // On an axis of z-scores or averages the two have bars of their own.
        let paired = ruler.pitch >= PAIRED
            && !ruler.bars_touch
            && behind.is_some_and(|behind| {
                behind.bars.iter().map(slot).eq(subject.bars.iter().map(slot))
            });
        let halves = |bar: &Bar| -> [Range<usize>; 2] {
            let solid = solid(ruler, bar);
            let middle = solid.start + solid.len() / 2;
            if paired { [solid.start..middle, middle..solid.end] } else { [slot(bar), solid] }
        };

        let mut stacks = vec![Stack::default(); ruler.room.columns];
        let mut unseen = Vec::new();
        // A question takes the accent over from the cursor.
        let cursor = figure.cursor.as_ref().map(|(sum, _)| sum).filter(|_| !subject.is_shaded());
        for bar in &subject.bars {
            let (height, mut stack) = (eighths(bar), Stack::default());
            let lit = if cursor.is_some_and(|sum| bar.sums.contains(sum)) { 1.0 } else { bar.lit };
            stack.raise((height * lit).round() as usize, BarInk::Accent);
            stack.raise((height * (1.0 - bar.excluded)).round() as usize, BarInk::Bar);
            stack.raise(height.round() as usize, BarInk::Excluded);
            let [_, columns] = halves(bar);
            if stack.top() == 0 && bar.height.is_finite() {
                let ink = if lit > 0.0 { BarInk::Accent } else { BarInk::Bar };
                unseen.push((columns.start.midpoint(columns.end), ink));
            }
            stacks[columns].fill(stack);
        }
        for bar in behind.iter().flat_map(|series| &series.bars) {
            let [columns, _] = halves(bar);
            stacks[columns]
                .iter_mut()
                .for_each(|stack| *stack = stack.in_front_of(eighths(bar).round() as usize));
        }
        Self { stacks, unseen, has_colour, has_behind: behind.is_some() }
    }

    fn is_solid(&self, ink: BarInk) -> bool {
        self.has_colour && !(ink == BarInk::Excluded && self.has_behind)
    }

    /// The style on which a mark can be drawn in a cell, unless a bar ends in it.
    pub fn ground(&self, column: usize, row: usize) -> Option<Style> {
        let stack = self.stacks.get(column)?;
        match (stack.at(FULL * row), stack.at(FULL * (row + 1) - 1)) {
            (None, _) => Some(Style::new()),
            (Some(low), Some(high)) if low.ink == high.ink => {
                Some(Style { bg: low.ink.style().fg, ..Style::new() })
            }
            _ => None,
        }
    }

    /// Moves whatever ends within `row` in these columns to the nearer edge of that row.
    pub fn round_to_cells(&mut self, columns: Range<usize>, row: usize) {
        let layers = self.stacks[columns].iter_mut().flat_map(|stack| &mut stack.0);
        for layer in layers.filter(|layer| layer.top / FULL == row) {
            layer.top = (layer.top + FULL / 2) / FULL * FULL;
        }
    }

    /// The rows that are taken in a column, wholly or in part.
    pub fn rows(&self, column: usize) -> usize {
        self.stacks.get(column).map_or(0, |stack| stack.top().div_ceil(FULL))
    }

    pub fn draw(&self, canvas: &mut Canvas, cells: Rect) {
        for &(column, ink) in &self.unseen {
            canvas.put_from_foot(cells, column, 0, ".", ink.style());
        }
        for (column, stack) in self.stacks.iter().enumerate() {
            let bar = BarPlace {
                area: cells,
                base: Base::Foot,
                columns: column..column + 1,
                eighths: stack.top(),
            };
            paint(canvas, bar, |row, filled| self.block(stack, row, filled));
        }
    }

    /// A cell holds two colours, so of three layers in it the thinnest is lost.
    fn block(&self, stack: &Stack, row: usize, filled: usize) -> Option<Block> {
        let foot = row * FULL;
        let low = stack.at(foot)?;
        let middle = stack.at(foot + filled / 2)?.ink;
        let high = stack.at(foot + filled - 1)?.ink;
        Some(if filled < FULL {
            Block { glyph: GLYPHS[filled], style: middle.style() }
        } else if self.is_solid(low.ink) && self.is_solid(high) {
            // With the colour behind it too, no font leaves a seam between two cells.
            let style = Style { bg: high.style().fg, ..low.ink.style() };
            Block { glyph: GLYPHS[(low.top - foot).min(FULL)], style }
        } else {
            Block { glyph: middle.texture(), style: middle.style() }
        })
    }

    /// Writes each bar's label above it, if all have room and nothing else is up there.
    pub fn label(&self, figure: &Figure, canvas: &mut Canvas, cells: Rect) {
        let (ruler, subject) = (&figure.ruler, &figure.series[0]);
        let fits = |bar: &Bar| bar.label.is_empty() || text::width(&bar.label) < slot(bar).len();
        // Over a shape that stands behind the bars, a number would seem to be that shape's.
        let is_layered = self.has_behind && ruler.pitch < PAIRED;
        if is_layered || !subject.curve.is_empty() || !subject.bars.iter().all(fits) {
            return;
        }
        for bar in subject.bars.iter().filter(|bar| !bar.label.is_empty()) {
            let (solid, width) = (solid(ruler, bar), text::width(&bar.label));
            // Beside the shape behind it, a bar stands at the right of its place.
            let spare = solid.len().saturating_sub(width);
            let indent = if self.has_behind && ruler.pitch >= PAIRED {
                spare - spare / 6
            } else {
                spare.div_ceil(2)
            };
            let start = solid.start + indent;
            let row = (start..start + width).map(|column| self.rows(column)).max().unwrap_or(0);
            let is_lit = match &figure.cursor {
                Some((sum, _)) if !subject.is_shaded() => bar.sums.contains(sum),
                _ => bar.lit == 1.0,
            };
            canvas.put_from_foot(
                cells,
                start,
                row,
                &bar.label,
                if is_lit { ACCENT } else { MUTED },
            );
        }
    }
}
