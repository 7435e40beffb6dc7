//! The Roll view's keys and choices.

use super::{RollView, Shown, trial::Rolling};
use crate::{
    explorer::{
        keymap::Action,
        session::Session,
        views::{Control, Controls, choice, hide_choice, on},
    },
    language::t,
};

impl Controls for RollView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        let words = |id| t!(session.wording(), id);
        let roll =
            |rolling| move |view: &mut Self, it: &mut Session| view.start_rolling(rolling, it);
        let many = |id, times| choice(words(id), roll(Rolling::Times(times)));
        let mystery = self.mystery(session);
        let mut choices = match self.shown {
            Shown::Race => self.race_controls(session),
            _ => vec![
                on(Action::RollOnce, "key-roll-1", "hint-roll-1", roll(Rolling::Times(1))),
                on(Action::Play, "key-run", "hint-run", roll(Rolling::UntilStopped)),
                many("key-roll-10", 10).shortcut(Action::RollTen),
                many("key-roll-100", 100).shortcut(Action::RollHundred),
                many("key-roll-10000", 10_000).shortcut(Action::RollTenThousand),
            ],
        };
        choices.push(choice(words("key-clear"), Self::clear).shortcut(Action::Clear));
        // Once nothing else is hidden, the answer that is left to reveal is the mystery die.
        choices.push(match mystery.filter(|it| !it.revealed && session.revealed().is_some()) {
            Some(_) => on(
                Action::Hide,
                "choice-reveal-mystery",
                "hint-reveal-mystery",
                Self::reveal_mystery,
            )
            .listed(session),
            None => hide_choice(session),
        });
        let dice = [
            choice(words("choice-own-dice"), |view: &mut Self, _| view.wants_mystery = false)
                .marked(mystery.is_none()),
            choice(words("choice-mystery"), Self::start_mystery).marked(mystery.is_some()),
        ];
        choices.extend(dice.into_iter().map(|choice| choice.under("group-rolled")));
        let running =
            if session.question().is_some() { "choice-running-share" } else { "choice-running" };
        let pictures =
            [("choice-pile", Shown::Pile), (running, Shown::Running), ("choice-race", Shown::Race)];
        choices.extend(pictures.map(|(id, shown)| {
            choice(words(id), move |view: &mut Self, _| view.shown = shown)
                .under("group-picture")
                .alternative(self.shown == shown)
        }));
        choices
    }
}
