//! The Shape view's keys and choices: the lenses, the pin and the die editor.

use super::{
    ShapeView,
    editor::{self, Editor},
};
use crate::{
    explorer::{
        keys::{Key, Rank},
        session::Session,
        views::{Control, choice, on},
    },
    figure::lenses::{Axis, Lenses, Mode},
    language::t,
    named::Named,
};

const MODES: [(Mode, &str); 3] = [
    (Mode::Exactly, "title-exactly"),
    (Mode::AtLeast, "title-at-least"),
    (Mode::AtMost, "title-at-most"),
];

const AXES: [(Axis, &str); 5] = [
    (Axis::Fitted, "choice-axis-fitted"),
    (Axis::Full, "choice-axis-full"),
    (Axis::Fixed, "choice-axis-fixed"),
    (Axis::Standardised, "choice-axis-standardised"),
    (Axis::Average, "choice-axis-average"),
];

impl ShapeView {
    pub(super) fn lenses_and_editor(&self, session: &Session) -> Vec<Control> {
        let (wording, lenses) = (session.wording(), session.lenses);
        let modes = MODES.into_iter().map(|(mode, words)| {
            choice(t!(wording, words), look(move |it| it.mode = mode))
                .under("group-bars")
                .alternative(mode == lenses.mode)
        });
        let next = Axis::ALL[(lenses.axis as usize + 1) % Axis::ALL.len()];
        let axes = AXES.into_iter().map(|(axis, words)| {
            let entry = choice(t!(wording, words), look(move |it| it.axis = axis));
            let entry = entry.under("group-axis").alternative(axis == lenses.axis);
            if axis == next { entry.shortcut(Key::Char('a')) } else { entry }
        });
        let switch = |id, toggle: fn(&mut Lenses)| choice(t!(wording, id), look(toggle));
        let switches = [
            on(Key::Char('b'), "key-bell", "hint-bell", look(|it| it.bell = !it.bell))
                .rank(Rank::Next)
                .listed(session)
                .switch(lenses.bell),
            switch("choice-poisson", |it| it.poisson = !it.poisson).switch(lenses.poisson),
            on(Key::Char('p'), "key-pin", "hint-pin", |_: &mut Self, session| session.toggle_pin())
                .rank(Rank::Next)
                .listed(session)
                .switch(session.has_pin()),
            on(Key::Char('a'), "key-axis", "hint-axis", look(move |it| it.axis = next))
                .rank(Rank::Rare),
            switch("choice-log", |it| it.log = !it.log).switch(lenses.log).shortcut(Key::Char('g')),
            switch("choice-qq", |it| it.qq = !it.qq).switch(lenses.qq),
            switch("choice-fractions", |it| it.fractions = !it.fractions).switch(lenses.fractions),
            on(Key::Char('e'), "key-edit", "hint-edit", Self::toggle_editor)
                .rank(Rank::Rare)
                .listed(session)
                .marked(self.editor.is_some()),
        ];
        let switches = switches.map(|entry| entry.under("group-switches"));
        let editing = self.editor.iter().flat_map(|_| editor::keys());
        modes.chain(axes).chain(switches).chain(editing).collect()
    }

    fn toggle_editor(&mut self, session: &mut Session) {
        self.editor = if self.editor.is_some() { None } else { Editor::open(session) };
    }
}

/// The act of changing the lenses.
fn look(change: impl Fn(&mut Lenses)) -> impl Fn(&mut ShapeView, &mut Session) {
    move |_, session| change(&mut session.lenses)
}
