//! What each key means. It means the same in every view: a view binds an [`Action`], never a key,
//! so a key that does nothing in some view cannot be reused there for something else.

use strum::VariantArray;

use super::keys::{self, Binding, Key, Rank, group};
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
            Self::TypeDice => vec![Key::Enter, DICE_LETTER],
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

/// It opens the field for dice, as the `d` of `3d8`.
pub const DICE_LETTER: Key = Key::Char('d');

/// The keys that still work while something is being typed.
pub const ALWAYS: [Key; 2] = [Key::Ctrl('c'), Key::Ctrl('z')];

/// What the shared keys depend on.
#[derive(Clone, Copy)]
pub struct Situation {
    pub view: ViewId,
    pub is_in_lesson: bool,
    pub has_choices: bool,
    /// The hint that says what Esc would undo.
    pub back_hint: Option<&'static str>,
}

/// The keys that the app answers, unless the view does.
pub fn shared(situation: Situation) -> Vec<Binding<Action>> {
    use Action::*;
    let row = |action: Action, help| keys::bind(&action.keys(), help, action);

    let choices = row(ListChoices, "key-choices").hint("hint-choices").rank(Rank::Choices);
    let mut dice = vec![
        row(MoreDice, "key-dice").hint("hint-dice").rank(Rank::First),
        row(FewerDice, "key-dice").hint("hint-dice"),
        row(Plus, "key-more-faces").hint("hint-faces").rank(Rank::Rare),
        row(Minus, "key-fewer-faces").hint("hint-faces"),
        row(TypeDice, "key-type-dice").hint("hint-type-dice").rank(Rank::Typing),
    ];
    let mut class = vec![
        row(Lessons, "key-lessons").hint("hint-lessons").rank(Rank::Typing),
        row(Hide, "key-hide"),
        row(Save, "key-save").hint("hint-save").rank(Rank::Rare),
        row(Language, "key-language"),
    ];
    if situation.is_in_lesson {
        // Presentation clickers send these.
        let next = row(PageDown, "key-next-page").hint("hint-page").rank(Rank::Page);
        class.splice(0..0, [next, row(PageUp, "key-previous-page")]);
    } else {
        dice.splice(2..2, [row(PageUp, "key-ten-dice"), row(PageDown, "key-ten-dice")]);
    }
    let sums = vec![
        row(Left, "key-cursor").hint("sum").rank(Rank::Cursor),
        row(Right, "key-cursor").hint("sum"),
        row(First, "key-cursor-ends"),
        row(Last, "key-cursor-ends"),
        row(SelectLeft, "key-select"),
        row(SelectRight, "key-select"),
        row(Ask, "key-ask").hint("hint-ask").rank(Rank::Typing),
        row(AllDigits, "key-whole"),
    ];
    let mut program = vec![
        row(GoToView, "key-view"),
        row(NextView, "key-next-view"),
        row(PreviousView, "key-next-view"),
        Binding { hint: situation.back_hint, ..row(Back, "key-back").rank(Rank::Exit) },
        row(Help, "key-help").hint("hint-help").rank(Rank::Exit),
        row(Quit, "key-quit").hint("hint-quit").rank(Rank::Exit),
    ];
    program.extend(cfg!(unix).then(|| row(Suspend, "key-suspend")));

    [
        group(situation.view.name(), Vec::from_iter(situation.has_choices.then_some(choices))),
        group("group-dice", dice),
        group("group-sums", sums),
        group("group-class", class),
        group("group-program", program),
    ]
    .concat()
}
