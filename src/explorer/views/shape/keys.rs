//! The Shape view's keys and choices: the lenses, the pin and the die editor.

use super::{
    ShapeView,
    editor::{self, Editor},
};
use crate::{
    explorer::{
        keymap::Action,
        keys::{Binding, Rank},
        session::Session,
        views::{Act, Keys, ViewChoice, choice, on},
    },
    figure::lenses::{Axis, Mode},
    language::t,
    named::Named,
};

impl Keys for ShapeView {
    fn table(&self, _: &Session) -> Vec<Binding<Act<Self>>> {
        let mut table = vec![
            on(Action::Bell, "key-bell", "hint-bell", Self::toggle_bell).rank(Rank::Next),
            on::<Self>(Action::Pin, "key-pin", "hint-pin", |_, session| session.toggle_pin())
                .rank(Rank::Next),
            on::<Self>(Action::Axis, "key-axis", "hint-axis", |_, session| {
                session.change_lenses(|lenses| lenses.axis = next_axis(lenses.axis))
            })
            .rank(Rank::Rare),
            on(Action::Edit, "key-edit", "hint-edit", Self::toggle_editor).rank(Rank::Rare),
        ];
        if self.editor.is_some() {
            table.extend(editor::keys());
        }
        table
    }

    fn choices(&self, session: &Session) -> Vec<ViewChoice<Self>> {
        let (wording, lenses) = (session.wording(), session.lenses());
        let modes = Mode::ALL.iter().map(|&mode| {
            choice(t!(wording, mode_words(mode)), move |_, session| {
                session.change_lenses(|lenses| lenses.mode = mode)
            })
            .under("group-bars")
            .marked(mode == lenses.mode)
        });
        let axes = Axis::ALL.iter().map(|&axis| {
            let entry = choice(t!(wording, axis_words(axis)), move |_, session| {
                session.change_lenses(|lenses| lenses.axis = axis)
            });
            let entry = entry.under("group-axis").marked(axis == lenses.axis);
            if axis == next_axis(lenses.axis) { entry.shortcut(Action::Axis) } else { entry }
        });
        let switches = [
            choice(t!(wording, "key-bell"), Self::toggle_bell)
                .marked(lenses.bell)
                .shortcut(Action::Bell),
            choice(t!(wording, "key-pin"), |_, session| session.toggle_pin())
                .marked(session.has_pin())
                .shortcut(Action::Pin),
            choice(t!(wording, "choice-log"), |_, session| {
                session.change_lenses(|lenses| lenses.log = !lenses.log)
            })
            .marked(lenses.log)
            .shortcut(Action::LogScale),
            choice(t!(wording, "key-edit"), Self::toggle_editor)
                .marked(self.editor.is_some())
                .shortcut(Action::Edit),
        ];
        modes.chain(axes).chain(switches.map(|entry| entry.under("group-switches"))).collect()
    }
}

impl ShapeView {
    fn toggle_bell(&mut self, session: &mut Session) {
        session.change_lenses(|lenses| lenses.bell = !lenses.bell);
    }

    fn toggle_editor(&mut self, session: &mut Session) {
        self.editor = if self.editor.is_some() { None } else { Editor::open(session) };
    }
}

fn next_axis(axis: Axis) -> Axis {
    Axis::ALL.iter().copied().skip_while(|&other| other != axis).nth(1).unwrap_or_default()
}

fn axis_words(axis: Axis) -> &'static str {
    match axis {
        Axis::Fitted => "choice-axis-fitted",
        Axis::Full => "choice-axis-full",
        Axis::Fixed => "choice-axis-fixed",
        Axis::Standardised => "choice-axis-standardised",
        Axis::Average => "choice-axis-average",
    }
}

fn mode_words(mode: Mode) -> &'static str {
    match mode {
        Mode::Exactly => "title-exactly",
        Mode::AtLeast => "title-at-least",
        Mode::AtMost => "title-at-most",
    }
}
