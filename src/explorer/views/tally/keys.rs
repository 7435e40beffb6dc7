//! The Tally view's keys and choices.

use super::{Focus, TallyView, entry::Destination};
use crate::{
    explorer::{
        keymap::Action,
        keys::{Key, Rank},
        session::Session,
        views::{Control, Controls, choice, hide_choice, hint_only, on},
    },
    language::t,
};

/// With this many added, every group is.
const SIDE_BY_SIDE: Focus = Focus::SideBySide { added: usize::MAX };

impl Controls for TallyView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        if let Some(choice) = &self.choosing {
            return Self::role_controls(choice);
        }
        let undo = on(Action::Undo, "key-undo", "hint-undo", Self::undo);
        let done = on(Action::Back, "key-stop-typing", "hint-stop-typing", Self::stop_typing)
            .rank(Rank::Exit);
        let counts = on(Action::Edit, "key-type-counts", "hint-type-counts", Self::type_counts);
        let mut controls = match self.typing.as_ref().map(|typing| &typing.into) {
            Some(Destination::Block(_)) => return vec![hint_only(Key::Enter, "hint-read-block")],
            Some(Destination::Cell(_)) => {
                let on = [(Key::Enter, "hint-next-sum"), (Key::Tab, "hint-next-group")];
                let arrows =
                    [Key::Up, Key::Down, Key::Left, Key::Right].map(|it| (it, "hint-cell"));
                let hints = on.into_iter().chain(arrows).map(|(key, hint)| hint_only(key, hint));
                return hints.chain([undo, done]).collect();
            }
            Some(Destination::Calls(_)) => {
                vec![hint_only(Key::Enter, "hint-add-roll"), counts, undo, done]
            }
            None => {
                let calls =
                    on(Action::RollOnce, "key-call-rolls", "hint-call-rolls", Self::start_calling)
                        .rank(if self.groups(session).len() > 1 {
                            Rank::Typing
                        } else {
                            Rank::Own
                        });
                let is_own = self.lesson_rolls(session).is_none() && self.record(session).is_some();
                let entries = [counts, calls].map(|key| key.listed(session));
                entries.into_iter().chain(is_own.then(|| undo.rank(Rank::Next))).collect()
            }
        };
        let words = |id| t!(session.wording(), id);
        controls.push(choice(words("key-open-file"), Self::list_files).shortcut(Action::Output));
        controls
            .push(choice(words("choice-new-group"), Self::add_group).shortcut(Action::NewGroup));
        if self.lesson_rolls(session).is_none() && !self.groups(session).is_empty() {
            controls.push(choice(words("choice-next-class"), Self::clear).shortcut(Action::Clear));
        }
        controls.push(hide_choice(session));
        if self.groups(session).len() > 1 {
            controls.extend(self.group_controls(session).map(|it| it.under("group-groups")));
        }
        controls
    }
}

impl TallyView {
    fn group_controls(&self, session: &Session) -> [Control; 6] {
        let step = |action, by| {
            on(action, "key-other-group", "hint-group", move |view: &mut Self, it| {
                view.step(by, it)
            })
        };
        let show = |id, focus| {
            choice(t!(session.wording(), id), move |view: &mut Self, _| view.focus = focus)
        };
        let is_side_by_side = matches!(self.focus, Focus::SideBySide { .. });
        let toggle = |view: &mut Self, _: &mut Session| {
            let is_on = matches!(view.focus, Focus::SideBySide { .. });
            view.focus = if is_on { Focus::Together } else { SIDE_BY_SIDE };
        };
        [
            step(Action::Previous, -1).rank(Rank::First),
            step(Action::Next, 1),
            show("choice-together", Focus::Together).alternative(self.focus == Focus::Together),
            show("choice-one-by-one", Focus::Group(0))
                .alternative(matches!(self.focus, Focus::Group(_))),
            choice(t!(session.wording(), "choice-side-by-side"), toggle)
                .alternative(is_side_by_side)
                .shortcut(Action::SideBySide),
            on(Action::Play, "key-add-up", "hint-add-up", Self::add_up)
                .rank(Rank::Typing)
                .listed(session),
        ]
    }

    fn add_up(&mut self, session: &mut Session) {
        self.focus = Focus::SideBySide { added: 1 };
        session.is_playing = true;
    }
}
