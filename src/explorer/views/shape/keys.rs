//! The Shape view's keys and choices: the lenses, the pin and the die editor.

use super::{
    ShapeView,
    editor::{self, Editor},
};
use crate::{
    explorer::{
        keymap::Action,
        keys::Rank,
        session::Session,
        views::{Control, Controls, choice, on},
    },
    figure::lenses::{Axis, Lenses, Mode},
    language::t,
    named::Named,
};

impl Controls for ShapeView {
    fn controls(&self, session: &Session) -> Vec<Control<Self>> {
        let (wording, lenses) = (session.wording(), session.lenses());
        let modes = Mode::ALL.iter().map(|&mode| {
            choice(t!(wording, mode_words(mode)), look(Lenses { mode, ..lenses }))
                .under("group-bars")
                .alternative(mode == lenses.mode)
        });
        let next = Lenses { axis: next_axis(lenses.axis), ..lenses };
        let axes = Axis::ALL.iter().map(|&axis| {
            let entry = choice(t!(wording, axis_words(axis)), look(Lenses { axis, ..lenses }));
            let entry = entry.under("group-axis").alternative(axis == lenses.axis);
            if axis == next.axis { entry.shortcut(Action::Axis) } else { entry }
        });
        let switches = [
            on(
                Action::Bell,
                "key-bell",
                "hint-bell",
                look(Lenses { bell: !lenses.bell, ..lenses }),
            )
            .rank(Rank::Next)
            .listed(session)
            .switch(lenses.bell),
            choice(
                t!(wording, "choice-poisson"),
                look(Lenses { poisson: !lenses.poisson, ..lenses }),
            )
            .switch(lenses.poisson),
            on(Action::Pin, "key-pin", "hint-pin", |_, session| session.toggle_pin())
                .rank(Rank::Next)
                .listed(session)
                .switch(session.has_pin()),
            on(Action::Axis, "key-axis", "hint-axis", look(next)).rank(Rank::Rare),
            choice(t!(wording, "choice-log"), look(Lenses { log: !lenses.log, ..lenses }))
                .switch(lenses.log)
                .shortcut(Action::LogScale),
            choice(t!(wording, "choice-qq"), look(Lenses { qq: !lenses.qq, ..lenses }))
                .switch(lenses.qq),
            choice(
                t!(wording, "choice-fractions"),
                look(Lenses { fractions: !lenses.fractions, ..lenses }),
            )
            .switch(lenses.fractions),
            on(Action::Edit, "key-edit", "hint-edit", Self::toggle_editor)
                .rank(Rank::Rare)
                .listed(session)
                .marked(self.editor.is_some()),
        ];
        let switches = switches.map(|entry| entry.under("group-switches"));
        let editing = self.editor.iter().flat_map(|_| editor::keys());
        modes.chain(axes).chain(switches).chain(editing).collect()
    }
}

impl ShapeView {
    fn toggle_editor(&mut self, session: &mut Session) {
        self.editor = if self.editor.is_some() { None } else { Editor::open(session) };
    }
}

/// The act of looking through `lenses`.
fn look(lenses: Lenses) -> impl FnOnce(&mut ShapeView, &mut Session) {
    move |_, session| session.set_lenses(lenses)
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
