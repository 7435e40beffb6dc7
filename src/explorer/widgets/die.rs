//! A die showing a face: large with pips, or as a small tile.

use ratatui::{layout::Rect, text::Span};

use crate::{
    dice::Pool,
    distribution::sample::Landed,
    explorer::{
        canvas::{Canvas, span},
        cut::Cut,
        theme::{MUTED, PLAIN, STRONG, Theme},
    },
    language::t,
};

pub const HEIGHT: usize = 5;

/// The three rows of pips on each face of a six-sided die.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// How the dice of one pool are drawn large.
#[derive(Clone, Copy)]
pub struct Large {
    /// The columns of one die, with its sign.
    pub width: usize,
    /// Whether every face of the pool can be shown in pips.
    pips: bool,
}

impl Large {
    pub fn of(pool: &Pool) -> Self {
        let ends = || pool.groups().flat_map(|group| [group.die.lowest(), group.die.highest()]);
        let inside = ends().map(|face| face.to_string().len()).fold(PIPS[0][0].len(), usize::max);
        Self { width: inside + 5, pips: ends().all(|face| (1..=6).contains(&face)) }
    }

    /// Takes its columns off the left of `area`.
    pub fn draw(self, die: Landed, canvas: &mut Canvas, area: &mut Rect) {
        let mut area = area.take_left(self.width);
        canvas.put(area.take_left(1), 0, 2, if die.negative { "−" } else { "" }, STRONG);
        let (edge, ink) = if die.kept { (PLAIN, STRONG) } else { (MUTED, MUTED) };
        let inside = canvas.frame(area, "", edge);
        if self.pips {
            let rows = PIPS[die.face as usize - 1].iter().enumerate();
            rows.for_each(|(row, pips)| canvas.put(inside, 0, row, pips, ink));
        } else {
            canvas.centred(inside.part(0, 1, usize::MAX, 1), &[span(die.face.to_string(), ink)]);
        }
        if !die.kept {
            canvas.centred(area.take_bottom(1), &[span(t!(canvas.wording, "dropped"), MUTED)]);
        }
    }
}

/// One row high. A dropped die is in brackets.
pub fn tile(die: Landed, theme: Theme) -> Span<'static> {
    let (sign, face) = (if die.negative { "−" } else { "" }, die.face);
    if die.kept {
        span(format!(" {sign}{face} "), theme.tile)
    } else {
        span(format!("({sign}{face})"), MUTED)
    }
}
