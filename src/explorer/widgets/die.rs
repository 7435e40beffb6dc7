//! A die showing a face, at any size in one row, three or five.

use ratatui::{layout::Rect, text::Span};

use crate::{
    dice::Pool,
    distribution::roller::Landed,
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        theme::{DIE, MUTED, PLAIN},
    },
    figure::pips,
};

/// The rows of the largest die.
pub const HEIGHT: usize = 5;

/// How some dice are drawn.
#[derive(Clone, Copy)]
pub struct DieSize {
    /// The columns of one die, with the blank or the minus before it.
    pub width: usize,
    pub height: usize,
    pips: bool,
}

impl DieSize {
    /// The largest dice with `faces` that fit in `rows`. The lowest and highest faces will do.
    pub fn fitting(faces: impl IntoIterator<Item = i64>, rows: usize) -> Self {
        let faces: Vec<i64> = faces.into_iter().collect();
        let pips = faces.iter().all(|&face| pips::of(face).is_some());
        let digits = faces.iter().map(|face| face.to_string().len()).max().unwrap_or(1);
        let (height, inside, pips) = match rows {
            HEIGHT.. => (HEIGHT, 9, pips),
            3.. => (3, 7, pips),
            _ => (1, 3, false),
        };
        Self { width: 1 + inside.max(if pips { 0 } else { digits + 2 }), height, pips }
    }

    pub fn of(pool: &Pool, rows: usize) -> Self {
        let ends = pool
            .groups()
            .flat_map(|group| [group.base(), group.shown()])
            .flat_map(|die| [die.lowest(), die.highest()]);
        Self::fitting(ends, rows)
    }

    /// Takes its columns off the left of `area`. A dropped die has no body.
    pub fn draw(self, die: Landed, canvas: &mut Canvas, area: &mut Rect) {
        let mut area = area.take_left(self.width).take_top(self.height);
        let sign = if die.negative { "−" } else { "" };
        canvas.put(area.take_left(1), 0, (self.height - 1) / 2, sign, PLAIN);
        let style = if die.kept { DIE } else { MUTED };
        let body = if die.kept { canvas.tile(area, self.height == HEIGHT, style) } else { area };
        if !die.kept && self.height == HEIGHT {
            canvas.frame(area, "", MUTED);
        }
        let middle = usize::from(body.height).saturating_sub(1) / 2;
        match pips::of(die.face).filter(|_| self.pips) {
            Some(pips) => {
                for (x, y) in pips {
                    let column = (self.width - 1) / 2 + 2 * x - 2;
                    canvas.put(body, column, (middle + y).saturating_sub(1), "●", style);
                }
            }
            None if die.kept => canvas
                .centred(body.part(0, middle, usize::MAX, 1), &[span(die.face.to_string(), style)]),
            None => canvas.centred(
                body.part(0, middle, usize::MAX, 1),
                &[span(format!("({})", die.face), style)],
            ),
        }
    }
}

/// A die within a line of text. A dropped one is in brackets.
pub fn tile(die: Landed) -> Span<'static> {
    let (sign, face) = (if die.negative { "−" } else { "" }, die.face);
    if die.kept {
        span(format!(" {sign}{face} "), DIE)
    } else {
        span(format!("({sign}{face})"), MUTED)
    }
}
