//! How a view answers keys, and offers its list of choices under `m`.

use super::View;
use crate::{
    explorer::{
        keymap::Action,
        keys::{self, Binding, Key},
        session::{Choice, Session},
    },
    language::t,
};

/// What one of a view's keys does.
pub type Act<V> = fn(&mut V, &mut Session);

pub trait Keys: Sized {
    /// The actions that the view answers now. The hints and the help are made from these rows.
    fn table(&self, session: &Session) -> Vec<Binding<Act<Self>>>;

    /// What `m` lists.
    fn choices(&self, _session: &Session) -> Vec<ViewChoice<Self>> {
        Vec::new()
    }
}

/// A row of a view's key table, with its messages for the help and for the footer.
pub fn on<V>(
    action: Action,
    help: &'static str,
    hint: &'static str,
    act: Act<V>,
) -> Binding<Act<V>> {
    keys::bind(&action.keys(), help, act).hint(hint)
}

/// What choosing an entry does. Unlike an [`Act`], it may hold the value that is chosen.
type Choose<V> = Box<dyn FnOnce(&mut V, &mut Session)>;

/// An entry of a view's list of choices.
pub struct ViewChoice<V> {
    listed: Choice,
    choose: Choose<V>,
}

pub fn choice<V>(
    words: String,
    choose: impl FnOnce(&mut V, &mut Session) + 'static,
) -> ViewChoice<V> {
    ViewChoice { listed: Choice::new(words), choose: Box::new(choose) }
}

/// The entry that hides or reveals the answer, for views that a class can guess in.
pub fn hide_choice<V>(session: &Session) -> ViewChoice<V> {
    choice(t!(session.wording(), "choice-hide"), |_, session| session.toggle_hidden())
        .marked(session.revealed().is_none())
        .shortcut(Action::Hide)
}

impl<V> ViewChoice<V> {
    /// Neighbours with the same message stand under it as a title.
    pub fn under(mut self, group: &'static str) -> Self {
        self.listed.group = Some(group);
        self
    }

    /// Ticks the entry, if it is the present choice.
    pub fn marked(mut self, is_present: bool) -> Self {
        self.listed.is_present = is_present;
        self
    }

    /// The action's key is shown beside the entry, and chooses it without the list being opened.
    pub fn shortcut(mut self, action: Action) -> Self {
        self.listed.shortcut = Some(action);
        self
    }
}

/// A view with its keys, whatever its type.
pub trait AnyView: View {
    fn keys(&self, session: &Session) -> Vec<Binding<()>>;

    fn listed_choices(&self, session: &Session) -> Vec<Choice>;

    /// Does what the entry at `index` of the list of choices does.
    fn choose(&mut self, index: usize, session: &mut Session);

    /// Does what `key` does, and tells whether it is one of the view's.
    fn press(&mut self, key: Key, session: &mut Session) -> bool;
}

impl<V: View + Keys> AnyView for V {
    fn keys(&self, session: &Session) -> Vec<Binding<()>> {
        keys::described(self.table(session))
    }

    fn listed_choices(&self, session: &Session) -> Vec<Choice> {
        self.choices(session).into_iter().map(|choice| choice.listed).collect()
    }

    fn choose(&mut self, index: usize, session: &mut Session) {
        if let Some(choice) = self.choices(session).into_iter().nth(index) {
            (choice.choose)(self, session);
        }
    }

    fn press(&mut self, key: Key, session: &mut Session) -> bool {
        if let Some(act) = keys::find(self.table(session), key) {
            act(self, session);
            return true;
        }
        let Some(action) = Action::of(key) else { return false };
        let mut choices = self.choices(session).into_iter();
        let Some(choice) = choices.find(|choice| choice.listed.shortcut == Some(action)) else {
            return false;
        };
        (choice.choose)(self, session);
        true
    }
}
