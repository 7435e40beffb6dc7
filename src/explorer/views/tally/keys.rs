//! The Tally view's keys and choices.

use super::{Focus, TallyView, entry::Destination};
use crate::{
    explorer::{
        keymap::Action,
        keys::{Binding, Key, Rank, bind},
        session::Session,
        views::{Act, Keys, ViewChoice, choice, hide_choice, on},
    },
    language::t,
};

type TallyKeys = Vec<Binding<Act<TallyView>>>;

/// With this many added, every group is.
const SIDE_BY_SIDE: Focus = Focus::SideBySide { added: usize::MAX };

impl Keys for TallyView {
    fn table(&self, session: &Session) -> TallyKeys {
        let undo = on(Action::Undo, "key-undo", "hint-undo", Self::undo);
        let done = on(Action::Back, "key-stop-typing", "hint-stop-typing", Self::stop_typing)
            .rank(Rank::Exit);
        let counts = on(Action::Edit, "key-type-counts", "hint-type-counts", Self::type_counts);
        let has_groups = self.groups(session).len() > 1;
        let groups = if has_groups { group_keys() } else { Vec::new() };
        let can_undo = self.lesson_rolls(session).is_none() && self.record(session).is_some();
        let parts = match self.typing.as_ref().map(|typing| &typing.into) {
            Some(Destination::Block(_)) => vec![vec![as_typed(Key::Enter, "hint-read-block")]],
            Some(Destination::Cell(_)) => vec![
                vec![as_typed(Key::Enter, "hint-next-sum"), as_typed(Key::Tab, "hint-next-group")],
                [Key::Up, Key::Down, Key::Left, Key::Right]
                    .map(|key| as_typed(key, "hint-cell"))
                    .into(),
                vec![undo, done],
            ],
            Some(Destination::Calls(_)) => {
                vec![vec![as_typed(Key::Enter, "hint-add-roll"), counts, undo, done], groups]
            }
            None => vec![
                vec![
                    counts,
                    on(Action::RollOnce, "key-call-rolls", "hint-call-rolls", Self::start_calling)
                        .rank(if has_groups { Rank::Typing } else { Rank::Own }),
                ],
                groups,
                Vec::from_iter(can_undo.then(|| undo.rank(Rank::Next))),
            ],
        };
        parts.concat()
    }

    fn choices(&self, session: &Session) -> Vec<ViewChoice<Self>> {
        let words = |id| t!(session.wording(), id);
        let mut choices = vec![
            choice(words("key-type-counts"), Self::type_counts).shortcut(Action::Edit),
            choice(words("key-call-rolls"), Self::start_calling).shortcut(Action::RollOnce),
            choice(words("choice-new-group"), Self::add_group).shortcut(Action::NewGroup),
        ];
        if self.lesson_rolls(session).is_none() && !self.groups(session).is_empty() {
            choices.push(choice(words("choice-next-class"), Self::clear).shortcut(Action::Clear));
        }
        choices.push(hide_choice(session));
        if self.groups(session).len() > 1 {
            let is_side_by_side = matches!(self.focus, Focus::SideBySide { .. });
            let show = |id, focus| choice(words(id), move |view: &mut Self, _| view.focus = focus);
            let toggled = if is_side_by_side { Focus::Together } else { SIDE_BY_SIDE };
            let ways = [
                show("choice-together", Focus::Together).marked(self.focus == Focus::Together),
                show("choice-one-by-one", Focus::Group(0))
                    .marked(matches!(self.focus, Focus::Group(_))),
                show("choice-side-by-side", toggled)
                    .marked(is_side_by_side)
                    .shortcut(Action::SideBySide),
                choice(words("key-add-up"), Self::add_up).shortcut(Action::Play),
            ];
            choices.extend(ways.map(|way| way.under("group-groups")));
        }
        choices
    }
}

/// A row for the footer alone. What the key does is done as the text is typed.
fn as_typed(key: Key, hint: &'static str) -> Binding<Act<TallyView>> {
    bind::<Act<TallyView>>(&[key], hint, |_, _| {}).hint(hint)
}

fn group_keys() -> TallyKeys {
    vec![
        on::<TallyView>(Action::Previous, "key-other-group", "hint-group", |view, session| {
            view.step(-1, session)
        })
        .rank(Rank::First),
        on(Action::Next, "key-other-group", "hint-group", |view, session| view.step(1, session)),
        on(Action::Play, "key-add-up", "hint-add-up", TallyView::add_up).rank(Rank::Typing),
    ]
}

impl TallyView {
    fn add_up(&mut self, session: &mut Session) {
        self.focus = Focus::SideBySide { added: 1 };
        session.set_playing(true);
    }
}
