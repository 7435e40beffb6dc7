//! The keys that work in every view.

use itertools::Itertools;

use super::App;
use crate::{
    dice::DieKind,
    explorer::{
        controls::Control,
        event::Effect,
        keys::{Key, Rank},
        overlays::{dice::DiceField, digits::AllDigits, menu::Menu, question::QuestionField},
    },
    figure::lenses::Lenses,
    language::{Wording, t},
    lesson::ViewId,
    named::Named,
};

/// The dice that PgUp adds and PgDn takes away.
const MANY_DICE: i64 = 10;

impl App {
    /// In the order of the help, and under its titles.
    pub(super) fn shared_controls(&self) -> Vec<Control> {
        let list = Control::key(Key::Char('m'), "key-choices", Self::list_choices);
        let list = list.hint("hint-choices").rank(Rank::Choices);
        let groups = [
            (self.active.name(), Vec::from_iter((!self.choices().is_empty()).then_some(list))),
            ("group-dice", self.keys_for_dice()),
            ("group-sums", self.keys_for_sums()),
            ("group-class", self.keys_for_a_class()),
            ("group-program", self.keys_for_getting_around()),
        ];
        let titled =
            |(title, keys): (_, Vec<Control>)| keys.into_iter().map(move |it| it.under(title));
        groups.into_iter().flat_map(titled).collect()
    }

    fn keys_for_dice(&self) -> Vec<Control> {
        let count =
            |key, help, by| Control::key(key, help, move |app| app.session.change_count(by));
        let faces =
            |key, help, by| Control::key(key, help, move |app| app.session.change_faces(by));
        let type_dice = |app: &mut App| app.open(DiceField::on(app.session.wanted()));
        let are_trials = self.session.pool().first().die.kind() == DieKind::Trial;
        let dice = if are_trials { "hint-trials" } else { "hint-dice" };
        let mut keys = vec![
            count(Key::Up, "key-dice", 1).hint(dice).rank(Rank::First),
            count(Key::Down, "key-dice", -1).hint(dice),
        ];
        if self.tour.is_none() {
            keys.push(count(Key::PageUp, "key-ten-dice", MANY_DICE));
            keys.push(count(Key::PageDown, "key-ten-dice", -MANY_DICE));
        }
        keys.extend([
            faces(Key::Char('+'), "key-more-faces", 1).hint("hint-faces").rank(Rank::Rare),
            faces(Key::Char('-'), "key-fewer-faces", -1).hint("hint-faces"),
            Control::key(Key::Enter, "key-type-dice", type_dice)
                .hint("hint-type-dice")
                .rank(Rank::Typing),
        ]);
        keys
    }

    fn keys_for_sums(&self) -> Vec<Control> {
        let step = |key, help, by| {
            Control::key(key, help, move |app| {
                app.session.move_cursor(by);
                app.note_cursor_moved();
            })
        };
        let select = |key, by| Control::key(key, "key-select", move |app| app.session.select(by));
        let hint = self.view().uses_cursor(&self.session).then_some("sum");
        let arrow = |key, by| step(key, "key-cursor", by).hint(hint).rank(Rank::Cursor);
        let ask = |app: &mut App| app.open(QuestionField::new(&app.session));
        vec![
            arrow(Key::Left, -1),
            arrow(Key::Right, 1),
            step(Key::Home, "key-cursor-ends", isize::MIN),
            step(Key::End, "key-cursor-ends", isize::MAX),
            select(Key::ShiftLeft, -1),
            select(Key::ShiftRight, 1),
            Control::key(Key::Char('/'), "key-ask", ask).hint("hint-ask").rank(Rank::Typing),
            Control::key(Key::Char('w'), "key-whole", Self::show_all_digits),
        ]
    }

    fn keys_for_a_class(&self) -> Vec<Control> {
        let wording = self.session.wording();
        let other = Wording { language: wording.language.next(), ..wording };
        let mut keys = self.keys_for_pages();
        keys.extend([
            Control::key(Key::Char('L'), "key-lessons", Self::list_lessons)
                .hint("hint-lessons")
                .rank(Rank::Typing),
            Control::key(Key::Char('v'), "key-hide", |app| app.session.toggle_hidden()),
            Control::key(Key::Char('s'), "key-save", Self::save).hint("hint-save").rank(Rank::Rare),
            Control::key(Key::Char('z'), "key-language", move |app| app.session.set_wording(other)),
        ]);
        keys
    }

