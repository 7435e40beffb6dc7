//! The lists that open as a [`Menu`]: the help, the lessons, and what a view offers.
//!
//! The help is a menu so that every key's action can also be reached with the arrows and Enter,
//! which an input method leaves alone.

use super::{
    AfterOverlay, Trial,
    menu::{Menu, MenuEntry},
};
use crate::{
    explorer::{
        keymap::{Action, DICE_LETTER},
        keys::{Binding, Key},
        session::{Choice, Choices, Preview},
        tour::Tour,
    },
    language::{Wording, t},
    lesson::BUILT_IN,
};

impl Menu {
    /// Neighbouring keys with the same words share a row. Choosing it presses the first.
    pub fn help(bindings: Vec<Binding<()>>, wording: Wording) -> Self {
        let entries = bindings.chunk_by(|a, b| a.help == b.help).map(|alike| MenuEntry {
            group: alike[0].group.map(|group| t!(wording, group)).unwrap_or_default(),
            name: name_of_keys(alike),
            ..MenuEntry::new(t!(wording, alike[0].help), AfterOverlay::Press(alike[0].keys[0]))
        });
        Self::new(t!(wording, "help-title"), entries.collect(), 0)
    }

    /// The built-in lessons, after the one that the explorer was started with.
    pub fn lessons(first: Option<&Tour>, wording: Wording) -> Self {
        let resumed = first.map(|Tour { lesson, page, .. }| MenuEntry {
            name: t!(wording, "page-of", page = page + 1, pages = lesson.pages.len()),
            ..MenuEntry::new(lesson.title.get(wording.language).into(), AfterOverlay::ResumeLesson)
        });
        let built_in = BUILT_IN.iter().enumerate().map(|(index, lesson)| {
            let title = lesson.title().get(wording.language).into();
            MenuEntry {
                group: t!(wording, lesson.audience),
                name: lesson.name.into(),
                ..MenuEntry::new(title, AfterOverlay::OpenLesson(index))
            }
        });
        Self::new(t!(wording, "lessons-title"), resumed.into_iter().chain(built_in).collect(), 0)
    }

    pub fn leaving_lesson(wording: Wording) -> Self {
        let entries = vec![
            MenuEntry::new(t!(wording, "lesson-stay"), AfterOverlay::Close),
            MenuEntry::new(t!(wording, "lesson-leave"), AfterOverlay::LeaveLesson),
        ];
        Self::new(t!(wording, "lesson-leave-title"), entries, 0)
    }

    /// `after` is told which of the choices was made.
    pub fn of(choices: Choices, after: fn(usize) -> AfterOverlay, wording: Wording) -> Self {
        let entries = choices.entries.iter().enumerate().map(|(index, choice)| MenuEntry {
            group: choice.group.map(|group| t!(wording, group)).unwrap_or_default(),
            is_present: choice.is_present,
            name: choice.name.clone(),
            words: choice.words.clone(),
            shortcut: choice.shortcut.map(Key::label).unwrap_or_default(),
            after: after(index),
            trial: trial(&choices.entries, index),
        });
        Self::new(choices.title.clone(), entries.collect(), choices.selected)
    }
}

/// None for an entry that is ticked already, or that could not be taken back.
fn trial(entries: &[Choice], entry: usize) -> Option<Trial> {
    let tried = Some(&entries[entry]).filter(|tried| !tried.is_present)?;
    let undo = match tried.preview? {
        Preview::Switch => entry,
        Preview::Alternative => entries.iter().position(|other| {
            other.is_present && other.group == tried.group && other.preview == tried.preview
        })?,
    };
    Some(Trial { entry, undo })
}

/// `↑ ↓`, `1-7` or `Enter d`. Other second keys, such as vi's letters, are left to the manual.
fn name_of_keys(alike: &[Binding<()>]) -> String {
    let first = alike[0].keys[0];
    let labels: Vec<String> = match Action::of(first) {
        Some(Action::GoToView) => return format!("1-{}", alike[0].keys.len()),
        Some(Action::SelectLeft) => vec!["Shift".into()],
        Some(Action::NextView) => vec![first.label()],
        Some(Action::TypeDice) => vec![first.label(), DICE_LETTER.label()],
        _ => alike.iter().map(|binding| binding.keys[0].label()).collect(),
    };
    labels.join(" ")
}
