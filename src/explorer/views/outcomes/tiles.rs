//! The grid as tiles in the colours of the bars, with dice along its edges.

use ratatui::layout::Rect;

use crate::{
    distribution::roller::Landed,
    explorer::{
        canvas::{Canvas, Target, span},
        layout::{TakeFromEdge, centred_window, middle},
        theme::{DIE, KEY, LIT_TILE, MUTED, PLAIN, TILE},
        widgets::die::DieSize,
    },
    figure::grid::{Grid, Pair, Shade},
    language::text,
};

/// The rows of a tile and of the dice beside it, from the finest to the tightest. Where the rows
/// are too low for pips with air between them, the dice of both edges show their numbers.
const SIZES: [(usize, usize); 5] = [(5, 5), (4, 3), (3, 1), (2, 1), (1, 1)];

/// What is written on the tiles.
#[derive(Clone, Copy)]
pub enum SumLabels {
    /// A question mark on each.
    Hidden,
    Shown {
        underlined: Option<i64>,
    },
}

/// How a grid is set out. Each size includes the gap after it.
pub struct Tiles<'a> {
    grid: &'a Grid,
    /// The columns and rows of one tile.
    tile: [usize; 2],
    /// None where there is only room for the faces as numbers.
    die: Option<DieSize>,
    /// The columns of the faces at the left, and the rows of those on top.
    edge: [usize; 2],
    /// The same for their weights.
    weights: [usize; 2],
}

impl<'a> Tiles<'a> {
    /// The largest that fit in `area` whole, or else the smallest.
    pub fn fitting(grid: &'a Grid, area: Rect) -> Self {
        let room = [area.width, area.height].map(usize::from);
        let fits = |tiles: &Self| {
            tiles.size(grid.counts()).into_iter().zip(room).all(|(size, room)| size <= room)
        };
        let mut sized =
            SIZES.into_iter().map(|(rows, die_rows)| Self::new(grid, rows, die_rows, room[0]));
        sized.find(fits).unwrap_or_else(|| Self::new(grid, 1, 1, room[0]))
    }

    fn new(grid: &'a Grid, rows: usize, die_rows: usize, columns: usize) -> Self {
        let die = (die_rows > 1).then(|| DieSize::fitting(grid.every_face(), die_rows));
        let [down, across] = [0, 1].map(|die| {
            let labels = grid.faces[die].iter().map(|(_, weight)| grid.weight_label(die, weight));
            labels.map(|label| text::width(&label)).max().unwrap_or(0)
        });
        let cells = (0..grid.counts()[1])
            .flat_map(|row| (0..grid.counts()[0]).map(move |column| grid.label(row, column)));
        let faces = grid.every_face().map(|(kind, face)| kind.face(face, grid.wording));
        let least =
            1 + faces.chain(cells).map(|label| text::width(&label)).fold(across, usize::max);
        let edge = die.map_or([least + 1 + 2 * (rows - 1), rows], |die| {
            [die.width + 1, die.height + usize::from(rows.is_multiple_of(2))]
        });
        let shared = columns.saturating_sub(edge[0] + down) / grid.counts()[0];
        let width = shared.min(2 * rows + 3).max(least).max(die.map_or(0, |die| die.width));
        Self { grid, tile: [width, rows], die, edge, weights: [down, usize::from(across > 0)] }
    }

    /// The columns and rows that so many tiles across and down take.
    pub fn size(&self, counts: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|way| self.weights[way] + self.edge[way] + counts[way] * self.tile[way])
    }

    /// A grid that doesn't fit shows the middle of the lit tiles, `scrolled` so many rows. Gives
    /// how many tiles are in view.
    pub fn draw(
        &self,
        scrolled: isize,
        labels: SumLabels,
        canvas: &mut Canvas,
        area: Rect,
    ) -> usize {
        let (grid, [width, height]) = (self.grid, self.tile);
        let lit: Vec<_> = grid.shaded(Shade::Lit).collect();
        let (row, column) = lit.get(lit.len() / 2).copied().unwrap_or_default();
        let (room, focus) =
            ([area.width, area.height], [column, row.saturating_add_signed(scrolled)]);
        let [across, down] = [0, 1].map(|way| {
            let room = usize::from(room[way]).saturating_sub(self.size([0, 0])[way]);
            centred_window(grid.counts()[way], room / self.tile[way], focus[way])
        });
        let [columns, rows] = self.size([across.len(), down.len()]);
        let mut area = middle(area, columns, rows);
        let [_, top] = self.size([0, 0]);
        let weights = area.take_left(self.weights[0]);
        let edge = area.take_left(self.edge[0]);

        for (x, (face, weight)) in grid.faces[1][across.clone()].iter().enumerate() {
            let mut place = area.part(x * width, 0, width, top);
            canvas.centred(
                place.take_top(self.weights[1]),
                &[span(grid.weight_label(1, weight), PLAIN)],
            );
            self.draw_face(1, *face, canvas, place);
        }
        for (y, row) in down.clone().enumerate() {
            let ((face, weight), label_row) =
                (&grid.faces[0][row], top + y * height + (height - 1) / 2);
            self.draw_face(
                0,
                *face,
                canvas,
                edge.part(0, top + y * height, self.edge[0] - 1, height),
            );
            canvas.put(weights, 0, label_row, &grid.weight_label(0, weight), PLAIN);
            for (x, pair) in grid.pairs[row][across.clone()].iter().enumerate() {
                draw_pair(
                    *pair,
                    grid.label(row, across.start + x),
                    labels,
                    canvas,
                    area.part(x * width + 1, top + y * height, width - 1, height),
                );
            }
        }
        across.len() * down.len()
    }

    /// The first column of `place` is the gap before it.
    fn draw_face(&self, die: usize, face: i64, canvas: &mut Canvas, mut place: Rect) {
        let kind = self.grid.dice[die].kind();
        let name = kind.face(face, canvas.wording);
        place.take_left(
            self.die.map_or(1, |die| usize::from(place.width).saturating_sub(die.width) / 2),
        );
        match self.die {
            Some(die) => {
                die.draw(Landed { face, kept: true, negative: false, kind }, canvas, &mut place)
            }
            None if self.tile[1] == 1 => canvas.centred(place, &[span(name, KEY)]),
            None => {
                let body = canvas.tile(place, true, DIE);
                canvas.centred(body, &[span(name, DIE.bold())]);
            }
        }
    }
}

fn draw_pair(
    Pair { sum, shade }: Pair,
    label: String,
    labels: SumLabels,
    canvas: &mut Canvas,
    cell: Rect,
) {
    let (style, is_solid) = match shade {
        Shade::Lit => (LIT_TILE.bold(), true),
        // Tiles of one row would run together, and without colour only the lit ones can be solid.
        Shade::Plain if canvas.has_colour() && cell.height > 1 => (TILE, true),
        Shade::Plain => (PLAIN, false),
        Shade::Excluded => (MUTED, false),
    };
    let body = if is_solid { canvas.tile(cell, true, style) } else { cell };
    // Grey is not enough to tell what is ruled out from a plain number.
    let is_blank = shade == Shade::Excluded && !(canvas.has_colour() && cell.height > 1);
    let row = body.part(0, usize::from(body.height).saturating_sub(1) / 2, usize::MAX, 1);
    let SumLabels::Shown { underlined } = labels else {
        return canvas.centred(row, &[span("?", style)]);
    };
    let label = if is_blank { "·".into() } else { label };
    let style = if underlined == Some(sum) { style.underlined() } else { style };
    canvas.centred(row, &[span(label, style)]);
    canvas.clickable(cell, Target::Sum(sum));
}
