//! Keys, and the rows of the tables that both dispatch them and describe them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::language::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Up,
    Down,
    Left,
    Right,
    ShiftLeft,
    ShiftRight,
    PageUp,
    PageDown,
    Home,
    End,
    Tab,
    BackTab,
    Enter,
    Esc,
}

impl Key {
    pub fn of(event: KeyEvent) -> Option<Self> {
        let [shift, ctrl, alt] = [KeyModifiers::SHIFT, KeyModifiers::CONTROL, KeyModifiers::ALT]
            .map(|held| event.modifiers.contains(held));
        Some(match event.code {
            // AltGr arrives as Ctrl and Alt together, and makes ordinary characters.
            KeyCode::Char('j' | 'm') if ctrl && !alt => Self::Enter,
            KeyCode::Char(c) if ctrl && !alt => Self::Ctrl(c),
            // A Chinese input method makes this of the slash key.
            KeyCode::Char('、') => Self::Char('/'),
            KeyCode::Char(c) => Self::Char(text::narrow(c)),
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left if shift => Self::ShiftLeft,
            KeyCode::Right if shift => Self::ShiftRight,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            _ => return None,
        })
    }

    pub fn label(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::ShiftLeft => "Shift-←".into(),
            Self::ShiftRight => "Shift-→".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Home => "Home".into(),
            Self::End => "End".into(),
            Self::Tab => "Tab".into(),
            Self::BackTab => "Shift-Tab".into(),
            Self::Enter => "Enter".into(),
            Self::Esc => "Esc".into(),
        }
    }
}

/// One row of a key table. The footer and the help are made from these, and from nothing else.
#[derive(Clone, Debug)]
pub struct Binding<A> {
    /// The first is the one that the footer shows.
    pub keys: Vec<Key>,
    /// The message that the help shows.
    pub help: &'static str,
    /// The message that the footer shows. Neighbours with the same hint share it.
    pub hint: Option<&'static str>,
    pub action: A,
}

pub fn bind<A>(keys: &[Key], help: &'static str, action: A) -> Binding<A> {
    Binding { keys: keys.to_vec(), help, hint: None, action }
}

impl<A> Binding<A> {
    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// The row without its action, for showing.
    pub fn described(self) -> Binding<()> {
        Binding { keys: self.keys, help: self.help, hint: self.hint, action: () }
    }
}

/// What `key` does in `table`.
pub fn find<A>(table: Vec<Binding<A>>, key: Key) -> Option<A> {
    table.into_iter().find(|binding| binding.keys.contains(&key)).map(|binding| binding.action)
}

pub fn described<A>(table: Vec<Binding<A>>) -> Vec<Binding<()>> {
    table.into_iter().map(Binding::described).collect()
}
