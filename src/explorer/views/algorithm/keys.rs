//! The Algorithm view's keys, and its choices of method and mistake.

use super::{AlgorithmView, page};
use crate::{
    explorer::{
        keymap::Action,
        keys::{Binding, Rank},
        session::{Choice, Choices, Session},
        views::{Act, Keys, ViewChoice, choice, on},
    },
    language::t,
    named::Named,
    report::diagnosis,
    trace::{Method, Mistake, Stepper},
};

impl Keys for AlgorithmView {
    fn table(&self, session: &Session) -> Vec<Binding<Act<Self>>> {
        if self.output(session).is_some() {
            return vec![
                on(Action::Play, "key-play-program", "hint-play-program", Self::play),
                on(Action::Output, "key-to-program", "hint-to-program", Self::show_program),
            ];
        }
        let mut table = match self.stepper {
            Some(_) => Self::stepping_keys(),
            None => {
                vec![on(Action::Play, "key-take-offer", "hint-take-offer", Self::play_offered_dice)]
            }
        };
        if self.checked.is_some() {
            table.insert(
                0,
                on(Action::Output, "key-to-output", "hint-to-output", Self::show_output),
            );
        }
        table
    }

    fn choices(&self, session: &Session) -> Vec<ViewChoice<Self>> {
        let wording = session.wording();
        if self.output(session).is_some() {
            return vec![
                choice(t!(wording, "key-to-program"), Self::show_program).shortcut(Action::Output),
            ];
        }
        let Some(stepper) = &self.stepper else {
            return vec![
                choice(t!(wording, "key-take-offer"), Self::play_offered_dice)
                    .shortcut(Action::Play),
            ];
        };
        let methods = Method::ALL.iter().map(|&method| {
            choice(t!(wording, page::method_words(method)), move |view: &mut Self, _| {
                view.use_method(method)
            })
            .under("group-method")
            .marked(method == stepper.machine().program.method)
        });
        let present =
            self.mistake.map_or_else(|| t!(wording, "no-mistake-name"), |it| it.name().into());
        let mistake = choice(t!(wording, "choice-mistake", mistake = present), Self::list_mistakes)
            .under("group-mistake")
            .marked(self.mistake.is_some())
            .shortcut(Action::Mistake);
        let steps = [
            choice(t!(wording, "key-step"), Self::step_forward).shortcut(Action::Step),
            choice(t!(wording, "key-step-back"), Self::step_back).shortcut(Action::StepBack),
            choice(t!(wording, "key-run-start"), Self::go_to_start).shortcut(Action::RunStart),
            choice(t!(wording, "key-run-end"), Self::go_to_end).shortcut(Action::RunEnd),
        ];
        methods.chain([mistake]).chain(steps.map(|entry| entry.under("group-run"))).collect()
    }
}

/// The entries of the list of mistakes: none, and then each.
pub fn mistakes() -> impl Iterator<Item = Option<Mistake>> {
    [None].into_iter().chain(Mistake::ALL.iter().copied().map(Some))
}

impl AlgorithmView {
    fn stepping_keys() -> Vec<Binding<Act<Self>>> {
        vec![
            on(Action::Left, "key-steps", "hint-step", Self::step_back),
            on(Action::Right, "key-steps", "hint-step", Self::step_forward),
            on(Action::Play, "key-play", "hint-play", Self::play),
            on(Action::First, "key-run-ends", "hint-ends", Self::go_to_start).rank(Rank::Next),
            on(Action::Last, "key-run-ends", "hint-ends", Self::go_to_end),
            on::<Self>(Action::Previous, "key-row-back", "hint-row", |view, _| {
                view.step(Stepper::previous_row)
            })
            .rank(Rank::Next),
            on(Action::Next, "key-row", "hint-row", |view, _| view.step(Stepper::next_row)),
        ]
    }

    fn step_forward(&mut self, _: &mut Session) {
        self.step(|run| run.go_to(run.taken() + 1));
    }

    fn step_back(&mut self, _: &mut Session) {
        self.step(|run| run.go_to(run.taken().saturating_sub(1)));
    }

    fn go_to_start(&mut self, _: &mut Session) {
        self.step(|run| run.go_to(0));
    }

    fn go_to_end(&mut self, _: &mut Session) {
        self.step(|run| run.go_to(usize::MAX));
    }

    fn play(&mut self, session: &mut Session) {
        self.step(|run| run.go_to(if run.is_done() { 0 } else { run.taken() + 1 }));
        self.on_output = false;
        session.set_playing(true);
    }

    fn play_offered_dice(&mut self, session: &mut Session) {
        session.replace_dice(page::offer(session.pool()));
        self.finished = false;
        session.set_playing(true);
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
        let entries = mistakes().map(|entry| {
            let (name, words) = match entry {
                Some(mistake) => {
                    (mistake.name().into(), diagnosis::mistake(mistake, sides, wording))
                }
                None => (t!(wording, "no-mistake-name"), t!(wording, "no-mistake")),
            };
            Choice { name, is_present: entry == self.mistake, ..Choice::new(words) }
        });
        session.offer(Choices {
            title: t!(wording, "mistakes-title"),
            entries: entries.collect(),
            selected: mistakes().position(|entry| entry == self.mistake).unwrap_or(0),
        });
    }
}
