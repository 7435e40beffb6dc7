//! A die showing a face, at any size in one row, three or five.

use ratatui::{layout::Rect, text::Span};

use crate::{
    dice::{DieKind, Pool},
    distribution::roller::Landed,
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        theme::{DIE, MUTED, PLAIN},
    },
    figure::pips,
    language::Wording,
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
    /// The largest dice with `faces` that fit in `rows`. The lowest and highest faces will do. Dice
    /// have pips only if all of them can.
    pub fn fitting(faces: impl IntoIterator<Item = (DieKind, i64)>, rows: usize) -> Self {
        let faces: Vec<_> = faces.into_iter().collect();
        let pips = pips::suit(faces.iter().copied());
        let digits = faces.iter().map(|(_, face)| face.to_string().len()).max().unwrap_or(1);
        let (height, inside, pips) = match rows {
            HEIGHT.. => (HEIGHT, 9, pips),
            3.. => (3, 7, pips),
            _ => (1, 3, false),
        };
        Self { width: 1 + inside.max(digits + 2), height, pips }
    }

    pub fn of(pool: &Pool, rows: usize) -> Self {
        let ends = pool
            .groups()
            .flat_map(|group| [group.base(), group.shown()])
            .flat_map(|die| [die.lowest(), die.highest()].map(|face| (die.kind(), face)));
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
        let face = die.kind.face(die.face, canvas.wording);
        let name = if die.kept { face } else { format!("({face})") };
        match pips::of(die.kind, die.face).filter(|_| self.pips) {
            Some(pips) => {
                for (x, y) in pips {
                    let column = (self.width - 1) / 2 + 2 * x - 2;
                    canvas.put(body, column, (middle + y).saturating_sub(1), "●", style);
                }
            }
            None => canvas.centred(body.part(0, middle, usize::MAX, 1), &[span(name, style)]),
        }
    }
}

/// A die within a line of text. A dropped one is in brackets.
pub fn tile(die: Landed, wording: Wording) -> Span<'static> {
    let (sign, face) = (if die.negative { "−" } else { "" }, die.kind.face(die.face, wording));
    if die.kept {
        span(format!(" {sign}{face} "), DIE)
    } else {
        span(format!("({sign}{face})"), MUTED)
    }
}
