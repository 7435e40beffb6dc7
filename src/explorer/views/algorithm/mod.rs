//! The Algorithm view: a stepper. It only draws what [`crate::trace`] executes.

mod answer;
mod bars;
mod cells;
mod code;
mod commentary;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Act, FRAME, Keys, PLAY, View, after, on};
use crate::{
    dice::Pool,
    explorer::{
        canvas::{Canvas, span},
        keys::{Binding, Key::Char},
        layout::TakeFromEdge,
        session::Session,
        theme::{BAD, MUTED, STRONG},
    },
    language::t,
    lesson::{Setup, ViewId},
    trace::{Method, Mistake, Program, Stepper},
};

/// The columns for the name of a row.
const NAMES: usize = 6;
/// How long a whole run plays, unless that would be too slow to bear.
const PLAYING_TIME: Duration = Duration::from_secs(30);
const SLOWEST: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct AlgorithmView {
    method: Method,
    mistake: Option<Mistake>,
    /// None for dice that can't be stepped.
    stepper: Option<Stepper>,
    /// A run that has ended stays ended when the dice or the program change, to compare results.
    finished: bool,
    /// The dice that are offered in place of those that can't be stepped.
    offer: Option<Pool>,
}

impl Keys for AlgorithmView {
    fn table(&self, _: &Session) -> Vec<Binding<Act<Self>>> {
        if self.offer.is_some() {
            return vec![on(&[PLAY], "key-take-offer", "hint-take-offer", |view, session| {
                view.offer.iter().for_each(|offer| session.replace_dice(offer.clone()))
            })];
        }
        vec![
            on::<Self>(&[PLAY], "key-play", "hint-play", |view, session| {
                view.step(|run| run.go_to(if run.is_done() { 0 } else { run.taken() + 1 }));
                session.playing = true;
            }),
            on(&[Char(',')], "key-step-back", "hint-step", |view, _| {
                view.step(|run| run.go_to(run.taken() - 1))
            }),
            on(&[Char('.')], "key-step", "hint-step", |view, _| {
                view.step(|run| run.go_to(run.taken() + 1))
            }),
            on(&[Char('[')], "key-row-back", "hint-row", |view, _| {
                view.step(Stepper::previous_row)
            }),
            on(&[Char(']')], "key-row", "hint-row", |view, _| view.step(Stepper::next_row)),
            on(&[Char('<')], "key-run-start", "hint-ends", |view, _| view.step(|run| run.go_to(0))),
            on(&[Char('>')], "key-run-end", "hint-ends", |view, _| {
                view.step(|run| run.go_to(usize::MAX))
            }),
            on(&[Char('m')], "key-method", "hint-method", |view, _| {
                view.method = after(
                    &Method::ALL,
                    view.stepper.as_ref().map_or(view.method, |run| run.machine().program.method),
                );
                view.mistake =
                    view.mistake.filter(|mistake| mistake.method(view.method) == view.method);
            }),
            on(&[Char('x')], "key-mistake", "hint-mistake", |view, _| {
                let all: Vec<_> = [None].into_iter().chain(Mistake::ALL.map(Some)).collect();
                view.mistake = after(&all, view.mistake);
                view.method =
                    view.mistake.map_or(view.method, |mistake| mistake.method(view.method));
            }),
        ]
    }
}

impl AlgorithmView {
    fn step(&mut self, go: impl FnOnce(&mut Stepper)) {
        if let Some(stepper) = &mut self.stepper {
            go(stepper);
            self.finished = stepper.is_done();
        }
    }
}

/// The nearest dice that can be stepped.
fn offer(pool: &Pool) -> Pool {
    let sides =
        pool.first().die.sides().filter(|&sides| sides as usize <= Program::MAX_SIDES).unwrap_or(6);
    Pool::plain(pool.dice().min(Program::max_dice(sides as usize) as u64), sides)
}

impl View for AlgorithmView {
    fn id(&self) -> ViewId {
        ViewId::Algorithm
    }

    fn sync(&mut self, session: &mut Session) {
        let program = Program::new(session.shown.pool(), self.method, self.mistake);
        if program != self.stepper.as_ref().map(|stepper| stepper.machine().program) {
            self.stepper = program.and_then(Stepper::new);
            if self.finished {
                self.step(|run| run.go_to(usize::MAX));
            }
        }
        self.offer = self.stepper.is_none().then(|| offer(session.shown.pool()));
    }

    fn stage(&mut self, setup: &Setup) {
        *self = Self::default();
        (self.method, self.mistake, self.finished) = (setup.method, setup.mistake, setup.finished);
    }

    fn tick(&mut self, session: &mut Session) {
        let beats = PLAYING_TIME.div_duration_f64(FRAME) as usize;
        self.step(|run| run.go_to(run.taken() + run.len().div_ceil(beats)));
        session.playing = self.stepper.is_some() && !self.finished;
    }

    fn pace(&self, _: &Session) -> Duration {
        PLAYING_TIME
            .div_f64(self.stepper.as_ref().map_or(1, Stepper::len) as f64)
            .clamp(FRAME, SLOWEST)
    }

    fn scroll(&mut self, notches: isize, _: &mut Session) {
        self.step(|run| run.go_to(run.taken().saturating_add_signed(notches)));
    }

    fn numbers(&self, session: &Session) -> Vec<(String, String)> {
        self.stepper.as_ref().map_or_else(Vec::new, |stepper| {
            commentary::numbers(stepper.machine(), session.wording)
        })
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let Some(stepper) = &self.stepper else {
            let offer = offer(session.shown.pool());
            let faces = offer.first().die.face_count() as usize;
            let advice = t!(
                wording,
                "cannot-step-advice",
                most = Program::max_dice(faces),
                faces = faces,
                sides = Program::MAX_SIDES,
                dice = offer
            );
            return canvas.explain(area, &t!(wording, "cannot-step"), &advice);
        };
        let machine = stepper.machine();
        let mut title = vec![span(commentary::method(machine.program.method, wording), STRONG)];
        title.extend(machine.program.mistake.map(|mistake| {
            span(format!("  ✗ {}", commentary::mistake(machine.program, mistake, wording)), BAD)
        }));
        let progress = t!(
            wording,
            "progress",
            step = stepper.taken(),
            steps = stepper.len(),
            cells = machine.cells_in_memory()
        );
        let progress = [span(progress, MUTED)];
        let crowded = canvas.width(&title) + 2 + canvas.width(&progress) > area.width.into();
        canvas.both_ends(area.take_top(1), &title, &progress);
        if area.height > 14 {
            canvas.right(area.take_top(1), if crowded { &progress } else { &[] });
        }

        let listing = code::listing(machine.program);
        let mut top = area.take_top(
            listing.len().min(usize::from(area.height).saturating_sub(cells::least_rows(machine))),
        );
        let aside = usize::from(top.width).saturating_sub(code::width(&listing, wording) + 3);
        if aside >= 20 {
            let panel = canvas.side_panel(&mut top, aside);
            commentary::draw(stepper, canvas, panel);
        }
        code::draw(&listing, stepper, canvas, top);
        cells::draw(stepper, session, canvas, area);
    }
}
