//! Every pair of faces of two dice, as tiles in the colours of the bars.

use dashu_int::UBig;
use ratatui::layout::Rect;

use crate::{
    dice::Pool,
    distribution::sample::Landed,
    explorer::{
        canvas::{Canvas, Target, span},
        layout::{TakeFromEdge, centred_window, middle},
        session::Session,
        theme::{KEY, LIT_TILE, MUTED, PLAIN, TILE},
        widgets::die::{self, DieSize},
    },
    figure::{
        grid::{Grid, Pair, Shade},
        readable,
    },
    language::t,
    question::Verdict,
    report,
};

/// Lit by the question if it has an answer, and otherwise by the cursor.
pub fn of(session: &Session) -> Option<Grid> {
    let answer = session.answer();
    Grid::of(session.shown.pool(), |faces, sum| {
        match answer.map(|answer| answer.judge(&faces, sum)) {
            Some(Verdict::Hit) => Shade::Lit,
            Some(Verdict::Excluded) => Shade::Excluded,
            None if sum == session.sum() => Shade::Lit,
            _ => Shade::Plain,
        }
    })
}

/// Whether the grid may be too tall for the screen.
pub fn scrolls(pool: &Pool) -> bool {
    pool.first().die.face_count() > 12
}

/// What can be counted off the grid.
pub fn title(grid: &Grid, session: &Session) -> String {
    let (wording, count) = (session.wording, grid.shaded(Shade::Lit).count());
    let pairs = readable::grouped(count + grid.shaded(Shade::Plain).count());
    match session.question.as_ref().filter(|_| session.answer().is_some()) {
        None => t!(wording, "title-grid", count = count, pairs = pairs, sum = session.sum()),
        Some(question) => {
            let id =
                if question.is_conditional() { "title-grid-given" } else { "title-grid-asked" };
            t!(
                wording,
                id,
                count = count,
                pairs = pairs,
                event = report::question::formula(question, wording)
            )
        }
    }
}

fn caption(grid: &Grid, session: &Session) -> String {
    if grid.faces.iter().flatten().all(|(_, weight)| weight.is_one()) {
        return t!(session.wording, "grid-caption");
    }
    let weights = grid
        .shaded(Shade::Lit)
        .map(|(row, column)| &grid.faces[0][row].1 * &grid.faces[1][column].1);
    let weights: Vec<UBig> = weights.collect();
    let terms = weights.iter().take(8).map(|weight| readable::count(weight, 9));
    let terms: Vec<String> = terms.chain((weights.len() > 8).then(|| "…".into())).collect();
    let ways = readable::count(&weights.iter().sum(), 24);
    let terms = if terms.is_empty() { "0".into() } else { terms.join("+") };
    t!(session.wording, "grid-weighted", terms = terms, ways = ways)
}

/// `×3` for a face that counts three times.
fn weight_label(weight: &UBig) -> String {
    if weight.is_one() { String::new() } else { format!("×{}", readable::count(weight, 5)) }
}

/// The narrowest cell that holds any sum, face or weight, with the gap after it.
fn least_cell(grid: &Grid) -> usize {
    let sums = grid.pairs.iter().flatten().map(|pair| pair.sum);
    let ends = [sums.clone().min(), sums.max()].into_iter().flatten();
    let faces = grid.faces.iter().flatten();
    let headings = faces
        .map(|(face, weight)| face.to_string().len().max(weight_label(weight).chars().count()));
    ends.map(|sum| sum.to_string().len()).chain(headings).max().unwrap_or(0) + 1
}

/// The columns that the grid would like, with so many rows.
pub fn width(grid: &Grid, rows: u16) -> usize {
    let height = cell_height(grid, usize::from(rows).saturating_sub(2));
    (grid.faces[1].len() + 1) * (least_cell(grid) + 1).max(2 * height + 3) + 2
}

fn cell_height(grid: &Grid, rows: usize) -> usize {
    (rows / (grid.faces[0].len() + 1)).clamp(1, die::HEIGHT)
}

