//! The Algorithm view: a stepper, which only draws what [`crate::trace`] executes. Opened by
//! `check`, it has a second page, for the student's own output.

mod bars;
mod cells;
mod code;
mod commentary;
mod output;
mod page;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

use ratatui::layout::Rect;

use self::output::Checked;
use super::{Control, FRAME, Opening, View, choice, on, undo_choice};
use crate::{
    diagnosis::Diagnosis,
    explorer::{
        canvas::Canvas,
        keys::{Key, Rank},
        overlays::digits::NamedNumber,
        save::Document,
        session::{Revealed, Session},
    },
    language::t,
    lesson::{AlgorithmSettings, Setup, ViewId},
    named::Named,
    report::{
        self,
        chart::{self, Sheet},
    },
    trace::{Method, Mistake, Program, Stepper, Variant},
};

/// How long a whole run plays, unless that would be too slow to bear.
const PLAYING_TIME: Duration = Duration::from_secs(30);
const SLOWEST: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct AlgorithmView {
    method: Method,
    mistake: Option<Mistake>,
    variant: Variant,
    /// None for dice that can't be stepped.
    stepper: Option<Stepper>,
    /// A run that has ended stays ended when the dice or the program change, to compare results.
    finished: bool,
    checked: Option<Checked>,
    /// Whether the page for the student's output is chosen. It shows while the dice are its own.
    on_output: bool,
}

impl Opening {
    /// On a student's output, with the program that prints the same ready to be stepped.
    pub fn diagnosis(diagnosis: Diagnosis) -> Self {
        let mut view = AlgorithmView { finished: true, on_output: true, ..Default::default() };
        if let Some(&Program { method, mistake, variant, .. }) = diagnosis.suspects.first() {
            (view.method, view.mistake, view.variant) = (method, mistake, variant);
        }
        view.checked = Some(Checked::new(diagnosis));
        Self { id: ViewId::Algorithm, view: Box::new(view) }
    }
}

impl AlgorithmView {
    fn step(&mut self, go: impl FnOnce(&mut Stepper)) {
        if let Some(stepper) = &mut self.stepper {
            go(stepper);
            self.finished = stepper.machine().is_done();
        }
    }

    fn make(&mut self, mistake: Option<Mistake>) {
        self.method = mistake.map_or(self.method, |mistake| mistake.method(self.method));
        (self.mistake, self.variant) = (mistake, Variant::Usual);
    }

    /// The student's output, if its page is the one in view.
    fn output(&self, session: &Session) -> Option<&Checked> {
        self.checked.as_ref().filter(|checked| self.on_output && checked.pool() == session.pool())
    }

    fn play(&mut self, session: &mut Session) {
        self.step(|run| run.go_to(if run.machine().is_done() { 0 } else { run.taken() + 1 }));
        self.on_output = false;
        session.is_playing = true;
    }

    fn play_offered_dice(&mut self, session: &mut Session) {
        session.replace_dice(page::offer(session.pool()));
        (self.finished, session.is_playing) = (false, true);
    }

    fn turn_page(&mut self, session: &mut Session) {
        self.on_output = self.output(session).is_none();
        if let Some(checked) = self.checked.as_ref().filter(|_| self.on_output) {
            session.replace_dice(checked.pool().clone());
        }
    }

    /// A mistake that the method cannot make is dropped.
    fn use_method(&mut self, method: Method) {
        self.method = method;
        self.make(self.mistake.filter(|mistake| mistake.method(method) == method));
    }

    fn list_mistakes(&mut self, session: &mut Session) {
        let sides = self.stepper.as_ref().map_or(6, |run| run.machine().program.sides);
        let wording = session.wording();
        let entry = |words, mistake| {
            choice(words, move |view: &mut Self, _| view.make(mistake))
                .marked(mistake == self.mistake)
        };
        let none = entry(t!(wording, "no-mistake"), None).named(t!(wording, "no-mistake-name"));
        let mistakes = Mistake::ALL.iter().map(|&it| {
            entry(report::diagnosis::mistake(it, sides, wording), Some(it)).named(it.name())
        });
        session.offer("mistakes-title", [none].into_iter().chain(mistakes));
    }
}

