//! What can be done in a view. Each control is declared once, and from it come the key, the hint,
//! the row of the help and the entry under `m`.

use super::View;
use crate::{
    explorer::{
        keymap::Action,
        keys::{self, Binding, Key, Rank},
        session::{Choice, Preview, Session},
    },
    language::t,
};

pub trait Controls: Sized {
    /// What the view answers now, in the order of the help and of the menu.
    fn controls(&self, session: &Session) -> Vec<Control<Self>>;
}

type Act<V> = Box<dyn FnOnce(&mut V, &mut Session)>;

/// Something to do, with a key, an entry in the menu, or both.
pub struct Control<V> {
    keys: Vec<Key>,
    /// Its row in the help and the footer.
    binding: Option<Binding<()>>,
    entry: Option<Choice>,
    act: Act<V>,
}

/// A key, with its messages for the help and for the footer.
pub fn on<V>(
    action: Action,
    help: &'static str,
    hint: &'static str,
    act: impl FnOnce(&mut V, &mut Session) + 'static,
) -> Control<V> {
    let binding = Some(keys::bind(&action.keys(), help, ()).hint(hint));
    Control { keys: action.keys(), binding, entry: None, act: Box::new(act) }
}

/// An entry of the menu.
pub fn choice<V>(words: String, act: impl FnOnce(&mut V, &mut Session) + 'static) -> Control<V> {
    Control { keys: Vec::new(), binding: None, entry: Some(Choice::new(words)), act: Box::new(act) }
}

/// A hint for the footer alone, about a key that an open field answers.
pub fn hint_only<V>(key: Key, hint: &'static str) -> Control<V> {
    let binding = Some(keys::bind(&[key], hint, ()).hint(hint));
    Control { keys: vec![key], binding, entry: None, act: Box::new(|_, _| {}) }
}

/// The entry that hides or reveals the answer, for views that a class can guess in.
pub fn hide_choice<V>(session: &Session) -> Control<V> {
    choice(t!(session.wording(), "choice-hide"), |_, session| session.toggle_hidden())
        .marked(session.revealed().is_none())
        .shortcut(Action::Hide)
}

impl<V> Control<V> {
    /// Where its hint stands in the footer.
    pub fn rank(self, rank: Rank) -> Self {
        Self { binding: self.binding.map(|binding| binding.rank(rank)), ..self }
    }

    /// Lists a key in the menu too, under the words that it has in the help.
    pub fn listed(self, session: &Session) -> Self {
        let words = self.binding.as_ref().map(|binding| t!(session.wording(), binding.help));
        Self { entry: words.map(Choice::new), ..self }
    }

    /// Gives an entry a key, which is shown beside it and not in the help.
    pub fn shortcut(self, action: Action) -> Self {
        Self { keys: action.keys(), ..self }
    }

    /// Neighbouring entries with the same message stand under it as a title.
    pub fn under(self, group: &'static str) -> Self {
        self.with_entry(|entry| entry.group = Some(group))
    }

    /// Ticks the entry if it is the present choice.
    pub fn marked(self, is_present: bool) -> Self {
        self.with_entry(|entry| entry.is_present = is_present)
    }

    /// The same, for one of a group's alternatives. The picture shows it as the arrows reach it.
    pub fn alternative(self, is_present: bool) -> Self {
        self.marked(is_present).with_entry(|entry| entry.preview = Some(Preview::Alternative))
    }

    /// The same, for something that is on or off.
    pub fn switch(self, is_on: bool) -> Self {
        self.marked(is_on).with_entry(|entry| entry.preview = Some(Preview::Switch))
    }

    fn with_entry(mut self, change: impl FnOnce(&mut Choice)) -> Self {
        if let Some(entry) = &mut self.entry {
            change(entry);
        }
        self
    }
}

/// A view with its controls, whatever its type.
pub trait AnyView: View {
    fn keys(&self, session: &Session) -> Vec<Binding<()>>;

    fn listed_choices(&self, session: &Session) -> Vec<Choice>;

    /// Does what the entry at `index` of the menu does.
    fn choose(&mut self, index: usize, session: &mut Session);

    /// Does what `key` does, and tells whether it is one of the view's.
    fn press(&mut self, key: Key, session: &mut Session) -> bool;
}

impl<V: View + Controls> AnyView for V {
    fn keys(&self, session: &Session) -> Vec<Binding<()>> {
        self.controls(session).into_iter().filter_map(|control| control.binding).collect()
    }

    fn listed_choices(&self, session: &Session) -> Vec<Choice> {
        let entry = |control: Control<V>| {
            Some(Choice { shortcut: control.keys.first().copied(), ..control.entry? })
        };
        self.controls(session).into_iter().filter_map(entry).collect()
    }

    fn choose(&mut self, index: usize, session: &mut Session) {
        let mut entries = self.controls(session).into_iter().filter(|it| it.entry.is_some());
        if let Some(control) = entries.nth(index) {
            (control.act)(self, session);
        }
    }

    fn press(&mut self, key: Key, session: &mut Session) -> bool {
        let control = self.controls(session).into_iter().find(|it| it.keys.contains(&key));
        control.map(|control| (control.act)(self, session)).is_some()
    }
}