/// A grid that doesn't fit shows the middle of the lit cells, `scrolled` so many rows.
pub fn draw(grid: &Grid, scrolled: isize, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (wording, [rows, columns]) = (canvas.wording, grid.faces.each_ref().map(Vec::len));
    let heading = area.take_top(1);
    if area.height > 14 || session.shown.pool().is_weighted() {
        canvas.paragraph(&mut area, &caption(grid, session), MUTED);
    }
    let weights = grid.faces.each_ref().map(|faces| {
        faces.iter().map(|(_, weight)| weight_label(weight).chars().count()).max().unwrap_or(0)
    });
    let weight_row = usize::from(weights[1] > 0);
    let room = [
        usize::from(area.width).saturating_sub(weights[0]),
        usize::from(area.height).saturating_sub(weight_row),
    ];
    let width = (room[0] / (columns + 1)).max(least_cell(grid));
    let height = cell_height(grid, room[1]).min((width / 2).max(1));
    let width = width.min(least_cell(grid).max(2 * height + 3));
    let faces = || grid.faces.iter().flatten().map(|(face, _)| *face);
    let sizes = (1..=height).rev().map(|rows| DieSize::fitting(faces(), rows));
    let size = sizes.into_iter().find(|size| size.width <= width && size.height > 1);

    let lit: Vec<_> = grid.shaded(Shade::Lit).collect();
    let focus = lit.get(lit.len() / 2).copied().unwrap_or_default();
    let across = centred_window(columns, (room[0] / width).saturating_sub(1), focus.1);
    let down = centred_window(
        rows,
        (room[1] / height).saturating_sub(1),
        focus.0.saturating_add_signed(scrolled),
    );
    let part = (down.len() < rows || across.len() < columns)
        .then(|| span(t!(wording, "grid-in-view", count = down.len() * across.len()), KEY));
    canvas.both_ends(heading, &[span(title(grid, session), PLAIN)], part.as_slice());

    let mut area = middle(
        area,
        (across.len() + 1) * width + weights[0],
        (down.len() + 1) * height + weight_row,
    );
    let (left, top) = (area.take_left(weights[0]), area.take_top(weight_row));
    let cell = |x: usize, y: usize| area.part(x * width, y * height, width - 1, height);
    let heading = |(face, _): &(i64, UBig), row: usize, place: Rect, canvas: &mut Canvas| match size
    {
        Some(size) => {
            let indent = (width - size.width).div_ceil(2) as u16;
            let mut place =
                Rect { x: (place.x + indent).saturating_sub(1), width: size.width as u16, ..place };
            place.take_top((height - size.height) / 2);
            size.draw(Landed { face: *face, kept: true, negative: false }, canvas, &mut place);
        }
        None => canvas.centred(
            place.part(0, (height - 1) / 2, usize::MAX, 1),
            &[span(face.to_string(), MUTED)],
        ),
    };
    for (x, face) in (1..).zip(&grid.faces[1][across.clone()]) {
        heading(face, 0, cell(x, 0), canvas);
        canvas.centred(top.part(x * width, 0, width - 1, 1), &[span(weight_label(&face.1), PLAIN)]);
    }
    for (y, row) in (1..).zip(down) {
        let face = &grid.faces[0][row];
        heading(face, row, cell(0, y), canvas);
        canvas.put(
            left,
            0,
            weight_row + y * height + (height - 1) / 2,
            &weight_label(&face.1),
            PLAIN,
        );
        for (x, pair) in (1..).zip(&grid.pairs[row][across.clone()]) {
            draw_pair(*pair, session, canvas, cell(x, y));
        }
    }
}

fn draw_pair(Pair { sum, shade }: Pair, session: &Session, canvas: &mut Canvas, cell: Rect) {
    let (style, is_solid) = match shade {
        Shade::Lit => (LIT_TILE.bold(), true),
        // Tiles of one row would run together, and without colour only the lit ones can be solid.
        Shade::Plain if canvas.has_colour() && cell.height > 1 => (TILE, true),
        Shade::Plain => (PLAIN, false),
        Shade::Excluded => (MUTED, false),
    };
    let body = if is_solid { canvas.tile(cell, true, style) } else { cell };
    let label = if shade == Shade::Excluded && !canvas.has_colour() {
        "·".into()
    } else {
        sum.to_string()
    };
    let style =
        if sum == session.sum() && session.question.is_some() { style.underlined() } else { style };
    let row = usize::from(body.height).saturating_sub(1) / 2;
    canvas.centred(body.part(0, row, usize::MAX, 1), &[span(label, style)]);
    canvas.clickable(cell, Target::Sum(sum));
}
