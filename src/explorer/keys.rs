//! Keys, as the explorer tells them apart and names them.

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

    /// The key that this one is a second way to press, or else the key itself.
    pub fn usual(self) -> Self {
        match self {
            Self::Char('h') => Self::Left,
            Self::Char('j') => Self::Down,
            Self::Char('k') => Self::Up,
            Self::Char('l') => Self::Right,
            Self::Char('d') => Self::Enter,
            Self::Char('=') => Self::Char('+'),
            Self::Ctrl('c') => Self::Char('q'),
            key => key,
        }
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
            Self::BackTab => "Shift-Tab".into(),
            Self::Home | Self::End | Self::Tab | Self::Enter | Self::Esc | Self::Backspace => {
                format!("{self:?}")
            }
        }
    }
}

/// Where a hint stands in the footer, which shows as many as fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Turning the page of a lesson.
    Page,
    First,
    /// What the view or the overlay is for.
    #[default]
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
