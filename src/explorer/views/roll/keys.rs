//! The Roll view's keys and choices.

use super::{RollView, trial::Rolling};
use crate::{
    explorer::{
        keymap::Action,
        keys::Binding,
        session::Session,
        views::{Act, Keys, ViewChoice, choice, hide_choice, on},
    },
    language::t,
};

impl Keys for RollView {
    fn table(&self, _: &Session) -> Vec<Binding<Act<Self>>> {
        vec![
            on(Action::RollOnce, "key-roll-1", "hint-roll-1", |view, session| {
                view.start_rolling(Rolling::Times(1), session)
            }),
            on(Action::Play, "key-run", "hint-run", |view, session| {
                view.start_rolling(Rolling::UntilStopped, session)
            }),
        ]
    }

    fn choices(&self, session: &Session) -> Vec<ViewChoice<Self>> {
        let words = |id| t!(session.wording(), id);
        let roll = |id, times| {
            choice(words(id), move |view: &mut Self, session| {
                view.start_rolling(Rolling::Times(times), session)
            })
        };
        let mystery = self.mystery(session);
        let mut choices = vec![
            roll("key-roll-10", 10).shortcut(Action::RollTen),
            roll("key-roll-100", 100).shortcut(Action::RollHundred),
            roll("key-roll-10000", 10_000).shortcut(Action::RollTenThousand),
            choice(words("key-clear"), Self::clear).shortcut(Action::Clear),
            hide_choice(session),
        ];
        let mut dice = vec![
            choice(words("choice-own-dice"), |view: &mut Self, _| view.wants_mystery = false)
                .marked(mystery.is_none()),
            choice(words("choice-mystery"), Self::start_mystery).marked(mystery.is_some()),
        ];
        if mystery.is_some_and(|mystery| !mystery.revealed) {
            dice.push(choice(words("choice-reveal-mystery"), Self::reveal_mystery));
        }
        choices.extend(dice.into_iter().map(|choice| choice.under("group-rolled")));
        let running =
            if session.question().is_some() { "choice-running-share" } else { "choice-running" };
        choices.extend([("choice-pile", false), (running, true)].map(|(id, shows_running)| {
            choice(words(id), move |view: &mut Self, _| view.shows_running = shows_running)
                .under("group-picture")
                .marked(self.shows_running == shows_running)
        }));
        choices
    }
}
