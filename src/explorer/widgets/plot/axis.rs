//! The baseline, with the cursor's mark, and the rows of labels under it.

use std::ops::Range;

use ratatui::{layout::Rect, style::Style};

use super::{gap, middle_of, slot, solid};
use crate::{
    explorer::{
        canvas::Canvas,
        theme::{ACCENT, MUTED, PLAIN},
    },
    figure::Figure,
};

pub fn draw(figure: &Figure, canvas: &mut Canvas, [baseline, labels, sigmas]: [Rect; 3]) {
    let (ruler, bars) = (&figure.ruler, &figure.series[0].bars);
    let (columns, shift) = (ruler.room.columns, gap(ruler) as f64 / 2.0);
    canvas.put(baseline, 0, 0, &"▔".repeat(columns), MUTED);
    // A lit bar may be too low to see, and without colour this is what marks it.
    let lit = if canvas.has_colour() { "▔" } else { "━" };
    for bar in bars.iter().filter(|bar| bar.lit > 0.0) {
        let columns = solid(ruler, bar);
        canvas.put(baseline, columns.start, 0, &lit.repeat(columns.len()), ACCENT);
    }
    let edges = [(0, "‹"), (columns.saturating_sub(1), "›")];
    for ((column, arrow), _) in edges.into_iter().zip(figure.continues).filter(|edge| edge.1) {
        canvas.put(baseline, column, 0, arrow, MUTED);
    }

    let mut line = Labels { area: labels, taken: Vec::new() };
    if let Some((sum, label)) = &figure.cursor {
        let place = ruler.place((*sum).into(), 0.0) - shift;
        let bar = bars.iter().find(|bar| bar.sums.contains(sum) && !slot(bar).is_empty());
        let (column, mark) = match bar {
            Some(bar) => (middle_of(ruler, bar), "▲"),
            None => edges[usize::from(place > columns as f64 / 2.0)],
        };
        canvas.put(baseline, column, 0, mark, ACCENT);
        let is_exact = bar.is_some() && ruler.bins.size == 1 && ruler.pitch.fract() == 0.0;
        line.write(
            canvas,
            if is_exact { place } else { column as f64 + 0.5 },
            label,
            ACCENT.bold(),
        );
    }
    for tick in &figure.ticks {
        line.write(canvas, tick.place - shift, &tick.label, PLAIN);
    }
    let mut line = Labels { area: sigmas, taken: Vec::new() };
    for mark in &figure.sigmas {
        line.write(canvas, mark.place - shift, &mark.label, MUTED);
    }
}

/// A row of labels, none touching another. The first written wins.
struct Labels {
    area: Rect,
    taken: Vec<Range<usize>>,
}

impl Labels {
    /// Centres `label` on `place`, in columns.
    fn write(&mut self, canvas: &mut Canvas, place: f64, label: &str, style: Style) {
        let (width, room) = (canvas.wording.width(label), usize::from(self.area.width));
        let Some(last) = room.checked_sub(width).filter(|_| (0.0..=room as f64).contains(&place))
        else {
            return;
        };
        let start = ((place - width as f64 / 2.0 + 0.51).max(0.0) as usize).min(last);
        if self.taken.iter().all(|other| start > other.end || other.start > start + width) {
            canvas.put(self.area, start, 0, label, style);
            self.taken.push(start..start + width);
        }
    }
}
