//! The Algorithm view's keys, and its choices of method and mistake.

use super::{AlgorithmView, page};
use crate::{
    explorer::{
        keymap::Action,
        keys::Rank,
        session::Session,
        views::{Control, Controls, choice, on},
    },
    language::t,
    named::Named,
    report::diagnosis,
    trace::{Method, Mistake, Stepper},
};

impl Controls for AlgorithmView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        if self.output(session).is_some() {
            return vec![
                on(Action::Play, "key-play-program", "hint-play-program", Self::play),
                on(Action::Output, "key-to-program", "hint-to-program", Self::show_program)
                    .listed(session),
            ];
        }
        let to_output = on(Action::Output, "key-to-output", "hint-to-output", Self::show_output);
        let mut controls = Vec::from_iter(self.checked.as_ref().map(|_| to_output));
        match &self.stepper {
            Some(stepper) => {
                controls.extend(Self::stepping_keys());
                controls.extend(self.programs(stepper.machine().program.method, session));
            }
            None => controls.push(
                on(Action::Play, "key-take-offer", "hint-take-offer", Self::play_offered_dice)
                    .listed(session),
            ),
        }
        controls
    }
}

impl AlgorithmView {
    fn stepping_keys() -> Vec<Control> {
        let step = |action, help, hint, go: fn(&mut Stepper)| {
            on(action, help, hint, move |view: &mut Self, _| view.step(go))
        };
        vec![
            step(Action::Left, "key-steps", "hint-step", |run| {
                run.go_to(run.taken().saturating_sub(1))
            }),
            step(Action::Right, "key-steps", "hint-step", |run| run.go_to(run.taken() + 1)),
            on(Action::Play, "key-play", "hint-play", Self::play),
            step(Action::First, "key-run-ends", "hint-ends", |run| run.go_to(0)).rank(Rank::Next),
            step(Action::Last, "key-run-ends", "hint-ends", |run| run.go_to(usize::MAX)),
            step(Action::Previous, "key-row-back", "hint-row", Stepper::previous_row)
                .rank(Rank::Next),
            step(Action::Next, "key-row", "hint-row", Stepper::next_row),
        ]
    }

    /// The entries for the methods, and the one that lists the mistakes.
    fn programs(&self, running: Method, session: &Session) -> Vec<Control> {
        let wording = session.wording();
        // Trying another method could drop the mistake, and going back would not restore it.
        let tick = if self.mistake.is_some() { Control::marked } else { Control::alternative };
        let methods = Method::ALL.iter().map(|&method| {
            let words = t!(wording, "method-name", method = method);
            let entry = choice(words, move |view: &mut Self, _| view.use_method(method));
            tick(entry.under("group-method"), method == running)
        });
        let mistake = choice(t!(wording, "choice-mistake"), Self::list_mistakes)
            .under("group-mistake")
            .marked(self.mistake.is_some())
            .shortcut(Action::Mistake);
        methods.chain([mistake]).collect()
    }

    fn play(&mut self, session: &mut Session) {
        self.step(|run| run.go_to(if run.machine().is_done() { 0 } else { run.taken() + 1 }));
        self.on_output = false;
        session.is_playing = true;
    }

    fn play_offered_dice(&mut self, session: &mut Session) {
        session.replace_dice(page::offer(session.pool()));
        self.finished = false;
        session.is_playing = true;
    }

    fn show_program(&mut self, _: &mut Session) {
        self.on_output = false;
    }

    fn show_output(&mut self, session: &mut Session) {
        if let Some(checked) = &self.checked {
            session.replace_dice(checked.pool().clone());
        }
        self.on_output = true;
    }

    /// A mistake that the method cannot make is dropped.
    fn use_method(&mut self, method: Method) {
        self.method = method;
        self.make(self.mistake.filter(|mistake| mistake.method(method) == method));
    }

    fn list_mistakes(&mut self, session: &mut Session) {
        let sides = self.stepper.as_ref().map_or(6, |run| run.machine().program.sides);
        let wording = session.wording();
        let entries =
            [None].into_iter().chain(Mistake::ALL.iter().copied().map(Some)).map(|entry| {
                let (name, words): (String, _) = match entry {
                    Some(mistake) => {
                        (mistake.name().into(), diagnosis::mistake(mistake, sides, wording))
                    }
                    None => (t!(wording, "no-mistake-name"), t!(wording, "no-mistake")),
                };
                let make = choice(words, move |view: &mut Self, _| view.make(entry));
                make.named(name).marked(entry == self.mistake)
            });
        session.offer("mistakes-title", entries.collect());
    }
}