    fn keys_for_getting_around(&self) -> Vec<Control> {
        let views = ViewId::ALL.len();
        let go = |key, help, tab: usize| {
            Control::key(key, help, move |app| app.active = ViewId::ALL[tab % views])
        };
        let tabs = (0..views).zip('1'..='9').map(|(tab, it)| go(Key::Char(it), "key-view", tab));
        let mut keys: Vec<Control> = tabs.collect();
        keys.extend([
            go(Key::Tab, "key-next-view", self.active as usize + 1),
            go(Key::BackTab, "key-next-view", self.active as usize + views - 1),
            self.back(),
            Control::key(Key::Char('?'), "key-help", Self::show_help).hint("hint-help"),
            Control::key(Key::Char('q'), "key-quit", |app| app.session.effects.push(Effect::Quit))
                .hint("hint-quit"),
        ]);
        let suspend = |app: &mut App| app.session.effects.push(Effect::Suspend);
        keys.extend(cfg!(unix).then(|| Control::key(Key::Ctrl('z'), "key-suspend", suspend)));
        keys.into_iter().map(|key| key.rank(Rank::Exit)).collect()
    }

    /// Esc undoes one thing at a time. Outside a lesson it never changes the dice or reveals a
    /// hidden answer, and it never quits.
    fn back(&self) -> Control {
        let esc = |act: fn(&mut App)| Control::key(Key::Esc, "key-back", act);
        let session = &self.session;
        let has_lenses = session.lenses != Lenses::default();
        if self.is_page_changed() {
            esc(|app| app.turn_page(0)).hint("hint-restore-page")
        } else if self.tour.is_some() {
            // Clickers send Esc, so leaving takes a second key.
            esc(Self::ask_to_leave_lesson)
        } else if session.question().is_some() {
            esc(|app| app.session.ask(None)).hint("hint-drop-question")
        } else if let Some(undo_choice) = self.view().back(session) {
            undo_choice
        } else if (has_lenses || session.has_pin()) && self.active != ViewId::Shape {
            // They are undone in the view where that can be seen.
            esc(|app| app.active = ViewId::Shape)
        } else if has_lenses {
            esc(|app| app.session.lenses = Lenses::default()).hint("hint-plain")
        } else if session.has_pin() {
            esc(|app| app.session.toggle_pin()).hint("hint-unpin")
        } else {
            esc(|app| app.active = app.first_view)
        }
    }

    fn list_choices(&mut self) {
        self.open(Menu::in_corner(t!(self.session.wording(), self.active.name()), self.choices()));
    }

    /// The help is a menu, so that everything can be reached with the arrows and Enter, which an
    /// input method leaves alone. Neighbouring keys with the same words share a row.
    fn show_help(&mut self) {
        let (keys, wording) = (self.live_keys(), self.session.wording());
        let rows = keys.chunk_by(|a, b| a.help == b.help).filter_map(|alike| {
            let key = alike[0].key?;
            let row = Control::entry(t!(wording, alike[0].help?), move |app| app.press(key));
            Some(row.named(name_of_keys(alike)).under(alike[0].group?))
        });
        self.open(Menu::new(t!(wording, "help-title"), rows.collect()));
    }

    fn show_all_digits(&mut self) {
        let Some(session) = self.session.revealed() else {
            return self.session.tell(t!(self.session.wording(), "reveal-first"));
        };
        self.open(AllDigits::new(&session, self.view().numbers(&session)));
    }
}

/// `↑ ↓`, `1-7` or `Enter d`. Other second keys, such as vi's letters, are left to the manual.
fn name_of_keys(alike: &[Control]) -> String {
    match alike[0].help {
        Some("key-view") => format!("1-{}", alike.len()),
        Some("key-next-view") => "Tab".into(),
        Some("key-select") => "Shift".into(),
        Some("key-type-dice") => "Enter d".into(),
        _ => alike.iter().filter_map(|control| control.key).map(Key::label).join(" "),
    }
}
