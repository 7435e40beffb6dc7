//! The layout of a run. It depends only on the size of the screen, so nothing moves between steps.

use ratatui::layout::Rect;

use super::{answer, bars, cells, code, commentary};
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
    report::diagnosis,
    trace::{Method, Program, Stepper},
};

/// From this height the bars have the whole width, and the commentary stands beside the code.
const TALL: u16 = 27;
/// The narrowest panel that is worth having beside the code.
const LEAST_PANEL: u16 = 20;
const GAP: usize = 2;

pub fn title(program: Program, wording: Wording) -> Spans {
    let method = match program.method {
        Method::FullTable => "method-full-table",
        Method::TwoRows => "method-two-rows",
        Method::OneRow => "method-one-row",
        Method::Probabilities => "method-probabilities",
    };
    let mistake =
        program.mistake.map(|mistake| diagnosis::mistake(mistake, program.sides, wording));
    let mistake = mistake.map(|mistake| span(format!("  ✗ {mistake}"), BAD));
    [span(t!(wording, method), PLAIN)].into_iter().chain(mistake).collect()
}

pub fn legend(stepper: &Stepper, wording: Wording) -> Vec<Spans> {
    let machine = stepper.machine();
    vec![
        title(machine.program, wording),
        vec![span(t!(wording, "progress", step = stepper.taken(), steps = stepper.len()), MUTED)],
        vec![span(t!(wording, "cells-in-memory", count = machine.cells_in_memory()), MUTED)],
    ]
}

pub fn draw(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, area: Rect) {
    if area.height >= TALL && area.width >= 76 {
        draw_tall(stepper, session, canvas, area);
    } else {
        draw_compact(stepper, session, canvas, area);
    }
}

fn draw_compact(stepper: &Stepper, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let height = area.height;
    // What a very short screen can best do without goes first.
    let from = |least: u16| usize::from(height >= least);
    answer::draw(stepper, session, canvas, area.take_bottom(1 + from(19) + from(23)));
    area.take_bottom(from(21));
    cells::draw(stepper, session, canvas, area.take_bottom(3 + from(11) + from(22)));
    cells::draw_legend(stepper.machine(), canvas, area.take_bottom(from(17)));
    commentary::draw_brief(stepper, canvas, area.take_bottom(from(9) + from(10)));
    area.take_bottom(from(18));

    code::draw(stepper, canvas, area.take_left(code::WIDTH));
    area.take_left(GAP);
    if area.width >= LEAST_PANEL {
        draw_bars(stepper, session, canvas, area, Plot::bare);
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
    draw_bars(stepper, session, canvas, area, Plot::with_scale);
}

fn draw_bars(
    stepper: &Stepper,
    session: &Revealed,
    canvas: &mut Canvas,
    area: Rect,
    plot: fn(Rect) -> Plot,
) {
    bars::draw(canvas, area, plot, |room| bars::of_run(stepper, session, room));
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
