//! The layout of a run. It depends only on the size of the screen, so nothing moves between steps.

use ratatui::layout::Rect;

use super::{bars, cells, code, commentary, tree};
use crate::{
    dice::Pool,
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        session::Revealed,
        theme::{BAD, MUTED, PLAIN},
        widgets::plot::Plot,
    },
    language::{Wording, t},
    number,
    report::diagnosis,
    trace::{CallKind, Method, Program, Stepper},
};

/// From this height the bars have the whole width, and the commentary stands beside the code.
const TALL: u16 = 27;
/// The narrowest panel that is worth having beside the code.
const LEAST_PANEL: u16 = 20;
/// The fewest rows that are worth having for bars under a tree.
const LEAST_BARS: u16 = 6;
const GAP: usize = 2;

pub fn title(program: Program, wording: Wording) -> Spans {
    let method = t!(wording, "method-name", method = program.method);
    let mistake =
        program.mistake.map(|mistake| diagnosis::mistake(mistake, program.sides, wording));
    let mistake = mistake.map(|mistake| span(format!("  ✗ {mistake}"), BAD));
    [span(method, PLAIN)].into_iter().chain(mistake).collect()
}

/// Names the program above the view, with how far it has got and what it has used.
fn draw_asides(stepper: &Stepper, canvas: &mut Canvas) {
    let (machine, wording) = (stepper.machine(), canvas.wording);
    canvas.asides.push(title(machine.program, wording));
    canvas.aside(t!(wording, "progress", step = stepper.taken(), steps = stepper.len()), MUTED);
    let (kind, id) = match machine.program.method {
        Method::Recursion => (CallKind::Repeated, "role-repeated"),
        Method::Memo => (CallKind::Remembered, "role-remembered"),
        _ => {
            return canvas
                .aside(t!(wording, "cells-in-memory", count = machine.cells_in_memory()), MUTED);
        }
    };
    let ((mark, style), made) = (tree::mark(kind), machine.tree.made);
    canvas.aside(format!("{mark} {}", t!(wording, id)), style);
    canvas.aside(t!(wording, "calls-made", count = made, calls = number::grouped(made)), MUTED);
}

pub fn draw(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let machine = stepper.machine();
    let (height, is_tall) = (usize::from(area.height), area.height >= TALL);
    // A part gets a row for each of its heights that is reached.
    let rows = |heights: &[usize]| heights.iter().filter(|&&least| height >= least).count();
    let (commentary_rows, gap) = (rows(&[9, 15]), usize::from(is_tall));
    let figure = |room| bars::of_run(machine, session, room);
    area.take_top(gap);

    if machine.program.method.is_recursive() {
        // The code stands beside the counts of calls, and the tree takes the place of the cells.
        cells::draw_answer(machine, session, canvas, area.take_bottom((height / 14).max(1)));
        let mut top = area.take_top((height / 2).min(code::height(machine.program)));
        code::draw(machine, canvas, top.take_left(code::WIDTH));
        if top.width >= LEAST_PANEL {
            tree::draw_counts(machine.program, canvas, top);
        }
        area.take_top(gap);
        commentary::draw_brief(machine, canvas, area.take_top(commentary_rows));
        let tree_rows = 2 * machine.program.dice + 1;
        area.take_top(gap.max(usize::from(usize::from(area.height) > tree_rows)));
        tree::draw(machine, canvas, area.take_top(tree_rows + gap));
        area.take_bottom(gap);
        if area.height >= LEAST_BARS {
            bars::draw(canvas, area, Plot::with_scale, figure);
        }
    } else if is_tall && area.width >= 76 {
        let mut top = area.take_top(code::HEIGHT);
        code::draw(machine, canvas, top.take_left(code::WIDTH + 2 * GAP));
        commentary::draw_full(machine, canvas, top);
        cells::draw_legend(machine, canvas, area.take_top(1));
        // Beside its own rows, the grid has one for the sums and one for the right numbers.
        let grid = area.take_top((machine.rows.len() + 2).min(height / 4));
        cells::draw(machine, session, canvas, grid);
        area.take_top(1);
        cells::draw_answer(machine, session, canvas, area.take_bottom(height / 14));
        area.take_bottom(1);
        bars::draw(canvas, area, Plot::with_scale, figure);
    } else {
        // From a height of 14, the code has all nine lines.
        cells::draw_answer(machine, session, canvas, area.take_bottom(rows(&[0, 20, 24])));
        area.take_bottom(rows(&[21]));
        cells::draw(machine, session, canvas, area.take_bottom(rows(&[0, 0, 0, 16, 19])));
        cells::draw_legend(machine, canvas, area.take_bottom(rows(&[17])));
        commentary::draw_brief(machine, canvas, area.take_bottom(commentary_rows));
        area.take_bottom(rows(&[18]));
        code::draw(machine, canvas, area.take_left(code::WIDTH + GAP));
        if area.width >= LEAST_PANEL {
            bars::draw(canvas, area, Plot::bare, figure);
        }
    }
    draw_asides(stepper, canvas);
}

/// The nearest dice that can be stepped.
pub fn offer(pool: &Pool) -> Pool {
    let sides = pool.first().base().sides().filter(|&sides| sides as usize <= Program::MAX_SIDES);
    let sides = sides.unwrap_or(6);
    Pool::plain(pool.dice().min(Program::max_dice(sides as usize) as u64), sides)
}

/// Says that `pool` can't be stepped, and what can.
pub fn decline(pool: &Pool, canvas: &mut Canvas, area: Rect) {
    let (offer, wording) = (offer(pool), canvas.wording);
    let faces = offer.first().die.face_count() as usize;
    let (most, sides) = (Program::max_dice(faces), Program::MAX_SIDES);
    let advice =
        t!(wording, "cannot-step-advice", most = most, faces = faces, sides = sides, dice = offer);
    canvas.explain(area, &t!(wording, "cannot-step"), &advice);
}
