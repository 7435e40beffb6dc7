//! The layout of a run. It depends only on the size of the screen, so nothing moves between steps.

use ratatui::layout::Rect;

use super::{answer, bars, cells, code, commentary, tree};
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

pub fn method_words(method: Method) -> &'static str {
    match method {
        Method::Recursion => "method-recursion",
        Method::Memo => "method-memo",
        Method::FullTable => "method-full-table",
        Method::TwoRows => "method-two-rows",
        Method::OneRow => "method-one-row",
        Method::Push => "method-push",
        Method::Probabilities => "method-probabilities",
    }
}

pub fn title(program: Program, wording: Wording) -> Spans {
    let method = method_words(program.method);
    let mistake =
        program.mistake.map(|mistake| diagnosis::mistake(mistake, program.sides, wording));
    let mistake = mistake.map(|mistake| span(format!("  ✗ {mistake}"), BAD));
    [span(t!(wording, method), PLAIN)].into_iter().chain(mistake).collect()
}

pub fn legend(stepper: &Stepper, wording: Wording) -> Vec<Spans> {
    let machine = stepper.machine();
    let progress = t!(wording, "progress", step = stepper.taken(), steps = stepper.len());
    let calls = |kind, id| {
        let ((mark, style), made) = (tree::mark(kind), machine.tree.made);
        let calls = t!(wording, "calls-made", count = made, calls = number::grouped(made));
        vec![span(format!("{mark} {}", t!(wording, id)), style), span(calls, MUTED)]
    };
    let rest = match machine.program.method {
        Method::Recursion => calls(CallKind::Repeated, "role-repeated"),
        Method::Memo => calls(CallKind::Remembered, "role-remembered"),
        _ => vec![span(t!(wording, "cells-in-memory", count = machine.cells_in_memory()), MUTED)],
    };
    let first = [title(machine.program, wording), vec![span(progress, MUTED)]];
    first.into_iter().chain(rest.into_iter().map(|part| vec![part])).collect()
}

pub fn draw(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, area: Rect) {
    if stepper.machine().program.method.is_recursive() {
        draw_calls(stepper, session, canvas, area);
    } else if area.height >= TALL && area.width >= 76 {
        draw_tall(stepper, session, canvas, area);
    } else {
        draw_compact(stepper, session, canvas, area);
    }
}

/// The rows that the parts under the code get. From a height of 14, the code has all nine lines.
struct CompactRows {
    gap_under_code: usize,
    commentary: usize,
    legend: usize,
    cells: usize,
    gap_under_cells: usize,
    answer: usize,
}

impl CompactRows {
    fn of(height: u16) -> Self {
        // A part gets a row for each of its heights that is reached.
        let rows = |heights: &[u16]| heights.iter().filter(|&&least| height >= least).count();
        Self {
            answer: rows(&[0, 20, 24]),
            cells: rows(&[0, 0, 0, 16, 19]),
            commentary: rows(&[9, 15]),
            legend: rows(&[17]),
            gap_under_code: rows(&[18]),
            gap_under_cells: rows(&[21]),
        }
    }
}

fn draw_compact(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let rows = CompactRows::of(area.height);
    answer::draw(stepper, session, canvas, area.take_bottom(rows.answer));
    area.take_bottom(rows.gap_under_cells);
    cells::draw(stepper, session, canvas, area.take_bottom(rows.cells));
    cells::draw_legend(stepper.machine(), canvas, area.take_bottom(rows.legend));
    commentary::draw_brief(stepper, canvas, area.take_bottom(rows.commentary));
    area.take_bottom(rows.gap_under_code);

    code::draw(stepper, canvas, area.take_left(code::WIDTH));
    area.take_left(GAP);
    if area.width >= LEAST_PANEL {
        bars::draw(canvas, area, Plot::bare, |room| bars::of_run(stepper, session, room));
    }
}

fn draw_tall(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (machine, height) = (stepper.machine(), usize::from(area.height));
    area.take_top(1);
    let mut top = area.take_top(code::HEIGHT);
    code::draw(stepper, canvas, top.take_left(code::WIDTH));
    top.take_left(2 * GAP);
    commentary::draw_full(stepper, canvas, top);

    cells::draw_legend(machine, canvas, area.take_top(1));
    cells::draw(stepper, session, canvas, area.take_top(cells::rows(machine).min(height / 4)));
    area.take_top(1);
    answer::draw(stepper, session, canvas, area.take_bottom(height / 14));
    area.take_bottom(1);
    bars::draw(canvas, area, Plot::with_scale, |room| bars::of_run(stepper, session, room));
}

/// The code beside the counts of calls, and under them the tree, in place of the cells.
fn draw_calls(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (machine, height) = (stepper.machine(), usize::from(area.height));
    let gap = usize::from(area.height >= TALL);
    answer::draw(stepper, session, canvas, area.take_bottom((height / 14).max(1)));
    area.take_top(gap);
    let mut top = area.take_top((height / 2).min(code::height(machine.program)));
    code::draw(stepper, canvas, top.take_left(code::WIDTH));
    if top.width >= LEAST_PANEL {
        tree::draw_counts(machine.program, canvas, top);
    }
    area.take_top(gap);
    commentary::draw_brief(
        stepper,
        canvas,
        area.take_top(CompactRows::of(height as u16).commentary),
    );
    area.take_top(gap.max(usize::from(usize::from(area.height) > tree::height(machine))));
    tree::draw(machine, canvas, area.take_top(tree::height(machine) + gap));
    area.take_bottom(gap);
    if area.height >= LEAST_BARS {
        bars::draw(canvas, area, Plot::with_scale, |room| bars::of_run(stepper, session, room));
    }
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
    let advice = t!(
        wording,
        "cannot-step-advice",
        most = Program::max_dice(faces),
        faces = faces,
        sides = Program::MAX_SIDES,
        dice = offer
    );
    canvas.explain(area, &t!(wording, "cannot-step"), &advice);
}
