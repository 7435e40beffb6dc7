//! The keys that work in every view. A view's own keys are in the view, and come first.

use super::keys::{
    Binding,
    Key::{self, *},
    Rank, bind, group,
};
use crate::{lesson::ViewId, named::Named};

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

impl Action {
    pub fn is_about_the_dice(self) -> bool {
        use Action::*;
        !matches!(self, Page(_) | Lessons | Language | Suspend | Help | Quit)
    }
}

/// The keys that still work while something is being typed.
pub const ALWAYS: [Key; 2] = [Ctrl('c'), Ctrl('z')];

/// The table, given the views and whether a lesson is open.
pub fn table(views: &[ViewId], in_lesson: bool) -> Vec<Binding<Action>> {
    // Presentation clickers send PgDn and PgUp.
    let lesson = vec![
        bind(&[PageDown], "key-next-page", Action::Page(1)).hint("hint-page").rank(Rank::First),
        bind(&[PageUp], "key-previous-page", Action::Page(-1)),
    ];
    let mut dice = vec![
        bind(&[Up, Char('k')], "key-more-dice", Action::Dice(1))
            .hint("hint-dice")
            .rank(Rank::First),
        bind(&[Down, Char('j')], "key-fewer-dice", Action::Dice(-1)).hint("hint-dice"),
        bind(&[PageUp], "key-ten-more", Action::Dice(10)),
        bind(&[PageDown], "key-ten-fewer", Action::Dice(-10)),
        bind(&[Char('+'), Char('=')], "key-more-faces", Action::Faces(1))
            .hint("hint-faces")
            .rank(Rank::Rare),
        bind(&[Char('-'), Char('_')], "key-fewer-faces", Action::Faces(-1)).hint("hint-faces"),
        bind(&[Enter], "key-type-dice", Action::TypeDice).hint("hint-type-dice").rank(Rank::Typing),
    ];
    dice.retain(|binding| !in_lesson || !matches!(binding.keys[0], PageUp | PageDown));
    let sums = vec![
        bind(&[Left, Char('h')], "key-lower-sum", Action::Cursor(-1))
            .hint("sum")
            .rank(Rank::Cursor),
        bind(&[Right, Char('l')], "key-higher-sum", Action::Cursor(1)).hint("sum"),
        bind(&[Home], "key-lowest-sum", Action::Cursor(isize::MIN)),
        bind(&[End], "key-highest-sum", Action::Cursor(isize::MAX)),
        bind(&[ShiftLeft], "key-select-lower", Action::Select(-1)),
        bind(&[ShiftRight], "key-select-higher", Action::Select(1)),
        bind(&[Char('/')], "key-ask", Action::Ask).hint("hint-ask").rank(Rank::Typing),
        bind(&[Char('w'), Char('#')], "key-whole", Action::AllDigits),
    ];
    let class = vec![
        bind(&[Char('L'), Char('0')], "key-lessons", Action::Lessons)
            .hint("hint-lessons")
            .rank(Rank::Next),
        bind(&[Char('v'), Char('*')], "key-hide", Action::Hide),
        bind(&[Char('s')], "key-save", Action::Save).hint("hint-save").rank(Rank::Rare),
        bind(&[Char('z'), Char('@')], "key-language", Action::Language),
        bind(&[Esc], "key-close", Action::Close),
    ];
    let numbered = views.iter().zip('1'..='9').enumerate();
    let mut tabs: Vec<_> = numbered
        .map(|(at, (view, digit))| bind(&[Char(digit)], view.name(), Action::View(at)))
        .collect();
    tabs.extend([
        bind(&[Tab], "key-next-view", Action::NextView(1)),
        bind(&[BackTab], "key-previous-view", Action::NextView(-1)),
    ]);
    let mut program = vec![
        bind(&[Char('?')], "key-help", Action::Help).hint("hint-help").rank(Rank::Exit),
        bind(&[Char('q'), Ctrl('c')], "key-quit", Action::Quit).hint("hint-quit").rank(Rank::Exit),
    ];
    program.extend(cfg!(unix).then(|| bind(&[Ctrl('z')], "key-suspend", Action::Suspend)));

    [
        group("group-lesson", if in_lesson { lesson } else { Vec::new() }),
        group("group-dice", dice),
        group("group-sums", sums),
        group("group-class", class),
        group("group-views", tabs),
        group("group-program", program),
    ]
    .concat()
}
