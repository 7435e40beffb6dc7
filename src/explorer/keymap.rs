//! What each key means. It means the same in every view: a view binds an [`Action`], never a key,
//! so a key that does nothing in some view cannot be reused there for something else.

use strum::VariantArray;

use super::keys::Key;
use crate::{lesson::ViewId, named::Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Action {
    MoreDice,
    FewerDice,
    /// Ten dice more, or the previous page of a lesson.
    PageUp,
    PageDown,
    /// A face more, or in the die editor more of the lit face.
    Plus,
    Minus,
    TypeDice,
    Ask,

    // These move what is lit: the sum, the step of a run, the number of dice or a face.
    Left,
    Right,
    First,
    Last,
    SelectLeft,
    SelectRight,

    /// The view whose number is pressed.
    GoToView,
    NextView,
    PreviousView,

    Play,
    RollOnce,
    /// The previous row, group, preset or page of rolls.
    Previous,
    Next,
    Bell,
    Pin,
    Axis,
    Edit,
    /// The view's own list of choices.
    ListChoices,

    Hide,
    AllDigits,
    Save,
    Lessons,
    Language,
    Undo,
    Back,
    Help,
    Quit,
    Suspend,

    // Shortcuts. Each is shown beside its entry in a view's list of choices, and not in the help.
    LogScale,
    Mistake,
    Output,
    RollTen,
    RollHundred,
    RollTenThousand,
    Clear,
    NewGroup,
    SideBySide,
}

impl Action {
    /// The first key is the one that hints show.
    pub fn keys(self) -> Vec<Key> {
        use Key::Char;
        match self {
            Self::MoreDice => vec![Key::Up, Char('k')],
            Self::FewerDice => vec![Key::Down, Char('j')],
            Self::PageUp => vec![Key::PageUp],
            Self::PageDown => vec![Key::PageDown],
            Self::Plus => vec![Char('+'), Char('=')],
            Self::Minus => vec![Char('-')],
            Self::TypeDice => vec![Key::Enter, Char('d')],
            Self::Ask => vec![Char('/')],
            Self::Left => vec![Key::Left, Char('h')],
            Self::Right => vec![Key::Right, Char('l')],
            Self::First => vec![Key::Home],
            Self::Last => vec![Key::End],
            Self::SelectLeft => vec![Key::ShiftLeft],
            Self::SelectRight => vec![Key::ShiftRight],
            Self::GoToView => ('1'..='9').take(ViewId::ALL.len()).map(Char).collect(),
            Self::NextView => vec![Key::Tab],
            Self::PreviousView => vec![Key::BackTab],
            Self::Play => vec![Char(' ')],
            Self::RollOnce => vec![Char('r')],
            Self::Previous => vec![Char('[')],
            Self::Next => vec![Char(']')],
            Self::Bell => vec![Char('b')],
            Self::Pin => vec![Char('p')],
            Self::Axis => vec![Char('a')],
            Self::Edit => vec![Char('e')],
            Self::ListChoices => vec![Char('m')],
            Self::Hide => vec![Char('v')],
            Self::AllDigits => vec![Char('w')],
            Self::Save => vec![Char('s')],
            Self::Lessons => vec![Char('L')],
            Self::Language => vec![Char('z')],
            Self::Undo => vec![Key::Backspace],
            Self::Back => vec![Key::Esc],
            Self::Help => vec![Char('?')],
            Self::Quit => vec![Char('q'), Key::Ctrl('c')],
            Self::Suspend => vec![Key::Ctrl('z')],
            Self::LogScale => vec![Char('g')],
            Self::Mistake => vec![Char('x')],
            Self::Output => vec![Char('o')],
            Self::RollTen => vec![Char('t')],
            Self::RollHundred => vec![Char('y')],
            Self::RollTenThousand => vec![Char('u')],
            Self::Clear => vec![Char('c')],
            Self::NewGroup => vec![Char(';')],
            Self::SideBySide => vec![Char('%')],
        }
    }

    pub fn of(key: Key) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|action| action.keys().contains(&key))
    }
}
