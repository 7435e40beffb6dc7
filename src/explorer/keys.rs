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
    Backspace,
}

impl Key {
    pub fn of(event: KeyEvent) -> Option<Self> {
        let [shift, ctrl, alt] = [KeyModifiers::SHIFT, KeyModifiers::CONTROL, KeyModifiers::ALT]
            .map(|held| event.modifiers.contains(held));
        Some(match event.code {
            // No key has a meaning with Alt, and macOS sends Option-← as Alt-b. AltGr arrives as
            // Ctrl and Alt together, and makes ordinary characters.
            _ if alt && !ctrl => return None,
            KeyCode::Char('j' | 'm') if ctrl && !alt => Self::Enter,
            KeyCode::Char('h') if ctrl && !alt => Self::Backspace,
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
            KeyCode::Backspace => Self::Backspace,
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
            Self::Backspace => "Backspace".into(),
        }
    }
}

/// Where a hint stands in the footer, which shows as many as fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Turning the page of a lesson.
    Page,
    First,
    /// What the view or the overlay is for.
    Own,
    Cursor,
    /// The list of the view's choices, which leads to everything that has no hint.
    Choices,
    /// Typing dice, asking a question and the lessons.
    Typing,
    /// What a newcomer might try next.
    Next,
    Rare,
    /// A way out, which is always shown.
    Exit,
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
    pub rank: Rank,
    /// The title that it stands under in the help.
    pub group: Option<&'static str>,
    pub action: A,
}

pub fn bind<A>(keys: &[Key], help: &'static str, action: A) -> Binding<A> {
    Binding { keys: keys.to_vec(), help, hint: None, rank: Rank::Own, group: None, action }
}

impl<A> Binding<A> {
    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn rank(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    /// The row without its action, for showing.
    pub fn described(self) -> Binding<()> {
        let Self { keys, help, hint, rank, group, .. } = self;
        Binding { keys, help, hint, rank, group, action: () }
    }
}

/// Puts the rows that have no title yet under `title`.
pub fn group<A>(title: &'static str, mut table: Vec<Binding<A>>) -> Vec<Binding<A>> {
    table.iter_mut().for_each(|binding| _ = binding.group.get_or_insert(title));
    table
}

/// What `key` does in `table`.
pub fn find<A>(table: Vec<Binding<A>>, key: Key) -> Option<A> {
    table.into_iter().find(|binding| binding.keys.contains(&key)).map(|binding| binding.action)
}

pub fn described<A>(table: Vec<Binding<A>>) -> Vec<Binding<()>> {
    table.into_iter().map(Binding::described).collect()
}