impl View for AlgorithmView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        if self.output(session).is_some() {
            return vec![
                on(Key::Char(' '), "key-play-program", "hint-play-program", Self::play),
                on(Key::Char('o'), "key-to-program", "hint-to-program", Self::turn_page)
                    .listed(session),
            ];
        }
        let to_output = on(Key::Char('o'), "key-to-output", "hint-to-output", Self::turn_page);
        let mut controls = Vec::from_iter(self.checked.as_ref().map(|_| to_output));
        let (Some(stepper), wording) = (&self.stepper, session.wording()) else {
            let play =
                on(Key::Char(' '), "key-take-offer", "hint-take-offer", Self::play_offered_dice);
            controls.push(play.listed(session));
            return controls;
        };
        let go = |go: fn(&mut Stepper)| move |view: &mut Self, _: &mut Session| view.step(go);
        controls.extend([
            on(Key::Left, "key-steps", "hint-step", |view: &mut Self, it| view.scroll(-1, it)),
            on(Key::Right, "key-steps", "hint-step", |view: &mut Self, it| view.scroll(1, it)),
            on(Key::Char(' '), "key-play", "hint-play", Self::play),
            on(Key::Home, "key-run-ends", "hint-ends", go(|run| run.go_to(0))).rank(Rank::Next),
            on(Key::End, "key-run-ends", "hint-ends", go(|run| run.go_to(usize::MAX))),
            on(Key::Char('['), "key-row-back", "hint-row", go(Stepper::previous_row))
                .rank(Rank::Next),
            on(Key::Char(']'), "key-row", "hint-row", go(Stepper::next_row)),
        ]);
        // Trying another method could drop the mistake, and going back would not restore it.
        let tick = if self.mistake.is_some() { Control::marked } else { Control::alternative };
        for &method in Method::ALL {
            let words = t!(wording, "method-name", method = method);
            let entry = choice(words, move |view: &mut Self, _| view.use_method(method));
            controls.push(tick(
                entry.under("group-method"),
                method == stepper.machine().program.method,
            ));
        }
        let list =
            choice(t!(wording, "choice-mistake"), Self::list_mistakes).under("group-mistake");
        controls.push(list.marked(self.mistake.is_some()).shortcut(Key::Char('x')));
        controls
    }

    fn uses_cursor(&self, session: &Session) -> bool {
        self.output(session).is_some()
    }

    /// The program that matches a student's output is how the view opened, so it is kept.
    fn back(&self, _: &Session) -> Option<Control> {
        let is_chosen = self.method != Method::default() || self.mistake.is_some();
        let plain = |view: &mut Self| *view = Self { finished: view.finished, ..Self::default() };
        (is_chosen && self.checked.is_none()).then(|| undo_choice(plain))
    }

    fn sync(&mut self, session: &mut Session) {
        if let Some(sum) = self.checked.as_mut().and_then(|checked| checked.first_look.take()) {
            session.point_at(sum);
        }
        let program = Program::new(session.pool(), self.method, self.mistake);
        let program = program.map(|program| Program { variant: self.variant, ..program });
        if program != self.stepper.as_ref().map(|stepper| stepper.machine().program) {
            self.stepper = program.and_then(Stepper::new);
            if self.finished {
                self.step(|run| run.go_to(usize::MAX));
            }
        }
    }

    fn open_page(&mut self, setup: &Setup, _: &mut Session) {
        let AlgorithmSettings { method, mistake, finished } = setup.algorithm;
        *self = Self { method, mistake, finished, checked: self.checked.take(), ..Self::default() };
    }

    fn tick(&mut self, session: &mut Session) {
        let beats = PLAYING_TIME.div_duration_f64(FRAME) as usize;
        self.step(|run| run.go_to(run.taken() + run.len().div_ceil(beats)));
        session.is_playing = session.is_counting() || self.stepper.is_some() && !self.finished;
    }

    fn pace(&self, _: &Session) -> Duration {
        let steps = self.stepper.as_ref().map_or(1, Stepper::len);
        PLAYING_TIME.div_f64(steps as f64).clamp(FRAME, SLOWEST)
    }

    fn scroll(&mut self, notches: isize, session: &mut Session) {
        match self.output(session) {
            Some(_) => session.move_cursor(notches),
            None => self.step(|run| run.go_to(run.taken().saturating_add_signed(notches))),
        }
    }

    fn numbers(&self, session: &Revealed) -> Vec<NamedNumber> {
        match (self.output(session), &self.stepper) {
            (Some(checked), _) => checked.numbers(session),
            (_, Some(stepper)) => commentary::numbers(stepper.machine(), session.sum()),
            _ => Vec::new(),
        }
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        let Some(session) = &session.revealed() else { return Vec::new() };
        let (room, wording) = (chart::room(None, 1), session.wording());
        let (title, figure) = match (self.output(session), &self.stepper) {
            (Some(checked), _) => (t!(wording, "your-output"), checked.figure(session, room)),
            (_, Some(stepper)) => {
                let title = page::title(stepper.machine().program, wording);
                let title = title.into_iter().map(|span| span.content).collect();
                (title, bars::of_run(stepper.machine(), session, room))
            }
            _ => return session.documents(),
        };
        session.with_table("program", Sheet::of(title, figure))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, area: Rect) {
        let Some(session) = &session.revealed() else { return };
        match (self.output(session), &self.stepper) {
            (Some(checked), _) => checked.draw(session, canvas, area),
            (_, Some(stepper)) => page::draw(stepper, session, canvas, area),
            _ => page::decline(session.pool(), canvas, area),
        }
    }
}
