//! What can be done. Each control is declared once, and from it come the key, the hint in the
//! footer, the row of the help and the entry in a menu.

use std::rc::Rc;

use super::{
    app::App,
    keys::{Key, Rank},
    session::Session,
    views::View,
};
use crate::language::t;

type Act = Rc<dyn Fn(&mut App)>;

/// Something to do, with a key, an entry in a menu, or both.
#[derive(Clone, Default)]
pub struct Control {
    /// A key means the same in every view, as the manual lists it.
    pub key: Option<Key>,
    /// The message that the help shows. A shortcut has none, and is shown beside its entry.
    pub help: Option<&'static str>,
    /// The message that the footer shows. Neighbours with the same hint share it.
    pub hint: Option<&'static str>,
    pub rank: Rank,
    /// The words of its entry, if it has one.
    pub words: Option<String>,
    /// A short name that stands before the words. It may be empty.
    pub name: String,
    /// Neighbouring entries with the same message stand under it as a title.
    pub group: Option<&'static str>,
    pub is_present: bool,
    /// None if the entry can't be tried and taken back.
    pub preview: Option<Preview>,
    pub(super) act: Option<Act>,
    /// Whether doing it changes the view from how a page of a lesson set it up.
    pub changes_view: bool,
}

/// How an entry that was only tried is taken back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preview {
    /// By doing the entry of its group that was ticked.
    Alternative,
    /// By doing it again.
    Switch,
}

/// A view's key, with its messages for the help and for the footer.
pub fn on<V: View>(
    key: Key,
    help: &'static str,
    hint: &'static str,
    act: impl Fn(&mut V, &mut Session) + 'static,
) -> Control {
    let control = Control::key(key, help, move |app| act(app.views.of_type(), &mut app.session));
    // Closing a cell that the page opened is no change, or Esc could never leave the lesson.
    Control { changes_view: key != Key::Esc, ..control.hint(hint) }
}

/// An entry of a view's menu.
pub fn choice<V: View>(words: String, act: impl Fn(&mut V, &mut Session) + 'static) -> Control {
    let entry = Control::entry(words, move |app| act(app.views.of_type(), &mut app.session));
    Control { changes_view: true, ..entry }
}

/// Esc, while it takes back something that was chosen in a view.
pub fn undo_choice<V: View>(undo: fn(&mut V)) -> Control {
    on(Key::Esc, "key-back", "hint-plain", move |view, _| undo(view))
}

/// A hint about a key that an open field or list answers.
pub fn hint_only(key: Key, hint: &'static str) -> Control {
    Control { key: Some(key), help: Some(hint), hint: Some(hint), ..Control::default() }
}

/// The entry that hides or reveals the answer, for views that a class can guess in.
pub fn hide_choice(session: &Session) -> Control {
    Control::entry(t!(session.wording(), "choice-hide"), |app| app.session.toggle_hidden())
        .marked(session.revealed().is_none())
        .shortcut(Key::Char('v'))
}

impl Control {
    pub fn key(key: Key, help: &'static str, act: impl Fn(&mut App) + 'static) -> Self {
        Self { key: Some(key), help: Some(help), act: Some(Rc::new(act)), ..Self::default() }
    }

    pub fn entry(words: String, act: impl Fn(&mut App) + 'static) -> Self {
        Self { words: Some(words), act: Some(Rc::new(act)), ..Self::default() }
    }

    pub fn act(&self, app: &mut App) {
        if let Some(act) = &self.act {
            act(app);
        }
    }

    pub fn hint(self, hint: impl Into<Option<&'static str>>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn rank(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    /// Lists a key in the menu too, under the words that it has in the help.
    pub fn listed(self, session: &Session) -> Self {
        Self { words: self.help.map(|help| t!(session.wording(), help)), ..self }
    }

    pub fn shortcut(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn under(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }

    /// Ticks the entry if it is the present choice.
    pub fn marked(self, is_present: bool) -> Self {
        Self { is_present, ..self }
    }

    /// The same, for one of a group's alternatives. The picture shows it as the arrows reach it.
    pub fn alternative(self, is_present: bool) -> Self {
        Self { is_present, preview: Some(Preview::Alternative), ..self }
    }

    /// The same, for something that its act turns on and off.
    pub fn switch(self, is_on: bool) -> Self {
        Self { is_present: is_on, preview: Some(Preview::Switch), ..self }
    }
}
