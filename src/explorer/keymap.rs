//! The keys that work in every view. A view's own keys are in the view, and come first.

use super::keys::{
    Binding,
    Key::{self, *},
    bind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Dice(i64),
    Faces(i64),
    Cursor(isize),
    Select(isize),
    TypeDice,
    Ask,
    View(usize),
    NextView(isize),
    Page(isize),
    AllDigits,
    Hide,
    Save,
    Lessons,
    Language,
    Close,
    Suspend,
    Help,
    Quit,
}

/// The keys that still work while something is being typed.
pub const ALWAYS: [Key; 2] = [Ctrl('c'), Ctrl('z')];

/// The table, given the names of the views and whether a lesson is open.
pub fn table(views: &[&'static str], in_lesson: bool) -> Vec<Binding<Action>> {
    let mut table = Vec::new();
    // Presentation clickers send PgDn and PgUp.
    if in_lesson {
        table.extend([
            bind(&[PageDown], "key-next-page", Action::Page(1)).hint("hint-page"),
            bind(&[PageUp], "key-previous-page", Action::Page(-1)).hint("hint-page"),
        ]);
    }
    table.extend([
        bind(&[Up, Char('k')], "key-more-dice", Action::Dice(1)).hint("hint-dice"),
        bind(&[Down, Char('j')], "key-fewer-dice", Action::Dice(-1)).hint("hint-dice"),
    ]);
    if !in_lesson {
        table.extend([
            bind(&[PageUp], "key-ten-more", Action::Dice(10)),
            bind(&[PageDown], "key-ten-fewer", Action::Dice(-10)),
        ]);
    }
    table.extend([
        bind(&[Left, Char('h')], "key-lower-sum", Action::Cursor(-1)).hint("sum"),
        bind(&[Right, Char('l')], "key-higher-sum", Action::Cursor(1)).hint("sum"),
        bind(&[Home], "key-lowest-sum", Action::Cursor(isize::MIN)),
        bind(&[End], "key-highest-sum", Action::Cursor(isize::MAX)),
        bind(&[ShiftLeft], "key-select-lower", Action::Select(-1)),
        bind(&[ShiftRight], "key-select-higher", Action::Select(1)),
        bind(&[Enter], "key-type-dice", Action::TypeDice).hint("hint-type-dice"),
        bind(&[Char('/')], "key-ask", Action::Ask).hint("hint-ask"),
        bind(&[Char('L'), Char('0')], "key-lessons", Action::Lessons).hint("hint-lessons"),
        bind(&[Char('+'), Char('=')], "key-more-faces", Action::Faces(1)).hint("hint-faces"),
        bind(&[Char('-'), Char('_')], "key-fewer-faces", Action::Faces(-1)).hint("hint-faces"),
        bind(&[Char('w'), Char('#')], "key-whole", Action::AllDigits).hint("hint-whole"),
        bind(&[Char('s')], "key-save", Action::Save).hint("hint-save"),
        bind(&[Char('v'), Char('*')], "key-hide", Action::Hide),
        bind(&[Char('z'), Char('@')], "key-language", Action::Language),
    ]);
    let numbered = views.iter().zip('1'..='9').enumerate();
    table.extend(
        numbered.map(|(index, (name, digit))| bind(&[Char(digit)], name, Action::View(index))),
    );
    table.extend([
        bind(&[Tab], "key-next-view", Action::NextView(1)),
        bind(&[BackTab], "key-previous-view", Action::NextView(-1)),
        bind(&[Esc], "key-close", Action::Close),
        bind(&[Ctrl('z')], "key-suspend", Action::Suspend),
        bind(&[Char('?')], "key-help", Action::Help).hint("hint-help"),
        bind(&[Char('q'), Ctrl('c')], "key-quit", Action::Quit).hint("hint-quit"),
    ]);
    table
}
